//! Temporary folders. Each is locked for as long as its check lives, so one that is not locked was
//! left by a check that was killed, and a later check removes it.

use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::{Result, cannot};

const PREFIX: &str = "fewest-";
const LOCK: &str = "fewest.lock";

pub struct Scratch {
    pub path: PathBuf,
    // Fields are dropped in this order, and Windows removes no folder with an open file.
    _lock: File,
    _whole: TempDir,
}

/// MinGW's tools fail on a path that is not ASCII, which a user's name in Hangul gives.
pub fn system_folder() -> PathBuf {
    let usual = env::temp_dir();
    let is_unusable = cfg!(windows) && !usual.as_os_str().is_ascii();
    let shared = env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    shared.filter(|shared| is_unusable && TempDir::new_in(shared).is_ok()).unwrap_or(usual)
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let parent = system_folder();
        Self::new_in(&parent).map_err(cannot("write", &parent))
    }

    pub fn new_in(parent: &Path) -> io::Result<Self> {
        let whole = TempDir::with_prefix_in(PREFIX, parent)?;
        let (path, mut lock) = (whole.path().join("files"), File::create(whole.path().join(LOCK))?);
        // The file stays empty until it is locked, and an empty one is never taken for a leftover.
        if lock.try_lock().is_ok() {
            lock.write_all(b"\n")?;
        }
        fs::create_dir(&path).map(|()| Self { path, _lock: lock, _whole: whole })
    }
}

pub fn clear_leftovers(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let lock = entry.path().join(LOCK);
        if entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && lock.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
            && File::open(lock).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_whose_check_has_ended_is_cleared() {
        let parent = TempDir::new().unwrap();
        let [living, killed] = [(); 2].map(|()| Scratch::new_in(parent.path()).unwrap());
        let Scratch { path: left, _lock: lock, _whole: whole } = killed;
        lock.unlock().unwrap();
        let _ = whole.keep();
        let strangers = parent.path().join("fewest-notes");
        fs::create_dir(&strangers).unwrap();
        clear_leftovers(parent.path());
        assert_eq!(
            [&living.path, &left, &strangers].map(|path| path.exists()),
            [true, false, true]
        );
    }
}
