//! Linux and macOS.

use std::{
    ffi::OsString,
    io::{self, PipeReader, Read},
    os::{fd::AsRawFd, unix::process::ExitStatusExt},
    path::Path,
    process::ExitStatus,
    time::Duration,
};

use rlimit::Resource;

use crate::{Message, say};

/// The environment variable that selects a UTF-8 locale, where one is needed. Without it, Java
/// cannot create a class file whose name is in Hangul.
pub const UTF8_LOCALE: Option<(&str, &str)> =
    if cfg!(target_os = "linux") { Some(("LC_ALL", "C.UTF-8")) } else { None };

/// Returns the command's name unchanged, as the system itself searches `PATH` for it.
pub fn locate(program: OsString) -> OsString {
    program
}

pub fn is_kill(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGKILL)
}

pub fn describe(status: ExitStatus) -> Message {
    let meaning = match status.signal() {
        None => return say!("exit-code", code = status.code().unwrap_or_default().to_string()),
        Some(libc::SIGSEGV | libc::SIGBUS) => "memory",
        Some(libc::SIGFPE) => "division",
        Some(libc::SIGABRT) => "abort",
        Some(_) => "other",
    };
    say!("ended-by", signal = status.to_string().replace("signal:", "signal"), meaning = meaning)
}

/// The linker flags that set the stack size. Linux needs none, as the stack follows the resource
/// limit. macOS caps that limit, so there the linker sets the size.
pub fn link_flags(stack_megabytes: u64) -> String {
    let bytes = stack_megabytes.min(512) << 20;
    if cfg!(target_os = "macos") { format!("-Wl,-stack_size,{bytes:#x}") } else { String::new() }
}

/// Whether the system allows a stack of this size for a runtime that does not set its own.
pub fn gives_a_stack_of(megabytes: u64) -> bool {
    Resource::STACK.get_hard().is_ok_and(|bytes| bytes >> 20 >= megabytes)
}

pub fn node_flags(stack_megabytes: u64, _stdin_shim: &Path) -> Vec<OsString> {
    let allowed = Resource::STACK.get_hard().unwrap_or(8 << 20) / 8 * 7;
    vec![format!("--stack-size={}", (stack_megabytes << 10).min(allowed >> 10)).into()]
}

/// A pipe that can be read with a timeout.
pub struct Pipe(PipeReader);

impl Pipe {
    pub fn new(reader: PipeReader) -> io::Result<Self> {
        Ok(Self(reader))
    }

    /// The bytes that arrive within `time`: `None` if none do, and an empty vector once
    /// the pipe is closed.
    pub fn read_within(&mut self, time: Duration) -> Option<Vec<u8>> {
        let mut watched = libc::pollfd { fd: self.0.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        let milliseconds = time.as_micros().div_ceil(1000) as libc::c_int;
        // SAFETY: the pointer is to one entry.
        if unsafe { libc::poll(&raw mut watched, 1, milliseconds) } < 1 {
            return None;
        }
        let mut buffer = [0; 16 << 10];
        let count = self.0.read(&mut buffer).unwrap_or(0);
        Some(buffer[..count].to_vec())
    }
}
