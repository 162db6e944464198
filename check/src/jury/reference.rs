//! Choosing a reference solution that can be trusted, and running it to get expected answers.
//!
//! A borrowed reference comes from a folder of accepted solutions, and not from the problem, so it
//! may be wrong. A test's stretch is the pair of factors by which its time and memory limits are
//! raised when even an accepted reference comes near those limits on this machine.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Judgement, Jury, LIMITS, Test};
use crate::{
    Error, Language, Message, Result, Verdict,
    build::{Purpose, Shared},
    compare::Blanks,
    fault,
    limits::{Limits, Stop},
    problem::{Case, Trust},
    say,
};

/// The reference's time limit is this many times the problem's.
const TIME_FACTOR: u32 = 5;
/// The time limit for the user's own reference on an input made from a description. Such a
/// reference is often a brute force, so it is not worth waiting for on large inputs.
const PATIENCE: Duration = Duration::from_secs(2);
/// A brute force can fail on a large input in many ways, so only a crash on a described input of at
/// most this size is taken as a mistake in the reference or the description.
const SMALL_BYTES: usize = 1_000;
/// The limits are raised until a learner's program has at least this many times what an accepted
/// reference used. Both are measured as shares of the limits for their own languages.
const HEADROOM: f64 = 1.5;
/// How many of the problem's stored answers a reference must reproduce before it is trusted.
const TRIAL_TESTS: usize = 10;

#[derive(Clone)]
pub struct Reference {
    path: PathBuf,
    /// The path by which messages name the reference.
    pub name: PathBuf,
    pub program: Shared,
    /// Whether the reference's whitespace differs from an answer file's. The reference was
    /// accepted, so the problem's judge must have ignored whitespace.
    has_loose_blanks: bool,
}

/// The factors by which the time and memory limits are multiplied. They exceed 1 when even an
/// accepted reference nears or exceeds the limits on this machine.
#[derive(Clone, Copy, PartialEq)]
pub struct Stretch {
    pub time: f64,
    pub memory: f64,
}

impl Stretch {
    pub const NONE: Self = Self { time: 1.0, memory: 1.0 };

    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

pub struct Solved {
    pub output: String,
    is_easy: bool,
    pub stretch: Stretch,
}

impl Jury {
    pub(crate) fn has_reference(&self, stop: Stop<'_>) -> Result<bool> {
        Ok(self.reference(stop)?.is_some())
    }

    /// The first usable reference, if there is one. A reference that cannot be built is skipped,
    /// and so is a borrowed reference that fails a sample.
    pub(super) fn reference(&self, stop: Stop<'_>) -> Result<Option<Reference>> {
        self.reference.get(|| {
            let mut first_error = None;
            for path in self.problem.references.iter().filter(|path| !self.is_wrong_here(path)) {
                let is_built = self.built(path, Purpose::Solving, stop).is_ok();
                match self.tried(path, stop) {
                    Err(Error::Stopped) => return Err(Error::Stopped),
                    Err(error) if !is_built || self.problem.are_references_borrowed => {
                        first_error = first_error.or(Some(error))
                    }
                    tried => return tried.map(Some),
                }
            }
            first_error.filter(|_| !self.problem.are_references_borrowed).map_or(Ok(None), Err)
        })
    }

    /// Builds the reference at `path`, and checks it against the problem's first stored answers.
    pub(super) fn tried(&self, path: &Path, stop: Stop<'_>) -> Result<Reference> {
        self.tried.get(path, || {
            let program = self.built(path, Purpose::Solving, stop)?;
            let name = path
                .file_name()
                .filter(|_| !self.problem.are_references_borrowed)
                .map_or(path, Path::new);
            let mut reference = Reference {
                path: path.into(),
                name: name.into(),
                program,
                has_loose_blanks: false,
            };
            for case in self.trial_tests() {
                let test = self.answered_by_file(case.clone(), self.input(case, stop)?)?;
                let confirmed =
                    self.confirmed_by(&reference, test.clone(), stop).or_else(|_| {
                        self.confirmed_by(&reference, self.validated(test, stop)?, stop)
                    })?;
                reference.has_loose_blanks |= confirmed.comparison != case.rules.comparison;
            }
            Ok(reference)
        })
    }

    /// The tests that a reference must pass before it is trusted.
    fn trial_tests(&self) -> impl Iterator<Item = &Case> {
        self.problem.fixed.iter().filter(|case| case.answer.is_some()).take(TRIAL_TESTS)
    }

    /// A note that says which borrowed solution served as the reference, or that none was usable.
    /// `None` if nothing is borrowed, or no reference has been needed yet.
    pub(crate) fn word_on_borrowing(&self) -> Option<Message> {
        let reference = self.reference.peek().filter(|_| self.problem.are_references_borrowed)?;
        let samples = self.trial_tests().count();
        Some(reference.map_or(say!("none-borrowed"), |own| {
            say!("borrowed", path = own.name.as_path(), samples = samples)
        }))
    }

    /// Whether a reference uses `long`, which had 64 bits on the judge but has 32 with this
    /// compiler.
    pub(crate) fn is_wrong_here(&self, reference: &Path) -> bool {
        self.source(reference).is_ok_and(|source| source.has_narrow_long())
    }

    /// Runs a reference on the test's input. `None` if the reference is too slow, or if it runs out
    /// of memory or stack on an input made from a description.
    pub(super) fn solve(
        &self,
        path: &Path,
        program: &Shared,
        test: &Test,
        stop: Stop<'_>,
    ) -> Result<Option<Solved>> {
        let language =
            program.source().map_or(Language::of_command(path), |source| source.language);
        let allowed = self.problem.limits_for(language);
        let is_accepted = self.problem.are_references_accepted;
        let is_described = test.case.origin.trust == Trust::Described;
        let time = if is_described && !is_accepted { PATIENCE } else { allowed.time * TIME_FACTOR };
        let limits = Limits { time, ..LIMITS };
        let run = program.run(&[], &test.input, limits, stop)?;
        match fault::of(&run, limits) {
            Some((Verdict::TimeLimit, _)) => return Ok(None),
            Some(_)
                if is_described && (test.input.len() > SMALL_BYTES || fault::lacked_room(&run)) =>
            {
                return Ok(None);
            }
            _ => {}
        }
        // Only an accepted reference raises the limits. The user's own may be a brute force, so its
        // time says nothing about the speed of this machine.
        let factor = |share: f64| if is_accepted { (HEADROOM * share).max(1.0) } else { 1.0 };
        let stretch = Stretch {
            time: factor(run.usage.processor_time.div_duration_f64(allowed.time)),
            memory: factor(run.usage.peak_bytes as f64 / (allowed.megabytes << 20) as f64),
        };
        let is_easy = run.usage.processor_time <= allowed.time / 2
            && run.usage.peak_bytes <= allowed.megabytes << 20;
        Ok(Some(Solved { is_easy, output: self.printed(&run, limits, path, &test.case)?, stretch }))
    }

    pub(super) fn answered_by_reference(
        &self,
        mut test: Test,
        stop: Stop<'_>,
    ) -> Result<Option<Test>> {
        let Some(reference) = self.reference(stop)? else { return Ok(Some(test)) };
        if reference.has_loose_blanks {
            test.comparison.blanks = Blanks::Ignored;
        }
        let solved = self.solve(&reference.path, &reference.program, &test, stop)?;
        Ok(solved.map(|Solved { output, is_easy, stretch }| Test {
            is_easy_for_the_reference: is_easy,
            expected: Some(output),
            stretch,
            ..test
        }))
    }

    pub(super) fn confirmed_by_reference(&self, test: Test, stop: Stop<'_>) -> Result<Test> {
        match self.reference(stop)? {
            Some(reference) => self.confirmed_by(&reference, test, stop),
            None => Ok(test),
        }
    }

    /// Checks that the reference gives the test's answer. Returns the test with its limits and its
    /// whitespace rule relaxed as far as the reference needs to pass.
    fn confirmed_by(&self, reference: &Reference, mut test: Test, stop: Stop<'_>) -> Result<Test> {
        let Some(solved) = self.solve(&reference.path, &reference.program, &test, stop)? else {
            return Ok(test);
        };
        test.stretch = solved.stretch;
        match self.judge(&test, &solved.output, stop)? {
            Judgement::Right | Judgement::Unknown => {}
            Judgement::WrongBlanks if self.problem.are_references_accepted => {
                test.comparison.blanks = Blanks::Ignored;
            }
            Judgement::WrongBlanks | Judgement::Wrong(_) => {
                return Err(Error::Problem(say!(
                    "reference-disagrees",
                    program = reference.name.as_path(),
                    input = self.problem.name(&test.case),
                    expected = fault::ending_of(test.expected.as_deref().unwrap_or_default()),
                    got = fault::ending_of(&solved.output)
                )));
            }
        }
        Ok(test)
    }
}
