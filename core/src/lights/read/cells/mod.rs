//! From a drawing's rows to a board.

mod advice;
mod legend;

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

use self::legend::Legend;
pub use self::legend::{Anchor, anchor};
use super::{
    alphabet::Alphabet,
    census::by_frequency,
    draft::{Drawing, size_fix},
    hex::Stagger,
    row::{Row, Split},
    source::Source,
};
use crate::{
    algebra::{Bits, Vector, simd},
    error::Result,
    lights::{Board, limits},
};

/// `fallback` says what `#` means on a board that does not show it.
pub fn read<'a>(
    drawing: &Drawing<'a>,
    stagger: Option<&Stagger>,
    fallback: Option<Anchor>,
    source: &Source<'a>,
    alphabet: &Alphabet,
) -> Result<Board> {
    let rows = &drawing.rows;
    let states = drawing.states.unwrap_or(alphabet.states);
    let columns = stagger.map_or_else(|| usual_width(rows), |stagger| stagger.columns);
    let cells =
        limits::cells(rows.len(), columns).map_err(|error| source.locate(rows[0].text, error))?;
    advice::refuse_masks(rows, source)?;

    let mut grid = Grid::new(Legend::new(drawing, states, fallback, source, alphabet), states);
    let written = cells.min(source.text.len());
    limits::check_memory(if states == 2 { cells / 4 } else { 2 * cells } as u64)?;
    grid.lit = Bits::with_capacity(if states == 2 { written } else { 0 });
    for (at, row) in rows.iter().enumerate() {
        let before = stagger.map_or(0, |stagger| stagger.holes[at]);
        (0..before).for_each(|_| grid.push(None));
        grid.push_row(row)?;
        if stagger.is_none() && row.width != columns {
            let cause = format!(
                "this row is {} wide, but the others are {columns}; make them equal, with `_` for a hole (a space is not a cell)",
                row.width
            );
            return Err(source.error(row.text, cause));
        }
        (before + row.width..columns).for_each(|_| grid.push(None));
    }
    grid.legend.finish()?;
    let (height, width) = match drawing.size {
        Some((height, width))
            if (height, width) == (rows.len(), columns)
                || rows.len() == 1 && height * width == cells && stagger.is_none() =>
        {
            (height, width)
        }
        Some((height, width)) => {
            let cause = format!("this board is {}×{columns}, not {height}×{width}", rows.len());
            return Err(source.error(rows[0].text, cause).with_fix(size_fix()));
        }
        None => (rows.len(), columns),
    };
    Ok(grid.into_board(height, width))
}

/// The first row's width, unless the next two agree on another.
fn usual_width(rows: &[Row<'_>]) -> usize {
    match by_frequency(rows.iter().take(3).map(|row| row.width))[..] {
        [(width, 2..), ..] => width,
        _ => rows[0].width,
    }
}

struct Grid<'r, 'a> {
    legend: Legend<'r, 'a>,
    states: u32,
    /// The cells of a two-state grid.
    lit: Bits,
    /// The cells of any other.
    values: Vec<u8>,
    holes: Vec<usize>,
    /// A byte that has been read as dark, and one that has been read as lit.
    known: [Option<u8>; 2],
    packed_row: Vec<u64>,
}

impl<'r, 'a> Grid<'r, 'a> {
    fn new(legend: Legend<'r, 'a>, states: u32) -> Self {
        Self {
            legend,
            states,
            lit: Bits::default(),
            values: vec![],
            holes: vec![],
            known: [None; 2],
            packed_row: vec![],
        }
    }

    fn push_row(&mut self, row: &Row<'a>) -> Result<()> {
        let bytes = row.text.as_bytes();
        if self.states == 2
            && row.split == Split::Touching
            && dispatch!(simd::level(), simd => pack(simd, bytes, self.known, &mut self.packed_row))
        {
            self.lit.append(&self.packed_row, bytes.len());
            return Ok(());
        }
        for cell in row.written().chain(std::iter::repeat(&row.text[..0])).take(row.width) {
            let state = match *cell.as_bytes() {
                [byte] if self.known.contains(&Some(byte)) => {
                    Some((self.known[1] == Some(byte)).into())
                }
                _ => self.legend.read(cell)?,
            };
            if let (Some(state @ 0..=1), &[byte]) = (state, cell.as_bytes()) {
                self.known[usize::from(state)] = Some(byte);
            }
            self.push(state);
        }
        Ok(())
    }

    fn push(&mut self, state: Option<u8>) {
        if state.is_none() {
            self.holes.push(self.lit.len() + self.values.len());
        }
        match self.states {
            2 => self.lit.push(state == Some(1)),
            _ => self.values.push(state.unwrap_or(0)),
        }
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
