//! All solutions of a square board: chase, and eliminate the first row's equations with bitgauss.

use std::time::{Duration, Instant};

use bitgauss::BitMatrix;
use fewest_core::lights::Board;

type Row = Vec<u64>;

/// The rows that bitgauss handles together, as in the method of four Russians.
const CHUNK: usize = 10;

pub fn pack(board: &Board) -> Vec<Row> {
    (0..board.rows())
        .map(|row| to_row(board.columns(), |column| board.get(row, column) == Some(1)))
        .collect()
}

fn to_row(len: usize, bit: impl Fn(usize) -> bool) -> Row {
    let mut row = vec![0; len.div_ceil(64)];
    (0..len).for_each(|column| row[column / 64] |= u64::from(bit(column)) << (column % 64));
    row
}

fn bit(row: &[u64], column: usize) -> bool {
    row[column / 64] >> (column % 64) & 1 == 1
}

fn add(row: &mut [u64], other: &[u64]) {
    row.iter_mut().zip(other).for_each(|(word, other)| *word ^= other);
}

/// Adds the left and right neighbours of `other`.
fn add_beside(row: &mut [u64], other: &[u64], len: usize) {
    row.iter_mut().zip(other).for_each(|(word, other)| *word ^= other << 1 ^ other >> 1);
    row[1..].iter_mut().zip(other).for_each(|(word, before)| *word ^= before >> 63);
    row.iter_mut().zip(&other[1..]).for_each(|(word, after)| *word ^= after << 63);
    row[row.len() - 1] &= u64::MAX >> (len.wrapping_neg() % 64);
}

/// The plan's rows end to end, and what is left in the last row.
fn chase(first: Row, side: usize, lit: Option<&[Row]>) -> (Vec<u64>, Row) {
    let (mut plan, mut above, mut here) =
        (Vec::with_capacity(side * first.len()), vec![0; first.len()], first);
    for row in 0..side {
        plan.extend(&here);
        lit.into_iter().for_each(|lit| add(&mut above, &lit[row]));
        add(&mut above, &here);
        add_beside(&mut above, &here, side);
        std::mem::swap(&mut above, &mut here);
    }
    (plan, here)
}

pub struct Solutions {
    pub plan: Vec<u64>,
    pub kernel: Vec<Vec<u64>>,
    /// The time spent copying bits into the library's matrix, which a closer binding would save.
    pub copying: Duration,
}

impl Solutions {
    /// The board must be square and solvable.
    pub fn of(lit: &[Row]) -> Self {
        let side = lit.len();
        let left = chase(to_row(side, |_| false), side, Some(lit)).1;
        // The effect of a column is that of the one before, moved to both sides, plus the one before that.
        let mut effects =
            vec![to_row(side, |_| false), chase(to_row(side, |column| column == 0), side, None).1];
        for column in 1..side {
            let mut next = effects[column - 1].clone();
            add_beside(&mut next, &effects[column], side);
            effects.push(next);
        }
        let start = Instant::now();
        let entry = |row: usize, column: usize| {
            if column < side { bit(&effects[row + 1], column) } else { bit(&left, row) }
        };
        let mut matrix = BitMatrix::build(side, side + 1, entry);
        let copying = start.elapsed();
        matrix.gauss_with_chunksize(true, CHUNK);

        let (mut row_of, mut rank) = (vec![None; side], 0);
        for (column, row) in row_of.iter_mut().enumerate() {
            if matrix.bit(rank, column) {
                *row = Some(rank);
                rank += 1;
            }
        }
        let first_row = |given: usize| {
            to_row(side, |column| {
                row_of[column].map_or(column == given, |row| matrix.bit(row, given))
            })
        };
        let free = (0..side).filter(|&column| row_of[column].is_none());
        Self {
            plan: chase(first_row(side), side, Some(lit)).0,
            kernel: free.map(|column| chase(first_row(column), side, None).0).collect(),
            copying,
        }
    }
}
