//! A program as the user gives it.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use crate::{Error, Language, Result, say};

/// A program to check.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) origin: Origin,
    language: Option<Language>,
}

#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Program {
    /// A source file in C, C++, Rust, Go, Java, Kotlin, Python or JavaScript. Its extension decides
    /// the language. An `.exe` is run as it is.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe")) {
            return Self::command([Path::new(".").join(path)]);
        }
        Self { origin: Origin::File(path), language: None }
    }

    /// A command and its arguments. It runs in the current folder, and never through a shell.
    pub fn command(words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            origin: Origin::Command(words.into_iter().map(Into::into).collect()),
            language: None,
        }
    }

    /// Sets the language. For a file that picks the compiler or the version, and for a command it
    /// picks the extra time and memory.
    pub fn language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// The language that was set, or else the one that the file's extension or the command's name
    /// indicates. A command of no known language is treated as C.
    pub(crate) fn chosen_language(&self) -> Result<Language> {
        match (&self.origin, self.language) {
            (Origin::Command(words), _) if words.is_empty() => {
                Err(Error::Setup(say!("empty-command")))
            }
            (_, Some(language)) => Ok(language),
            (Origin::File(path), None) => language_of(path),
            (Origin::Command(words), None) => Ok(Language::of_command(words[0].as_ref())),
        }
    }
}

pub fn language_of(path: &Path) -> Result<Language> {
    Language::of_file(path).ok_or_else(|| Error::Setup(say!("unknown-extension", path = path)))
}
