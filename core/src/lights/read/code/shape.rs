//! Recognising which values in code are rows and which are boards.
//!
//! ```text
//! row   = [cell, …] | [cells] | "cells"
//! board = [row, …] | [cell …; cell …] | "row/row" | "row\nrow" | row
//! ```

use std::borrow::Cow;

use crate::{
    error::{Result, quote},
    lights::{
        Puzzle,
        read::{
            alphabet::Alphabet,
            drawing::Drawing,
            literal::{Item, inside, items, quoted},
            row::{Row, Split, on_one_line},
            source::Source,
            symbol::is_one_symbol,
        },
    },
    message::{Message, say},
};

/// The context in which a board is read: the symbols, states and size that the settings and the
/// other fields of its object give.
#[derive(Clone)]
pub struct Level<'s, 'a> {
    pub source: &'s Source<'a>,
    pub alphabet: Cow<'s, Alphabet>,
    pub height: Option<usize>,
    pub width: Option<usize>,
}

fn is_cell(value: &str, alphabet: &Alphabet) -> bool {
    inside(value).is_none()
        && quoted(value)
            .is_none_or(|text| text.is_empty() || is_one_symbol(text) || alphabet.is_cell(text))
}

/// In MATLAB, a semicolon or a new line ends a row.
fn ends_a_row(item: &Item<'_>) -> bool {
    item.gap.trim_start().starts_with(';')
        || item.gap.contains('\n') && !item.gap.trim_start().starts_with(',')
}

fn rows_in_a_string<'a>(text: &'a str, alphabet: &Alphabet) -> Vec<Row<'a>> {
    let lines = || text.split_terminator("\\n").map(|line| Row::new(line, alphabet)).collect();
    if text.contains("\\n") {
        lines()
    } else {
        on_one_line(text, None, alphabet).unwrap_or_else(|| vec![Row::new(text, alphabet)])
    }
}

/// The value as a row of cells. `None` if it is anything else.
pub fn row<'a>(value: &'a str, alphabet: &Alphabet) -> Option<Row<'a>> {
    if let Some(text) = quoted(value) {
        return <[Row<'a>; 1]>::try_from(rows_in_a_string(text, alphabet)).ok().map(|[row]| row);
    }
    let text = inside(value)?;
    let width = items(text).try_fold(0, |width, item| {
        (item.key.is_none()
            && is_cell(item.value, alphabet)
            && !item.gap.trim_start().starts_with(';'))
        .then_some(width + 1)
    })?;
    // In `[#..]` the cells have no separators, so the one item is split into its symbols.
    let touching = (width == 1 && !alphabet.is_cell(text.trim()))
        .then(|| Row::split(text.trim(), Split::Touching));
    if let Some(row) = touching.filter(|row| row.is_valid(alphabet)) {
        return Some(row);
    }
    Some(Row { text, split: Split::Items, width }).filter(|_| width > 0)
}

impl<'s, 'a> Level<'s, 'a> {
    pub fn new(source: &'s Source<'a>) -> Self {
        Self { source, alphabet: Cow::Borrowed(source.alphabet), height: None, width: None }
    }

    fn size(&self) -> Option<(usize, usize)> {
        self.source.setup.size.or(self.height.zip(self.width))
    }

    /// Whether a list holds boards or objects, and not cells or rows. Only its first item is
    /// examined.
    pub fn is_pack(&self, value: &str) -> bool {
        let first = inside(value)
            .and_then(|inside| items(inside).next())
            .filter(|first| !is_cell(first.value, &self.alphabet));
        let is_folded = |row: Row<'_>| {
            self.size().is_some_and(|(height, width)| height > 1 && row.width == height * width)
        };
        first.is_some_and(|first| {
            row(first.value, &self.alphabet).is_none_or(is_folded)
                && inside(first.value) != Some("")
        })
    }

    pub fn board(&self, value: &'a str) -> Result<Puzzle> {
        let expected = |what: Message, found: &str| {
            self.source.error(found, say::expected(what, quote(found)))
        };
        if let Some(text) = quoted(value) {
            return self.puzzle(&rows_in_a_string(text, &self.alphabet));
        }
        let text = inside(value)
            .filter(|text| items(text).next().is_some())
            .ok_or_else(|| expected(say::a_board(), value))?;
        let (mut rows, mut start) = (vec![], None);
        let is_flat = items(text).next().is_some_and(|first| is_cell(first.value, &self.alphabet));
        let mut items = items(text).peekable();
        while let Some(item) = items.next() {
            if let Some(key) = item.key {
                return Err(expected(say::a_row_or_a_cell(), key));
            } else if !is_flat {
                rows.push(
                    row(item.value, &self.alphabet)
                        .ok_or_else(|| expected(say::a_row_of_cells(), item.value))?,
                );
                continue;
            }
            let first = *start.get_or_insert(self.source.offset(item.value));
            if ends_a_row(&item) || items.peek().is_none() {
                rows.push(Row::split(
                    &self.source.text[first..self.source.offset(item.gap)],
                    Split::Items,
                ));
                start = None;
            }
        }
        self.puzzle(&rows)
    }

    pub fn puzzle(&self, rows: &[Row<'a>]) -> Result<Puzzle> {
        let puzzle = Drawing { rows, size: self.size(), alphabet: &self.alphabet, is_sheet: false }
            .puzzle(self.source)?;
        let (height, width) = (puzzle.board.rows(), puzzle.board.columns());
        if self.height.is_some_and(|stated| stated != height)
            || self.width.is_some_and(|stated| stated != width)
        {
            return Err(self.source.error(rows[0].text, say::level_size_differs(height, width)));
        }
        Ok(puzzle)
    }
}
