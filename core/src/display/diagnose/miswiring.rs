//! One explanation of a display's tests.

use std::collections::BTreeMap;

use super::{
    assignment::MAX_DIGITS,
    colon::Colon,
    price::{self, Order},
    quirk::Quirk,
    record::{ROTATED, Record},
};
use crate::display::{
    Frame, FrameFormat,
    font::{SEGMENTS, letters},
    frame::POINT,
};
use crate::sorting::Sorting;

/// What decides whether one segment of one place is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Feed {
    Always(bool),
    Sent { digit: u8, wire: u8, is_inverted: bool },
}

/// The connections of a display: which sent digit goes to each place, and which wire to each
/// segment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub order: Order,
    /// Whether each place is upside down.
    pub rotated: Vec<bool>,
    /// For each segment, the wire that drives it.
    pub sources: Vec<usize>,
    pub is_inverted: bool,
}

/// How a display differs from one that works correctly. Dead and stuck segments are given by where
/// they are seen, and not by the sent digit and wire that drive them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miswiring {
    pub(super) layout: Layout,
    pub(super) is_transposed: bool,
    /// The number of sent digits, any of which a place may show.
    pub(super) digits: usize,
    dead: Vec<u8>,
    stuck: Vec<u8>,
    feeds: Vec<[Feed; 8]>,
    pub(super) price: u32,
    /// The fault, if any, that changes the signal before it reaches this wiring.
    pub(super) quirk: Option<Quirk>,
    pub(super) colon: Option<Colon>,
    /// The format in which bytes are written in the descriptions of the causes.
    pub(super) format: FrameFormat,
}

impl Miswiring {
    /// The explanation with this layout and the fewest dead and stuck segments that make it fit the
    /// tests. `None` if no such faults make it fit.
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
        let (quirk, colon, format) = Default::default();
        Some(Self {
            layout,
            is_transposed,
            digits,
            dead,
            stuck,
            feeds,
            price,
            quirk,
            colon,
            format,
        })
    }

    pub(super) fn with(&self, quirk: Quirk) -> Self {
        Self { quirk: Some(quirk), price: self.price + quirk.price(), ..self.clone() }
    }

    /// Whether the connections are wrong, but there is no quirk and no faulty segment. A dead point
    /// does not count as a fault, because many displays have no points.
    pub(super) fn is_only_miswired(&self) -> bool {
        let has_faults = self.dead.iter().any(|dead| dead & !POINT != 0)
            || self.stuck.iter().any(|&stuck| stuck != 0);
        self.price > 0 && self.quirk.is_none() && !has_faults
    }

    pub(super) fn has_faults(&self) -> bool {
        self.dead.iter().chain(&self.stuck).any(|&faulty| faulty != 0)
    }

    /// The groups of segments whose wires touch, such as `ac`.
    pub fn shorted(&self) -> Vec<String> {
        let Some(Quirk::Shorted { wires, .. }) = self.quirk else { return vec![] };
        vec![letters(wires)]
    }

    /// `left` or `right`, if each place also shows what its neighbour on that side was sent.
    pub fn ghosting(&self) -> Option<&'static str> {
        let Some(Quirk::Ghosting { is_left }) = self.quirk else { return None };
        Some(if is_left != price::is_reversed(&self.layout.order) { "left" } else { "right" })
    }

    /// For each place from the left, the sent digit that shows there, counted from 0.
    pub fn digit_order(&self) -> &[Option<usize>] {
        &self.layout.order
    }

    /// The places that are upside down, counted from 0.
    pub fn rotated(&self) -> Vec<usize> {
        (0..self.feeds.len()).filter(|&place| self.layout.rotated[place]).collect()
    }

    /// The groups of places that always show the same thing, counted from 0. The places of a group
    /// either show one sent digit, or show the combined segments of two digits whose lines touch.
    pub fn joined(&self) -> Vec<Vec<usize>> {
        let mut groups = self.showing_one_digit();
        if let Some(Quirk::Touching(pair)) = self.quirk {
            let is_in_pair = |&place: &usize| {
                self.layout.order[place].is_some_and(|digit| pair.contains(&digit))
            };
            groups.push((0..self.feeds.len()).filter(is_in_pair).collect());
        }
        groups
    }

    pub(super) fn showing_one_digit(&self) -> Vec<Vec<usize>> {
        let showing = |digit| {
            (0..self.feeds.len()).filter(|&at| self.layout.order[at] == Some(digit)).collect()
        };
        let mut groups: Vec<Vec<usize>> = (0..self.digits).map(showing).collect();
        groups.retain(|group| group.len() > 1);
        groups.order_by(Ord::cmp);
        groups
    }

    /// Whether digits and segments have exchanged roles, so that each sent byte drives one segment
    /// of all digits. The other methods describe what is still wrong once that exchange is undone.
    pub fn is_transposed(&self) -> bool {
        self.is_transposed
    }

    /// For each wire, the segment that lights when the wire is driven. The point, `p`, is included
    /// only if some test has a point.
    pub fn wires(&self) -> BTreeMap<char, char> {
        let sources = self.layout.sources.iter();
        sources.zip(SEGMENTS).map(|(&wire, segment)| (SEGMENTS[wire], segment)).collect()
    }

    /// Whether the polarity is inverted, so that a segment is dark when it is sent as lit.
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

    /// What the display shows when `sent` is sent. Digits that `sent` lacks count as dark.
    pub fn show(&self, sent: &Frame) -> Frame {
        Frame::of(self.shown(&sent.bytes().collect::<Vec<_>>()))
    }

    pub(super) fn shown(&self, sent: &[u8]) -> impl Iterator<Item = u8> {
        self.shown_with(self.quirk, sent)
    }

    pub(super) fn shown_with(&self, quirk: Option<Quirk>, sent: &[u8]) -> impl Iterator<Item = u8> {
        let arriving: [u8; MAX_DIGITS] = std::array::from_fn(|at| match quirk {
            Some(quirk) if at < sent.len() => quirk.arriving(sent, at),
            _ => sent.get(at).copied().unwrap_or(0),
        });
        let is_lit = move |feed: Feed| match feed {
            Feed::Always(is_lit) => is_lit,
            Feed::Sent { digit, wire, is_inverted } => {
                (arriving[usize::from(digit)] >> wire & 1 == 1) != is_inverted
            }
        };
        self.feeds
            .iter()
            .map(move |place| place.iter().rfold(0, |lit, &feed| lit << 1 | u8::from(is_lit(feed))))
    }

    /// A frame that checks the suspected faults. It should light only the dead segments or, with
    /// `is_stuck`, every segment but the stuck ones. `None` if there are no such segments, or if
    /// the display is transposed.
    pub(super) fn suspects_alone(&self, is_stuck: bool, all: u8) -> Option<Vec<u8>> {
        let faults = if is_stuck { &self.stuck } else { &self.dead };
        let mut sent = vec![0; self.digits];
        for (place, digit) in self
            .layout
            .order
            .iter()
            .enumerate()
            .filter_map(|(place, digit)| Some((place, (*digit)?)))
        {
            sent[digit] |=
                self.drive(faults[place], self.layout.rotated[place]) ^ self.drive(0, false);
        }
        let is_testable = !self.is_transposed && sent.iter().any(|&byte| byte != 0);
        is_testable.then(|| {
            sent.iter()
                .map(|byte| if is_stuck != self.is_inverted() { all & !byte } else { *byte })
                .collect()
        })
    }

    /// The byte to send so that the segments in `lit` light. If no test had a point, the point is
    /// assumed to have the same polarity as the other segments.
    pub(super) fn drive(&self, lit: u8, is_rotated: bool) -> u8 {
        let seen_at = |segment: usize| if is_rotated { ROTATED[segment] } else { segment };
        let sources = self.layout.sources.iter().enumerate();
        let driven = sources
            .fold(0, |driven, (segment, wire)| driven | (lit >> seen_at(segment) & 1) << wire);
        if self.layout.is_inverted { !driven } else { driven }
    }

    /// Whether every segment is driven in the same way in both wirings, so that no test could tell
    /// them apart. Quirks are not compared.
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

    /// The stuck segments if `is_stuck`, and otherwise the dead ones, in two parts: the segments
    /// that are faulty in every place that lights, and each place's other faulty segments.
    pub(super) fn faults(&self, is_stuck: bool) -> (u8, Vec<u8>) {
        let faults = if is_stuck { &self.stuck } else { &self.dead };
        let everywhere =
            self.lit_places().map(|place| faults[place]).reduce(|all, own| all & own).unwrap_or(0);
        (everywhere, faults.iter().map(|own| own & !everywhere).collect())
    }

    /// The names of the stuck or the dead segments: `g` means segment g of every digit, and `3g`
    /// means segment g of digit 3 alone.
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
