//! Reading a file or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use crate::{draw::printable, output};

/// Enough for a board at the limit of 2^32 cells.
pub const MAX_BOARD_BYTES: u64 = 5 << 30;
/// Enough for a number at the limit of a million digits, in UTF-16.
pub const MAX_NUMBER_BYTES: u64 = 4 << 20;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call an input in messages.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { printable(&path.to_string_lossy()) }
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let too_large = || format!("the input is past the limit of {} MiB", limit >> 20);
    let mut bytes = vec![];
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            output::note(
                "Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
            );
        }
        io::stdin().take(limit + 1).read_to_end(&mut bytes)
    } else {
        let file = File::open(path).context("cannot open it")?;
        let size = file.metadata()?.len();
        ensure!(size <= limit, too_large());
        bytes.try_reserve_exact(size as usize + 1)?;
        file.take(limit + 1).read_to_end(&mut bytes)
    }
    .context("cannot read it")?;
    ensure!(bytes.len() as u64 <= limit, too_large());
    Ok(bytes)
}
