//! Random boards, written in every form with random decoration, whole and damaged.

use fewest_core::lights::{Board, Pack, Setup};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

type Cells = Vec<Vec<&'static str>>;

/// The symbols of the states, and how they are named.
#[derive(Clone, Copy, Debug)]
pub enum Alphabet {
    Own(&'static [&'static str]),
    Lit([&'static str; 2]),
    Listed(&'static [&'static str]),
}

static ALPHABETS: [Alphabet; 13] = [
    Alphabet::Own(&["0", "1"]),
    Alphabet::Own(&["0", "1", "2"]),
    Alphabet::Own(&["#", "O"]),
    Alphabet::Own(&[".", "#"]),
    Alphabet::Own(&["FALSE", "TRUE"]),
    Alphabet::Own(&["False", "True"]),
    Alphabet::Own(&["0️⃣", "1️⃣"]),
    Alphabet::Lit(["0", "1"]),
    Alphabet::Lit(["-", "x"]),
    Alphabet::Lit([".", "O"]),
    Alphabet::Lit(["⬛️", "🟨"]),
    Alphabet::Listed(&["Y", "R", "G"]),
    Alphabet::Listed(&["-", "+"]),
];

impl Alphabet {
    pub fn symbols(&'static self) -> &'static [&'static str] {
        match self {
            Self::Own(symbols) | Self::Listed(symbols) => symbols,
            Self::Lit(symbols) => symbols,
        }
    }

    pub fn setup(self) -> Setup {
        match self {
            Self::Own(symbols) => Setup::new().states(symbols.len() as u32),
            Self::Lit([_, lit]) => Setup::new().lit_symbols(lit),
            Self::Listed(symbols) => Setup::new().symbols(&symbols.concat()),
        }
    }
}

fn lines(cells: &Cells, between: &str, [before, after]: [&str; 2], end: &str) -> String {
    cells
        .iter()
        .map(|row| format!("{before}{}{after}", row.join(between)))
        .collect::<Vec<_>>()
        .join(end)
}

fn numbered(cells: &Cells, between: &str, first: usize, after_label: &str) -> String {
    let row =
        |(number, row): (usize, &Vec<&str>)| format!("{number}{after_label}{}", row.join(between));
    (first..).zip(cells).map(row).collect::<Vec<_>>().join("\n")
}

fn header(cells: &Cells, between: &str, first: char) -> String {
    (first..).take(cells[0].len()).map(String::from).collect::<Vec<_>>().join(between)
}

fn rule(cells: &Cells, [left, stroke, cross, right]: [&str; 4]) -> String {
    format!("{left}{}{right}", vec![stroke; cells[0].len()].join(cross))
}

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub name: &'static str,
    /// Whether cells touch, so that words cannot be cells.
    touches: bool,
    pub needs_size: bool,
    pub write: fn(&Cells) -> String,
}

const fn spaced(name: &'static str, write: fn(&Cells) -> String) -> Form {
    Form { name, touches: false, needs_size: false, write }
}

const fn touching(name: &'static str, write: fn(&Cells) -> String) -> Form {
    Form { touches: true, ..spaced(name, write) }
}

#[rustfmt::skip]
const FORMS: &[Form] = &[
    touching("plain", |c| lines(c, "", ["", ""], "\n")),
    touching("indented", |c| lines(c, "", ["    ", "  "], "\n")),
    spaced("spaces", |c| lines(c, " ", ["", ""], "\n")),
    spaced("csv", |c| lines(c, ",", ["", ""], "\n")),
    spaced("quoted csv", |c| lines(c, "\";\"", ["\"", "\""], "\n")),
    spaced("tsv", |c| lines(c, "\t", ["", ""], "\n")),
    spaced("json", |c| format!("[{}]", lines(c, "\", \"", ["[\"", "\"]"], ", "))),
    spaced("pretty json", |c| format!("[\n{}\n]", lines(c, "\",\n\t\t\"", ["\t[\n\t\t\"", "\"\n\t]"], ",\n"))),
    spaced("level", |c| format!("{{\"id\": 7, \"grid\": [{}]}}", lines(c, "\",\"", ["[\"", "\"]"], ","))),
    spaced("python", |c| format!("board = [\n{}\n]", lines(c, "', '", ["    ['", "'],  # a row"], "\n"))),
    spaced("numpy print", |c| format!("[{}]", lines(c, " ", ["[", "]"], "\n "))),
    spaced("numpy repr", |c| format!("array([{}], dtype=uint8)", lines(c, ", ", ["[", "]"], ",\n       "))),
    spaced("c", |c| format!("int a[9][9] = {{\n{}\n}};", lines(c, ",", ["{", "}"], ",\n"))),
    spaced("c rows", |c| lines(c, ",", ["{", "}"], ",\n")),
    spaced("matlab", |c| format!("m = [{}];", lines(c, " ", ["", ""], "; "))),
    spaced("matlab lines", |c| format!("m = [{}];", lines(c, " ", ["", ""], "\n     "))),
    spaced("mathematica", |c| format!("{{{}}}", lines(c, ", ", ["{", "}"], ", "))),
    touching("strings", |c| format!("const level = [{}];", lines(c, "", ["\"", "\""], ", "))),
    spaced("bracketed cells", |c| lines(c, "][", ["[", "]"], "\n")),
    spaced("spaced bracketed cells", |c| lines(c, "] [", ["[", "]"], "\n")),
    touching("bracketed rows", |c| lines(c, "", ["[", "]"], "\n")),
    spaced("matlab's output", |c| format!("ans =\n\n{}", lines(c, "     ", ["     ", ""], "\n"))),
    spaced("a row commented out", |c| format!("[\n    # [0, 0],\n{}\n]", lines(c, "', '", ["    ['", "'],"], "\n"))),
    touching("quoted rows", |c| lines(c, "", ["'", "'"], ",\n")),
    spaced("markdown", |c| format!("| {} |\n{}\n{}", header(c, " | ", 'a'), rule(c, ["|", "---", "|", "|"]), lines(c, " | ", ["| ", " |"], "\n"))),
    spaced("markdown, blank head", |c| format!("{}\n{}\n{}", rule(c, ["|", "  ", "|", "|"]), rule(c, ["|", ":-:", "|", "|"]), lines(c, "|", ["|", "|"], "\n"))),
    spaced("bars", |c| lines(c, "|", ["|", "|"], "\n")),
    spaced("inner bars", |c| lines(c, " | ", ["", ""], "\n")),
    spaced("box", |c| format!("{}\n{}\n{}", rule(c, ["┌", "───", "┬", "┐"]), lines(c, " │ ", ["│ ", " │"], &format!("\n{}\n", rule(c, ["├", "───", "┼", "┤"]))), rule(c, ["└", "───", "┴", "┘"]))),
    touching("frame", |c| format!("{0}\n{1}\n{0}", rule(c, ["+", "-", "", "+"]), lines(c, "", ["|", "|"], "\n"))),
    spaced("numbered", |c| format!("  {}\n{}", header(c, " ", '1'), numbered(c, " ", 1, " "))),
    spaced("data frame", |c| format!(",{}\n{}", header(c, ",", '0'), numbered(c, ",", 0, ","))),
    touching("labelled", |c| numbered(c, "", 1, ": ")),
    touching("slashes", |c| lines(c, "", ["", ""], "/")),
    touching("bars on a line", |c| lines(c, "", ["", "|"], "")),
    spaced("semicolons", |c| lines(c, " ", ["", ""], "; ")),
    Form { needs_size: true, ..touching("one line", |c| lines(c, "", ["", ""], "")) },
    Form { needs_size: true, ..spaced("flat list", |c| format!("[{}]", lines(c, ", ", ["", ""], ", "))) },
];

const TITLES: [&str; 6] =
    ["", "", "Level 12\n", "My puzzle (hard)\n\n", "## 오늘의 문제\n", "\n\n"];

#[derive(Clone, Debug)]
struct Written {
    board: Board,
    setup: Setup,
    text: String,
    form: &'static str,
}

/// A board with every state on it, twice.
pub fn states(count: usize) -> impl Strategy<Value = Vec<Vec<u8>>> {
    let boards = (3..=7_usize, 3..=7_usize)
        .prop_flat_map(move |(rows, columns)| vec(vec(0..count as u8, columns), rows));
    boards.prop_filter("every state", move |rows| {
        (0..count as u8)
            .all(|state| rows.concat().iter().filter(|&&cell| cell == state).count() > 1)
    })
}

pub fn board(states: &[Vec<u8>]) -> Board {
    Board::new(
        states.len(),
        states[0].len(),
        states.concat().into_iter().map(|state| Some(state.into())),
    )
    .unwrap()
}

pub fn cells(states: &[Vec<u8>], alphabet: &'static Alphabet) -> Cells {
    states
        .iter()
        .map(|row| row.iter().map(|&state| alphabet.symbols()[usize::from(state)]).collect())
        .collect()
}

pub fn form_and_alphabet() -> impl Strategy<Value = (Form, &'static Alphabet)> {
    let pairs = (select(FORMS), select(ALPHABETS.iter().collect::<Vec<_>>()));
    pairs.prop_filter("words cannot touch", |(form, alphabet)| {
        !form.touches || !alphabet.symbols()[0].starts_with('F')
    })
}

fn written(is_decorated: bool) -> impl Strategy<Value = Written> {
    let drawn = form_and_alphabet().prop_flat_map(|(form, alphabet)| {
        (Just((form, alphabet)), states(alphabet.symbols().len()))
    });
    (drawn, select(&TITLES[..]), any::<[bool; 4]>()).prop_map(
        move |(((form, alphabet), states), title, has)| {
            let (mut text, board) = ((form.write)(&cells(&states, alphabet)), board(&states));
            let [has_fence, has_remark, has_crlf, has_bom] = has.map(|has| has && is_decorated);
            if has_fence {
                text = format!("```\n{text}\n```");
            }
            text = format!(
                "{}{}{text}\n{}",
                if has_bom { "\u{feff}" } else { "" },
                if is_decorated { title } else { "" },
                if has_remark { "\nGood luck with it!\n" } else { "" }
            );
            let setup = if form.needs_size {
                alphabet.setup().size(board.rows(), board.columns())
            } else {
                alphabet.setup()
            };
            Written {
                board,
                setup,
                text: if has_crlf { text.replace('\n', "\r\n") } else { text },
                form: form.name,
            }
        },
    )
}

fn differences(one: &Board, other: &Board) -> Option<usize> {
    let in_row = |row| one.row(row).zip(other.row(row)).filter(|(a, b)| a != b).count();
    ((one.rows(), one.columns()) == (other.rows(), other.columns()))
        .then(|| (0..one.rows()).map(in_row).sum())
}

proptest! {
    #![proptest_config(crate::seeded(6000))]

    #[test]
    fn every_form_reads_back(Written { board, setup, text, form } in written(true)) {
        let read = setup.read(text.as_bytes());
        prop_assert_eq!(read.as_ref().map(|puzzle| puzzle.board().to_string()), Ok(board.to_string()), "{}:\n{}", form, text);
    }

    /// A note that the whole text gets too does not count.
    #[test]
    fn damage_gives_an_error_a_note_or_one_wrong_cell(
        Written { board, setup, text, form } in written(false),
        place in any::<Index>(),
        stray in select(&["", " ", "\n", "\t", ",", ";", "|", "/", "[", "]", "\"", "'", "-", "+", "=", ":", "_", ".", "#", "O", "x", "0", "1", "2", "7", "a", "?", "한"][..]),
        is_inserted in any::<bool>(),
    ) {
        let (at, old) = *place.get(&text.char_indices().collect::<Vec<_>>());
        let damaged = format!("{}{stray}{}", &text[..at], &text[at + if is_inserted { 0 } else { old.len_utf8() }..]);
        let mut reader = setup.reader();
        reader.puzzle(text.as_bytes()).unwrap();
        let usual = reader.notes().to_vec();
        if let Ok(puzzle) = reader.puzzle(damaged.as_bytes()) {
            let is_noted = reader.notes().iter().any(|note| !usual.contains(note));
            prop_assert!(is_noted || matches!(differences(puzzle.board(), &board), Some(0 | 1)), "{}:\n{}\n{}", form, damaged, puzzle.board());
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn every_pack_reads_back(
        ((form, alphabet), boards) in form_and_alphabet().prop_flat_map(|pair| (Just(pair), vec(states(pair.1.symbols().len()), 2..5))),
        divider in select(&["\n", "\nLevel N\n", "# N\n\n", "Case #N:\n"][..]),
        piece_len in select(&[1_usize, 7, 50, 10_000][..]),
    ) {
        prop_assume!(!form.needs_size);
        let one = |(number, states): (usize, &Vec<Vec<u8>>)| format!("{}{}\n", divider.replace('N', &number.to_string()), (form.write)(&cells(states, alphabet)));
        let text: String = (1..).zip(&boards).map(one).collect();
        let setup = alphabet.setup();
        let (mut pack, mut read) = (Pack::new(&setup).unwrap(), vec![]);
        for piece in text.as_bytes().chunks(piece_len).chain([&[][..]]) {
            pack.read(piece, piece.is_empty(), &mut |entry| read.push(entry.puzzle.map(|puzzle| puzzle.board().to_string()))).unwrap();
        }
        prop_assert_eq!(read, boards.iter().map(|states| Ok(board(states).to_string())).collect::<Vec<_>>(), "{}:\n{}", form.name, text);
        prop_assert!(setup.read(text.as_bytes()).unwrap_err().to_string().contains("`each`"));
    }

    #[test]
    fn a_sheet_with_blanks_reads_back_by_its_size_or_is_refused(
        states in states(2),
        lit in select(&["1", "x", "TRUE"][..]),
        delimiter in select(&["\t", ",", ";"][..]),
        is_trimmed in any::<bool>(),
    ) {
        let row = |row: &Vec<u8>| row.iter().map(|&state| if state == 1 { lit } else { "" }).collect::<Vec<_>>().join(delimiter);
        prop_assume!(!is_trimmed || states[0].contains(&1));
        let text: String = states.iter().map(row).map(|line| if is_trimmed { line.trim_end_matches(delimiter).to_owned() + "\n" } else { line + "\n" }).collect();
        let read = Setup::new().size(states.len(), states[0].len()).read(text.as_bytes());
        prop_assume!(text.contains(delimiter));
        prop_assert_eq!(read.map(|puzzle| puzzle.board().to_string()), Ok(board(&states).to_string()), "{:?}", text);
        let setup = Setup::new();
        let mut reader = setup.reader();
        prop_assert!(is_trimmed || reader.puzzle(text.as_bytes()).is_err() || !reader.notes().is_empty(), "{:?}", text);
    }

    #[test]
    fn a_staggered_board_reads_back(
        rows in vec((any::<bool>(), vec(0..2_u8, 1..6)), 2..6),
        pitch in select(&[2_usize, 4][..]),
    ) {
        // Each row starts half a cell left or right of the one above.
        let starts = rows.iter().scan(6, |start, (is_right, _)| { *start = if *is_right { *start + 1 } else { *start - 1 }; Some(*start) });
        let placed: Vec<(usize, &Vec<u8>)> = starts.zip(&rows).map(|(start, (_, cells))| (start, cells)).collect();
        prop_assume!(rows.iter().any(|(_, cells)| cells.len() > 1));
        let line = |(start, cells): &(usize, &Vec<u8>)| " ".repeat(start * pitch / 2) + &cells.iter().map(|cell| format!("{cell:<pitch$}")).collect::<String>() + "\n";
        let text: String = placed.iter().map(line).collect();
        let puzzle = Setup::new().rule("hex".parse().unwrap()).read(text.as_bytes()).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;

        let drawn: Vec<_> = placed.iter().enumerate().flat_map(|(row, (start, cells))| cells.iter().enumerate().map(move |(at, &state)| (row, start + 2 * at, state))).collect();
        let columns = puzzle.board().columns();
        let read: Vec<_> = (0..puzzle.buttons()).filter_map(|cell| Some((cell, puzzle.board().get(cell / columns, cell % columns)?))).collect();
        prop_assert!(read.iter().map(|cell| cell.1).eq(drawn.iter().map(|cell| u32::from(cell.2))), "{}", text);
        for (from, &(button, _)) in drawn.iter().zip(&read) {
            let touches = |to: &(usize, usize, u8)| matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (0, 0 | 2) | (1, 1));
            let expected: Vec<usize> = drawn.iter().zip(&read).filter(|(to, _)| touches(to)).map(|(_, cell)| cell.0).collect();
            prop_assert_eq!(puzzle.lights_of(button), expected, "{}", text);
        }
    }
}
