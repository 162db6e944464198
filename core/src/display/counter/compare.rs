//! Trying every valid reading as that of the first frame, and comparing what the display would then
//! show with all the frames. The parent module describes words, heads, tails and outcomes.

use super::{HEAD_SHIFT, TAIL_MASK, too_much};
use crate::{algebra::simd::vectorized, error::Result, message::say};

/// Readings are tried in batches of this many, so that a batch stays in the processor's cache.
const RUN: usize = 2048;
/// Every reading is compared with this many frames at first. Only the readings that fit those
/// frames are compared with the remaining frames.
const OPENING_FRAMES: usize = 32;
const MAX_LATER_COMPARISONS: usize = 3_000_000_000;

#[derive(Clone, Copy)]
pub struct PackedFrame {
    pub tail: u64,
    pub barred_heads: u64,
}

impl PackedFrame {
    #[inline(always)]
    fn outcome(self, word: u64) -> u64 {
        word ^ self.tail | (word & self.barred_heads) << 2
    }
}

/// For each reading in `words`, its outcome if the first frame shows that reading. The outcome of a
/// reading that does not fit the frames may lack some of its wrong segments.
pub fn outcomes(
    words: Vec<u64>,
    frames: &[PackedFrame],
    step: usize,
    may_be_faulty: u64,
) -> Result<Vec<u64>> {
    let (opening, later) = frames.split_at(frames.len().min(OPENING_FRAMES));
    let mut outcomes = compare(&words, opening, step);
    if later.is_empty() {
        return Ok(outcomes);
    }
    let (len, first) = (words.len(), frames[0]);
    let changing = frames.iter().fold(0, |changing, frame| changing | frame.tail ^ first.tail);
    if changing != 0 || later.iter().any(|frame| frame.barred_heads != 0) {
        let misfits = TAIL_MASK & !may_be_faulty | 3 << (HEAD_SHIFT + 2);
        let fitting: Vec<usize> =
            (0..len).filter(|&index| outcomes[index] & misfits == 0).collect();
        if fitting.len().saturating_mul(later.len()) > MAX_LATER_COMPARISONS {
            return Err(too_much(say::too_many_counting_readings()));
        }
        for run in fitting.chunks(RUN) {
            for (number, frame) in (OPENING_FRAMES as u64..).zip(later) {
                let shift = (number * step as u64 % len as u64) as usize;
                let word = |index: usize| {
                    words[if index + shift < len { index + shift } else { index + shift - len }]
                };
                run.iter().for_each(|&index| outcomes[index] |= frame.outcome(word(index)));
            }
        }
    }
    // For segments that look the same in all frames, the outcome is an OR over consecutive
    // readings. It is built for all first readings at once, by doubling the number of frames that
    // it covers.
    let mut window: Vec<u64> =
        words.into_iter().map(|word| (word ^ first.tail) & !changing).collect();
    let (mut covered, mut shifted) = (1, vec![]);
    while covered < frames.len() {
        let more = covered.min(frames.len() - covered);
        let (before, after) = window.split_at((more as u64 * step as u64 % len as u64) as usize);
        shifted.clear();
        shifted.extend(window.iter().zip(after.iter().chain(before)).map(|(own, next)| own | next));
        std::mem::swap(&mut window, &mut shifted);
        covered += more;
    }
    outcomes.iter_mut().zip(window).for_each(|(outcome, constant)| *outcome |= constant);
    Ok(outcomes)
}

fn compare(words: &[u64], frames: &[PackedFrame], step: usize) -> Vec<u64> {
    let mut outcomes = vec![0; words.len()];
    vectorized!(for (run, outcomes) in outcomes.chunks_mut(RUN).enumerate() {
        let mut start = run * RUN;
        for frame in frames {
            let (before_wrap, after_wrap) =
                outcomes.split_at_mut(outcomes.len().min(words.len() - start));
            for (outcomes, words) in [(before_wrap, &words[start..]), (after_wrap, words)] {
                for (outcome, word) in outcomes.iter_mut().zip(words) {
                    *outcome |= frame.outcome(*word);
                }
            }
            start = (start + step) % words.len();
        }
    });
    outcomes
}
