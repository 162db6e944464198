//! A broken remote: the fewest keys that reach a channel.
//!
//! A best route types at most one channel, and then steps in one direction with the up or the down
//! key. Split the existing channels (the *line-up*) into *runs* of consecutive channels, and split
//! again at the target. Within a run, typing a number with `k` fewer digits in order to step up
//! from it costs at least `k` more steps. So only the highest channel that can be typed is worth
//! stepping up from, and only the lowest is worth stepping down from. Both are built digit by
//! digit.
//!
//! ```
//! use fewest_core::remote::Remote;
//!
//! let remote = Remote::new().broken("6,7,8".parse()?).current(100.into());
//! let route = remote.route(&5457.into())?.into_route().expect("reachable");
//! assert_eq!(route.to_string(), "5 4 5 5, then + twice");
//! assert_eq!(route.presses().to_u64(), Some(6));
//! # Ok::<(), fewest_core::Error>(())
//! ```

mod keys;
mod lineup;
mod route;

use dashu_int::UBig;
pub use keys::Keys;
pub use lineup::Channels;
pub use route::{Answer, Direction, Route};

use self::lineup::Lineup;
use crate::{
    Natural, Setting,
    error::{Error, quote},
    message::{Message, say},
    natural::{MAX_DIGITS, digit_text},
};

/// A remote and its television. By default every key works, the channels are 0 and up, and the
/// current channel is unknown, so a route must start by typing a channel.
#[derive(Clone, Debug, Default)]
pub struct Remote {
    broken: Keys,
    current: Option<Natural>,
    min: Option<Natural>,
    max: Option<Natural>,
    channels: Option<Channels>,
    wrap: bool,
    confirm: bool,
    width: Option<usize>,
}

impl Remote {
    /// A working remote.
    pub fn new() -> Self {
        Self::default()
    }

    /// The keys that do nothing.
    pub fn broken(self, keys: Keys) -> Self {
        Self { broken: keys, ..self }
    }

    /// The channel that is on.
    pub fn current(self, channel: Natural) -> Self {
        Self { current: Some(channel), ..self }
    }

    /// The lowest channel.
    pub fn min(self, channel: Natural) -> Self {
        Self { min: Some(channel), ..self }
    }

    /// The highest channel.
    pub fn max(self, channel: Natural) -> Self {
        Self { max: Some(channel), ..self }
    }

    /// The only channels that exist. Up and down go to the next of them.
    pub fn channels(self, channels: Channels) -> Self {
        Self { channels: Some(channels), ..self }
    }

    /// Whether up from the last channel goes to the first, and down the other way.
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Whether a typed channel must be confirmed with OK, which counts as one more press.
    pub fn confirm(self, confirm: bool) -> Self {
        Self { confirm, ..self }
    }

    /// The exact number of digits that must be typed. Shorter channels are padded with leading
    /// zeros.
    pub fn width(self, digits: usize) -> Self {
        Self { width: Some(digits), ..self }
    }

    /// The route to `target` with the fewest presses. Among equal routes it prefers one with no
    /// typing, then fewer steps, then the lower typed channel. It fails if the settings contradict
    /// each other, or if the target or the current channel does not exist.
    pub fn route(&self, target: &Natural) -> Result<Answer, Error> {
        if let Some(width) = self.width.filter(|width| !(1..=MAX_DIGITS).contains(width)) {
            let cause = say::width_out_of_range(MAX_DIGITS, width);
            return Err(Error::past_limit(cause, say::change_the_width(), &[Setting::Width]));
        }
        let lineup = Lineup::new(self.min.as_ref(), self.max.as_ref(), self.channels.as_ref())?;
        let ring = match lineup.count() {
            None if self.wrap => {
                return Err(Error::in_settings(
                    say::endless_channels(),
                    say::give_a_last_channel(),
                    &[Setting::Max, Setting::Channels, Setting::Wrap],
                ));
            }
            count => count.filter(|_| self.wrap),
        };
        let position = |channel: &Natural, name: Message, own: Option<Setting>| {
            lineup.position(&channel.0).ok_or_else(|| {
                let allowing: &[Setting] = if self.channels.is_some() {
                    &[Setting::Channels]
                } else {
                    &[Setting::Min, Setting::Max]
                };
                let cause = say::not_among_channels(name, quote(channel));
                Error::in_settings(
                    cause,
                    say::change_channel_or_range(),
                    &[own.as_slice(), allowing].concat(),
                )
            })
        };
        let goal = position(target, say::the_target(), None)?;

        let mut starts = vec![];
        if let Some(current) = &self.current {
            starts.push((
                None,
                position(current, say::the_current_channel(), Some(Setting::Current))?,
            ));
        }
        for channel in self.channels_worth_typing(&lineup, &target.0) {
            starts.push((Some(channel.clone()), position(&channel, say::channel(), None)?));
        }
        let can_start = !starts.is_empty();
        let routes = starts.into_iter().filter_map(|(typed, start)| {
            let (steps, direction) = self.walk(&start, &goal, ring.as_ref())?;
            let keys = typed.as_ref().map_or(0, |typed| self.keys_to_type(typed));
            Some((&steps + keys, typed.is_some(), steps, typed, direction))
        });
        let Some((presses, _, steps, typed, direction)) = routes.min() else {
            return Ok(Answer::Unreachable(self.why_unreachable(can_start)));
        };
        Ok(Answer::Reachable(Route {
            presses: Natural(presses),
            digits: typed.map(|typed| digit_text(&typed.digits(self.width.unwrap_or(0)))),
            confirm: self.confirm,
            steps: Natural(steps),
            direction,
        }))
    }

    fn keys_to_type(&self, channel: &Natural) -> usize {
        self.width.unwrap_or_else(|| channel.digits(0).len()) + usize::from(self.confirm)
    }

    /// The lowest and the highest channel that can be typed in each run.
    fn channels_worth_typing(&self, lineup: &Lineup, target: &UBig) -> Vec<Natural> {
        let mut channels = vec![];
        for (low, high) in lineup.runs_cut_at(target) {
            let within = |digits: Vec<u8>| {
                let channel = Natural::from_digits(&digits);
                (channel.0 >= *low && high.is_none_or(|high| channel.0 <= *high)).then_some(channel)
            };
            let digits = |bound: &UBig| Natural(bound.clone()).digits(0);
            // If the 0 key is broken, channels with fewer digits than the width cannot be padded,
            // so nothing in this run can be typed.
            if let (Some(width), Some(high)) = (self.width, high)
                && self.broken.has_digit(0)
                && digits(high).len() < width
            {
                continue;
            }
            channels.extend(self.broken.lowest_from(&digits(low), self.width).and_then(within));
            if let Some(high) = high {
                channels.extend(self.broken.highest_to(&digits(high), self.width).and_then(within));
            }
        }
        channels
    }

    /// The fewest steps between two positions in the line-up, and their direction. `ring` is the
    /// number of channels if stepping wraps round. `None` if the key that is needed is broken.
    fn walk(
        &self,
        start: &UBig,
        goal: &UBig,
        ring: Option<&UBig>,
    ) -> Option<(UBig, Option<Direction>)> {
        if start == goal {
            return Some((UBig::ZERO, None));
        }
        let upward = |from: &UBig, to: &UBig| {
            if from < to { Some(to - from) } else { ring.map(|ring| ring + to - from) }
        };
        [(upward(start, goal), Direction::Up), (upward(goal, start), Direction::Down)]
            .into_iter()
            .filter(|&(_, direction)| !self.broken.has_direction(direction))
            .filter_map(|(steps, direction)| Some((steps?, Some(direction))))
            .min()
    }

    fn why_unreachable(&self, can_start: bool) -> Message {
        let [up, down] = [Direction::Up, Direction::Down].map(|key| self.broken.has_direction(key));
        match (up, down) {
            (true, true) => say::both_steps_broken(),
            (true, false) if can_start => say::up_broken(),
            (false, true) if can_start => say::down_broken(),
            _ => say::nothing_typable(),
        }
    }
}
