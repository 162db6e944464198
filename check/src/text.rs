//! Text files. They are UTF-8, or UTF-16 with a byte order mark. No other encoding is guessed.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use sha2::{Digest, Sha256};

use crate::{Error, Result, cannot, say};

pub fn read_bytes(path: &Path, mebibytes: u64) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (vec![], mebibytes << 20);
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if read.map_err(cannot("read", path))? as u64 > limit {
        return Err(Error::Setup(say!("too-large", path = path, limit = mebibytes)));
    }
    Ok(bytes)
}

/// Decodes bytes as text. Also returns whether any invalid bytes were replaced by U+FFFD.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), is_lossy)
}

/// Reads a text file of at most `mebibytes`. Invalid bytes are an error, and are not replaced.
pub fn read(path: &Path, mebibytes: u64) -> Result<String> {
    match decode(&read_bytes(path, mebibytes)?) {
        (text, false) => Ok(text),
        (_, true) => Err(not_utf8(path)),
    }
}

/// Writes a file that does not exist yet, whole or not at all.
pub fn write_new(path: &Path, text: &str) -> Result<()> {
    #[cfg_attr(windows, expect(unused_mut, reason = "only Unix sets the permissions"))]
    let mut draft = tempfile::Builder::new();
    // By default only its owner can read a temporary file. This one needs the usual permissions.
    #[cfg(unix)]
    draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let written = draft.tempfile_in(path.parent().unwrap_or(path)).and_then(|mut draft| {
        draft.write_all(text.as_bytes())?;
        Ok(draft.persist_noclobber(path).map(drop)?)
    });
    written.map_err(cannot("write", path))
}

/// A hash of a list of byte strings, as 32 hexadecimal digits.
pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn not_utf8(path: &Path) -> Error {
    Error::Setup(say!("not-utf8", path = path))
}
