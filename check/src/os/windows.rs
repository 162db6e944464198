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
pub fn link_flags(stack_megabytes: u64) -> String {
    format!("-static -Wl,--stack,{}", stack_megabytes << 20)
}

/// A runtime keeps the stack that it was linked with.
pub fn gives_a_stack_of(_megabytes: u64) -> bool {
    false
}

/// Node's own stack cannot be raised, and there is no `/dev/stdin`.
pub fn node_flags(_stack_megabytes: u64, stdin_shim: &Path) -> Vec<OsString> {
    vec!["--require".into(), stdin_shim.into()]
}

/// A pipe that can be read with a timeout. Windows cannot wait for one, so a thread does.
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

    /// `None` if nothing came in time, and no bytes once the pipe is closed.
    pub fn read_within(&mut self, time: Duration) -> Option<Vec<u8>> {
        match self.0.recv_timeout(time) {
            Err(RecvTimeoutError::Timeout) => None,
            received => Some(received.unwrap_or_default()),
        }
    }
}
