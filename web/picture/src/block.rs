//! Finding the rectangular block of a table of scores that has the largest sum.

use std::ops::Range;

pub struct Block {
    pub sum: f32,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// The block of two or more rows and columns with the largest sum, by Kadane's method.
pub fn best_block(values: &[Vec<f32>]) -> Block {
    let mut best = Block { sum: 0.0, rows: 0..0, columns: 0..0 };
    for top in 0..values.len() {
        let mut sums = vec![0.0; values[top].len()];
        for (bottom, row) in values.iter().enumerate().skip(top) {
            let (mut left, mut sum) = (0, 0.0);
            for (right, value) in row.iter().enumerate() {
                sums[right] += value;
                if sum <= 0.0 {
                    (left, sum) = (right, 0.0);
                }
                sum += sums[right];
                if sum > best.sum && bottom > top && right > left {
                    best = Block { sum, rows: top..bottom + 1, columns: left..right + 1 };
                }
            }
        }
    }
    best
}
