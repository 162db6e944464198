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
    const SLOT_BITS: usize = 10;
    let mut signs = BTreeMap::<u64, i16>::new();
    for cell in 0..64 * plan.len() {
        let bit = |vector: &[u64]| vector[cell / 64] >> (cell % 64) & 1;
        let key = kernel.iter().rev().fold(0, |key, vector| key << 1 | bit(vector));
        if key != 0 {
            *signs.entry(key).or_default() += 1 - 2 * bit(plan) as i16;
        }
    }
    // The four lowest bits of a key pick a pattern of signs across a vector's lanes.
    let pattern = |key: u64, sign: i16| -> Lanes {
        std::array::from_fn(
            |lane| if (key & lane as u64).count_ones() % 2 == 1 { -sign } else { sign },
        )
    };
    let terms: Vec<_> = signs
        .iter()
        .map(|(&key, &sign)| (key >> 4, [pattern(key, sign), pattern(key, -sign)]))
        .collect();
    let (mut table, mut highest) = (vec![[0; 16]; 1 << SLOT_BITS], [i16::MIN; 16]);
    dispatch!(Level::new(), _simd => for block in 0..1_u64 << kernel.len().saturating_sub(SLOT_BITS + 4) {
        table.fill([0; 16]);
        for (key, patterns) in &terms {
            let slot = &mut table[*key as usize % (1 << SLOT_BITS)];
            *slot = lanewise(slot, &patterns[(key >> SLOT_BITS & block).count_ones() as usize % 2], |a, b| a + b);
        }
        for round in 0..SLOT_BITS {
            for group in table.chunks_exact_mut(2 << round) {
                let (lower, upper) = group.split_at_mut(1 << round);
                for (a, b) in lower.iter_mut().zip(upper) {
                    (*a, *b) = (lanewise(a, b, |a, b| a + b), lanewise(a, b, |a, b| a - b));
                }
            }
        }
        table.iter().for_each(|sums| highest = lanewise(&highest, sums, i16::max));
    });
    let highest = highest.into_iter().max().unwrap_or(0);
    let (start, unchanged) = (
        plan.iter().map(|word| i64::from(word.count_ones())).sum::<i64>(),
        signs.values().map(|&sign| i64::from(sign)),
    );
    (start + (unchanged.sum::<i64>() - i64::from(highest)) / 2) as u64
}

type Lanes = [i16; 16];

#[inline(always)]
fn lanewise(left: &Lanes, right: &Lanes, combine: impl Fn(i16, i16) -> i16) -> Lanes {
    let mut result = *left;
    result.iter_mut().zip(right).for_each(|(left, &right)| *left = combine(*left, right));
    result
}
