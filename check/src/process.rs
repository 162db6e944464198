//! Running one process within limits.

use std::{
    env,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
    process::{Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Error, Result, cannot,
    limits::{LONGEST_LIMIT, Limits, Stop, Usage},
    os, say,
};

/// This much of the start and of the end of standard error is kept.
const KEPT_BYTES: usize = 16 << 10;
const TICK: Duration = Duration::from_millis(10);
/// Where the system cannot tell whether a process is waiting for a core, a process that uses no
/// processor time for this long is assumed to be asleep.
const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TooMuchTime,
    TooMuchSleep,
    TooMuchMemory,
    TooMuchOutput,
    /// A built-in program gave no output for the input. The string is the ID of the
    /// message that says why.
    Refused(&'static str),
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// Whether the output was valid UTF-8. If not, `stdout` has U+FFFD for the invalid bytes.
    pub is_utf8: bool,
    pub stderr: String,
    pub usage: Usage,
    /// Whether the process read its standard input. Reads through `/dev/stdin` may go undetected.
    pub has_read: bool,
}

impl Run {
    pub fn exit_code(&self) -> Option<i32> {
        if let Ending::Exited(status) = self.ending { status.code() } else { None }
    }

    /// Whether the process was killed from outside, as happens when the system runs out of memory.
    pub fn was_killed(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if os::is_kill(status))
    }

    pub fn is_success(&self) -> bool {
        self.exit_code() == Some(0)
    }
}

/// Runs a command within limits, and then kills every process that it started. `owner` is put in
/// their environment, so that any process that escapes can be found later.
///
/// Input and output are files, as on a judge: nothing blocks on them, `/dev/stdin` can be opened,
/// and Node does not lose what it printed just before `process.exit()`.
pub fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    owner: &Path,
    stop: Stop<'_>,
) -> Result<Run> {
    let on_disk = |error| Error::cannot("write", &env::temp_dir(), &error);
    let mut stdin = file_with(input).map_err(on_disk)?;
    let mut stdout = tempfile::tempfile().map_err(on_disk)?;
    command.env(os::OWNER, owner);

    let program = command.get_program().to_owned();
    let program = Path::new(&program);
    let (reader, writer) = io::pipe().map_err(cannot("run", program))?;
    let pipe = os::Pipe::new(reader).map_err(cannot("run", program))?;
    let mut stderr = Drain { pipe, kept: vec![] };
    let streams = os::Streams { stdin: &stdin, stdout: &stdout, stderr: &writer };
    let mut tree = os::ProcessTree::spawn(&mut command, streams, limits).map_err(|error| {
        match error.kind() {
            io::ErrorKind::NotFound => Error::Setup(say!("not-found", tool = program)),
            _ => Error::cannot("run", program, &error),
        }
    })?;
    // Close our copy of the pipe's writing end, or the pipe would stay open after the
    // process exits.
    drop((command, writer));
    let most_output = limits.output_megabytes << 20;
    let is_flooded = || stdout.metadata().is_ok_and(|file| file.len() > most_output);
    let watched = watch(&mut tree, limits, &mut stderr, &is_flooded, stop);
    let (ending, usage) = watched.map_err(cannot("run", program))?.ok_or(Error::Stopped)?;
    drop(tree);

    let ending = if is_flooded() { Ending::TooMuchOutput } else { ending };
    let (stdout, is_utf8) =
        match String::from_utf8(printed(&mut stdout, most_output).map_err(on_disk)?) {
            Ok(text) => (text, true),
            Err(error) => (String::from_utf8_lossy(error.as_bytes()).into_owned(), false),
        };
    let has_read = stdin.stream_position().is_ok_and(|position| position > 0);
    Ok(Run { ending, stdout, is_utf8, stderr: stderr.text(), usage, has_read })
}

fn file_with(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn printed(stdout: &mut File, most_bytes: u64) -> io::Result<Vec<u8>> {
    // A full disk may have cut the program's output short. Writing one more byte detects that.
    let length = stdout.seek(SeekFrom::End(0))?;
    if length <= most_bytes {
        stdout.write_all(b"\n")?;
    }
    stdout.rewind()?;
    let mut bytes = vec![0; length.min(most_bytes) as usize];
    stdout.read_exact(&mut bytes).map(|()| bytes)
}

/// Waits until the process exits or exceeds a limit. Returns `None` if `stop` ended the wait.
///
/// Time spent waiting for a core counts towards no limit, so a busy machine fails no program.
fn watch(
    tree: &mut os::ProcessTree,
    limits: Limits,
    stderr: &mut Drain,
    is_flooded: &dyn Fn() -> bool,
    stop: Stop<'_>,
) -> io::Result<Option<(Ending, Usage)>> {
    let longest_sleep = 2 * limits.time.min(LONGEST_LIMIT) + Duration::from_secs(1);
    let (mut looked_at, mut worked_at) = (Instant::now(), Instant::now());
    let (mut slept, mut seen) = (Duration::ZERO, Usage::default());
    let mut pause = Duration::from_micros(20);
    loop {
        // Standard error usually closes at the exit, and the status follows in microseconds.
        let is_closed = stderr.closes_within(TICK);
        if is_closed {
            // Give up this core, which the process may need in order to finish exiting.
            thread::yield_now();
        }
        if let Some((status, usage)) = tree.try_wait()? {
            return Ok(Some((Ending::Exited(status), usage.max(seen))));
        }
        if is_closed {
            thread::sleep(pause);
            pause = TICK.min(2 * pause);
            if pause < TICK {
                continue;
            }
        }
        if stop() {
            return Ok(None);
        }
        let (now, usage) = (Instant::now(), tree.usage().unwrap_or_default());
        if usage.processor_time > seen.processor_time {
            worked_at = now;
        }
        if !tree.is_runnable().unwrap_or(now - worked_at < LONGEST_WAIT_FOR_A_CORE) {
            slept += now - looked_at;
        }
        (looked_at, seen) = (now, seen.max(usage));
        let causes = [
            (is_flooded(), Ending::TooMuchOutput),
            (seen.peak_bytes > limits.megabytes << 20, Ending::TooMuchMemory),
            (seen.processor_time > limits.time, Ending::TooMuchTime),
            (slept > longest_sleep, Ending::TooMuchSleep),
        ];
        if let Some((_, ending)) = causes.into_iter().find(|(applies, _)| *applies) {
            return Ok(Some((ending, seen)));
        }
    }
}

/// Collects standard error from a pipe while the process runs. A file could fill the disk.
struct Drain {
    pipe: os::Pipe,
    kept: Vec<u8>,
}

impl Drain {
    /// Reads until the pipe closes or `time` is up. Returns whether the pipe closed.
    fn closes_within(&mut self, time: Duration) -> bool {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now())
            && let Some(bytes) = self.pipe.read_within(left)
        {
            if bytes.is_empty() {
                return true;
            }
            self.kept.extend(bytes);
            if let Some(excess) = self.kept.len().checked_sub(2 * KEPT_BYTES) {
                self.kept.drain(KEPT_BYTES..KEPT_BYTES + excess);
            }
        }
        false
    }

    fn text(mut self) -> String {
        // The wait is bounded, as a process that left its process group may still hold the pipe
        // open. Such a process is killed when the check ends.
        self.closes_within(20 * TICK);
        String::from_utf8_lossy(&self.kept).into_owned()
    }
}
