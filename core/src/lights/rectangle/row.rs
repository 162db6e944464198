//! One row of a plain board, and chasing from it.

use crate::algebra::{Bits, Poly, simd::vectorized};

/// A row of bits, with a zero word at each end so that shifts have no edge cases.
#[derive(Clone)]
pub struct Row {
    guarded: Vec<u64>,
    len: usize,
}

impl Row {
    pub fn zeros(len: usize) -> Self {
        Self { guarded: vec![0; len.div_ceil(64) + 2], len }
    }

    pub fn words(&self) -> &[u64] {
        &self.guarded[1..self.guarded.len() - 1]
    }

    fn words_mut(&mut self) -> &mut [u64] {
        let end = self.guarded.len() - 1;
        &mut self.guarded[1..end]
    }

    pub fn flip(&mut self, column: usize) {
        self.guarded[1 + column / 64] ^= 1 << (column % 64);
    }

    /// Whether the two rows share an odd number of cells.
    pub fn meets_oddly(&self, other: &Self) -> bool {
        self.guarded.iter().zip(&other.guarded).fold(0, |sum, (a, b)| sum ^ a & b).count_ones() % 2
            == 1
    }

    /// XORs into this row `other` shifted one cell left and one cell right, and also `other` itself
    /// if the mask `centre` is all ones.
    #[inline(always)]
    fn add_around(&mut self, other: &Self, centre: u64) {
        let last_mask = Bits::last_word_mask(self.len);
        let words = self.words_mut();
        for (word, near) in words.iter_mut().zip(other.guarded.windows(3)) {
            *word ^=
                near[1] & centre ^ (near[1] << 1 | near[0] >> 63) ^ (near[1] >> 1 | near[2] << 63);
        }
        words[words.len() - 1] &= last_mask;
    }

    /// Moves every cell to both its neighbours, which multiplies the row's polynomial by `y`.
    pub fn spread(&self) -> Self {
        let mut spread = Self::zeros(self.len);
        vectorized!(spread.add_around(self, 0));
        spread
    }

    /// The sum of `Fⱼ(y)` over the set columns `j`, counted from 1, by Clenshaw's recurrence.
    pub fn to_poly(&self) -> Poly {
        let (mut this, mut previous, one) = (Poly::default(), Poly::default(), Poly::small(1));
        for column in (0..self.len).rev() {
            previous.add_shifted(&this, 1);
            if self.words()[column / 64] >> (column % 64) & 1 == 1 {
                previous.add_shifted(&one, 0);
            }
            std::mem::swap(&mut this, &mut previous);
        }
        this
    }

    /// The inverse of [`Self::to_poly`], by Horner's rule.
    pub fn from_poly(poly: &Poly, len: usize) -> Self {
        let mut row = Self::zeros(len);
        for power in (0..poly.terms()).rev() {
            row = row.spread();
            if poly.coefficient(power) {
                row.flip(0);
            }
        }
        row
    }

    /// Presses this row first, and in each later row the cells below lights that are still lit.
    /// Appends all `rows` rows of presses to `plan`, and returns the lights left in the last row.
    pub fn chase(&self, rows: usize, lit: Option<&Bits>, mut plan: Option<&mut Bits>) -> Self {
        let (mut here, mut above) = (self.clone(), Self::zeros(self.len));
        let mut lights = vec![0; self.words().len()];
        vectorized!(for row in 0..rows {
            if let Some(plan) = &mut plan {
                plan.append(here.words(), self.len);
            }
            if let Some(lit) = lit {
                lit.read(row * self.len, self.len, &mut lights);
                above
                    .words_mut()
                    .iter_mut()
                    .zip(&lights)
                    .for_each(|(word, lights)| *word ^= lights);
            }
            above.add_around(&here, u64::MAX);
            std::mem::swap(&mut here, &mut above);
        });
        here
    }
}
