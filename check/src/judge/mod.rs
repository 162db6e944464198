//! One check from start to end: build, test, shrink, explain.
//!
//! The budget is the time that a check may spend. Required tests run even when the budget is used
//! up: the kept and fixed tests, the first few generated ones, and the extreme inputs. A trial is
//! one judged run of the program. The jury is the problem's own programs. A test is fair if its
//! input is valid and its expected answer can be trusted. Messages are named by IDs in `locales/`.

mod explain;
mod group;
mod hidden;
mod hint;
mod sanitizer;
mod search;
mod shrink;
mod tally;
mod tester;
#[cfg(test)]
mod tests;
mod trial;
mod turns;

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

pub use self::group::Group;
use self::{
    group::{Build, Entrant},
    search::Found,
    tester::Tester,
};
use crate::{
    Error, Failure, Jury, Message, Most, Report, Result, Verdict,
    build::{Encoding, Files, Shared, Variant, habits},
    limits::{LONGEST_LIMIT, Limits, Stop},
    lock, os, say, text,
};

/// What Rust and Node print on a stack overflow. Both depend on the stack size that the operating
/// system gives the process.
const FULL_STACK: [&str; 2] = ["has overflowed its stack", "Maximum call stack size exceeded"];

/// The settings of a check.
#[derive(Clone, Debug)]
pub struct Check {
    /// The time for testing and shrinking together. The required tests always finish. The remaining
    /// tests then get at least half of the budget, and so does shrinking, however long the earlier
    /// steps took. Shrinking may also go on past the budget for its first few quick runs.
    pub budget: Duration,
    /// The processor time for one run. It replaces the problem's limit, and slow languages get no
    /// extra time on top of it.
    pub time_limit: Option<Duration>,
    /// The megabytes for one run. They replace the problem's limit, and no language gets extra
    /// memory on top of them.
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

/// The callbacks through which the caller follows a check and can stop it.
#[derive(Clone, Copy)]
pub struct Observer<'a> {
    /// Once this returns true, the check ends with the smallest failure so far.
    pub stop: Stop<'a>,
    /// Receives progress messages.
    pub progress: &'a (dyn Fn(Message) + Sync),
    /// Returns the current time. Tests pass a simulated clock.
    pub clock: &'a (dyn Fn() -> Instant + Sync),
}

impl Check {
    /// Checks the program at `index` in `group`. **This is not a sandbox**: the program runs with
    /// the caller's rights.
    pub fn run(
        &self,
        jury: &Jury,
        group: &Group,
        index: usize,
        observer: Observer<'_>,
    ) -> Result<Report> {
        let (problem, is_done) = (&jury.problem, AtomicBool::new(false));
        let stop = || is_done.load(Relaxed) || (observer.stop)();
        thread::scope(|scope| {
            // The problem's programs will be needed anyway, so spare cores build them meanwhile.
            if self.scope == Scope::Everything && problem.makes_tests() && self.jobs > 1 {
                scope.spawn(|| jury.prepare_ahead(self.jobs - 1, &stop));
            }
            let report = self.judge(Entrant { check: self, jury, group, index, observer });
            is_done.store(true, Relaxed);
            report
        })
    }

    fn judge(&self, entrant: Entrant<'_>) -> Result<Report> {
        let Build { runner, warnings } = entrant.build()?;
        let runner = match runner {
            Ok(runner) => runner,
            Err(complaint) => {
                let hint = habits::compile_hint(&complaint);
                let failure =
                    Some(Failure { hint, ..Failure::of(Some(Message::verbatim(complaint))) });
                let title = entrant.jury.problem.title.clone();
                return Ok(Report {
                    failure,
                    warnings,
                    title,
                    ..Report::new(Verdict::CompileError)
                });
            }
        };
        let tester = Tester::new(entrant, &*runner)?;
        let Some(first) = search::first_failure(&tester)? else {
            return conclude(&tester, None, warnings);
        };
        let Some(at_home) = with_the_files_it_lacked(&tester, &first)? else {
            return conclude(&tester, Some(first), warnings);
        };
        let files =
            runner.source().and_then(Files::as_at_home).map(|(files, _)| files.names().join(", "));
        let (again, names) = (Tester::new(entrant, &*at_home)?, files.unwrap_or_default());
        let mut report = conclude(&again, search::first_failure(&again)?, warnings)?;
        if report.failure.is_some() {
            report.warnings.insert(0, say!("uses-files", names = names));
            return Ok(report);
        }
        let hint = Some(say!("reads-a-file", names = names));
        let failure =
            Some(Failure { hint, ..explain::as_it_is(&tester, first.number, first.trial) });
        Ok(Report { verdict: Verdict::ReadsAFile, failure, outputs: None, ..report })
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

/// Detects a program that failed because it uses files, such as `input.txt`, in place of standard
/// input and output. Returns a build that is given those files, if they change what the program
/// does.
fn with_the_files_it_lacked(
    tester: &Tester<'_>,
    Found { trial, .. }: &Found,
) -> Result<Option<Shared>> {
    // A program that read standard input and printed something did not fail for lack of a file.
    if trial.run.has_read && !trial.got.trim().is_empty() {
        return Ok(None);
    }
    let stop = tester.observer.stop;
    let copy = |has_files| tester.runner.variant(Variant::AtHome { has_files }, stop);
    let (Some(with), Some(without)) = (copy(true)?, copy(false)?) else { return Ok(None) };
    // Compare runs with and without the files. If a string in the source only looks like a path,
    // the two runs are the same.
    let outcome = |copy: &Shared| {
        let run = copy.run(&[], &trial.test.input, tester.limits(&trial.test), stop);
        run.map(|run| (run.exit_code(), (!run.is_success()).then_some(run.stderr), run.stdout))
    };
    Ok((outcome(&with)? != outcome(&without)?).then_some(with))
}

fn conclude(
    tester: &Tester<'_>,
    mut found: Option<Found>,
    mut warnings: Vec<Message>,
) -> Result<Report> {
    let (problem, passed) = (&tester.jury.problem, lock(&tester.tally).take_passed());
    let reach = explain::reach(tester, &passed);
    if found.is_none() && tester.check.scope != Scope::Samples {
        found = explain::unless_stopped(hidden::hidden_fault(tester, &passed, &mut warnings))?;
    }
    if found.is_none() && tester.check.scope == Scope::Everything {
        // Two programs that both print nothing agree on every input, and that shows nothing.
        let tally = &mut *lock(&tester.tally);
        if !tally.has_seen_an_answer && std::mem::take(&mut tally.coverage.judged) > 0 {
            warnings.push(say!("gap-empty-answers"));
        }
    }
    let (verdict, failure) = match found {
        Some(found) => {
            doubt(tester, &found).map_or(Ok(()), Err)?;
            lock(&tester.tally).most.add(&found.trial.run.usage, found.trial.test.input.len());
            (found.trial.verdict, Some(explain::failure(tester, found, &passed, &mut warnings)?))
        }
        None if lock(&tester.tally).coverage.judged > 0 => (Verdict::Passed, None),
        None => (Verdict::NotJudged, None),
    };
    warnings.extend(explain::gaps(tester, failure.is_some()));
    warnings.extend(assumed_limit(tester, verdict));
    let tally = lock(&tester.tally);
    let limits = tester.check.overriding(problem.limits_for(tester.language));
    let time = tally.inferred_time.as_ref().map_or(limits.time, |(time, _)| *time);
    let (allowed, has_judges_tests) =
        ((time.as_secs_f64(), limits.megabytes), problem.has_judges_tests);
    let most = Most { allowed, has_judges_tests, ..tally.most };
    if failure.is_none() && most.is_over_what_is_allowed() {
        warnings.push(say!("stretched-limits"));
    }
    let (outputs, title) =
        (tally.outputs.clone().filter(|_| failure.is_none()), problem.title.clone());
    let (tests, coverage) = (tally.runs, tally.coverage);
    Ok(Report { verdict, tests, failure, outputs, warnings, coverage, title, most, reach })
}

/// A warning if the program exceeded a default limit, which neither the problem nor the user
/// stated.
fn assumed_limit(Tester { check, jury, .. }: &Tester<'_>, verdict: Verdict) -> Option<Message> {
    let option = match verdict {
        Verdict::TimeLimit if check.time_limit.or(jury.problem.stated.time).is_none() => {
            "--time-limit"
        }
        Verdict::MemoryLimit if check.memory_limit.or(jury.problem.stated.megabytes).is_none() => {
            "--memory-limit"
        }
        _ => return None,
    };
    Some(say!("assumed-limit", option = option))
}

/// An error to report in place of the verdict, if the failure may be caused by the local setup and
/// so might not happen on the judge: a wrong encoding, a 32-bit `long`, a small stack or a missing
/// module.
fn doubt(tester: &Tester<'_>, Found { trial, .. }: &Found) -> Option<Error> {
    let Some(source) = tester.runner.source() else {
        let is_ascii = trial.test.expected.as_ref().is_none_or(|answer| answer.is_ascii());
        return (!trial.run.is_utf8 && !is_ascii).then(|| Error::Setup(say!("output-not-utf8")));
    };
    let stack = Limits::stack_megabytes(tester.limits(&trial.test).megabytes);
    let is_full = FULL_STACK.iter().any(|sign| trial.run.stderr.contains(sign));
    match &source.encoding {
        Encoding::Lossy(path) => Some(text::not_utf8(path)),
        _ if source.has_narrow_long() => {
            Some(Error::Setup(say!("narrow-long", file = source.name())))
        }
        _ if is_full && !os::gives_a_stack_of(stack) => {
            Some(Error::Setup(say!("small-stack", file = source.name())))
        }
        _ => habits::missing_neighbour(source, &trial.run.stderr),
    }
}
