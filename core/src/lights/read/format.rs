//! The formats of puzzles, and how they are told apart.

use std::{fmt, str::FromStr};

use super::{alphabet::Alphabet, code, flip, grid, machine, row::Row, source::Source};
use crate::error::{Error, quote, refuse};

/// How puzzles are written. It is parsed from and printed as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Rows of text: plain grids, tables, spreadsheets, and boards on one line.
    Grid,
    /// Lists and objects as code has them, with wirings in JSON. `json` and `wiring` name it too.
    Code,
    /// Game IDs of Simon Tatham's Flip.
    Flip,
    /// The machines of Advent of Code 2025, day 10.
    Machine,
    /// A PBM picture.
    Pbm,
}

impl Format {
    /// Goes by the first line that is not a title.
    pub(super) fn of(source: &Source<'_>, alphabet: &Alphabet) -> Self {
        let tell = |line: &str| {
            let start = code::line_start(line).trim();
            let row = Row::new(start, alphabet);
            if machine::is_machine(line) {
                Some(Self::Machine)
            } else if start.starts_with(['/', '%'])
                || start.starts_with("# ") && alphabet.has_word(start)
            {
                None
            } else if code::is_start(start, alphabet) {
                Some(Self::Code)
            } else if flip::is_id(start) {
                Some(Self::Flip)
            } else {
                let is_row = row.width > 2
                    && grid::is_row(row, alphabet)
                    && row.cells().all(|cell| alphabet.is_state(cell));
                (is_row && !grid::border::is_border(start)).then_some(Self::Grid)
            }
        };
        const MAX_TITLES: usize = 200;
        source
            .lines()
            .filter(|line| !line.is_empty())
            .take(MAX_TITLES)
            .find_map(tell)
            .unwrap_or(Self::Grid)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name.trim().to_ascii_lowercase().as_str() {
            "grid" => Self::Grid,
            "code" | "json" | "wiring" => Self::Code,
            "flip" => Self::Flip,
            "machine" => Self::Machine,
            "pbm" => Self::Pbm,
            _ => refuse!("{} is not a format; use grid, code, flip, machine or pbm", quote(name)),
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
