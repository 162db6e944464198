//! What a run may use, and what it did use.

use std::time::Duration;

/// The cap on time limits and time budgets, which keeps sums of durations from overflowing.
pub const LONGEST_LIMIT: Duration = Duration::from_secs(1 << 25);

/// A callback that returns true once the current work should be abandoned.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    pub megabytes: u64,
    pub output_megabytes: u64,
}

impl Limits {
    pub const fn new(time: Duration, megabytes: u64) -> Self {
        Self { time, megabytes, output_megabytes: 32 }
    }

    /// The stack size for a memory limit: the same size, up to a gigabyte. Every new thread also
    /// reserves a stack of that size, so a larger one could keep a runtime from starting threads.
    pub fn stack_megabytes(megabytes: u64) -> u64 {
        megabytes.min(1024)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Duration,
    pub peak_bytes: u64,
}

impl Usage {
    /// Combines two measurements, by taking the greater time and the greater memory.
    pub fn max(self, other: Self) -> Self {
        Self {
            processor_time: self.processor_time.max(other.processor_time),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}
