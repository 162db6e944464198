//! Drawing Lights Out answers.

use std::io::Result;

use fewest_core::lights::{Answer, Board, Puzzle, Solution};

use super::{BAD, FAINT, GOOD, NOTABLE, counted, paint};
use crate::output::Out;

const MAX_DRAWN_ROWS: usize = 100;
const MAX_DRAWN_COLUMNS: usize = 40;
const MAX_LISTED_ENTRIES: usize = 400;

/// The answer in one line.
pub fn headline(out: &mut Out, answer: &Answer) -> Result<()> {
    let Some(solution) = answer.solution() else {
        return writeln!(out, "{}", paint(BAD, "Unsolvable."));
    };
    let presses = counted(solution.presses(), "press", "presses");
    let (bound, gap) = (solution.lower_bound(), solution.presses() - solution.lower_bound());
    match (answer, solution.solutions().to_u64()) {
        (Answer::Fewest(_), Some(1)) => {
            write!(out, "{}, the only solution.", paint(GOOD, presses))?
        }
        (Answer::Fewest(_), _) => {
            write!(
                out,
                "{}, proven the fewest of {} solutions.",
                paint(GOOD, presses),
                solution_count(solution)
            )?;
        }
        _ => write!(
            out,
            "{}, the best so far of {} solutions. At least {bound} are needed, a gap of {gap}.",
            paint(NOTABLE, presses),
            solution_count(solution)
        )?,
    }
    if let Some(level) = solution.level() {
        write!(out, " All lights end at {level}.")?;
    }
    writeln!(out)
}

fn solution_count(solution: &Solution) -> String {
    match solution.solutions().to_string() {
        digits if digits.len() <= 20 => digits,
        digits => format!("over {}.{}×10^{}", &digits[..1], &digits[1..2], digits.len() - 1),
    }
}

/// The picture and the list that follow the headline.
pub fn details(out: &mut Out, puzzle: &Puzzle, answer: &Answer, is_saved: bool) -> Result<()> {
    let (marks, [one_mark, weights], noun) = match answer {
        Answer::Unsolvable(certificate) => {
            writeln!(out, "{}", certificate.explanation())?;
            (certificate.weights(), ["marked", "weight"], "light")
        }
        _ => match answer.solution() {
            Some(solution) if solution.presses() > 0 => {
                (solution.plan(), ["press", "presses"], "button")
            }
            _ => return Ok(()),
        },
    };
    let fits = if puzzle.is_grid() {
        marks.rows() <= MAX_DRAWN_ROWS && marks.columns() <= MAX_DRAWN_COLUMNS
    } else {
        marks.row(0).filter(|&mark| mark > Some(0)).count() <= MAX_LISTED_ENTRIES
    };
    let is_plan = answer.solution().is_some();
    match (fits, puzzle.is_grid()) {
        (true, true) => {
            writeln!(out)?;
            grid(out, puzzle, marks)?;
            match puzzle.states() {
                2 => {
                    writeln!(out, "\n{}", paint(FAINT, format!("O lit   . dark   [ ] {one_mark}")))?
                }
                _ => writeln!(out, "\n{}", paint(FAINT, format!("state[{weights}]")))?,
            }
            if is_plan {
                list_by_row(out, marks)?;
            }
        }
        (true, false) => {
            let verb = if is_plan { "Press" } else { "Marked:" };
            writeln!(out, "{verb} {}.", list(marks, 0, &format!("{noun} ")))?;
        }
        (false, _) if !is_plan => {
            writeln!(out, "The certificate is too large to draw; --json gives it.")?
        }
        (false, _) if !is_saved => {
            writeln!(out, "The plan is too large to draw; --output plan.png or --json gives it.")?
        }
        (false, _) => {}
    }
    if matches!(answer, Answer::BestSoFar(_)) {
        writeln!(out, "A longer --time-limit may find fewer presses, or prove these the fewest.")?;
    }
    Ok(())
}

/// The board, with its marked cells in brackets.
fn grid(out: &mut Out, puzzle: &Puzzle, marks: &Board) -> Result<()> {
    let (board, is_binary) = (puzzle.board(), puzzle.states() == 2);
    let digits = |value: u8| value.to_string().len();
    let (state_width, mark_width) =
        if is_binary { (2, 1) } else { (digits(board.max()) + 1, digits(marks.max()) + 2) };
    let cell = |state: Option<u8>, mark: Option<u8>| match (state, mark.unwrap_or(0)) {
        (None, _) => " ".repeat(state_width + mark_width),
        (Some(state), 0) if is_binary => format!(" {} ", if state == 1 { 'O' } else { '.' }),
        (Some(state), _) if is_binary => paint(NOTABLE, if state == 1 { "[O]" } else { "[.]" }),
        (Some(state), 0) => format!("{state:state_width$}{:mark_width$}", ""),
        (Some(state), mark) => format!(
            "{state:state_width$}{}",
            paint(NOTABLE, format!("{:mark_width$}", format!("[{mark}]")))
        ),
    };
    let header: String = (1..=board.columns())
        .map(|column| format!("{column:state_width$}{:mark_width$}", ""))
        .collect();
    writeln!(out, "    {}", paint(FAINT, header.trim_end()))?;
    for row in 0..board.rows() {
        let cells: String =
            board.row(row).zip(marks.row(row)).map(|(state, mark)| cell(state, mark)).collect();
        writeln!(out, "{} {}", paint(FAINT, format!("{:3}", row + 1)), cells.trim_end())?;
    }
    Ok(())
}

fn list_by_row(out: &mut Out, plan: &Board) -> Result<()> {
    writeln!(out, "\nPress, in any order:")?;
    for row in 0..plan.rows() {
        match plan.row(row).filter(|&presses| presses > Some(0)).count() {
            0 => {}
            1 => writeln!(out, "  row {}: column {}", row + 1, list(plan, row, ""))?,
            _ => writeln!(out, "  row {}: columns {}", row + 1, list(plan, row, ""))?,
        }
    }
    Ok(())
}

/// The marked places of one row, as in `2, 5 (×3)`.
fn list(marks: &Board, row: usize, noun: &str) -> String {
    let entries = (1..).zip(marks.row(row)).filter_map(|(place, mark)| match mark? {
        0 => None,
        1 => Some(format!("{noun}{place}")),
        times => Some(format!("{noun}{place} (×{times})")),
    });
    entries.collect::<Vec<_>>().join(", ")
}
