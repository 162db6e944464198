//! The one error type: its kind, its cause, where in the input it applies, and the fix.

use std::fmt;

use crate::{
    message::{Locale, Message, say},
    note::{Fix, Note, Setting, Spelling, as_method},
};

/// What is to blame for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The input is malformed, or could be read in two ways.
    Input,
    /// The settings contradict each other or the input.
    Settings,
    /// The job exceeds a documented limit, or the available memory.
    Limit,
    /// An answer failed its own check. It is a bug in this library.
    Internal,
    /// The search for a puzzle of counters (lights that count up and never wrap) ended with neither
    /// a plan nor a proof that there is none.
    Undecided {
        /// No plan has fewer presses than this.
        lower_bound: u64,
    },
}

/// Why a job was refused. It prints as one line, in which each setting is named after the builder
/// method that sets it.
///
/// ```
/// use fewest_core::{ErrorKind, Locale, Setting, lights::Setup};
///
/// let error = Setup::new().read(b"012\n120").unwrap_err();
/// assert_eq!((error.kind(), error.line_and_column()), (ErrorKind::Input, Some((1, 3))));
/// assert_eq!(error.fix().map(|fix| fix.settings()), Some(&[Setting::States, Setting::Symbols][..]));
/// assert!(error.worded(|setting, _| Some(format!("--{setting}"))).text(Locale::English).contains("(--states"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(as_method).text(Locale::English))]
pub struct Error {
    kind: ErrorKind,
    note: Box<Note>,
    place: Option<(usize, usize)>,
}

impl Error {
    pub(crate) fn of(kind: ErrorKind, cause: Message) -> Self {
        Self { kind, note: Box::new(Note::new(cause)), place: None }
    }

    pub(crate) fn new(cause: Message) -> Self {
        Self::of(ErrorKind::Input, cause)
    }

    /// An error in the settings, with advice on how to change them.
    pub(crate) fn in_settings(cause: Message, advice: Message, settings: &[Setting]) -> Self {
        Self::of(ErrorKind::Settings, cause).with_fix(Fix::new(advice, settings))
    }

    /// An error for an exceeded limit, with advice on the settings that can bring the job within
    /// it.
    pub(crate) fn past_limit(cause: Message, advice: Message, settings: &[Setting]) -> Self {
        Self::of(ErrorKind::Limit, cause).with_fix(Fix::new(advice, settings))
    }

    pub(crate) fn with_fix(self, fix: impl Into<Option<Fix>>) -> Self {
        Self { note: Box::new(self.note.with_fix(fix)), ..self }
    }

    /// Names the part of a value that is at fault, such as a digit of a frame.
    pub(crate) fn in_part(self, part: Message) -> Self {
        let note = Note::new(say::in_part(part, self.message()));
        Self { note: Box::new(note.with_fix(self.fix().cloned())), ..self }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }

    /// Sets the error's line and column to the start of `part`, which must be a slice of `text`.
    pub(crate) fn within(self, text: &str, part: &str) -> Self {
        let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
        let line_ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        self.at(line_ends + 1, before[line_start..].chars().count() + 1)
    }

    /// The kind of error, which says what is to blame.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause alone, without its place and its fix.
    pub fn message(&self) -> &Message {
        self.note.message()
    }

    /// The line and column of the fault, counted from 1, if it has a place in a text.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// What to set, if settings can mend it.
    pub fn fix(&self) -> Option<&Fix> {
        self.note.fix()
    }

    /// The whole message: the place, the cause and the fix. `spell` gives the front end's name for
    /// each setting.
    pub fn worded(&self, spell: Spelling) -> Message {
        match self.place {
            Some((line, column)) => say::at_place(line, column, self.note.worded(spell)),
            None => self.note.worded(spell),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns early with an [`Error`]. `refuse!(Limit: cause)` names the kind of error, and
/// `refuse!(cause)` means bad input.
macro_rules! refuse {
    ($kind:ident: $cause:expr) => {
        return Err($crate::Error::of($crate::ErrorKind::$kind, $cause))
    };
    ($cause:expr) => {
        return Err($crate::Error::new($cause))
    };
}
pub(crate) use refuse;

/// Quotes a user's text for a message: short, and with control characters escaped.
pub(crate) fn quote(text: impl fmt::Display) -> String {
    const SHOWN: usize = 24;
    let text = text.to_string();
    let shown = &text[..text.char_indices().nth(SHOWN).map_or(text.len(), |(at, _)| at)];
    let mut quoted = String::from("`");
    for piece in shown.split_inclusive(['"', '\'', '\\']) {
        let plain = piece.trim_end_matches(['"', '\'', '\\']);
        quoted.extend(plain.escape_debug());
        quoted.push_str(&piece[plain.len()..]);
    }
    quoted + if shown.len() < text.len() { "…`" } else { "`" }
}
