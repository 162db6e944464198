//! The empty folders in which runs start.

use std::{fs, path::Path, sync::Mutex};

use tempfile::TempDir;

use crate::{Result, cannot, lock};

/// A pool of empty working folders. Making and removing a folder takes half as long as a small run,
/// so a folder that a run leaves empty is used again.
#[derive(Default)]
pub struct Rooms {
    free: Mutex<Vec<TempDir>>,
}

impl Rooms {
    /// Does the work in an empty folder under `home` that nothing else uses meanwhile.
    pub fn lend<T>(&self, home: &Path, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let free = lock(&self.free).pop();
        let room = free.map_or_else(|| TempDir::new_in(home), Ok).map_err(cannot("write", home))?;
        let done = work(room.path());
        if fs::read_dir(&room).is_ok_and(|mut entries| entries.next().is_none()) {
            lock(&self.free).push(room);
        }
        done
    }
}
