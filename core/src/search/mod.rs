//! The lightest vector among `start + span(kernel)`: the fewest presses among all solutions.
//!
//! The kernel falls into independent [`components`]. Each becomes a [`coset::Coset`], and
//! [`schedule`] gives it to the method that should finish first:
//!
//! | Method          | Work                        | Suits                              |
//! |-----------------|-----------------------------|------------------------------------|
//! | [`walsh`]       | 2^d, for d generators       | two states, d up to about 40       |
//! | [`split`]       | 2^(d/2)                     | two-state rectangles and even tori |
//! | [`syndrome`]    | 2^(buttons − d)             | two states, few lights             |
//! | [`by_weight`]   | grows with the answer       | any states; short answers          |
//!
//! Where no proof is in reach, [`subspace`] looks for a better plan.

mod binary;
mod by_weight;
mod components;
mod coset;
mod effort;
mod geometry;
mod linear;
mod modular;
mod schedule;
mod split;
mod subspace;
mod symmetry;
mod syndrome;
mod walsh;

#[cfg(test)]
mod tests;

pub(crate) use binary::lightest_flips;
pub(crate) use effort::Effort;
pub use effort::{Monitor, Progress};
pub(crate) use geometry::Geometry;
pub(crate) use modular::lightest_residues;

/// The best vector known. It is proven the lightest once the bound meets its weight.
#[derive(Clone, Debug)]
pub(crate) struct Best<V> {
    pub vector: V,
    pub weight: i64,
    pub lower_bound: i64,
}

impl<V> Best<V> {
    pub fn is_proven(&self) -> bool {
        self.lower_bound >= self.weight
    }

    pub fn map<W>(self, convert: impl FnOnce(V) -> W) -> Best<W> {
        Best { vector: convert(self.vector), weight: self.weight, lower_bound: self.lower_bound }
    }

    fn offer(&mut self, weight: i64, vector: impl FnOnce() -> V) {
        if weight < self.weight {
            (self.weight, self.vector) = (weight, vector());
        }
    }

    /// Records that every vector not yet offered weighs at least `bound`.
    pub fn raise_bound(&mut self, bound: i64) {
        self.lower_bound = self.lower_bound.max(bound).min(self.weight);
    }
}
