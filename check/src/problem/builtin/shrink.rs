//! Making a failing input smaller, while it keeps its verdict.
//!
//! A slow program affords only a few dozen runs, so the steps go from the best-informed to the most
//! thorough: what the matching mistakes predict, then local moves, then all small inputs in order.

use std::time::Duration;

use super::{Builtin, Input, Mistake};
use crate::{
    Result, Verdict,
    testing::{Tester, Trial},
};

const MAX_PREDICTIONS: usize = 4;
const SWEPT_INPUTS: usize = 6_000;
/// A failure that was predicted, or that no local move shrinks, is not worth a long wait to better.
const LAST_LOOK: Duration = Duration::from_secs(4);

pub fn shrink<T: Input>(
    mut smallest: Trial<T>,
    tester: &Tester<'_, Builtin<T>>,
) -> Result<Trial<T>> {
    let answers = tester.problem.answers();
    let mut mistakes = T::mistakes();
    mistakes
        .retain(|mistake| answers.iter().all(|(input, answer)| (mistake.solve)(input) == *answer));
    let spread = mistakes.len().div_ceil(MAX_PREDICTIONS).max(1);
    let mut guesses: Vec<T> =
        mistakes.iter().step_by(spread).map(|mistake| predict(mistake, smallest.input)).collect();
    let predictions = guesses.clone();
    guesses.extend(T::sweep().take(1).chain(T::aimed()));
    guesses.sort_by_key(T::size);
    guesses.dedup();
    try_in_order(guesses.into_iter(), &mut smallest, tester)?;

    if predictions.contains(&smallest.input) {
        tester.finish_within(2 * LAST_LOOK);
    }
    descend(&mut smallest, tester)?;
    tester.finish_within(LAST_LOOK);
    try_in_order(T::sweep().take(SWEPT_INPUTS), &mut smallest, tester)?;
    descend(&mut smallest, tester)?;
    Ok(smallest)
}

/// The first of `inputs` that gets this verdict, and its index. Inputs that have passed are skipped.
fn first_with<T: Input>(
    verdict: Verdict,
    inputs: &[T],
    tester: &Tester<'_, Builtin<T>>,
) -> Result<Option<(usize, Trial<T>)>> {
    let fresh = inputs.iter().enumerate().filter(|(_, input)| !tester.problem.has_passed(input));
    tester.first(verdict, fresh, |(index, &input), stop| {
        let trial = tester.try_input(input, stop)?.filter(|trial| trial.verdict == verdict);
        Ok(trial.map(|trial| (index, trial)))
    })
}

/// Takes the first input that fails. The inputs ascend in size.
fn try_in_order<T: Input>(
    inputs: impl Iterator<Item = T>,
    smallest: &mut Trial<T>,
    tester: &Tester<'_, Builtin<T>>,
) -> Result<()> {
    let smaller: Vec<T> = inputs.take_while(|input| input.size() < smallest.input.size()).collect();
    if let Some((_, trial)) = first_with(smallest.verdict, &smaller, tester)? {
        *smallest = trial;
    }
    Ok(())
}

fn descend<T: Input>(smallest: &mut Trial<T>, tester: &Tester<'_, Builtin<T>>) -> Result<()> {
    let mut error = Ok(());
    walk_down(smallest.input, |moves| {
        let found = first_with(smallest.verdict, moves, tester).map_err(|cause| error = Err(cause));
        let (index, trial) = found.ok()??;
        *smallest = trial;
        Some(index)
    });
    error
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
