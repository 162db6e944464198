//! Windows.

use std::{env, ffi::OsString, process::ExitStatus};

use crate::{Message, say};

/// `python` may be a stub that opens the Store, so the launcher comes first.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];
pub const UTF8_LOCALE: Option<(&str, &str)> = None;

/// Looks for a command as `cmd` does: in the current folder first, and as a batch file too.
pub fn locate(program: OsString) -> OsString {
    let here = env::current_dir().unwrap_or_default().join(&program);
    which::which(here).or_else(|_| which::which(&program)).map_or(program, Into::into)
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

/// A program's stack is fixed when it is linked.
pub fn stack_flag(megabytes: u64) -> String {
    format!("-Wl,--stack,{}", megabytes.min(1024) << 20)
}

/// Node's own stack cannot be raised.
pub fn node_stack_flag(_megabytes: u64) -> String {
    String::new()
}

/// Windows has no `/dev/stdin`, but Node reads descriptor 0 in its place. Programs that ask for the
/// platform are told the judge's.
pub fn with_portable_stdin(source: &str) -> String {
    source
        .replace("'/dev/stdin'", "0")
        .replace("\"/dev/stdin\"", "0")
        .replace("`/dev/stdin`", "0")
        .replace("process.platform", "'linux'")
}
