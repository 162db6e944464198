//! A vector with one byte for each entry, modulo any number from 2 to 256.

use super::{Vector, simd::vectorized};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Residues {
    entries: Vec<u8>,
    modulus: u16,
}

impl Residues {
    pub fn entries(&self) -> &[u8] {
        &self.entries
    }

    /// The entries at these places.
    pub fn restricted(&self, places: &[usize]) -> Self {
        Self { entries: places.iter().map(|&place| self.entries[place]).collect(), ..*self }
    }
}

impl Vector for Residues {
    fn zero(len: usize, modulus: u32) -> Self {
        Self { entries: vec![0; len], modulus: modulus as u16 }
    }

    fn len(&self) -> usize {
        self.entries.len()
    }

    fn modulus(&self) -> u32 {
        self.modulus.into()
    }

    #[inline]
    fn entry(&self, index: usize) -> u32 {
        self.entries[index].into()
    }

    #[inline]
    fn set_entry(&mut self, index: usize, value: u32) {
        self.entries[index] = value as u8;
    }

    fn support(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&index| self.entries[index] != 0)
    }

    fn add_multiple(&mut self, other: &Self, factor: u32) {
        let (modulus, factor) = (self.modulus, factor as u16);
        let pairs = self.entries.iter_mut().zip(&other.entries);
        // SIMD instructions cannot divide, so this multiplies by a reciprocal. The quotient may be
        // one too small, and then the `min` below subtracts the modulus once more.
        let reciprocal = ((1 << 16) / u32::from(modulus)) as u16;
        vectorized!(for (entry, &other) in pairs {
            let sum = u16::from(*entry).wrapping_add(factor.wrapping_mul(other.into()));
            let quotient = ((u32::from(sum) * u32::from(reciprocal)) >> 16) as u16;
            let rest = sum.wrapping_sub(quotient.wrapping_mul(modulus));
            *entry = rest.min(rest.wrapping_sub(modulus)) as u8;
        });
    }

    fn weight(&self, scales: &[i64]) -> i64 {
        let sum = |run: &[u8]| run.iter().map(|&entry| u16::from(entry)).sum::<u16>();
        let runs = self.entries.chunks(64).zip(scales);
        vectorized!(runs.map(|(run, scale)| i64::from(sum(run)) * scale).sum())
    }

    fn assign_sum(&mut self, left: &Self, right: &Self, factor: u32) {
        self.entries.copy_from_slice(&left.entries);
        self.add_multiple(right, factor);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::simd::testing::on_each_level;

    #[test]
    fn adding_a_multiple_matches_the_remainder_operator() {
        on_each_level(|| {
            for modulus in 2..=256 {
                let all = Residues::from_fn(modulus as usize, modulus, |index| index as u32);
                for factor in 0..modulus {
                    let mut sum = Residues::from_fn(all.len(), modulus, |_| modulus - 1);
                    sum.add_multiple(&all, factor);
                    let expected = |index| (modulus - 1 + factor * index as u32) % modulus;
                    assert_eq!(sum, Residues::from_fn(all.len(), modulus, expected));
                }
            }
        });
    }
}
