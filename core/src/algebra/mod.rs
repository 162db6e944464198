//! Vectors, polynomials and linear systems modulo a small number. Nothing here knows of puzzles.

mod bits;
mod echelon;
mod poly;
mod residues;
pub(crate) mod simd;
mod vector;

pub(crate) use bits::Bits;
pub(crate) use echelon::{Echelon, LinearMap, Row, gcd};
pub(crate) use poly::Poly;
pub(crate) use residues::Residues;
pub(crate) use vector::Vector;
