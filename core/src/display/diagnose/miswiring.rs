//! One explanation of a display's tests.

use std::collections::BTreeMap;

use super::{
    price::{self, Order},
    record::{ROTATED, Record},
};
use crate::display::{Frame, frame::SEGMENTS};

/// What decides whether one segment of one place is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Feed {
    Always(bool),
    Sent { digit: u8, wire: u8, is_inverted: bool },
}

/// What is joined to what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub order: Order,
    /// Whether each place is upside down.
    pub rotated: Vec<bool>,
    /// The wire behind each segment.
    pub sources: Vec<usize>,
    pub is_inverted: bool,
}

/// How a display differs from a sound one. Faults belong to the places and segments that are seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miswiring {
    pub(super) layout: Layout,
    pub(super) is_transposed: bool,
    /// How many digits the places choose from.
    pub(super) digits: usize,
    dead: Vec<u8>,
    stuck: Vec<u8>,
    feeds: Vec<[Feed; 8]>,
    pub(super) price: u32,
}

impl Miswiring {
    /// With the fewest faults that make this layout fit. `None` if none do.
    pub(super) fn new(record: &Record, layout: Layout, patterns: &[Order]) -> Option<Self> {
        let Layout { order, rotated, sources, is_inverted } = &layout;
        let places = order.len();
        let (mut dead, mut stuck) = (vec![0; places], vec![0; places]);
        let mut feeds = vec![[Feed::Always(false); 8]; places];
        let mut price = price::of_places(order, rotated, patterns)
            + price::of_wires(sources)
            + price::INVERSION * u32::from(*is_inverted)
            + price::TRANSPOSITION * u32::from(record.transposed.is_some());
        for segment in 0..sources.len() {
            let wire =
                |place: usize| sources[if rotated[place] { ROTATED[segment] } else { segment }];
            let is_wrong = |place: usize| {
                let driven =
                    order[place].map_or(0, |digit| record.driven(digit, wire(place), *is_inverted));
                !record.seen[place][segment].agrees_with(driven)
            };
            let whole_wire =
                record.steady_everywhere(segment).filter(|_| record.lit_places().any(is_wrong));
            price += whole_wire.map_or(0, |_| price::WIRE_FAULT);
            for place in 0..places {
                let Some(digit) = order[place] else {
                    record.is_dark(place).then_some(())?;
                    continue;
                };
                let seen = record.seen[place][segment];
                let mut fault = whole_wire.filter(|&is_lit| seen.may_stay(is_lit));
                if fault.is_none() && is_wrong(place) {
                    fault = Some([false, true].into_iter().find(|&is_lit| seen.may_stay(is_lit))?);
                    price += price::FAULT;
                }
                let (digit, wire) = record.origin(digit, wire(place));
                let sound =
                    Feed::Sent { digit: digit as u8, wire: wire as u8, is_inverted: *is_inverted };
                feeds[place][segment] = fault.map_or(sound, Feed::Always);
                dead[place] |= u8::from(fault == Some(false)) << segment;
                stuck[place] |= u8::from(fault == Some(true)) << segment;
            }
        }
        let (is_transposed, digits) = (record.transposed.is_some(), record.sent.len());
        Some(Self { layout, is_transposed, digits, dead, stuck, feeds, price })
    }

    /// For each place from the left, the sent digit that shows there, counted from 0.
    pub fn digit_order(&self) -> &[Option<usize>] {
        &self.layout.order
    }

    /// The places that are upside down, counted from 0.
    pub fn rotated(&self) -> Vec<usize> {
        (0..self.feeds.len()).filter(|&place| self.layout.rotated[place]).collect()
    }

    /// The groups of places that show the same digit, counted from 0.
    pub fn joined(&self) -> Vec<Vec<usize>> {
        let showing = |digit| {
            (0..self.feeds.len()).filter(|&at| self.layout.order[at] == Some(digit)).collect()
        };
        let mut groups: Vec<Vec<usize>> = (0..self.digits).map(showing).collect();
        groups.retain(|group| group.len() > 1);
        groups.sort();
        groups
    }

    /// Whether digits and segments have changed roles. All else is what remains once that is undone.
    pub fn is_transposed(&self) -> bool {
        self.is_transposed
    }

    /// For each wire, the segment that lights when it is driven. `p` is there only if a test has a point.
    pub fn wires(&self) -> BTreeMap<char, char> {
        let sources = self.layout.sources.iter();
        sources.zip(SEGMENTS).map(|(&wire, segment)| (SEGMENTS[wire], segment)).collect()
    }

    /// Whether a driven segment is dark.
    pub fn is_inverted(&self) -> bool {
        self.layout.is_inverted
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
        let is_lit = move |feed: Feed| match feed {
            Feed::Always(is_lit) => is_lit,
            Feed::Sent { digit, wire, is_inverted } => {
                sent.get(usize::from(digit)).is_some_and(|byte| byte >> wire & 1 == 1)
                    != is_inverted
            }
        };
        self.feeds
            .iter()
            .map(move |place| place.iter().rfold(0, |lit, &feed| lit << 1 | u8::from(is_lit(feed))))
    }

    /// What to send for these segments to light. A point that no test had shares the polarity.
    pub(super) fn drive(&self, lit: u8, is_rotated: bool) -> u8 {
        let seen_at = |segment: usize| if is_rotated { ROTATED[segment] } else { segment };
        let sources = self.layout.sources.iter().enumerate();
        let driven = sources
            .fold(0, |driven, (segment, wire)| driven | (lit >> seen_at(segment) & 1) << wire);
        if self.layout.is_inverted { !driven } else { driven }
    }

    /// Whether no test could tell the two apart.
    pub(super) fn behaves_as(&self, other: &Self) -> bool {
        self.feeds == other.feeds
    }

    pub(super) fn lit_places(&self) -> impl Iterator<Item = usize> {
        (0..self.feeds.len()).filter(|&place| self.layout.order[place].is_some())
    }

    /// Whether every place that lights is upside down.
    pub(super) fn is_all_rotated(&self) -> bool {
        self.lit_places().next().is_some()
            && self.lit_places().all(|place| self.layout.rotated[place])
    }

    /// The faulty segments of every digit, and those of each place besides.
    pub(super) fn faults(&self, is_stuck: bool) -> (u8, Vec<u8>) {
        let faults = if is_stuck { &self.stuck } else { &self.dead };
        let everywhere =
            self.lit_places().map(|place| faults[place]).reduce(|all, own| all & own).unwrap_or(0);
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
