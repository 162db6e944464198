//! Threads, progress and stopping. Work is counted in rough nanoseconds of one core.
//!
//! A *part* is a group of buttons that can be minimised independently of the others. The *proof* is
//! the search that shows that no plan is shorter.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

/// The monitor is asked whether to go on each time that this much work has been done. So a search
/// that takes less work always finishes.
const WORK_BETWEEN_POLLS: f64 = 1e6;
/// Less work than this is not worth starting a thread for.
const WORK_FOR_THREADS: f64 = 5e5;

const SECONDS_IN_REACH: f64 = 600.0;
const WORK_BEFORE_GIVING_UP: f64 = 1e9;

/// Watches a long search, and stops it. Closures that take a [`Progress`] are monitors.
pub trait Monitor: Sync {
    /// Called about every millisecond, from any thread. `false` ends the search with its best plan.
    fn proceed(&self, progress: &Progress) -> bool;
}

impl<F: Fn(&Progress) -> bool + Sync> Monitor for F {
    fn proceed(&self, progress: &Progress) -> bool {
        self(progress)
    }
}

/// How a search is going.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    presses: i64,
    /// The work done so far on the current part of the puzzle. `done_in_all` covers all parts.
    done: f64,
    done_in_all: f64,
    expected: f64,
    threads: usize,
}

impl Progress {
    /// The presses of the plan that the search is improving.
    pub fn presses(&self) -> u64 {
        self.presses.unsigned_abs()
    }

    #[cfg(test)]
    pub(crate) fn work_done(&self) -> f64 {
        self.done_in_all
    }

    /// The estimated share of the proof that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        (self.done / self.expected.max(1.0)).min(1.0)
    }

    /// Whether the proof should take under ten minutes.
    pub fn is_in_reach(&self) -> bool {
        self.estimated_seconds() < SECONDS_IN_REACH
    }

    /// Whether to give up: the proof would take ten minutes or more, and the search has already
    /// spent about a second looking for a short answer.
    pub fn is_hopeless(&self) -> bool {
        !self.is_in_reach() && self.done_in_all > WORK_BEFORE_GIVING_UP * self.threads as f64
    }

    /// A rough estimate of the whole proof's time on a desktop processor. It may be infinite.
    fn estimated_seconds(&self) -> f64 {
        self.expected / 1e9 / self.threads as f64
    }
}

struct Status {
    progress: Progress,
    since_poll: f64,
    /// The presses outside the part that is being searched.
    elsewhere: i64,
}

pub(crate) struct Effort<'a> {
    threads: usize,
    monitor: &'a dyn Monitor,
    work_for_threads: f64,
    work_between_polls: f64,
    stopped: AtomicBool,
    status: Mutex<Status>,
}

impl<'a> Effort<'a> {
    pub fn new(threads: usize, monitor: &'a dyn Monitor) -> Self {
        let progress = Progress { presses: 0, done: 0.0, done_in_all: 0.0, expected: 0.0, threads };
        let status = Mutex::new(Status { progress, since_poll: 0.0, elsewhere: 0 });
        Self {
            threads,
            monitor,
            work_for_threads: WORK_FOR_THREADS,
            work_between_polls: WORK_BETWEEN_POLLS,
            stopped: AtomicBool::new(false),
            status,
        }
    }

    /// Makes the search start threads, and ask the monitor, even for the smallest amount of work.
    #[cfg(test)]
    pub fn eager(self) -> Self {
        Self { work_for_threads: 0.0, work_between_polls: 0.0, ..self }
    }

    fn status(&self) -> MutexGuard<'_, Status> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// Starts the search of one part of a plan that has `elsewhere` presses outside that part.
    pub(super) fn begin_part(&self, elsewhere: i64) {
        let mut status = self.status();
        (status.elsewhere, status.progress.done) = (elsewhere, 0.0);
    }

    /// Records, for progress reports, the best weight found in the current part and the work that
    /// is still expected before the part's minimum is proven.
    pub(crate) fn forecast(&self, weight: i64, work_left: f64) {
        let mut status = self.status();
        status.progress.presses = status.elsewhere + weight;
        status.progress.expected = status.progress.done + work_left;
    }

    /// Records, for progress reports, the best weight found in the current part.
    pub(super) fn improve(&self, weight: i64) {
        let mut status = self.status();
        status.progress.presses = status.elsewhere + weight;
    }

    #[cfg(test)]
    pub fn work_done(&self) -> f64 {
        self.status().progress.done_in_all
    }

    /// Counts `work` as done, and says whether to go on.
    pub fn proceed(&self, work: f64) -> bool {
        let mut status = self.status();
        status.progress.done += work;
        status.progress.done_in_all += work;
        status.since_poll += work;
        if status.since_poll >= self.work_between_polls && !self.is_stopped() {
            status.since_poll = 0.0;
            self.stopped.store(!self.monitor.proceed(&status.progress), Relaxed);
        }
        !self.is_stopped()
    }

    /// Runs `worker` on each thread, sharing out `count` tasks that take `work` in all.
    /// Unless the search is stopped, every task is taken once.
    pub(super) fn share<R: Send>(
        &self,
        count: u64,
        work: f64,
        worker: impl Fn(&Tasks<'_>) -> R + Sync,
    ) -> Vec<R> {
        let tasks = Tasks { next: AtomicU64::new(0), count, stopped: &self.stopped };
        let threads = if work < self.work_for_threads { 1 } else { count.min(self.threads as u64) };
        crate::threads::spread(threads as usize, || worker(&tasks))
    }
}

/// Numbered tasks that threads take in turn.
pub(super) struct Tasks<'a> {
    next: AtomicU64,
    count: u64,
    stopped: &'a AtomicBool,
}

impl Tasks<'_> {
    pub fn take(&self) -> Option<u64> {
        Some(self.next.fetch_add(1, Relaxed))
            .filter(|&task| task < self.count && !self.stopped.load(Relaxed))
    }
}

/// A limit on the work that one attempt may take. The work spent is reported to the [`Effort`] in
/// batches.
pub(crate) struct Allowance<'a> {
    left: f64,
    unreported: f64,
    effort: &'a Effort<'a>,
}

impl<'a> Allowance<'a> {
    pub fn new(work: f64, effort: &'a Effort<'a>) -> Self {
        Self { left: work, unreported: 0.0, effort }
    }

    /// Takes `work` from the allowance. Returns `None` if that overdraws the allowance, or if the
    /// search has been stopped.
    #[inline]
    pub fn spend(&mut self, work: f64) -> Option<()> {
        self.left -= work;
        if self.left >= 0.0 {
            self.unreported += work;
            if self.unreported > self.effort.work_between_polls / 16.0 {
                self.effort.proceed(std::mem::take(&mut self.unreported));
            }
        }
        (!self.is_spent()).then_some(())
    }

    pub fn can_spend(&self, work: f64) -> bool {
        work <= self.left
    }

    pub fn is_spent(&self) -> bool {
        self.left < 0.0 || self.effort.is_stopped()
    }
}
