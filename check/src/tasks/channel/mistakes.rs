//! Wrong solvers of problem 1107.

use super::{ALL_KEYS, Channel};
use crate::tasks::{Mistake, Task, digit, length};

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

    /// The better of walking and typing one of these channels.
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

    /// Replaces each digit by the nearest that works, heedless of the others.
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
        M::new("When M is 0 there is no third line, but the program reads one.", |c| {
            (c.broken != 0).then(|| c.answer())
        }),
        M::new(
            "When all ten digits are broken nothing can be typed, and only + and - are left.",
            |c| (c.broken != ALL_KEYS).then(|| c.answer()),
        ),
        M::new("The program forgets that it can walk from 100 with + and - alone.", |c| {
            c.typed()
                .map(|channel| c.via(channel))
                .min()
                .filter(|_| c.target != 100)
                .unwrap_or(c.walk())
        }),
        M::new("When M is 0 the program types N, though walking from 100 can be shorter.", |c| {
            if c.broken == 0 && c.target != 100 { c.via(c.target) } else { c.answer() }
        }),
        M::new(
            "When N can be typed the program types it, though walking from 100 can be shorter.",
            |c| {
                if c.can_type_target() && c.target != 100 { c.via(c.target) } else { c.answer() }
            },
        ),
        M::new(
            "The program walks whenever N is near 100, though typing two digits can be shorter.",
            |c| {
                if c.walk() <= 3 { c.walk() } else { c.answer() }
            },
        ),
        M::new("The walk from 100 lacks an absolute value.", |c| {
            c.answer().min(i64::from(c.target) - 100)
        }),
        M::new(
            "Of two equally near channels the program takes the higher, which can have more digits.",
            |c| c.best_of(c.typed().min_by_key(|&channel| (channel.abs_diff(c.target), !channel))),
        ),
        M::new("The program never types channel 0.", |c| match c.neighbours() {
            [Some(0), Some(0)] => c.best_of(Channel { target: 1, ..*c }.neighbours()[1]),
            _ => c.best_where(|channel| channel > 0),
        }),
        M::new(
            "Typing channel 0 takes one press, but the program counts none. A loop like `while n > 0` does that.",
            |c| {
                if c.works(0) { c.answer().min(c.target.into()) } else { c.answer() }
            },
        ),
        M::new("The program types channel 0 even when the 0 key is broken.", |c| {
            c.answer().min(c.via(0))
        }),
        M::new(
            "Channel 0 is taken to need no keys at all. A loop like `while n > 0` does that.",
            |c| c.answer().min(c.target.into()),
        ),
        M::new(
            "The program only types numbers as long as N. A shorter or longer one can be nearer.",
            |c| c.best_where(|channel| length(channel) == length(c.target)),
        ),
        M::new("The program never types a number longer than N.", |c| {
            c.best_where(|channel| length(channel) <= length(c.target))
        }),
        M::new("The program never types a number shorter than N.", |c| {
            c.best_where(|channel| length(channel) >= length(c.target))
        }),
        M::new(
            "The program counts the digits of N, not those of the channel that it types.",
            |c| {
                c.typed()
                    .map(|channel| i64::from(length(c.target) + channel.abs_diff(c.target)))
                    .fold(c.walk(), i64::min)
            },
        ),
        M::new(
            "The program picks the nearest working key for each digit. The best choice for a digit depends on those before it.",
            |c| c.best_of(c.greedy()),
        ),
        M::new("The program only looks at channels below N.", |c| {
            c.best_where(|channel| channel <= c.target)
        }),
        M::new("The program only looks at channels above N.", |c| {
            c.best_where(|channel| channel >= c.target)
        }),
        M::new("The search stops at twice N, which is too low when N is small.", |c| {
            c.best_where(|channel| channel <= 2 * c.target)
        }),
        M::new("The program never presses 0, even inside a number.", |c| {
            Channel { broken: c.broken | 1, ..*c }.answer()
        }),
        M::new("The first broken digit is not read.", |c| {
            Channel { broken: c.broken & c.broken.wrapping_sub(1), ..*c }.answer()
        }),
        M::new("The last broken digit is not read.", |c| {
            Channel {
                broken: c.broken.checked_ilog2().map_or(0, |last| c.broken ^ 1 << last),
                ..*c
            }
            .answer()
        }),
    ];
    mistakes.extend([99_999, 500_000, 600_000, 700_000, 800_000].map(|bound| {
        M::new(
            "The search stops too low. The best channel to type can be as high as 888,888.",
            move |c| c.best_where(|channel| channel <= bound),
        )
    }));
    mistakes.extend([1_000, 10_000, 100_000, 250_000].map(|reach| {
        M::new(
            "The search stays too near N. The best channel to type can be over 400,000 away.",
            move |c| c.best_where(|channel| channel.abs_diff(c.target) <= reach),
        )
    }));
    mistakes.extend([9_999, 99_999, 100_000, 400_000].map(|infinity| {
        M::new(
            "The starting value of the minimum is too low. The answer can be as high as 499,900.",
            move |c| c.answer().min(infinity),
        )
    }));
    mistakes
}
