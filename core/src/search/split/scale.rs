//! Computing the weight of one word (the part of a solution in one class) from its message, without
//! a scan of all words.

use crate::{algebra::simd::vectorized, search::walsh::Landscape};

/// The states of 256 bundles (groups of cells that flip together), with one bit for each.
type Strip = [u64; 4];

/// Lookup tables that give the weight for a message. Each four bits of the message select a bit
/// string, the strings are XORed, and the set bits are counted. A bundle has one bit for each 1 in
/// the binary form of its absolute gain, and that bit weighs the matching power of two.
pub struct Scale {
    nibbles: usize,
    /// For each strip and each four bits of the message, the bits to XOR in for each of their 16
    /// values.
    tables: Vec<[Strip; 16]>,
    /// For each strip, the weight of one of its set bits.
    units: Vec<i64>,
}

impl Scale {
    pub fn new(landscape: &Landscape) -> Self {
        let nibbles = landscape.dimension.div_ceil(4).max(1);
        let (mut tables, mut units) = (vec![], vec![]);
        for unit in (0..=32).map(|digit| 1 << digit) {
            let bundles: Vec<_> =
                landscape.bundles.iter().filter(|c| c.gain.abs() & unit != 0).collect();
            for strip in bundles.chunks(256) {
                units.push(unit);
                tables.extend((0..nibbles).map(|nibble| {
                    let mut table = [Strip::default(); 16];
                    for (place, bundle) in strip.iter().enumerate() {
                        let starts_worse = nibble == 0 && bundle.gain < 0;
                        for (value, sum) in (0..).zip(&mut table) {
                            let flips = (bundle.key >> (4 * nibble) & value).count_ones() % 2 == 1;
                            sum[place / 64] |= u64::from(flips != starts_worse) << (place % 64);
                        }
                    }
                    table
                }));
            }
        }
        Self { nibbles, tables, units }
    }

    pub fn weigh(&self, message: u64) -> i64 {
        let mut weight = 0;
        vectorized!(
            for (tables, unit) in self.tables.chunks_exact(self.nibbles).zip(&self.units) {
                let (mut word, mut rest) = (Strip::default(), message);
                for table in tables {
                    let sum = &table[rest as usize % 16];
                    word = std::array::from_fn(|index| word[index] ^ sum[index]);
                    rest >>= 4;
                }
                weight += unit * i64::from(word.iter().map(|bits| bits.count_ones()).sum::<u32>());
            }
        );
        weight
    }
}
