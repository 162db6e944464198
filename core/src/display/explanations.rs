//! The common interface to the readings that explain some frames, whichever method finds them.

use std::ops::RangeInclusive;

use super::{Reading, Readings, verdict::Evidence};
use crate::Note;

pub(super) trait Explanations {
    fn fewest_faults(&self) -> Option<usize>;

    /// The readings whose number of faults is in `faults`, with at most `list` of them listed. Also
    /// returns, for each digit, which segments are faulty and which work in those readings.
    fn within(&self, faults: &RangeInclusive<usize>, list: usize) -> (Readings, Vec<Evidence>);

    /// The first of the readings with the fewest faults.
    fn cheapest(&self) -> Option<Reading> {
        self.within(&(0..=self.fewest_faults()?), 1).0.first().cloned()
    }

    /// Why no reading fits. It applies when no number of faults explains the frames.
    fn misfit(&self) -> Note;

    /// For each wire the segment that it lights, if the wires are scrambled in a known way.
    fn wires(&self) -> Option<[u8; 7]> {
        None
    }
}
