//! A problem that is given by its tests and programs, laid out as in the testcase.ac collection.

mod find;
mod jury;
mod layout;
mod opened;
mod shrink;

use std::path::{Path, PathBuf};

pub use self::opened::Opened;

/// A problem's tests and programs. Every part is optional. **The programs run with the caller's
/// rights.**
#[derive(Clone, Debug, Default)]
pub struct Folder {
    path: Option<PathBuf>,
    reference: Option<PathBuf>,
    generator: Option<PathBuf>,
    validator: Option<PathBuf>,
    checker: Option<PathBuf>,
    collections: Vec<PathBuf>,
}

impl Folder {
    /// The problem in this folder. [`Folder::default`] has no parts, until they are given.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()), ..Self::default() }
    }

    /// The folders of this name or number in a collection, up to three levels down.
    pub fn find(collection: &Path, name: &Path) -> Vec<PathBuf> {
        find::named(collection, name)
    }

    /// A right solution, in place of the folder's.
    pub fn reference(self, source: impl Into<PathBuf>) -> Self {
        Self { reference: Some(source.into()), ..self }
    }

    /// A program that prints an input for the seed in its first argument, in place of the folder's.
    pub fn generator(self, source: impl Into<PathBuf>) -> Self {
        Self { generator: Some(source.into()), ..self }
    }

    /// A program that exits 0 if its input is valid, in place of the folder's.
    pub fn validator(self, source: impl Into<PathBuf>) -> Self {
        Self { validator: Some(source.into()), ..self }
    }

    /// A judge of outputs with testlib's arguments and exit codes, in place of the folder's.
    pub fn checker(self, source: impl Into<PathBuf>) -> Self {
        Self { checker: Some(source.into()), ..self }
    }

    /// One more place to look for `testlib.h`, besides the folders above each program.
    pub fn collection(mut self, path: impl Into<PathBuf>) -> Self {
        self.collections.push(path.into());
        self
    }
}
