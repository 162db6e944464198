//! The best weight so far, shared by the threads of one branch-and-bound search.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const TASK_BITS: u32 = 24;

/// The best weight in the high bits, and the number of the task that found it in the low bits.
pub struct Record(AtomicU64);

impl Record {
    pub fn new(limit: u32) -> Self {
        Self(AtomicU64::new(u64::from(limit) << TASK_BITS))
    }

    /// The weight that a solution from this task must stay below to be of use. A task numbered
    /// before the record's holder may also equal the record, so ties are broken alike on any number
    /// of threads.
    #[inline(always)]
    pub fn limit(&self, task: u64) -> u32 {
        let record = self.0.load(Relaxed);
        (record >> TASK_BITS) as u32 + u32::from(task < record % (1 << TASK_BITS))
    }

    pub fn offer(&self, weight: u32, task: u64) {
        self.0.fetch_min(u64::from(weight) << TASK_BITS | task, Relaxed);
    }
}

#[test]
fn any_task_may_beat_the_record_and_an_earlier_one_may_equal_it() {
    let record = Record::new(20);
    let limits = || [4, 5, 6].map(|task| record.limit(task));
    assert_eq!(limits(), [20, 20, 20]);
    record.offer(10, 5);
    record.offer(10, 6);
    record.offer(11, 4);
    assert_eq!(limits(), [11, 10, 10]);
}
