//! The set of vectors that one search ranges over.
//!
//! Each vector of the set is a solution, and is called a *word*. An index into a word is a *place*.
//! The coefficients of the generators that give a word are the digits of its *message*.

use super::Best;
use crate::algebra::{Echelon, Row, Vector};

/// An exhaustive scan is not tried on a coset with more solutions than this.
pub(super) const MAX_WORDS: f64 = 1e15;

/// The set of all solutions `offset + Σ cᵢ·generatorᵢ`, and how to weigh them.
pub(super) struct Coset<V> {
    pub offset: V,
    pub generators: Vec<V>,
    /// For each run of 64 entries, the factor by which they count towards the weight.
    pub scales: Vec<i64>,
    /// The indices of the entries that count towards the weight. The other entries are padding or
    /// have a scale of 0.
    pub places: Vec<usize>,
    /// The step between possible weights: any two solutions' weights differ by a multiple of this.
    pub stride: i64,
}

impl<V: Vector> Coset<V> {
    /// A coset in which the weight of a solution is the plain sum of its entries.
    pub fn plain(offset: V, generators: Vec<V>) -> Self {
        let len = offset.len();
        Self {
            offset,
            generators,
            scales: vec![1; len.div_ceil(64)],
            places: (0..len).collect(),
            stride: 1,
        }
    }

    pub fn weight(&self, word: &V) -> i64 {
        word.weight(&self.scales)
    }

    pub fn start(&self) -> Best<V> {
        Best { vector: self.offset.clone(), weight: self.weight(&self.offset), lower_bound: 0 }
    }

    /// How many values each generator's coefficient takes, or `None` if there are too many
    /// solutions to scan. The generators must be in Howell form, so that different coefficients
    /// give different solutions.
    pub fn orders(&self) -> Option<Vec<u32>> {
        let mut words = 1.0;
        let order = |generator: &V| {
            let order = generator.modulus() / generator.entry(generator.support().next()?);
            words *= f64::from(order);
            (words <= MAX_WORDS).then_some(order)
        };
        self.generators.iter().map(order).collect()
    }

    /// Rounds the lower bound up to the next weight that a solution can have.
    pub fn round_bound(&self, best: &mut Best<V>) {
        best.lower_bound += (best.weight - best.lower_bound) % self.stride;
    }

    /// The estimated work of computing one solution and its weight.
    pub fn word_work(&self) -> f64 {
        let (fixed, per_run) = if self.offset.modulus() == 2 { (8.0, 0.8) } else { (50.0, 6.0) };
        fixed + per_run * self.scales.len() as f64
    }

    /// The work of [`Self::systematic`].
    pub fn systematic_work(&self) -> f64 {
        let generators = self.generators.len() as f64;
        let spare_places = (self.places.len() as f64 - generators).max(1.0);
        (generators + 8.0) * (generators.min(spare_places) * self.word_work() / 4.0 + generators)
            + 10.0 * self.places.len() as f64
    }

    /// The offset and generators of this coset in systematic form: the generators are in reduced
    /// echelon form, with pivots as early in `places` as possible, and the offset is reduced by
    /// them.
    pub fn systematic(&self, places: &[usize]) -> (V, Vec<Row<V>>) {
        let rows = Echelon::new(self.generators.iter().cloned(), places).into_reduced_rows();
        let mut offset = self.offset.clone();
        rows.iter().for_each(|row| row.reduce(&mut offset));
        (offset, rows)
    }
}
