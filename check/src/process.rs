//! Running one process within limits.

use std::{
    io::{self, Read},
    path::Path,
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, MutexGuard,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use crate::os::{self, Usage};

/// Longer limits and budgets are cut to this, so that sums of times cannot overflow.
pub const LONGEST_LIMIT: Duration = Duration::from_secs(1 << 25);
/// This much of the start and of the end of standard error is kept.
const KEPT_BYTES: usize = 16 << 10;
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    pub megabytes: u64,
    pub output_megabytes: usize,
}

impl Limits {
    pub const fn new(time: Duration, megabytes: u64) -> Self {
        Self { time, megabytes, output_megabytes: 32 }
    }
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TooLong,
    TooMuchMemory,
    TooMuchOutput,
    Cancelled,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub processor_time: Duration,
    pub peak_bytes: u64,
}

impl Run {
    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Runs a command and ends all that it started. `owner` marks the processes of one check.
pub fn run(
    mut command: Command,
    limits: Limits,
    owner: &Path,
    is_cancelled: &dyn Fn() -> bool,
) -> io::Result<Run> {
    command.env(os::OWNER, owner).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut family = os::Family::spawn(command, limits)?;
    // Nothing is sent. The channel closes when both streams do, which is usually at the exit.
    let (open, streams) = mpsc::channel();
    let most_output = limits.output_megabytes << 20;
    let stdout = Capture::start(family.leader.stdout.take(), most_output, open.clone())?;
    let stderr = Capture::start(family.leader.stderr.take(), KEPT_BYTES, open)?;

    let blocked_after =
        Instant::now() + 2 * limits.time.min(LONGEST_LIMIT) + Duration::from_secs(1);
    let too_much_output = || stdout.lock().total > most_output;
    let (mut pause, mut seen) = (Duration::from_micros(20), Usage::default());
    let (ending, usage) = loop {
        let are_closed = streams.recv_timeout(TICK) == Err(RecvTimeoutError::Disconnected);
        if let Some((status, usage)) = family.try_wait()? {
            break (Ending::Exited(status), usage.max(seen));
        }
        if are_closed && pause < TICK {
            thread::sleep(pause);
            pause *= 2;
            continue;
        } else if are_closed {
            thread::sleep(TICK);
        }
        seen = seen.max(family.usage().unwrap_or_default());
        let cause = [
            (is_cancelled(), Ending::Cancelled),
            (too_much_output(), Ending::TooMuchOutput),
            (seen.peak_bytes > limits.megabytes << 20, Ending::TooMuchMemory),
            (seen.processor_time > limits.time || Instant::now() > blocked_after, Ending::TooLong),
        ];
        if let Some((_, ending)) = cause.into_iter().find(|(applies, _)| *applies) {
            break (ending, seen);
        }
    };
    drop(family);
    // A process that left its group may still hold the streams open. It is ended with the check.
    let _ = streams.recv_timeout(20 * TICK);
    Ok(Run {
        ending: if too_much_output() { Ending::TooMuchOutput } else { ending },
        stdout: stdout.text(),
        stderr: stderr.text(),
        processor_time: usage.processor_time,
        peak_bytes: usage.peak_bytes,
    })
}

/// A stream that a thread drains, so that the process never blocks on it.
struct Capture(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    total: usize,
}

impl Capture {
    /// Keeps the first `head` bytes, and the last few.
    fn start(
        stream: Option<impl Read + Send + 'static>,
        head: usize,
        open: Sender<()>,
    ) -> io::Result<Self> {
        let mut stream = stream.ok_or(io::ErrorKind::BrokenPipe)?;
        let capture = Self(Arc::default());
        let shared = Self(Arc::clone(&capture.0));
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; KEPT_BYTES];
            while let Ok(count @ 1..) = stream.read(&mut buffer) {
                let mut kept = shared.lock();
                kept.total += count;
                kept.bytes.extend(&buffer[..count]);
                if let Some(excess) = kept.bytes.len().checked_sub(head + KEPT_BYTES) {
                    kept.bytes.drain(head..head + excess);
                }
            }
            drop(open);
        })?;
        Ok(capture)
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        crate::lock(&self.0)
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.lock().bytes).into_owned()
    }
}
