//! Work that is done when it is first needed, and then never again.

use std::sync::Mutex;

use crate::{Error, Result, lock};

pub struct Once<T>(Mutex<Option<Result<T>>>);

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<T: Clone> Once<T> {
    /// What the work gave, if it is done.
    pub fn peek(&self) -> Option<T> {
        lock(&self.0).clone()?.ok()
    }

    /// A fault is remembered too. Work that was stopped is begun again by the next caller.
    pub fn get(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut done = lock(&self.0);
        if matches!(*done, None | Some(Err(Error::Stopped))) {
            return done.insert(work()).clone();
        }
        done.clone().unwrap_or(Err(Error::Stopped))
    }
}
