//! A two-state component as bundles, and as a coset whose words are weighed by counting bits.

use std::collections::HashMap;

use super::{Geometry, components::Component, coset::Coset};
use crate::algebra::{Bits, Vector};

/// A bundle, with its whole key.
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

/// The bundles, and the bundle of each of the component's positions.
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

/// Lays the bundles out so that a word is weighed by counting bits: a bundle appears once for each
/// binary digit of its gain, in a run with that digit's scale. The message rides along in front.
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
    // Adding a generator changes a word's weight by the generator's own, less an even number.
    let all_even = generators.iter().all(|generator| generator.weight(&scales) % 2 == 0);
    let places = placed.into_iter().map(|(place, _)| place).collect();
    Coset { offset, generators, scales, places, stride: if all_even { 2 } else { 1 } }
}

/// The word of the coset that a message picks.
pub(super) fn word_of(coset: &Coset<Bits>, message: u128) -> Bits {
    let mut word = coset.offset.clone();
    for (index, generator) in coset.generators.iter().take(128).enumerate() {
        word.add_multiple(generator, (message >> index & 1) as u32);
    }
    word
}
