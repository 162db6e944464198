//! Linux and macOS.

use std::{ffi::OsString, os::unix::process::ExitStatusExt, process::ExitStatus};

use rlimit::Resource;

use crate::{Message, say};

pub const PYTHONS: &[&str] = &["python3", "python"];
/// Without it, Java cannot name a class file in Hangul.
pub const UTF8_LOCALE: Option<(&str, &str)> =
    if cfg!(target_os = "linux") { Some(("LC_ALL", "C.UTF-8")) } else { None };

/// The system looks for a command as a shell does.
pub fn locate(program: OsString) -> OsString {
    program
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

/// The stack follows the resource limit, so the linker needs no flag.
pub fn stack_flag(_megabytes: u64) -> String {
    String::new()
}

pub fn node_stack_flag(megabytes: u64) -> String {
    let allowed = Resource::STACK.get_hard().unwrap_or(8 << 20) / 8 * 7;
    format!("--stack-size={}", (megabytes << 10).min(allowed >> 10))
}

pub fn with_portable_stdin(source: &str) -> String {
    source.into()
}
