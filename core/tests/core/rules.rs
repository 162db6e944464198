//! The reader's three rules, on random inputs.

use fewest_core::lights::{Format, Pack, Setup};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::forms::{board, cells, form_and_alphabet, states};

/// Each gets a text, and its dark and its lit symbol. The board stays what it was.
type Layout = fn(&str, [&str; 2]) -> String;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

const LAYOUTS: [Layout; 14] = [
    |text, _| format!("Easy one\n{text}"),
    |text, _| format!("Easy\n----\n{text}"),
    |text, _| format!("Hard one\n========\n{text}"),
    |text, _| format!("Three\n~~~~~\n{text}"),
    |text, _| each_line(text, |line| format!("> {line}")),
    |text, _| each_line(text, |line| format!(">{line}")),
    |text, _| each_line(text, |line| format!("{line} \\")),
    |text, _| each_line(text, |line| format!("    {line}")),
    |text, _| each_line(text, |line| format!("{line}\n")),
    |text, _| text.replace('\n', "\r\n"),
    |text, _| format!("```\n{text}\n```"),
    |text, _| text.replace("\t", ",0\t"),
    |text, [dark, lit]| format!("{text}\n\n{lit} = on, {dark} = off"),
    |text, [dark, lit]| format!("{lit} is on and {dark} is off\n{text}"),
];

type Read = (Vec<(Option<String>, Result<String, String>)>, Result<(), String>, Vec<String>);

/// The puzzles, the error and the notes of a pack that comes in pieces which end at these places.
fn read_pack(setup: &Setup, text: &str, cuts: &[Index]) -> Read {
    let mut ends: Vec<usize> =
        cuts.iter().map(|cut| cut.index(text.len() + 1)).chain([0, text.len()]).collect();
    ends.sort_unstable();
    let (mut pack, mut entries) = (Pack::new(setup).unwrap(), vec![]);
    let pieces = ends.windows(2).map(|ends| (&text.as_bytes()[ends[0]..ends[1]], false));
    let end = pieces.chain([(&[][..], true)]).try_for_each(|(piece, is_last)| {
        pack.read(piece, is_last, &mut |entry| {
            let puzzle = entry.puzzle.map(|puzzle| format!("{puzzle:?}"));
            entries.push((entry.name, puzzle.map_err(|error| error.to_string())));
        })
    });
    let notes = pack.notes().iter().map(ToString::to_string).collect();
    (entries, end.map_err(|error| error.to_string()), notes)
}

/// The settings, and the parts of a pack with what divides them.
fn packs() -> impl Strategy<Value = (Setup, Vec<String>)> {
    let drawn =
        form_and_alphabet().prop_filter("a size is for one board", |(form, _)| !form.needs_size);
    let drawn = drawn.prop_flat_map(|(form, alphabet)| {
        let part = move |states: Vec<Vec<u8>>| (form.write)(&cells(&states, alphabet)) + "\n\n";
        (Just(alphabet.setup()), vec(states(alphabet.symbols().len()).prop_map(part), 3..6))
    });
    let lines: [fn([u8; 4]) -> String; 6] = [
        |[a, b, c, d]| format!("{{\"name\": \"easy\", \"grid\": [[{a}, {b}], [{c}, {d}]]}}\n"),
        |[a, b, c, d]| format!("[[{a}, {b}], [{c}, {d}]]\n"),
        |[a, b, c, d]| format!("board = [\"{a}{b}1\", \"0{c}{d}\"]\n"),
        |[a, b, c, d]| format!("{a}{b}1/0{c}{d}/110/011\n"),
        |[a, b, c, d]| format!("[.##.] ({a}) ({b},3) (2,{c}) ({d},2) {{3,5,4,7}}\n"),
        |[a, b, c, d]| format!("3x3:d0743325d2cc2e1a5a080,{a}{}{}\n", b + c, 8 * d),
    ];
    let lined = select(lines.to_vec()).prop_flat_map(|line| {
        (Just(Setup::new()), vec([0..2_u8, 0..2, 0..2, 0..2].prop_map(line), 3..6))
    });
    prop_oneof![drawn, lined]
}

/// Up to a third of a part gives way to something else. Its line ends stay.
fn damaged(part: &str, (start, length, stray): (Index, Index, &str)) -> String {
    let symbols: Vec<char> = part.trim_end().chars().collect();
    let start = start.index(symbols.len());
    let rest = &symbols[start..];
    let length = length
        .index(symbols.len() / 3 + 1)
        .min(rest.iter().take_while(|&&symbol| symbol != '\n').count());
    let [before, after] = [&symbols[..start], &rest[length..]].map(String::from_iter);
    format!("{before}{stray}{after}{}", &part[part.trim_end().len()..])
}

fn damage() -> impl Strategy<Value = (Index, Index, &'static str)> {
    (
        any::<Index>(),
        any::<Index>(),
        select(&["", "oops", "ab", "?", "[", "]", "{", "}", "\"", ",", ":", "7"][..]),
    )
}

proptest! {
    #![proptest_config(crate::seeded(6000))]

    #[test]
    fn a_board_in_any_mix_of_layouts_reads_back_or_is_refused(
        ((form, alphabet), states) in form_and_alphabet().prop_flat_map(|pair| (Just(pair), states(pair.1.symbols().len()))),
        layouts in vec(select(&LAYOUTS[..]), 1..4),
    ) {
        if form.needs_size {
            return Ok(());
        }
        let symbols = [alphabet.symbols()[0], alphabet.symbols()[1]];
        let text = layouts.iter().fold((form.write)(&cells(&states, alphabet)), |text, layout| layout(&text, symbols));
        if let Ok(puzzle) = alphabet.setup().read(text.as_bytes()) {
            prop_assert_eq!(puzzle.board().to_string(), board(&states).to_string(), "{}:\n{}", form.name, text);
        }
    }

    #[test]
    fn a_damaged_part_is_counted_and_changes_no_other(
        (setup, mut parts) in packs(),
        part in any::<Index>(),
        damage in damage(),
    ) {
        let puzzles = |parts: &[String]| read_pack(&setup, &parts.concat(), &[]).0.into_iter().map(|entry| entry.1).collect::<Vec<_>>();
        let (whole, at) = (puzzles(&parts), part.index(parts.len()));
        prop_assert!(whole.len() == parts.len() && whole.iter().all(Result::is_ok), "{:?}", whole);
        let blanks = |part: &str| part.lines().filter(|line| line.trim().is_empty()).count();
        let part = damaged(&parts[at], damage);
        // A row that is wholly gone leaves two good boards.
        prop_assume!(blanks(&part) == blanks(&parts[at]));
        parts[at] = part;
        let (read, after) = (puzzles(&parts), parts.len() - at - 1);
        prop_assert!(read.len() >= whole.len(), "a part vanished:\n{}", parts.concat());
        let own = &read[at..read.len() - after];
        prop_assert!(read.starts_with(&whole[..at]) && read.ends_with(&whole[at + 1..]), "another changed:\n{}", parts.concat());
        // A row that is wholly words is a name, and divides the board.
        let is_named = read_pack(&setup, &parts.concat(), &[]).0[at + 1..].iter().any(|entry| entry.0.is_some());
        prop_assert!(own.len() == 1 || own.iter().any(Result::is_err) || is_named, "it became several:\n{}", parts.concat());
    }

    #[test]
    fn the_pieces_that_the_bytes_come_in_change_nothing(
        (setup, parts) in packs(),
        damages in vec(damage(), 0..3),
        layouts in vec(select(&LAYOUTS[..]), 0..2),
        start in select(&["", "##\n##\n\n", "3\n", "\u{feff}", "101\n\n"][..]),
        cuts in vec(any::<Index>(), 1..30),
    ) {
        let text = damages.into_iter().fold(start.to_owned() + &parts.concat(), |text, damage| damaged(&text, damage));
        let text = layouts.iter().fold(text, |text, layout| layout(&text, ["0", "1"]));
        prop_assert_eq!(read_pack(&setup, &text, &cuts), read_pack(&setup, &text, &[]), "{}", text);
    }
}

#[test]
fn a_board_of_crosses_waits_for_a_later_ring() {
    let (setup, mut lit) = (Setup::new(), vec![]);
    let mut pack = Pack::new(&setup).unwrap();
    for piece in ["##\n##\n\n", "O#\n##\n", ""] {
        pack.read(piece.as_bytes(), piece.is_empty(), &mut |entry| {
            lit.push(entry.puzzle.unwrap().board().to_string())
        })
        .unwrap();
    }
    assert_eq!(
        lit,
        ["00\n00", "10\n00"].map(|text| setup.read(text.as_bytes()).unwrap().board().to_string())
    );
}

#[test]
fn words_that_say_what_is_lit_are_never_overruled() {
    for (words, agrees) in [
        ("O is on and X is off", true),
        ("X is on and O is off", false),
        ("Legend: X = lit", false),
        ("O = light off", false),
        ("O for off, X for on", false),
        ("Lit cells are X.", false),
        ("O = not lit", false),
        ("O represents a light that is on", true),
        ("on: X, off: O", false),
        ("My level (`O` means dark)", false),
        ("Level 1: Dark", true),
        ("Level 0 on Monday", true),
    ] {
        for text in [format!("{words}\nXOO\nOXX"), format!("XOO\nOXX\n\n{words}")] {
            assert_eq!(Setup::new().read(text.as_bytes()).is_ok(), agrees, "{text}");
            assert!(Setup::new().lit_symbols("X").read(text.as_bytes()).is_ok(), "{text}");
        }
    }
    assert!(Setup::new().read(b"[[1, 0], [0, 0]]  # 0 = on").is_err());
}

#[test]
fn an_edge_has_two_names_whatever_is_around_them() {
    let setup = Setup::new().format(Format::Edges);
    let plain = setup.read(b"1 2\n2 3").unwrap();
    for line in [
        "(A, B)",
        "A: B",
        "A -- B",
        "A B {}",
        "A B {'weight': 2}",
        "A B 0.5",
        "A B 40",
        "A B # one",
        "(A, B, {}),",
        "'A' \"B\"",
    ] {
        let text =
            [["1", "2"], ["2", "3"]].map(|[one, other]| line.replace('A', one).replace('B', other));
        assert_eq!(setup.read(text.join("\n").as_bytes()).as_ref(), Ok(&plain), "{line}");
    }
    for text in ["from to # weight\n1 2\n2 3", "Source,Target,Weight\n1,2,3\n2,3,\"1\""] {
        assert_eq!(setup.read(text.as_bytes()).as_ref(), Ok(&plain), "{text}");
    }
    for text in [
        "node1 node2\nnode2 node3",
        "Source,Target,Weight\n,2,3\n2,3,1",
        "1 -> 2",
        "1 2 3\n2 3 1",
        "1: 2 3",
        "[1, 2]",
        "(1, 2",
        "1 2\n3 #c",
    ] {
        assert!(setup.read(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn strokes_that_are_no_markdown_rule_are_counted_as_a_board() {
    let setup = Setup::new().symbols("-+");
    for (part, is_good) in
        [("---:---|-++|", false), ("-:-|---|---", false), ("|--+|-+-|---|", true)]
    {
        let (entries, ..) = read_pack(&setup, &format!("-+/+-\n\n{part}\n\n++/--\n"), &[]);
        let good: Vec<bool> = entries.iter().map(|entry| entry.1.is_ok()).collect();
        assert_eq!(good, [true, is_good, true], "{part}");
    }
}

#[test]
fn a_markdown_rule_with_colons_is_no_row_whatever_is_lit() {
    let setup = Setup::new().lit_symbols("x");
    for rule in ["--:|--:|--:", ":-:|:-:|:-:", "|:--|---|--:|"] {
        let table = setup.read(format!("x | . | x\n{rule}\nx | x | .").as_bytes());
        assert_eq!(table, setup.read(b"x.x\nxx."), "{rule}");
    }
}

#[test]
fn a_damaged_board_of_hashes_is_no_heading() {
    let (entries, ..) = read_pack(&Setup::new(), "# # #; # abO O #\n\n## Easy\n# O; O #\n", &[]);
    let good: Vec<bool> = entries.iter().map(|entry| entry.1.is_ok()).collect();
    assert_eq!(good, [false, true]);
}

#[test]
fn a_colon_typed_for_a_divider_drops_no_row() {
    for text in ["1 1 0: 0 1 1; 1 0 1", "110;011:101;001", "110: 011; 101", "O.O/..O:OO./O.."] {
        assert!(Setup::new().read(text.as_bytes()).is_err(), "{text}");
    }
    for name in ["Easy", "7", "110", "1/10", "#10"] {
        let named = Setup::new().read(format!("{name}: 011/101").as_bytes());
        assert_eq!(named, Setup::new().read(b"011/101"), "{name}");
    }
}

#[test]
fn numbered_names_are_no_rows() {
    for names in [["#01", "#02", "#03"], ["# 100", "# 101", "# 102"], ["#100", "#101", "#110"]] {
        let (entries, ..) = read_pack(
            &Setup::new(),
            &names.map(|name| format!("{name}\n110\n011\n100\n")).concat(),
            &[],
        );
        assert!(entries.len() == 3 && entries.iter().all(|entry| entry.1.is_ok()), "{entries:?}");
    }
    assert!(
        Setup::new()
            .read(">> A\n\nA =\n\n  2×2 logical array\n\n   1   0\n   0   1\n".as_bytes())
            .is_ok()
    );
}
