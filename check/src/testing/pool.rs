//! Working through items on several threads, until one gives a result.

use std::sync::Mutex;

use crate::{Result, lock};

/// The results and errors of the items that were in hand when the first came, in the items' order.
/// `work` gets an item and the index of its thread.
pub fn first_results<I, R: Send>(
    items: &mut (impl Iterator<Item = I> + Send),
    threads: usize,
    work: impl Fn(I, usize) -> Result<Option<R>> + Sync,
) -> Vec<Result<R>> {
    let (items, results) = (Mutex::new(items.enumerate()), Mutex::new(vec![]));
    let next = || lock(&results).is_empty().then(|| lock(&items).next()).flatten();
    let worker = |thread: usize| {
        while let Some((order, item)) = next() {
            let result = work(item, thread).transpose();
            lock(&results).extend(result.map(|result| (order, result)));
        }
    };
    std::thread::scope(|scope| {
        (1..threads).for_each(|thread| drop(scope.spawn(move || worker(thread))));
        worker(0);
    });
    let mut results = std::mem::take(&mut *lock(&results));
    results.sort_by_key(|(order, _)| *order);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The result for every item, or the first error.
pub fn map<I: Sync, R: Send>(
    items: &[I],
    threads: usize,
    work: impl Fn(&I, usize) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let results: Vec<Mutex<Option<R>>> = items.iter().map(|_| Mutex::new(None)).collect();
    let errors =
        first_results(&mut items.iter().zip(&results), threads, |(item, result), thread| {
            *lock(result) = Some(work(item, thread)?);
            Ok(None)
        });
    errors.into_iter().collect::<Result<()>>()?;
    Ok(results.iter().filter_map(|result| lock(result).take()).collect())
}
