//! From the rows of a board to its puzzle.

use fearless_simd::{dispatch, mask8x64, prelude::*, u8x64};

use super::{
    alphabet::{Alphabet, Naming},
    doubt, hex,
    legend::Legend,
    row::{Row, Split},
    source::Source,
};
use crate::{
    Fix, Note, Setting,
    algebra::{Bits, Vector, simd},
    error::Result,
    lights::{Board, Names, Puzzle, Rule, limits, puzzle::Buttons},
    message::say,
};

pub struct Drawing<'r, 'a> {
    /// The rows of the board, of which there is at least one.
    pub rows: &'r [Row<'a>],
    /// The numbers of rows and columns, if the user or the file gives them. A single row of cells
    /// is folded into this size.
    pub size: Option<(usize, usize)>,
    pub alphabet: &'r Alphabet,
    /// Whether the rows come from a spreadsheet, in which blank cells are dark.
    pub is_sheet: bool,
}

pub fn size_fix() -> Fix {
    Fix::new(say::give_size_of_one_board(), &[Setting::Size])
}

impl<'r, 'a> Drawing<'r, 'a> {
    pub fn new(rows: &'r [Row<'a>], source: &'r Source<'a>) -> Self {
        Self { rows, size: source.setup.size, alphabet: source.alphabet, is_sheet: false }
    }

    pub fn puzzle(&self, source: &Source<'a>) -> Result<Puzzle> {
        let (rows, setup, states) = (self.rows, source.setup, self.alphabet.states);
        let stagger = setup.is_hex().then(|| hex::read(rows, source)).transpose()?;
        // Find the expected width. If the second and third rows agree, a first row that differs is
        // the one to report.
        let usual = if rows.len() > 2 && rows[1].width == rows[2].width {
            rows[1].width
        } else {
            rows[0].width
        };
        let columns = stagger.as_ref().map_or(usual, |stagger| stagger.columns);
        let cells = limits::cells(rows.len(), columns)
            .map_err(|error| source.locate(rows[0].text, error))?;
        limits::check_memory(if states == 2 { cells / 4 } else { 8 * cells } as u64)?;

        let mut grid = Cells::new(
            Legend::new(rows, self.is_sheet, self.alphabet, source),
            states,
            cells.min(source.text.len()),
        );
        for (at, row) in rows.iter().enumerate() {
            let before = stagger.as_ref().map_or(0, |stagger| stagger.holes[at]);
            (0..before).for_each(|_| grid.push(None));
            grid.push_row(row)?;
            doubt::check_separators(row, source)?;
            if stagger.is_none() && row.width != columns {
                let cause = say::row_width_differs(row.width, columns);
                return Err(source.error(row.text, cause));
            }
            (before + row.width..columns).for_each(|_| grid.push(None));
        }
        if self.size.is_none()
            && stagger.is_none()
            && !matches!(self.alphabet.naming, Naming::States(_))
        {
            doubt::check_edges(rows, grid.legend.has_synonyms(), source)?;
        }
        let symbols = if let Naming::States(symbols) = &self.alphabet.naming {
            symbols.clone()
        } else {
            vec![]
        };
        let names = Names { symbols, lit_and_dark: grid.legend.finish()?, ..Names::default() };
        let (height, width) = self.folded(columns, source)?;
        let rule = stagger
            .map(|stagger| Rule::hex(stagger.starts_indented))
            .or_else(|| setup.rule.clone());
        let buttons = Buttons::Ruled { rule: rule.unwrap_or_default(), wrap: setup.wrap };
        Ok(setup.assemble_with(grid.into_board(height, width), buttons, states)?.named(names))
    }

    fn folded(&self, columns: usize, source: &Source<'a>) -> Result<(usize, usize)> {
        let drawn = (self.rows.len(), columns);
        match self.size {
            Some(size)
                if size == drawn || drawn == (1, size.0 * size.1) && !source.setup.is_hex() =>
            {
                Ok(size)
            }
            Some((height, width)) => {
                let cause = say::size_differs(drawn.0, columns, height, width);
                Err(source
                    .error(self.rows[0].text, cause)
                    .with_fix(source.setup.size.map(|_| size_fix())))
            }
            None => {
                // A row whose width is a square, such as 16 or 25, may be a whole 4×4 or 5×5 board.
                let may_be_boards =
                    columns > 9 && columns.isqrt().pow(2) == columns && drawn.0 != columns;
                if (may_be_boards || drawn.0 == 1 && columns > 3) && !source.setup.wrap {
                    let read = if drawn.0 == 1 {
                        say::cells_as_one_row(columns)
                    } else {
                        say::rows_as_one_board(drawn.0, columns)
                    };
                    source.note("long rows", || {
                        Note::new(say::read_as(read))
                            .with_fix(Fix::new(say::give_size_to_fold(), &[Setting::Size]))
                    });
                }
                Ok(drawn)
            }
        }
    }
}

/// The cells that have been read so far.
struct Cells<'r, 'a> {
    legend: Legend<'r, 'a>,
    is_binary: bool,
    /// The cells of a two-state grid.
    lit: Bits,
    /// The cells of a grid with more than two states.
    values: Vec<u32>,
    holes: Vec<usize>,
    /// The last one-byte symbols that were read as dark and as lit. They let later cells skip the
    /// legend.
    known: [Option<u8>; 2],
    packed_row: Vec<u64>,
}

impl<'r, 'a> Cells<'r, 'a> {
    fn new(legend: Legend<'r, 'a>, states: u32, cells: usize) -> Self {
        let (is_binary, (values, holes, known, packed_row)) = (states == 2, Default::default());
        Self {
            legend,
            is_binary,
            lit: Bits::with_capacity(if is_binary { cells } else { 0 }),
            values,
            holes,
            known,
            packed_row,
        }
    }

    fn push_row(&mut self, row: &Row<'a>) -> Result<()> {
        let bytes = row.text.as_bytes();
        let may_pack = self.is_binary && row.split == Split::Touching && bytes.len() >= 32;
        if may_pack
            && dispatch!(simd::level(), simd => pack(simd, bytes, self.known, &mut self.packed_row))
        {
            self.lit.append(&self.packed_row, bytes.len());
            return Ok(());
        }
        if let ([Some(dark), Some(lit)], true, 1..32) = (self.known, self.is_binary, bytes.len())
            && row.split == Split::Touching
            && bytes.iter().fold(true, |all, &byte| all & ((byte == dark) | (byte == lit)))
        {
            let word = bytes.iter().rfold(0, |word, &byte| word << 1 | u64::from(byte == lit));
            self.lit.append(&[word], bytes.len());
            return Ok(());
        }
        if row.split == Split::Touching && row.width == bytes.len() {
            return (0..row.width).try_for_each(|at| self.push_cell(&row.text[at..=at]));
        }
        row.cells()
            .chain(std::iter::repeat(&row.text[..0]))
            .take(row.width)
            .try_for_each(|cell| self.push_cell(cell))
    }

    #[inline]
    fn push_cell(&mut self, cell: &'a str) -> Result<()> {
        let byte = if let &[byte] = cell.as_bytes() { Some(byte) } else { None };
        let state = match self.known.iter().position(|&known| known.is_some() && known == byte) {
            Some(state) => Some(state as u32),
            None => self.legend.read(cell)?,
        };
        if let Some(state @ 0..=1) = state {
            self.known[state as usize] = byte;
        }
        self.push(state);
        Ok(())
    }

    #[inline]
    fn push(&mut self, state: Option<u32>) {
        if state.is_none() {
            self.holes.push(self.lit.len() + self.values.len());
        }
        if self.is_binary {
            self.lit.push(state == Some(1))
        } else {
            self.values.push(state.unwrap_or(0))
        }
    }

    fn into_board(self, rows: usize, columns: usize) -> Board {
        let holes = (!self.holes.is_empty()).then(|| {
            let mut holes = Bits::zeros(rows * columns);
            self.holes.iter().for_each(|&cell| holes.set(cell, true));
            holes
        });
        let board = if self.is_binary {
            Board::from_bits(rows, columns, self.lit)
        } else {
            Board::from_values(rows, columns, self.values)
        };
        board.with_holes(holes)
    }
}

/// Packs a row into the bits of `words`, 64 cells at a time. Returns `false` if the row has any
/// byte other than the `known` dark and lit ones.
#[inline(always)]
fn pack<S: Simd>(simd: S, row: &[u8], known: [Option<u8>; 2], words: &mut Vec<u64>) -> bool {
    // A symbol that is not known yet becomes 0xff, which never occurs in UTF-8 and so matches no
    // cell.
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
