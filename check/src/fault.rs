//! What went wrong with a run, apart from its answer.

use std::process::ExitStatus;

use crate::{
    Message, Verdict,
    limits::Limits,
    os,
    process::{Ending, Run},
    say,
};

const SHOWN_LINES: usize = 12;
const SHOWN_CHARACTERS: usize = 300;
/// Phrases that language runtimes print when they run out of memory.
const OUT_OF_MEMORY: [&str; 6] = [
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "runtime: out of memory",
];

pub fn of(run: &Run, limits: Limits) -> Option<(Verdict, Message)> {
    let Limits { time, megabytes, output_megabytes } = limits;
    let too_much_memory = || (Verdict::MemoryLimit, say!("too-much-memory", limit = megabytes));
    let seconds = time.as_millis() as f64 / 1000.0;
    let too_much_time = || (Verdict::TimeLimit, say!("too-much-time", limit = seconds));
    Some(match run.ending {
        _ if run.usage.processor_time > time => too_much_time(),
        Ending::TooMuchOutput => {
            (Verdict::OutputLimit, say!("too-much-output", limit = output_megabytes))
        }
        Ending::TooMuchMemory => too_much_memory(),
        Ending::Refused(cause) => (Verdict::RuntimeError, say!(cause)),
        Ending::Exited(status) if !status.success() => {
            if OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign)) {
                return Some(too_much_memory());
            }
            (Verdict::RuntimeError, exit(status, run))
        }
        Ending::Exited(_) if run.usage.peak_bytes > megabytes << 20 => too_much_memory(),
        Ending::Exited(_) => return None,
        Ending::TooMuchTime => too_much_time(),
        Ending::TooMuchSleep => (Verdict::TimeLimit, say!("blocked", limit = seconds)),
    })
}

/// Whether a run failed only because its job was too large for the memory, the stack, or the
/// runtime's numbers.
pub fn lacked_room(run: &Run) -> bool {
    let signs = [
        "RecursionError",
        "StackOverflowError",
        "Maximum call stack size exceeded",
        "OverflowError",
        "for integer string conversion",
    ];
    matches!(run.ending, Ending::TooMuchMemory)
        || signs.iter().chain(&OUT_OF_MEMORY).any(|sign| run.stderr.contains(sign))
}

/// The message for a run that the caller regards as failed. If the run stayed within its limits and
/// exited with code 0, the message gives that code and the end of standard error.
pub fn cause(run: &Run, limits: Limits) -> Message {
    of(run, limits).map_or_else(|| exit(ExitStatus::default(), run), |(_, cause)| cause)
}

fn exit(status: ExitStatus, run: &Run) -> Message {
    os::describe(status).above(ending_of(&run.stderr))
}

/// Shortens standard error to its last lines, and the last earlier line that names an error. Each
/// stack trace is first cut to five frames, as Java and Node print the cause above the frames.
pub fn ending_of(text: &str) -> String {
    let mut frames = 0;
    let is_telling = |line: &&str| {
        frames = if line.trim_start().starts_with("at ") { frames + 1 } else { 0 };
        frames <= 5
    };
    let lines: Vec<&str> = text.trim_end().lines().filter(is_telling).collect();
    let (skipped, shown) = lines.split_at(lines.len().saturating_sub(SHOWN_LINES));
    let names_error = |line: &&&str| {
        let name = line.split([':', ' ']).next().unwrap_or_default();
        name.ends_with("Error") || name.ends_with("Exception") || name == "panic"
    };
    let shorten = |line: &&str| match line.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.trim_end().to_owned(),
    };
    let gap = (!skipped.is_empty()).then_some(&"…");
    let kept = skipped.iter().rfind(names_error).into_iter().chain(gap).chain(shown);
    kept.map(shorten).collect::<Vec<_>>().join("\n")
}

/// The fault that the sanitizers reported in a failed run, usually in their own words. A stack
/// overflow does not count, as a sanitized build uses more stack than a normal one.
pub fn undefined(run: &Run) -> Option<&str> {
    let after = |mark: &str| run.stderr.split_once(mark).and_then(|(_, rest)| rest.lines().next());
    let assertion = || after("Assertion '").map(|_| "a failed bounds check or assertion");
    let address =
        || after("AddressSanitizer: ")?.split(' ').next().filter(|&kind| kind != "stack-overflow");
    after(": runtime error: ").or_else(assertion).or_else(address).filter(|_| !run.is_success())
}

/// The first line number in the source file `name` that a sanitizer's report or a stack trace
/// mentions, as `NAME:LINE`. That is the innermost call if the trace lists the latest call first.
pub fn place(stderr: &str, name: &str) -> Option<String> {
    let number = |line: &str| {
        let (_, rest) = line.split_once(name)?;
        let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
        rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse::<usize>().ok()
    };
    stderr.lines().find_map(number).map(|line| format!("{name}:{line}"))
}
