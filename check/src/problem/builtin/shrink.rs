//! Making a failing input smaller, while it keeps its verdict.
//!
//! A slow program allows only a few dozen runs, so the most promising inputs are tried first. These
//! are the inputs on which the known mistakes that match the program's answers would fail. Next
//! come moves, which are small changes to the failing input, and last the sweep, which tries all
//! small inputs in order of size.

use std::time::{Duration, Instant};

use super::{Input, Mistake, Suspect};
use crate::Result;

const MAX_PREDICTIONS: usize = 4;
const SWEPT_INPUTS: usize = 6_000;
/// The time limit for trying all small inputs in order. That step rarely improves on the earlier
/// ones, so it is not worth a long wait.
const LONGEST_SWEEP: Duration = Duration::from_secs(4);

pub fn shrink<T: Input>(program: &dyn Suspect, mut input: T) -> Result<()> {
    let mut mistakes = T::mistakes();
    for (text, answer) in program.record() {
        let known = T::parse(&text);
        mistakes.retain(|mistake| known.is_none_or(|known| (mistake.solve)(&known) == answer));
    }
    let spread = mistakes.len().div_ceil(MAX_PREDICTIONS).max(1);
    let mut guesses: Vec<T> =
        mistakes.iter().step_by(spread).map(|mistake| predict(mistake, input)).collect();
    guesses.extend(T::sweep().take(1).chain(T::aimed()));
    guesses.sort_by_key(T::size);
    guesses.dedup();
    guesses.retain(|guess| guess.size() < input.size());

    let first_failing = |inputs: &[T]| program.first_failing(&mut inputs.iter().map(T::to_string));
    input = first_failing(&guesses)?.map_or(input, |index| guesses[index]);
    input = walk_down(input, first_failing)?;
    let (swept, start): (Vec<T>, _) = (smaller_than(input).collect(), Instant::now());
    let mut texts = swept.iter().map(T::to_string).take_while(|_| start.elapsed() < LONGEST_SWEEP);
    if let Some(index) = program.first_failing(&mut texts)? {
        walk_down(swept[index], first_failing)?;
    }
    Ok(())
}

fn smaller_than<T: Input>(input: T) -> impl Iterator<Item = T> {
    T::sweep().take(SWEPT_INPUTS).take_while(move |other| other.size() < input.size())
}

/// A smallest input on which a known mistake fails. It is found with the mistake's own solver, so
/// the learner's program is not run.
fn predict<T: Input>(mistake: &Mistake<T>, failing: T) -> T {
    let fails = |input: &T| mistake.is_exposed_by(input);
    let local = walk_down(failing, |moves| Ok(moves.iter().position(fails))).unwrap_or(failing);
    smaller_than(local).find(fails).unwrap_or(local)
}

/// Replaces the input with a smaller similar one that still fails, until there is none. Candidates
/// are ordered from the largest change to the smallest. After a success the search resumes at the
/// same index, and retries the larger changes only on the next pass, so that halving steps act as a
/// binary search.
fn walk_down<T: Input>(
    mut input: T,
    first_failing: impl Fn(&[T]) -> Result<Option<usize>>,
) -> Result<T> {
    let mut resume = 0;
    loop {
        let moves: Vec<T> =
            input.moves().into_iter().filter(|next| next.size() < input.size()).collect();
        let rest = moves.get(resume..).unwrap_or_default();
        match first_failing(rest)? {
            Some(index) => (input, resume) = (rest[index], resume + index),
            None if resume > 0 => resume = 0,
            None => return Ok(input),
        }
    }
}
