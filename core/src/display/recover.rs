//! From the lit segments to the true readings.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Serialize, Serializer};

use super::{
    Display, Frame, Readings, Verdict,
    counter::Counter,
    dial::Dial,
    lattice::Lattice,
    misfit,
    verdict::{Evidence, Observed},
};
use crate::{
    Note,
    error::{Error, refuse},
};

const MAX_FRAMES: usize = 2_000;

/// What a faulty display really says. It serializes to the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Recovery {
    #[serde(flatten)]
    readings: Readings,
    #[serde(serialize_with = "by_letter")]
    segments: Option<Vec<[Verdict; 7]>>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    reason: Option<Note>,
}

impl Recovery {
    /// The possible true readings of the first frame.
    pub fn readings(&self) -> &Readings {
        &self.readings
    }

    /// For each digit, the verdicts on segments `a` to `g`. `None` if no reading fits.
    pub fn segments(&self) -> Option<&[[Verdict; 7]]> {
        self.segments.as_deref()
    }

    /// If no reading fits, the cause as a clause.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_ref().map(Note::text)
    }

    /// The [`reason`](Self::reason), with the setting that may make a reading fit.
    pub fn misfit(&self) -> Option<&Note> {
        self.reason.as_ref()
    }
}

fn as_text<S: Serializer>(note: &Option<Note>, serializer: S) -> Result<S::Ok, S::Error> {
    note.as_ref().map(Note::text).serialize(serializer)
}

fn by_letter<S: Serializer>(
    digits: &Option<Vec<[Verdict; 7]>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let named = |verdicts: &[Verdict; 7]| ('a'..='g').zip(*verdicts).collect::<BTreeMap<_, _>>();
    digits.as_ref().map(|digits| digits.iter().map(named).collect::<Vec<_>>()).serialize(serializer)
}

/// The readings that explain some frames, however they are found.
pub(super) trait Explanations {
    fn fewest_faults(&self) -> Option<usize>;

    /// The readings that need a number of faults in the range, and the faults that they need.
    fn within(&self, faults: &RangeInclusive<usize>, list: usize) -> (Readings, Vec<Evidence>);

    /// If no number of faults is enough: the first digit that, with those before it, rules out every reading.
    fn dead_end(&self) -> usize;
}

impl Display {
    /// The true readings that explain the frames, which all share the same faults.
    ///
    /// A still display takes O(digits × faults) additions of big numbers. With a
    /// [`step`](Self::step), each of up to ten million readings is tried as the first.
    pub fn recover(&self, frames: &[Frame]) -> Result<Recovery, Error> {
        if !(1..=MAX_FRAMES).contains(&frames.len()) {
            refuse!(Limit: "expected from 1 to {MAX_FRAMES} frames (the limit), found {}", frames.len());
        }
        let digits = self.digits.unwrap_or(frames[0].0.len());
        if let Some((number, frame)) = (1..).zip(frames).find(|(_, frame)| frame.0.len() != digits)
        {
            refuse!(
                "frame {number} has {} digits, but the display has {digits}; write `off` for a dark digit",
                frame.0.len()
            );
        }
        let dial = Dial::new(self, digits)?;
        let observed = Observed::of(frames, self.kind);
        if self.step != 0 {
            let counter = Counter::new(&dial, frames, &observed, self.step)?;
            return Ok(self.conclude(&counter, frames, &observed));
        }
        let lattice = Lattice::new(&dial, |position, driven| {
            let seen = frames[0].0[position];
            self.kind
                .cost(driven, seen)
                .filter(|_| frames.iter().all(|frame| frame.0[position] == seen))
        });
        Ok(self.conclude(&Still { lattice, frame: &frames[0] }, frames, &observed))
    }

    fn conclude(
        &self,
        explanations: &dyn Explanations,
        frames: &[Frame],
        observed: &[Observed],
    ) -> Recovery {
        let no_fit = |reason| Recovery {
            readings: Readings::default(),
            segments: None,
            reason: Some(reason),
        };
        let Some(fewest) = explanations.fewest_faults() else {
            return no_fit(misfit::at_digit(self, frames, explanations.dead_end()));
        };
        let faults = self.faults.map_or(0..=fewest, |faults| faults.range(observed.len()));
        let (readings, evidence) = explanations.within(&faults, self.list);
        if readings.by_faults().is_empty() {
            let (_, nearest) = explanations.within(&(0..=fewest), 0);
            return no_fit(misfit::in_count(fewest, &faults, &nearest));
        }
        let fault_to_spare = fewest.max(*faults.start()) < *faults.end();
        let verdicts = evidence
            .iter()
            .zip(observed)
            .map(|(digit, &seen)| digit.verdicts(seen, fault_to_spare));
        Recovery { readings, segments: Some(verdicts.collect()), reason: None }
    }
}

/// A display whose true reading does not change.
struct Still<'a> {
    lattice: Lattice<'a>,
    frame: &'a Frame,
}

impl Explanations for Still<'_> {
    fn fewest_faults(&self) -> Option<usize> {
        self.lattice.fewest_faults()
    }

    fn within(&self, faults: &RangeInclusive<usize>, list: usize) -> (Readings, Vec<Evidence>) {
        let mut evidence = vec![Evidence::default(); self.frame.0.len()];
        self.lattice.each_glyph_in_use(faults, |position, driven| {
            evidence[position].add(driven.difference(self.frame.0[position]).0);
        });
        (self.lattice.readings(faults, None, list), evidence)
    }

    fn dead_end(&self) -> usize {
        self.lattice.dead_end().unwrap_or(0)
    }
}
