//! Which lights a press reaches on a grid.

use std::str::FromStr;

use crate::error::{Error, quote, refuse};

const MAX_STENCIL_SIDE: usize = 31;

/// Which lights a press reaches on a grid. The default is `cross`.
///
/// It is parsed from `cross`, `diagonal`, `square`, `row-column`, or a stencil with odd sides that
/// is centred on the press.
///
/// ```
/// use fewest_core::lights::Rule;
///
/// assert_eq!("010/111/010".parse::<Rule>()?, Rule::default());
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule(Reach);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Reach {
    /// Rows down and columns right, in reading order.
    Offsets(Vec<(isize, isize)>),
    RowAndColumn,
}

impl Default for Rule {
    fn default() -> Self {
        Self(Reach::Offsets(vec![(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)]))
    }
}

impl Rule {
    /// The most lights that one press reaches.
    pub(super) fn reach(&self, rows: usize, columns: usize) -> usize {
        match &self.0 {
            Reach::Offsets(offsets) => offsets.len(),
            Reach::RowAndColumn => rows + columns - 1,
        }
    }

    /// Visits the cells that a press reaches. With wrapping, a cell may be visited twice.
    pub(super) fn each_cell(
        &self,
        (rows, columns): (usize, usize),
        wrap: bool,
        pressed: usize,
        mut visit: impl FnMut(usize),
    ) {
        let (row, column) = (pressed / columns, pressed % columns);
        let Reach::Offsets(offsets) = &self.0 else {
            (0..columns).for_each(|across| visit(row * columns + across));
            return (0..rows)
                .filter(|&down| down != row)
                .for_each(|down| visit(down * columns + column));
        };
        let shift = |from: usize, by: isize, len: usize| match from.checked_add_signed(by) {
            Some(to) if to < len => Some(to),
            _ => wrap.then(|| (from as isize + by).rem_euclid(len as isize) as usize),
        };
        for &(down, right) in offsets {
            if let (Some(row), Some(column)) =
                (shift(row, down, rows), shift(column, right, columns))
            {
                visit(row * columns + column);
            }
        }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_lowercase();
        let stencil = match name.as_str() {
            "cross" => return Ok(Self::default()),
            "row-column" => return Ok(Self(Reach::RowAndColumn)),
            "diagonal" => "101/010/101",
            "square" => "111/111/111",
            stencil => stencil,
        };
        if !stencil.contains('1') || stencil.contains(|symbol| !matches!(symbol, '0' | '1' | '/')) {
            refuse!(
                "{} is not a rule; use cross, diagonal, square, row-column, or a stencil of 0s and \
                 1s such as 110/111/011",
                quote(text)
            );
        }
        let rows: Vec<&str> = stencil.split('/').collect();
        let (height, width) = (rows.len(), rows[0].len());
        if rows.iter().any(|row| row.len() != width) {
            refuse!("the rows of a stencil must be equally long, as in 110/111/011");
        }
        if height.max(width) > MAX_STENCIL_SIDE {
            refuse!("this stencil is {height}×{width}; the limit is {MAX_STENCIL_SIDE} a side");
        }
        if height % 2 == 0 || width % 2 == 0 {
            refuse!(
                "a {height}×{width} stencil has no centre to press; pad it with 0s to odd sides, as \
                 in 000/011/011"
            );
        }
        let from_centre = |index: usize, len: usize| index as isize - len as isize / 2;
        let offsets = rows.iter().enumerate().flat_map(|(row, cells)| {
            let ones = cells.match_indices('1');
            ones.map(move |(column, _)| (from_centre(row, height), from_centre(column, width)))
        });
        Ok(Self(Reach::Offsets(offsets.collect())))
    }
}
