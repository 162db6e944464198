//! The readings that explain some frames, however they are found.

use std::ops::RangeInclusive;

use super::{Reading, Readings, verdict::Evidence};
use crate::Note;

pub(super) trait Explanations {
    fn fewest_faults(&self) -> Option<usize>;

    /// The readings that need a number of faults in the range, and the faults of each digit.
    fn within(&self, faults: &RangeInclusive<usize>, list: usize) -> (Readings, Vec<Evidence>);

    /// The first of the readings with the fewest faults.
    fn cheapest(&self) -> Option<Reading> {
        self.within(&(0..=self.fewest_faults()?), 1).0.first().cloned()
    }

    /// The cause, if no number of faults is enough.
    fn misfit(&self) -> Note;

    /// For each wire the segment that it lights, if the wires are scrambled in a known way.
    fn wires(&self) -> Option<[u8; 7]> {
        None
    }
}
