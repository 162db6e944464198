//! The lightest solution of a two-state puzzle.
//!
//! A *message* says which generators to add. Each position has a *key*, the generators that cover
//! it, and flips when key and message share an odd number of bits. Its *gain* is what that adds to
//! the weight: +1 if it is not pressed, −1 if it is. Positions with one key always flip together,
//! so they merge into a column with the sum of their gains.
//!
//! Weights in the search leave out what every solution pays: a column costs `|gain|` in its worse
//! state, and nothing in the other.

use std::collections::HashMap;

use super::{
    Best, Effort, Geometry,
    components::{Component, components},
    coset::Coset,
    schedule::{Guesser, Prover, minimise},
    split::Split,
    subspace::Subspaces,
    symmetry::{self, Symmetry},
    syndrome,
    walsh::{Column, Landscape},
};
use crate::algebra::{Bits, Vector};

/// The vector of `span(kernel)` that leaves the least weight, when the weight starts at `weight`
/// and flipping a position adds its gain. `known_bound` is a bound on the result.
pub(crate) fn lightest_flips(
    kernel: Vec<Bits>,
    (weight, gains): (i64, &[i64]),
    geometry: Option<Geometry>,
    known_bound: i64,
    effort: &Effort<'_>,
) -> Best<Bits> {
    let parts = components(kernel);
    let merged: Vec<_> = parts.iter().map(|part| merge(part, gains, geometry)).collect();
    let savings: i64 =
        merged.iter().flat_map(|(columns, _)| columns).map(|column| column.gain.min(0)).sum();
    let mut whole =
        Best { vector: Bits::zeros(gains.len()), weight, lower_bound: weight + savings };

    for (part, (columns, column_of)) in
        parts.iter().zip(&merged).take_while(|_| !effort.is_stopped())
    {
        let dimension = part.generators.len();
        let coset = to_coset(columns, dimension);
        let symmetries =
            geometry.map_or(vec![], |geometry| symmetry::find(part, columns, column_of, geometry));
        let provers = provers(&coset, columns, &symmetries, effort);
        let mut subspaces = Subspaces::new(&coset, columns, &symmetries);
        let guesser: Guesser<'_, Bits> =
            Box::new(|best, budget| subspaces.guess(best, budget, effort));
        let word = minimise(&coset, provers, Some(guesser), (&mut whole, known_bound), effort);
        for (index, generator) in part.generators.iter().enumerate() {
            whole.vector.add_multiple(generator, word.entry(index));
        }
    }
    whole.raise_bound(known_bound);
    whole
}

/// The positions of one class that have one key.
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

/// The merged columns, and the column of each of the component's positions.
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
    let mut column_of = Vec::with_capacity(part.positions.len());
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
        column_of.push(index);
    }
    (merged, column_of)
}

/// Lays the columns out so that a word is weighed by counting bits: a column appears once for each
/// binary digit of its gain, in a run with that digit's scale. The message rides along in front.
pub(super) fn to_coset(merged: &[Merged], dimension: usize) -> Coset<Bits> {
    let mut scales = vec![0; dimension.div_ceil(64)];
    let mut placed: Vec<(usize, &Merged)> = vec![];
    for scale in (0..=32).map(|digit| 1 << digit) {
        let (start, before) = (64 * scales.len(), placed.len());
        placed.extend((start..).zip(merged.iter().filter(|column| column.gain.abs() & scale != 0)));
        scales.resize(scales.len() + (placed.len() - before).div_ceil(64), scale);
    }
    let mut offset = Bits::zeros(64 * scales.len());
    let mut generators = vec![offset.clone(); dimension];
    for (index, generator) in generators.iter_mut().enumerate() {
        generator.set(index, true);
    }
    for &(place, column) in &placed {
        offset.set(place, column.gain < 0);
        column.key.support().for_each(|generator| generators[generator].set(place, true));
    }
    // Adding a generator changes a word's weight by the generator's own, less an even number.
    let all_even = generators.iter().all(|generator| generator.weight(&scales) % 2 == 0);
    let columns = placed.into_iter().map(|(place, _)| place).collect();
    Coset { offset, generators, scales, columns, stride: if all_even { 2 } else { 1 } }
}

/// The word of the coset that a message picks.
pub(super) fn word_of(coset: &Coset<Bits>, message: u128) -> Bits {
    let mut word = coset.offset.clone();
    for (index, generator) in coset.generators.iter().take(128).enumerate() {
        word.add_multiple(generator, (message >> index & 1) as u32);
    }
    word
}

fn provers<'a>(
    coset: &'a Coset<Bits>,
    merged: &[Merged],
    symmetries: &[Symmetry],
    effort: &'a Effort<'_>,
) -> Vec<Prover<'a, Bits>> {
    let dimension = coset.generators.len();
    let mut provers = vec![];
    if dimension <= Landscape::MAX_DIMENSION {
        let columns = merged.iter().map(|c| Column { key: c.key.word_at(0), gain: c.gain });
        let landscape = Landscape::new(dimension, columns);
        let work = landscape.scan_work();
        let run = move |best: &mut Best<Bits>| {
            if let Some(lightest) = landscape.lightest(best.weight - 1, effort) {
                best.offer(lightest.weight, || word_of(coset, lightest.message.into()));
            }
            if !effort.is_stopped() {
                best.raise_bound(i64::MAX);
            }
        };
        provers.push(Prover { work, run: Box::new(run) });
    }
    if let Some(split) = Split::new(dimension, merged, symmetries) {
        let work = split.work();
        provers.push(Prover { work, run: Box::new(move |best| split.search(coset, best, effort)) });
    }
    if let Some(work) = syndrome::work(coset) {
        provers.push(Prover { work, run: Box::new(|best| syndrome::search(coset, best, effort)) });
    }
    provers
}
