//! A two-state component as bundles, and as a coset whose solutions are weighed by counting bits.
//!
//! A position's *key* says which kernel generators flip it, and its *gain* is what flipping it adds
//! to the weight. Positions with the same key always flip together. Those that also have the same
//! *class* (the parities of row and column) are merged into a *bundle*, and their gains are added.

use std::collections::HashMap;

use super::{Geometry, components::Component, coset::Coset};
use crate::algebra::{Bits, Vector};

/// A bundle: positions of one class that always flip together. `key` has a bit for each generator
/// that flips them, and `gain` is what flipping them adds to the weight.
pub(super) struct Merged {
    pub key: Bits,
    pub class: usize,
    pub gain: i64,
}

impl Merged {
    /// The first 128 bits of the key.
    pub fn short_key(&self) -> u128 {
        u128::from(self.key.word_at(0)) | u128::from(self.key.word_at(64)) << 64
    }
}

/// Merges the positions that have the same key and class into bundles. Returns the bundles, and for
/// each of the component's positions the index of its bundle.
pub(super) fn merge(
    part: &Component<Bits>,
    gains: &[i64],
    geometry: Option<Geometry>,
) -> (Vec<Merged>, Vec<usize>) {
    let dimension = part.generators.len();
    let (first, last) = (part.positions[0], part.positions[part.positions.len() - 1]);
    let (span, key_words) = (last + 1 - first, dimension.div_ceil(64));
    let mut matrix = Bits::with_capacity(dimension * span);
    let mut row = vec![0; span.div_ceil(64)];
    for generator in &part.generators {
        generator.read(first, span, &mut row);
        matrix.append(&row, span);
    }
    let keys = matrix.transposed(dimension, span);

    let (mut merged, mut index_of) = (Vec::<Merged>::new(), HashMap::new());
    let mut bundle_of = Vec::with_capacity(part.positions.len());
    let mut key_and_class = vec![0; key_words + 1];
    for &position in &part.positions {
        let class = geometry.map_or(0, |geometry| geometry.class(position));
        keys.read((position - first) * dimension, dimension, &mut key_and_class[..key_words]);
        key_and_class[key_words] = class as u64;
        let index = index_of.get(&key_and_class).copied().unwrap_or_else(|| {
            index_of.insert(key_and_class.clone(), merged.len());
            merged.push(Merged {
                key: Bits::from_words(key_and_class.clone(), dimension),
                class,
                gain: 0,
            });
            merged.len() - 1
        });
        merged[index].gain += gains[position];
        bundle_of.push(index);
    }
    (merged, bundle_of)
}

/// Builds a coset whose solutions can be weighed by counting bits. A bundle gets one bit for each 1
/// in the binary form of its absolute gain, in a run of bits whose scale is that power of two. The
/// first bits of a solution weigh nothing, and record which generators were added.
pub(super) fn to_coset(merged: &[Merged], dimension: usize) -> Coset<Bits> {
    let mut scales = vec![0; dimension.div_ceil(64)];
    let mut placed: Vec<(usize, &Merged)> = vec![];
    for scale in (0..=32).map(|digit| 1 << digit) {
        let (start, before) = (64 * scales.len(), placed.len());
        placed.extend((start..).zip(merged.iter().filter(|bundle| bundle.gain.abs() & scale != 0)));
        scales.resize(scales.len() + (placed.len() - before).div_ceil(64), scale);
    }
    let mut offset = Bits::zeros(64 * scales.len());
    let mut generators = vec![offset.clone(); dimension];
    for (index, generator) in generators.iter_mut().enumerate() {
        generator.set(index, true);
    }
    for &(place, bundle) in &placed {
        offset.set(place, bundle.gain < 0);
        bundle.key.support().for_each(|generator| generators[generator].set(place, true));
    }
    // Adding a generator changes a solution's weight by the generator's weight, less an even
    // number. So if all generators have even weights, all solutions' weights have the same parity.
    let all_even = generators.iter().all(|generator| generator.weight(&scales) % 2 == 0);
    let places = placed.into_iter().map(|(place, _)| place).collect();
    Coset { offset, generators, scales, places, stride: if all_even { 2 } else { 1 } }
}

/// The solution made of the offset plus each generator whose bit is set in `message`.
pub(super) fn word_of(coset: &Coset<Bits>, message: u128) -> Bits {
    let mut word = coset.offset.clone();
    for (index, generator) in coset.generators.iter().take(128).enumerate() {
        word.add_multiple(generator, (message >> index & 1) as u32);
    }
    word
}
