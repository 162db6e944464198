//! One check from start to end: build, test, shrink, explain.

mod builtin;
mod explain;
mod group;
mod hint;
mod sanitizer;
mod search;
mod second_try;
mod shrink;
mod tester;

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

pub use self::group::Group;
use self::{
    group::{Build, Entrant},
    search::Found,
    tester::Tester,
};
use crate::{
    Error, Failure, Jury, Message, Most, Report, Result, Verdict,
    build::{Encoding, habits},
    limits::{LONGEST_LIMIT, Limits, Stop},
    lock, say, text,
};

/// The settings of a check.
#[derive(Clone, Debug)]
pub struct Check {
    /// The time for testing and shrinking together. The aimed tests, or a folder's fixed ones,
    /// always finish.
    pub budget: Duration,
    /// The processor time for one run, with no allowance added.
    pub time_limit: Option<Duration>,
    /// The megabytes for one run, with no allowance added.
    pub memory_limit: Option<u64>,
    /// How many tests run at once.
    pub jobs: usize,
    /// The seed of the random tests.
    pub seed: u64,
    /// Whether to judge only the last line, for programs that print debug lines.
    pub last_line: bool,
    /// Which tests run.
    pub scope: Scope,
    /// Whether a counterexample is kept for the next check.
    pub keeps: bool,
}

/// Which tests a check runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Scope {
    /// Kept, fixed, generated and grown tests. A failure is shrunk.
    Everything,
    /// The kept and the fixed tests.
    Samples,
    /// This input alone.
    Input(String),
}

/// Whoever waits for a check.
#[derive(Clone, Copy)]
pub struct Observer<'a> {
    /// Once this is true, the check ends with the smallest failure so far.
    pub stop: Stop<'a>,
    /// This is told what is going on.
    pub progress: &'a (dyn Fn(Message) + Sync),
}

impl Check {
    /// Checks the program at an index of a group. **This is not a sandbox**: it runs with the
    /// caller's rights.
    pub fn run(
        &self,
        jury: &Jury,
        group: &Group,
        index: usize,
        observer: Observer<'_>,
    ) -> Result<Report> {
        let (problem, is_done) = (&jury.problem, AtomicBool::new(false));
        let stop = || is_done.load(Relaxed) || (observer.stop)();
        let makes_tests = !problem.generators.is_empty() || problem.grows_tests();
        thread::scope(|scope| {
            // Pass or fail, the problem's programs will be needed, so spare cores build them meanwhile.
            if self.scope == Scope::Everything && makes_tests && self.jobs > 1 {
                scope.spawn(|| jury.prepare_ahead(self.jobs - 1, &stop));
            }
            let report = self.judge(Entrant { check: self, jury, group, index, observer });
            is_done.store(true, Relaxed);
            report
        })
    }

    fn judge(&self, entrant: Entrant<'_>) -> Result<Report> {
        let Build { runnable, mut warnings } = entrant.build()?;
        let runnable = match runnable {
            Ok(runnable) => runnable,
            Err(complaint) => {
                let failure = Failure::unbuilt(&complaint, habits::compile_hint(&complaint));
                let title = entrant.jury.problem.title.clone();
                return Ok(Report {
                    failure: Some(failure),
                    warnings,
                    title,
                    ..Report::new(Verdict::CompileError)
                });
            }
        };
        let tester = Tester::new(entrant, &runnable)?;
        let found = search::first_failure(&tester)?;
        let Some(adapted) = second_try::adapted(&tester, found.as_ref(), entrant.compiler()?)?
        else {
            return conclude(&tester, found, warnings);
        };
        warnings.push(say!("uses-files", names = adapted.files.names().join(", ")));
        let tester = Tester::new(entrant, &adapted)?;
        conclude(&tester, search::first_failure(&tester)?, warnings)
    }

    fn judged_part(&self, output: String) -> String {
        match self.last_line {
            true => output.trim_end().lines().last().unwrap_or_default().to_owned() + "\n",
            false => output,
        }
    }

    fn overriding(&self, usual: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(usual.time).min(LONGEST_LIMIT),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
            ..usual
        }
    }
}

fn conclude(
    tester: &Tester<'_>,
    found: Option<Found>,
    mut warnings: Vec<Message>,
) -> Result<Report> {
    let (verdict, failure) = match found {
        Some(found) => {
            doubt(tester, &found).map_or(Ok(()), Err)?;
            lock(&tester.tally).most.add(&found.trial.run.usage, found.trial.test.input.len());
            let (verdict, failure) = explain::failure(tester, found, &mut warnings)?;
            (
                verdict,
                Some(Failure { is_kept: keep(tester, &failure.input, &mut warnings), ..failure }),
            )
        }
        None => {
            warnings.extend(explain::hidden_fault(tester)?);
            let is_judged = lock(&tester.tally).coverage.judged > 0;
            (if is_judged { Verdict::Passed } else { Verdict::NotJudged }, None)
        }
    };
    warnings.extend(explain::gaps(tester, failure.is_some()));
    let tally = lock(&tester.tally);
    let (problem, coverage) = (&tester.jury.problem, tally.coverage);
    let limits = tester.check.overriding(problem.limits_for(tester.language));
    let time = tally.inferred_time.as_ref().map_or(limits.time, |(time, _)| *time);
    let has_run_its_own = problem.has_largest_tests && coverage.fixed > 0;
    let reaches_limits = tally.most.reaches_limits || has_run_its_own;
    let most =
        Most { allowed: (time.as_secs_f64(), limits.megabytes), reaches_limits, ..tally.most };
    if failure.is_none() && most.is_over_what_is_allowed() {
        warnings.push(say!("stretched-limits"));
    }
    Ok(Report {
        outputs: tally.outputs.clone().filter(|_| failure.is_none()),
        verdict,
        tests: tally.runs,
        failure,
        warnings,
        coverage,
        title: problem.title.clone(),
        most,
    })
}

/// A verdict stands even if its input cannot be kept.
fn keep(tester: &Tester<'_>, input: &str, warnings: &mut Vec<Message>) -> bool {
    let kept = if tester.check.keeps { tester.jury.problem.keep(input) } else { Ok(false) };
    kept.inspect_err(|error| warnings.push(say!("not-kept", cause = error.message())))
        .unwrap_or(false)
}

/// Why a failure here says nothing about what the program would do on the judge.
fn doubt(tester: &Tester<'_>, Found { trial, .. }: &Found) -> Option<Error> {
    let Some(source) = &tester.runnable.source else {
        let is_ascii = trial.test.expected.as_ref().is_none_or(|answer| answer.is_ascii());
        return (!trial.run.is_utf8 && !is_ascii).then(|| Error::Setup(say!("output-not-utf8")));
    };
    match &source.encoding {
        Encoding::Lossy(path) => Some(text::not_utf8(path)),
        _ => source
            .has_narrow_long()
            .then(|| Error::Setup(say!("narrow-long", file = source.name()))),
    }
}
