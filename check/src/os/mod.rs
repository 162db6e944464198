//! All that differs between operating systems, and all the `unsafe` code.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    io,
    path::Path,
    process::{ChildStderr, ChildStdout, Command, ExitStatus},
    time::Duration,
};

use process_wrap::std::ChildWrapper;
pub use system::{
    PYTHONS, UTF8_LOCALE, describe, node_stack_flag, stack_flag, with_portable_stdin,
};
use wait4::Wait4;

use crate::process::Limits;

/// The environment variable that marks every process of one check.
const OWNER: &str = "FEWEST_CHECK";

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Duration,
    pub peak_bytes: u64,
}

/// A process and those that it starts. Dropping it ends them all.
pub struct Family {
    leader: Box<dyn ChildWrapper>,
    is_reaped: bool,
}

impl Family {
    pub fn spawn(mut command: Command, limits: Limits, owner: &Path) -> io::Result<Self> {
        command.env(OWNER, owner);
        Ok(Self { leader: system::spawn(command, limits)?, is_reaped: false })
    }

    pub fn streams(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.leader.stdout().take(), self.leader.stderr().take())
    }

    /// Must not be called again once it gives a status.
    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        // SAFETY: this hides the exit from the wrapper, which `is_reaped` keeps from waiting again.
        let child =
            unsafe { self.leader.try_inner_child_mut() }.ok_or(io::ErrorKind::Unsupported)?;
        let ended = child.try_wait4()?;
        self.is_reaped = ended.is_some();
        Ok(ended.map(|ended| {
            let used = ended.rusage;
            (
                ended.status,
                Usage {
                    processor_time: used.utime + used.stime,
                    peak_bytes: own_peak(used.maxrss),
                },
            )
        }))
    }

    /// What the running processes use, where the system tells.
    pub fn usage(&self) -> Option<Usage> {
        cfg_select! {
            target_os = "linux" => linux::usage(self.leader.id()),
            _ => None,
        }
    }
}

/// On Linux a child's peak memory starts at its parent's, and below that it tells nothing.
fn own_peak(reported: u64) -> u64 {
    cfg_select! {
        target_os = "linux" => if reported > linux::inherited_peak() { reported } else { 0 },
        _ => reported,
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // This fails when no process is left, as is usual.
        let _ = self.leader.start_kill();
        if !self.is_reaped {
            let _ = self.leader.wait();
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
