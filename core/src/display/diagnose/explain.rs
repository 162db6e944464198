//! Collecting the explanations of some tests: wirings alone, and wirings combined with a quirk,
//! which is a fault that changes the signal before it reaches the wiring.

use std::collections::HashSet;

use rand::RngExt;

use super::{
    colon::Colon,
    miswiring::{Layout, Miswiring},
    quirk::{Quirk, as_number},
    record::Record,
    search,
};
use crate::{
    display::{Display, Frame, FrameFormat},
    sorting::Sorting,
};

/// The number of random frames in `probes`. Two explanations that show the same for all the probes
/// are treated as equivalent.
const PROBES: usize = 48;
/// The fewest tests for which a full search of wirings is repeated for each quirk, when some
/// explanation already fits. With fewer tests, so many wirings fit that the search is slow and
/// tells little.
const TESTS_FOR_A_WIDE_SEARCH: usize = 4;
/// The glyphs of 6, 9 and 7, each with the segment that only some decoders add to it: the tail of
/// the 6 or the 9, and the hook of the 7.
const TAILS: [(u8, u8); 3] = [(0x7c, 0x01), (0x67, 0x08), (0x07, 0x20)];

pub struct Inquiry<'a> {
    pub display: &'a Display,
    format: &'a FrameFormat,
    pub tests: Vec<(Frame, Frame)>,
    pub sent: Vec<Vec<u8>>,
    pub record: Record,
    colon: Result<Option<Colon>, ()>,
}

impl<'a> Inquiry<'a> {
    pub fn new(display: &'a Display, tests: &[(Frame, Frame)], format: &'a FrameFormat) -> Self {
        let (mut tests, colon) = (tests.to_vec(), Colon::find(tests));
        for (_, seen) in &mut tests {
            colon.iter().flatten().for_each(|colon| colon.excuse(seen));
            if display.bcd {
                let tail = |byte: u8| {
                    TAILS
                        .iter()
                        .find(|(body, tail)| byte & !tail & 0x7f == *body)
                        .map_or(0, |own| own.1)
                };
                seen.unsure = seen
                    .bytes()
                    .enumerate()
                    .map(|(at, byte)| seen.unsure(at) | tail(byte))
                    .collect();
            }
        }
        let sent = tests.iter().map(|(sent, _)| sent.bytes().collect()).collect();
        Self { display, format, record: Record::new(&tests), tests, sent, colon }
    }

    /// The byte that has the bit of every wire set.
    pub fn all(&self) -> u8 {
        u8::MAX >> (8 - self.record.wires)
    }

    /// Frames for comparing explanations, the same on every call. The first ten each have one of
    /// the digits 0 to 9 in all places, and the rest are pseudo-random.
    pub fn probes(&self) -> Vec<Vec<u8>> {
        let (glyphs, digits) = (self.display.font.glyphs(), self.record.sent.len());
        let mut random = crate::seeded(0);
        let mut byte = || match self.display.bcd {
            true => glyphs[random.random_range(0..10)].0,
            false => random.random::<u8>() & self.all(),
        };
        let random = (0..PROBES).map(|_| (0..digits).map(|_| byte()).collect());
        glyphs.iter().map(|glyph| vec![glyph.0; digits]).chain(random).collect()
    }

    fn fits(&self, wiring: &Miswiring, quirk: Quirk) -> bool {
        self.tests.iter().zip(&self.sent).all(|((frame, seen), sent)| {
            let agrees = |quirk| {
                let mut places = wiring.shown_with(quirk, sent).zip(seen.bytes()).enumerate();
                places.all(|(at, (shown, byte))| (shown ^ byte) & !seen.unsure(at) == 0)
            };
            // A frame that is not a number cannot have come from the program's table of digits, so
            // a wrong entry in that table need not affect it.
            let is_raw =
                || frame.has_colon.is_none() && as_number(sent, &self.display.font).is_none();
            agrees(Some(quirk))
                || matches!(quirk, Quirk::WrongEntry { .. }) && is_raw() && agrees(None)
        })
    }

    /// Three common wirings with no faulty segments: the correct one, one with the digits in
    /// reverse order, and one with inverted polarity.
    fn usual_wirings(&self) -> Vec<Miswiring> {
        let places = self.record.seen.len();
        let blank = self.record.unseen();
        let layout = |(is_reversed, is_inverted): (bool, bool)| Layout {
            order: (0..places)
                .map(|at| Some(if is_reversed { places - 1 - at } else { at }))
                .collect(),
            rotated: vec![false; places],
            sources: (0..self.record.wires).collect(),
            is_inverted,
        };
        let patterns = super::price::patterns(places, self.record.sent.len());
        let ways = [(false, false), (true, false), (false, true)];
        ways.into_iter().filter_map(|way| Miswiring::new(&blank, layout(way), &patterns)).collect()
    }

    /// The explanations that fit the tests, cheapest first, with no two that behave alike. If
    /// `is_wide` is set and every explanation found needs dead or stuck segments, the full search
    /// of wirings may be repeated for each quirk.
    pub fn explanations(&self, is_wide: bool) -> Vec<Miswiring> {
        let Ok(colon) = self.colon else { return vec![] };
        let (record, font, bits) = (&self.record, self.display.font, self.format.bits());
        let mut found = search::explanations(record, bits);
        let (mut wirings, mut quirks) = (self.usual_wirings(), Quirk::of_decoders(font));
        if self.display.bcd {
            let sound =
                *quirks.iter().min_by_key(|quirk| quirk.price()).expect("there are decoders");
            found =
                found.iter().filter(|own| !own.is_transposed).map(|own| own.with(sound)).collect();
            wirings.truncate(2);
        } else {
            // Quirks are also tried on top of the simplest wiring found, because the display may
            // have a quirk that no test has revealed yet.
            wirings.extend(found.first().filter(|best| !best.is_transposed).cloned());
            quirks = Quirk::of_any(record.wires, record.sent.len());
            let entries = Quirk::of_the_table(&self.tests, &font).into_iter();
            found.extend(
                entries
                    .filter(|&entry| self.fits(&wirings[0], entry))
                    .map(|entry| wirings[0].with(entry)),
            );
        }
        for wiring in &wirings {
            found.extend(
                quirks
                    .iter()
                    .filter(|&&quirk| self.fits(wiring, quirk))
                    .map(|&quirk| wiring.with(quirk)),
            );
        }
        if is_wide
            && !self.display.bcd
            && (found.is_empty()
                || record.tests >= TESTS_FOR_A_WIDE_SEARCH && record.changing_share() > 0.5)
            && found.iter().all(Miswiring::has_faults)
        {
            for quirk in quirks.into_iter().filter(|&quirk| record.could_show(quirk)) {
                let wirings = search::explanations(&record.through(quirk, &self.sent), bits);
                found.extend(
                    wirings.iter().filter(|own| !own.is_transposed).map(|own| own.with(quirk)),
                );
            }
        }
        found.order_by_key(|own| own.price);
        let (probes, mut behaviours) = (self.probes(), HashSet::new());
        // Explanations that behave like a cheaper one are dropped. Those without a quirk are all
        // kept: the search has already found that they differ, perhaps only on frames longer than
        // the probes.
        found.retain(|own| {
            let behaviour: Vec<u8> = probes.iter().flat_map(|sent| own.shown(sent)).collect();
            behaviours.insert(behaviour) || own.quirk.is_none()
        });
        found.iter_mut().for_each(|own| (own.colon, own.format) = (colon, self.format.clone()));
        found
    }
}
