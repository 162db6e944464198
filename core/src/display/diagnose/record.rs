//! The tests, rearranged by segment: for each segment of each digit, the tests in which it was lit.

use super::quirk::Quirk;
use crate::display::{Frame, frame::POINT};

/// One segment's states over all tests. Bit `t` is set if the segment was lit in test `t`.
pub type History = u128;

/// For each segment, the segment that takes its position when the digit is turned upside down.
pub const ROTATED: [usize; 8] = [3, 4, 5, 0, 1, 2, 6, 7];

/// The tests in which one segment of one place was seen lit, and those in which it was seen dark. A
/// test in which its state is unknown is in neither.
#[derive(Clone, Copy, Default)]
pub struct Sightings {
    lit: History,
    dark: History,
}

impl Sightings {
    pub fn agrees_with(self, driven: History) -> bool {
        self.lit & !driven == 0 && self.dark & driven == 0
    }

    /// Whether the segment could be stuck (if `is_lit`) or dead (if not): it was never seen in the
    /// opposite state.
    pub fn may_stay(self, is_lit: bool) -> bool {
        (if is_lit { self.dark } else { self.lit }) == 0
    }
}

#[derive(Clone)]
pub struct Record {
    /// The number of wires: seven, or eight if some test has a point.
    pub wires: usize,
    pub tests: usize,
    /// For each sent digit, the history of each wire.
    pub sent: Vec<[History; 8]>,
    /// For each place, what each segment was seen to do. There may be fewer places than sent
    /// digits.
    pub seen: Vec<[Sightings; 8]>,
    /// `Some` if `sent` has been transposed. It then holds each segment's bit position in a sent
    /// byte.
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

    /// A copy of this record with no observations, which every wiring therefore fits.
    pub fn unseen(&self) -> Self {
        Self { seen: vec![Default::default(); self.seen.len()], ..self.clone() }
    }

    /// A copy of this record in which the frames `sent` are replaced by what `quirk` turns them
    /// into.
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

    /// The fraction of segments that were seen both lit and dark. The other segments fit any
    /// wiring, so a search can prune little when this fraction is low.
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

    /// This record as a transposed display receives it: its driver chip takes each byte as one
    /// segment of eight digits. `None` unless from two to eight digits were sent.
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

    /// Maps a digit and wire of `self.sent` back to the digit and wire that the user sent. They
    /// differ only in a transposed record.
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

    /// The history that a working segment has if this digit and wire drive it.
    pub fn driven(&self, digit: usize, wire: usize, is_inverted: bool) -> History {
        self.sent[digit][wire] ^ if is_inverted { self.always() } else { 0 }
    }

    pub fn is_dark(&self, place: usize) -> bool {
        self.seen[place].iter().all(|segment| segment.lit == 0) && self.seen[place][0].dark != 0
    }

    pub fn lit_places(&self) -> impl Iterator<Item = usize> {
        (0..self.seen.len()).filter(|&place| !self.is_dark(place))
    }

    /// `Some(false)` if this segment was never seen lit, or else `Some(true)` if it was never seen
    /// dark. Places that never light at all are ignored.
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
