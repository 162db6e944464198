//! A meet-in-the-middle search over the lights' states, for few two-state lights and very many
//! buttons.
//!
//! A *state* here is a bit mask of all the lights. The *ball* of radius `r` is the set of states
//! that at most `r` presses can make, stored as a bit for each state. The goal takes at most
//! `a + b` presses if some state in ball `a`, XORed with the goal, is in ball `b`. This needs no
//! kernel, which with thousands of buttons takes far longer to set up than the search takes.

use std::collections::BTreeMap;

use crate::{
    algebra::{Bits, simd::vectorized},
    lights::{Board, wiring::Wiring},
    search::Effort,
};

pub(super) const MAX_LIGHTS: usize = 28;
/// This many low bits of a state select a bit within a block, and the other bits select the block.
const BLOCK_BITS: usize = 9;
const WORK_PER_BLOCK: f64 = 1.5;
const WORK_PER_STATE: f64 = 3.0;

type Block = [u64; 8];

#[derive(Clone)]
struct Ball(Vec<Block>);

impl Ball {
    fn holds(&self, state: usize) -> bool {
        self.0.as_flattened()[state / 64] >> (state % 64) & 1 == 1
    }

    fn insert(&mut self, state: usize) {
        self.0.as_flattened_mut()[state / 64] |= 1 << (state % 64);
    }

    fn states(&self) -> impl Iterator<Item = usize> {
        Bits::ones_of(self.0.as_flattened())
    }

    /// A copy of the ball with every state XORed with `low`, which has at most [`BLOCK_BITS`] bits.
    fn moved(&self, low: usize) -> Self {
        let move_word = |word: u64| {
            (0..6).filter(|bit| low >> bit & 1 == 1).fold(word, |word, bit| {
                let lower = u64::MAX / ((1 << (1 << bit)) + 1);
                (word & lower) << (1 << bit) | word >> (1 << bit) & lower
            })
        };
        Self(
            self.0
                .iter()
                .map(|block| std::array::from_fn(|word| move_word(block[word ^ (low / 64)])))
                .collect(),
        )
    }

    /// The ball of the states that at most one more press can make. `None` if the search is
    /// stopped.
    fn grown(&self, buttons: &BTreeMap<usize, usize>, effort: &Effort<'_>) -> Option<Self> {
        let mut grown = self.clone();
        if WORK_PER_STATE * (self.states().count() as f64) < WORK_PER_BLOCK * self.0.len() as f64 {
            for state in self.states() {
                buttons.keys().for_each(|flips| grown.insert(state ^ flips));
                effort.proceed(WORK_PER_STATE * buttons.len() as f64).then_some(())?;
            }
            return Some(grown);
        }
        let mut by_low = BTreeMap::<usize, Vec<usize>>::new();
        buttons.keys().for_each(|flips| {
            by_low.entry(flips % (1 << BLOCK_BITS)).or_default().push(flips >> BLOCK_BITS)
        });
        for (low, highs) in by_low {
            let moved = self.moved(low);
            for high in highs {
                vectorized!(for (index, block) in grown.0.iter_mut().enumerate() {
                    let more = &moved.0[index ^ high];
                    *block = std::array::from_fn(|word| block[word] | more[word]);
                });
                effort.proceed(WORK_PER_BLOCK * self.0.len() as f64).then_some(())?;
            }
        }
        Some(grown)
    }
}

/// How often a shortest plan presses each button. The change must have a plan. `None` if the search
/// is stopped. `bound` is a lower bound on the presses, which is raised as shorter plans are ruled
/// out.
pub(super) fn fewest_plan(
    wiring: &Wiring,
    change: &Board,
    bound: &mut i64,
    effort: &Effort<'_>,
) -> Option<Vec<u32>> {
    let goal: usize =
        (0..change.cells()).map(|light| (change.value(light) as usize) << light).sum();
    let flips = |button: usize| (wiring.lights_of(button).map(|light| 1 << light).sum(), button);
    let buttons: BTreeMap<usize, usize> = (0..wiring.buttons()).rev().map(flips).collect();
    let mut balls = vec![Ball(vec![[0; 8]; 1 << change.cells().saturating_sub(BLOCK_BITS)])];
    balls[0].insert(0);
    for presses in 0..=change.cells() {
        let (near, far) = (presses / 2, presses.div_ceil(2));
        if far == balls.len() {
            balls.push(balls[far - 1].grown(&buttons, effort)?);
        }
        let Some(middle) = balls[near].states().find(|state| balls[far].holds(state ^ goal)) else {
            *bound = (presses as i64 + 1).max(*bound);
            continue;
        };
        let mut plan = vec![0; wiring.buttons()];
        for (mut state, radius) in [(middle, near), (middle ^ goal, far)] {
            for inner in balls[..radius].iter().rev() {
                let (flips, &button) =
                    buttons.iter().find(|&(flips, _)| inner.holds(state ^ flips))?;
                (state, plan[button]) = (state ^ flips, 1);
            }
        }
        return Some(plan);
    }
    None
}
