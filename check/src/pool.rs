//! Working through items on several threads, until one gives a result.

use std::sync::Mutex;

use crate::{Result, lock};

/// Runs `work` on the items in parallel until one gives a result or an error. Items that have
/// already started are finished too. Returns all their results and errors, in the items' order.
pub fn first_results<I, R: Send>(
    items: &mut (impl Iterator<Item = I> + Send),
    threads: usize,
    work: impl Fn(I) -> Result<Option<R>> + Sync,
) -> Vec<Result<R>> {
    let (items, results) = (Mutex::new(items.enumerate()), Mutex::new(vec![]));
    let next = || lock(&results).is_empty().then(|| lock(&items).next()).flatten();
    fewest_core::threads::spread(threads, || {
        while let Some((order, item)) = next() {
            if let Some(result) = work(item).transpose() {
                let mut results = lock(&results);
                let place = results.partition_point(|&(earlier, _)| earlier < order);
                results.insert(place, (order, result));
            }
        }
    });
    let results = std::mem::take(&mut *lock(&results));
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn for_each<I: Sync>(items: &[I], threads: usize, work: impl Fn(&I) + Sync) {
    first_results(&mut items.iter(), threads.min(items.len()), |item| {
        work(item);
        Ok(None::<()>)
    });
}
