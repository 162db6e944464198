//! The text that is being read: places in it, and the notes on what was passed over.

use std::cell::{Cell, RefCell};

use super::symbol::is_separator;
use crate::{
    Note,
    error::{Error, quote},
    lights::Setup,
};

pub struct Source<'a> {
    pub text: &'a str,
    pub setup: &'a Setup,
    /// Whether the caller expects many puzzles.
    pub is_pack: bool,
    /// The last place that was looked up, so that a pack's many errors take one pass.
    cursor: Cell<Cursor>,
    passed: RefCell<Vec<Passed<'a>>>,
    notes: RefCell<Vec<(&'static str, Note)>>,
}

#[derive(Clone, Copy)]
struct Cursor {
    offset: usize,
    line: usize,
    column: usize,
}

const START: Cursor = Cursor { offset: 0, line: 1, column: 1 };

struct Passed<'a> {
    what: &'static str,
    first: &'a str,
    count: usize,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, setup: &'a Setup, is_pack: bool) -> Self {
        let (passed, notes) = Default::default();
        Self { text, setup, is_pack, cursor: Cell::new(START), passed, notes }
    }

    /// Every line without its end, blank ones too.
    pub fn lines(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let end = if self.text.contains('\n') { b'\n' } else { b'\r' };
        let mut rest = self.text;
        std::iter::from_fn(move || {
            let len = memchr::memchr(end, rest.as_bytes()).map_or(rest.len(), |at| at + 1);
            let line;
            (line, rest) = rest.split_at(len);
            (len > 0).then(|| line.trim_end_matches(['\n', '\r']))
        })
    }

    /// Where a slice of the text begins.
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The text from the start of `first` to the end of `last`.
    pub fn span(&self, first: &str, last: &str) -> &'a str {
        &self.text[self.offset(first)..self.offset(last) + last.len()]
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

    fn place(&self, part: &str) -> Cursor {
        let offset = self.offset(part);
        let mut at = Some(self.cursor.get()).filter(|at| at.offset <= offset).unwrap_or(START);
        let between = &self.text[at.offset..offset];
        let line_ends = between.matches(['\n', '\r']).count() - between.matches("\r\n").count();
        at.column = match line_ends {
            0 => at.column + between.chars().count(),
            _ => self.before(part).chars().count() + 1,
        };
        self.cursor.set(Cursor { offset, line: at.line + line_ends, ..at });
        self.cursor.get()
    }

    /// Points an error at `part`.
    pub fn locate(&self, part: &str, error: Error) -> Error {
        let Cursor { line, column, .. } = self.place(part);
        error.at(line, column)
    }

    pub fn error(&self, part: &str, cause: impl Into<String>) -> Error {
        self.locate(part, Error::new(cause))
    }

    /// Records text that is no cell. Each kind of it gets one note, however often it comes.
    pub fn pass_over(&self, what: &'static str, part: &'a str) {
        let mut passed = self.passed.borrow_mut();
        match passed.iter_mut().find(|passed| passed.what == what) {
            Some(passed) => passed.count += 1,
            None => passed.push(Passed { what, first: part, count: 1 }),
        }
    }

    /// Keeps the first note on each topic.
    pub fn note(&self, topic: &'static str, note: impl FnOnce() -> Note) {
        if self.notes.borrow().iter().all(|(noted, _)| *noted != topic) {
            self.notes.borrow_mut().push((topic, note()));
        }
    }

    pub fn take_notes(&self) -> Vec<Note> {
        let mut passed = self.passed.take();
        passed.sort_by_key(|passed| self.offset(passed.first));
        let sentence = |Passed { what, first, count }| {
            let more = if count > 1 { format!(", and {} more", count - 1) } else { String::new() };
            let shown = first.trim_matches(is_separator);
            let shown = if shown.is_empty() { String::new() } else { format!(" {}", quote(shown)) };
            Note::new(format!("passed over {what}{shown} on line {}{more}", self.place(first).line))
        };
        let others = self.notes.take().into_iter().map(|(_, note)| note);
        passed.into_iter().map(sentence).chain(others).collect()
    }
}
