//! The inputs of a built-in problem, the mistakes that people make, and the tests that expose them.

use std::{collections::HashSet, fmt::Display, hash::Hash};

use fewest_core::judge::Problem;
use rand::{SeedableRng, seq::SliceRandom};

use super::Answer;
use crate::{Message, limits::Limits, report::Bound};

pub type Random = rand::rngs::ChaCha8Rng;

/// One input of a problem, always within the statement's ranges. It prints in the canonical form.
pub trait Input: Copy + Eq + Hash + Display + Send + Sync + 'static {
    const PROBLEM: Problem;
    /// The statement's limits.
    const LIMITS: Limits;
    /// The ID of the advice for a program that is right on small inputs and too slow on large ones.
    const TOO_SLOW: &'static str;

    /// Parses an input. `None` if the text is malformed or outside the statement's ranges.
    fn parse(text: &str) -> Option<Self>;

    fn answer(&self) -> i64;

    /// Why the answer is right.
    fn why(&self) -> Message;

    fn bounds(&self) -> Vec<Bound>;

    /// The size that shrinking minimises. Sizes are compared lexicographically.
    fn size(&self) -> [u32; 4];

    /// The similar inputs that shrinking tries next, from the largest change to the smallest.
    fn moves(&self) -> Vec<Self>;

    /// The same input in a more usual form, such as with its list sorted, and the cause to report
    /// if a program passes that form but fails this one.
    fn plainer(&self) -> Option<(Self, Message)> {
        None
    }

    /// Small inputs of every kind, in ascending size.
    fn sweep() -> impl Iterator<Item = Self>;

    /// Wrong solvers, the most common first.
    fn mistakes() -> Vec<Mistake<Self>>;

    /// Tests chosen to expose the known mistakes, which run first. The first twelve expose them
    /// all.
    fn aimed() -> Vec<Self>;

    fn boundaries() -> Vec<Self>;

    fn random(random: &mut Random) -> Self;
}

/// A known mistake: a small solver that makes it, and the message that explains it.
pub struct Mistake<T> {
    pub cause: Message,
    pub solve: Box<dyn Fn(&T) -> Answer>,
}

impl<T: Input> Mistake<T> {
    pub fn new<A: Into<Answer>>(
        cause: impl Into<Message>,
        solve: impl Fn(&T) -> A + 'static,
    ) -> Self {
        Self { cause: cause.into(), solve: Box::new(move |input| solve(input).into()) }
    }

    pub fn is_exposed_by(&self, input: &T) -> bool {
        (self.solve)(input) != Some(input.answer())
    }
}

/// All the fixed tests, without repeats: the `aimed` tests, and then the boundary cases. The
/// boundary cases are shuffled, so that a slow program still meets some of each kind.
pub fn fixed<T: Input>() -> impl Iterator<Item = T> + Send {
    let mut boundaries = T::boundaries();
    boundaries.shuffle(&mut Random::seed_from_u64(0));
    let mut seen = HashSet::new();
    T::aimed().into_iter().chain(boundaries).filter(move |input| seen.insert(*input))
}

pub fn random<T: Input>(seed: u64) -> impl Iterator<Item = T> + Send {
    let mut random = Random::seed_from_u64(seed);
    std::iter::repeat_with(move || T::random(&mut random))
}

pub fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// Candidates for shrinking `value`: first `least`, and then numbers that each halve the gap to
/// `value`.
pub fn lower_values(value: u32, least: u32) -> impl Iterator<Item = u32> {
    let gaps = std::iter::successors(value.checked_sub(least), |gap| Some(gap / 2));
    gaps.take_while(|&gap| gap > 0).map(move |gap| value - gap)
}

/// The number of decimal digits.
pub fn length(number: u32) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

/// The digit that is worth `10^place`.
pub fn digit(number: u32, place: u32) -> u32 {
    number / 10_u32.pow(place) % 10
}

/// `number` without the digit that is worth `10^place`.
pub fn without_digit(number: u32, place: u32) -> u32 {
    let below = 10_u32.pow(place);
    number / below / 10 * below + number % below
}
