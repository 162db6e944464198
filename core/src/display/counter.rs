//! Recovering a display that counts. Carries tie the digits together, so each reading is tried as
//! the first.
//!
//! Ten million consecutive readings differ in their last seven digits, the *tail*, and have at most
//! two different *heads* before those. A reading therefore packs into one word:
//!
//! ```text
//! bit  57        56        55 ..................................... 0
//!      head 1    head 0    the tail's glyphs, a byte each, leftmost digit lowest
//! ```
//!
//! XOR with a frame gives the segments that are wrong in it, and OR over the frames gives the faults
//! that the reading needs, along with the heads that it goes through.

use std::{collections::BinaryHeap, ops::RangeInclusive};

use super::{
    Frame, Glyph, Readings,
    dial::{Dial, START, State},
    recover::Explanations,
    verdict::{Evidence, Observed},
};
use crate::{
    Natural, Setting,
    algebra::simd::vectorized,
    error::{Error, Result},
};

const MAX_READINGS: u64 = 10_000_000;
const TAIL_DIGITS: usize = 7;
const HEAD_SHIFT: usize = 56;
const TAIL_MASK: u64 = (1 << HEAD_SHIFT) - 1;
/// First readings are tried in runs that stay in the cache.
const RUN: usize = 2048;

pub(super) struct Counter<'a> {
    dial: &'a Dial,
    head_len: usize,
    /// For each first reading, its wrong tail segments and the heads that it goes through. Two more
    /// bits, above those, are set if it has a head in a frame that this head cannot show.
    outcomes: Vec<u64>,
    tail_may_be_faulty: u64,
    /// For each set of heads, the faults of each head digit, and their number.
    head_faults: [(Vec<u8>, usize); 4],
    /// For each head, the first digit of it that some frame rules out.
    head_dead_ends: [usize; 2],
}

impl<'a> Counter<'a> {
    pub fn new(dial: &'a Dial, frames: &[Frame], observed: &[Observed], step: i64) -> Result<Self> {
        let span = Natural(Natural::from_digits(&dial.max).0 - Natural::from_digits(&dial.min).0);
        if span.to_u64().is_none_or(|span| span >= MAX_READINGS) {
            let cause =
                format!("a display that counts has a limit of {MAX_READINGS} valid readings");
            return Err(Error::past_limit(
                cause,
                "narrow them, or give no step",
                &[Setting::Min, Setting::Max, Setting::Step],
            ));
        }
        let head_len = dial.digits().saturating_sub(TAIL_DIGITS);
        let heads =
            [&dial.min, &dial.max].map(|bound| dial.glyphs(&bound[..head_len]).unwrap_or_default());
        let words = pack_readings(dial, head_len);

        let mut head_dead_ends = [head_len; 2];
        let pack_frame = |frame: &Frame| {
            let mut barred_heads = 0;
            for (index, head) in heads.iter().enumerate() {
                let misfits =
                    |&at: &usize| (head[at].0 ^ frame.0[at].0) & !observed[at].may_be_faulty != 0;
                if let Some(position) = (0..head_len).find(misfits) {
                    barred_heads |= 1 << (HEAD_SHIFT + index);
                    head_dead_ends[index] = head_dead_ends[index].min(position);
                }
            }
            (pack(frame.0[head_len..].iter().map(|glyph| glyph.0)), barred_heads)
        };
        let packed: Vec<(u64, u64)> = frames.iter().map(pack_frame).collect();
        let head_faults = [0, 1, 2, 3].map(|used| {
            let wrong = |at: usize, head: usize| {
                if used >> head & 1 == 1 { heads[head][at].0 ^ frames[0].0[at].0 } else { 0 }
            };
            let faults: Vec<u8> = (0..head_len)
                .map(|at| (wrong(at, 0) | wrong(at, 1)) & observed[at].may_be_faulty)
                .collect();
            let count = faults.iter().map(|&bits| Glyph(bits).count() as usize).sum();
            (faults, count)
        });
        let outcomes = compare(&words, &packed, step.rem_euclid(words.len() as i64) as usize);
        let tail_may_be_faulty = pack(observed[head_len..].iter().map(|digit| digit.may_be_faulty));
        Ok(Self { dial, head_len, outcomes, tail_may_be_faulty, head_faults, head_dead_ends })
    }

    /// The first digit at which a reading fails to give the frames.
    fn misfit(&self, outcome: u64) -> Option<usize> {
        let barred = (0..2).filter(|head| outcome >> (HEAD_SHIFT + 2 + head) & 1 == 1);
        let unexplained = outcome & TAIL_MASK & !self.tail_may_be_faulty;
        let in_tail =
            (unexplained != 0).then(|| self.head_len + unexplained.trailing_zeros() as usize / 8);
        barred.map(|head| self.head_dead_ends[head]).min().or(in_tail)
    }

    /// The index, outcome and number of faults of each reading that gives the frames.
    fn fitting(&self) -> impl Iterator<Item = (usize, u64, usize)> {
        let fitting = self
            .outcomes
            .iter()
            .enumerate()
            .filter(|&(_, &outcome)| self.misfit(outcome).is_none());
        fitting.map(|(index, &outcome)| {
            let in_head = self.head_faults[(outcome >> HEAD_SHIFT) as usize].1;
            (index, outcome, in_head + (outcome & TAIL_MASK).count_ones() as usize)
        })
    }

    fn digits(&self, index: usize) -> Vec<u8> {
        let offset = if self.dial.is_clock { index / 60 * 100 + index % 60 } else { index };
        Natural(Natural::from_digits(&self.dial.min).0 + offset).digits(self.dial.digits())
    }
}

impl Explanations for Counter<'_> {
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
            .map(|(needed, index)| self.dial.reading(&self.digits(index), needed));
        let extremes = ends.map(|index| Some(self.dial.text(&self.digits(index?))));
        (
            Readings::new(
                by_faults.into_iter().map(Natural::from).collect(),
                extremes,
                listed.collect(),
            ),
            evidence,
        )
    }

    fn dead_end(&self) -> usize {
        self.outcomes.iter().filter_map(|&outcome| self.misfit(outcome)).max().unwrap_or(0)
    }
}

fn pack(bytes: impl DoubleEndedIterator<Item = u8>) -> u64 {
    bytes.rev().fold(0, |word, byte| word << 8 | u64::from(byte))
}

/// Every valid reading as a word, ascending.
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

/// The outcome of each reading as the first. A frame is its tail and the heads that it bars.
fn compare(words: &[u64], frames: &[(u64, u64)], step: usize) -> Vec<u64> {
    let mut outcomes = vec![0; words.len()];
    vectorized!(for (run, outcomes) in outcomes.chunks_mut(RUN).enumerate() {
        let mut start = run * RUN;
        for &(tail, barred_heads) in frames {
            let (before_wrap, after_wrap) =
                outcomes.split_at_mut(outcomes.len().min(words.len() - start));
            for (outcomes, words) in [(before_wrap, &words[start..]), (after_wrap, words)] {
                for (outcome, word) in outcomes.iter_mut().zip(words) {
                    *outcome |= word ^ tail | (word & barred_heads) << 2;
                }
            }
            start = (start + step) % words.len();
        }
    });
    outcomes
}
