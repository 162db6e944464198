//! Reading a grid of digits or symbols.

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

use super::{
    heading::{Kind, RowStyle},
    legend::Legend,
    line::{Line, last_line, lines},
};
use crate::{
    algebra::{Bits, Vector, simd},
    error::{Result, refuse},
    lights::{Board, limits},
};

/// `legend` is given the text from the first row on.
pub fn read(
    text: &str,
    states: u32,
    lit_symbols: Option<&str>,
    legend: impl FnOnce(&str) -> Result<Legend>,
) -> Result<Board> {
    let Some(last) = last_line(text) else {
        refuse!("the input is empty; expected a grid, such as rows of 0s and 1s");
    };
    let style = RowStyle::new(last, states, lit_symbols);
    let mut rows = lines(text);
    let mut has_size = false;
    let first = loop {
        // If every line looks like a title, the first one shows best what is wrong.
        let Some(line) = rows.next() else {
            rows = lines(text);
            break rows.next().unwrap_or(last);
        };
        match style.classify(line, rows.clone(), has_size)? {
            Kind::Title => {}
            Kind::Size => has_size = true,
            Kind::Row => break line,
        }
    };

    let body = first.onward_in(text);
    let mut grid = Grid::new(legend(body)?, states, body.len());
    let columns = grid.push_row(first)?;
    let (mut count, mut previous, mut spacing) = (1, first, None);
    for line in rows {
        check_spacing(previous, line, &mut spacing)?;
        count += 1;
        limits::cells(count, columns)?;
        if !line.lines_up_with(&first) {
            let message = format!(
                "this row starts in another column than line {}; line them up, with 0 or `.` for a dark light and `_` for a hole",
                first.number
            );
            return Err(line.error(line.content, message));
        }
        let found = grid.push_row(line)?;
        if found != columns {
            let message = format!(
                "this row is {found} wide, but line {} is {columns}; make them equal, with `_` for a hole (a space is not a cell)",
                first.number
            );
            return Err(line.error(line.content, message));
        }
        previous = line;
    }
    if grid.could_be_one_column && columns > 1 {
        let message =
            "this could be one number or a cell for each digit; put a comma after each cell";
        return Err(first.error(first.content, message.into()));
    }
    grid.legend.check_use().map_err(|message| first.error(first.content, message))?;
    limits::cells(count, columns)?;
    Ok(grid.into_board(count, columns))
}

/// Rows may be spaced out by blank lines, but evenly.
fn check_spacing<'a>(
    previous: Line<'a>,
    line: Line<'a>,
    first_gap: &mut Option<(usize, Line<'a>)>,
) -> Result<()> {
    let gap = line.number - previous.number;
    let (expected, second_row) = *first_gap.get_or_insert((gap, line));
    if gap == expected {
        return Ok(());
    }
    let after_gap = if gap > expected { line } else { second_row };
    let message = "the blank line above this row may divide two boards; remove it, or give each board its own file";
    Err(after_gap.error(after_gap.content, message.into()))
}

struct Grid {
    legend: Legend,
    states: u32,
    /// The cells of a two-state grid.
    lit: Bits,
    /// The cells of any other.
    values: Vec<u8>,
    holes: Vec<usize>,
    /// A byte that has been read as dark, and one that has been read as lit.
    known: [Option<u8>; 2],
    packed_row: Vec<u64>,
    /// Whether every row so far is also a state of two or three digits.
    could_be_one_column: bool,
}

impl Grid {
    fn new(legend: Legend, states: u32, bytes: usize) -> Self {
        Self {
            could_be_one_column: legend.is_digits(),
            legend,
            states,
            lit: Bits::with_capacity(if states == 2 { bytes } else { 0 }),
            values: vec![],
            holes: vec![],
            known: [None; 2],
            packed_row: vec![],
        }
    }

    /// Returns the number of cells in the row.
    fn push_row(&mut self, line: Line<'_>) -> Result<usize> {
        let bytes = line.content.as_bytes();
        self.could_be_one_column &= bytes.len() <= 3
            && bytes[0] != b'0'
            && line.content.parse().is_ok_and(|state: u32| state < self.states);
        if self.states == 2
            && dispatch!(simd::level(), simd => pack(simd, bytes, self.known, &mut self.packed_row))
        {
            self.lit.append(&self.packed_row, bytes.len());
            return Ok(bytes.len());
        }
        let start = self.cells();
        for cell in line.cells() {
            let state = self.legend.read(cell).map_err(|message| line.error(cell, message))?;
            match (state, cell.as_bytes()) {
                (None, _) => self.holes.push(self.cells()),
                (Some(state @ 0..=1), &[byte]) => self.known[usize::from(state)] = Some(byte),
                _ => {}
            }
            match self.states {
                2 => self.lit.push(state == Some(1)),
                _ => self.values.push(state.unwrap_or(0)),
            }
        }
        Ok(self.cells() - start)
    }

    fn cells(&self) -> usize {
        self.lit.len() + self.values.len()
    }

    fn into_board(self, rows: usize, columns: usize) -> Board {
        let holes = (!self.holes.is_empty()).then(|| {
            let mut holes = Bits::zeros(rows * columns);
            self.holes.iter().for_each(|&cell| holes.set(cell, true));
            holes
        });
        let board = match self.states {
            2 => Board::from_bits(rows, columns, self.lit),
            _ => Board::from_bytes(rows, columns, self.values),
        };
        board.with_holes(holes)
    }
}

/// Packs a row 64 cells at a time, if it holds nothing but the known dark and lit bytes.
#[inline(always)]
fn pack<S: Simd>(simd: S, row: &[u8], known: [Option<u8>; 2], words: &mut Vec<u64>) -> bool {
    // No UTF-8 text holds this byte.
    let [dark, lit] = known.map(|byte| byte.unwrap_or(0xff));
    let (whole, rest) = row.as_chunks::<64>();
    let mut padded = [dark; 64];
    padded[..rest.len()].copy_from_slice(rest);
    words.resize(row.len().div_ceil(64), 0);
    let (whole_words, last_word) = words.split_at_mut(whole.len());
    let mut is_known = mask8x64::splat(simd, true);
    for (words, runs) in [(whole_words, whole), (last_word, &[padded])] {
        for (word, cells) in words.iter_mut().zip(runs) {
            let cells = u8x64::from_slice(simd, cells);
            let is_lit = cells.simd_eq(lit);
            is_known &= is_lit | cells.simd_eq(dark);
            *word = is_lit.to_bitmask();
        }
    }
    is_known.all_true()
}
