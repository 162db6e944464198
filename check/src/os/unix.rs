//! Linux and macOS.

use std::{
    io,
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rlimit::Resource;

use crate::{Message, process::Limits, say};

pub const PYTHONS: &[&str] = &["python3", "python"];
/// Without it, Java cannot name a class file in Hangul.
pub const UTF8_LOCALE: Option<(&str, &str)> =
    if cfg!(target_os = "linux") { Some(("LC_ALL", "C.UTF-8")) } else { None };

/// The address space is not limited, because the JVM reserves far more than it uses.
pub fn spawn(mut command: Command, limits: Limits) -> io::Result<Box<dyn ChildWrapper>> {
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
    CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()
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
