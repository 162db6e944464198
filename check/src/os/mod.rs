//! All that differs between operating systems, and all the `unsafe` code.
//!
//! A [`ProcessTree`] is a process and those that it starts. Dropping it ends them all.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg_attr(unix, path = "group.rs")]
#[cfg_attr(windows, path = "job.rs")]
mod tree;

use std::{path::Path, time::Duration};

pub use system::{UTF8_LOCALE, describe, is_kill, link_flags, locate, node_flags};
pub use tree::ProcessTree;

/// The environment variable that marks every process of one check.
pub const OWNER: &str = "FEWEST_CHECK";

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Duration,
    pub peak_bytes: u64,
}

impl Usage {
    /// The greater of two readings.
    pub fn max(self, other: Self) -> Self {
        Self {
            processor_time: self.processor_time.max(other.processor_time),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}

/// Ends the processes of a check that left their group, where the system lets them be found.
pub fn kill_strays(owner: &Path) {
    cfg_select! {
        target_os = "linux" => linux::kill_marked(owner),
        _ => { let _ = owner; }
    }
}
