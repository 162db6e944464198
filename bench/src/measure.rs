//! Timing a process, and printing the figures.

use std::{
    io::read_to_string,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use wait4::Wait4;

/// Repeats stop once they have taken this many seconds.
pub const PATIENCE: f64 = 1.0;

pub struct Measured {
    pub seconds: f64,
    pub peak_bytes: u64,
    /// The first line of the output.
    pub first_line: String,
}

pub fn once(command: &mut Command) -> Result<Measured> {
    let start = Instant::now();
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    let output = child.stdout.take().map(read_to_string).transpose()?.unwrap_or_default();
    let ended = child.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(
        matches!(ended.status.code(), Some(0 | 1 | 3)),
        "a measured command failed: {}",
        ended.status
    );
    Ok(Measured {
        seconds,
        peak_bytes: ended.rusage.maxrss,
        first_line: output.lines().next().unwrap_or_default().into(),
    })
}

/// The median of as many runs as patience allows.
pub fn median(mut command: impl FnMut() -> Result<Command>) -> Result<Measured> {
    let (start, mut runs) = (Instant::now(), vec![]);
    while runs.is_empty() || start.elapsed().as_secs_f64() < PATIENCE {
        runs.push(once(&mut command()?)?);
    }
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(runs.swap_remove(runs.len() / 2))
}

pub fn captured(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).stdout(Stdio::piped());
    command
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", rounded(seconds * 1e6)),
        1e-3..1.0 => format!("{} ms", rounded(seconds * 1e3)),
        _ => format!("{} s", rounded(seconds)),
    }
}

pub fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 10.0))
}

pub fn memory(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1_000_000))
}

pub fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Every run measures the same inputs.
pub fn seeded() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}
