//! Grouping the cells of a two-state puzzle into classes.
//!
//! An *idle* plan is one that changes no light. A plan is the shortest for its board exactly when
//! it presses at most half the cells of every idle plan. Cells that lie in exactly the same idle
//! plans form a *class*, and only the number of pressed cells in each class matters.

use std::collections::BTreeMap;

use crate::algebra::{Residues, Vector};

const MAX_NULLITY: usize = 16;

/// The classes of a puzzle's cells. An idle plan is numbered by the bit mask of the kernel
/// generators that add up to it.
pub struct Classes {
    /// For each class, the bit mask of the generators that press its cells, and the list of its
    /// cells.
    pub all: Vec<(usize, Vec<usize>)>,
    /// For each idle plan, half the number of its cells, rounded down.
    pub halves: Vec<i64>,
    /// A plan that presses the cells that lie in no idle plan.
    others: Vec<u32>,
}

pub fn lies_in(class: usize, idle_plan: usize) -> bool {
    (class & idle_plan).count_ones() % 2 == 1
}

/// Turns a number for each class into a sum for each idle plan, or the other way round. Entry `i`
/// becomes the sum of the entries `j` for which [`lies_in`] holds of `i` and `j`. This uses the
/// Walsh transform.
pub fn sum_over_overlaps(numbers: &mut [i64]) {
    for half in (0..numbers.len().ilog2()).map(|bit| 1 << bit) {
        for block in numbers.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            low.iter_mut()
                .zip(high)
                .for_each(|(low, high)| (*low, *high) = (*low + *high, *low - *high));
        }
    }
    let total = numbers[0];
    numbers.iter_mut().for_each(|signed| *signed = (total - *signed) / 2);
}

impl Classes {
    pub fn new(kernel: &[Residues], pressable: &[usize], states: u32) -> Option<Self> {
        (states == 2 && (1..=MAX_NULLITY).contains(&kernel.len())).then_some(())?;
        let mut by_key = BTreeMap::<usize, Vec<usize>>::new();
        for &cell in pressable {
            by_key
                .entry(kernel.iter().fold(0, |key, plan| key << 1 | plan.entry(cell) as usize))
                .or_default()
                .push(cell);
        }
        let (mut others, mut halves) = (vec![0; kernel[0].len()], vec![0; 1 << kernel.len()]);
        by_key.remove(&0).into_iter().flatten().for_each(|cell| others[cell] = 1);
        by_key.iter().for_each(|(&key, cells)| halves[key] = cells.len() as i64);
        sum_over_overlaps(&mut halves);
        halves.iter_mut().for_each(|cells| *cells /= 2);
        Some(Self { all: by_key.into_iter().collect(), halves, others })
    }

    /// The number of pressable cells that lie in no idle plan. The hardest board's plan presses
    /// them all.
    pub fn free(&self) -> i64 {
        self.others.iter().sum::<u32>().into()
    }

    /// The plan that presses `counts[i]` cells of class `i`, and all the cells that lie in no idle
    /// plan.
    pub fn plan(&self, counts: &[i64]) -> Vec<u32> {
        let mut plan = self.others.clone();
        let cells =
            self.all.iter().zip(counts).flat_map(|((_, cells), &count)| &cells[..count as usize]);
        cells.for_each(|&cell| plan[cell] = 1);
        plan
    }
}
