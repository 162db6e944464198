//! One check from start to end: build, test, shrink, explain.

mod builtin;
mod explain;
mod hint;
mod sanitizer;
mod search;
mod second_try;
mod shrink;
mod tester;

use std::time::Duration;

use self::{search::Found, tester::Tester};
use crate::{
    Coverage, Error, Failure, Jury, Message, Most, Program, Report, Result, Verdict,
    build::{Built, Compiler, Encoding, Purpose, Runnable, Source, habits},
    lock, os,
    process::{LONGEST_LIMIT, Limits, Stop},
    program::Origin,
    say, text,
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
    /// Checks a program. **This is not a sandbox**: it runs with the caller's rights.
    pub fn run(&self, jury: &Jury, program: &Program, observer: Observer<'_>) -> Result<Report> {
        let language = program.chosen_language()?;
        let megabytes = self.overriding(jury.problem.limits_for(language)).megabytes;
        let compiler = Compiler { purpose: Purpose::Solving, megabytes, stop: observer.stop };
        let mut warnings = vec![];
        let runnable = match build(program, compiler, observer, &mut warnings)? {
            Ok(runnable) => runnable,
            Err(complaint) => {
                let failure = Some(Failure::unbuilt(&complaint, habits::compile_hint(&complaint)));
                let (verdict, coverage) = (Verdict::CompileError, Coverage::default());
                let (title, most) = (jury.problem.title.clone(), Most::default());
                return Ok(Report { verdict, tests: 0, failure, warnings, coverage, title, most });
            }
        };
        let tester = Tester::new(self, jury, &runnable, language, observer);
        let found = search::first_failure(&tester)?;
        let Some(adapted) = second_try::adapted(&tester, found.as_ref(), compiler)? else {
            return conclude(&tester, found, warnings);
        };
        warnings.push(say!("uses-files", names = adapted.files.names().join(", ")));
        let tester = Tester::new(self, jury, &adapted, language, observer);
        conclude(&tester, search::first_failure(&tester)?, warnings)
    }

    fn overriding(&self, usual: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(usual.time).min(LONGEST_LIMIT),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
            ..usual
        }
    }
}

fn build(
    program: &Program,
    compiler: Compiler<'_>,
    observer: Observer<'_>,
    warnings: &mut Vec<Message>,
) -> Result<Built<Runnable>> {
    let source = match &program.origin {
        Origin::File(path) => Source::read(path, program.chosen_language()?, &[])?,
        Origin::Command(words) => {
            let line = [&[os::locate(words[0].clone())], &words[1..]].concat();
            return Runnable::command(line).map(Ok);
        }
    };
    (observer.progress)(say!("progress-building", file = source.name()));
    warnings.extend(habits::warnings(&source));
    let built = compiler.build(&source)?;
    let used = built.as_ref().ok().and_then(|built| built.source.as_ref()?.language.version);
    let asked = source.language.version.unwrap_or(source.language.row.usual_versions[0]);
    match (used, &source.encoding) {
        (None, Encoding::Lossy(path)) => return Err(text::not_utf8(path)),
        (Some(used), _) if used != asked => warnings.push(say!("newer-standard", version = used)),
        _ => {}
    }
    Ok(built)
}

fn conclude(
    tester: &Tester<'_>,
    found: Option<Found>,
    mut warnings: Vec<Message>,
) -> Result<Report> {
    let (verdict, failure) = match found {
        Some(found) => {
            doubt(tester, &found).map_or(Ok(()), Err)?;
            let (verdict, failure) = explain::failure(tester, found, &mut warnings)?;
            (verdict, Some(failure))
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
    Ok(Report {
        verdict,
        tests: tally.runs,
        failure,
        warnings,
        coverage,
        title: problem.title.clone(),
        most,
    })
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
