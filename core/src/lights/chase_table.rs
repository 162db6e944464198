//! The lookup table with which a player can solve a board by hand.
//!
//! To chase the lights down, press under each lit cell of a row until it is dark, row after row.
//! What is left in the bottom row depends linearly on the presses in the top row. So the table
//! needs only one entry for each independent bottom cell, which tells what to press in the top row
//! before chasing again.

use rand::seq::SliceRandom;
use serde::Serialize;

use super::{Board, Setup, Target, limits};
use crate::{
    algebra::{Residues, Vector},
    error::{Error, Result, refuse},
    message::say,
    sorting::Sorting,
};

const MAX_COLUMNS: usize = 1000;
/// The budget of work for trying other choices of bottom cells, in search of a table with fewer
/// presses.
const WORK_FOR_SHORTER: usize = 20_000_000;
const MAX_WALKED: usize = 1 << 10;

/// What to press in the top row for each bottom cell that is still lit after chasing. Bottom cells
/// whose states follow from those of the others have no entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ChaseTable {
    /// The entries, from left to right. No table has fewer.
    pub table: Vec<ChaseEntry>,
}

/// One entry of the table: if the `bottom` cell is in state `n` after chasing, press all the `top`
/// cells `n` times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ChaseEntry {
    /// The column of the bottom cell, counted from 1.
    pub bottom: usize,
    /// The columns to press in the top row, counted from 1. A column that is pressed twice is
    /// listed twice.
    pub top: Vec<usize>,
}

/// Presses in the top row, and what they add to the bottom row once the lights are chased down.
#[derive(Clone)]
struct Row {
    top: Residues,
    bottom: Residues,
}

impl Setup {
    /// The chase table for boards of this size. It fails if the lights cannot be chased under this
    /// rule.
    pub fn chase_table(
        &self,
        rows: usize,
        columns: usize,
    ) -> std::result::Result<ChaseTable, Error> {
        limits::check_other_board(limits::cells(rows, columns)?, 1)?;
        if columns > MAX_COLUMNS {
            refuse!(Limit: say::chase_too_wide(MAX_COLUMNS));
        }
        let effects = self.chased(rows, columns)?;
        let (mut order, mut random): (Vec<usize>, _) = ((0..columns).collect(), crate::seeded(0));
        let mut tables = vec![];
        for _ in 0..(WORK_FOR_SHORTER / (columns * columns * (columns + MAX_WALKED))).clamp(1, 200)
        {
            tables.extend(table(effects.clone(), &order));
            order.shuffle(&mut random);
        }
        let presses =
            |own: &ChaseTable| own.table.iter().map(|entry| entry.top.len()).sum::<usize>();
        tables.into_iter().min_by_key(presses).ok_or_else(|| Error::new(say::no_chase_table()))
    }

    /// For each top cell, what one press of it adds to the bottom row after chasing.
    fn chased(&self, rows: usize, columns: usize) -> Result<Vec<Row>> {
        let puzzle = self.clone().target(Target::Off).puzzle(Board::all_on(rows, columns)?)?;
        if puzzle.is_counting() {
            refuse!(say::counters_not_chased());
        }
        let (states, zero) = (puzzle.states, Residues::zero(columns, puzzle.states));
        let unit = |column: usize| Residues::from_fn(columns, states, |at| (at == column).into());
        // For each light that is not yet chased, a vector of what it gains from one press of each
        // top cell.
        let mut gains: Vec<Option<Residues>> = vec![None; rows * columns];
        for button in 0..rows * columns {
            let (row, lights) = (button / columns, puzzle.lights_of(button));
            let above = button.checked_sub(columns);
            if !lights.iter().copied().filter(|light| light / columns < row).eq(above) {
                refuse!(say::rule_not_chased(row + 1, button % columns + 1));
            }
            let presses = match above {
                Some(above) => gains[above].take().unwrap_or(zero.clone()).times(states - 1),
                None => unit(button),
            };
            for light in lights.into_iter().filter(|&light| Some(light) != above) {
                gains[light].get_or_insert_with(|| zero.clone()).add_multiple(&presses, 1);
            }
        }
        let bottom: Vec<Residues> =
            gains.drain((rows - 1) * columns..).map(|gain| gain.unwrap_or(zero.clone())).collect();
        let effects = Residues::transpose(&bottom, columns, states).into_iter().enumerate();
        Ok(effects.map(|(column, bottom)| Row { top: unit(column), bottom }).collect())
    }
}

/// Builds a table by elimination, taking the bottom cells as pivots in this `order`. Each entry
/// subtracts 1 from its own bottom cell, and leaves the other entries' bottom cells unchanged.
/// `None` if some top presses have an effect on the bottom row that no sum of entries has.
fn table(mut rows: Vec<Row>, order: &[usize]) -> Option<ChaseTable> {
    let (states, mut cells) = (rows[0].top.modulus(), vec![]);
    for &cell in order {
        let factor = |row: &Row| {
            (1..states).find(|factor| row.bottom.entry(cell) * factor % states == states - 1)
        };
        let Some((at, factor)) =
            (cells.len()..rows.len()).find_map(|at| Some((at, factor(&rows[at])?)))
        else {
            continue;
        };
        let own = rows.remove(at);
        let own = Row { top: own.top.times(factor), bottom: own.bottom.times(factor) };
        for other in &mut rows {
            let times = other.bottom.entry(cell);
            other.top.add_multiple(&own.top, times);
            other.bottom.add_multiple(&own.bottom, times);
        }
        rows.insert(cells.len(), own);
        cells.push(cell);
    }
    let (entries, idle) = rows.split_at(cells.len());
    idle.iter().all(|row| row.bottom.support().next().is_none()).then_some(())?;
    // Top presses that leave the bottom row unchanged may be added to any entry, and can make the
    // entry shorter.
    let mut additions = vec![rows[0].top.times(0)];
    for Row { top, .. } in idle.iter().take(MAX_WALKED.ilog(states as usize) as usize) {
        let multiples = |sum: &Residues| {
            let with = |factor| {
                let mut sum = sum.clone();
                sum.add_multiple(top, factor);
                sum
            };
            (0..states).map(with).collect::<Vec<_>>()
        };
        additions = additions.iter().flat_map(multiples).collect();
    }
    let entry = |(row, cell): (&Row, usize)| {
        let times = |addition: &Residues, at: usize| {
            ((row.top.entry(at) + addition.entry(at)) % states) as usize
        };
        let best = additions
            .iter()
            .min_by_key(|addition| (0..order.len()).map(|at| times(addition, at)).sum::<usize>())?;
        let top = (0..order.len()).flat_map(|at| std::iter::repeat_n(at + 1, times(best, at)));
        Some(ChaseEntry { bottom: cell + 1, top: top.collect() })
    };
    let mut table: Vec<ChaseEntry> = entries.iter().zip(cells).map(entry).collect::<Option<_>>()?;
    table.order_by_key(|entry| entry.bottom);
    Some(ChaseTable { table })
}
