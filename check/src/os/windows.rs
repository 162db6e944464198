//! Windows.

use std::{
    env,
    ffi::OsString,
    io::{self, PipeReader, Read},
    path::Path,
    process::ExitStatus,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use crate::{Message, say};

pub const UTF8_LOCALE: Option<(&str, &str)> = None;

/// Looks for a command as `cmd` does: in the current folder first, and as a batch file too.
pub fn locate(program: OsString) -> OsString {
    let here = env::current_dir().unwrap_or_default().join(&program);
    which::which(here).or_else(|_| which::which(&program)).map_or(program, Into::into)
}

/// Always false: on Windows, a killed process has an ordinary exit code, just like any other.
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

/// The linker flags that set the stack size, which Windows fixes at link time. They also link
/// statically, or a MinGW build might load another toolchain's DLLs from `PATH` and crash.
pub fn link_flags(stack_megabytes: u64) -> String {
    format!("-static -Wl,--stack,{}", stack_megabytes << 20)
}

/// Always false: on Windows, a runtime keeps the stack size that it was linked with.
pub fn gives_a_stack_of(_megabytes: u64) -> bool {
    false
}

/// Node's flags, which load a shim for the missing `/dev/stdin`. Node's stack cannot be enlarged.
pub fn node_flags(_stack_megabytes: u64, stdin_shim: &Path) -> Vec<OsString> {
    vec!["--require".into(), stdin_shim.into()]
}

/// A pipe that can be read with a timeout. Windows has no such read, so a thread does the reading.
pub struct Pipe(Receiver<Vec<u8>>);

impl Pipe {
    pub fn new(mut reader: PipeReader) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(1024);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self(receiver))
    }

    /// The bytes that arrive within `time`: `None` if none do, and an empty vector once
    /// the pipe is closed.
    pub fn read_within(&mut self, time: Duration) -> Option<Vec<u8>> {
        match self.0.recv_timeout(time) {
            Err(RecvTimeoutError::Timeout) => None,
            received => Some(received.unwrap_or_default()),
        }
    }
}
