//! The errors that keep a check from reaching a verdict.

use std::{fmt, io, path::Path};

use crate::{Locale, Message, say};

/// Why a program could not be checked. A program that fails gives a report instead.
#[derive(Clone, Debug)]
pub enum Error {
    /// The check was stopped before any test failed.
    Stopped,
    /// A file, a compiler or a setting is at fault. The message says which, and what to do.
    Setup(Message),
    /// The problem's own files or programs are at fault, whatever program is checked.
    Problem(Message),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// What to tell the user.
    pub fn message(&self) -> Message {
        match self {
            Self::Stopped => say!("stopped"),
            Self::Setup(cause) | Self::Problem(cause) => cause.clone(),
        }
    }

    /// The error for a file on which an `action` failed. The action is `read`, `write` or `run`.
    pub fn cannot(action: &'static str, path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => say!("io-not-found"),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                say!("io-denied")
            }
            io::ErrorKind::StorageFull
            | io::ErrorKind::QuotaExceeded
            | io::ErrorKind::FileTooLarge => say!("io-full"),
            io::ErrorKind::IsADirectory => say!("io-folder"),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => say!("io-in-the-way"),
            _ => Message::verbatim(error),
        };
        Self::Setup(say!("cannot", action = action, path = path, cause = cause))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().text(Locale::English))
    }
}

impl std::error::Error for Error {}

/// [`Error::cannot`], for `map_err`.
pub fn cannot(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::cannot(action, path, &error)
}
