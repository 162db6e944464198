//! A Unix process group: a process and those that it starts.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus},
};

use rlimit::Resource;
use wait4::Wait4;

use super::Usage;
use crate::process::Limits;

pub struct ProcessTree {
    pub leader: Child,
    is_reaped: bool,
}

impl ProcessTree {
    /// The address space is not limited, because the JVM reserves far more than it uses.
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<Self> {
        // The processor limit only backs up the watcher, so it is well above the real one.
        let wanted = [
            (Resource::STACK, limits.megabytes << 20),
            (Resource::CPU, limits.time.as_secs().saturating_add(2)),
            (Resource::CORE, 0),
        ];
        let limit = move || {
            for (resource, soft) in wanted {
                // A system that refuses a limit keeps its own.
                let _ = resource.get().and_then(|(_, hard)| resource.set(soft.min(hard), hard));
            }
            #[cfg(target_os = "linux")]
            super::linux::die_with_parent();
            Ok(())
        };
        // SAFETY: the closure only makes system calls. It does not allocate or take locks.
        unsafe { command.pre_exec(limit) };
        Ok(Self { leader: command.process_group(0).spawn()?, is_reaped: false })
    }

    /// Must not be called again once it gives a status.
    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let ended = self.leader.try_wait4()?;
        self.is_reaped = ended.is_some();
        Ok(ended.map(|ended| {
            let used = ended.rusage;
            let processor_time = used.utime + used.stime;
            (ended.status, Usage { processor_time, peak_bytes: own_peak(used.maxrss) })
        }))
    }

    /// What the running processes use, where the system tells.
    pub fn usage(&self) -> Option<Usage> {
        cfg_select! {
            target_os = "linux" => super::linux::usage(self.leader.id()),
            _ => None,
        }
    }

    /// Whether any thread is working or waiting its turn, where the system tells.
    pub fn is_runnable(&self) -> Option<bool> {
        cfg_select! {
            target_os = "linux" => Some(super::linux::is_runnable(self.leader.id())),
            _ => None,
        }
    }
}

/// On Linux a child's peak memory starts at its parent's, and below that it tells nothing.
fn own_peak(reported: u64) -> u64 {
    cfg_select! {
        target_os = "linux" => if reported > super::linux::inherited_peak() { reported } else { 0 },
        _ => reported,
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: `killpg` takes no pointers. It fails when no process is left, as is usual.
        unsafe { libc::killpg(self.leader.id().cast_signed(), libc::SIGKILL) };
        if !self.is_reaped {
            // The leader may have left its own group.
            let _ = self.leader.kill();
            let _ = self.leader.wait();
        }
    }
}
