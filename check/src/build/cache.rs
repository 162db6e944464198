//! A cache of builds of a problem's programs, keyed by a hash of the sources, flags and compiler.
//!
//! An entry is built in a temporary folder and then renamed, so other checks never see half of one.
//! Each entry also stores a checksum of its files (its seal), so a damaged entry is built again.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{Built, Source, recipe::Attempt};
use crate::{Result, scratch::Scratch, text::digest};

const SEAL: &str = "checksum";

/// The folder of the build cache: `FEWEST_CACHE`, or else `fewest` in the system's cache folder.
/// `None` if there is neither.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = env::var_os("FEWEST_CACHE").filter(|root| !root.is_empty()).map(PathBuf::from);
    std::path::absolute(chosen.or_else(|| Some(dirs::cache_dir()?.join("fewest")))?).ok()
}

pub struct Entry {
    pub folder: PathBuf,
}

impl Entry {
    /// The cache entry for a source that is built with these command lines. `None` if the compiler
    /// cannot be found, or there is no cache folder.
    pub fn new(source: &Source, attempts: &[Attempt]) -> Option<Self> {
        let compiler = fs::metadata(&attempts.first()?.line[0]).ok()?;
        let compiler = format!("{} {:?}", compiler.len(), compiler.modified().ok());
        let files = source.contents().flat_map(|(name, bytes)| [name.into_bytes(), bytes.into()]);
        let words = attempts.iter().flat_map(|attempt| &attempt.line);
        let words = words.map(|word| word.as_encoded_bytes().into());
        let name = digest(files.chain(words).chain([compiler.into_bytes()]));
        Some(Self { folder: cache_folder()?.join(name) })
    }

    /// Returns the entry's folder, after calling `make` to fill it unless an intact entry is
    /// already there. `None` if the cache cannot be written.
    pub fn or_made_by(
        self,
        make: impl FnOnce(&Path) -> Result<Built<()>>,
    ) -> Result<Built<Option<PathBuf>>> {
        if self.is_whole() {
            return Ok(Ok(Some(self.folder)));
        }
        let Some(draft) = self.draft() else { return Ok(Ok(None)) };
        Ok(make(&draft.path)?.map(|()| self.keep(&draft.path).then_some(self.folder)))
    }

    /// The entry's folder, if it is intact. A damaged entry is removed, so that it is built again.
    pub fn whole_or_removed(self) -> Option<PathBuf> {
        if self.is_whole() {
            return Some(self.folder);
        }
        let _ = fs::remove_dir_all(self.folder);
        None
    }

    fn is_whole(&self) -> bool {
        let kept = fs::read_to_string(self.folder.join(SEAL)).ok();
        kept.is_some() && kept == seal(&self.folder)
    }

    fn draft(&self) -> Option<Scratch> {
        let root = self.folder.parent()?;
        fs::create_dir_all(root).and_then(|()| Scratch::new_in(root)).ok()
    }

    /// Adds a checksum to a finished build and renames it into place. Returns whether the entry now
    /// exists, whether this check or a concurrent one put it there.
    fn keep(&self, draft: &Path) -> bool {
        let is_sealed = seal(draft).is_some_and(|seal| fs::write(draft.join(SEAL), seal).is_ok());
        let rename = || fs::rename(draft, &self.folder);
        is_sealed
            && (rename().is_ok()
                || self.is_whole()
                || fs::remove_dir_all(&self.folder).and_then(|()| rename()).is_ok())
    }
}

/// A checksum of the names, permissions and contents of a folder's files. The hash is quick and not
/// cryptographic: a precompiled header has 60 MB, and only accidental damage matters.
fn seal(folder: &Path) -> Option<String> {
    let mut hash = DefaultHasher::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.ok()?;
        if entry.file_type().is_file() && entry.file_name() != SEAL {
            let permissions = format!("{:?}", entry.metadata().ok()?.permissions());
            (entry.file_name(), permissions, fs::read(entry.path()).ok()?).hash(&mut hash);
        }
    }
    Some(hash.finish().to_string())
}
