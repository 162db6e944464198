//! Windows.

use std::{env, ffi::OsString, path::Path, process::ExitStatus};

use crate::{Message, say};

pub const UTF8_LOCALE: Option<(&str, &str)> = None;

/// Looks for a command as `cmd` does: in the current folder first, and as a batch file too.
pub fn locate(program: OsString) -> OsString {
    let here = env::current_dir().unwrap_or_default().join(&program);
    which::which(here).or_else(|_| which::which(&program)).map_or(program, Into::into)
}

/// A process that is terminated has an exit code like any other.
pub fn is_kill(_status: ExitStatus) -> bool {
    false
}

pub fn describe(status: ExitStatus) -> Message {
    let code = status.code().unwrap_or_default().cast_unsigned();
    let meaning = match code {
        0xC000_0005 | 0xC000_00FD => "memory",
        0xC000_0094 => "division",
        0xC000_0409 => "abort",
        _ => return say!("exit-code", code = code),
    };
    say!("ended-by", signal = format!("{code:#X}"), meaning = meaning)
}

/// A program's stack is fixed when it is linked. Linked dynamically, a MinGW build may load another
/// toolchain's DLLs from the path, and crash before it starts.
pub fn link_flags(megabytes: u64) -> String {
    format!("-static -Wl,--stack,{}", megabytes.min(1024) << 20)
}

/// Node's own stack cannot be raised, and there is no `/dev/stdin`.
pub fn node_flags(_stack_megabytes: u64, stdin_shim: &Path) -> Vec<OsString> {
    vec!["--require".into(), stdin_shim.into()]
}
