//! Telling titles and size lines from the rows below them.
//!
//! Dropping a mistyped row would change the puzzle without a word, so a doubtful line is a row,
//! and reading it as one gives the error.

use std::collections::BTreeSet;

use super::{
    legend::{is_digit_cell, is_symbol_cell},
    line::{Line, is_separator},
};
use crate::error::Result;

pub enum Kind {
    Title,
    Size,
    Row,
}

/// What the rows look like, going by the last line.
pub struct RowStyle<'a> {
    last: Line<'a>,
    width: usize,
    is_digits: bool,
    states: u32,
    lit_symbols: Option<&'a str>,
}

impl<'a> RowStyle<'a> {
    pub fn new(last: Line<'a>, states: u32, lit_symbols: Option<&'a str>) -> Self {
        let is_digits = last.content.contains(|symbol: char| symbol.is_ascii_digit());
        Self { last, width: last.cells().count(), is_digits, states, lit_symbols }
    }

    /// `below` are the lines after `line`. A grid has at most one size line.
    pub fn classify<'b>(
        &self,
        line: Line<'_>,
        below: impl Iterator<Item = Line<'b>>,
        has_size: bool,
    ) -> Result<Kind> {
        let Some(size) = read_size(line.content).filter(|_| !has_size) else {
            return Ok(if self.is_title(line)? { Kind::Title } else { Kind::Row });
        };
        let rows = below.count();
        let fits = match size[..] {
            [first, second] => [(first, second), (second, first)].contains(&(rows, self.width)),
            _ => size == [rows] && rows == self.width,
        };
        let (is_pair, width) = (size.len() == 2, self.width);
        let message = match (fits, self.could_be_row(line)) {
            (true, false) => return Ok(Kind::Size),
            (true, true) if is_pair => format!(
                "this line could be the size or the first row; write a size as {rows}x{width}, or put {}x{width} above a first row",
                rows + 1
            ),
            (false, false) if is_pair && line.cells().count() != width => format!(
                "as a size, this line does not match the {rows} rows of {width} below it; correct it or remove it"
            ),
            _ => return Ok(Kind::Row),
        };
        Err(line.error(line.content, message))
    }

    fn could_be_row(&self, line: Line<'_>) -> bool {
        let is_state = |cell: &str| cell.parse().is_ok_and(|state: u32| state < self.states);
        line.cells().count() == self.width
            && (self.lit_symbols.is_some() && !line.content.contains('x')
                || self.is_digits && line.cells().all(is_state))
    }

    fn is_cell(&self, symbol: char) -> bool {
        match self.lit_symbols {
            Some(lit) => {
                !symbol.is_alphanumeric()
                    || lit.contains(symbol)
                    || self.last.content.contains(symbol)
            }
            None if self.is_digits => is_digit_cell(symbol),
            None => is_symbol_cell(symbol),
        }
    }

    /// Whether the line is a row with a stray word in it, however long the word is.
    fn holds_a_row(&self, line: Line<'_>) -> bool {
        let is_state = |symbol: char| {
            self.is_cell(symbol) && symbol.to_digit(10).is_none_or(|digit| digit < self.states)
        };
        let runs = || {
            line.cells().filter(|word| word.chars().all(is_state)).map(|word| word.chars().count())
        };
        let singles = runs().filter(|&len| len == 1).count();
        let has_separate_cells =
            self.last.is_separated() && singles >= 2 && 2 * singles > line.cells().count();
        has_separate_cells || self.width >= 4 && runs().any(|len| len == self.width)
    }

    fn is_title(&self, line: Line<'_>) -> Result<bool> {
        let symbols =
            || line.content.chars().filter(|&symbol| !is_separator(symbol) && symbol != '"');
        let others: Vec<char> = symbols().filter(|&symbol| !self.is_cell(symbol)).collect();
        let total = symbols().count();
        if 2 * others.len() <= total
            || symbols().all(|symbol| is_digit_cell(symbol) || is_symbol_cell(symbol))
        {
            return Ok(false);
        }
        if self.holds_a_row(line) {
            return Ok(false);
        }
        if line.cells().count() != self.width {
            return Ok(true);
        }
        // Two words in turn, such as TRUE and FALSE, are cells of an unknown kind.
        if self.width > 2 && line.cells().collect::<BTreeSet<_>>().len() <= 2 {
            return Ok(false);
        }
        let is_wordy =
            others.iter().collect::<BTreeSet<_>>().len() > 2 && 3 * others.len() > 2 * total;
        if is_wordy && self.lit_symbols.is_some() {
            let message = "with --on, this line could be a title or a row; remove it if it is a title, or end the title with a colon";
            return Err(line.error(line.content, message.into()));
        }
        Ok(is_wordy)
    }
}

/// One or two numbers, as in `4`, `4 5` or `4x5`.
fn read_size(content: &str) -> Option<Vec<usize>> {
    const LONGEST: usize = 30;
    if content.len() > LONGEST || content.starts_with(['x', 'X']) || content.ends_with(['x', 'X']) {
        return None;
    }
    let words =
        content.split(|symbol| is_separator(symbol) || matches!(symbol, 'x' | 'X' | '×' | '"'));
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let size: Vec<usize> =
        words.filter(|word| !word.is_empty()).map(number).collect::<Option<_>>()?;
    matches!(size.len(), 1 | 2).then_some(size)
}
