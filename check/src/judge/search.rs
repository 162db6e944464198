//! Looking for the first test that a program fails, and making sure of it.

use super::tester::{Tester, Trial};
use crate::{
    Error, Result, Verdict, lock, pool,
    problem::{Case, Input, Kind},
    say,
};

/// So many generated tests run whatever the budget.
const REQUIRED_SEEDS: usize = 10;
/// After so many repeats in a row, the generators have nothing new.
const MAX_REPEATS: usize = 200;
/// So many of the tests that pass are remembered for the sanitizers.
const REMEMBERED: usize = 40;

pub struct Found {
    /// Tests are counted from 1.
    pub number: usize,
    pub trial: Trial,
    /// Whether a second run failed in the same way.
    pub is_repeatable: bool,
}

/// The fixed tests, and then generated ones until the budget ends.
pub fn first_failure(tester: &Tester<'_>) -> Result<Option<Found>> {
    let problem = &tester.jury.problem;
    lock(&tester.tally).coverage.fixed_total = problem.fixed.len();
    let mut search = Search { tester, tests: 0 };

    // Tests that are all files come before anything is built.
    let is_ready = |case: &&Case| case.answer.is_some() && matches!(case.input, Input::File(_));
    let (ready, others): (Vec<_>, Vec<_>) = problem.fixed.iter().partition(is_ready);
    if let Some(found) = search.among(ready.into_iter().cloned(), usize::MAX)? {
        return Ok(Some(found));
    }
    if !others.is_empty() || !problem.generators.is_empty() {
        let printers = others.iter().filter_map(|case| match &case.input {
            Input::Printed(call) => Some(&call.program),
            _ => None,
        });
        tester.prepare(printers.chain(&problem.generators).chain(problem.rules.programs()));
    }
    let (required_fixed, required_seeds) = match problem.builtin {
        Some(builtin) => (builtin.aimed_tests(), 0),
        None => (usize::MAX, REQUIRED_SEEDS.max(problem.generators.len())),
    };
    if let Some(found) = search.among(others.into_iter().cloned(), required_fixed)? {
        return Ok(Some(found));
    }
    // A few small random tests come first, as what they find is the easiest to understand.
    let stop = tester.observer.stop;
    let mut generated = problem.generated(tester.check.seed);
    if let Some(found) = search.among(generated.by_ref().take(required_seeds), required_seeds)? {
        return Ok(Some(found));
    }
    if problem.rules.can_validate() && tester.off_budget(|| tester.jury.has_reference(stop))? {
        (tester.observer.progress)(say!("progress-growing"));
        tester.prepare(problem.rules.programs());
        let extremes = tester.off_budget(|| tester.jury.extremes(stop))?;
        if let Some(found) = search.among(extremes.into_iter(), usize::MAX)? {
            return Ok(Some(found));
        }
        if problem.generators.is_empty() {
            generated = tester.jury.random(tester.check.seed, stop)?;
        }
    }
    let found =
        search.among(generated.take_while(|_| lock(&tester.tally).repeats < MAX_REPEATS), 0)?;
    if search.tests == 0 { Err(Error::Problem(say!("no-inputs"))) } else { Ok(found) }
}

struct Search<'a> {
    tester: &'a Tester<'a>,
    /// How many tests have been given a number.
    tests: usize,
}

impl Search<'_> {
    /// The first `required` cases run whatever the budget.
    fn among(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        required: usize,
    ) -> Result<Option<Found>> {
        let (tester, before, stop) = (self.tester, self.tests, self.tester.observer.stop);
        let numbered = (before + 1..).zip(cases);
        let mut cases = numbered
            .take_while(|(number, _)| number - before <= required || !tester.is_over())
            .inspect(|(number, _)| self.tests = *number);
        let attempt = |(number, case)| {
            let Some(input) = tester.input(&case, stop)? else { return Ok(None) };
            let is_grown = matches!(case.kind, Kind::Grown { .. });
            let trial = tester.try_input(case, input, stop)?;
            lock(&tester.tally).too_slow += usize::from(trial.is_none() && !is_grown);
            Ok(trial
                .and_then(|trial| unless_passed(tester, number, trial))
                .map(|trial| (number, trial)))
        };
        loop {
            let failures = pool::first_results(&mut cases, tester.check.jobs, attempt);
            if failures.is_empty() {
                return if stop() { Err(Error::Stopped) } else { Ok(None) };
            }
            for failure in failures {
                let (number, trial) = failure?;
                if let Some(found) = confirm(tester, number, trial)? {
                    return Ok(Some(found));
                }
            }
        }
    }
}

/// Counts a trial that passed, and gives back one that failed.
fn unless_passed(tester: &Tester<'_>, number: usize, trial: Trial) -> Option<Trial> {
    lock(&tester.tally).most.add(
        &trial.run.usage,
        if trial.verdict == Verdict::NotJudged { 0 } else { trial.test.input.len() },
    );
    if trial.has_failed() {
        return Some(trial);
    }
    let tally = &mut *lock(&tester.tally);
    if tally.largest.as_ref().is_none_or(|_| trial.test.input.len() >= tally.most.largest_input) {
        tally.largest = Some(trial.test.case.clone());
    }
    let coverage = &mut tally.coverage;
    match trial.test.case.kind {
        Kind::Fixed => coverage.fixed += 1,
        Kind::Generated | Kind::Edited => coverage.generated += 1,
        Kind::Grown { is_at_limits, .. } => {
            coverage.grown += 1;
            tally.most.reaches_limits |= is_at_limits;
        }
    }
    coverage.judged += usize::from(trial.verdict == Verdict::Passed);
    (tester.observer.progress)(say!("progress-testing", tests = coverage.passed()));
    if number <= REMEMBERED
        || matches!(trial.test.case.kind, Kind::Grown { is_at_limits: true, .. })
    {
        tally.remembered.insert(number, trial.test.case);
    }
    None
}

/// Has the jury vouch for the test, and runs it once more, alone.
fn confirm(tester: &Tester<'_>, number: usize, first: Trial) -> Result<Option<Found>> {
    let stop = tester.observer.stop;
    tester.prepare(first.test.case.rules.validators.iter().map(|validator| &validator.program));
    let Some(test) = tester.jury.vouch(first.test.clone(), stop)? else { return Ok(None) };
    if first.verdict == Verdict::TimeLimit && tester.check.time_limit.is_none() {
        let inferred = tester.jury.inferred_time(tester.language, stop)?;
        lock(&tester.tally).inferred_time = inferred;
    }
    let is_same_test = test.input == first.test.input && test.comparison == first.test.comparison;
    let second = tester.try_test(test, stop)?;
    if first.is_over_a_limit() || first.run.was_killed() || !is_same_test {
        // The first run may have been unfair, so only the second counts.
        let found = |trial| Found { number, trial, is_repeatable: true };
        return Ok(unless_passed(tester, number, second).map(found));
    }
    let is_repeatable = is_repeat(&first, &second);
    Ok(Some(Found { number, trial: if is_repeatable { second } else { first }, is_repeatable }))
}

/// Whether two runs on one test failed in the same way.
pub fn is_repeat(first: &Trial, second: &Trial) -> bool {
    first.verdict == second.verdict
        && (first.verdict != Verdict::WrongAnswer || first.got == second.got)
}
