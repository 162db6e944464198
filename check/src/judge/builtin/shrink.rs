//! Making a failing input smaller, while it keeps its verdict.
//!
//! A slow program affords only a few dozen runs, so the steps go from the best-informed to the most
//! thorough: what the matching mistakes predict, then local moves, then all small inputs in order.

use std::time::{Duration, Instant};

use super::Record;
use crate::{
    Result,
    judge::tester::Trial,
    lock,
    problem::builtin::{Input, Mistake},
};

const MAX_PREDICTIONS: usize = 4;
const SWEPT_INPUTS: usize = 6_000;
/// A failure that no local move shrinks is not worth a long wait to better.
const LONGEST_SWEEP: Duration = Duration::from_secs(4);

struct Smallest<'a, T> {
    record: &'a Record<'a, T>,
    input: T,
    trial: Trial,
}

pub fn shrink<T: Input>(record: &Record<'_, T>, input: T, trial: Trial) -> Result<(Trial, bool)> {
    let answers = lock(&record.answers).clone();
    let mut mistakes = T::mistakes();
    mistakes
        .retain(|mistake| answers.iter().all(|(input, answer)| (mistake.solve)(input) == *answer));
    let spread = mistakes.len().div_ceil(MAX_PREDICTIONS).max(1);
    let mut guesses: Vec<T> =
        mistakes.iter().step_by(spread).map(|mistake| predict(mistake, input)).collect();
    guesses.extend(T::sweep().take(1).chain(T::aimed()));
    guesses.sort_by_key(T::size);
    guesses.dedup();

    let mut smallest = Smallest { record, input, trial };
    smallest.take_first_failing(guesses.into_iter())?;
    smallest.descend()?;
    let (swept, start): (Vec<T>, _) = (T::sweep().take(SWEPT_INPUTS).collect(), Instant::now());
    if smallest
        .take_first_failing(swept.into_iter().take_while(|_| start.elapsed() < LONGEST_SWEEP))?
        .is_some()
    {
        smallest.descend()?;
    }
    Ok((smallest.trial, !record.tester.is_over()))
}

impl<T: Input> Smallest<'_, T> {
    /// Takes the first smaller input that gets the same verdict, and gives its index. Inputs that
    /// have passed are skipped.
    fn take_first_failing(
        &mut self,
        inputs: impl Iterator<Item = T> + Send,
    ) -> Result<Option<usize>> {
        let (record, verdict, size) = (self.record, self.trial.verdict, self.input.size());
        let fresh = inputs
            .enumerate()
            .filter(|(_, input)| input.size() < size && !record.has_passed(input));
        let found = record.tester.first(verdict, fresh, |(index, input), stop| {
            let trial = record.try_input(input, stop)?.filter(|trial| trial.verdict == verdict);
            Ok(trial.map(|trial| (index, input, trial)))
        })?;
        Ok(found.map(|(index, input, trial)| {
            (self.input, self.trial) = (input, trial);
            index
        }))
    }

    fn descend(&mut self) -> Result<()> {
        let mut outcome = Ok(());
        walk_down(self.input, |moves| {
            self.take_first_failing(moves.iter().copied())
                .map_err(|error| outcome = Err(error))
                .ok()?
        });
        outcome
    }
}

/// The smallest input that a mistake should fail on, which costs no runs to find.
fn predict<T: Input>(mistake: &Mistake<T>, failing: T) -> T {
    let fails = |input: &T| mistake.is_exposed_by(input);
    let local = walk_down(failing, |moves| moves.iter().position(fails));
    T::sweep()
        .take(SWEPT_INPUTS)
        .take_while(|input| input.size() < local.size())
        .find(fails)
        .unwrap_or(local)
}

/// Follows failing moves until none is left. Moves go from bold to timid, and after a success the
/// bolder ones are put off until the next lap, which makes halving steps a binary search.
fn walk_down<T: Input>(mut input: T, mut first_failing: impl FnMut(&[T]) -> Option<usize>) -> T {
    let mut resume = 0;
    loop {
        let moves: Vec<T> =
            input.moves().into_iter().filter(|next| next.size() < input.size()).collect();
        let rest = moves.get(resume..).unwrap_or_default();
        match first_failing(rest) {
            Some(index) => (input, resume) = (rest[index], resume + index),
            None if resume > 0 => resume = 0,
            None => return input,
        }
    }
}
