//! Which method searches a coset, and when.
//!
//! A *prover* is a method that proves the minimum in a known time, whatever the answer. A *guesser*
//! looks for a better solution and proves nothing. The search by weight proves a short answer
//! quickly, but whether the answer is short cannot be known beforehand.
//!
//! So the search by weight and the guesser run first, with a budget that doubles in each round,
//! until the budget reaches a small share of the cheapest prover's cost. If every prover is far too
//! slow, that share is never reached, and all the time goes into finding a better plan. Budgets
//! count work and never read a clock, so a finished search gives the same answer everywhere.

use super::{Aim, Best, Effort, by_weight::ByWeight, coset::Coset};
use crate::{algebra::Vector, sorting::Sorting};

const FIRST_BUDGET: f64 = 2e4;
/// A method is run to its end once its estimated work is at most this many times the budget of the
/// current round.
const BUDGETS_BEFORE_A_PROOF: f64 = 128.0;

/// A method that should prove the minimum in a known amount of work.
pub(super) struct Prover<'a, V> {
    pub work: f64,
    pub run: Proof<'a, V>,
}

impl<'a, V> Prover<'a, V> {
    pub fn new(work: f64, run: impl FnOnce(&mut Best<V>) + 'a) -> Self {
        Self { work, run: Box::new(run) }
    }
}

type Proof<'a, V> = Box<dyn FnOnce(&mut Best<V>) + 'a>;

/// A heuristic that looks for a lighter solution within a budget of work, and proves nothing.
pub(super) type Guesser<'a, V> = Box<dyn FnMut(&mut Best<V>, f64) + 'a>;

/// Minimises one component of `whole`, and updates the weight and bound of `whole` to match.
pub(super) fn minimise<V: Vector, W>(
    coset: &Coset<V>,
    mut provers: Vec<Prover<'_, V>>,
    mut guesser: Guesser<'_, V>,
    whole: &mut Best<W>,
    aim: Aim,
    effort: &Effort<'_>,
) -> V {
    let mut best = coset.start();
    let elsewhere = whole.weight - best.weight;
    // Solutions at or above the ceiling are of no use. Methods look only for solutions lighter than
    // `best.weight`, so that weight is lowered to the ceiling, rounded up to a multiple of the
    // stride (the step between possible weights) below the starting weight.
    let excess = best.weight - aim.ceiling.saturating_sub(whole.lower_bound).clamp(0, best.weight);
    best.weight -= excess - excess % coset.stride;
    best.raise_bound(aim.known_bound - elsewhere);
    effort.begin_part(elsewhere);

    provers.order_by(|a, b| b.work.total_cmp(&a.work));
    let mut by_weight = ByWeight::new(coset);
    let mut budget = FIRST_BUDGET;
    loop {
        coset.round_bound(&mut best);
        if best.is_proven() || effort.is_stopped() || budget > aim.patience {
            break;
        }
        let affordable = budget * BUDGETS_BEFORE_A_PROOF;
        let by_weight_work = by_weight.work_left(&best);
        let sure_work = provers.last().map_or(f64::INFINITY, |prover| prover.work);
        effort.forecast(best.weight, sure_work.min(by_weight_work));
        if let Some(prover) = provers.pop_if(|prover| prover.work <= affordable.min(by_weight_work))
        {
            (prover.run)(&mut best);
        } else if by_weight_work <= affordable {
            by_weight.advance(&mut best, f64::INFINITY, effort);
        } else {
            by_weight.advance(&mut best, budget / 4.0, effort);
            by_weight.guess(&mut best, budget / 4.0, effort);
            guesser(&mut best, budget);
            budget *= 2.0;
        }
    }
    whole.weight = elsewhere + coset.weight(&best.vector);
    whole.lower_bound += best.lower_bound;
    best.vector
}
