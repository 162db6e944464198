//! Recovering a display that counts: its true reading changes by a fixed step from frame to frame.
//! Carries make the digits depend on each other, so each valid reading is tried in turn as the
//! reading of the first frame.
//!
//! The last seven digits of a reading are its *tail*, and the digits before them are its *head*.
//! There are at most ten million valid readings, and they are consecutive, so they have at most two
//! different heads. A reading therefore packs into one 64-bit *word*:
//!
//! ```text
//! bit  57        56        55 ..................................... 0
//!      head 1    head 0    the tail's glyphs, a byte each, leftmost digit lowest
//! ```
//!
//! The XOR of a word with a frame gives the segments that are wrong in that frame. The OR of these
//! results over all frames is the *outcome* of a first reading: the faults that it needs, and the
//! heads that occur as the display counts on from it.

mod compare;

use std::{collections::BinaryHeap, ops::RangeInclusive};

use self::compare::{PackedFrame, outcomes};
use super::{
    Display, Frame, Glyph, Kind, Readings,
    dial::{Dial, START, State},
    explanations::Explanations,
    misfit::{self, NearMiss},
    verdict::{Evidence, Observed},
};
use crate::{
    Natural, Note, Setting,
    error::{Error, Result},
    message::{Message, say},
};

const TAIL_DIGITS: usize = 7;
const HEAD_SHIFT: usize = 56;
const TAIL_MASK: u64 = (1 << HEAD_SHIFT) - 1;
/// The most near misses that are examined for each digit. A near miss is a first reading that fits
/// the frames at every digit but one.
const MAX_NEAR_MISSES: usize = 40;

fn too_much(cause: Message) -> Error {
    let settings = [Setting::Min, Setting::Max, Setting::Step];
    Error::past_limit(say::counting_display(cause), say::narrow_the_readings(), &settings)
}

pub(super) struct Counter {
    dial: Dial,
    frames: Vec<Frame>,
    kind: Kind,
    step: i64,
    head_len: usize,
    /// The outcome of each first reading: its wrong tail segments, and a bit for each head that
    /// occurs. Two higher bits, one for each head, are set if that head occurs in a frame that no
    /// allowed faults could make it look like.
    outcomes: Vec<u64>,
    tail_may_be_faulty: u64,
    /// For each set of heads that may occur, as a two-bit mask: the faulty segments of each head
    /// digit, and the total number of those segments.
    head_faults: [(Vec<u8>, usize); 4],
    /// For each head, the position of its first digit that some frame rules out.
    head_dead_ends: [usize; 2],
}

impl Counter {
    pub fn new(dial: Dial, display: &Display, frames: &[Frame]) -> Result<Self> {
        let Some(count) = dial.count() else {
            return Err(too_much(say::counting_limit()));
        };
        let (lead, step) = (dial.lead.len, display.step.rem_euclid(count as i64) as usize);
        let observed = &Observed::of(frames, display.kind)[lead..];
        let head_len = dial.digits().saturating_sub(TAIL_DIGITS);
        let heads =
            [&dial.min, &dial.max].map(|bound| dial.glyphs(&bound[..head_len]).unwrap_or_default());
        let words = pack_readings(&dial, head_len);

        let mut head_dead_ends = [head_len; 2];
        let pack_frame = |frame: &Frame| {
            let mut barred_heads = 0;
            for (index, head) in heads.iter().enumerate() {
                let misfits = |&at: &usize| {
                    (head[at].0 ^ frame.glyphs[lead + at].0) & !observed[at].may_be_faulty != 0
                };
                if let Some(position) = (0..head_len).find(misfits) {
                    barred_heads |= 1 << (HEAD_SHIFT + index);
                    head_dead_ends[index] = head_dead_ends[index].min(position);
                }
            }
            PackedFrame {
                tail: pack(frame.glyphs[lead + head_len..].iter().map(|glyph| glyph.0)),
                barred_heads,
            }
        };
        let packed: Vec<PackedFrame> = frames.iter().map(pack_frame).collect();
        let head_faults = [0, 1, 2, 3].map(|used| {
            let wrong = |at: usize, head: usize| {
                if used >> head & 1 == 1 {
                    heads[head][at].0 ^ frames[0].glyphs[lead + at].0
                } else {
                    0
                }
            };
            let faults: Vec<u8> = (0..head_len)
                .map(|at| (wrong(at, 0) | wrong(at, 1)) & observed[at].may_be_faulty)
                .collect();
            let count = faults.iter().map(|&bits| Glyph(bits).count() as usize).sum();
            (faults, count)
        });
        let tail_may_be_faulty = pack(observed[head_len..].iter().map(|digit| digit.may_be_faulty));
        let outcomes = outcomes(words, &packed, step, tail_may_be_faulty)?;
        Ok(Self {
            dial,
            frames: frames.to_vec(),
            kind: display.kind,
            step: display.step,
            head_len,
            outcomes,
            tail_may_be_faulty,
            head_faults,
            head_dead_ends,
        })
    }

    /// The positions of the digits at which the reading with this outcome does not fit the frames.
    /// Within the head, only the first such position is known.
    fn misfits(&self, outcome: u64) -> impl Iterator<Item = usize> {
        let barred = (0..2).filter(move |head| outcome >> (HEAD_SHIFT + 2 + head) & 1 == 1);
        let unexplained = (outcome & TAIL_MASK & !self.tail_may_be_faulty).to_le_bytes();
        let in_tail = (0..TAIL_DIGITS).filter(move |&digit| unexplained[digit] != 0);
        barred
            .map(|head| self.head_dead_ends[head])
            .min()
            .into_iter()
            .chain(in_tail.map(|digit| self.head_len + digit))
    }

    fn fits(&self, outcome: u64) -> bool {
        outcome & TAIL_MASK & !self.tail_may_be_faulty == 0 && outcome >> (HEAD_SHIFT + 2) == 0
    }

    /// The near misses: for each digit, the first readings that fit the frames at every other
    /// digit. Only the few with the fewest wrong segments are returned.
    fn near_misses(&self) -> Vec<NearMiss> {
        let mut nearest = vec![BinaryHeap::new(); self.dial.digits()];
        for (index, &outcome) in self.outcomes.iter().enumerate() {
            let mut misfits = self.misfits(outcome);
            if let (Some(digit), None) = (misfits.next(), misfits.next()) {
                nearest[digit].push(((outcome & TAIL_MASK).count_ones(), index));
                if nearest[digit].len() > MAX_NEAR_MISSES {
                    nearest[digit].pop();
                }
            }
        }
        let (lead, observed) = (self.dial.lead.len, Observed::of(&self.frames, self.kind));
        let look_into = |digit: usize, index: usize| {
            let readings = std::iter::successors(Some(self.dial.nth(index)), |digits| {
                Some(self.dial.advanced(digits, self.step))
            });
            let (mut wrong, mut driven) = (vec![0; self.dial.digits()], vec![]);
            for (frame, digits) in self.frames.iter().zip(readings) {
                let glyphs = self.dial.glyphs(&digits)?;
                (0..wrong.len())
                    .for_each(|at| wrong[at] |= glyphs[at].0 ^ frame.glyphs[lead + at].0);
                driven.push(glyphs[digit]);
            }
            let faults = |at: usize| {
                (wrong[at] & !observed[lead + at].may_be_faulty == 0)
                    .then_some(wrong[at].count_ones() as usize)
            };
            let faults =
                (0..wrong.len()).filter(|&at| at != digit).map(faults).sum::<Option<usize>>()?;
            Some(NearMiss { place: lead + digit, faults, driven })
        };
        let candidates = nearest.into_iter().enumerate().flat_map(|(digit, heap)| {
            heap.into_sorted_vec().into_iter().map(move |(_, index)| (digit, index))
        });
        // Examining a candidate takes a pass over every digit of every frame, so their number is
        // limited.
        let affordable = (20_000_000 / (self.frames.len() * self.dial.digits())).max(1);
        candidates.take(affordable).filter_map(|(digit, index)| look_into(digit, index)).collect()
    }

    /// The index, outcome and number of faults of each first reading that fits the frames.
    fn fitting(&self) -> impl Iterator<Item = (usize, u64, usize)> {
        let fitting = self.outcomes.iter().enumerate().filter(|&(_, &outcome)| self.fits(outcome));
        fitting.map(|(index, &outcome)| {
            let in_head = self.head_faults[(outcome >> HEAD_SHIFT) as usize].1;
            (index, outcome, in_head + (outcome & TAIL_MASK).count_ones() as usize)
        })
    }
}

impl Explanations for Counter {
    fn fewest_faults(&self) -> Option<usize> {
        self.fitting().map(|(.., faults)| faults).min()
    }

    fn within(&self, faults: &RangeInclusive<usize>, list: usize) -> (Readings, Vec<Evidence>) {
        let mut by_faults = vec![0; faults.end() + 1];
        let mut evidence = vec![Evidence::default(); self.dial.digits()];
        let (head_evidence, tail_evidence) = evidence.split_at_mut(self.head_len);
        let (mut ends, mut heads_met, mut first_few) = ([None; 2], [false; 4], BinaryHeap::new());
        for (index, outcome, needed) in
            self.fitting().filter(|(.., needed)| faults.contains(needed))
        {
            by_faults[needed] += 1;
            ends = [ends[0].or(Some(index)), Some(index)];
            heads_met[(outcome >> HEAD_SHIFT) as usize] = true;
            tail_evidence
                .iter_mut()
                .zip(outcome.to_le_bytes())
                .for_each(|(digit, faulty)| digit.add(faulty));
            first_few.push((needed, index));
            if first_few.len() > list {
                first_few.pop();
            }
        }
        for ((faulty, _), _) in self.head_faults.iter().zip(heads_met).filter(|&(_, met)| met) {
            head_evidence.iter_mut().zip(faulty).for_each(|(digit, &faulty)| digit.add(faulty));
        }
        let listed = first_few
            .into_sorted_vec()
            .into_iter()
            .map(|(needed, index)| self.dial.reading(&self.dial.nth(index), needed));
        let extremes = ends.map(|index| Some(self.dial.text(&self.dial.nth(index?))));
        (
            Readings::new(
                by_faults.into_iter().map(Natural::from).collect(),
                extremes,
                listed.collect(),
            ),
            evidence,
        )
    }

    fn misfit(&self) -> Note {
        let step = if self.dial.lead.is_negative { self.step.saturating_neg() } else { self.step };
        misfit::in_step(self.kind, step, &self.frames, &self.near_misses())
    }
}

fn pack(bytes: impl DoubleEndedIterator<Item = u8>) -> u64 {
    bytes.rev().fold(0, |word, byte| word << 8 | u64::from(byte))
}

/// Every valid reading, packed into a word, in ascending order.
fn pack_readings(dial: &Dial, head_len: usize) -> Vec<u64> {
    fn extend(
        dial: &Dial,
        (position, shift): (usize, usize),
        state: State,
        word: u64,
        words: &mut Vec<u64>,
    ) {
        if position == dial.digits() {
            return words.push(word);
        }
        for step in dial.moves(position, state) {
            extend(
                dial,
                (position + 1, shift + 8),
                step.next,
                word | u64::from(step.glyph.0) << shift,
                words,
            );
        }
    }
    let mut after_heads = vec![START];
    for position in 0..head_len {
        after_heads = after_heads
            .iter()
            .flat_map(|&state| dial.moves(position, state))
            .map(|step| step.next)
            .collect();
    }
    let mut words = vec![];
    for (head, &state) in after_heads.iter().enumerate() {
        extend(dial, (head_len, 0), state, 1 << (HEAD_SHIFT + head), &mut words);
    }
    words
}
