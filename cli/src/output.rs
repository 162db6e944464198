//! Standard output, error messages and exit codes.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use fewest_core::{ErrorKind, Note};
use serde::Serialize;

use fewest_check::Message;

use crate::{
    draw::{BAD, NOTABLE, one_line, paint, printable},
    language::locale,
    wording,
};

pub type Out = dyn Write;

/// Buffered standard output. Colours and other styles are removed unless it is a terminal, and also
/// if `NO_COLOR` is set.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, Stdout(anstream::stdout()))
}

static IS_CLOSED: AtomicBool = AtomicBool::new(false);

/// Whether standard output is a pipe that its reader has closed, so that more answers would be
/// wasted.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Relaxed)
}

/// Standard output that ignores a closed pipe, so that the exit code still tells what was found.
struct Stdout(anstream::Stdout);

fn unless_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    if result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        IS_CLOSED.store(true, Relaxed);
        return Ok(instead);
    }
    result
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // JSON lines have no escape codes, so they bypass `anstream`, whose scan for them is slow.
        let is_json =
            bytes.starts_with(b"{\"") && bytes.ends_with(b"}\n") && !bytes.contains(&0x1b);
        let written = if is_json { io::stdout().write_all(bytes) } else { self.0.write_all(bytes) };
        unless_closed(written, ()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

/// The outcome of a command, which decides its exit code. The variants go from best to worst, so
/// the status for several inputs is the greatest of theirs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered,
    NotProven,
    No,
    BadInput,
    Bug,
    Interrupted,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::NotProven => 3,
            Self::Bug => 70,
            Self::Interrupted => 130,
        }
    }

    pub fn answered_if(is_yes: bool) -> Self {
        if is_yes { Self::Answered } else { Self::No }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        status.code().into()
    }
}

pub fn json(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Prints an error, and returns the status for it: bad input, a bug in `fewest`, or Ctrl-C.
pub fn report(error: &anyhow::Error) -> Status {
    let causes: Vec<String> = error.chain().map(wording::cause).collect();
    note(format_args!(
        "{} {}",
        paint(BAD, Message::new("label-error").text(locale())),
        printable(&causes.join(": "))
    ));
    match error.downcast_ref().map(fewest_core::Error::kind) {
        _ if error.is::<Stopped>() => Status::Interrupted,
        Some(ErrorKind::Internal) => Status::Bug,
        _ => Status::BadInput,
    }
}

/// Prints clap's help, version or usage error, and exits. A usage error may quote an argument, so
/// any control characters in the arguments are escaped.
pub fn exit_for_usage(error: &clap::Error) -> ! {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let unsafe_arguments: Vec<String> = arguments.filter(|text| one_line(text) != *text).collect();
    if !error.use_stderr() || unsafe_arguments.is_empty() {
        error.exit();
    }
    let spell_out = |message: String, text: &String| message.replace(text, &one_line(text));
    note(printable(unsafe_arguments.iter().fold(error.to_string(), spell_out).trim_end()));
    std::process::exit(Status::BadInput.code().into())
}

/// Prints the parser's notes on what it skipped or assumed in the input called `name`.
pub fn notes(name: &str, notes: &[Note]) {
    for remark in notes {
        note(format_args!(
            "{} {name}: {}",
            paint(NOTABLE, Message::new("label-note").text(locale())),
            remark.worded(wording::option).text(locale())
        ));
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn note(line: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// The error of work that Ctrl-C ended before it had changed anything.
#[derive(Debug)]
pub struct Stopped;

impl std::fmt::Display for Stopped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("stopped, and nothing was changed")
    }
}

impl std::error::Error for Stopped {}
