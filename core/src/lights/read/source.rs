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
    /// What the input calls it. This is the user's own text.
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

/// Takes each puzzle that a form finds, and the text at which it starts.
pub type Emit<'e, 'a> = &'e mut dyn FnMut(&'a str, Entry);

/// `#`, `X` and `x` are dark beside a ring, and lit beside a dot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Ring,
    Dot,
}

/// What one stretch of a pack leaves for the next.
#[derive(Default)]
pub struct Memory {
    /// The lines that have been read.
    pub lines: usize,
    pub puzzles: Cell<usize>,
    /// A damaged first part may seem to be of another form, so only a good one settles a pack's.
    pub is_form_sure: Cell<bool>,
    /// The number of puzzles that the pack says it has.
    pub count: Cell<Option<usize>>,
    /// What a board goes by if it shows neither a ring nor a dot.
    pub anchor: Cell<Option<Anchor>>,
    /// Problem 14939 has rings and `#`, even on a board that shows no ring.
    pub has_only_rings: bool,
    /// Whether the last board had its size above it.
    pub has_sizes: Cell<bool>,
    /// The width of the last board, if it was a single row and so is the next.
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
    /// Whole lines.
    pub text: &'a str,
    pub setup: &'a Setup,
    pub alphabet: &'a Alphabet,
    pub memory: &'a Memory,
    /// Whether the caller expects many puzzles.
    pub is_pack: bool,
    /// If more may follow, a form stops before a puzzle that may not be whole.
    pub is_last: bool,
    /// The last offset that was looked up, with its line and column from 0, so that a pack's many
    /// errors take one pass.
    pub cursor: Cell<[usize; 3]>,
}

/// Every line without its end, blank ones too.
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
    /// Where a slice of the text begins.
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

    /// The line and the column, from 1.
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

    /// Points an error at `part`, unless it has a place.
    pub fn locate(&self, part: &str, error: Error) -> Error {
        let (line, column) = error.line_and_column().unwrap_or_else(|| self.place(part));
        error.at(line, column)
    }

    pub fn error(&self, part: &str, cause: Message) -> Error {
        self.locate(part, Error::new(cause))
    }

    /// Remembers what words say is lit, unless the settings say it.
    pub fn heed(&self, words: &str) {
        if matches!(self.alphabet.naming, Naming::Unnamed) {
            self.memory.claims.add(words, || self.place(words));
        }
    }

    /// Records text that is no cell. Each kind of it gets one note, however often it comes.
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
