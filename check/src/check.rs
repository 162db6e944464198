//! One check from start to end: build, test, shrink, explain.

use std::{
    num::NonZeroUsize,
    path::Path,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use fewest_core::judge::Problem;

use crate::{
    Error, Failure, Program, Report, Result, Verdict, export, hint,
    process::Limits,
    program::Built,
    shrink,
    tasks::{self, Bulbs, Channel, Floors, Task},
    tester::{Tester, Trial},
};

/// The settings of a check. At first the budget is 30 seconds, every core runs tests, and the
/// limits are the statement's with the judge's allowances for the language.
#[derive(Clone, Debug)]
pub struct Check {
    problem: Problem,
    budget: Duration,
    time_limit: Option<Duration>,
    memory_limit: Option<u64>,
    jobs: NonZeroUsize,
    seed: u64,
    last_line: bool,
}

/// Calls a method that is generic over the problem's type of input.
macro_rules! for_problem {
    ($check:ident . $method:ident ($($argument:expr),*)) => {
        match $check.problem {
            Problem::Remote => $check.$method::<Channel>($($argument),*),
            Problem::Display => $check.$method::<Floors>($($argument),*),
            Problem::Lights => $check.$method::<Bulbs>($($argument),*),
            other => Err(Error::Setup(format!("problem {other} has no tests"))),
        }
    };
}

impl Check {
    /// The default check of a problem.
    pub fn new(problem: Problem) -> Self {
        let jobs = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self {
            problem,
            budget: Duration::from_secs(30),
            time_limit: None,
            memory_limit: None,
            jobs,
            seed: 0,
            last_line: false,
        }
    }

    /// The time for testing and shrinking together. A test that has started may finish.
    pub fn budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// The processor time for one run, with no allowance added.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// The memory for one run in megabytes, with no allowance added.
    pub fn memory_limit(self, megabytes: u64) -> Self {
        Self { memory_limit: Some(megabytes), ..self }
    }

    /// How many tests run at once.
    pub fn jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs, ..self }
    }

    /// The seed of the random tests.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether to judge only the last line, for programs that print debug lines.
    pub fn last_line(self, last_line: bool) -> Self {
        Self { last_line, ..self }
    }

    /// Checks a program. Setting `stop` ends the check early, with the smallest failure so far.
    pub fn run(&self, program: &Program, stop: &AtomicBool) -> std::result::Result<Report, Error> {
        for_problem!(self.run_task(program, stop))
    }

    /// Writes the tests into a folder as `.in` and `.ans` files, and returns how many tests there
    /// are. If a file is in the way, nothing is written.
    pub fn export(&self, folder: &Path) -> std::result::Result<usize, Error> {
        for_problem!(self.export_task(folder, "ans"))
    }

    /// The same with `.out` for `.ans`, because `oj test` refuses a folder with `.ans` files.
    pub fn export_for_oj(&self, folder: &Path) -> std::result::Result<usize, Error> {
        for_problem!(self.export_task(folder, "out"))
    }

    fn export_task<T: Task>(&self, folder: &Path, answers: &str) -> Result<usize> {
        export::write::<T>(folder, answers, self.seed)
    }

    fn run_task<T: Task>(&self, program: &Program, stop: &AtomicBool) -> Result<Report> {
        let allowed = program.language()?.allowance(T::LIMITS);
        let limits = Limits {
            time: self.time_limit.unwrap_or(allowed.time),
            megabytes: self.memory_limit.unwrap_or(allowed.megabytes),
        };
        let runnable = match program.build(limits, stop)? {
            Built::Ready(runnable) => runnable,
            Built::Rejected(message) => {
                let failure = Failure { detail: Some(message), ..Failure::default() };
                return Ok(Report {
                    verdict: Verdict::CompileError,
                    tests: 0,
                    failure: Some(failure),
                });
            }
        };
        let deadline = Instant::now() + self.budget.min(crate::process::LONGEST_LIMIT);
        let mut tester = Tester::new(&runnable, limits, self.last_line, self.jobs, deadline, stop);
        let Some((first_failed, first)) = tester.search(tasks::suite::<T>(self.seed))? else {
            return Ok(Report { verdict: Verdict::Passed, tests: tester.runs(), failure: None });
        };
        let smallest = shrink::shrink(first, &mut tester)?;
        let hint = hint::likely_cause(&smallest, &tester, runnable.source());
        let Trial { input, verdict, expected, got, detail, .. } = smallest;
        let failure = Failure {
            input: input.to_string(),
            expected,
            got,
            hint,
            why: input.why(),
            detail,
            first_failed,
        };
        Ok(Report { verdict, tests: tester.runs(), failure: Some(failure) })
    }
}
