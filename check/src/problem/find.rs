//! Finding a problem by its number in a collection.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The number may be this far down, as in `testcase/boj/1260`.
const MAX_DEPTH: usize = 3;

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
}

/// The shallowest folders of this name. One that holds only folders may be a year, and comes last.
pub fn folders_named(collection: &Path, name: &Path) -> Vec<PathBuf> {
    let mut level = vec![collection.to_owned()];
    for depth in 1..=MAX_DEPTH {
        let found = level.iter().map(|folder| folder.join(name)).filter(|path| path.is_dir());
        let (mut with_files, others): (Vec<_>, Vec<_>) =
            found.partition(|path| entries(path).any(|entry| entry.is_file()));
        with_files.sort();
        if !with_files.is_empty() || !others.is_empty() {
            return if with_files.is_empty() { others } else { with_files };
        }
        if depth < MAX_DEPTH {
            level = level
                .iter()
                .flat_map(|folder| entries(folder))
                .filter(|path| path.is_dir())
                .collect();
        }
    }
    vec![]
}
