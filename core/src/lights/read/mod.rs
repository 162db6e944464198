//! Reading puzzles from files. The format is told from the content.

mod flip;
mod grid;
mod heading;
mod legend;
mod line;
mod pbm;
mod wiring;

use self::legend::{Legend, is_symbol_cell};
use super::{Board, Puzzle, Setup, limits, puzzle::Buttons};
use crate::error::{Error, Result, refuse};

impl Setup {
    /// Reads a puzzle: a grid of digits or symbols, a PBM picture, a game ID of Simon Tatham's
    /// Flip, or a wiring in JSON. Text is UTF-8, or UTF-16 with a byte order mark.
    ///
    /// ```
    /// use fewest_core::lights::Setup;
    ///
    /// let cubes = br#"{"states": 4, "lights": [0, 1, 3], "buttons": [[1, 2], [1, 2, 3], [2, 3]]}"#;
    /// assert_eq!(Setup::new().read(cubes)?.buttons(), 3);
    ///
    /// let error = Setup::new().read(b"010\n0?0").unwrap_err();
    /// assert_eq!(error.line_and_column(), Some((2, 2)));
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn read(&self, bytes: &[u8]) -> std::result::Result<Puzzle, Error> {
        let states = self.states.unwrap_or(2);
        limits::check_states(states)?;
        if pbm::is_pbm(bytes) {
            return self.read_picture(bytes);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if pbm::is_pbm(text.trim_start().as_bytes()) {
            return self.read_picture(text.as_bytes());
        }
        if let Some(json) = below_titles(&text, |line| line.starts_with('{')) {
            self.refuse_grid_settings("a wiring")?;
            return wiring::read(&text, json, self)?.validated();
        }
        if let Some(id) = below_titles(&text, flip::is_id) {
            self.refuse_grid_settings("a Flip game ID")?;
            if states != 2 {
                refuse!("--states {states} contradicts a Flip game ID, which has 2 states");
            }
            let (board, wiring) = flip::read(&text, id)?;
            return Ok(Puzzle {
                is_inverted: true,
                ..self.assemble(board, Buttons::OnCells(wiring))?
            });
        }
        let legend = |body: &str| match &self.lit_symbols {
            Some(symbols) => Legend::named(symbols),
            None => Ok(Legend::guess(body, states)),
        };
        self.puzzle(grid::read(&text, states, self.lit_symbols.as_deref(), legend)?)
    }

    /// Reads only the lights of a grid or picture, for use as a [`Target::Board`](super::Target::Board).
    /// The puzzle that it is used with checks the states.
    pub fn read_board(&self, bytes: &[u8]) -> std::result::Result<Board, Error> {
        let as_grid =
            Self { lit_symbols: self.lit_symbols.clone(), states: self.states, ..Self::default() };
        // A wiring brings its own number of states, so one row may hold any digit.
        let as_row = || {
            as_grid
                .clone()
                .states(10)
                .read(bytes)
                .ok()
                .filter(|row| self.states.is_none() && row.board.rows() == 1)
        };
        as_grid.read(bytes).or_else(|error| as_row().ok_or(error)).map(|puzzle| puzzle.board)
    }

    fn read_picture(&self, bytes: &[u8]) -> Result<Puzzle> {
        if self.lit_symbols.is_some() {
            refuse!("--on does not apply to a PBM picture, where black is lit; leave it out");
        }
        self.puzzle(pbm::read(bytes)?)
    }

    fn refuse_grid_settings(&self, format: &str) -> Result<()> {
        let given = [
            ("--rule", self.rule.is_some()),
            ("--wrap", self.wrap),
            ("--on", self.lit_symbols.is_some()),
        ];
        match given.into_iter().find(|(_, is_given)| *is_given) {
            Some((option, _)) => refuse!(
                "{option} does not apply to {format}, which lists its own lights and buttons; leave it out"
            ),
            None => Ok(()),
        }
    }
}

/// The text from a line that `starts` a format on, if only lines with words come before it.
fn below_titles(text: &str, starts: impl Fn(&str) -> bool) -> Option<&str> {
    let has_words = |line: &str| {
        line.contains(|symbol: char| symbol.is_alphabetic() && !is_symbol_cell(symbol))
    };
    let line = line::lines(text).find(|line| starts(line.content) || !has_words(line.content))?;
    starts(line.content).then(|| line.onward_in(text))
}

/// Reads a grid in which `#` is always dark, as in problem 14939.
pub(crate) fn read_bulbs(text: &str) -> Result<Board> {
    grid::read(text, 2, None, |_| Ok(Legend::bulbs()))
}
