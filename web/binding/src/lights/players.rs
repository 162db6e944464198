//! Two extras for players: the hardest board of a kind, and the table for solving a board by
//! chasing its lights down the rows by hand.

use fewest_core::lights::{Progress, Setup};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Aim, Layout, Lights, rows_of,
    search::{now, proceed},
};
use crate::{Result, wording::translate};

#[derive(Deserialize, Tsify)]
pub struct Hardest {
    like: Lights,
    seconds: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HardBoard {
    puzzle: Lights,
    upper_bound: u64,
}

impl Hardest {
    pub fn find(self) -> Result<HardBoard> {
        let (like, start) = (Lights { target: Aim::Off, ..self.like }, now());
        let monitor = |progress: &Progress| {
            let share = (now() - start) / (1000.0 * self.seconds);
            proceed(share, progress.presses() as f64) && share < 1.0
        };
        let hardest = like.puzzle()?.hardest(0, &monitor)?;
        let cells: Vec<_> = rows_of(hardest.board()).flatten().collect();
        let cells = cells.chunks(like.columns).map(<[_]>::to_vec).collect();
        Ok(HardBoard { puzzle: Lights { cells, ..like }, upper_bound: hardest.upper_bound() })
    }
}

/// The chase table. Each entry is a cell of the bottom row to look at after chasing, with the cells
/// of the top row to press if it is lit. Columns count from 1.
#[derive(Serialize, Tsify)]
pub struct Chase(Vec<(usize, Vec<usize>)>);

impl Lights {
    pub fn chase(self) -> Result<Chase> {
        let puzzle = self.puzzle()?;
        let is_whole = (0..puzzle.buttons()).all(|button| puzzle.can_press(button));
        if self.layout != Layout::Grid || !is_whole {
            return Err(
                translate("only a grid with no holes and no locks has a chase table").into()
            );
        }
        let setup = Setup::new().states(self.states).rule(self.rule.parse()?).wrap(self.wrap);
        let entries = setup.chase_table(self.rows, self.columns)?.table;
        Ok(Chase(entries.into_iter().map(|entry| (entry.bottom, entry.top)).collect()))
    }
}
