//! Plain two-state rectangles in O(cells / 64), with no matrix.
//!
//! Chasing fixes every row from the first, so only the first row `x` is unknown. Write column `j`
//! as the Fibonacci polynomial `Fⱼ(y)`. A row of `C` cells is then a polynomial modulo
//! `F_{C+1}(y)`, and moving its cells to their neighbours multiplies it by `y`. If chasing from an
//! empty first row leaves `r` in the last of `R` rows, then
//!
//! ```text
//! F_{R+1}(y+1) · x ≡ r   (mod F_{C+1}(y))
//! ```
//!
//! One extended gcd of `F_{R+1}(y+1)` and the modulus solves this. The degree of the gcd is the
//! nullity, and there is a plan exactly when the gcd divides `r`.

mod row;
mod tile;

use std::borrow::Cow;

use dashu_int::UBig;

use self::{row::Row, tile::Tile};
use super::{
    Board,
    limits::MAX_KERNEL_ENTRIES,
    method::{KernelSize, Method, counting_bound},
};
use crate::{
    algebra::{Bits, Poly},
    search::{Aim, Best, Effort, Geometry, Start, lightest_flips},
};

/// The polynomials `y` and `y + 1`.
const ALONG_A_ROW: u64 = 0b10;
const DOWN_A_COLUMN: u64 = 0b11;
/// The largest tile (the repeating part of the kernel) that is searched. Larger ones take too much
/// memory.
const MAX_TILE_CELLS: usize = 1 << 24;

/// The method for plain boards of one size. A board that is wider than it is tall is transposed
/// first, which keeps the polynomials short.
pub(super) struct Rectangle {
    rows: usize,
    columns: usize,
    is_turned: bool,
    modulus: Poly,
    gcd: Poly,
    /// `factor · F_{R+1}(y+1) ≡ gcd`.
    factor: Poly,
    pub max_kernel_entries: usize,
}

impl Rectangle {
    pub fn new(rows: usize, columns: usize) -> Self {
        let (is_turned, rows, columns) = (columns > rows, rows.max(columns), rows.min(columns));
        let modulus = Poly::fibonacci(columns + 1, &Poly::small(ALONG_A_ROW), None);
        let chased = Poly::fibonacci(rows + 1, &Poly::small(DOWN_A_COLUMN), Some(&modulus));
        let (gcd, factor) = chased.gcd_and_factor(&modulus);
        Self {
            rows,
            columns,
            is_turned,
            modulus,
            gcd,
            factor,
            max_kernel_entries: MAX_KERNEL_ENTRIES,
        }
    }

    fn nullity(&self) -> usize {
        self.gcd.terms() - 1
    }

    fn stand_up<'a>(&self, board: &'a Board) -> Cow<'a, Bits> {
        let bits = board.plain_bits().expect("a plain puzzle has plain boards");
        if self.is_turned {
            Cow::Owned(bits.transposed(self.columns, self.rows))
        } else {
            Cow::Borrowed(bits)
        }
    }

    fn lay_back(&self, bits: Bits) -> Board {
        if self.is_turned {
            return Board::from_bits(
                self.columns,
                self.rows,
                bits.transposed(self.rows, self.columns),
            );
        }
        Board::from_bits(self.rows, self.columns, bits)
    }

    fn remainder(&self, lit: &Bits) -> Row {
        Row::zeros(self.columns).chase(self.rows, Some(lit), None)
    }

    /// Searches the kernel for a plan with fewer presses than `best`, and updates `best`. `first`
    /// is the first row of the plan in `best`.
    fn lighten(
        &self,
        mut first: Row,
        lit: &Bits,
        best: &mut Best<Bits>,
        aim: Aim,
        effort: &Effort<'_>,
    ) {
        let tile = Tile::new(self.rows, self.columns, &self.gcd);
        let searched = self.nullity().min(self.max_kernel_entries / tile.cells());
        if tile.cells() > MAX_TILE_CELLS || !effort.proceed((searched * tile.cells()) as f64) {
            return;
        }
        let gains = tile.gains(&best.vector, self.rows, self.columns);
        let geometry = Some(Geometry { rows: tile.rows, columns: tile.columns });
        let kernel = tile.kernel(&self.gcd, searched);
        let flips = lightest_flips(
            kernel,
            Start { weight: best.weight, gains: &gains },
            geometry,
            Aim { known_bound: best.lower_bound, ..aim },
            effort,
        );
        if flips.weight < best.weight {
            tile.add_first_row(&flips.vector, &mut first, self.columns);
            best.vector.clear();
            first.chase(self.rows, Some(lit), Some(&mut best.vector));
            best.weight = flips.weight;
        }
        if searched == self.nullity() {
            best.lower_bound = flips.lower_bound;
        }
    }
}

impl Method for Rectangle {
    fn lightest_plan(&self, change: &Board, aim: Aim, effort: &Effort<'_>) -> Option<Best<Board>> {
        let lit = self.stand_up(change);
        let (quotient, rest) = self.remainder(&lit).to_poly().divide(&self.gcd);
        if !rest.is_zero() {
            return None;
        }
        let first =
            Row::from_poly(&self.factor.times(&quotient).divide(&self.modulus).1, self.columns);
        let mut plan = Bits::with_capacity(change.cells());
        first.chase(self.rows, Some(&lit), Some(&mut plan));

        let weight = plan.count_ones() as i64;
        let mut best = Best { vector: plan, weight, lower_bound: weight };
        if self.nullity() > 0 {
            best.lower_bound = counting_bound(change, 5).max(aim.known_bound);
            if best.lower_bound < aim.ceiling {
                self.lighten(first, &lit, &mut best, aim, effort);
            }
        }
        Some(best.map(|plan| self.lay_back(plan)))
    }

    /// The certificate is a kernel vector that shares an odd number of cells with the change. The
    /// press matrix is symmetric, so every press flips an even number of a kernel vector's cells.
    /// Hence chasing keeps that parity, and it is enough to compare the last rows. Kernel vectors
    /// have an even number of cells, so the certificate also holds for a uniform target.
    fn certificate(&self, change: &Board, _level_free: bool) -> Option<Board> {
        let remainder = self.remainder(&self.stand_up(change));
        let first = tile::quiet_row(self.columns, &self.gcd);
        let last = first.chase(self.rows - 1, None, None);
        let (first, _) =
            std::iter::successors(Some((first, last)), |(a, b)| Some((a.spread(), b.spread())))
                .take(self.nullity())
                .find(|(_, last)| last.meets_oddly(&remainder))?;
        let mut weights = Bits::with_capacity(change.cells());
        first.chase(self.rows, None, Some(&mut weights));
        Some(self.lay_back(weights))
    }

    fn kernel(&self) -> KernelSize {
        KernelSize { generators: self.nullity(), plans: UBig::ONE << self.nullity() }
    }
}
