//! Which lights a press reaches on a grid.

use std::{borrow::Cow, fmt, str::FromStr};

use crate::{
    error::{Error, quote, refuse},
    message::say,
};

const MAX_STENCIL_SIDE: usize = 31;
const NAMED_STENCILS: [(&str, &str); 3] =
    [("cross", "010/111/010"), ("diagonal", "101/010/101"), ("square", "111/111/111")];
/// The offsets (rows down, columns right) of a hexagon and its six neighbours, in a row that is not
/// indented. For an indented row, the column offsets are negated.
const HEXAGON: [(isize, isize); 7] = [(-1, -1), (-1, 0), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0)];

/// Which lights a press reaches on a grid. The default is `cross`.
///
/// It is parsed from `cross`, `diagonal`, `square`, `row-column`, `hex`, or a stencil with odd
/// sides that is centred on the press. Under `hex` every second row lies half a cell to the right,
/// and under `hex-indented` the first row is such a row. When a board is read from text, its layout
/// decides between the two.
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
    /// The cells that a press reaches, as (rows down, columns right) from it, in reading order.
    Offsets(Cow<'static, [(isize, isize)]>),
    RowAndColumn,
    Hex {
        starts_indented: bool,
    },
}

impl Default for Rule {
    fn default() -> Self {
        Self(Reach::Offsets(Cow::Borrowed(&[(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)])))
    }
}

impl Rule {
    pub(super) fn hex(starts_indented: bool) -> Self {
        Self(Reach::Hex { starts_indented })
    }

    /// Whether cells are hexagons, in staggered rows.
    pub fn is_hex(&self) -> bool {
        matches!(self.0, Reach::Hex { .. })
    }

    /// Whether this row, counted from 0, lies half a cell to the right of its neighbours.
    pub fn indents(&self, row: usize) -> bool {
        self.0 == Reach::Hex { starts_indented: row.is_multiple_of(2) }
    }

    /// The most lights that one press reaches.
    pub(super) fn reach(&self, rows: usize, columns: usize) -> usize {
        match &self.0 {
            Reach::Offsets(offsets) => offsets.len(),
            Reach::RowAndColumn => rows + columns - 1,
            Reach::Hex { .. } => HEXAGON.len(),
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
        let offsets = match &self.0 {
            Reach::Offsets(offsets) => &offsets[..],
            Reach::Hex { .. } => &HEXAGON,
            Reach::RowAndColumn => {
                (0..columns).for_each(|across| visit(row * columns + across));
                return (0..rows)
                    .filter(|&down| down != row)
                    .for_each(|down| visit(down * columns + column));
            }
        };
        let mirror = if self.indents(row) { -1 } else { 1 };
        let shift = |from: usize, by: isize, len: usize| match from.checked_add_signed(by) {
            Some(to) if to < len => Some(to),
            _ => wrap.then(|| (from as isize + by).rem_euclid(len as isize) as usize),
        };
        for &(down, right) in offsets {
            if let (Some(row), Some(column)) =
                (shift(row, down, rows), shift(column, mirror * right, columns))
            {
                visit(row * columns + column);
            }
        }
    }
}

impl fmt::Display for Rule {
    /// Writes the rule's name if it has one, and otherwise its smallest stencil.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let offsets = match &self.0 {
            Reach::Offsets(offsets) => offsets,
            Reach::RowAndColumn => return f.pad("row-column"),
            Reach::Hex { starts_indented: false } => return f.pad("hex"),
            Reach::Hex { starts_indented: true } => return f.pad("hex-indented"),
        };
        let (down, right) =
            offsets.iter().fold((0, 0), |far, at| (at.0.abs().max(far.0), at.1.abs().max(far.1)));
        let row = |row| {
            (-right..=right)
                .map(|column| if offsets.contains(&(row, column)) { '1' } else { '0' })
                .collect()
        };
        let stencil = (-down..=down).map(row).collect::<Vec<String>>().join("/");
        f.pad(
            NAMED_STENCILS
                .iter()
                .find(|named| named.1 == stencil)
                .map_or(&stencil, |named| named.0),
        )
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_lowercase();
        let stencil = match name.as_str() {
            "hex" => return Ok(Self::hex(false)),
            "hex-indented" => return Ok(Self::hex(true)),
            "row-column" => return Ok(Self(Reach::RowAndColumn)),
            text => {
                NAMED_STENCILS.iter().find(|named| named.0 == text).map_or(text, |named| named.1)
            }
        };
        if !stencil.contains('1') || stencil.contains(|symbol| !matches!(symbol, '0' | '1' | '/')) {
            refuse!(say::not_a_rule(quote(text)));
        }
        let rows: Vec<&str> = stencil.split('/').collect();
        let (height, width) = (rows.len(), rows[0].len());
        if rows.iter().any(|row| row.len() != width) {
            refuse!(say::stencil_rows_differ());
        }
        if height.max(width) > MAX_STENCIL_SIDE {
            refuse!(Limit: say::stencil_too_large(height, width, MAX_STENCIL_SIDE));
        }
        if height % 2 == 0 || width % 2 == 0 {
            refuse!(say::stencil_has_no_centre(height, width));
        }
        let from_centre = |index: usize, len: usize| index as isize - len as isize / 2;
        let offsets = rows.iter().enumerate().flat_map(|(row, cells)| {
            let ones = cells.match_indices('1');
            ones.map(move |(column, _)| (from_centre(row, height), from_centre(column, width)))
        });
        Ok(Self(Reach::Offsets(offsets.collect())))
    }
}
