//! The lightest solution among those that meet some linear conditions.
//!
//! A solution is named by its *message*, which has a bit for each kernel generator that is added. A
//! condition fixes the parity of some of those bits.

use std::collections::BTreeMap;

use super::{
    Best, Effort,
    coset::Coset,
    linear::{Basis, parities, sum_of},
    merged::{Merged, word_of},
    walsh::{Bundle, Landscape},
};
use crate::algebra::Bits;

/// A set of linearly independent conditions on a message, each `parity(key & message) = value`.
#[derive(Default)]
pub(super) struct Conditions {
    keys: Basis,
    values: u128,
}

impl Conditions {
    /// Adds a condition, unless the earlier conditions already decide the parity for this key.
    pub fn add(&mut self, key: u128, value: bool) {
        if self.keys.insert(key) {
            self.values |= u128::from(value) << (self.count() - 1);
        }
    }

    pub fn count(&self) -> usize {
        self.keys.keys().len()
    }

    /// Scans all solutions that meet the conditions, updates `best` if one of them is lighter, and
    /// returns the work that this took. Only the first 128 generators are used, and the conditions
    /// must leave at most 63 bits of the message free.
    pub fn scan(
        self,
        coset: &Coset<Bits>,
        merged: &[Merged],
        best: &mut Best<Bits>,
        effort: &Effort<'_>,
    ) -> f64 {
        let dimension = coset.generators.len().min(128);
        // In this basis a message's low bits are the conditions' values, and the rest are free.
        let (fixed, Self { keys, values }) = (self.count(), self);
        let units = keys.express_units(dimension);

        let mut gains = BTreeMap::new();
        for bundle in merged {
            let key = sum_of(&units, bundle.short_key());
            let sign = if parities(&[key], values) == 1 { -1 } else { 1 };
            *gains.entry(key.unbounded_shr(fixed as u32) as u64).or_insert(0) += sign * bundle.gain;
        }
        let landscape = Landscape::new(
            dimension - fixed,
            gains.into_iter().map(|(key, gain)| Bundle { key, gain }),
        );
        // Under the conditions some bundles always flip together, and their gains were summed
        // above. Where the gains cancel, every solution pays the same constant weight, which is
        // `floor`.
        let floor =
            (merged.iter().map(|bundle| bundle.gain.abs()).sum::<i64>() - landscape.total) / 2;
        if let Some(lightest) = landscape.lightest(best.weight - 1 - floor, effort) {
            let message =
                parities(&units, values | u128::from(lightest.message).unbounded_shl(fixed as u32));
            best.offer(floor + lightest.weight, || word_of(coset, message));
        }
        landscape.scan_work()
    }
}
