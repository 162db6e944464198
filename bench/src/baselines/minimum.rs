//! The fewest presses among all solutions, by looking at every one.

use std::collections::BTreeMap;

use fearless_simd::{Level, dispatch};

use super::dense::Solutions;

/// Steps from solution to solution by one kernel vector, and counts the bits of each.
pub fn gray_code(solutions: &Solutions) -> u64 {
    let mut plan = solutions.plan.clone();
    let mut fewest = u64::MAX;
    dispatch!(Level::new(), _simd => for step in 1..=1_u64 << solutions.kernel.len() {
        fewest = fewest.min(plan.iter().map(|word| u64::from(word.count_ones())).sum());
        if let Some(vector) = solutions.kernel.get(step.trailing_zeros() as usize) {
            plan.iter_mut().zip(vector).for_each(|(word, flips)| *word ^= flips);
        }
    });
    fewest
}

/// The Walsh–Hadamard transform in blocks that fit the cache. The board must have under 2^15 cells.
pub fn walsh(Solutions { plan, kernel, .. }: &Solutions) -> u64 {
    const BLOCK_BITS: usize = 14;
    let mut signs = BTreeMap::<u64, i16>::new();
    for cell in 0..64 * plan.len() {
        let bit = |vector: &[u64]| vector[cell / 64] >> (cell % 64) & 1;
        let key = kernel.iter().rev().fold(0, |key, vector| key << 1 | bit(vector));
        if key != 0 {
            *signs.entry(key).or_default() += 1 - 2 * bit(plan) as i16;
        }
    }
    let signs: Vec<(u64, i16)> = signs.into_iter().collect();
    let (mut table, mut highest) = (vec![0_i16; 1 << BLOCK_BITS], i16::MIN);
    dispatch!(Level::new(), _simd => for block in 0..1_u64 << kernel.len().saturating_sub(BLOCK_BITS) {
        table.fill(0);
        for &(key, sign) in &signs {
            let is_negated = (key >> BLOCK_BITS & block).count_ones() % 2 == 1;
            table[key as usize % (1 << BLOCK_BITS)] += if is_negated { -sign } else { sign };
        }
        // Pairing the two halves and interleaving the results gives the same transform, with loops
        // that all vectorise.
        let mut next = [0; 1 << BLOCK_BITS];
        for _ in 0..BLOCK_BITS / 2 {
            round(&table, &mut next);
            round(&next, &mut table);
        }
        highest = table.iter().copied().fold(highest, i16::max);
    });
    let (start, unchanged) = (
        plan.iter().map(|word| i64::from(word.count_ones())).sum::<i64>(),
        signs.iter().map(|s| i64::from(s.1)),
    );
    (start + (unchanged.sum::<i64>() - i64::from(highest)) / 2) as u64
}

#[inline(always)]
fn round(from: &[i16], to: &mut [i16]) {
    let (lower, upper) = from.split_at(from.len() / 2);
    for ((pair, &a), &b) in to.as_chunks_mut().0.iter_mut().zip(lower).zip(upper) {
        *pair = [a + b, a - b];
    }
}
