//! Printing the answers of `lights hardest`, `lights chase` and `lights solve --closest`.

use std::io::{Result, Write};

use fewest_core::lights::{ChaseEntry, ChaseTable, Closest, Hardest, Puzzle};

use super::{GOOD, NOTABLE, STRONG, counted, lights, paint};

/// For a board wider than this, the chase table gives column numbers in place of pictures of rows.
const MAX_DRAWN_COLUMNS: usize = 19;

pub fn hardest(out: &mut dyn Write, hardest: &Hardest) -> Result<()> {
    let presses = counted(hardest.presses(), "press", "presses");
    if hardest.is_proven() {
        return writeln!(
            out,
            "{}, proven the most that any board needs. This board needs them:\n",
            paint(GOOD, presses)
        );
    }
    let most = hardest.upper_bound();
    writeln!(
        out,
        "{} for this board, the hardest so far. No board needs more than {most}.\n",
        paint(NOTABLE, presses)
    )
}

pub fn chase(
    out: &mut dyn Write,
    ChaseTable { table }: &ChaseTable,
    columns: usize,
    states: u32,
) -> Result<()> {
    writeln!(
        out,
        "Chase the lights down: in each row but the last, press under each lit cell until it is dark."
    )?;
    if table.is_empty() {
        return writeln!(
            out,
            "That solves every solvable board of this size, so there is nothing to memorise."
        );
    }
    let often = if states == 2 {
        ""
    } else {
        " Press them once for each state that the cell is above dark."
    };
    writeln!(
        out,
        "Then, for each of these bottom cells that is lit, press its top cells, and chase again.{often}\n"
    )?;
    let drawn =
        |cell: &dyn Fn(usize) -> String| (1..=columns).map(cell).collect::<Vec<_>>().join(" ");
    let width = if columns > MAX_DRAWN_COLUMNS { 0 } else { 2 * columns - 1 }.max("Bottom".len());
    writeln!(out, "{}", paint(STRONG, format!("{:width$}    Top", "Bottom")))?;
    for ChaseEntry { bottom, top } in table {
        let pressed = |column: usize| match top.iter().filter(|&&own| own == column).count() {
            0 => ".".into(),
            _ if states == 2 => "X".into(),
            times => times.to_string(),
        };
        let [bottom, top] = match columns > MAX_DRAWN_COLUMNS {
            true => [
                bottom.to_string(),
                top.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
            ],
            false => {
                [drawn(&|column| if column == *bottom { "O" } else { "-" }.into()), drawn(&pressed)]
            }
        };
        writeln!(out, "{bottom:width$}    {top}")?;
    }
    if table.len() < columns {
        writeln!(
            out,
            "\nThe other bottom cells do not matter. If any stays lit, the board is impossible."
        )?;
    }
    Ok(())
}

pub fn closest(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    closest: &Closest,
    is_summary: bool,
) -> Result<()> {
    let left = paint(STRONG, counted(closest.lights_left(), "light", "lights"));
    let proof = if closest.is_proven() { "proven the fewest" } else { "the fewest so far" };
    if is_summary {
        return writeln!(out, "The closest leaves {left} wrong, {proof}.");
    }
    let presses = counted(closest.plan().sum(), "press", "presses");
    writeln!(out, "\nThe closest leaves {left} wrong, {proof}, after {presses}.")?;
    if closest.plan().sum() > 0 {
        lights::marked(out, puzzle, closest.plan(), true)?;
    }
    if closest.slips().sum() > 0 {
        writeln!(
            out,
            "\nIf it was copied wrongly, changing any one of these lights makes it solvable:"
        )?;
        lights::marked(out, puzzle, closest.slips(), false)?;
    }
    Ok(())
}
