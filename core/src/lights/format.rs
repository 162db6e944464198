//! The formats of puzzles.

use std::{fmt, str::FromStr};

use crate::{
    error::{Error, quote, refuse},
    message::say,
};

/// How puzzles are written. It is parsed from and printed as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Rows of text: plain grids, tables, spreadsheets, and boards on one line.
    Grid,
    /// Lists and objects as code has them, with wirings and graphs.
    Code,
    /// Game IDs of Simon Tatham's Flip.
    Flip,
    /// The machines of Advent of Code 2025, day 10.
    Machine,
    /// A PBM picture.
    Pbm,
    /// A graph, with an edge on each line.
    Edges,
    /// A graph on each line, as nauty writes them.
    Graph6,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name.trim().to_ascii_lowercase().as_str() {
            "grid" => Self::Grid,
            "code" => Self::Code,
            "flip" => Self::Flip,
            "machine" => Self::Machine,
            "pbm" => Self::Pbm,
            "edges" => Self::Edges,
            "graph6" => Self::Graph6,
            _ => refuse!(say::not_a_format(quote(name))),
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
