//! Text files. They are UTF-8, or UTF-16 with a byte order mark; nothing is detected.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
};

use crate::{Error, Result, cannot, say};

pub fn read_bytes(path: &Path, mebibytes: u64) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (vec![], mebibytes << 20);
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if read.map_err(cannot("read", path))? as u64 > limit {
        return Err(Error::Setup(say!("too-large", path = path, limit = mebibytes)));
    }
    Ok(bytes)
}

/// The text, and whether it has U+FFFD for bytes that could not be read.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), is_lossy)
}

/// A file in which every character may matter.
pub fn read(path: &Path, mebibytes: u64) -> Result<String> {
    match decode(&read_bytes(path, mebibytes)?) {
        (text, false) => Ok(text),
        (_, true) => Err(not_utf8(path)),
    }
}

/// Writes a file that does not exist yet, whole or not at all.
pub fn write_new(path: &Path, text: &str) -> Result<()> {
    let written = File::create_new(path).map_err(cannot("write", path))?.write_all(text.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path))).map_err(cannot("write", path))
}

pub fn not_utf8(path: &Path) -> Error {
    Error::Setup(say!("not-utf8", path = path))
}
