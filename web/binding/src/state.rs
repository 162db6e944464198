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
    /// Whether the search for that answer is over.
    is_settled: bool,
    /// How near an impossible puzzle can come, once the user has asked.
    nearest: Option<Nearest>,
    /// For a board that was made as the hardest, the presses that no board of its kind exceeds.
    upper_bound: Option<u64>,
    hint: Option<usize>,
    hints_used: usize,
    tool: Tool,
    /// The presses that a new game should need.
    difficulty: u32,
}

/// The first two are the steps of solving.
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
