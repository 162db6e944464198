//! One check from start to end: build, test, shrink, explain.

use std::{
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    time::{Duration, Instant},
};

use crate::{
    Check, Coverage, Error, Failure, Message, Program, Report, Result, Verdict,
    build::{Built, Compiler, Purpose, Runnable, Source, habits},
    lock,
    problem::{Problem, Test},
    process::Stop,
    process::{LONGEST_LIMIT, Limits},
    program::Origin,
    say,
    testing::{Allowed, Tester, Trial, output, sanitizer::Sanitizer},
};

/// After a pass, no more tests are sanitized once this is spent.
const SANITIZING: Duration = Duration::from_secs(5);
/// A counterexample of more bytes than this might gain from a longer budget.
const WORTH_SHRINKING: usize = 120;

pub struct Session<'a> {
    pub check: &'a Check,
    pub program: &'a Program,
    pub stop: &'a AtomicBool,
    pub progress: &'a (dyn Fn(Message) + Sync),
    pub warnings: Vec<Message>,
}

/// Work that only adds to a verdict is dropped when the check is stopped.
fn unless_stopped<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    if matches!(result, Err(Error::Stopped)) { Ok(None) } else { result }
}

impl Session<'_> {
    pub fn run<P: Problem>(mut self, problem: &P) -> Result<Report> {
        let check = self.check;
        let usual = self.program.chosen_language()?.allowance(problem.limits());
        let allowed = Allowed {
            limits: Limits::new(
                check.time_limit.unwrap_or(usual.time).min(LONGEST_LIMIT),
                check.memory_limit.unwrap_or(usual.megabytes),
            ),
            is_time_set: check.time_limit.is_some(),
            is_memory_set: check.memory_limit.is_some(),
        };
        let runnable = match self.build(allowed.limits.megabytes)? {
            Ok(runnable) => runnable,
            Err(complaint) => {
                let hint = habits::compile_hint(&complaint);
                let failure = Failure::unbuilt(&complaint, hint);
                return Ok(self.report(
                    Some((Verdict::CompileError, failure)),
                    0,
                    Coverage::default(),
                ));
            }
        };
        let tester = Tester {
            problem,
            runnable: &runnable,
            allowed,
            last_line: check.last_line,
            jobs: check.jobs.get(),
            seed: check.seed,
            deadline: (Instant::now() + check.budget.min(LONGEST_LIMIT)).into(),
            stop: self.stop,
            progress: self.progress,
            runs: 0.into(),
            coverage: Default::default(),
        };
        let failure = self.test(&tester)?;
        self.warnings.extend(problem.gaps(failure.is_some()));
        let coverage = *lock(&tester.coverage);
        Ok(self.report(failure, tester.runs.load(SeqCst), coverage))
    }

    fn report(
        &self,
        failure: Option<(Verdict, Failure)>,
        tests: usize,
        coverage: Coverage,
    ) -> Report {
        let (verdict, failure) = failure.unzip();
        let warnings = self.warnings.clone();
        let unfailed = if coverage.judged == 0 { Verdict::NotJudged } else { Verdict::Passed };
        Report { verdict: verdict.unwrap_or(unfailed), tests, failure, warnings, coverage }
    }

    fn build(&mut self, megabytes: u64) -> Result<Built<Runnable>> {
        let path = match &self.program.origin {
            Origin::File(path) => path,
            Origin::Command(words) => {
                let mut line = words.clone();
                line[0] = crate::os::locate(words[0].clone());
                return Ok(Ok(Runnable::command(line)?));
            }
        };
        let source = Source::read(path, self.program.chosen_language()?, &[])?;
        (self.progress)(say!("progress-building", file = source.name()));
        self.warnings.extend(habits::warnings(&source));
        let builder =
            Compiler { purpose: Purpose::Solving, megabytes, stop: &|| self.stop.load(SeqCst) };
        Ok(builder.build(&source)?.inspect(|runnable| {
            let version = runnable.source.as_ref().and_then(|built| built.language.version);
            if source.language.version.is_none()
                && version != Some(source.language.row.usual_versions[0])
            {
                self.warnings.push(say!("newer-standard", version = version.unwrap_or_default()));
            }
        }))
    }

    fn test<P: Problem>(&mut self, tester: &Tester<'_, P>) -> Result<Option<(Verdict, Failure)>> {
        let stop = &|| tester.is_stopped();
        let found = tester.search()?;
        let Some((first_failed, first)) = found else {
            self.warnings.extend(unless_stopped(self.hidden_fault(tester, stop))?);
            return Ok(None);
        };
        (self.progress)(say!("progress-shrinking", bytes = first.test.text.len()));
        let budget_ends = Instant::now() + tester.time_left();
        let trial = tester.problem.shrink(first, tester)?;
        if Instant::now() >= budget_ends && trial.test.text.len() > WORTH_SHRINKING {
            self.warnings.push(say!("shrinking-cut-short"));
        }
        let place = match trial.verdict {
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                let find = |sanitizer: Sanitizer| sanitizer.fault(&trial.test.text, stop);
                unless_stopped(
                    self.sanitizer(tester, stop).and_then(|built| built.map_or(Ok(None), find)),
                )?
            }
            _ => None,
        };
        let hint = match general_hint(&trial) {
            // A model of a mistake in logic says nothing about undefined behaviour.
            None if place.is_none() => unless_stopped(tester.problem.hint(&trial, tester))?,
            hint => hint,
        };
        let Trial { input, test, verdict, got, detail, .. } = trial;
        let lines = detail.into_iter().chain(place);
        let detail =
            lines.reduce(|first, second| say!("two-lines", first = first, second = second));
        let why = tester.problem.why(&input);
        let (expected, got) =
            (test.expected.unwrap_or_default(), got.trim_start_matches('\n').to_owned());
        // A checker may allow the words that differ.
        let is_by_words = verdict == Verdict::WrongAnswer && !test.has_checker;
        let failure = Failure {
            difference: output::first_difference(&expected, &got).filter(|_| is_by_words),
            input: test.text,
            expected,
            got,
            hint,
            why,
            detail,
            first_failed,
        };
        Ok(Some((verdict, failure)))
    }

    fn sanitizer<P>(&self, tester: &Tester<'_, P>, stop: Stop<'_>) -> Result<Option<Sanitizer>> {
        (self.progress)(say!("progress-explaining"));
        tester.runnable.source.as_ref().map_or(Ok(None), |source| Sanitizer::build(source, stop))
    }

    /// Undefined behaviour that happened to give right answers.
    fn hidden_fault<P: Problem>(
        &self,
        tester: &Tester<'_, P>,
        stop: Stop<'_>,
    ) -> Result<Option<Message>> {
        let Some(sanitizer) = self.sanitizer(tester, stop)? else { return Ok(None) };
        let start = Instant::now();
        for test in required_tests(tester, stop).take_while(|_| start.elapsed() < SANITIZING) {
            let text = test?.text;
            if let Some(fault) = sanitizer.fault(&text, stop)? {
                let input = crate::testing::fault::ending_of(&text);
                return Ok(Some(say!("hidden-fault", fault = fault, input = input)));
            }
        }
        Ok(None)
    }
}

fn required_tests<P: Problem>(
    tester: &Tester<'_, P>,
    stop: Stop<'_>,
) -> impl Iterator<Item = Result<Test>> {
    let suite = tester.problem.suite(tester.seed);
    suite
        .inputs
        .take(suite.required)
        .filter_map(move |input| tester.problem.test(&input, stop).transpose())
}

/// A cause that has nothing to do with the problem.
fn general_hint<I>(trial: &Trial<I>) -> Option<Message> {
    let detail =
        trial.detail.as_ref().map(|detail| detail.text(Default::default())).unwrap_or_default();
    match (trial.verdict, &trial.test.expected) {
        (Verdict::WrongAnswer, Some(expected))
            if !trial.test.has_checker || trial.got.is_empty() =>
        {
            output::hint(expected, trial.got.trim())
        }
        (Verdict::RuntimeError, _) => {
            let signs = ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"];
            signs.iter().any(|sign| detail.contains(sign)).then(|| say!("missing-file"))
        }
        _ => None,
    }
}
