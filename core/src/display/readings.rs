//! A counted set of readings.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{Frame, Glyph};
use crate::{Natural, sorting::Sorting};

/// The readings that fit: all of them counted, and the first few listed.
/// It serializes to the command line's JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Readings {
    count: Natural,
    by_faults: Vec<Natural>,
    smallest: Option<String>,
    largest: Option<String>,
    readings: Vec<Reading>,
    /// The full text of the first reading. It is kept even if no reading is listed.
    text: Option<String>,
}

/// A key that sorts strings of digits by their numeric values, whatever their lengths.
fn by_value(text: &str) -> (usize, String) {
    let digits = text.trim_start_matches('0');
    (digits.len(), digits.to_owned())
}

impl Readings {
    pub(super) fn new(
        mut by_faults: Vec<Natural>,
        extremes: [Option<String>; 2],
        readings: Vec<Reading>,
    ) -> Self {
        while by_faults.pop_if(|count| count.0.is_zero()).is_some() {}
        let count = Natural(by_faults.iter().map(|count| &count.0).sum());
        let [smallest, largest] = extremes;
        let text = readings.first().map(|first| first.full_text.clone());
        Self { count, by_faults, smallest, largest, readings, text }
    }

    /// Counts the readings in `all`, and lists the first `list` of them.
    pub(super) fn of(mut all: Vec<Reading>, list: usize) -> Self {
        let mut by_faults =
            vec![0; all.iter().map(|reading| reading.faults + 1).max().unwrap_or(0)];
        all.iter().for_each(|reading| by_faults[reading.faults] += 1);
        let extremes = extremes(all.iter().map(|reading| &reading.text));
        all.order_by_key(Reading::rank);
        all.truncate(list);
        Self::new(by_faults.into_iter().map(Natural::from).collect(), extremes, all)
    }

    /// The union of these readings and `others`. The number of faults of each reading in `others`
    /// is first raised by `spent`.
    pub(super) fn merged(mut self, others: Self, spent: usize, list: usize) -> Self {
        let extremes = extremes(
            [&self, &others].into_iter().flat_map(|part| part.smallest.iter().chain(&part.largest)),
        );
        self.by_faults.resize(self.by_faults.len().max(spent + others.by_faults.len()), 0.into());
        self.by_faults[spent..]
            .iter_mut()
            .zip(others.by_faults)
            .for_each(|(sum, count)| sum.0 += count.0);
        self.readings.extend(
            others
                .readings
                .into_iter()
                .map(|reading| Reading { faults: reading.faults + spent, ..reading }),
        );
        self.readings.order_by_key(Reading::rank);
        self.readings.truncate(list);
        Self::new(self.by_faults, extremes, self.readings)
    }

    pub(super) fn listing(mut self, list: usize) -> Self {
        self.readings.truncate(list);
        self
    }

    pub(super) fn first(&self) -> Option<&Reading> {
        self.readings.first()
    }

    /// The [`full_text`](Reading::full_text) of the first reading.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// How many readings there are.
    pub fn count(&self) -> &Natural {
        &self.count
    }

    /// How many readings need 0 faults, 1 fault and so on. The list ends at the last count that is
    /// not zero.
    pub fn by_faults(&self) -> &[Natural] {
        &self.by_faults
    }

    /// The lowest reading.
    pub fn smallest(&self) -> Option<&str> {
        self.smallest.as_deref()
    }

    /// The highest reading.
    pub fn largest(&self) -> Option<&str> {
        self.largest.as_deref()
    }

    /// The first readings: fewest faults first, and then ascending.
    pub fn listed(&self) -> &[Reading] {
        &self.readings
    }
}

fn extremes<'a>(texts: impl Iterator<Item = &'a String> + Clone) -> [Option<String>; 2] {
    [
        texts.clone().min_by_key(|text| by_value(text)).cloned(),
        texts.max_by_key(|text| by_value(text)).cloned(),
    ]
}

/// One valid reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) text: String,
    pub(super) faults: usize,
    pub(super) full_text: String,
    pub(super) frame: Frame,
}

impl Serialize for Reading {
    /// The field `text` is written only for a reading with a sign or a point. Existing programs
    /// compare a reading's whole JSON object, so other readings must not gain a field.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("reading", &self.text)?;
        map.serialize_entry("faults", &self.faults)?;
        if self.full_text != self.text {
            map.serialize_entry("text", &self.full_text)?;
        }
        map.end()
    }
}

impl Reading {
    /// The digits with their leading zeros, or `HH:MM` on a clock.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The reading with its sign and point, as in `-5.2`.
    pub fn full_text(&self) -> &str {
        &self.full_text
    }

    fn rank(&self) -> (usize, (usize, String)) {
        (self.faults, by_value(&self.text))
    }

    /// The fewest faulty segments that this reading needs.
    pub fn faults(&self) -> usize {
        self.faults
    }

    /// The glyphs with which a display that has no faults shows this reading.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.frame.glyphs
    }

    /// The frame, points included, with which a display that has no faults shows this reading.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }
}
