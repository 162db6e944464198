//! The one error type: a sentence for the user, and where in the input it applies.

use std::fmt;

/// Why an input or a combination of settings was refused.
///
/// The message says what was expected and how to fix it. It names settings as the command line
/// does, such as `--states`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", place.map(|place| format!("{place}: ")).unwrap_or_default())]
pub struct Error {
    message: String,
    place: Option<Place>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some(Place { line, column }), ..self }
    }

    /// Points at `part`, which must be a slice of `text`.
    pub(crate) fn within(self, text: &str, part: &str) -> Self {
        let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
        let line_ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        self.at(line_ends + 1, before[line_start..].chars().count() + 1)
    }

    /// The line and column of the fault, counted from 1, if it has a place in a text.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.place.map(|place| (place.line, place.column))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns early with a formatted [`Error`].
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::Error::new(format!($($message)+)))
    };
}
pub(crate) use refuse;

/// Quotes a user's text for a message: short, and with control characters escaped.
pub(crate) fn quote(text: impl fmt::Display) -> String {
    const SHOWN: usize = 24;
    let text = text.to_string();
    let mut quoted = String::from("`");
    for symbol in text.chars().take(SHOWN) {
        match symbol {
            '"' | '\'' | '\\' => quoted.push(symbol),
            _ => quoted.extend(symbol.escape_debug()),
        }
    }
    quoted + if text.chars().nth(SHOWN).is_some() { "…`" } else { "`" }
}
