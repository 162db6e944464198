//! Temporary folders. Each is locked while its check runs. An unlocked folder was therefore left
//! behind by a check that was killed, and a later check removes it.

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
    // Fields are dropped in order, and Windows cannot remove a folder while a file in it is open.
    _lock: File,
    _whole: TempDir,
}

/// The folder in which to make temporary folders. MinGW's tools fail on a path that is not ASCII,
/// as when the user's name is in Hangul, so Windows's shared `Temp` folder is used in that case.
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
        // The lock file stays empty until it is locked, and `clear_leftovers` skips a folder whose
        // lock file is empty. So another check cannot remove this folder in the meantime.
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
