//! Solving a puzzle. The page runs this in a web worker.

use std::num::NonZeroUsize;

use fewest_core::lights::{Answer, Board, Progress};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Lights, rows_of};
use crate::{Result, wording::worded};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
    /// A JavaScript function that the worker defines. It reports the progress to the page, and
    /// returns whether the search should go on.
    pub fn proceed(fraction: f64, presses: f64) -> bool;
}

#[derive(Deserialize, Tsify)]
pub struct Search {
    puzzle: Lights,
    /// The time limit. Without one, the search goes on as long as it can expect to finish its proof
    /// in a reasonable time.
    seconds: Option<f64>,
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outcome {
    Plan(Plan),
    Unsolvable { weights: Vec<u32>, explanation: String },
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The presses of each button.
    counts: Vec<u32>,
    presses: u64,
    /// No plan has fewer presses than this. It equals `presses` if the plan is proven to be the
    /// shortest.
    lower_bound: u64,
    solutions: String,
    level: Option<u32>,
}

fn numbers(board: &Board) -> Vec<u32> {
    rows_of(board).flatten().map(Option::unwrap_or_default).collect()
}

/// The presses that leave the fewest lights of an impossible puzzle wrong.
#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Nearest {
    counts: Vec<u32>,
    lights_left: u64,
    is_proven: bool,
    /// A 1 for each light that makes the puzzle solvable if it alone is changed.
    slips: Vec<u32>,
}

impl Search {
    fn monitor(&self) -> impl Fn(&Progress) -> bool + use<> {
        let (start, seconds) = (now(), self.seconds);
        move |progress| {
            let is_in_time = |limit| now() - start < 1000.0 * limit;
            proceed(progress.fraction(), progress.presses() as f64)
                && seconds.map_or(!progress.is_hopeless(), is_in_time)
        }
    }

    pub fn closest(self) -> Result<Nearest> {
        let closest = self.puzzle.puzzle()?.closest(NonZeroUsize::MIN, &self.monitor())?;
        Ok(Nearest {
            counts: numbers(closest.plan()),
            lights_left: closest.lights_left(),
            is_proven: closest.is_proven(),
            slips: numbers(closest.slips()),
        })
    }

    pub fn run(self) -> Result<Outcome> {
        let answer = self.puzzle.puzzle()?.solve_with(NonZeroUsize::MIN, &self.monitor())?;
        let solution = match answer {
            Answer::Fewest(solution) | Answer::BestSoFar(solution) => solution,
            Answer::Unsolvable(certificate) => {
                let weights = certificate.weights().map(numbers).unwrap_or_default();
                let explanation = worded(certificate.message());
                return Ok(Outcome::Unsolvable { weights, explanation });
            }
        };
        Ok(Outcome::Plan(Plan {
            counts: numbers(solution.plan()),
            presses: solution.presses(),
            lower_bound: solution.lower_bound(),
            solutions: solution.solutions_at_any_level().unwrap_or_default().to_string(),
            level: solution.level(),
        }))
    }
}
