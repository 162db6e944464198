//! All that differs between operating systems, and all the `unsafe` code.
//!
//! A [`ProcessTree`] is a process and those that it starts. Dropping it ends them all.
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

/// Undoes what the checker may have inherited from its parent, and would be misled by.
pub fn prepare() {
    // A parent that ignores this signal passes that on, and `wait` then finds no child.
    #[cfg(unix)]
    // SAFETY: the default action runs no code.
    unsafe {
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
    }
}

/// Ends the processes of a check that left their group, where the system lets them be found.
pub fn kill_strays(owner: &Path) {
    cfg_select! {
        target_os = "linux" => linux::kill_marked(owner),
        _ => { let _ = owner; }
    }
}
