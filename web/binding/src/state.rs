//! All that the page remembers. Browsers store it, so `storage.ts` must migrate any change.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    Result,
    display::DisplayState,
    lights::{Game, Lights, Outcome, Paste},
    remote::RemoteState,
};

#[derive(Deserialize, Serialize, Tsify)]
pub struct State {
    view: ViewName,
    lights: LightsState,
    display: DisplayState,
    remote: RemoteState,
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum ViewName {
    Lights,
    Display,
    Remote,
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LightsState {
    #[serde(flatten)]
    shown: Work,
    /// The game while a puzzle is being solved, and the other way round.
    aside: Option<Work>,
    tool: Tool,
    difficulty: u32,
    paste: Paste,
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Work {
    mode: LightsMode,
    puzzle: Lights,
    /// The latest board of each other shape.
    shelf: Vec<Lights>,
    /// The buttons that were pressed.
    moves: Vec<usize>,
    /// The answer to the puzzle before any move.
    outcome: Option<Outcome>,
    /// Whether the search for that answer is over.
    is_settled: bool,
    hint: Option<usize>,
    hints_used: usize,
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

impl State {
    pub fn checked(self) -> Result<Self> {
        let Work { puzzle, moves, .. } = &self.lights.shown;
        Game { puzzle: puzzle.clone(), moves: moves.clone() }.position()?;
        self.display.check()?;
        Ok(self)
    }
}
