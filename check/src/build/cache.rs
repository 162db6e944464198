//! Builds of a problem's programs, kept under a hash of all that went into them.
//!
//! An entry is built in a folder of its own and then renamed, so other checks see all or nothing.
//! It holds a hash of its own files too, so a damaged one is built again.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{Built, Source, recipe::Attempt};
use crate::{Result, scratch::Scratch, text::digest};

const SEAL: &str = "checksum";

/// `None` if the system has no folder for caches.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = env::var_os("FEWEST_CACHE").filter(|root| !root.is_empty()).map(PathBuf::from);
    std::path::absolute(chosen.or_else(|| Some(dirs::cache_dir()?.join("fewest")))?).ok()
}

pub struct Entry {
    pub folder: PathBuf,
}

impl Entry {
    /// `None` if the system has no folder for caches.
    pub fn new(source: &Source, attempts: &[Attempt]) -> Option<Self> {
        let compiler = fs::metadata(&attempts.first()?.line[0]).ok()?;
        let compiler = format!("{} {:?}", compiler.len(), compiler.modified().ok());
        let files = source.contents().flat_map(|(name, bytes)| [name.into_bytes(), bytes.into()]);
        let words = attempts.iter().flat_map(|attempt| &attempt.line);
        let words = words.map(|word| word.as_encoded_bytes().into());
        let name = digest(files.chain(words).chain([compiler.into_bytes()]));
        Some(Self { folder: cache_folder()?.join(name) })
    }

    /// The entry's folder, which `make` fills unless it is whole already. `None` if the cache cannot
    /// be written.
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

    /// The entry's folder, if it is whole. A damaged one is removed, so that it is made again.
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

    /// Returns whether the entry is now there, from this check or from another.
    fn keep(&self, draft: &Path) -> bool {
        let is_sealed = seal(draft).is_some_and(|seal| fs::write(draft.join(SEAL), seal).is_ok());
        let rename = || fs::rename(draft, &self.folder);
        is_sealed
            && (rename().is_ok()
                || self.is_whole()
                || fs::remove_dir_all(&self.folder).and_then(|()| rename()).is_ok())
    }
}

/// A hash of the names, permissions and contents of a folder's files. It must be quick, as a
/// precompiled header has 60 MB, and it guards only against accidents.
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
