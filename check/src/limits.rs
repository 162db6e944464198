//! What a run may use, and what it did use.

use std::time::Duration;

/// Longer limits and budgets are cut to this, so that sums of times cannot overflow.
pub const LONGEST_LIMIT: Duration = Duration::from_secs(1 << 25);

/// Tells whether the work in hand is no longer wanted.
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

    /// The stack is as large as the memory limit, up to a gigabyte. Every new thread reserves a
    /// stack of that size too, so with more a runtime may fail to start its threads.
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
    /// The greater of two readings.
    pub fn max(self, other: Self) -> Self {
        Self {
            processor_time: self.processor_time.max(other.processor_time),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}
