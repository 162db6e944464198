//! Reading a file or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Seek, SeekFrom},
    ops::Deref,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use fewest_core::threads;
use memmap2::MmapMut;

use crate::{draw::one_line, output};

/// Enough for a board at the limit of 2^32 cells.
pub const MAX_BOARD_BYTES: u64 = 5 << 30;
/// Enough for a number at the limit of a million digits, in UTF-16.
pub const MAX_NUMBER_BYTES: u64 = 4 << 20;
const LARGE_FILE_BYTES: u64 = 8 << 20;

pub type Bytes = Box<dyn Deref<Target = [u8]>>;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call an input in messages.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { one_line(&path.to_string_lossy()) }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if !is_stdin(path) {
        return Ok(Box::new(File::open(path).context("cannot open it")?));
    }
    if io::stdin().is_terminal() {
        output::note("Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    Ok(Box::new(io::stdin()))
}

pub fn read(path: &Path, limit: u64) -> Result<Bytes> {
    let too_large = || format!("the input is past the limit of {} MiB", limit >> 20);
    let input = open(path)?;
    let size = if is_stdin(path) { 0 } else { path.metadata()?.len() };
    ensure!(size <= limit, too_large());
    if size >= LARGE_FILE_BYTES {
        return Ok(Box::new(read_in_parallel(path, size.try_into()?).context("cannot read it")?));
    }
    let mut bytes = vec![];
    input.take(limit + 1).read_to_end(&mut bytes).context("cannot read it")?;
    ensure!(bytes.len() as u64 <= limit, too_large());
    Ok(Box::new(bytes))
}

/// Reads a large file with all cores. The page faults of filling fresh memory take longer than
/// parsing and solving a large board, so the cores share them, and huge pages make them fewer.
fn read_in_parallel(path: &Path, size: usize) -> io::Result<MmapMut> {
    let mut bytes = MmapMut::map_anon(size)?;
    #[cfg(target_os = "linux")]
    let _ = bytes.advise(memmap2::Advice::HugePage);
    let part_len = size.div_ceil(std::thread::available_parallelism().map_or(1, usize::from));
    let read_part = |start: u64, part: &mut [u8]| {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(part)
    };
    let parts = (0..).step_by(part_len).zip(bytes.chunks_mut(part_len)).collect();
    threads::map(parts, |(start, part)| read_part(start, part))
        .into_iter()
        .collect::<io::Result<()>>()?;
    Ok(bytes)
}
