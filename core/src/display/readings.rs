//! A counted set of readings.

use serde::Serialize;

use super::Glyph;
use crate::Natural;

/// The readings that fit: all of them counted, and the first few listed.
/// It serializes to the command line's JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Readings {
    count: Natural,
    by_faults: Vec<Natural>,
    smallest: Option<String>,
    largest: Option<String>,
    readings: Vec<Reading>,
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
        Self { count, by_faults, smallest, largest, readings }
    }

    /// How many readings there are.
    pub fn count(&self) -> &Natural {
        &self.count
    }

    /// How many need 0 faults, 1 fault and so on, ending at the last count that is not zero.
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

/// One valid reading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reading {
    #[serde(rename = "reading")]
    pub(super) text: String,
    pub(super) faults: usize,
    #[serde(skip)]
    pub(super) glyphs: Vec<Glyph>,
}

impl Reading {
    /// The digits with their leading zeros, or `HH:MM` on a clock.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The fewest faulty segments that it needs.
    pub fn faults(&self) -> usize {
        self.faults
    }

    /// How a sound display shows it.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }
}
