//! Ctrl-C. It ends the program at once, unless some work has asked to wind itself up.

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

/// The handler also takes hang-ups, which must stay ignored under `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only `signal` tells whether a signal is ignored")]
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal runs no code.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    let installed = install();
    was_ignored.then(ignore);
    // A write past the limit on a file's size then fails as on a full disk, and is cleaned up.
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
    installed
}

#[cfg(not(unix))]
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    install()
}

/// While this is set, Ctrl-C only raises [`requested`].
pub fn wind_up(instead_of_exiting: bool) {
    WINDS_UP.store(instead_of_exiting, SeqCst);
}

pub fn requested() -> &'static AtomicBool {
    &REQUESTED
}

/// Work that must tidy up before it ends. A Ctrl-C from before it began does not stop it.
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
