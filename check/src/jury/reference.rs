//! Choosing a reference that can be trusted, and asking it.

use std::path::{Path, PathBuf};

use super::{Judgement, Jury, LIMITS, Test};
use crate::{
    Error, Language, Result, Verdict,
    build::{Purpose, Shared},
    compare::Blanks,
    fault,
    limits::{Limits, Stop},
    say,
};

/// A slow reference gets this many times a learner's time.
const TIME_FACTOR: u32 = 5;
/// A learner may use this many times what the reference used, as a share of its own limits.
const HEADROOM: f64 = 1.5;
/// The reference must agree with so many answer files before it answers anything else.
const TRIAL_TESTS: usize = 10;

#[derive(Clone)]
pub struct Reference {
    path: PathBuf,
    pub program: Shared,
    /// Its blanks differ from an answer file's, so the problem's judge cannot have counted them.
    has_loose_blanks: bool,
}

impl Reference {
    pub fn name(&self) -> &Path {
        self.path.file_name().unwrap_or_default().as_ref()
    }
}

/// Factors on the limits, where this machine is too slow or wasteful even for the reference.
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

    pub(super) fn reference(&self, stop: Stop<'_>) -> Result<Option<Reference>> {
        self.reference.get(|| {
            let Some(mut reference) = self.first_usable(stop)? else { return Ok(None) };
            let answered = self.problem.fixed.iter().filter(|case| case.answer.is_some());
            for case in answered.take(TRIAL_TESTS) {
                let test = self.answered_by_file(case.clone(), self.input(case, stop)?)?;
                let confirmed =
                    self.confirmed_by(&reference, test.clone(), stop).or_else(|_| {
                        self.confirmed_by(&reference, self.validated(test, stop)?, stop)
                    })?;
                reference.has_loose_blanks |= confirmed.comparison != case.rules.comparison;
            }
            Ok(Some(reference))
        })
    }

    /// Any reference will do, so one that cannot be built gives way to the next.
    fn first_usable(&self, stop: Stop<'_>) -> Result<Option<Reference>> {
        let mut first_error = None;
        for path in self.problem.references.iter().filter(|path| !self.is_wrong_here(path)) {
            match self.built(path, Purpose::Solving, stop) {
                Ok(program) => {
                    return Ok(Some(Reference {
                        path: path.clone(),
                        program,
                        has_loose_blanks: false,
                    }));
                }
                Err(Error::Stopped) => return Err(Error::Stopped),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map_or(Ok(None), Err)
    }

    /// Whether a reference counts on the judge's 64-bit `long`, which this compiler lacks.
    pub(crate) fn is_wrong_here(&self, reference: &Path) -> bool {
        self.source(reference).is_ok_and(|source| source.has_narrow_long())
    }

    /// `None` if the reference is too slow for the input.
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
        let limits = Limits { time: allowed.time * TIME_FACTOR, ..LIMITS };
        let run = program.run(&[], &test.input, limits, stop)?;
        if matches!(fault::of(&run, limits), Some((Verdict::TimeLimit, _))) {
            return Ok(None);
        }
        // The user's own reference may be slow on purpose, so it shows nothing about the machine.
        let is_accepted = self.problem.are_references_accepted;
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

    /// The test, with the limits and blanks that the reference needs to pass it.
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
                    program = reference.name(),
                    input = self.problem.name(&test.case),
                    expected = fault::ending_of(test.expected.as_deref().unwrap_or_default()),
                    got = fault::ending_of(&solved.output)
                )));
            }
        }
        Ok(test)
    }
}
