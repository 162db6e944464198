//! Recovering a display whose true reading does not change.

use std::ops::RangeInclusive;

use super::{
    Display, Frame, Glyph, Reading, Readings, dial::Dial, explanations::Explanations,
    lattice::Lattice, misfit, verdict::Evidence,
};
use crate::{Note, message::say};

pub(super) struct Still {
    lattice: Lattice,
    seen: Vec<Glyph>,
    misfit: Option<Note>,
}

impl Still {
    pub fn new(dial: Dial, display: &Display, frames: &[Frame]) -> Self {
        let lead = dial.lead;
        let cost = |position: usize, driven| {
            let place = lead.len + position;
            let seen = frames[0].glyphs[place];
            frames[0]
                .cost(display.kind, place, driven)
                .filter(|_| frames.iter().all(|frame| frame.glyphs[place] == seen))
        };
        let lattice = Lattice::new(dial, cost);
        let misfit = lattice
            .dead_end()
            .map(|position| misfit::at_digit(display.kind, frames, lead.len + position));
        Self { lattice, seen: frames[0].glyphs[lead.len..].to_vec(), misfit }
    }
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
        self.misfit.clone().unwrap_or_else(|| Note::new(say::no_reading_fits()))
    }
}
