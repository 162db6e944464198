//! Reading an input that is wholly in memory: one puzzle, a board alone, or a pack.

use std::borrow::Cow;

use super::{
    foreign, pbm,
    scanner::Scanner,
    source::{Entry, several_puzzles},
};
use crate::{
    Note,
    error::{Error, Result},
    lights::{Board, Format, Puzzle, Setup, limits},
};

/// Reads puzzles with a [`Setup`], and keeps notes on what it skipped or had to assume.
///
/// Text is UTF-8, or UTF-16 with a byte order mark. [`Format`] lists what it may hold.
///
/// ```
/// use fewest_core::{Locale, lights::Setup};
///
/// let setup = Setup::new();
/// let mut reader = setup.reader();
/// let pack = reader.each_in_text("2x2\n10\n01\n\nsecond\n11\n1?")?;
/// let note = reader.notes()[0].message().text(Locale::English);
/// assert_eq!(note, "passed over the size `2x2` on line 1");
/// assert_eq!(pack[1].name.as_deref(), Some("second"));
/// assert!(pack[0].puzzle.is_ok() && pack[1].puzzle.is_err());
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    setup: &'a Setup,
    notes: Vec<Note>,
}

impl Setup {
    /// A reader with these settings.
    pub fn reader(&self) -> Reader<'_> {
        Reader { setup: self, notes: vec![] }
    }

    /// As [`Reader::puzzle`], without the notes.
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
    pub fn read(&self, bytes: &[u8]) -> Result<Puzzle> {
        self.reader().puzzle(bytes)
    }
}

impl Reader<'_> {
    /// Reads an input that holds one puzzle.
    pub fn puzzle(&mut self, bytes: &[u8]) -> Result<Puzzle> {
        if pbm::is_picture(self.setup, bytes) {
            self.notes.clear();
            return pbm::puzzle(self.setup, bytes);
        }
        foreign::refuse_bytes(bytes)?;
        self.puzzle_in_text(&decode(bytes)?)
    }

    /// Reads only the lights, for use as a [`Target::Board`](crate::lights::Target::Board). Their
    /// states are checked later, by the puzzle that uses the board as its target.
    pub fn board(&mut self, bytes: &[u8]) -> Result<Board> {
        let rule = self.setup.rule.clone().filter(|_| self.setup.is_hex());
        let setup = Setup {
            rule,
            wrap: false,
            target: None,
            locked: vec![],
            format: None,
            ..self.setup.clone()
        };
        let mut read = |setup: &Setup| {
            let mut reader = setup.reader();
            let board = reader.puzzle(bytes)?.board;
            self.notes = reader.notes;
            Ok(board)
        };
        read(&setup).or_else(|error: Error| {
            // A single row may be the target of a wiring whose file gives the number of states. So
            // if the states are not set, try again with any digit allowed.
            let row = setup.states.is_none().then(|| read(&setup.clone().states(10)).ok());
            row.flatten().filter(|row| row.rows() == 1).ok_or(error)
        })
    }

    /// As [`Reader::puzzle`], for text that is already decoded. A program that reads only decoded
    /// text does not have to link the tables of text encodings.
    pub fn puzzle_in_text(&mut self, text: &str) -> Result<Puzzle> {
        self.notes.clear();
        if pbm::is_picture(self.setup, text.trim_start().as_bytes()) {
            return pbm::puzzle(self.setup, text.as_bytes());
        }
        let mut scanner = Scanner::new(self.setup, false)?;
        let puzzle = the_only_puzzle(&mut scanner, text)?;
        self.notes = scanner.memory.notes(true);
        Ok(puzzle)
    }

    /// Reads a text that holds one or more puzzles. A bad puzzle does not stop the others from
    /// being read.
    pub fn each_in_text(&mut self, text: &str) -> Result<Vec<Entry>> {
        let (mut scanner, mut entries) = (Scanner::new(self.setup, true)?, vec![]);
        scanner.feed(text, true, &mut |entry| entries.push(entry))?;
        self.notes = scanner.memory.notes(false);
        Ok(entries)
    }

    /// The notes on the last input.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

fn the_only_puzzle(scanner: &mut Scanner<'_>, text: &str) -> Result<Puzzle> {
    let (mut outcome, mut several) = (None, None);
    scanner.scan(text, true, &mut |entry, error_here| match (&outcome, &several) {
        (None, _) => outcome = Some(entry.puzzle),
        (Some(_), None) => {
            let error = several.insert(several_puzzles(error_here));
            // If the second puzzle is invalid, report its own error, as it may really be a damaged
            // part of the first.
            outcome = Some(Err(entry.puzzle.err().unwrap_or_else(|| error.clone())));
        }
        (Some(_), Some(error)) => outcome = Some(Err(error.clone())),
    })?;
    outcome.expect("a scan that finds no puzzle fails")
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    // Decoding text that is not UTF-8 makes a copy, which may be three times as large. Without
    // memory for that, only valid UTF-8 is accepted.
    if let Err(no_room) = limits::check_memory(3 * bytes.len() as u64) {
        return str::from_utf8(bytes).map(Into::into).map_err(|_| no_room);
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

/// Reads a grid in which `#` is always dark, as in problem 14939. Errors suggest no fix, because
/// the callers have no settings that the user could change.
pub(crate) fn read_bulbs(text: &str) -> Result<Board> {
    let setup = Setup::new().format(Format::Grid);
    let mut scanner = Scanner::new(&setup, false)?;
    scanner.memory.has_only_rings = true;
    the_only_puzzle(&mut scanner, text)
        .map(|puzzle| puzzle.board)
        .map_err(|error| error.with_fix(None))
}
