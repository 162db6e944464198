//! A heuristic for two-state puzzles that are too large for a proof: it looks for better plans by
//! scanning small subspaces that are likely to hold light solutions.
//!
//! A solution's *message* has a bit for each generator that is added. A *bundle* is a set of cells
//! that always flip together, and a *class* is the cells whose rows and columns have given
//! parities. Each guess puts conditions on the message until so few bits are free that all their
//! values can be scanned:
//!
//! - *Be symmetric.* Mirrored cells are then pressed together, so weights vary much more widely.
//! - *Keep one class as it is in the best plan.* The presses saved in that class stay saved.
//! - *Leave this bundle in its lighter state*, for random bundles, to use up the remaining bits.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Best, Effort, conditions::Conditions, coset::Coset, linear::parities, merged::Merged,
    symmetry::Symmetry,
};
use crate::{Random, algebra::Bits, seeded};

const WORK_PER_WORD: f64 = 0.25;
const WORK_PER_BUNDLE: f64 = 250.0;
const MAX_SCANNED_BITS: usize = 36;
/// A budget is spread over about this many guesses.
const GUESSES_PER_BUDGET: f64 = 8.0;

pub(super) struct Subspaces<'a> {
    coset: &'a Coset<Bits>,
    merged: &'a [Merged],
    symmetries: &'a [Symmetry],
    /// The number of generators in use. Any after the first 128 are left out.
    dimension: usize,
    random: Random,
}

impl<'a> Subspaces<'a> {
    pub fn new(coset: &'a Coset<Bits>, merged: &'a [Merged], symmetries: &'a [Symmetry]) -> Self {
        Self {
            coset,
            merged,
            symmetries,
            dimension: coset.generators.len().min(128),
            random: seeded(1),
        }
    }

    pub fn guess(&mut self, best: &mut Best<Bits>, mut budget: f64, effort: &Effort<'_>) {
        let setup_work = WORK_PER_BUNDLE * self.merged.len() as f64 + 1e5;
        let words = (budget / GUESSES_PER_BUDGET).max(setup_work) / WORK_PER_WORD;
        let bits = ((words as u64).ilog2() as usize).min(MAX_SCANNED_BITS);
        while budget >= setup_work && !best.is_proven() && effort.proceed(setup_work) {
            let conditions = self.choose(&best.vector, bits);
            budget -= setup_work + conditions.scan(self.coset, self.merged, best, effort);
        }
    }

    fn choose(&mut self, best: &Bits, bits: usize) -> Conditions {
        let (mut conditions, wanted) = (Conditions::default(), self.dimension.saturating_sub(bits));
        let mirrors =
            if self.random.random_ratio(3, 4) { self.random.random_range(1..=2) } else { 0 };
        for symmetry in self.symmetries.sample(&mut self.random, mirrors) {
            for unit in (0..self.dimension).map(|bit| 1 << bit) {
                let (image, flips) = symmetry.pull(unit);
                conditions.add(image ^ unit, flips);
            }
        }
        if conditions.count() == 0 {
            let message = u128::from(best.word_at(0)) | u128::from(best.word_at(64)) << 64;
            let class = self.random.random_range(0..4_u32) as usize;
            for key in self
                .merged
                .iter()
                .filter(|bundle| bundle.class == class)
                .map(Merged::short_key)
                .take(8 * self.dimension)
            {
                if conditions.count() < wanted {
                    conditions.add(key, parities(&[key], message) == 1);
                }
            }
        }
        for bundle in self.merged.sample(&mut self.random, 8 * self.dimension) {
            if conditions.count() < wanted {
                conditions.add(bundle.short_key(), bundle.gain < 0);
            }
        }
        for bit in 0..self.dimension {
            if conditions.count() < wanted {
                conditions.add(1 << bit, best.get(bit));
            }
        }
        conditions
    }
}
