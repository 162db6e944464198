//! Looking for the first test that a program fails, and making sure of it.

use super::{
    Scope,
    tester::{Tester, Trial},
};
use crate::{
    Error, Outputs, Result, Verdict, lock, pool,
    problem::{Case, Input, Kind, builtin::Builtin},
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

/// The kept tests, the fixed ones, and then made ones until the budget ends.
pub fn first_failure(tester: &Tester<'_>) -> Result<Option<Found>> {
    let (problem, mut search) = (&tester.jury.problem, Search { tester, tests: 0 });
    if let Scope::Input(text) = &tester.check.scope {
        return search.own(text);
    }
    lock(&tester.tally).coverage.fixed_total = problem.fixed.len();
    let mut found = search.among(problem.kept().into_iter(), usize::MAX)?;
    if found.is_none() {
        found = search.fixed()?;
    }
    if found.is_none() && tester.check.scope == Scope::Everything {
        found = search.made()?;
    }
    match (search.tests, &tester.check.scope) {
        (0, Scope::Everything) => Err(Error::Problem(say!("no-inputs"))),
        (0, _) => Err(Error::Problem(say!("no-samples"))),
        _ => Ok(found),
    }
}

struct Search<'a> {
    tester: &'a Tester<'a>,
    /// How many tests have been given a number.
    tests: usize,
}

impl Search<'_> {
    fn own(&mut self, text: &str) -> Result<Option<Found>> {
        let (jury, stop) = (self.tester.jury, self.tester.observer.stop);
        self.tester.prepare(jury.problem.rules.programs());
        let case = jury.problem.case(Kind::Own, Input::Text(text.into()));
        let input = Input::Text(jury.valid(&case, &jury.input(&case, stop)?, stop)?.into());
        self.among([Case { input, ..case }].into_iter(), 1)
    }

    fn fixed(&mut self) -> Result<Option<Found>> {
        let problem = &self.tester.jury.problem;
        // Tests that are all files come before anything is built.
        let is_ready = |case: &&Case| case.answer.is_some() && matches!(case.input, Input::File(_));
        let (ready, others): (Vec<_>, Vec<_>) = problem.fixed.iter().partition(is_ready);
        let found = self.among(ready.into_iter().cloned(), usize::MAX)?;
        if found.is_some() || others.is_empty() {
            return Ok(found);
        }
        self.tester.prepare(others.iter().filter_map(|case| match &case.input {
            Input::Printed(call) => Some(&call.program),
            _ => None,
        }));
        let required = problem.builtin.map_or(usize::MAX, Builtin::aimed_tests);
        let wanted = if self.tester.check.scope == Scope::Samples { required } else { usize::MAX };
        self.among(others.into_iter().take(wanted).cloned(), required)
    }

    /// A few small random tests come before the grown ones, as what they find is easier to understand.
    fn made(&mut self) -> Result<Option<Found>> {
        let (tester, jury, stop) = (self.tester, self.tester.jury, self.tester.observer.stop);
        let (problem, mut random) = (&jury.problem, jury.problem.generated(tester.check.seed));
        if !problem.generators.is_empty() {
            tester.prepare(problem.generators.iter().chain(problem.rules.programs()));
            let required = REQUIRED_SEEDS.max(problem.generators.len());
            if let Some(found) = self.among(random.by_ref().take(required), required)? {
                return Ok(Some(found));
            }
        }
        if problem.grows_tests() {
            tester.prepare(problem.rules.programs());
            (tester.observer.progress)(say!("progress-growing"));
            let extremes = tester.off_budget(|| jury.extremes(stop))?;
            if let Some(found) = self.among(extremes.into_iter(), usize::MAX)? {
                return Ok(Some(found));
            }
            if problem.generators.is_empty() {
                random = jury.random(tester.check.seed, stop)?;
            }
        }
        self.among(random.take_while(|_| lock(&tester.tally).repeats < MAX_REPEATS), 0)
    }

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
        let attempt = |(number, case): (usize, Case)| {
            let trial = unless_unfit(tester, &case, || {
                let Some(input) = tester.input(&case, stop)? else { return Ok(None) };
                let trial = tester.try_input(case.clone(), input, stop)?;
                let is_grown = matches!(case.kind, Kind::Grown { .. });
                lock(&tester.tally).too_slow += usize::from(trial.is_none() && !is_grown);
                Ok(trial)
            })?;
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
                let case = trial.test.case.clone();
                if let Some(found) = unless_unfit(tester, &case, || confirm(tester, number, trial))?
                {
                    return Ok(Some(found));
                }
            }
        }
    }
}

/// A kept input may no longer suit its problem. It is then passed over, and the report says so.
fn unless_unfit<T>(
    tester: &Tester<'_>,
    case: &Case,
    work: impl FnOnce() -> Result<Option<T>>,
) -> Result<Option<T>> {
    match work() {
        Err(Error::Problem(_))
            if case.kind == Kind::Kept
                && tester.jury.has_reference(tester.observer.stop).is_ok() =>
        {
            lock(&tester.tally)
                .unfit
                .push(say!("unfit-kept", input = tester.jury.problem.name(case)));
            Ok(None)
        }
        done => done,
    }
}

/// Counts a trial that passed, and gives back one that failed.
fn unless_passed(tester: &Tester<'_>, number: usize, trial: Trial) -> Option<Trial> {
    if trial.has_failed() {
        return Some(trial);
    }
    let tally = &mut *lock(&tester.tally);
    let judged_bytes = if trial.verdict == Verdict::Passed { trial.test.input.len() } else { 0 };
    tally.most.add(&trial.run.usage, judged_bytes);
    if tally.largest.as_ref().is_none_or(|_| trial.test.input.len() >= tally.most.largest_input) {
        tally.largest = Some(trial.test.case.clone());
    }
    let coverage = &mut tally.coverage;
    match trial.test.case.kind {
        Kind::Kept => coverage.kept += 1,
        Kind::Own => {
            let outputs = [trial.test.expected.as_deref().unwrap_or_default(), &trial.got];
            let [expected, got] = outputs.map(|output| output.trim_end().to_owned());
            (coverage.fixed, coverage.fixed_total, tally.outputs) =
                (1, 1, Some(Outputs { expected, got }));
        }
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
    // For a quick look at the samples, an answer file is trusted as it is.
    let is_trusted = tester.check.scope == Scope::Samples && first.test.case.answer.is_some();
    let vouched = if is_trusted && !first.is_over_a_limit() {
        Some(first.test.clone())
    } else {
        tester.prepare(first.test.case.rules.programs());
        tester.off_budget(|| tester.jury.vouch(first.test.clone(), stop))?
    };
    let Some(test) = vouched else { return Ok(None) };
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
        && (!matches!(first.verdict, Verdict::WrongAnswer | Verdict::Disagrees)
            || first.got == second.got)
}
