//! How near to solved an impossible puzzle can come.
//!
//! A board is solvable exactly when it agrees with the target on a few weighted sums of its lights:
//! the sums that no press changes. Leaving a light wrong shifts those sums. So the fewest wrong
//! lights are the answer to a small puzzle of the same kind, whose lights are the sums, and whose
//! buttons are the ways to leave one light wrong.

use std::{collections::BTreeMap, num::NonZeroUsize};

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{
    Answer, Board, Monitor, Puzzle, Setup, Target, answer::Cells, puzzle::Buttons, replay,
    replay::failed_check, wiring::Wiring,
};
use crate::{
    algebra::{Residues, Vector},
    error::{Error, Result},
    message::say,
};

/// The nearest that presses can bring a puzzle to its target. It serializes to the command line's
/// JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Closest {
    lights_left: u64,
    lower_bound: u64,
    board: Board,
    plan: Board,
    slips: Board,
    is_grid: bool,
}

impl Closest {
    /// How many lights the plan leaves wrong.
    pub fn lights_left(&self) -> u64 {
        self.lights_left
    }

    /// Whether it is proven that no plan leaves fewer lights wrong.
    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.lights_left
    }

    /// The lights after the plan.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How often to press each button.
    pub fn plan(&self) -> &Board {
        &self.plan
    }

    /// A board with a 1 at each light for which changing that light alone would make the puzzle
    /// solvable.
    pub fn slips(&self) -> &Board {
        &self.slips
    }
}

impl Serialize for Closest {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("lights_left", &self.lights_left)?;
        map.serialize_entry("proven", &self.is_proven())?;
        map.serialize_entry("lower_bound", &self.lower_bound)?;
        for (name, cells) in [("board", &self.board), ("plan", &self.plan), ("slips", &self.slips)]
        {
            map.serialize_entry(name, &Cells::of(cells, self.is_grid))?;
        }
        map.end()
    }
}

impl Puzzle {
    /// The fewest lights that must stay wrong, and presses that leave only those. The search goes
    /// on until it has a proof, or the monitor stops it.
    pub fn closest(&self, threads: NonZeroUsize, monitor: &dyn Monitor) -> Result<Closest> {
        if self.is_counting() {
            return Err(Error::new(say::counters_have_no_closest()));
        }
        let (states, change) = (self.states, self.change(self.levels().start));
        let lights: Vec<usize> =
            (0..self.board.cells()).filter(|&at| !self.board.is_hole(at)).collect();
        let sums = self.steady_sums(&lights)?;
        let needed = Residues::from_fn(lights.len(), states, |at| change.value(lights[at]));
        let excess: Vec<u32> = sums.iter().map(|sum| sum.dot(&needed)).collect();

        // Leaving a light `amount` above its target adds `amount` times the light's weight to each
        // sum. `ways` keeps one light and amount for each distinct effect on the sums.
        let (mut ways, mut slips) = (BTreeMap::new(), vec![0; self.board.cells()]);
        for (at, &light) in lights.iter().enumerate() {
            for amount in 1..states {
                let moved: Vec<u32> =
                    sums.iter().map(|sum| sum.entry(at) * amount % states).collect();
                slips[light] |= u32::from(
                    moved.iter().zip(&excess).all(|(own, sum)| (own + sum) % states == 0),
                );
                ways.entry(moved).or_insert((light, amount));
            }
        }
        let (mut errors, mut lower_bound) = (vec![0; self.board.cells()], 0);
        if excess.iter().any(|&sum| sum != 0) {
            let rows: Vec<Vec<i64>> =
                ways.keys().map(|moved| moved.iter().map(|&own| own.into()).collect()).collect();
            let answer =
                Setup::new().states(states).matrix(&excess, &rows)?.solve_with(threads, monitor)?;
            let fewest = answer.solution().ok_or_else(|| failed_check("closest board"))?;
            for (way, &(light, amount)) in ways.values().enumerate() {
                errors[light] = (errors[light] + amount * fewest.plan.value(way)) % states;
            }
            lower_bound = fewest.lower_bound;
        }

        let mended = self
            .board
            .refilled(|light| (self.board.value(light) + states - errors[light]) % states);
        let answer: Answer = Self { board: mended, ..self.clone() }.solve_with(threads, monitor)?;
        let plan = answer.solution().ok_or_else(|| failed_check("closest board"))?.plan.clone();
        let gains = replay::gains(&self.wiring(), &plan, self.board.cells());
        Ok(Closest {
            lights_left: errors.iter().filter(|&&error| error != 0).count() as u64,
            lower_bound,
            board: self.board.refilled(|light| (self.board.value(light) + gains[light]) % states),
            plan,
            slips: self.board.refilled(|light| slips[light]),
            is_grid: self.is_grid(),
        })
    }

    /// Generators of the weightings of `lights` whose weighted sum no press changes. They are the
    /// kernel of the transposed puzzle, in which lights and buttons have changed places.
    fn steady_sums(&self, lights: &[usize]) -> Result<Vec<Residues>> {
        let (wiring, mut reaching) = (self.wiring(), vec![vec![]; self.board.cells()]);
        for button in 0..wiring.buttons() {
            wiring.gains_of(button).for_each(|(light, gain)| reaching[light].push((button, gain)));
        }
        // A uniform target may be at any level, as if one more button reached every light.
        let (extra, mut turned) =
            ((self.target == Target::Uniform).then_some((wiring.buttons(), 1)), Wiring::new());
        for &light in lights {
            turned.push_sparse(reaching[light].iter().copied().chain(extra));
        }
        let board = Board::from_values(1, wiring.buttons() + 1, vec![0; wiring.buttons() + 1]);
        let (buttons, target) = (Buttons::Listed(turned), Target::Off);
        Ok(Self { board, buttons, target, locked: vec![], ..self.clone() }.kernel()?.0)
    }
}
