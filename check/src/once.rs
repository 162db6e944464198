//! Work that is done when it is first needed, and then never again.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use crate::{Error, Result, lock};

pub struct Once<T>(Mutex<Option<Result<T>>>);

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<T: Clone> Once<T> {
    /// The result of the work, if the work has already been done and succeeded.
    pub fn peek(&self) -> Option<T> {
        lock(&self.0).clone()?.ok()
    }

    /// Runs `work` on the first call, and returns the remembered result, even an error, on later
    /// calls. Only work that was stopped is run again, by the next caller.
    pub fn get(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut done = lock(&self.0);
        if matches!(*done, None | Some(Err(Error::Stopped))) {
            return done.insert(work()).clone();
        }
        done.clone().unwrap_or(Err(Error::Stopped))
    }
}

/// A [`Once`] for each file. Work on one file does not wait for work on another.
pub struct OncePerFile<T>(Mutex<HashMap<PathBuf, Arc<Once<T>>>>);

impl<T> Default for OncePerFile<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> OncePerFile<T> {
    pub fn get(&self, path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let once = Arc::clone(lock(&self.0).entry(path.into()).or_default());
        once.get(work)
    }
}
