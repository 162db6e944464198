//! All that differs between operating systems, and all the `unsafe` code.
//!
//! A [`ProcessTree`] is a process and those that it starts. Dropping it ends them all.
//!
//! The *leader* is the first process of a tree. A *stray* is a process that left its process group.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod spawn;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg_attr(unix, path = "group.rs")]
#[cfg_attr(windows, path = "job.rs")]
mod tree;

use std::{fs::File, io::PipeWriter, path::Path};

pub use system::{
    Pipe, UTF8_LOCALE, describe, gives_a_stack_of, is_kill, link_flags, locate, node_flags,
};
pub use tree::ProcessTree;

/// The environment variable that marks every process of one check.
pub const OWNER: &str = "FEWEST_CHECK";

/// What a process reads and writes.
#[derive(Clone, Copy)]
pub struct Streams<'a> {
    pub stdin: &'a File,
    pub stdout: &'a File,
    pub stderr: &'a PipeWriter,
}

#[cfg(not(target_os = "linux"))]
impl Streams<'_> {
    fn attach_to(self, command: &mut std::process::Command) -> std::io::Result<()> {
        command.stdin(self.stdin.try_clone()?).stdout(self.stdout.try_clone()?);
        command.stderr(self.stderr.try_clone()?);
        Ok(())
    }
}

/// Resets inherited process state that would break a check: on Unix, an ignored `SIGCHLD`.
pub fn prepare() {
    // If our parent ignored `SIGCHLD`, we inherit that, and `wait` would then find no child.
    #[cfg(unix)]
    // SAFETY: the default action runs no code.
    unsafe {
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
    }
}

/// Kills the processes of a check that left their process group. This only has an effect on Linux.
pub fn kill_strays(owner: &Path) {
    cfg_select! {
        target_os = "linux" => linux::kill_marked(owner),
        _ => { let _ = owner; }
    }
}
