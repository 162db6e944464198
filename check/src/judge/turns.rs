//! Sharing the time budget among the sources of tests, such as the generators and the grown tests.

use std::{sync::Mutex, time::Duration};

use crate::{jury::Cases, lock, problem::Case};

/// Sources that have used less time than this simply take turns. The order of the early tests then
/// depends only on the seed, and not on timing.
const GRACE: Duration = Duration::from_secs(1);
/// A source is dropped after this many tests in a row that were repeats or unfair.
const MOST_WASTED: usize = 200;

pub struct Turns<'a>(Vec<(Mutex<Cases<'a>>, Mutex<Account>)>);

#[derive(Clone, Copy, Default)]
struct Account {
    spent: Duration,
    turns: usize,
    wasted: usize,
    has_ended: bool,
}

impl<'a> Turns<'a> {
    pub fn new(sources: impl IntoIterator<Item = Cases<'a>>) -> Self {
        Self(sources.into_iter().map(|cases| (Mutex::new(cases), Mutex::default())).collect())
    }

    /// Picks the source of the next test, which is the one that has used the least time, and counts
    /// its turn. `None` if all sources have ended.
    pub fn whose(&self) -> Option<usize> {
        let accounts = self.0.iter().map(|(_, account)| *lock(account)).enumerate();
        let open = accounts.filter(|(_, account)| !account.has_ended);
        let (source, _) =
            open.min_by_key(|(_, account)| (account.spent.max(GRACE), account.turns))?;
        lock(&self.0[source].1).turns += 1;
        Some(source)
    }

    pub fn draw(&self, source: usize) -> Option<Case> {
        let case = lock(&self.0[source].0).next();
        lock(&self.0[source].1).has_ended |= case.is_none();
        case
    }

    pub fn charge(&self, source: usize, time: Duration, was_wasted: bool) {
        let account = &mut *lock(&self.0[source].1);
        account.spent += time;
        account.wasted = if was_wasted { account.wasted + 1 } else { 0 };
        account.has_ended |= account.wasted >= MOST_WASTED;
    }
}
