//! A Lights Out puzzle as the page holds it, and its conversion to the core's `Puzzle`.

mod counters;
mod game;
mod paste;
mod players;
mod search;

use fewest_core::lights::{Board, Puzzle, Rule, Setup, Target};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use self::{
    counters::{Counted, Counters},
    game::{Game, NewPuzzle, Position},
    paste::{Paste, Pasted},
    players::{Chase, HardBoard, Hardest},
    search::{Nearest, Outcome, Search},
};
use crate::{
    Result,
    wording::{translate, translate_with},
};

const MAX_SIDE: usize = 100;
const MAX_WIRED: usize = 400;

/// A puzzle as the page holds it. Its tables may be larger than `rows`, `columns` and `buttons`,
/// and their values are taken modulo `states`, so the user can lower those numbers and raise them
/// again without losing anything. A missing entry counts as 0.
#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct Lights {
    layout: Layout,
    rows: usize,
    columns: usize,
    states: u32,
    /// The state of each cell, by row and column. `null` is a hole.
    cells: Vec<Vec<Option<u32>>>,
    target: Aim,
    /// The state that each cell must reach, if `target` is `Own`.
    goal: Vec<Vec<u32>>,
    rule: String,
    wrap: bool,
    /// 1 where a cell cannot be pressed.
    locked: Vec<Vec<u32>>,
    buttons: usize,
    /// For each button, the amount that one press adds to each light's state.
    gains: Vec<Vec<u32>>,
    /// What a pasted wiring or graph calls its lights and its buttons.
    #[serde(default, skip_serializing_if = "Vec::is_empty", rename = "lightNames")]
    light_names: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", rename = "buttonNames")]
    button_names: Vec<String>,
}

/// How the buttons are defined. A `Grid` uses `rule`, `wrap` and `locked`. A `Wiring` uses
/// `buttons` and `gains`, and so does a `WiredGrid`, which has a button on each cell.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Layout {
    Grid,
    Wiring,
    WiredGrid,
}

#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Aim {
    Off,
    On,
    Uniform,
    Own,
}

fn entry<T: Copy>(table: &[Vec<T>], row: usize, column: usize) -> Option<T> {
    table.get(row)?.get(column).copied()
}

fn rows_of(board: &Board) -> impl Iterator<Item = impl Iterator<Item = Option<u32>>> {
    (0..board.rows()).map(|row| board.row(row))
}

fn check_size(rows: usize, columns: usize, buttons: Option<usize>) -> Result<()> {
    let refusal = match buttons {
        None if rows.max(columns) > MAX_SIDE => translate_with(
            "this page has a limit of {0} rows and columns; the command line takes larger puzzles",
            &[&MAX_SIDE],
        ),
        Some(buttons)
            if buttons.max(rows).max(columns).max(rows.saturating_mul(columns)) > MAX_WIRED =>
        {
            translate_with(
                "this page has a limit of {0} wired lights and buttons; the command line takes larger puzzles",
                &[&MAX_WIRED],
            )
        }
        _ => return Ok(()),
    };
    Err(refusal.into())
}

impl Lights {
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)))
    }

    fn reduced(&self, state: u32) -> u32 {
        state % self.states.max(1)
    }

    fn cell(&self, (row, column): (usize, usize)) -> Option<u32> {
        entry(&self.cells, row, column).unwrap_or(Some(0)).map(|state| self.reduced(state))
    }

    /// Builds a board for the core, in which `state` gives each light's state from its position and
    /// its current state. The lights of a wiring go in a single row, as the core expects.
    fn board(&self, state: impl Fn((usize, usize), u32) -> u32) -> Result<Board> {
        let rows = if self.layout == Layout::Grid { self.rows } else { 1 };
        let cells = self.places().map(|place| self.cell(place).map(|own| state(place, own)));
        Ok(Board::new(rows, self.rows * self.columns / rows.max(1), cells)?)
    }

    fn puzzle(&self) -> Result<Puzzle> {
        check_size(self.rows, self.columns, (self.layout != Layout::Grid).then_some(self.buttons))?;
        let goal = |(row, column), _| self.reduced(entry(&self.goal, row, column).unwrap_or(0));
        let setup = Setup::new().states(self.states).target(match self.target {
            Aim::Off => Target::Off,
            Aim::On => Target::On,
            Aim::Uniform => Target::Uniform,
            Aim::Own => Target::Board(self.board(goal)?),
        });
        let board = self.board(|_, state| state)?;
        if self.layout == Layout::Grid {
            self.grid(setup, board)
        } else {
            self.wiring(&setup, &board)
        }
    }

    fn grid(&self, mut setup: Setup, board: Board) -> Result<Puzzle> {
        let rule: Rule = self.rule.parse()?;
        for (row, column) in self.places() {
            if entry(&self.locked, row, column) == Some(1) && board.get(row, column).is_some() {
                // On a hex board the core counts columns from each row's first light, so leading
                // holes are subtracted.
                let indent = board.row(row).take_while(|cell| rule.is_hex() && cell.is_none());
                setup = setup.locked(row, column - indent.count());
            }
        }
        Ok(setup.rule(rule).wrap(self.wrap).puzzle(board)?)
    }

    fn wiring(&self, setup: &Setup, board: &Board) -> Result<Puzzle> {
        let lights: Vec<u32> = board
            .row(0)
            .collect::<Option<_>>()
            .ok_or_else(|| translate("a wiring has no holes"))?;
        if self.layout == Layout::WiredGrid && self.buttons != lights.len() {
            return Err(translate("the buttons do not match the board").into());
        }
        let gain = |button, light| entry(&self.gains, button, light).unwrap_or(0).into();
        let gains = |button| (0..lights.len()).map(|light| gain(button, light)).collect();
        Ok(setup.matrix(&lights, &(0..self.buttons).map(gains).collect::<Vec<_>>())?)
    }
}
