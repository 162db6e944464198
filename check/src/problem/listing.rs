//! The files of a problem's folder.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use crate::{Error, Result, limits::LONGEST_LIMIT, say, text};

const MAX_FILES: usize = 100_000;

/// Every file under a folder, following symbolic links, in natural order (`2` before `10`). Names
/// that start with a dot are left out.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_hidden = |path: &Path| path != folder && name(path).starts_with('.');
    let mut files = vec![];
    let walk = WalkDir::new(folder).follow_links(true).sort_by(|a, b| {
        natord::compare(&name(a.path()), &name(b.path())).then(a.path().cmp(b.path()))
    });
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            // A link back to a folder above it leads to no new file.
            Err(error)
                if error.loop_ancestor().is_some() || error.path().is_some_and(is_hidden) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                return Err(Error::cannot("read", &path, &error.into()));
            }
        }
        if files.len() > MAX_FILES {
            return Err(Error::Setup(say!("not-one-problem", folder = folder)));
        }
    }
    Ok(files)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Reads a YAML file of settings. An empty file gives the defaults.
pub fn read_yaml<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let settings =
        serde_norway::from_str::<Option<T>>(&text::decode(&text::read_bytes(path, 1)?).0);
    settings.map(Option::unwrap_or_default).map_err(|error| bad_settings(path, error))
}

/// Converts a number of seconds from the settings file at `path`. It is an error if the number is
/// not positive, or is too large.
pub fn seconds(stated: f64, path: &Path) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(stated)
        .ok()
        .filter(|time| !time.is_zero() && *time < LONGEST_LIMIT);
    time.ok_or_else(|| bad_settings(path, stated))
}

pub fn bad_settings(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::Problem(say!("bad-metadata", path = path, cause = cause.to_string()))
}
