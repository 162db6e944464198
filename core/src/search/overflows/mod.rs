//! The weights of all solutions (*words*) of a coset, from counting the places that overflow.
//!
//! Each word is the sum of a *base* and one of 512 fixed *moves*. It weighs what the two weigh, less
//! the modulus for each place where their entries add up to the modulus or more:
//!
//! ```text
//! base        6 2 5     13
//! move        3 1 4   +  8
//! overflows   x   x   − 14    with 7 states
//! word        2 3 2   =  7
//! ```
//!
//! For each place, and each value that a base can have there, a bit mask holds the moves that
//! overflow. Adding up these masks counts the overflows of 512 words at once. So each word costs
//! one bit of an addition for each place, at any modulus, and the kernel needs no structure.

mod moves;
mod tally;

#[cfg(test)]
mod tests;

use self::{moves::Moves, tally::LANES};
use super::{Best, Effort, Found, coset::Coset};
use crate::algebra::{Residues, Vector};

/// The most places that this method accepts. With more, the overflow masks could take over 17 MB.
const MAX_PLACES: usize = 4096;
const BASES_PER_TASK: u64 = 128;
const WORK_PER_PLACE: f64 = 2.0;
const WORK_PER_BASE: f64 = 100.0;

pub(super) struct Overflows<'a> {
    coset: &'a Coset<Residues>,
    /// For each generator, how many multiples of it the bases use: its coefficient is below this
    /// count.
    counts: Vec<u64>,
    /// Nine multiples of generators, whose 512 subset sums are the moves. Each of the nine halves
    /// the range of coefficients that the bases must cover for its generator.
    halves: Vec<Residues>,
    pub(super) bases_per_task: u64,
}

impl<'a> Overflows<'a> {
    pub fn new(coset: &'a Coset<Residues>) -> Option<Self> {
        if coset.places.len() > MAX_PLACES {
            return None;
        }
        let mut counts: Vec<u64> = coset.orders()?.into_iter().map(u64::from).collect();
        // Halve an even count if there is one, and otherwise the largest. The two halves of an odd
        // count overlap, so some solutions are visited twice, but the larger the count, the smaller
        // their share.
        let halve = |_| {
            let (generator, count) = counts
                .iter_mut()
                .enumerate()
                .max_by_key(|(_, count)| (**count % 2 == 0, **count))?;
            *count = count.div_ceil(2);
            Some(coset.generators[generator].times(*count as u32))
        };
        let halves = (0..LANES.ilog2()).map(halve).collect::<Option<_>>()?;
        Some(Self { coset, counts, halves, bases_per_task: BASES_PER_TASK })
    }

    fn bases(&self) -> u64 {
        self.counts.iter().product()
    }

    fn base_work(&self) -> f64 {
        WORK_PER_BASE + WORK_PER_PLACE * self.coset.places.len() as f64
    }

    pub fn work(&self) -> f64 {
        let masks = self.coset.places.len() * (LANES + self.coset.offset.modulus() as usize);
        self.bases() as f64 * self.base_work() + 10.0 * masks as f64
    }

    pub fn search(&self, best: &mut Best<Residues>, effort: &Effort<'_>) {
        let (moves, steps) = (Moves::new(self.coset, &self.halves), self.steps());
        let found =
            effort.share(self.bases().div_ceil(self.bases_per_task), self.work(), |tasks| {
                let (mut to_beat, mut found, mut bases) = (best.weight, None, vec![]);
                let mut word = self.coset.offset.clone();
                while let Some(task) = tasks.take() {
                    self.list_bases(task, &steps, &mut bases);
                    let mut weighed = 0.0;
                    for (base, mask) in bases.iter().zip(moves.promising(&bases, to_beat)) {
                        for lane in mask.lanes() {
                            word.assign_sum(base, &moves.vectors[lane], 1);
                            let weight = self.coset.weight(&word);
                            if weight < to_beat {
                                found = Some(Found { weight, task, word: word.clone() });
                                to_beat = weight;
                            }
                            weighed += self.coset.word_work();
                        }
                    }
                    effort.proceed(bases.len() as f64 * self.base_work() + weighed);
                }
                found
            });
        best.conclude(found, effort);
    }

    fn list_bases(&self, task: u64, steps: &[Residues], bases: &mut Vec<Residues>) {
        let mut number = task * self.bases_per_task;
        let len = self.bases_per_task.min(self.bases() - number) as usize;
        bases.resize(len, self.coset.offset.clone());
        bases[0].clone_from(&self.coset.offset);
        let mut digits = vec![];
        for (generator, count) in self.coset.generators.iter().zip(&self.counts) {
            bases[0].add_multiple(generator, (number % count) as u32);
            digits.push(number % count);
            number /= count;
        }
        for next in 1..len {
            let turning = (0..digits.len()).find(|&at| digits[at] + 1 < self.counts[at]);
            let turning = turning.expect("this is not the last base");
            digits[turning] += 1;
            digits[..turning].fill(0);
            let (before, after) = bases.split_at_mut(next);
            after[0].assign_sum(&before[next - 1], &steps[turning], 1);
        }
    }

    /// For each generator, the vector to add to a base when that generator's coefficient goes up by
    /// 1 and all earlier coefficients wrap round to 0.
    fn steps(&self) -> Vec<Residues> {
        let mut steps = self.coset.generators.clone();
        for (at, (generator, count)) in self.coset.generators.iter().zip(&self.counts).enumerate() {
            for step in &mut steps[at + 1..] {
                step.subtract_multiple(generator, *count as u32 - 1);
            }
        }
        steps
    }
}
