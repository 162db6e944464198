//! The Lights Out view's puzzle.

use std::num::NonZeroUsize;

use fewest_core::lights::{Answer, Board, Progress, Puzzle, Setup, Target};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Result;

const MAX_SIDE: usize = 100;
const MAX_WIRED: usize = 400;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    /// Set by the worker.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f64);
}

/// Links store this, so its fields can be added to but never changed.
#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LightsState {
    columns: usize,
    /// Row by row. `None` is a hole.
    cells: Vec<Option<u8>>,
    states: u32,
    rule: String,
    wrap: bool,
    target: Goal,
    /// The lights of each button, from 1. They replace the rule.
    buttons: Option<Vec<Vec<usize>>>,
    /// Whether each cell is also a button.
    is_grid: bool,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(untagged)]
enum Goal {
    Word(String),
    States(Vec<Option<u8>>),
}

fn cells(board: &Board) -> Vec<Option<u8>> {
    (0..board.rows()).flat_map(|row| board.row(row)).collect()
}

fn check_size(rows: usize, columns: usize, buttons: Option<usize>) -> Result<()> {
    let limit = match buttons {
        None if rows.max(columns) > MAX_SIDE => format!("{MAX_SIDE} rows and columns"),
        Some(buttons) if buttons.max(rows * columns) > MAX_WIRED => {
            format!("{MAX_WIRED} wired lights and buttons")
        }
        _ => return Ok(()),
    };
    Err(format!("this page has a limit of {limit}; the command line takes larger puzzles").into())
}

impl LightsState {
    fn rows(&self) -> usize {
        self.cells.len() / self.columns.max(1)
    }

    fn setup(&self) -> Result<Setup> {
        Ok(Setup::new().states(self.states).wrap(self.wrap).rule(self.rule.parse()?))
    }

    fn puzzle(&self) -> Result<Puzzle> {
        check_size(self.rows(), self.columns, self.buttons.as_ref().map(Vec::len))?;
        let board =
            |cells: &[Option<u8>]| Board::new(self.rows(), self.columns, cells.iter().copied());
        let start = board(&self.cells)?;
        let target = match &self.target {
            Goal::Word(word) => word.parse()?,
            Goal::States(cells) if self.buttons.is_some() => {
                Target::Board(Board::new(1, cells.len(), cells.iter().copied())?)
            }
            Goal::States(cells) => Target::Board(board(cells)?),
        };
        if let Some(buttons) = &self.buttons {
            let lights: Option<Vec<u8>> = self.cells.iter().copied().collect();
            let from_zero =
                |lights: &Vec<usize>| lights.iter().map(|light| light.checked_sub(1)).collect();
            let buttons: Option<Vec<Vec<usize>>> = buttons.iter().map(from_zero).collect();
            let (lights, buttons) =
                lights.zip(buttons).ok_or("a wiring has no holes, and counts its lights from 1")?;
            return Ok(Setup::new()
                .states(self.states)
                .target(target)
                .wiring(&lights, &buttons)?);
        }
        Ok(self.setup()?.target(target).puzzle(start)?)
    }

    pub fn checked(self) -> Result<Self> {
        let buttons = self.puzzle()?.buttons();
        if if self.is_grid { buttons != self.cells.len() } else { self.buttons.is_none() } {
            return Err("the buttons do not match the board".into());
        }
        Ok(self)
    }

    /// A pasted grid keeps the present rules. A wiring or a game ID brings its own.
    pub fn read(self, text: &str, lit: &str) -> Result<Self> {
        let setup = if lit.is_empty() { Setup::new() } else { Setup::new().lit_symbols(lit) };
        let puzzle = match setup.read(text.as_bytes()) {
            Err(_) if self.states > 2 => setup.states(self.states).read(text.as_bytes()),
            read => read,
        }?;
        let (board, is_wired) = (puzzle.board(), puzzle.rule().is_none());
        check_size(board.rows(), board.columns(), is_wired.then(|| puzzle.buttons()))?;
        let adds_one = |button| puzzle.gains_of(button).iter().all(|&(_, gain)| gain == 1);
        if is_wired && !(0..puzzle.buttons()).all(adds_one) {
            return Err("on this page, a press adds 1 to each of its lights".into());
        }
        let lights_of = |button| puzzle.lights_of(button).iter().map(|light| light + 1).collect();
        let target = match (puzzle.target(), self.target) {
            (_, Goal::Word(word)) if !is_wired => Goal::Word(word),
            (Target::Board(target), _) => Goal::States(cells(target)),
            (Target::Off, _) if puzzle.is_inverted() => Goal::Word("on".into()),
            (Target::On, _) => Goal::Word("on".into()),
            (Target::Uniform, _) => Goal::Word("uniform".into()),
            _ => Goal::Word("off".into()),
        };
        let pasted = Self {
            columns: board.columns(),
            cells: cells(board)
                .into_iter()
                .map(|cell| cell.map(|state| state ^ u8::from(puzzle.is_inverted())))
                .collect(),
            states: if is_wired { puzzle.states() } else { self.states },
            buttons: is_wired.then(|| (0..puzzle.buttons()).map(lights_of).collect()),
            is_grid: puzzle.is_grid(),
            target,
            ..self
        };
        pasted.checked()
    }

    pub fn press(mut self, button: usize) -> Result<Self> {
        for light in self.puzzle()?.lights_of(button) {
            self.cells[light] =
                self.cells[light].map(|state| ((u32::from(state) + 1) % self.states) as u8);
        }
        Ok(self)
    }

    pub fn generate(self, presses: u64, seed: u64) -> Result<Self> {
        let board = self.setup()?.generate(self.rows(), self.columns, Some(presses), seed)?;
        let board = board.ok_or(format!(
            "found no board of this size that needs {presses} presses; try fewer"
        ))?;
        Ok(Self { cells: cells(&board), target: Goal::Word("off".into()), ..self })
    }

    pub fn solve(&self, seconds: Option<f64>) -> Result<Value> {
        let start = now();
        let monitor = |progress: &Progress| {
            report_progress(progress.fraction());
            seconds.map_or(!progress.is_hopeless(), |limit| now() - start < 1000.0 * limit)
        };
        let answer = self.puzzle()?.solve_with(NonZeroUsize::MIN, &monitor)?;
        Ok(match (&answer, answer.solution()) {
            (_, Some(solution)) => json!({
                "kind": if matches!(answer, Answer::Fewest(_)) { "fewest" } else { "bestSoFar" },
                "marks": cells(solution.plan()),
                "presses": solution.presses(),
                "lowerBound": solution.lower_bound(),
                "solutions": solution.solutions_at_any_level(),
                "level": solution.level(),
            }),
            (Answer::Unsolvable(certificate), _) => {
                json!({ "kind": "unsolvable", "marks": cells(certificate.weights()), "explanation": certificate.explanation() })
            }
            _ => return Err("this page cannot show the answer".into()),
        })
    }
}
