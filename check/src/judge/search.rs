//! Looking for the first test that a program fails, and confirming the failure.

use std::time::Duration;

use super::{Scope, tester::Tester, trial::Trial, turns::Turns};
use crate::{
    Error, Message, Outputs, Result, Verdict,
    describe::Description,
    jury::Cases,
    lock, pool,
    problem::{Case, Input, Kind, Trust},
    process::Ending,
    say,
};

/// How many generated tests always run, however small the budget.
const REQUIRED_SEEDS: usize = 10;
/// How many of the fixed inputs are checked against the description of the inputs.
const SAMPLES_TO_COMPARE: usize = 10;
/// When a timeout is confirmed, the second run gets three times the time limit to finish, but at
/// most this much beyond the limit.
const MOST_PATIENCE: Duration = Duration::from_secs(4);

pub struct Found {
    /// The number of the failing test, counted from 1.
    pub number: usize,
    pub trial: Trial,
    /// Whether a second run failed in the same way.
    pub is_repeatable: bool,
    /// A message that says how far over the time limit the program went, if it was too slow.
    pub overrun: Option<Message>,
}

/// Finds the first test that the program fails. The required tests run first, and then the others
/// until the budget ends.
pub fn first_failure(tester: &Tester<'_>) -> Result<Option<Found>> {
    let mut search = Search { tester, tests: 0 };
    match (search.run()?, search.tests, &tester.check.scope) {
        (_, 0, Scope::Everything) => {
            // No test ran. The notes from loading the problem may say why it has none.
            let notes = tester.jury.problem.notes.iter().cloned();
            Err(Error::Problem(notes.fold(say!("no-inputs"), Message::above)))
        }
        (_, 0, _) => Err(Error::Problem(say!("no-samples"))),
        (found, ..) => Ok(found),
    }
}

struct Search<'a> {
    tester: &'a Tester<'a>,
    /// How many tests have been given a number.
    tests: usize,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Option<Found>> {
        let Tester { jury, check, observer, tally, .. } = self.tester;
        let (problem, stop) = (&jury.problem, observer.stop);
        if let Scope::Input(text) = &check.scope {
            self.tester.prepare(problem.rules.programs());
            lock(tally).coverage.fixed_total = 1;
            return self.require([vec![jury.own(text, stop)?]]);
        }
        lock(tally).coverage.fixed_total = problem.fixed.len() + problem.spare.len();
        let mut kept = problem.kept();
        let stale = kept.extract_if(.., |(_, is_fair)| !*is_fair);
        lock(tally)
            .unfit
            .extend(stale.map(|(case, _)| say!("stale-kept", input = problem.name(&case))));
        let kept = kept.into_iter().map(|(case, _)| case).collect();
        // Tests with a stored input and answer run first, as they need none of the problem's
        // programs to be built.
        let (ready, others) = problem.fixed.iter().cloned().partition(is_ready);
        let found = self.require([kept, ready, others])?;
        if found.is_some() || check.scope == Scope::Samples {
            return Ok(found);
        }
        // Small random tests come before the grown ones, as what they find is easier to understand.
        let generators = problem.generators.len();
        let seeds = REQUIRED_SEEDS.max(generators);
        if let Some(found) = self.require([problem.generated(check.seed).take(seeds).collect()])? {
            return Ok(Some(found));
        }
        let description = problem.rules.description.as_deref();
        if let Some(found) = description.map(|own| self.described(own)).transpose()?.flatten() {
            return Ok(Some(found));
        }
        (observer.progress)(say!("progress-growing"));
        if let Some(found) = self.require([self.tester.off_budget(|| jury.extremes(stop))?])? {
            return Ok(Some(found));
        }
        let generated = (0..generators).map(|generator| -> Cases<'_> {
            Box::new(problem.generated(check.seed).skip(seeds + generator).step_by(generators))
        });
        let others = [Box::new(problem.spare.iter().cloned()), jury.grown(check.seed, stop)?];
        let case = |input| problem.described_case(input);
        let described = description.into_iter().flat_map(|own| -> [Cases<'_>; 2] {
            [Box::new(own.small(check.seed).map(case)), Box::new(own.any(check.seed).map(case))]
        });
        self.share(&Turns::new(generated.chain(others).chain(described)))
    }

    /// Runs the required tests that the description of the inputs gives. They can be large, so each
    /// input is made only when it is about to run.
    fn described(&mut self, description: &Description) -> Result<Option<Found>> {
        let (tester, problem) = (self.tester, &self.tester.jury.problem);
        let inputs = description.required(tester.check.seed);
        if description.small(tester.check.seed).next().is_none()
            && description.any(tester.check.seed).next().is_none()
        {
            return Err(Error::Setup(say!("described-nothing")));
        }
        // If a sample does not fit the description, the description often has a mistake, so warn.
        for case in problem.fixed.iter().filter(|case| is_ready(case)).take(SAMPLES_TO_COMPARE) {
            if let Some(cause) =
                description.objection(&tester.jury.input(case, tester.observer.stop)?)
            {
                lock(&tester.tally).unfit.push(say!(
                    "described-sample",
                    input = problem.name(case),
                    cause = cause
                ));
                break;
            }
        }
        tester.prepare(problem.rules.programs());
        let inputs = inputs.take_while(|_| !(tester.observer.stop)());
        self.among(inputs, true, |input| attempt(tester, &problem.described_case(input)))
    }

    /// Runs batches of required tests, ignoring the budget, until a test fails. The programs that a
    /// batch needs are built just before that batch.
    fn require(&mut self, batches: impl IntoIterator<Item = Vec<Case>>) -> Result<Option<Found>> {
        let tester = self.tester;
        for cases in batches {
            if !cases.iter().all(is_ready) {
                tester.prepare(cases.iter().flat_map(Case::programs));
            }
            let found = self.among(cases.into_iter(), true, |case| attempt(tester, &case))?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn share(&mut self, turns: &Turns<'_>) -> Result<Option<Found>> {
        let tester = self.tester;
        tester.leave_half();
        let sources = std::iter::from_fn(|| turns.whose()).take_while(|_| !tester.is_over());
        let cases = sources.filter_map(|source| Some((source, tester.now(), turns.draw(source)?)));
        self.among(cases, false, |(source, start, case)| {
            let trial = attempt(tester, &case)?;
            turns.charge(source, tester.now() - start, trial.is_none());
            Ok(trial)
        })
    }

    /// Runs `attempt` on the items, and returns the first failure that `confirm` upholds.
    fn among<I>(
        &mut self,
        items: impl Iterator<Item = I> + Send,
        are_required: bool,
        attempt: impl Fn(I) -> Result<Option<Trial>> + Sync,
    ) -> Result<Option<Found>> {
        let tester = self.tester;
        let mut items = items.zip(self.tests + 1..).inspect(|(_, number)| self.tests = *number);
        let unless_passed = |number, trial: Trial| {
            if trial.has_failed() {
                return Some(trial);
            }
            count(tester, number, are_required, trial);
            None
        };
        loop {
            let failures = pool::first_results(&mut items, tester.check.jobs, |(item, number)| {
                Ok(attempt(item)?.and_then(|trial| Some((number, unless_passed(number, trial)?))))
            });
            if failures.is_empty() {
                return if (tester.observer.stop)() { Err(Error::Stopped) } else { Ok(None) };
            }
            for failure in failures {
                let (number, trial) = failure?;
                let Some(found) = confirm(tester, number, trial)? else { continue };
                if let Some(trial) = unless_passed(number, found.trial) {
                    return Ok(Some(Found { trial, ..found }));
                }
            }
        }
    }
}

fn is_ready(case: &Case) -> bool {
    case.answer.is_some() && !matches!(case.input, Input::Printed(_))
}

/// Runs the program on one case. `None` if the input is a random one that has already run, or is
/// not a fair test.
fn attempt(tester: &Tester<'_>, case: &Case) -> Result<Option<Trial>> {
    let input = tester.jury.input(case, tester.observer.stop)?;
    if ![Kind::Kept, Kind::Fixed].contains(&case.origin.kind) && !tester.is_new(&input) {
        return Ok(None);
    }
    let trial = tester.try_input(case.clone(), input, tester.observer.stop)?;
    Ok(trial.or_else(|| pass_over(tester, case)))
}

/// Records that a test was skipped as unfair, so that the report can mention it. Grown tests are
/// skipped silently. Always returns `None`.
fn pass_over<T>(tester: &Tester<'_>, case: &Case) -> Option<T> {
    let tally = &mut *lock(&tester.tally);
    match case.origin.trust {
        Trust::Given => tally.too_slow += 1,
        Trust::Described if case.origin.kind != Kind::Kept => tally.refused += 1,
        Trust::Derived | Trust::Described => {
            tally.unfit.push(say!("unfit-kept", input = tester.jury.problem.name(case)))
        }
        Trust::Invented => {}
    }
    None
}

fn count(tester: &Tester<'_>, number: usize, is_required: bool, trial: Trial) {
    let tally = &mut *lock(&tester.tally);
    if matches!(tester.check.scope, Scope::Input(_)) {
        let outputs =
            [trial.test.expected.as_deref().unwrap_or_default(), &trial.got, &trial.run.stderr];
        let [expected, got, _] = outputs.map(|output| output.trim_end().to_owned());
        tally.outputs = Some(Outputs { expected, got, stderr: outputs[2].into() });
    }
    tally.add(number, is_required, trial);
    (tester.observer.progress)(say!("progress-testing", tests = tally.coverage.passed()));
}

/// Confirms a failure: the jury checks that the test is fair, and the program runs on it once more,
/// with no other test running. `None` if the test is unfair. The returned trial may be a pass, if
/// the first run failed only because of the machine's load, for example.
pub fn confirm(tester: &Tester<'_>, number: usize, first: Trial) -> Result<Option<Found>> {
    let stop = tester.observer.stop;
    // For a quick look at the samples, an answer file is trusted as it is.
    let is_trusted = tester.check.scope == Scope::Samples && first.test.case.answer.is_some();
    let vouched = if is_trusted && !first.is_over_a_limit() {
        Some(first.test.clone())
    } else if tester.is_wrong_by_chance(&first)? {
        None
    } else {
        tester.prepare(first.test.case.rules.programs());
        tester.off_budget(|| tester.jury.vouch(first.test.clone(), stop))?
    };
    let Some(test) = vouched else {
        let origin = &first.test.case.origin;
        if origin.kind == Kind::Kept || origin.trust == Trust::Invented {
            return Ok(pass_over(tester, &first.test.case));
        }
        lock(&tester.tally).disputed += 1;
        return Ok(None);
    };
    if first.verdict == Verdict::TimeLimit && tester.check.time_limit.is_none() {
        let inferred = tester.off_budget(|| tester.jury.inferred_time(tester.language, stop))?;
        lock(&tester.tally).inferred_time = inferred;
    }
    let is_same_test = test.input == first.test.input && test.comparison == first.test.comparison;
    let limit = tester.limits(&test).time;
    let patience = if first.was_too_slow() { MOST_PATIENCE.min(2 * limit) } else { Duration::ZERO };
    let second = tester.off_budget(|| tester.try_patiently(test, patience, stop))?;
    let overrun = second.was_too_slow().then(|| {
        let (time, has_ended) =
            (second.run.usage.processor_time, matches!(second.run.ending, Ending::Exited(_)));
        let [seconds, times] = [time.as_secs_f64(), time.div_duration_f64(limit)]
            .map(|number| (10.0 * number).round() / 10.0);
        let sentence = if has_ended { say!("overrun") } else { say!("overrun-unfinished") };
        sentence.with("test", number).with("seconds", seconds).with("times", times)
    });
    // The first run is disregarded if the machine's load may have caused its failure, or if the
    // jury has since changed the test. Then only the second run counts.
    let is_unfair = first.is_over_a_limit() || first.run.was_killed() || !is_same_test;
    let is_repeatable = is_unfair || is_repeat(&first, &second);
    Ok(Some(Found {
        number,
        trial: if is_repeatable { second } else { first },
        is_repeatable,
        overrun,
    }))
}

/// Whether two runs on one test failed in the same way.
pub fn is_repeat(first: &Trial, second: &Trial) -> bool {
    first.verdict == second.verdict
        && (!matches!(first.verdict, Verdict::WrongAnswer | Verdict::Disagrees)
            || first.got == second.got)
}
