//! The readings that explain some frames, however they are found.

use std::ops::RangeInclusive;

use super::{
    Display, Frame, Reading, Readings,
    counter::Counter,
    dial::{Dial, Lead},
    lattice::Lattice,
    misfit, scrambled, sign,
    verdict::Evidence,
};
use crate::{Note, error::Result};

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

/// The frames have one length.
pub(super) fn explain(display: &Display, frames: &[Frame]) -> Result<Box<dyn Explanations>> {
    if display.scrambled {
        scrambled::explain(display, frames)
    } else if display.signed {
        sign::explain(display, frames)
    } else {
        explain_digits(display, frames, Lead::default())
    }
}

/// Explains the places after the lead.
pub(super) fn explain_digits(
    display: &Display,
    frames: &[Frame],
    lead: Lead,
) -> Result<Box<dyn Explanations>> {
    let dial = Dial::showing(display, &frames[0], lead)?;
    if display.step != 0 {
        return Ok(Box::new(Counter::new(dial, display, frames)?));
    }
    let cost = |position: usize, driven| {
        let place = lead.len + position;
        let seen = frames[0].glyphs[place];
        display
            .kind
            .cost(driven, seen)
            .filter(|_| frames.iter().all(|frame| frame.glyphs[place] == seen))
    };
    let lattice = Lattice::new(dial, cost);
    let misfit = lattice
        .dead_end()
        .map(|position| misfit::at_digit(display.kind, frames, lead.len + position));
    Ok(Box::new(Still { lattice, seen: frames[0].glyphs[lead.len..].to_vec(), misfit }))
}

/// A display whose true reading does not change.
struct Still {
    lattice: Lattice,
    seen: Vec<super::Glyph>,
    misfit: Option<Note>,
}

impl Explanations for Still {
    fn fewest_faults(&self) -> Option<usize> {
        self.lattice.fewest_faults()
    }

    fn within(&self, faults: &RangeInclusive<usize>, list: usize) -> (Readings, Vec<Evidence>) {
        let mut evidence = vec![Evidence::default(); self.seen.len()];
        self.lattice.each_glyph_in_use(faults, |position, driven| {
            evidence[position].add(driven.difference(self.seen[position]).0);
        });
        (self.lattice.readings(faults, None, list), evidence)
    }

    fn cheapest(&self) -> Option<Reading> {
        self.lattice.cheapest()
    }

    fn misfit(&self) -> Note {
        self.misfit.clone().unwrap_or_else(|| Note::new("no valid reading fits"))
    }
}
