//! Checking again whenever a source is saved.
//!
//! The files are polled several times a second. Unlike file system events, polling also works when
//! an editor replaces the file, and on network and WSL drives.

use std::{
    fs,
    path::PathBuf,
    sync::atomic::Ordering::SeqCst,
    thread::sleep,
    time::{Duration, SystemTime},
};

use anyhow::Result;
use fewest_check::Message;

use super::{round::Round, voice};
use crate::{
    interrupt,
    output::{self, Out, Status},
};

const PAUSE: Duration = Duration::from_millis(100);

fn stamps(files: &[PathBuf]) -> Vec<Option<(SystemTime, u64)>> {
    let stamp = |path| fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
    files.iter().map(stamp).collect()
}

/// Checks the programs, and checks them again after each save, until Ctrl-C. Returns the status of
/// the last check that finished.
pub fn watch(round: &mut Round<'_>, out: &mut Out) -> Result<Status> {
    let files: Vec<PathBuf> = round.entries.iter().map(|entry| entry.path.clone()).collect();
    let is_ended = || interrupt::requested().load(SeqCst);
    let mut last = Status::Interrupted;
    while !is_ended() && !output::is_closed() {
        let checked = stamps(&files);
        let is_stale = || is_ended() || stamps(&files) != checked;
        let status = round.run(out, &is_stale)?;
        if status != Status::Interrupted {
            last = status;
            out.write_all(if round.is_json { b"" } else { b"\n" })?;
            out.flush()?;
            voice::note(&Message::new("watching"), round.locale);
        }
        while !is_stale() {
            sleep(PAUSE);
        }
        // Wait a little longer, as an editor may save a file in several steps.
        sleep(PAUSE);
    }
    Ok(last)
}
