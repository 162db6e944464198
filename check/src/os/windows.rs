//! Windows.

use std::{
    io,
    process::{Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use crate::process::Limits;

pub const PYTHON: &str = "python";
pub const UTF8_LOCALE: Option<(&str, &str)> = None;

pub fn spawn(command: Command, _limits: Limits) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(JobObject).spawn()
}

pub fn describe(status: ExitStatus) -> String {
    match status.code().unwrap_or_default().cast_unsigned() {
        0xC000_0005 => {
            "It was ended by an access violation: an index out of bounds or a bad pointer.".into()
        }
        0xC000_0094 => "It was ended by a division by zero.".into(),
        0xC000_00FD => "It was ended by a stack overflow.".into(),
        code => format!("It exited with code {code}."),
    }
}

/// A program's stack is fixed when it is linked.
pub fn stack_flag(megabytes: u64) -> String {
    format!("-Wl,--stack,{}", megabytes.min(1024) << 20)
}

/// Node's own stack cannot be raised.
pub fn node_stack_flag(_megabytes: u64) -> String {
    String::new()
}

/// Windows has no `/dev/stdin`, but Node reads descriptor 0 in its place.
pub fn with_portable_stdin(source: &str) -> String {
    source.replace("'/dev/stdin'", "0").replace("\"/dev/stdin\"", "0")
}
