//! All that the page remembers. Browsers store it, so fields may be added but never changed.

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
    mode: LightsMode,
    tool: Tool,
    puzzle: Lights,
    /// The grid while a wiring is shown, and the other way round.
    shelved: Lights,
    /// The buttons that were pressed.
    moves: Vec<usize>,
    /// The answer to the puzzle before any move.
    outcome: Option<Outcome>,
    /// Whether the search for that answer is over.
    is_settled: bool,
    hint: Option<usize>,
    hints_used: usize,
    difficulty: u32,
    paste: Paste,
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
        Game { puzzle: self.lights.puzzle.clone(), moves: self.lights.moves.clone() }.position()?;
        self.display.check()?;
        Ok(self)
    }
}
