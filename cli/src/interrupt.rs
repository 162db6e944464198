//! Ctrl-C. It ends the program at once, unless some work has asked to wind itself up.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use anyhow::{Context, Result};

use crate::output::Status;

static WINDS_UP: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

pub fn install() -> Result<()> {
    let handler = || {
        REQUESTED.store(true, SeqCst);
        if !WINDS_UP.load(SeqCst) {
            std::process::exit(Status::Interrupted.code().into());
        }
    };
    ctrlc::set_handler(handler).context("cannot watch for Ctrl-C")
}

/// While this is set, Ctrl-C only raises [`requested`].
pub fn wind_up(instead_of_exiting: bool) {
    WINDS_UP.store(instead_of_exiting, SeqCst);
}

pub fn requested() -> &'static AtomicBool {
    &REQUESTED
}
