//! The three problems: their inputs, the mistakes that people make, and the tests that aim at them.

mod bulbs;
mod channel;
mod floors;

#[cfg(test)]
mod tests;

use std::{collections::HashSet, fmt::Display, hash::Hash};

pub use bulbs::Bulbs;
pub use channel::Channel;
use fewest_core::judge::Problem;
pub use floors::Floors;
use rand::{SeedableRng, seq::SliceRandom};

use crate::process::Limits;

type Random = rand_chacha::ChaCha8Rng;

/// The number that a program prints, or `None` if it crashes, hangs or prints something else.
pub type Answer = Option<i64>;

/// One input of a problem, always within the statement's ranges. It prints in the canonical form.
pub trait Task: Copy + Eq + Hash + Display + Send + Sync + 'static {
    const PROBLEM: Problem;
    /// The statement's limits.
    const LIMITS: Limits;
    /// Advice for a program that is right on small inputs and too slow on large ones.
    const TOO_SLOW: &'static str;

    fn answer(&self) -> i64;

    /// Why the answer is right.
    fn why(&self) -> String;

    /// Shrinking lowers this.
    fn size(&self) -> [u32; 4];

    /// Inputs near this one, from the boldest change to the most timid.
    fn moves(&self) -> Vec<Self>;

    /// Small inputs of every kind, in ascending size.
    fn sweep() -> impl Iterator<Item = Self>;

    /// Wrong solvers, the most common first.
    fn mistakes() -> Vec<Mistake<Self>>;

    /// The first tests. The first twelve expose every mistake.
    fn aimed() -> Vec<Self>;

    fn boundaries() -> Vec<Self>;

    fn random(random: &mut Random) -> Self;
}

/// A small wrong solver.
pub struct Mistake<T> {
    pub cause: String,
    pub solve: Box<dyn Fn(&T) -> Answer>,
}

impl<T: Task> Mistake<T> {
    fn new<A: Into<Answer>>(cause: impl Into<String>, solve: impl Fn(&T) -> A + 'static) -> Self {
        Self { cause: cause.into(), solve: Box::new(move |input| solve(input).into()) }
    }

    pub fn is_exposed_by(&self, input: &T) -> bool {
        (self.solve)(input) != Some(input.answer())
    }
}

/// All the tests in order, without end.
pub fn suite<T: Task>(seed: u64) -> impl Iterator<Item = T> + Send {
    fixed().chain(random(seed))
}

/// The boundary cases are shuffled, so that a slow program still meets some of each kind.
pub fn fixed<T: Task>() -> impl Iterator<Item = T> + Send {
    let mut boundaries = T::boundaries();
    boundaries.shuffle(&mut Random::seed_from_u64(0));
    let mut seen = HashSet::new();
    T::aimed().into_iter().chain(boundaries).filter(move |input| seen.insert(*input))
}

pub fn random<T: Task>(seed: u64) -> impl Iterator<Item = T> + Send {
    let mut random = Random::seed_from_u64(seed);
    std::iter::repeat_with(move || T::random(&mut random))
}

/// Numbers below `value` and not below `least`, from the farthest to the nearest.
fn lower_values(value: u32, least: u32) -> impl Iterator<Item = u32> {
    let gaps = std::iter::successors(value.checked_sub(least), |gap| Some(gap / 2));
    gaps.take_while(|&gap| gap > 0).map(move |gap| value - gap)
}

/// The number of decimal digits.
fn length(number: u32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

/// The digit that is worth `10^place`.
fn digit(number: u32, place: u32) -> u32 {
    number / 10_u32.pow(place) % 10
}

/// `number` without the digit that is worth `10^place`.
fn without_digit(number: u32, place: u32) -> u32 {
    let below = 10_u32.pow(place);
    number / below / 10 * below + number % below
}
