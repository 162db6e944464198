//! Handling Ctrl-C. It ends the program at once, unless the current work has asked to wind up,
//! which means to notice the request and stop cleanly by itself.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use anyhow::{Context, Result};

use crate::output::{Status, Stopped};

static WINDS_UP: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

pub fn install() -> Result<()> {
    let handler = || {
        REQUESTED.store(true, SeqCst);
        if !WINDS_UP.load(SeqCst) {
            std::process::exit(Status::Interrupted.code().into());
        }
    };
    keeping_nohup(|| ctrlc::set_handler(handler)).context("cannot watch for Ctrl-C")
}

/// Calls `install`, and then ignores SIGHUP again if it was ignored before. The Ctrl-C handler also
/// catches SIGHUP, which must stay ignored under `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only `signal` tells whether a signal is ignored")]
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal runs no code.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    let installed = install();
    was_ignored.then(ignore);
    // With SIGXFSZ ignored, a write past the file size limit returns an error and is cleaned up.
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
    installed
}

#[cfg(not(unix))]
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    install()
}

/// Chooses what Ctrl-C does: with `true` it only sets [`requested`], and with `false` it exits.
pub fn wind_up(instead_of_exiting: bool) {
    WINDS_UP.store(instead_of_exiting, SeqCst);
}

pub fn requested() -> &'static AtomicBool {
    &REQUESTED
}

/// A guard for work that must tidy up before the program ends. While it lives, Ctrl-C makes `check`
/// fail in place of exiting. A Ctrl-C from before the guard was made does not stop the work.
pub struct Cleanup {
    was_requested: bool,
}

impl Cleanup {
    pub fn new() -> Self {
        wind_up(true);
        Self { was_requested: REQUESTED.swap(false, SeqCst) }
    }

    pub fn check(&self) -> Result<(), Stopped> {
        if REQUESTED.load(SeqCst) { Err(Stopped) } else { Ok(()) }
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        REQUESTED.fetch_or(self.was_requested, SeqCst);
        wind_up(false);
    }
}
