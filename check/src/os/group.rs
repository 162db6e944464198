//! A Unix process group: a process and those that it starts.

use std::{
    io, mem,
    os::unix::process::ExitStatusExt,
    process::{Command, ExitStatus},
    ptr,
    time::Duration,
};

use rlimit::Resource;

use super::Streams;
#[cfg(target_os = "linux")]
use super::spawn::spawn;
use crate::limits::{Limits, Usage};

pub struct ProcessTree {
    leader: libc::pid_t,
    is_reaped: bool,
}

impl ProcessTree {
    /// Starts a command in a new process group, with limits on its stack and processor time. The
    /// address space is not limited, because the JVM reserves far more than it uses.
    pub fn spawn(command: &mut Command, streams: Streams<'_>, limits: Limits) -> io::Result<Self> {
        // `process::watch` enforces the time limit. The system's limit is a fallback, set higher.
        let wanted = [
            (Resource::STACK, Limits::stack_megabytes(limits.megabytes) << 20),
            (Resource::CPU, limits.time.as_secs().saturating_add(2)),
            // Where Linux pipes core dumps to a program, only a limit of 1 stops them.
            (Resource::CORE, cfg!(target_os = "linux").into()),
        ];
        let limit = move || {
            for (resource, soft) in wanted {
                // If the system refuses a limit, the inherited one stays in force.
                let _ = resource.get().and_then(|(_, hard)| resource.set(soft.min(hard), hard));
            }
        };
        // SAFETY: the closure only makes system calls.
        Ok(Self { leader: unsafe { spawn(command, streams, limit) }?, is_reaped: false })
    }

    /// The exit status and resource usage of the first process, or `None` if it is still running.
    /// This must not be called again once it has returned a status.
    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        // SAFETY: `rusage` is plain numbers.
        let (mut status, mut used) = (0, unsafe { mem::zeroed::<libc::rusage>() });
        // SAFETY: both pointers are to values of the right types.
        match unsafe { libc::wait4(self.leader, &raw mut status, libc::WNOHANG, &raw mut used) } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => self.is_reaped = true,
        }
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
        let processor_time = time(used.ru_utime) + time(used.ru_stime);
        let peak_bytes = peak_bytes(used.ru_maxrss as u64);
        Ok(Some((ExitStatus::from_raw(status), Usage { processor_time, peak_bytes })))
    }

    /// The time and memory that the running processes have used, or `None` outside Linux.
    pub fn usage(&self) -> Option<Usage> {
        cfg_select! {
            target_os = "linux" => super::linux::usage(self.leader),
            _ => None,
        }
    }

    /// Whether any thread is running or waiting for a core or the disk, or `None` outside Linux.
    pub fn is_runnable(&self) -> Option<bool> {
        cfg_select! {
            target_os = "linux" => Some(super::linux::is_runnable(self.leader)),
            _ => None,
        }
    }
}

/// # Safety
///
/// `prepare` runs in the child. It must not allocate, take a lock or panic.
#[cfg(not(target_os = "linux"))]
unsafe fn spawn(
    command: &mut Command,
    streams: Streams<'_>,
    prepare: impl Fn() + Send + Sync + 'static,
) -> io::Result<libc::pid_t> {
    use std::os::unix::process::CommandExt;

    streams.attach_to(command)?;
    let prepare = move || {
        prepare();
        Ok(())
    };
    // SAFETY: the caller guarantees that `prepare` is safe to run in the child.
    Ok(unsafe { command.pre_exec(prepare) }.process_group(0).spawn()?.id().cast_signed())
}

/// Converts `ru_maxrss` to bytes. Linux reports kilobytes, and a child inherits its parent's peak,
/// so a figure that may be the parent's says nothing about the child and becomes 0.
fn peak_bytes(reported: u64) -> u64 {
    cfg_select! {
        target_os = "linux" => if super::linux::may_be_inherited(reported << 10) { 0 } else { reported << 10 },
        _ => reported,
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: the one pointer is null, which asks for no status.
        unsafe {
            // This fails when no process is left, as is usual.
            libc::killpg(self.leader, libc::SIGKILL);
            if !self.is_reaped {
                // The first process may have left its process group, so kill it directly too.
                libc::kill(self.leader, libc::SIGKILL);
                libc::waitpid(self.leader, ptr::null_mut(), 0);
            }
        }
    }
}
