//! The *line-up*: the channels that exist, held as *runs* of consecutive channels.

use std::{fmt, str::FromStr};

use dashu_int::UBig;

use crate::{
    Natural, Setting,
    error::{Error, Result, quote, refuse},
    message::say,
};

/// A list of channels, parsed from numbers and ranges such as `2,4,7-13`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channels(Vec<(UBig, UBig)>);

impl Channels {
    /// Whether the list of channels in `text` is written in ascending order, which is the order in
    /// which the up key steps through them.
    pub fn is_written_in_order(text: &str) -> bool {
        let items = text.split(SEPARATORS).filter_map(|item| item.parse::<Self>().ok());
        items.map(|item| item.0).is_sorted()
    }
}

const SEPARATORS: [char; 6] = [',', ';', ' ', '\t', '\n', '\r'];

impl FromStr for Channels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut ranges = vec![];
        for item in text.split(SEPARATORS).filter(|item| !item.is_empty()) {
            let (low, high) = item.split_once('-').unwrap_or((item, item));
            match (low.parse(), high.parse()) {
                (Ok(Natural(low)), Ok(Natural(high))) if low <= high => ranges.push((low, high)),
                _ => refuse!(say::not_channels(quote(item))),
            }
        }
        ranges.sort();
        ranges.dedup_by(|next, kept| {
            let overlaps = next.0 <= &kept.1 + 1_u8;
            if overlaps && next.1 > kept.1 {
                kept.1 = next.1.clone();
            }
            overlaps
        });
        if ranges.is_empty() {
            refuse!(say::no_channels());
        }
        Ok(Self(ranges))
    }
}

impl fmt::Display for Channels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = |(low, high): &(UBig, UBig)| {
            if low == high { low.to_string() } else { format!("{low}-{high}") }
        };
        f.pad(&self.0.iter().map(range).collect::<Vec<_>>().join(","))
    }
}

/// A run of consecutive channels. Only the last run can have no highest channel.
struct Run {
    low: UBig,
    high: Option<UBig>,
    channels_before: UBig,
}

pub(super) struct Lineup(Vec<Run>);

impl Lineup {
    pub fn new(
        min: Option<&Natural>,
        max: Option<&Natural>,
        channels: Option<&Channels>,
    ) -> Result<Self> {
        let Some(Channels(ranges)) = channels else {
            let (low, high) = (min.cloned().unwrap_or_default().0, max.map(|max| max.0.clone()));
            if high.as_ref().is_some_and(|high| *high < low) {
                let cause = say::channels_reversed();
                return Err(Error::in_settings(
                    cause,
                    say::change_one(),
                    &[Setting::Min, Setting::Max],
                ));
            }
            return Ok(Self(vec![Run { low, high, channels_before: UBig::ZERO }]));
        };
        if min.is_some() || max.is_some() {
            return Err(Error::in_settings(
                say::list_has_own_range(),
                say::give_list_or_range(),
                &[Setting::Channels, Setting::Min, Setting::Max],
            ));
        }
        let mut count = UBig::ZERO;
        let runs = ranges.iter().map(|(low, high)| {
            let run =
                Run { low: low.clone(), high: Some(high.clone()), channels_before: count.clone() };
            count += high - low + 1_u8;
            run
        });
        Ok(Self(runs.collect()))
    }

    /// The number of channels, unless they are endless.
    pub fn count(&self) -> Option<UBig> {
        Some(self.position(self.0.last()?.high.as_ref()?)? + 1_u8)
    }

    /// How many channels lie below `channel`, or `None` if `channel` does not exist.
    pub fn position(&self, channel: &UBig) -> Option<UBig> {
        let run = self.0[..self.0.partition_point(|run| run.low <= *channel)].last()?;
        run.high
            .as_ref()
            .is_none_or(|high| channel <= high)
            .then(|| channel - &run.low + &run.channels_before)
    }

    /// The lowest and the highest channel of each run. The run that contains `target` is split in
    /// two there, and both halves include `target`.
    pub fn runs_cut_at<'a>(
        &'a self,
        target: &'a UBig,
    ) -> impl Iterator<Item = (&'a UBig, Option<&'a UBig>)> {
        self.0.iter().flat_map(move |Run { low, high, .. }| {
            let high = high.as_ref();
            if low <= target && high.is_none_or(|high| target <= high) {
                vec![(low, Some(target)), (target, high)]
            } else {
                vec![(low, high)]
            }
        })
    }
}
