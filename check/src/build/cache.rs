//! Builds of a problem's programs, kept under a hash of all that went into them.
//!
//! An entry is built in a folder of its own and then renamed, so other checks see all or nothing.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::{Source, recipe};

pub struct Entry {
    pub folder: PathBuf,
    product: String,
}

impl Entry {
    /// `None` if the system has no folder for caches.
    pub fn new(source: &Source, attempts: &[recipe::Attempt]) -> Option<Self> {
        let mut hash = Sha256::new();
        let mut add = |bytes: &[u8]| {
            hash.update(bytes.len().to_le_bytes());
            hash.update(bytes);
        };
        source.contents().for_each(|(name, text)| {
            [name.as_bytes(), text.as_bytes()].into_iter().for_each(&mut add)
        });
        attempts
            .iter()
            .flat_map(|attempt| &attempt.line)
            .for_each(|word| add(word.as_encoded_bytes()));
        let compiler = fs::metadata(&attempts.first()?.line[0]).ok()?;
        add(format!("{} {:?}", compiler.len(), compiler.modified().ok()).as_bytes());

        let chosen = env::var_os("FEWEST_CACHE").filter(|root| !root.is_empty()).map(PathBuf::from);
        let root = std::path::absolute(chosen.or_else(|| Some(dirs::cache_dir()?.join("fewest")))?)
            .ok()?;
        let name: String = hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        Some(Self { folder: root.join(name), product: recipe::product(source) })
    }

    pub fn is_built(&self) -> bool {
        self.folder.join(&self.product).is_file()
    }

    /// A folder to build in, unless the cache cannot be written.
    pub fn draft(&self) -> Option<TempDir> {
        let root = self.folder.parent()?;
        fs::create_dir_all(root).and_then(|()| TempDir::with_prefix_in("draft-", root)).ok()
    }

    /// Returns whether the entry is now there, from this check or from another.
    pub fn keep(&self, draft: &Path) -> bool {
        if fs::rename(draft, &self.folder).is_err() && !self.is_built() {
            // A cleaner has left part of an entry.
            let _ = fs::remove_dir_all(&self.folder).and_then(|()| fs::rename(draft, &self.folder));
        }
        self.is_built()
    }
}
