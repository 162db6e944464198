//! Counters: lights that count up and never wrap, and must end exactly at their targets.
//!
//! This is integer programming, so no method is quick on every puzzle. Three exact ones take turns
//! with a doubling budget, and the first to finish has the proof:
//!
//! - [`branch`] is the quickest on small puzzles. It gives up if its numbers outgrow 64 bits.
//! - [`reduced`] suits grids and dense buttons, and has numbers of any size.
//! - [`halve`] suits large targets. It gives up if the kernel modulo 2 is large.
//!
//! A plan's *cost* is its total number of presses. A *step* is a vector of presses, some of them
//! negative, that changes no light, so adding it to a solution gives another. The *stride* is the
//! greatest common divisor of the steps' costs: any two solutions' costs differ by a multiple of
//! it.

mod basis;
mod branch;
mod halve;
mod lattice;
mod modular;
mod number;
mod reduced;
mod tableau;
#[cfg(test)]
mod tests;

use super::{Answer, Board, Certificate, Puzzle, Solution, Target, wiring::Wiring};
use crate::{
    ErrorKind,
    error::{Error, Result},
    message::say,
    search::{Allowance, Effort},
};

const FIRST_BUDGET: f64 = 2e5;

/// One of the exact methods. It returns `Some` if it finished its proof, and `None` if it gave up
/// or its allowance ran out.
type Method = fn(&mut Search<'_>, &mut Allowance<'_>) -> Option<()>;

const METHODS: &[Method] = &[branch::search, reduced::search, halve::search];

struct Search<'a> {
    wiring: &'a Wiring,
    /// The buttons that reach a light. Plans list only these.
    buttons: Vec<usize>,
    /// What each light must gain.
    wanted: &'a [i64],
    plan: Option<Vec<i64>>,
    /// The total presses of `plan`. Until a plan is found, this is more than any plan can have.
    presses: i64,
    lower_bound: i64,
    /// The start plan and steps that describe all integer solutions, cached once they are found.
    basis: Option<basis::Basis>,
}

impl<'a> Search<'a> {
    fn new(wiring: &'a Wiring, wanted: &'a [i64]) -> Self {
        let mut buttons = Vec::with_capacity(wiring.buttons());
        buttons.extend((0..wiring.buttons()).filter(|&button| wiring.lights_of(button).len() > 0));
        let presses = wanted.iter().sum::<i64>() + 1;
        Self { wiring, buttons, wanted, plan: None, presses, lower_bound: 0, basis: None }
    }

    fn offer(&mut self, plan: Vec<i64>) {
        let presses = plan.iter().sum();
        if presses < self.presses {
            (self.plan, self.presses) = (Some(plan), presses);
        }
    }

    /// Runs the methods in turn, doubling their budget in each round. Returns whether the search
    /// ended with a proof.
    fn run(&mut self, effort: &Effort<'_>) -> bool {
        let (mut budget, mut have_given_up) = (FIRST_BUDGET, [false; METHODS.len()]);
        while have_given_up.contains(&false) && !effort.is_stopped() {
            for (method, has_given_up) in METHODS.iter().zip(&mut have_given_up) {
                let mut allowance = Allowance::new(budget, effort);
                if !*has_given_up && method(self, &mut allowance).is_some() {
                    return true;
                }
                *has_given_up |= !allowance.is_spent();
                effort.forecast(self.plan.as_ref().map_or(0, |_| self.presses), budget);
            }
            budget *= 2.0;
        }
        self.lower_bound >= self.presses
    }

    /// How often each button can be pressed before a counter passes its target.
    fn most_presses(&self) -> Vec<i64> {
        let most = |&button: &usize| {
            self.wiring
                .gains_of(button)
                .map(|(light, gain)| self.wanted[light] / i64::from(gain))
                .min()
        };
        self.buttons.iter().filter_map(most).collect()
    }

    /// What each light gains when the plan is pressed.
    fn gains(&self, plan: &[i64]) -> Vec<i128> {
        let mut gained = vec![0; self.wanted.len()];
        for (&button, &presses) in self.buttons.iter().zip(plan) {
            for (light, gain) in self.wiring.gains_of(button) {
                gained[light] += i128::from(presses) * i128::from(gain);
            }
        }
        gained
    }

    fn is_made_by(&self, plan: &[i64]) -> bool {
        plan.iter().all(|&presses| presses >= 0)
            && self.gains(plan).into_iter().eq(self.wanted.iter().map(|&wanted| i128::from(wanted)))
    }
}

/// What is known of one puzzle's fewest presses, for a caller that searches it a little at a time.
#[derive(Default)]
pub(super) struct Bounds {
    /// No plan has fewer presses.
    pub least: i64,
    basis: Option<basis::Basis>,
}

impl Bounds {
    /// Continues the search, and updates `least`. Returns a plan with fewer presses than `to_beat`,
    /// if one is found. Every button must reach a light.
    pub fn narrow(
        &mut self,
        wiring: &Wiring,
        wanted: &[i64],
        to_beat: i64,
        allowance: &mut Allowance<'_>,
    ) -> Option<Vec<i64>> {
        let (lower_bound, basis) = (self.least, self.basis.take());
        let mut search =
            Search { presses: to_beat, lower_bound, basis, ..Search::new(wiring, wanted) };
        let is_finished = reduced::search(&mut search, allowance).is_some();
        (self.least, self.basis) =
            (if is_finished { search.presses } else { search.lower_bound }, search.basis);
        search.plan
    }
}

pub(super) fn answer(puzzle: &Puzzle, effort: &Effort<'_>) -> Result<Answer> {
    let (board, is_grid) = (&puzzle.board, puzzle.is_grid());
    let end = |light| match &puzzle.target {
        Target::Board(target) => target.value(light),
        _ if board.is_hole(light) => 0,
        _ => puzzle.levels().start,
    };
    let wanted: Vec<i64> =
        (0..board.cells()).map(|at| i64::from(end(at)) - i64::from(board.value(at))).collect();
    let unsolvable = |explanation| {
        Ok(Answer::Unsolvable(Certificate {
            weights: None,
            explanation,
            nullity: None,
            is_grid,
            size: (board.rows(), board.columns()),
        }))
    };
    if let Some(light) = wanted.iter().position(|&gain| gain < 0) {
        let (start, end) = (board.value(light), end(light));
        return unsolvable(say::counter_goes_down(start, end));
    }
    let wiring = puzzle.wiring();
    let mut search = Search::new(&wiring, &wanted);
    let is_finished = search.run(effort);
    let by_counting = || (wanted.iter().sum::<i64>() as u64).div_ceil(wiring.reach().max(1));
    let lower_bound = match is_finished {
        true => search.presses as u64,
        false => by_counting().max(search.lower_bound as u64),
    };
    let Some(plan) = &search.plan else {
        if is_finished {
            return unsolvable(say::counters_unsolvable());
        }
        let cause =
            if effort.is_stopped() { say::search_was_stopped() } else { say::search_gave_up() };
        return Err(Error::of(
            ErrorKind::Undecided { lower_bound },
            say::undecided(cause, lower_bound),
        ));
    };
    if !search.is_made_by(plan) {
        return Err(super::replay::failed_check("plan"));
    }
    let mut presses = vec![0; wiring.buttons()];
    search.buttons.iter().zip(plan).for_each(|(&button, &own)| presses[button] = own as u32);
    let solution = Solution {
        plan: if is_grid {
            board.refilled(|button| presses[button])
        } else {
            Board::from_values(1, presses.len(), presses)
        },
        presses: search.presses as u64,
        lower_bound,
        solutions: None,
        solvable_levels: 1,
        nullity: None,
        level: None,
        is_grid,
    };
    Ok(solution.into())
}
