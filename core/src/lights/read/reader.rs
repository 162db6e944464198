//! The ways in: one puzzle, a board alone, or a pack.

use super::{Format, cells::Anchor, entries, foreign, pbm, source::Source};
use crate::{
    Note, Setting,
    error::{Error, Result, refuse},
    lights::{Board, Puzzle, Setup, limits},
};

/// Reads puzzles with a [`Setup`], and keeps notes on what it passed over or had to assume.
///
/// Text is UTF-8, or UTF-16 with a byte order mark. [`Format`] lists what it may hold.
///
/// ```
/// use fewest_core::lights::Setup;
///
/// let setup = Setup::new();
/// let mut reader = setup.reader();
/// let pack = reader.each(b"2x2\n10\n01\n\nsecond\n11\n1?")?;
/// assert_eq!(reader.notes()[0].text(), "passed over the size `2x2` on line 1");
/// assert_eq!(pack[1].name(), Some("second"));
/// assert!(pack[0].puzzle().is_ok() && pack[1].puzzle().is_err());
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    setup: &'a Setup,
    notes: Vec<Note>,
}

/// One puzzle of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) name: Option<String>,
    pub(super) puzzle: Result<Puzzle>,
}

impl Entry {
    /// What the input calls it. This is the user's own text.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The puzzle, or why it cannot be read.
    pub fn puzzle(&self) -> std::result::Result<&Puzzle, &Error> {
        self.puzzle.as_ref()
    }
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

    /// As [`Reader::board`], without the notes.
    pub fn read_board(&self, bytes: &[u8]) -> Result<Board> {
        self.reader().board(bytes)
    }
}

impl Reader<'_> {
    /// Reads an input that holds one puzzle.
    pub fn puzzle(&mut self, bytes: &[u8]) -> Result<Puzzle> {
        self.read(self.setup, bytes, false)?.swap_remove(0).puzzle
    }

    /// Reads only the lights, for use as a [`Target::Board`](crate::lights::Target::Board).
    /// The puzzle that it is used with checks the states.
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
        let mut read =
            |setup: &Setup| Ok(self.read(setup, bytes, false)?.swap_remove(0).puzzle?.board);
        read(&setup).or_else(|error: Error| {
            // A wiring brings its own number of states, so one row may hold any digit.
            let row = setup.states.is_none().then(|| read(&setup.clone().states(10)).ok());
            row.flatten().filter(|row| row.rows() == 1).ok_or(error)
        })
    }

    /// Reads an input that holds one or more puzzles. A bad one does not hide the others.
    pub fn each(&mut self, bytes: &[u8]) -> Result<Vec<Entry>> {
        self.read(self.setup, bytes, true)
    }

    /// As [`Reader::puzzle`], for text that is already decoded. A program that reads only so is
    /// spared the tables of text encodings.
    pub fn puzzle_in_text(&mut self, text: &str) -> Result<Puzzle> {
        self.read_text(self.setup, text, false)?.swap_remove(0).puzzle
    }

    /// As [`Reader::each`], for text that is already decoded.
    pub fn each_in_text(&mut self, text: &str) -> Result<Vec<Entry>> {
        self.read_text(self.setup, text, true)
    }

    /// The notes on the last input.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn begin(&mut self, setup: &Setup) -> Result<()> {
        self.notes.clear();
        limits::check_states(setup.states.unwrap_or(2))?;
        setup.size.map_or(Ok(()), |(rows, columns)| limits::cells(rows, columns).map(drop))
    }

    fn read(&mut self, setup: &Setup, bytes: &[u8], is_pack: bool) -> Result<Vec<Entry>> {
        self.begin(setup)?;
        if is_picture(setup, bytes) {
            return picture(setup, bytes);
        }
        foreign::refuse_bytes(bytes)?;
        self.read_text(setup, &decode(bytes)?, is_pack)
    }

    fn read_text(&mut self, setup: &Setup, text: &str, is_pack: bool) -> Result<Vec<Entry>> {
        self.begin(setup)?;
        if is_picture(setup, text.trim_start().as_bytes()) {
            return picture(setup, text.as_bytes());
        }
        foreign::refuse_bytes(text.as_bytes())?;
        match setup.format {
            Some(Format::Pbm) => {
                refuse!("a PBM picture starts with `P1` or `P4`, and this does not")
            }
            Some(_) => {}
            None => foreign::refuse_markup(text)?,
        }
        let source = Source::new(text, setup, is_pack);
        let entries = entries(&source, None)?;
        self.notes = source.take_notes();
        Ok(entries)
    }
}

fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    // Text that is not UTF-8 is copied, at up to three bytes for one.
    if let Err(no_room) = limits::check_memory(3 * bytes.len() as u64) {
        return str::from_utf8(bytes).map(Into::into).map_err(|_| no_room);
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

fn is_picture(setup: &Setup, bytes: &[u8]) -> bool {
    setup.format.is_none_or(|format| format == Format::Pbm) && pbm::is_pbm(bytes)
}

fn picture(setup: &Setup, bytes: &[u8]) -> Result<Vec<Entry>> {
    setup.refuse(&[Setting::LitSymbols, Setting::Symbols], "in a PBM picture, black is lit")?;
    let board = pbm::read(bytes)?;
    setup.require_size(board.rows(), board.columns())?;
    Ok(vec![Entry { name: None, puzzle: Ok(setup.puzzle(board)?) }])
}

/// Reads a grid in which `#` is always dark, as in problem 14939. Its callers have no settings to advise.
pub(crate) fn read_bulbs(text: &str) -> Result<Board> {
    let setup = Setup::new().format(Format::Grid);
    let entries = entries(&Source::new(text, &setup, false), Some(Anchor::AlwaysRing));
    let puzzle = entries.and_then(|mut entries| entries.swap_remove(0).puzzle);
    puzzle.map(|puzzle| puzzle.board).map_err(|error| error.with_fix(None))
}
