//! The usual methods, written with care but without `fewest-core`'s code.

pub mod brute;
pub mod dense;
pub mod graphs;
pub mod lines;
pub mod minimum;
