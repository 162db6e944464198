//! Windows.

use std::{
    io,
    process::{Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use crate::{Message, process::Limits, say};

/// `python` may be a stub that opens the Store, so the launcher comes first.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];
pub const UTF8_LOCALE: Option<(&str, &str)> = None;

pub fn spawn(command: Command, _limits: Limits) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(JobObject).spawn()
}

pub fn describe(status: ExitStatus) -> Message {
    let code = status.code().unwrap_or_default().cast_unsigned();
    let meaning = match code {
        0xC000_0005 | 0xC000_00FD => "memory",
        0xC000_0094 => "division",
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
