//! A rectangle of small numbers.

use std::fmt::{self, Write};

use super::limits;
use crate::{
    algebra::{Bits, Vector},
    error::{Error, refuse},
    message::say,
};

/// A rectangle of whole numbers, perhaps with holes: the states of lights, the presses of
/// a plan, or the weights of a certificate. A wiring's lights or buttons are a single row.
///
/// It prints as a grid that [`Setup::read`](super::Setup::read) reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    columns: usize,
    /// Row by row, with 0 at holes.
    values: Values,
    /// `None` if there are no holes.
    holes: Option<Bits>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Values {
    Packed(Bits),
    /// One number for each cell. This is used only if at least one value is above 1.
    Wide(Vec<u32>),
}

impl Board {
    /// Makes a board from its cells, row by row. `None` is a hole.
    ///
    /// ```
    /// let board = fewest_core::lights::Board::new(2, 2, [Some(1), None, Some(0), Some(1)])?;
    /// assert_eq!(board.to_string(), "1_\n01\n");
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn new(
        rows: usize,
        columns: usize,
        cells: impl IntoIterator<Item = Option<u32>>,
    ) -> Result<Self, Error> {
        let expected = limits::cells(rows, columns)?;
        let cells = cells.into_iter().take(expected + 1);
        let mut holes = Bits::default();
        let values: Vec<u32> = cells
            .inspect(|cell| holes.push(cell.is_none()))
            .map(Option::unwrap_or_default)
            .collect();
        if values.len() != expected {
            refuse!(say::number_of_cells(rows, columns, expected));
        }
        Ok(Self::from_values(rows, columns, values).with_holes(Some(holes)))
    }

    /// The board of all 1s.
    pub fn all_on(rows: usize, columns: usize) -> Result<Self, Error> {
        let cells = limits::cells(rows, columns)?;
        limits::check_memory(cells as u64 / 8)?;
        Ok(Self::from_bits(rows, columns, Bits::filled(cells)))
    }

    pub(super) fn from_bits(rows: usize, columns: usize, bits: Bits) -> Self {
        Self { rows, columns, values: Values::Packed(bits), holes: None }
    }

    pub(super) fn from_values(rows: usize, columns: usize, values: Vec<u32>) -> Self {
        if values.iter().all(|&value| value <= 1) {
            return Self::from_bits(
                rows,
                columns,
                values.iter().map(|&value| value == 1).collect(),
            );
        }
        Self { rows, columns, values: Values::Wide(values), holes: None }
    }

    pub(super) fn with_holes(self, holes: Option<Bits>) -> Self {
        Self { holes: holes.filter(|holes| holes.count_ones() > 0), ..self }
    }

    /// A board with the same size and holes, in which each cell has the value `value(cell)`.
    pub(super) fn refilled(&self, mut value: impl FnMut(usize) -> u32) -> Self {
        let values = (0..self.cells()).map(|cell| if self.is_hole(cell) { 0 } else { value(cell) });
        Self {
            holes: self.holes.clone(),
            ..Self::from_values(self.rows, self.columns, values.collect())
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The value at a row and column, counted from 0. `None` at a hole or outside the board.
    #[inline]
    pub fn get(&self, row: usize, column: usize) -> Option<u32> {
        let cell =
            (row < self.rows && column < self.columns).then(|| row * self.columns + column)?;
        (!self.is_hole(cell)).then(|| self.value(cell))
    }

    /// The cells of one row, counted from 0.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Option<u32>> + Clone {
        (0..self.columns).map(move |column| self.get(row, column))
    }

    /// The sum of all values.
    pub fn sum(&self) -> u64 {
        match &self.values {
            Values::Packed(bits) => bits.count_ones(),
            Values::Wide(values) => values.iter().map(|&value| u64::from(value)).sum(),
        }
    }

    /// The largest value.
    pub fn max(&self) -> u32 {
        match &self.values {
            Values::Packed(bits) => bits.support().next().is_some().into(),
            Values::Wide(values) => values.iter().copied().max().unwrap_or(0),
        }
    }

    /// The sum of the products of the two boards' cells, modulo `states`.
    pub(super) fn dot(&self, other: &Self, states: u32) -> u32 {
        let sum: u64 = match (self.plain_bits(), other.plain_bits()) {
            (Some(own), Some(other)) => own
                .words()
                .iter()
                .zip(other.words())
                .map(|(a, b)| u64::from((a & b).count_ones()))
                .sum(),
            _ => {
                (0..self.cells()).map(|cell| u64::from(self.value(cell) * other.value(cell))).sum()
            }
        };
        (sum % u64::from(states)) as u32
    }

    pub(super) fn cells(&self) -> usize {
        self.rows * self.columns
    }

    #[inline]
    pub(super) fn value(&self, cell: usize) -> u32 {
        match &self.values {
            Values::Packed(bits) => bits.entry(cell),
            Values::Wide(values) => values[cell],
        }
    }

    #[inline]
    pub(super) fn is_hole(&self, cell: usize) -> bool {
        self.holes.as_ref().is_some_and(|holes| holes.get(cell))
    }

    pub(super) fn holes(&self) -> Option<&Bits> {
        self.holes.as_ref()
    }

    /// The cells of a two-state board of at most 64 cells, as the bits of one integer.
    pub(super) fn word(&self) -> u64 {
        let Values::Packed(bits) = &self.values else { unreachable!("it has two states") };
        bits.word_at(0)
    }

    /// A board with the same size and holes, whose cells are the bits of `word`.
    pub(super) fn with_word(&self, word: u64) -> Self {
        let values = Values::Packed(Bits::from_words(vec![word], self.cells()));
        Self { values, holes: self.holes.clone(), ..*self }
    }

    /// The values as bits, if they are all 0 or 1 and there are no holes.
    pub(super) fn plain_bits(&self) -> Option<&Bits> {
        match (&self.values, &self.holes) {
            (Values::Packed(bits), None) => Some(bits),
            _ => None,
        }
    }
}

impl fmt::Display for Board {
    /// Writes a line for each row, with nothing between the digits. With `{:#}`, or if any value is
    /// above 9, commas separate the cells.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separated = f.alternate() || self.max() > 9;
        let mut line = String::new();
        for row in 0..self.rows {
            line.clear();
            for (column, cell) in self.row(row).enumerate() {
                match cell {
                    None => line.push('_'),
                    Some(digit @ 0..=9) => line.push(char::from(b'0' + digit as u8)),
                    Some(value) => write!(line, "{value}")?,
                }
                // A single column keeps its comma, or 11 would read as two cells.
                if separated && (column + 1 < self.columns || self.columns == 1) {
                    line.push(',');
                }
            }
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
