//! The lightest vector among `start + span(kernel)`: the fewest presses among all solutions.
//!
//! # An example
//!
//! ```text
//! position      1 2 3 4 5      message    word         weight
//! start         1 1 1 0 0        00       1 1 1 0 0      3
//! generator 1   1 1 0 1 0        10       0 0 1 1 0      2
//! generator 2   0 0 1 1 1        01       1 1 0 1 1      4
//! gain          - - - + +        11       0 0 0 0 1      1   the lightest
//! ```
//!
//! Only the first generator flips positions 1 and 2, so both have the key 10. They make a bundle
//! with a gain of −2. Positions 3 and 5 have the key 01, and their gains cancel: every word has
//! exactly one press among those two positions, and the search leaves that constant out.
//!
//! # Glossary
//!
//! | Term      | Meaning |
//! |-----------|---------|
//! | position  | A button, or a cell of a rectangle's repeating tile |
//! | generator | A plan that changes no light. Together they span the *kernel* |
//! | message   | How often each generator is added |
//! | word      | The solution that a message gives. All of them make a *coset* |
//! | place     | An index into a word, as its coset lays it out |
//! | weight    | The presses of a word |
//! | key       | What each generator adds at one position. The position changes by key · message |
//! | gain      | With two states, what flipping a position adds to the weight |
//! | bundle    | The positions of one class and key. They flip together, so their gains add up |
//! | stride    | The step between possible weights: any two differ by a multiple of it |
//! | landscape | With two states, the function from each message to its weight |
//! | work      | Estimated time, in rough nanoseconds of one core |
//! | row, column | Those of a board, and nothing else. A *line* is either |
//! | class     | One of four groups of positions, by the parities of their row and column |
//! | depth     | How far a word's weight in one class is below the cut-off of its shortlist |
//! | probe     | A linear hash of a word's part in one class. Any three classes' probes cancel |
//!
//! # Methods
//!
//! The kernel falls into independent [`components`]. Each becomes a [`coset::Coset`], and
//! [`schedule`] gives it to the method that should finish first:
//!
//! | Method          | Work for N words            | Suits                                   |
//! |-----------------|-----------------------------|-----------------------------------------|
//! | [`walsh`]       | N                           | two states, up to about 2^38 words      |
//! | [`transform`]   | N                           | more states, up to about 2^35 words     |
//! | [`overflows`]   | N × places / 512            | many states, and few equal keys         |
//! | [`split`]       | √N                          | two-state rectangles and even tori      |
//! | [`lines`]       | under √N                    | kernels that lie along rows and columns |
//! | [`syndrome`]    | 2^buttons / N               | two states, few lights                  |
//! | [`paths`]       | states^buttons / N          | more states, few lights                 |
//! | [`by_weight`]   | grows with the answer       | any states; short answers               |
//!
//! Where a proof would take too long, [`subspace`] or [`sampling`] looks for a better plan.

mod binary;
mod by_weight;
mod components;
mod conditions;
mod coset;
mod effort;
mod geometry;
mod linear;
mod lines;
mod merged;
mod modular;
mod overflows;
mod paths;
mod sampling;
mod schedule;
mod split;
mod subspace;
mod symmetry;
mod syndrome;
mod transform;
mod walsh;

#[cfg(test)]
mod tests;

pub(crate) use binary::{Start, lightest_flips};
pub(crate) use effort::{Allowance, Effort};
pub use effort::{Monitor, Progress};
pub(crate) use geometry::Geometry;
pub(crate) use modular::Parts;

use crate::{Random, seeded};

/// The random tries at a better solution are divided into at most this many tasks, whatever the
/// number of threads.
const MAX_GUESSING_TASKS: f64 = 32.0;

/// The goal of a search: which weights are of interest, and when to give up.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    /// A lower bound that the caller already knows: no vector is lighter than this.
    pub known_bound: i64,
    /// Vectors of this weight or more are of no use, so a bound this high ends the search.
    pub ceiling: i64,
    /// The search doubles its budget of work in each round, and gives up once the budget exceeds
    /// this.
    pub patience: f64,
}

impl Aim {
    pub const PROOF: Self = Self { known_bound: 0, ceiling: i64::MAX, patience: f64::INFINITY };
}

/// The lightest solution that one thread found, and the number of the task that found it.
struct Found<V> {
    weight: i64,
    task: u64,
    word: V,
}

/// The best vector found so far. It is proven to be the lightest once `lower_bound` reaches
/// `weight`.
#[derive(Clone, Debug)]
pub(crate) struct Best<V> {
    pub vector: V,
    pub weight: i64,
    pub lower_bound: i64,
}

impl<V> Best<V> {
    pub fn is_proven(&self) -> bool {
        self.lower_bound >= self.weight
    }

    pub fn map<W>(self, convert: impl FnOnce(V) -> W) -> Best<W> {
        Best { vector: convert(self.vector), weight: self.weight, lower_bound: self.lower_bound }
    }

    fn offer(&mut self, weight: i64, vector: impl FnOnce() -> V) {
        if weight < self.weight {
            (self.weight, self.vector) = (weight, vector());
        }
    }

    /// Keeps the lightest of the threads' results, if it is an improvement. Among equal weights the
    /// task with the lowest number wins, whichever thread ran it.
    fn offer_first(&mut self, found: Vec<Option<Found<V>>>) {
        if let Some(first) =
            found.into_iter().flatten().min_by_key(|found| (found.weight, found.task))
        {
            self.offer(first.weight, || first.word);
        }
    }

    /// Calls `guess`, a random try at a better solution, again and again on all threads until
    /// `budget` is spent. Each call should take about `work`, and returns the work that it really
    /// took.
    fn guess_on_all_threads(
        &mut self,
        budget: f64,
        work: f64,
        effort: &Effort<'_>,
        guess: impl Fn(&mut Self, &mut Random) -> f64 + Sync,
    ) where
        V: Clone + Send + Sync,
    {
        let count = (budget / work).min(MAX_GUESSING_TASKS) as u64;
        // All tasks of a round start from the same best solution, so that the result does not
        // depend on the number of threads.
        let rounds = (budget / MAX_GUESSING_TASKS / work.max(2e6)).floor().max(1.0);
        for round in (0..rounds as u64).take_while(|_| !effort.is_stopped()) {
            let run = |task: u64| {
                let (mut own, mut left) = (self.clone(), budget / rounds / count as f64);
                let mut random = seeded((budget as u64).rotate_left(32) ^ (round * count + task));
                while left > work / 2.0 && !own.is_proven() && !effort.is_stopped() {
                    let taken = guess(&mut own, &mut random);
                    effort.proceed(taken);
                    left -= taken;
                }
                Found { weight: own.weight, task, word: own.vector }
            };
            let found = effort.share(count, budget / rounds, |tasks| {
                std::iter::from_fn(|| tasks.take()).map(run).min_by_key(|found| found.weight)
            });
            self.offer_first(found);
            effort.improve(self.weight);
        }
    }

    /// Takes the results of an exhaustive search. Unless the search was stopped early, the best
    /// solution is then marked as proven.
    fn conclude(&mut self, found: Vec<Option<Found<V>>>, effort: &Effort<'_>) {
        self.offer_first(found);
        if !effort.is_stopped() {
            self.raise_bound(i64::MAX);
        }
    }

    /// Records that every vector not yet offered weighs at least `bound`.
    pub fn raise_bound(&mut self, bound: i64) {
        self.lower_bound = self.lower_bound.max(bound).min(self.weight);
    }
}
