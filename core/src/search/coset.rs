//! The set of vectors that one search ranges over.

use super::Best;
use crate::algebra::{Echelon, Row, Vector};

/// No scan takes on more.
pub(super) const MAX_WORDS: f64 = 1e15;

/// The words `offset + Σ cᵢ·generatorᵢ`.
pub(super) struct Coset<V> {
    pub offset: V,
    pub generators: Vec<V>,
    /// What an entry weighs, for each run of 64 places.
    pub scales: Vec<i64>,
    /// The places that count. The others are padding or have a scale of 0.
    pub places: Vec<usize>,
    /// Any two words' weights differ by a multiple of this.
    pub stride: i64,
}

impl<V: Vector> Coset<V> {
    /// With every place counted once.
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

    /// How many values each digit of a message has, unless the words are too many to scan.
    /// The generators must be in Howell form, so that each word has one message.
    pub fn orders(&self) -> Option<Vec<u32>> {
        let mut words = 1.0;
        let order = |generator: &V| {
            let order = generator.modulus() / generator.entry(generator.support().next()?);
            words *= f64::from(order);
            (words <= MAX_WORDS).then_some(order)
        };
        self.generators.iter().map(order).collect()
    }

    /// Raises a bound to the next weight that a word can have.
    pub fn round_bound(&self, best: &mut Best<V>) {
        best.lower_bound += (best.weight - best.lower_bound) % self.stride;
    }

    /// The work of making and weighing one word.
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

    /// The same coset with pivots as early in `places` as can be, and an offset reduced by them.
    pub fn systematic(&self, places: &[usize]) -> (V, Vec<Row<V>>) {
        let rows = Echelon::new(self.generators.iter().cloned(), places).into_reduced_rows();
        let mut offset = self.offset.clone();
        rows.iter().for_each(|row| row.reduce(&mut offset));
        (offset, rows)
    }
}
