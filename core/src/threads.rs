//! The one way in which this workspace spreads work over threads.

use std::{sync::Mutex, thread};

use crate::sorting::Sorting;

/// Runs `worker` on `threads` threads, the calling thread included, and returns each one's result.
/// The workers must take their tasks from a shared source, so that if the system refuses to start a
/// thread, the other threads do its share.
pub fn spread<R: Send>(threads: usize, worker: impl Fn() -> R + Sync) -> Vec<R> {
    if threads <= 1 {
        return vec![worker()];
    }
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &worker).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = worker();
        let others = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        [own].into_iter().chain(others).collect()
    })
}

/// The results of `work` on the items, in their order. Each item gets a thread.
pub fn map<I: Send, R: Send>(items: Vec<I>, work: impl Fn(I) -> R + Sync) -> Vec<R> {
    let (threads, items) = (items.len(), Mutex::new(items.into_iter().enumerate()));
    let next = || items.lock().ok()?.next();
    let worker =
        || std::iter::from_fn(next).map(|(order, item)| (order, work(item))).collect::<Vec<_>>();
    let mut results: Vec<_> = spread(threads, worker).into_iter().flatten().collect();
    results.order_by_key(|(order, _)| *order);
    results.into_iter().map(|(_, result)| result).collect()
}
