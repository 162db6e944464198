//! Playing: the board after some moves, and new boards to play.

use fewest_core::lights::Target;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Lights, rows_of};
use crate::{Result, wording::translate};

#[derive(Deserialize, Tsify)]
pub struct Game {
    pub puzzle: Lights,
    pub moves: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    /// The state of each cell, row by row. `null` is a hole.
    cells: Vec<Option<u32>>,
    can_press: Vec<bool>,
    /// On a hex board, whether each row lies half a cell to the right.
    indents: Vec<bool>,
    is_solved: bool,
}

impl Game {
    pub fn position(self) -> Result<Position> {
        let puzzle = self.puzzle.puzzle()?;
        let mut cells: Vec<Option<u32>> = rows_of(puzzle.board()).flatten().collect();
        for (light, gain) in self.moves.iter().flat_map(|&button| puzzle.gains_of(button)) {
            let turned = |state| (state + gain) % puzzle.states();
            cells[light] = cells[light].map(turned);
        }
        let hex = puzzle.rule().filter(|rule| rule.is_hex());
        Ok(Position {
            is_solved: is_solved(puzzle.target(), &cells),
            cells,
            can_press: (0..puzzle.buttons()).map(|button| puzzle.can_press(button)).collect(),
            indents: (0..self.puzzle.rows).filter_map(|row| Some(hex?.indents(row))).collect(),
        })
    }
}

fn is_solved(target: &Target, cells: &[Option<u32>]) -> bool {
    let all_are = |level: u32| cells.iter().flatten().all(|&state| state == level);
    match target {
        Target::Board(goal) => rows_of(goal).flatten().eq(cells.iter().copied()),
        Target::Uniform => cells.iter().flatten().next().is_none_or(|&first| all_are(first)),
        target => all_are(u32::from(*target == Target::On)),
    }
}

/// The most random boards that are drawn in search of one that is not already solved. Either every
/// solvable board is already solved, or at most half are. So if this many draws are all solved, it
/// is safe to conclude that every board is.
const MAX_DRAWS: usize = 64;

#[derive(Deserialize, Tsify)]
pub struct NewPuzzle {
    like: Lights,
    /// The number of presses that the new board should need. Without a number, any solvable board
    /// that is not yet solved will do.
    presses: Option<u64>,
    seed: u64,
}

impl NewPuzzle {
    pub fn make(self) -> Result<Lights> {
        let Self { like, presses, seed } = self;
        let puzzle = like.puzzle()?;
        for seed in (seed..).take(MAX_DRAWS) {
            let board = puzzle.scramble(presses, seed)?;
            let board = board.ok_or_else(|| {
                translate("found no board like this that needs so many presses; try fewer")
            })?;
            let cells: Vec<_> = rows_of(&board).flatten().collect();
            if presses.is_some() || !is_solved(puzzle.target(), &cells) {
                let cells = cells.chunks(like.columns).map(<[_]>::to_vec).collect();
                return Ok(Lights { cells, ..like });
            }
        }
        Err(translate("no press takes this board off its target, so there is nothing to play")
            .into())
    }
}
