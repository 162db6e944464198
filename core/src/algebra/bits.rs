//! A packed string of bits.
//!
//! ```text
//! index    63 ... 1 0   127 ... 65 64
//!         [ words[0] ] [  words[1]   ] ...      bits past `len` are always 0
//! ```
//!
//! A matrix is stored row after row with no padding, so a board one cell wide wastes nothing.

use super::{Vector, simd::vectorized};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    pub fn zeros(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(64)], len }
    }

    pub fn filled(len: usize) -> Self {
        Self::from_words(vec![u64::MAX; len.div_ceil(64)], len)
    }

    pub fn with_capacity(bits: usize) -> Self {
        Self { words: Vec::with_capacity(bits / 64 + 2), len: 0 }
    }

    /// Takes the first `len` bits of `words`.
    pub fn from_words(words: Vec<u64>, len: usize) -> Self {
        let mut bits = Self { words, len };
        bits.trim();
        bits
    }

    fn trim(&mut self) {
        self.words.truncate(self.len.div_ceil(64));
        if let Some(last) = self.words.last_mut() {
            *last &= Self::last_word_mask(self.len);
        }
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.len = 0;
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, index: usize, bit: bool) {
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(bit) << (index % 64);
    }

    #[inline]
    pub fn push(&mut self, bit: bool) {
        if self.len.is_multiple_of(64) {
            self.words.push(0);
        }
        self.len += 1;
        self.set(self.len - 1, bit);
    }

    pub fn count_ones(&self) -> u64 {
        vectorized!(self.words.iter().map(|word| u64::from(word.count_ones())).sum())
    }

    pub fn xor(&mut self, other: &Self) {
        vectorized!(
            self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word ^= other)
        );
    }

    /// The 64 bits from `start` on; those past the end are 0.
    #[inline]
    pub fn word_at(&self, start: usize) -> u64 {
        let word = |index: usize| self.words.get(index).copied().unwrap_or(0);
        straddle(word(start / 64), word(start / 64 + 1), start % 64)
    }

    /// Copies `len` bits from `start` into `out`, which has just enough words for them.
    #[inline(always)]
    pub fn read(&self, start: usize, len: usize, out: &mut [u64]) {
        let Some((last, body)) = out.split_last_mut() else { return };
        let source = &self.words[start / 64..];
        for ((word, &low), &high) in body.iter_mut().zip(source).zip(&source[1..]) {
            *word = straddle(low, high, start % 64);
        }
        *last = self.word_at(start + 64 * body.len()) & Self::last_word_mask(len);
    }

    /// Appends the first `len` bits of `words`.
    #[inline(always)]
    pub fn append(&mut self, words: &[u64], len: usize) {
        let used = self.len % 64;
        match (self.words.last_mut(), words) {
            (Some(last), [first, .., end] | [first @ end]) if used > 0 => {
                *last |= first << used;
                let pairs = words.iter().zip(&words[1..]);
                self.words.extend(pairs.map(|(&low, &high)| straddle(low, high, 64 - used)));
                self.words.push(end >> (64 - used));
            }
            _ => self.words.extend_from_slice(words),
        }
        self.len += len;
        self.trim();
    }

    /// Reads the bits as a matrix of this size, and returns its transpose.
    pub fn transposed(&self, rows: usize, columns: usize) -> Self {
        let mut words = vec![0; self.words.len() + 1];
        for top in (0..rows).step_by(64) {
            for left in (0..columns).step_by(64) {
                let mut block = [0; 64];
                for (word, row) in block.iter_mut().zip(top..rows) {
                    *word = self.word_at(row * columns + left);
                }
                transpose_block(&mut block);
                for (&word, column) in block.iter().zip(left..columns) {
                    let start = column * rows + top;
                    let spread = u128::from(word) << (start % 64);
                    words[start / 64] |= spread as u64;
                    words[start / 64 + 1] |= (spread >> 64) as u64;
                }
            }
        }
        Self::from_words(words, self.len)
    }

    /// The indices of the set bits of `words`, ascending.
    pub fn ones_of(words: &[u64]) -> impl Iterator<Item = usize> {
        words.iter().enumerate().flat_map(|(index, &word)| {
            let mut left = word;
            std::iter::from_fn(move || {
                let bit = (left != 0).then(|| 64 * index + left.trailing_zeros() as usize);
                left &= left.wrapping_sub(1);
                bit
            })
        })
    }

    /// A mask of the bits that are in use in the last `u64` of a string of `len` bits.
    #[inline]
    pub fn last_word_mask(len: usize) -> u64 {
        u64::MAX >> (len.wrapping_neg() % 64)
    }
}

/// The 64 bits that begin `shift` (0 to 63) bits into `low` and continue into `high`.
#[inline(always)]
pub(super) fn straddle(low: u64, high: u64, shift: usize) -> u64 {
    low >> shift | (high << 1) << (63 - shift)
}

/// Transposes a 64×64 matrix of bits in place. It swaps the two off-diagonal quarters, then does
/// the same within each quarter, and so on down to single bits.
fn transpose_block(block: &mut [u64; 64]) {
    let mut mask = u64::from(u32::MAX);
    for half in [32, 16, 8, 4, 2, 1] {
        for band in block.chunks_exact_mut(2 * half) {
            let (upper, lower) = band.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (*upper >> half ^ *lower) & mask;
                *upper ^= swapped << half;
                *lower ^= swapped;
            }
        }
        mask ^= mask << (half / 2);
    }
}

impl FromIterator<bool> for Bits {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let mut packed = Self::default();
        bits.into_iter().for_each(|bit| packed.push(bit));
        packed
    }
}

impl Vector for Bits {
    fn zero(len: usize, _modulus: u32) -> Self {
        Self::zeros(len)
    }

    fn len(&self) -> usize {
        self.len
    }

    fn modulus(&self) -> u32 {
        2
    }

    #[inline]
    fn entry(&self, index: usize) -> u32 {
        self.get(index).into()
    }

    #[inline]
    fn set_entry(&mut self, index: usize, value: u32) {
        self.set(index, value == 1);
    }

    fn support(&self) -> impl Iterator<Item = usize> {
        Self::ones_of(&self.words)
    }

    fn add_multiple(&mut self, other: &Self, factor: u32) {
        if factor == 1 {
            self.xor(other);
        }
    }

    fn weight(&self, scales: &[i64]) -> i64 {
        let runs = self.words.iter().zip(scales);
        vectorized!(runs.map(|(word, scale)| i64::from(word.count_ones()) * scale).sum())
    }

    #[inline]
    fn assign_sum(&mut self, left: &Self, right: &Self, factor: u32) {
        for ((word, left), right) in self.words.iter_mut().zip(&left.words).zip(&right.words) {
            *word = left ^ right & u64::from(factor).wrapping_neg();
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::{algebra::simd::testing::on_each_level, seeded};

    #[test]
    fn rows_and_transposes_match_single_bits() {
        let mut random = seeded(1);
        let sides = [1, 2, 7, 63, 64, 65, 130];
        on_each_level(|| {
            for (rows, columns) in sides.into_iter().flat_map(|r| sides.map(|c| (r, c))) {
                let matrix: Bits = (0..rows * columns).map(|_| random.random()).collect();
                let by_bit = (0..rows * columns).map(|i| matrix.get(i % rows * columns + i / rows));
                assert_eq!(matrix.transposed(rows, columns), by_bit.collect());
                assert_eq!(matrix.count_ones(), matrix.support().count() as u64);

                let (mut copy, mut row) = (Bits::default(), vec![0; columns.div_ceil(64)]);
                for index in 0..rows {
                    matrix.read(index * columns, columns, &mut row);
                    copy.append(&row, columns);
                }
                assert_eq!(copy, matrix);
            }
        });
    }
}
