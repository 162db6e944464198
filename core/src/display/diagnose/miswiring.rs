//! One explanation of a display's tests.

use std::collections::BTreeMap;

use super::record::Record;
use crate::display::{Frame, frame::SEGMENTS};

/// How a display differs from a sound one. Faults belong to the places and segments that are seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miswiring {
    pub(super) order: Vec<usize>,
    /// The wire behind each segment.
    pub(super) sources: Vec<usize>,
    is_inverted: bool,
    dead: Vec<u8>,
    stuck: Vec<u8>,
    pub(super) price: u32,
}

impl Miswiring {
    /// With the fewest faults that make this wiring fit.
    pub(super) fn new(
        record: &Record,
        order: Vec<usize>,
        sources: &[usize],
        is_inverted: bool,
        price: u32,
    ) -> Self {
        let (mut dead, mut stuck) = (vec![0; record.digits], vec![0; record.digits]);
        for (segment, &wire) in sources.iter().enumerate() {
            let is_wrong = |&place: &usize| {
                record.seen[place][segment] != record.driven(order[place], wire, is_inverted)
            };
            let is_whole_wire = record.steady_everywhere(segment).is_some()
                && (0..record.digits).any(|place| is_wrong(&place));
            for place in (0..record.digits).filter(|place| is_whole_wire || is_wrong(place)) {
                (if record.seen[place][segment] == 0 { &mut dead } else { &mut stuck })[place] |=
                    1 << segment;
            }
        }
        Self { order, sources: sources.to_vec(), is_inverted, dead, stuck, price }
    }

    /// For each place from the left, the sent digit that shows there, counted from 0.
    pub fn digit_order(&self) -> &[usize] {
        &self.order
    }

    /// For each wire, the segment that lights when it is driven. `p` is there only if a test has a point.
    pub fn wires(&self) -> BTreeMap<char, char> {
        self.sources
            .iter()
            .zip(SEGMENTS)
            .map(|(&wire, segment)| (SEGMENTS[wire], segment))
            .collect()
    }

    /// Whether a driven segment is dark.
    pub fn is_inverted(&self) -> bool {
        self.is_inverted
    }

    /// For each place, the segments that are always dark, as in [`Frame::from_bytes`].
    pub fn dead(&self) -> &[u8] {
        &self.dead
    }

    /// For each place, the segments that are always lit.
    pub fn stuck(&self) -> &[u8] {
        &self.stuck
    }

    /// What the display shows when this is sent. Missing digits are sent dark.
    pub fn show(&self, sent: &Frame) -> Frame {
        Frame::of(self.shown(&sent.bytes().collect::<Vec<_>>()))
    }

    pub(super) fn shown(&self, sent: &[u8]) -> impl Iterator<Item = u8> {
        self.order.iter().enumerate().map(move |(place, &digit)| {
            let driven =
                sent.get(digit).copied().unwrap_or(0) ^ if self.is_inverted { 0xff } else { 0 };
            let lit = self
                .sources
                .iter()
                .enumerate()
                .fold(0, |lit, (segment, wire)| lit | (driven >> wire & 1) << segment);
            lit & !self.dead[place] | self.stuck[place]
        })
    }

    /// What to send for these segments to light. A point that no test had shares the polarity.
    pub(super) fn drive(&self, lit: u8) -> u8 {
        let driven = self
            .sources
            .iter()
            .enumerate()
            .fold(0, |driven, (segment, wire)| driven | (lit >> segment & 1) << wire);
        if self.is_inverted { !driven } else { driven }
    }

    /// Whether no test could tell the two apart.
    pub(super) fn behaves_as(&self, other: &Self) -> bool {
        let source = |of: &Self, place: usize, segment: usize| {
            (of.order[place], of.sources[segment], of.is_inverted)
        };
        let is_alike = |place: usize, segment: usize| {
            (self.dead[place] | self.stuck[place]) >> segment & 1 == 1
                || source(self, place, segment) == source(other, place, segment)
        };
        (&self.dead, &self.stuck) == (&other.dead, &other.stuck)
            && (0..self.order.len())
                .all(|place| (0..self.sources.len()).all(|segment| is_alike(place, segment)))
    }

    /// The faulty segments of every digit, and those of each place besides.
    pub(super) fn faults(&self, is_stuck: bool) -> (u8, Vec<u8>) {
        let faults = if is_stuck { &self.stuck } else { &self.dead };
        let everywhere = faults.iter().fold(0xff, |all, own| all & own);
        (everywhere, faults.iter().map(|own| own & !everywhere).collect())
    }

    /// `g` for every digit's, and `3g` for that of digit 3.
    pub(super) fn fault_names(&self, is_stuck: bool) -> Vec<String> {
        let (everywhere, own) = self.faults(is_stuck);
        let places = [(String::new(), everywhere)]
            .into_iter()
            .chain((1..).map(|place: usize| place.to_string()).zip(own));
        let names = |(place, bits): (String, u8)| {
            (0..8)
                .filter(move |segment| bits >> segment & 1 == 1)
                .map(move |segment| format!("{place}{}", SEGMENTS[segment]))
        };
        places.flat_map(names).collect()
    }
}
