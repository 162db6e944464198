//! The settings of a check.

use std::{
    num::NonZeroUsize,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    time::Duration,
};

use fewest_core::judge::Problem;

use crate::{
    Error, Folder, Message, Program, Report,
    problem::{
        Opened,
        builtin::{Builtin, Bulbs, Channel, Floors, export},
    },
    say,
    session::Session,
};

/// The settings of a check. At first the budget is 30 seconds, every core runs tests, and the
/// limits are the statement's with the judge's allowances for the language.
#[derive(Clone, Debug)]
pub struct Check {
    subject: Subject,
    pub(crate) budget: Duration,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) memory_limit: Option<u64>,
    pub(crate) jobs: NonZeroUsize,
    pub(crate) seed: u64,
    pub(crate) last_line: bool,
}

#[derive(Clone, Debug)]
enum Subject {
    Builtin(Problem),
    Folder(Box<Folder>),
}

impl Check {
    /// The default check of a problem that is built in.
    pub fn new(problem: Problem) -> Self {
        Self::of(Subject::Builtin(problem))
    }

    /// The default check of any other problem.
    pub fn of_folder(folder: Folder) -> Self {
        Self::of(Subject::Folder(folder.into()))
    }

    fn of(subject: Subject) -> Self {
        Self {
            subject,
            budget: Duration::from_secs(30),
            time_limit: None,
            memory_limit: None,
            jobs: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            seed: 0,
            last_line: false,
        }
    }

    /// The time for testing and shrinking together. The aimed tests, or a folder's fixed ones, always finish.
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
    pub fn run(&self, program: &Program, stop: &AtomicBool) -> Result<Report, Error> {
        self.run_with_progress(program, stop, &|_| {})
    }

    /// The same, while `progress` is told in a line what is going on.
    pub fn run_with_progress(
        &self,
        program: &Program,
        stop: &AtomicBool,
        progress: &(dyn Fn(Message) + Sync),
    ) -> Result<Report, Error> {
        let session = Session { check: self, program, stop, progress, warnings: vec![] };
        match &self.subject {
            Subject::Builtin(Problem::Remote) => session.run(&Builtin::<Channel>::default()),
            Subject::Builtin(Problem::Display) => session.run(&Builtin::<Floors>::default()),
            Subject::Builtin(Problem::Lights) => session.run(&Builtin::<Bulbs>::default()),
            Subject::Folder(folder) => {
                progress(say!("progress-opening"));
                let opened = Opened::new(folder, self.jobs.get(), &|| stop.load(SeqCst));
                session.run(&opened?)
            }
        }
    }

    /// Writes the tests of a built-in problem into a folder as `.in` and `.ans` files, and returns
    /// how many tests there are. If a file is in the way, nothing is written.
    pub fn export(&self, folder: &Path) -> Result<usize, Error> {
        self.export_as(folder, "ans")
    }

    /// The same with `.out` for `.ans`, because `oj test` refuses a folder with `.ans` files.
    pub fn export_for_oj(&self, folder: &Path) -> Result<usize, Error> {
        self.export_as(folder, "out")
    }

    fn export_as(&self, folder: &Path, answers: &str) -> Result<usize, Error> {
        let written = match self.subject {
            Subject::Builtin(Problem::Remote) => {
                export::write::<Channel>(folder, answers, self.seed)
            }
            Subject::Builtin(Problem::Display) => {
                export::write::<Floors>(folder, answers, self.seed)
            }
            Subject::Builtin(Problem::Lights) => export::write::<Bulbs>(folder, answers, self.seed),
            _ => Err(Error::Setup(say!("export-builtin"))),
        };
        written
    }
}
