//! What the page remembers of a board. Browsers store it, so `storage.ts` must migrate any change.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    Result,
    lights::{Game, Lights, Nearest, Outcome},
};

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LightsState {
    mode: LightsMode,
    puzzle: Lights,
    /// The buttons that were pressed.
    moves: Vec<usize>,
    /// The answer to the puzzle before any move.
    outcome: Option<Outcome>,
    /// Whether the search for `outcome` has ended.
    is_settled: bool,
    /// The presses that come closest to solving an impossible puzzle, once the user has asked for
    /// them.
    nearest: Option<Nearest>,
    /// For a board that was generated as the hardest, an upper bound on the presses that any
    /// solvable board of the same shape and rules needs.
    upper_bound: Option<u64>,
    hint: Option<usize>,
    hints_used: usize,
    tool: Tool,
    /// The presses that a new game should need.
    difficulty: u32,
}

/// What the user is doing: entering a board to solve, following its solution, or playing a game.
#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum LightsMode {
    Enter,
    Follow,
    Play,
}

/// What a tap changes while a board is entered.
#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Tool {
    Light,
    Hole,
    Lock,
}

impl LightsState {
    pub fn checked(self) -> Result<Self> {
        Game { puzzle: self.puzzle.clone(), moves: self.moves.clone() }.position()?;
        Ok(self)
    }
}
