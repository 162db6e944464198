//! Wrong solvers of problem 1107.
//!
//! To walk is to use only the + and - keys, starting from channel 100.

use super::{ALL_KEYS, Channel};
use crate::problem::builtin::{Input, Mistake, digit, length};

impl Channel {
    fn walk(&self) -> i64 {
        self.target.abs_diff(100).into()
    }

    fn via(&self, channel: u32) -> i64 {
        (length(channel) + channel.abs_diff(self.target)).into()
    }

    fn typed(&self) -> impl Iterator<Item = u32> {
        self.neighbours().into_iter().flatten()
    }

    /// The fewest presses, either with + and - alone, or by first typing one of `channels`.
    fn best_of(&self, channels: impl IntoIterator<Item = u32>) -> i64 {
        channels.into_iter().map(|channel| self.via(channel)).fold(self.walk(), i64::min)
    }

    /// The answer of a solver that only considers some channels.
    fn best_where(&self, is_considered: impl Fn(u32) -> bool) -> i64 {
        self.best_of(self.typed().filter(|&channel| is_considered(channel)))
    }

    fn can_type_target(&self) -> bool {
        (0..length(self.target)).all(|place| self.works(digit(self.target, place)))
    }

    /// The channel made by replacing each digit of the target with the nearest working digit,
    /// regardless of the other digits.
    fn greedy(&self) -> Option<u32> {
        (0..length(self.target)).rev().try_fold(0, |typed, place| {
            let wanted = digit(self.target, place);
            Some(
                10 * typed
                    + (0..10)
                        .filter(|&key| self.works(key))
                        .min_by_key(|key| key.abs_diff(wanted))?,
            )
        })
    }
}

pub fn all() -> Vec<Mistake<Channel>> {
    type M = Mistake<Channel>;
    let mut mistakes = vec![
        M::new("channel-third-line", |c| (c.broken != 0).then(|| c.answer())),
        M::new("channel-all-broken", |c| (c.broken != ALL_KEYS).then(|| c.answer())),
        M::new("channel-no-walk", |c| {
            c.typed()
                .map(|channel| c.via(channel))
                .min()
                .filter(|_| c.target != 100)
                .unwrap_or(c.walk())
        }),
        M::new("channel-none-broken", |c| {
            if c.broken == 0 && c.target != 100 { c.via(c.target) } else { c.answer() }
        }),
        M::new("channel-always-types", |c| {
            if c.can_type_target() && c.target != 100 { c.via(c.target) } else { c.answer() }
        }),
        M::new("channel-always-walks", |c| if c.walk() <= 3 { c.walk() } else { c.answer() }),
        M::new("channel-absolute", |c| c.answer().min(i64::from(c.target) - 100)),
        M::new("channel-tie", |c| {
            c.best_of(c.typed().min_by_key(|&channel| (channel.abs_diff(c.target), !channel)))
        }),
        M::new("channel-never-zero", |c| match c.neighbours() {
            [Some(0), Some(0)] => c.best_of(Channel { target: 1, ..*c }.neighbours()[1]),
            _ => c.best_where(|channel| channel > 0),
        }),
        M::new("channel-zero-length", |c| {
            if c.works(0) { c.answer().min(c.target.into()) } else { c.answer() }
        }),
        M::new("channel-broken-zero", |c| c.answer().min(c.via(0))),
        M::new("channel-free-zero", |c| c.answer().min(c.target.into())),
        M::new("channel-same-length", |c| {
            c.best_where(|channel| length(channel) == length(c.target))
        }),
        M::new("channel-never-longer", |c| {
            c.best_where(|channel| length(channel) <= length(c.target))
        }),
        M::new("channel-never-shorter", |c| {
            c.best_where(|channel| length(channel) >= length(c.target))
        }),
        M::new("channel-wrong-length", |c| {
            c.typed()
                .map(|channel| i64::from(length(c.target) + channel.abs_diff(c.target)))
                .fold(c.walk(), i64::min)
        }),
        M::new("channel-greedy", |c| c.best_of(c.greedy())),
        M::new("channel-only-below", |c| c.best_where(|channel| channel <= c.target)),
        M::new("channel-only-above", |c| c.best_where(|channel| channel >= c.target)),
        M::new("channel-twice", |c| c.best_where(|channel| channel <= 2 * c.target)),
        M::new("channel-no-zero-key", |c| Channel { broken: c.broken | 1, ..*c }.answer()),
        M::new("channel-first-digit", |c| {
            Channel { broken: c.broken & c.broken.wrapping_sub(1), ..*c }.answer()
        }),
        M::new("channel-last-digit", |c| {
            Channel {
                broken: c.broken.checked_ilog2().map_or(0, |last| c.broken ^ 1 << last),
                ..*c
            }
            .answer()
        }),
    ];
    mistakes.extend([99_999, 500_000, 600_000, 700_000, 800_000].map(|bound| {
        M::new("channel-low-bound", move |c| c.best_where(|channel| channel <= bound))
    }));
    mistakes.extend([1_000, 10_000, 100_000, 250_000].map(|reach| {
        M::new("channel-short-reach", move |c| {
            c.best_where(|channel| channel.abs_diff(c.target) <= reach)
        })
    }));
    mistakes.extend(
        [9_999, 99_999, 100_000, 400_000]
            .map(|infinity| M::new("channel-infinity", move |c| c.answer().min(infinity))),
    );
    mistakes
}

#[test]
fn the_search_is_right_if_it_considers_every_channel() {
    crate::problem::builtin::tests::assert_right(|c: &Channel| c.best_where(|_| true));
}
