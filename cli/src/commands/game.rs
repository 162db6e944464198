//! The options that the commands under `lights` share.

use std::{io, str::FromStr};

use fewest_core::lights::{Board, Rule, Setup};

use super::Configure;
use crate::draw;

#[derive(clap::Args)]
pub struct Game {
    /// How many states a light turns through, from 2 to 256 [default: 2]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(2..=256))]
    pub states: Option<u32>,
    /// Opposite edges meet
    #[arg(long)]
    wrap: bool,
    /// What a press reaches: cross, diagonal, square, row-column, hex, or a stencil such as
    /// 110/111/011 [default: cross]
    #[arg(long)]
    pub rule: Option<Rule>,
}

impl Game {
    pub fn setup(&self) -> Setup {
        Setup::new()
            .given(self.states, Setup::states)
            .given(self.rule.clone(), Setup::rule)
            .wrap(self.wrap)
    }

    pub fn states(&self) -> u32 {
        self.states.unwrap_or(2)
    }

    /// Prints a board so that `lights solve` reads it back with the same options.
    pub fn print(&self, out: &mut dyn io::Write, board: &Board) -> io::Result<()> {
        draw::lights::text(out, board, self.states(), self.rule.as_ref())
    }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows), Ok(columns)) => Ok(Self { rows, columns }),
            _ => Err(
                "expected rows and columns such as 5x7, or one number for a square, within the limit of 2^32 cells",
            ),
        }
    }
}
