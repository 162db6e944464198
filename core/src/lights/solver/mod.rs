//! From a puzzle to a checked answer, by the method that its structure allows.

#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;

use super::{
    Answer, Certificate, Monitor, Progress, Puzzle, Solution, Target,
    chase::Chase,
    counters,
    levels::{self, Lightest},
    limits,
    method::Method,
    rectangle::Rectangle,
    replay::{Referee, failed_check},
    words::Words,
};
use crate::{
    Natural,
    algebra::{Bits, Residues},
    error::Result,
    message::{Message, say},
    search::{Best, Effort},
};

/// Solves one puzzle after another. Consecutive small boards of the same shape and rule reuse one
/// Gaussian elimination.
#[derive(Default)]
pub struct Solver(Option<Words>);

impl Solver {
    /// As [`Puzzle::solve_with`].
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        threads: NonZeroUsize,
        monitor: &dyn Monitor,
    ) -> Result<Answer> {
        self.solve_within(puzzle, &Effort::new(threads.get(), monitor))
    }

    fn solve_within(&mut self, puzzle: &Puzzle, effort: &Effort<'_>) -> Result<Answer> {
        if puzzle.is_counting() {
            return counters::answer(puzzle, effort);
        }
        if Words::can_hold(puzzle) {
            self.0.take_if(|words| !words.suits(puzzle));
            let words = self.0.get_or_insert_with(|| Words::new(puzzle));
            if words.can_walk() {
                return puzzle.answer(words, &Referee::Words(&words.buttons), effort);
            }
        }
        puzzle.answer_at_any_size(effort)
    }
}

impl Puzzle {
    /// Solves the puzzle on all cores, however long the proof takes.
    /// See [`solve_with`](Self::solve_with) to set a limit.
    pub fn solve(&self) -> Result<Answer> {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.solve_with(threads, &|_: &Progress| true)
    }

    /// Solves the puzzle, until the proof is done or the monitor stops it.
    /// A finished search gives the same answer for any number of threads.
    ///
    /// It fails if the puzzle needs a larger elimination than the limits allow.
    ///
    /// ```
    /// use std::{num::NonZeroUsize, time::Instant};
    /// use fewest_core::lights::{Answer, Board, Progress, Setup};
    ///
    /// let puzzle = Setup::new().puzzle(Board::all_on(159, 159)?)?;
    /// let start = Instant::now();
    /// let briefly = |_: &Progress| start.elapsed().as_millis() < 50;
    /// let Answer::BestSoFar(best) = puzzle.solve_with(NonZeroUsize::MIN, &briefly)? else { unreachable!() };
    /// assert!(best.lower_bound() < best.presses());
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn solve_with(&self, threads: NonZeroUsize, monitor: &dyn Monitor) -> Result<Answer> {
        Solver::default().solve(self, threads, monitor)
    }

    pub(super) fn answer_at_any_size(&self, effort: &Effort<'_>) -> Result<Answer> {
        // A plain board needs only a bit a cell for each of its plan, target and transposes. Any
        // other board also needs a list of each button's lights.
        let cells = self.board.cells() as u64;
        limits::check_memory(if self.is_plain() { cells / 4 } else { 64 * cells })?;
        if self.is_plain() {
            let rectangle = Rectangle::new(self.board.rows(), self.board.columns());
            return self.answer(&rectangle, &Referee::Plain, effort);
        }
        let wiring = self.wiring();
        let referee = Referee::Wired(&wiring, self.states);
        match self.states {
            2 => self.answer(&Chase::<Bits>::new(self, &wiring)?, &referee, effort),
            _ => self.answer(&Chase::<Residues>::new(self, &wiring)?, &referee, effort),
        }
    }

    fn answer(
        &self,
        method: &dyn Method,
        referee: &Referee<'_>,
        effort: &Effort<'_>,
    ) -> Result<Answer> {
        let kernel = method.kernel();
        let is_prime = (2..self.states).all(|divisor| !self.states.is_multiple_of(divisor));
        let nullity = is_prime.then_some(kernel.generators);

        let Some(Lightest { level, best, solvable_levels }) =
            levels::lightest(self, method, effort)
        else {
            return self.unsolvable(method, referee, nullity);
        };
        let Best { vector: plan, weight, lower_bound } = best;
        let presses = plan.sum();
        if presses != weight as u64 || !referee.plan_makes(&plan, &self.change(level)) {
            return Err(failed_check("plan"));
        }
        let solution = Solution {
            plan,
            presses,
            lower_bound: lower_bound as u64,
            solutions: Some(Natural(kernel.plans)),
            solvable_levels,
            nullity,
            level: (self.target == Target::Uniform).then_some(level),
            is_grid: self.is_grid(),
        };
        Ok(solution.into())
    }

    fn unsolvable(
        &self,
        method: &dyn Method,
        referee: &Referee<'_>,
        nullity: Option<usize>,
    ) -> Result<Answer> {
        let change = self.change(self.levels().start);
        let level_free = self.target == Target::Uniform;
        let weights = method
            .certificate(&change, level_free)
            .filter(|weights| referee.weights_refute(weights, &change))
            .filter(|weights| !level_free || weights.sum().is_multiple_of(self.states.into()))
            .ok_or_else(|| failed_check("certificate"))?;
        let now = weights.dot(&self.board, self.states);
        let wanted = (now + weights.dot(&change, self.states)) % self.states;
        let explanation = self.explain(now, wanted);
        Ok(Answer::Unsolvable(Certificate {
            weights: Some(weights),
            size: (self.board.rows(), self.board.columns()),
            explanation,
            nullity,
            is_grid: self.is_grid(),
        }))
    }

    fn explain(&self, now: u32, wanted: u32) -> Message {
        let goal = if self.target == Target::Uniform {
            say::any_uniform_board()
        } else {
            say::the_target()
        };
        if self.states > 2 {
            let symbols = self.names().symbols.join(" ");
            let key =
                if symbols.is_empty() { say::nothing() } else { say::count_the_symbols(symbols) };
            return say::weighted_sum(key, self.states, now, wanted, goal);
        }
        let lit = if self.is_inverted { say::dark() } else { say::lit() };
        let parity = |sum: u32| if sum == 1 { say::an_odd() } else { say::an_even() };
        let ending = match self.target {
            Target::Off | Target::Level(0) => say::one_always_stays(&lit),
            _ => say::but_the_goal_has(goal, parity(wanted), &lit),
        };
        say::parity(parity(now), lit, ending)
    }
}
