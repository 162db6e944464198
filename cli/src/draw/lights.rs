//! Drawing Lights Out answers.

use std::io::{Result, Write};

use fewest_core::lights::{Answer, Board, Puzzle, Rule, Solution, Target};
use unicode_width::UnicodeWidthStr;

use super::{BAD, FAINT, GOOD, NOTABLE, counted, one_line, paint};

const MAX_DRAWN_ROWS: usize = 100;
const MAX_DRAWN_COLUMNS: usize = 40;
const MAX_LISTED_ENTRIES: usize = 400;

/// The answer in one line.
pub fn headline(out: &mut dyn Write, puzzle: &Puzzle, answer: &Answer) -> Result<()> {
    let Some(solution) = answer.solution() else {
        return writeln!(out, "{} {}", paint(BAD, "Unsolvable."), subject(puzzle));
    };
    let presses = counted(solution.presses(), "press", "presses");
    let (bound, gap) = (solution.lower_bound(), solution.presses() - solution.lower_bound());
    match (answer, solution.solutions_at_any_level().and_then(|count| count.to_u64())) {
        (Answer::Fewest(_), Some(1)) => {
            write!(out, "{}, the only solution.", paint(GOOD, presses))?
        }
        (Answer::Fewest(_), _) => {
            write!(
                out,
                "{}, proven the fewest{}.",
                paint(GOOD, presses),
                among_solutions(solution)
            )?;
        }
        _ => write!(
            out,
            "{}, the best so far{}. At least {bound} are needed, a gap of {gap}.",
            paint(NOTABLE, presses),
            among_solutions(solution)
        )?,
    }
    if let Some(level) = solution.level() {
        write!(out, " All lights end at {}.", symbol(puzzle, level))?;
    }
    writeln!(out, " {}", subject(puzzle))
}

/// Describes the puzzle as it was read, so that the user can notice if the input was misread.
fn subject(puzzle: &Puzzle) -> String {
    match puzzle.names().lit_and_dark {
        Some([lit, dark]) => format!("{} {lit} was read as lit, and {dark} as dark.", size(puzzle)),
        None => size(puzzle),
    }
}

fn size(puzzle: &Puzzle) -> String {
    let board = puzzle.board();
    if !puzzle.is_grid() {
        let buttons = counted(puzzle.buttons(), "button", "buttons");
        return format!(
            "The wiring has {} and {buttons}.",
            counted(board.columns(), "light", "lights")
        );
    }
    if is_hex(puzzle) {
        let lights = (0..board.rows()).flat_map(|row| board.row(row)).flatten().count();
        return format!(
            "The hex board has {} in {}.",
            counted(lights, "light", "lights"),
            counted(board.rows(), "row", "rows")
        );
    }
    format!("The board is {}×{}.", board.rows(), board.columns())
}

/// A state as the user writes it.
fn symbol(puzzle: &Puzzle, state: u32) -> String {
    puzzle
        .names()
        .symbols
        .get(state as usize)
        .map_or_else(|| state.to_string(), |own| one_line(own))
}

fn is_hex(puzzle: &Puzzle) -> bool {
    puzzle.rule().is_some_and(Rule::is_hex)
}

/// Writes a board or a plan as text that `lights solve` can read back.
pub fn text(out: &mut dyn Write, board: &Board, states: u32, rule: Option<&Rule>) -> Result<()> {
    let Some(hex) = rule.filter(|rule| rule.is_hex()) else {
        return if states > 10 { write!(out, "{board:#}") } else { write!(out, "{board}") };
    };
    // Each cell is an even number of columns wide, so that a row can be indented by half a cell.
    let half = if states > 10 { 2 } else { 1 };
    for row in 0..board.rows() {
        let cell = |cell: Option<u32>| {
            format!("{:1$}", cell.map_or("_".into(), |value| value.to_string()), 2 * half)
        };
        let cells: String = board.row(row).map(cell).collect();
        writeln!(out, "{:1$}{2}", "", half * usize::from(hex.indents(row)), cells.trim_end())?;
    }
    Ok(())
}

fn among_solutions(solution: &Solution) -> String {
    let count = match solution.solutions_at_any_level().map(|count| count.to_string()) {
        None => return String::new(),
        Some(digits) if digits.len() <= 20 => digits,
        Some(digits) => format!("over {}.{}×10^{}", &digits[..1], &digits[1..2], digits.len() - 1),
    };
    format!(" of {count} solutions")
}

/// The picture and the list that follow the headline.
pub fn details(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    answer: &Answer,
    is_saved: bool,
) -> Result<()> {
    match answer {
        Answer::Unsolvable(certificate) => {
            writeln!(out, "{}", certificate.explanation())?;
            return certificate
                .weights()
                .map_or(Ok(()), |weights| marked(out, puzzle, weights, false));
        }
        Answer::Fewest(solution) | Answer::BestSoFar(solution) => {
            if solution.presses() > 0 && (!is_saved || fits(puzzle, solution.plan())) {
                marked(out, puzzle, solution.plan(), true)?;
            }
        }
    }
    if matches!(answer, Answer::BestSoFar(_)) {
        writeln!(out, "A longer --time-limit may find fewer presses, or prove these the fewest.")?;
    }
    Ok(())
}

fn fits(puzzle: &Puzzle, marks: &Board) -> bool {
    if puzzle.is_grid() {
        marks.rows() <= MAX_DRAWN_ROWS && marks.columns() <= MAX_DRAWN_COLUMNS
    } else {
        marks.row(0).filter(|&mark| mark > Some(0)).count() <= MAX_LISTED_ENTRIES
    }
}

/// Draws or lists the nonzero cells of `marks`. They are presses if `is_plan` is set, and otherwise
/// marked lights, such as those of a certificate.
pub fn marked(out: &mut dyn Write, puzzle: &Puzzle, marks: &Board, is_plan: bool) -> Result<()> {
    let [one_mark, weights, noun] =
        if is_plan { ["press", "presses", "button"] } else { ["marked", "weight", "light"] };
    match (fits(puzzle, marks), puzzle.is_grid()) {
        (true, true) => {
            writeln!(out)?;
            grid(out, puzzle, marks, is_plan)?;
            let mut key = match puzzle.states() {
                2 if puzzle.names().symbols.is_empty() => {
                    format!("O lit   . dark   [ ] {one_mark}")
                }
                _ => format!("state[{weights}]"),
            };
            if is_plan && (0..puzzle.buttons()).any(|cell| is_locked(puzzle, cell)) {
                key += "   ( ) locked";
            }
            if puzzle.is_inverted() && *puzzle.target() == Target::Off {
                key += "   The goal is all lit.";
            }
            writeln!(out, "\n{}", paint(FAINT, key))?;
            if is_plan {
                list_by_row(out, marks, is_hex(puzzle))?;
            }
        }
        (true, false) => {
            let verb = if is_plan { "Press" } else { "Marked:" };
            let names = if is_plan { &puzzle.names().buttons } else { &puzzle.names().lights };
            let name = |place: usize| {
                names.get(place - 1).map_or(format!("{noun} {place}"), |name| one_line(name))
            };
            writeln!(out, "{verb} {}.", list(marks.row(0), name))?;
        }
        (false, _) if !is_plan => {
            writeln!(out, "The marked lights are too many to draw; --json gives them.")?
        }
        (false, _) => {
            writeln!(out, "The plan is too large to draw; --output plan.png or --json gives it.")?
        }
    }
    Ok(())
}

fn is_locked(puzzle: &Puzzle, cell: usize) -> bool {
    let columns = puzzle.board().columns();
    !puzzle.can_press(cell) && puzzle.board().get(cell / columns, cell % columns).is_some()
}

/// The board, with its marked cells in brackets.
fn grid(out: &mut dyn Write, puzzle: &Puzzle, marks: &Board, shows_locks: bool) -> Result<()> {
    let (board, is_binary) =
        (puzzle.board(), puzzle.states() == 2 && puzzle.names().symbols.is_empty());
    let digits = |value: u32| value.to_string().len();
    let widest = (0..=board.max().min(255))
        .chain([board.max()])
        .map(|state| symbol(puzzle, state).width())
        .max()
        .unwrap_or(1);
    let (state_width, mark_width) =
        if is_binary { (2, 1) } else { (widest + 1, digits(marks.max()) + 2) };
    // On a hex board the width must be even, as alternate rows are indented by half a cell.
    let width = (state_width + mark_width).next_multiple_of(if is_hex(puzzle) { 2 } else { 1 });
    let cell = |row: usize, column: usize| {
        let Some(state) = board.get(row, column) else { return " ".repeat(width) };
        let is_locked = shows_locks && is_locked(puzzle, row * board.columns() + column);
        let light = if (state == 1) != puzzle.is_inverted() { 'O' } else { '.' };
        let state = symbol(puzzle, state);
        let state = " ".repeat(state_width.saturating_sub(state.width())) + &state;
        let (plain, marked) = match marks.get(row, column).unwrap_or(0) {
            0 if is_binary && is_locked => (format!("({light})"), String::new()),
            0 if is_binary => (format!(" {light} "), String::new()),
            _ if is_binary => (String::new(), format!("[{light}]")),
            0 => (format!("{state}{}", if is_locked { "( )" } else { "" }), String::new()),
            mark => (state, format!("[{mark}]")),
        };
        let padding = " ".repeat(width - plain.width() - marked.len());
        plain + &if marked.is_empty() { marked } else { paint(NOTABLE, marked) } + &padding
    };
    if !is_hex(puzzle) {
        let header: String = (1..=board.columns())
            .map(|column| format!("{column:state_width$}{:mark_width$}", ""))
            .collect();
        writeln!(out, "    {}", paint(FAINT, header.trim_end()))?;
    }
    for row in 0..board.rows() {
        let indent =
            if puzzle.rule().is_some_and(|rule| rule.indents(row)) { width / 2 } else { 0 };
        let cells: String = (0..board.columns()).map(|column| cell(row, column)).collect();
        writeln!(
            out,
            "{} {:indent$}{}",
            paint(FAINT, format!("{:3}", row + 1)),
            "",
            cells.trim_end()
        )?;
    }
    Ok(())
}

/// Lists the presses row by row. A hex board has no columns, so its cells are numbered from the
/// start of their row.
fn list_by_row(out: &mut dyn Write, plan: &Board, is_hex: bool) -> Result<()> {
    writeln!(out, "\nPress, in any order:")?;
    for row in 0..plan.rows() {
        let cells = plan.row(row).skip_while(|cell| is_hex && cell.is_none());
        let noun = if is_hex { "cell" } else { "column" };
        match cells.clone().filter(|&presses| presses > Some(0)).count() {
            0 => {}
            1 => writeln!(
                out,
                "  row {}: {noun} {}",
                row + 1,
                list(cells, |place| place.to_string())
            )?,
            _ => writeln!(
                out,
                "  row {}: {noun}s {}",
                row + 1,
                list(cells, |place| place.to_string())
            )?,
        }
    }
    Ok(())
}

/// The marked places of one row, as in `2, 5 (×3)`.
fn list(marks: impl Iterator<Item = Option<u32>>, name: impl Fn(usize) -> String) -> String {
    let entries = (1..).zip(marks).filter_map(|(place, mark)| match mark? {
        0 => None,
        1 => Some(name(place)),
        times => Some(format!("{} (×{times})", name(place))),
    });
    entries.collect::<Vec<_>>().join(", ")
}
