//! Every kernel vector of a large rectangle is a small *tile*, mirrored again and again.
//!
//! ```text
//! a b c · c b a · a b c      a period of 4: every fourth line is empty
//! ```
//!
//! If row `p` of a kernel vector is empty, chasing on from it repeats the rows before it in
//! reverse. Row `p` is `Fₚ(y+1)` times the first, so it is empty in every kernel vector exactly
//! when the gcd divides `Fₚ(y+1)`. The same holds for columns, with `Fₚ(y)`. The search then runs
//! on the tile alone. Each tile cell stands for all its *images*, which are the board's cells that
//! repeat it.

use super::{ALONG_A_ROW, DOWN_A_COLUMN, row::Row};
use crate::algebra::{Bits, Poly, simd::vectorized};

pub struct Tile {
    pub rows: usize,
    pub columns: usize,
}

impl Tile {
    /// The smallest tile of a board of this size, whose kernel has this gcd.
    pub fn new(rows: usize, columns: usize, gcd: &Poly) -> Self {
        let side = |len: usize, at: u64| period(len + 1, &Poly::small(at), gcd) - 1;
        Self { rows: side(rows, DOWN_A_COLUMN), columns: side(columns, ALONG_A_ROW) }
    }

    pub fn cells(&self) -> usize {
        self.rows * self.columns
    }

    /// The first `count` vectors of a basis of the tile's kernel.
    pub fn kernel(&self, gcd: &Poly, count: usize) -> Vec<Bits> {
        let first_rows =
            std::iter::successors(Some(quiet_row(self.columns, gcd)), |row| Some(row.spread()));
        let vector = |first: Row| {
            let mut vector = Bits::with_capacity(self.cells());
            first.chase(self.rows, None, Some(&mut vector));
            vector
        };
        first_rows.take(count).map(vector).collect()
    }

    /// For each tile cell, how much the presses of `plan` change if all the board's cells that
    /// repeat that tile cell are flipped.
    pub fn gains(&self, plan: &Bits, rows: usize, columns: usize) -> Vec<i64> {
        let tile_column: Vec<_> = (0..columns).map(|column| fold(column, self.columns)).collect();
        let mut gains = vec![0; self.cells()];
        for (tile_row, gains) in gains.chunks_exact_mut(self.columns).enumerate() {
            let period = 2 * (self.rows + 1);
            let images =
                [tile_row, period - 2 - tile_row].map(|first| (first..rows).step_by(period));
            let (mut tally, mut count) = (Tally::default(), 0);
            let mut words = vec![0; columns.div_ceil(64)];
            vectorized!(for row in images.into_iter().flatten() {
                plan.read(row * columns, columns, &mut words);
                tally.add(&mut words);
                count += 1;
            });
            tile_column.iter().flatten().for_each(|&column| gains[column] += count);
            for (worth, words) in tally.digits() {
                let pressed = Bits::ones_of(words).filter_map(|column| tile_column[column]);
                pressed.for_each(|column| gains[column] -= 2 * worth);
            }
        }
        gains
    }

    /// Extends the tile's kernel vector `vector` to the whole board by mirroring, and XORs its
    /// first row into `row`.
    pub fn add_first_row(&self, vector: &Bits, row: &mut Row, columns: usize) {
        let is_set =
            |&column: &usize| fold(column, self.columns).is_some_and(|cell| vector.get(cell));
        (0..columns).filter(is_set).for_each(|column| row.flip(column));
    }
}

/// The first row of one kernel vector. This row and the results of calling `spread` on it
/// repeatedly span the first rows of all kernel vectors.
pub fn quiet_row(columns: usize, gcd: &Poly) -> Row {
    let modulus = Poly::fibonacci(columns + 1, &Poly::small(ALONG_A_ROW), None);
    Row::from_poly(&modulus.divide(gcd).0, columns)
}

/// The row or column of the tile that row or column `line` of the board repeats. `None` for the
/// empty lines between tiles.
fn fold(line: usize, side: usize) -> Option<usize> {
    let (copy, offset) = (line / (side + 1), line % (side + 1));
    (offset < side).then(|| if copy % 2 == 0 { offset } else { side - 1 - offset })
}

/// The least `p` for which `gcd` divides `Fₚ(at)`, given that `multiple` is one such number. As
/// `gcd(Fₘ, Fₙ) = F_gcd(m,n)`, the least `p` divides `multiple`, so it is found by removing prime
/// factors one by one.
fn period(multiple: usize, at: &Poly, gcd: &Poly) -> usize {
    let (mut period, mut unfactored, mut factor) = (multiple, multiple, 2);
    while unfactored > 1 {
        if factor > unfactored / factor {
            factor = unfactored;
        }
        if unfactored % factor != 0 {
            factor += 1;
            continue;
        }
        unfactored /= factor;
        if Poly::fibonacci(period / factor, at, Some(gcd)).is_zero() {
            period /= factor;
        }
    }
    period
}

/// Counts the set bits of each column over many rows, with one full adder a row on average.
/// Place `k` holds one or two rows whose bits are worth `2^k`; a third carries to the next place.
#[derive(Default)]
struct Tally {
    places: Vec<Place>,
}

struct Place {
    sum: Vec<u64>,
    waiting: Vec<u64>,
    is_waiting: bool,
}

impl Tally {
    /// Adds the bits of `row` to the columns' counts. `row` is used as scratch space, and is
    /// overwritten.
    #[inline(always)]
    fn add(&mut self, row: &mut Vec<u64>) {
        for place in &mut self.places {
            place.is_waiting ^= true;
            if place.is_waiting {
                return std::mem::swap(&mut place.waiting, row);
            }
            for ((sum, waiting), carry) in
                place.sum.iter_mut().zip(&place.waiting).zip(row.iter_mut())
            {
                let odd = *sum ^ waiting;
                (*sum, *carry) = (odd ^ *carry, *sum & waiting | odd & *carry);
            }
        }
        self.places.push(Place { sum: row.clone(), waiting: row.clone(), is_waiting: false });
    }

    fn digits(&self) -> impl Iterator<Item = (i64, &[u64])> {
        self.places.iter().enumerate().flat_map(|(digit, place)| {
            let rows =
                [&place.sum, &place.waiting].into_iter().take(1 + usize::from(place.is_waiting));
            rows.map(move |row| (1 << digit, row.as_slice()))
        })
    }
}
