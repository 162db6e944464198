//! The text that is being read: places in it, the puzzles found, and the notes on the rest.

use std::cell::{Cell, RefCell};

use super::{
    alphabet::{Alphabet, Naming},
    claims::Claims,
    symbol::is_separator,
};
use crate::{
    Fix, Note, Setting,
    error::{Error, Result, quote},
    lights::{Puzzle, Setup},
    message::{Message, say},
};

/// One puzzle of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The puzzle's name in the input, such as its title. This is the user's own text.
    pub name: Option<String>,
    /// The puzzle, or why it cannot be read.
    pub puzzle: Result<Puzzle>,
}

/// Makes an error at one place in the text.
pub type ErrorHere<'a> = &'a dyn Fn(Message) -> Error;

pub fn several_puzzles(at_the_second: ErrorHere<'_>) -> Error {
    let advice = say::join_or_solve_each();
    at_the_second(say::several_puzzles()).with_fix(Fix::new(advice, &[Setting::Each]))
}

/// The callback to which a parser gives each puzzle, with the slice of text at which the puzzle
/// starts.
pub type Emit<'e, 'a> = &'e mut dyn FnMut(&'a str, Entry);

/// The symbol that decides what `#`, `X` and `x` mean. They are dark on a board with a ring (`O` or
/// `o`), and lit on a board with a dot (`.`).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Ring,
    Dot,
}

/// What the reader remembers from one scan of a pack's lines to the next.
#[derive(Default)]
pub struct Memory {
    /// The number of lines that earlier scans have consumed.
    pub lines: usize,
    pub puzzles: Cell<usize>,
    /// Whether the format is settled. In a pack, a damaged first puzzle may look like another
    /// format, so only a valid puzzle settles the format.
    pub is_form_sure: Cell<bool>,
    /// The number of puzzles that the pack says it has.
    pub count: Cell<Option<usize>>,
    /// The pack's first ring (`O` or `o`) or dot (`.`), which decides what `#`, `X` and `x` mean on
    /// a board that has neither.
    pub anchor: Cell<Option<Anchor>>,
    /// Whether `#` is dark even on a board that has no `O`, as in problem 14939.
    pub has_only_rings: bool,
    /// Whether the last board had its size above it.
    pub has_sizes: Cell<bool>,
    /// The width of the last board, if it was a single row and the next board is a single row of
    /// the same width.
    pub lone_row: Cell<Option<usize>>,
    pub claims: Claims,
    /// The first note on each topic, and how many more there were.
    pub(super) notes: RefCell<Vec<(&'static str, Note, usize)>>,
}

impl Memory {
    pub fn notes(&self, are_counted: bool) -> Vec<Note> {
        let worded = |(_, note, more): &(_, Note, usize)| match more {
            1.. if are_counted && note.fix().is_none() => Note::new(say::and_more(note, more)),
            _ => note.clone(),
        };
        self.notes.borrow().iter().map(worded).collect()
    }
}

pub struct Source<'a> {
    /// The text to parse, which consists of whole lines.
    pub text: &'a str,
    pub setup: &'a Setup,
    pub alphabet: &'a Alphabet,
    pub memory: &'a Memory,
    /// Whether the caller expects many puzzles.
    pub is_pack: bool,
    /// Whether this is the end of the input. If not, a parser stops before any puzzle that may be
    /// incomplete.
    pub is_last: bool,
    /// The last offset that was looked up, with its line and column from 0. The next look-up
    /// continues from there, so locating all the errors of a pack takes one pass over the text.
    pub cursor: Cell<[usize; 3]>,
}

/// The lines of a text, blank ones included, without their line breaks.
pub fn lines(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    let end = if rest.contains('\n') { b'\n' } else { b'\r' };
    std::iter::from_fn(move || {
        let len = memchr::memchr(end, rest.as_bytes()).map_or(rest.len(), |at| at + 1);
        let line;
        (line, rest) = rest.split_at(len);
        (len > 0).then(|| line.trim_end_matches(['\n', '\r']))
    })
}

impl<'a> Source<'a> {
    /// The byte offset of `part`, which must be a slice of the text.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The text from the start of `part` on.
    pub fn onward(&self, part: &str) -> &'a str {
        &self.text[self.offset(part)..]
    }

    /// What stands before `part` on its line.
    pub fn before(&self, part: &str) -> &'a str {
        let before = &self.text[..self.offset(part)];
        &before[before.rfind(['\n', '\r']).map_or(0, |end| end + 1)..]
    }

    /// The line and the column at which `part` starts, both counted from 1.
    fn place(&self, part: &str) -> (usize, usize) {
        let offset = self.offset(part);
        let [from, line, column] =
            Some(self.cursor.get()).filter(|at| at[0] <= offset).unwrap_or_default();
        let between = &self.text[from..offset];
        let ends = between.matches(['\n', '\r']).count() - between.matches("\r\n").count();
        let column = if ends == 0 {
            column + between.chars().count()
        } else {
            self.before(part).chars().count()
        };
        self.cursor.set([offset, line + ends, column]);
        (self.memory.lines + line + ends + 1, column + 1)
    }

    /// Gives an error the line and column of `part`, unless the error already has a position.
    pub fn locate(&self, part: &str, error: Error) -> Error {
        let (line, column) = error.line_and_column().unwrap_or_else(|| self.place(part));
        error.at(line, column)
    }

    pub fn error(&self, part: &str, cause: Message) -> Error {
        self.locate(part, Error::new(cause))
    }

    /// Records any phrases in `words` that say which symbol is lit, such as `X is on`. They are
    /// ignored if the settings name the symbols.
    pub fn heed(&self, words: &str) {
        if matches!(self.alphabet.naming, Naming::Unnamed) {
            self.memory.claims.add(words, || self.place(words));
        }
    }

    /// Notes that `part` was skipped. `what` says what kind of text it is, such as a title, and
    /// each kind gets only one note however often it occurs.
    pub fn pass_over(&self, what: Message, part: &str) {
        self.heed(part);
        self.note(what.name(), || {
            let shown = quote(part.trim_matches(is_separator));
            Note::new(say::passed_over(what, shown, self.place(part).0))
        });
    }

    /// Keeps the first note on each topic.
    pub fn note(&self, topic: &'static str, note: impl FnOnce() -> Note) {
        let mut notes = self.memory.notes.borrow_mut();
        match notes.iter_mut().find(|(noted, ..)| *noted == topic) {
            Some((.., more)) => *more += usize::from(topic.starts_with("the_")),
            None => notes.push((topic, note(), 0)),
        }
    }
}
