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
    /// The address space is not limited, because the JVM reserves far more than it uses.
    pub fn spawn(command: &mut Command, streams: Streams<'_>, limits: Limits) -> io::Result<Self> {
        // The processor limit only backs up the watcher, so it is well above the real one.
        let wanted = [
            (Resource::STACK, Limits::stack_megabytes(limits.megabytes) << 20),
            (Resource::CPU, limits.time.as_secs().saturating_add(2)),
            // Where Linux pipes core dumps to a program, only a limit of 1 stops them.
            (Resource::CORE, cfg!(target_os = "linux").into()),
        ];
        let limit = move || {
            for (resource, soft) in wanted {
                // A system that refuses a limit keeps its own.
                let _ = resource.get().and_then(|(_, hard)| resource.set(soft.min(hard), hard));
            }
        };
        // SAFETY: the closure only makes system calls.
        Ok(Self { leader: unsafe { spawn(command, streams, limit) }?, is_reaped: false })
    }

    /// Must not be called again once it gives a status.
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

    /// What the running processes use, where the system tells.
    pub fn usage(&self) -> Option<Usage> {
        cfg_select! {
            target_os = "linux" => super::linux::usage(self.leader),
            _ => None,
        }
    }

    /// Whether any thread is working or waiting its turn, where the system tells.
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
    // SAFETY: the caller promises it.
    Ok(unsafe { command.pre_exec(prepare) }.process_group(0).spawn()?.id().cast_signed())
}

/// Linux counts kilobytes, and starts a child's peak at its parent's: below that it tells nothing.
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
                // The leader may have left its own group.
                libc::kill(self.leader, libc::SIGKILL);
                libc::waitpid(self.leader, ptr::null_mut(), 0);
            }
        }
    }
}
