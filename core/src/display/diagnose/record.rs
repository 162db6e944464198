//! The tests, turned into a history for each segment of each digit.

use super::quirk::Quirk;
use crate::display::{Frame, frame::POINT};

/// Bit `t` is set if it was lit in test `t`.
pub type History = u128;

/// The segment that is seen in the place of each, on a digit that is upside down.
pub const ROTATED: [usize; 8] = [3, 4, 5, 0, 1, 2, 6, 7];

/// What one segment of one place was seen to do.
#[derive(Clone, Copy, Default)]
pub struct Sightings {
    lit: History,
    dark: History,
}

impl Sightings {
    pub fn agrees_with(self, driven: History) -> bool {
        self.lit & !driven == 0 && self.dark & driven == 0
    }

    /// Whether a fault could hold it lit, or dark.
    pub fn may_stay(self, is_lit: bool) -> bool {
        (if is_lit { self.dark } else { self.lit }) == 0
    }
}

#[derive(Clone)]
pub struct Record {
    /// Seven, or eight if a test has a point.
    pub wires: usize,
    pub tests: usize,
    /// For each digit that was sent.
    pub sent: Vec<[History; 8]>,
    /// For each place. There may be fewer places than digits.
    pub seen: Vec<[Sightings; 8]>,
    /// If digits and segments have changed roles in `sent`, the bit of each segment in a byte.
    pub transposed: Option<[usize; 8]>,
}

impl Record {
    pub fn new(tests: &[(Frame, Frame)]) -> Self {
        let digits = tests.iter().map(|(sent, _)| sent.glyphs.len()).max().unwrap_or(0);
        let mut sent = vec![[0; 8]; digits];
        let mut seen = vec![[Sightings::default(); 8]; tests[0].1.glyphs.len()];
        for (test, frames) in tests.iter().enumerate() {
            for segment in 0..8 {
                let bit = |byte: u8| History::from(byte >> segment & 1) << test;
                sent.iter_mut()
                    .zip(frames.0.bytes())
                    .for_each(|(digit, byte)| digit[segment] |= bit(byte));
                for (at, (place, byte)) in seen.iter_mut().zip(frames.1.bytes()).enumerate() {
                    place[segment].lit |= bit(byte & !frames.1.unsure(at));
                    place[segment].dark |= bit(!byte & !frames.1.unsure(at));
                }
            }
        }
        let has_point = tests
            .iter()
            .any(|(sent, seen)| sent.bytes().chain(seen.bytes()).any(|byte| byte & POINT != 0));
        Self { wires: 7 + usize::from(has_point), tests: tests.len(), sent, seen, transposed: None }
    }

    /// The same, if nothing had been seen.
    pub fn unseen(&self) -> Self {
        Self { seen: vec![Default::default(); self.seen.len()], ..self.clone() }
    }

    /// With what arrives through a quirk in place of the frames that were `sent`.
    pub fn through(&self, quirk: Quirk, sent: &[Vec<u8>]) -> Self {
        let history = |digit: usize, wire: usize| {
            sent.iter().rfold(0, |history, frame| {
                history << 1 | History::from(quirk.arriving(frame, digit) >> wire & 1)
            })
        };
        let sent =
            (0..self.sent.len()).map(|digit| std::array::from_fn(|wire| history(digit, wire)));
        Self { sent: sent.collect(), ..self.clone() }
    }

    /// The share of the segments that were seen both lit and dark. Any wiring fits the others, so
    /// with many of those a search has nothing to cut it short.
    pub fn changing_share(&self) -> f64 {
        let segments = self.seen.iter().flat_map(|place| &place[..self.wires]);
        segments.filter(|seen| seen.lit != 0 && seen.dark != 0).count() as f64
            / (self.seen.len() * self.wires) as f64
    }

    /// A quick test of whether a quirk is worth a search: wires or digits that touch leave two
    /// segments or two places that always look alike.
    pub fn could_show(&self, quirk: Quirk) -> bool {
        let pairs = |len: usize| (0..len).flat_map(|other| (0..other).map(move |one| (one, other)));
        let alike =
            |one: Sightings, other: Sightings| one.lit & other.dark | one.dark & other.lit == 0;
        match quirk {
            Quirk::Shorted { wires, .. } => {
                wires.count_ones() == 2
                    && pairs(self.wires).any(|(one, other)| {
                        self.seen.iter().all(|place| alike(place[one], place[other]))
                    })
            }
            Quirk::Touching(_) => pairs(self.seen.len()).any(|(one, other)| {
                (0..8).all(|at| alike(self.seen[one][at], self.seen[other][at]))
            }),
            _ => true,
        }
    }

    /// As a chip shows it that takes each byte for one segment of eight digits.
    pub fn transposed(&self, bits: [usize; 8]) -> Option<Self> {
        (2..=8).contains(&self.sent.len()).then_some(())?;
        let mut record = Self { transposed: Some(bits), ..self.clone() };
        let history =
            |(digit, wire)| self.sent.get(digit).map_or(0, |own: &[History; 8]| own[wire]);
        record.sent = (0..8)
            .map(|digit| std::array::from_fn(|wire| history(record.origin(digit, wire))))
            .collect();
        record.wires =
            self.wires.max(7 + usize::from(record.sent.iter().any(|digit| digit[7] != 0)));
        Some(record)
    }

    /// The digit and wire, as they were sent, behind those of `sent`.
    pub fn origin(&self, digit: usize, wire: usize) -> (usize, usize) {
        let Some(bits) = self.transposed else { return (digit, wire) };
        (bits[wire], bits.iter().position(|&bit| bit == digit).expect("there are eight bits"))
    }

    /// The history of a segment that is always lit.
    fn always(&self) -> History {
        History::MAX >> (History::BITS as usize - self.tests)
    }

    pub fn is_steady(&self, history: History) -> bool {
        history == 0 || history == self.always()
    }

    /// What a sound segment behind this digit and wire shows.
    pub fn driven(&self, digit: usize, wire: usize, is_inverted: bool) -> History {
        self.sent[digit][wire] ^ if is_inverted { self.always() } else { 0 }
    }

    pub fn is_dark(&self, place: usize) -> bool {
        self.seen[place].iter().all(|segment| segment.lit == 0) && self.seen[place][0].dark != 0
    }

    pub fn lit_places(&self) -> impl Iterator<Item = usize> {
        (0..self.seen.len()).filter(|&place| !self.is_dark(place))
    }

    /// Whether a segment is always lit, or always dark, in every place that lights at all.
    pub fn steady_everywhere(&self, segment: usize) -> Option<bool> {
        [false, true].into_iter().find(|&is_lit| {
            self.lit_places().all(|place| self.seen[place][segment].may_stay(is_lit))
        })
    }

    pub fn untested(&self) -> usize {
        let histories = self.sent.iter().flat_map(|digit| &digit[..self.wires]);
        histories.filter(|&&history| self.is_steady(history)).count()
    }
}
