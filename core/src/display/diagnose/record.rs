//! The tests, turned into a history for each segment of each digit.

use crate::display::{Frame, frame::POINT};

/// Bit `t` is set if it was lit in test `t`.
pub type History = u128;

pub struct Record {
    pub digits: usize,
    /// Seven, or eight if a test has a point.
    pub wires: usize,
    pub tests: usize,
    pub sent: Vec<[History; 8]>,
    pub seen: Vec<[History; 8]>,
}

impl Record {
    pub fn new(tests: &[(Frame, Frame)]) -> Self {
        let digits = tests[0].0.glyphs.len();
        let (mut sent, mut seen) = (vec![[0; 8]; digits], vec![[0; 8]; digits]);
        for (test, frames) in tests.iter().enumerate() {
            for (histories, frame) in [(&mut sent, &frames.0), (&mut seen, &frames.1)] {
                for (digit, byte) in histories.iter_mut().zip(frame.bytes()) {
                    (0..8).for_each(|segment| {
                        digit[segment] |= History::from(byte >> segment & 1) << test
                    });
                }
            }
        }
        let has_point = tests
            .iter()
            .any(|(sent, seen)| sent.bytes().chain(seen.bytes()).any(|byte| byte & POINT != 0));
        Self { digits, wires: 7 + usize::from(has_point), tests: tests.len(), sent, seen }
    }

    /// The history of a segment that is always lit.
    pub fn always(&self) -> History {
        History::MAX >> (History::BITS as usize - self.tests)
    }

    pub fn is_steady(&self, history: History) -> bool {
        history == 0 || history == self.always()
    }

    /// What a sound segment behind this digit and wire shows.
    pub fn driven(&self, digit: usize, wire: usize, is_inverted: bool) -> History {
        self.sent[digit][wire] ^ if is_inverted { self.always() } else { 0 }
    }

    /// The one history of a segment that is always dark, or always lit, in every place.
    pub fn steady_everywhere(&self, segment: usize) -> Option<History> {
        let first = self.seen[0][segment];
        (self.is_steady(first) && self.seen.iter().all(|place| place[segment] == first))
            .then_some(first)
    }

    pub fn untested(&self) -> usize {
        self.sent
            .iter()
            .flat_map(|digit| &digit[..self.wires])
            .filter(|&&history| self.is_steady(history))
            .count()
    }
}
