//! All the integer solutions, negative presses included, as one *start* plan and a basis of short
//! *steps*. A step is a vector of presses that changes no light. The integers may be of any size.
//!
//! Floating point is used only to choose which whole multiples of steps to add to each other. Any
//! choice leaves the set of plans the same, so rounding errors cannot make the answer wrong.

use dashu_int::{IBig, ops::UnsignedAbs};

use super::{Search, number::Number};
use crate::search::Allowance;

const MAX_BUTTONS: usize = 400;
/// The steps are shortened as soon as an entry exceeds this, because each run of Euclid's algorithm
/// can square the size of the entries.
const LONG: f64 = 1e6;
const WORK_PER_ENTRY: f64 = 20.0;

/// The plans `start + Σ tᵢ·stepᵢ`, for whole numbers `t`.
#[derive(Clone)]
pub struct Basis {
    pub start: Vec<IBig>,
    pub steps: Vec<Vec<IBig>>,
}

fn subtract_multiple(vector: &mut [IBig], other: &[IBig], factor: &IBig) {
    let pairs = vector.iter_mut().zip(other).filter(|(_, own)| !own.is_zero());
    pairs.for_each(|(entry, own)| *entry -= own * factor);
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn nearest(number: f64) -> IBig {
    let shift = (number.abs().log2() - 60.0).clamp(0.0, 1000.0) as usize;
    IBig::from((number / 2_f64.powi(shift as i32)).round() as i64) << shift
}

impl Basis {
    /// Finds the basis by imposing one light's target after another. `None` if the search gave up,
    /// and `Some(None)` if there is no plan.
    pub(super) fn find(search: &Search<'_>, allowance: &mut Allowance<'_>) -> Option<Option<Self>> {
        let buttons = Some(search.buttons.len()).filter(|&buttons| buttons <= MAX_BUTTONS)?;
        let mut gains = vec![vec![]; search.wanted.len()];
        for (at, &button) in search.buttons.iter().enumerate() {
            search.wiring.gains_of(button).for_each(|(light, gain)| gains[light].push((at, gain)));
        }
        let unit = |own: usize| (0..buttons).map(|at| IBig::from(at == own)).collect();
        let mut basis = Self { start: unit(buttons), steps: (0..buttons).map(unit).collect() };
        for (gains, &wanted) in gains.iter().zip(search.wanted) {
            let gain = |plan: &Vec<IBig>| -> IBig {
                gains.iter().map(|&(at, gain)| &plan[at] * gain).sum()
            };
            let (values, excess) =
                (basis.steps.iter().map(gain).collect(), gain(&basis.start) - wanted);
            if !basis.cancel(values, &excess, allowance)? {
                return Some(None);
            }
            if basis.steps.iter().flatten().any(|entry| entry.roughly().abs() > LONG) {
                basis.shorten(&vec![1.0; buttons], allowance)?;
            }
        }
        Some(Some(basis))
    }

    /// Restricts the basis to the plans at which a linear function is zero. The function equals
    /// `excess` at the start plan, and each step adds its entry of `values`. Returns whether any
    /// plan is left, or `None` if the allowance runs out.
    fn cancel(
        &mut self,
        mut values: Vec<IBig>,
        excess: &IBig,
        allowance: &mut Allowance<'_>,
    ) -> Option<bool> {
        loop {
            let changing = (0..values.len()).filter(|&at| !values[at].is_zero());
            let Some(least) = changing.min_by_key(|&at| (&values[at]).unsigned_abs()) else {
                return Some(excess.is_zero());
            };
            let (pivot, lead) = (self.steps.remove(least), values.remove(least));
            for (step, value) in
                self.steps.iter_mut().zip(&mut values).filter(|(_, value)| !value.is_zero())
            {
                allowance.spend(WORK_PER_ENTRY * pivot.len() as f64)?;
                let factor = &*value / &lead;
                subtract_multiple(step, &pivot, &factor);
                *value -= factor * &lead;
            }
            if values.iter().all(IBig::is_zero) {
                subtract_multiple(&mut self.start, &pivot, &(excess / &lead));
                return Some((excess % &lead).is_zero());
            }
            self.steps.push(pivot);
            values.push(lead);
        }
    }

    /// Keeps only the plans whose presses are all multiples of `divisor`, and divides them by it.
    /// `None` if the allowance runs out, and `Some(None)` if there is no such plan.
    pub fn divided(
        mut self,
        divisor: &IBig,
        allowance: &mut Allowance<'_>,
    ) -> Option<Option<Self>> {
        for at in (0..self.start.len()).filter(|_| !divisor.is_one()) {
            let mut values: Vec<IBig> = self.steps.iter().map(|step| &step[at] % divisor).collect();
            let excess = &self.start[at] % divisor;
            if !excess.is_zero() || !values.iter().all(IBig::is_zero) {
                // An extra step that presses nothing but has the value `divisor` makes `cancel`
                // accept any multiple of the divisor, and not only zero.
                self.steps.push(vec![IBig::ZERO; self.start.len()]);
                values.push(divisor.clone());
                if !self.cancel(values, &excess, allowance)? {
                    return Some(None);
                }
            }
        }
        self.steps.iter_mut().flatten().chain(&mut self.start).for_each(|entry| *entry /= divisor);
        Some(Some(self))
    }

    /// Makes the steps short and nearly perpendicular, by the algorithm of Lenstra, Lenstra and
    /// Lovász (LLL), and moves the start close to the zero vector. In measuring lengths, each
    /// button's presses are multiplied by its entry of `weights`.
    pub fn shorten(&mut self, weights: &[f64], allowance: &mut Allowance<'_>) -> Option<()> {
        // The Gram–Schmidt vectors: for each step handled so far, its component perpendicular to
        // the earlier steps, and the squared length of that component.
        let mut uprights: Vec<(Vec<f64>, f64)> = vec![];
        let weighed = |vector: &[IBig]| -> Vec<f64> {
            vector.iter().zip(weights).map(|(entry, weight)| entry.roughly() * weight).collect()
        };
        let take_away = |rest: &mut [f64], other: &[f64], factor: f64| {
            rest.iter_mut().zip(other).for_each(|(entry, own)| *entry -= factor * own);
        };
        let mut shorten_one =
            |vector: &mut [IBig], earlier: &[Vec<IBig>], uprights: &[(Vec<f64>, f64)]| {
                // One pass removes only as many digits as an `f64` holds, so a huge vector needs
                // several passes.
                for _ in 0..40 {
                    allowance.spend(2.0 * (weights.len() * (4 + earlier.len())) as f64)?;
                    let (mut rest, mut largest) = (weighed(vector), 0.0_f64);
                    for (step, (upright, square)) in earlier.iter().zip(uprights).rev() {
                        let factor = dot(&rest, upright) / square;
                        if factor.abs() > 0.51 && factor.is_finite() {
                            allowance.spend(WORK_PER_ENTRY * weights.len() as f64)?;
                            subtract_multiple(vector, step, &nearest(factor));
                            take_away(&mut rest, &weighed(step), factor.round());
                            largest = largest.max(factor.abs());
                        }
                    }
                    if largest < LONG {
                        break;
                    }
                }
                Some(weighed(vector))
            };
        // The swaps are limited, because rounding could make two steps change places for ever.
        let mut exchanges_left = 200 * self.steps.len().pow(2);
        while let Some((earlier, [step, ..])) = self.steps.split_at_mut_checked(uprights.len()) {
            let (mut upright, mut last_factor) = (shorten_one(step, earlier, &uprights)?, 0.0);
            for (other, square) in &uprights {
                last_factor = dot(&upright, other) / square;
                take_away(&mut upright, other, last_factor);
            }
            let square = dot(&upright, &upright);
            let is_shorter = |last: &mut (_, f64)| square < (0.95 - last_factor.powi(2)) * last.1;
            if exchanges_left > 0 && uprights.pop_if(is_shorter).is_some() {
                self.steps.swap(uprights.len(), uprights.len() + 1);
                exchanges_left -= 1;
            } else {
                uprights.push((upright, square));
            }
        }
        shorten_one(&mut self.start, &self.steps, &uprights).map(drop)
    }
}
