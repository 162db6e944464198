//! Checking plans and certificates by pressing the buttons, before anyone sees them.

use super::{Board, wiring::Wiring, words};
use crate::{
    Error, ErrorKind,
    algebra::{Bits, simd::vectorized},
    message::say,
};

/// The error for an answer that did not pass its check, which is a bug of ours.
pub(super) fn failed_check(what: &str) -> Error {
    Error::of(ErrorKind::Internal, say::failed_check(what))
}

pub(super) enum Referee<'a> {
    /// Checks against the cross rule on a plain rectangle, which may be too large to list its
    /// wiring.
    Plain,
    /// Checks against a small two-state puzzle, given as a bit mask of each button's lights.
    Words(&'a [u64]),
    /// Checks against a wiring, modulo this number of states.
    Wired(&'a Wiring, u32),
}

impl Referee<'_> {
    /// Whether the plan adds exactly `change` to the lights.
    pub fn plan_makes(&self, plan: &Board, change: &Board) -> bool {
        match *self {
            Self::Plain => {
                change.plain_bits().is_some_and(|change| crosses_flip(plan, Some(change)))
            }
            Self::Words(buttons) => words::replay(buttons, plan.word()) == change.word(),
            Self::Wired(wiring, states) => {
                let gains = gains(wiring, plan, change.cells());
                gains.iter().enumerate().all(|(light, gain)| gain % states == change.value(light))
            }
        }
    }

    /// Whether the weights prove the change impossible: the weighted sum is 0 for the effect of
    /// every press, but not for the change.
    pub fn weights_refute(&self, weights: &Board, change: &Board) -> bool {
        match *self {
            // The cross rule is symmetric, so every press has an even weighted sum exactly when the
            // weights, pressed as a plan, flip no light.
            Self::Plain => crosses_flip(weights, None) && weights.dot(change, 2) != 0,
            Self::Words(buttons) => {
                let (marked, change) = (weights.word(), change.word());
                let is_even = |lights: &u64| (lights & marked).count_ones().is_multiple_of(2);
                buttons.iter().all(is_even) && !is_even(&change)
            }
            Self::Wired(wiring, states) => {
                let sum = |button| {
                    wiring
                        .gains_of(button)
                        .map(|(light, gain)| weights.value(light) * gain)
                        .sum::<u32>()
                };
                (0..wiring.buttons()).all(|button| sum(button) % states == 0)
                    && weights.dot(change, states) != 0
            }
        }
    }
}

/// What the plan's presses add to each light.
pub(super) fn gains(wiring: &Wiring, plan: &Board, lights: usize) -> Vec<u32> {
    let mut gains = vec![0; lights];
    for button in 0..wiring.buttons() {
        let presses = plan.value(button);
        wiring.gains_of(button).for_each(|(light, gain)| gains[light] += presses * gain);
    }
    gains
}

/// Whether pressing the plan under the cross rule flips exactly the `expected` cells. If `expected`
/// is `None`, the plan must flip no cell.
fn crosses_flip(plan: &Board, expected: Option<&Bits>) -> bool {
    let Some(pressed) = plan.plain_bits() else { return false };
    let (rows, columns) = (plan.rows(), plan.columns());
    let words = columns.div_ceil(64);
    // Each row has an extra zero word at both ends, so the loop needs no edge cases.
    let [mut above, mut here, mut below] = [(); 3].map(|()| vec![0_u64; words + 2]);
    let mut wrong = vec![0; words];
    pressed.read(0, columns, &mut here[1..=words]);
    vectorized!((0..rows).all(
        #[inline(always)]
        |row| {
            if row + 1 < rows {
                pressed.read((row + 1) * columns, columns, &mut below[1..=words]);
            } else {
                below.fill(0);
            }
            if let Some(expected) = expected {
                expected.read(row * columns, columns, &mut wrong);
            }
            let vertical = above[1..].iter().zip(&below[1..]);
            for ((wrong, near), (above, below)) in
                wrong.iter_mut().zip(here.windows(3)).zip(vertical)
            {
                let sideways = (near[1] << 1 | near[0] >> 63) ^ (near[1] >> 1 | near[2] << 63);
                *wrong ^= above ^ below ^ near[1] ^ sideways;
            }
            wrong[words - 1] &= Bits::last_word_mask(columns);
            std::mem::swap(&mut above, &mut here);
            std::mem::swap(&mut here, &mut below);
            wrong.iter().fold(0, |any, word| any | word) == 0
        }
    ))
}
