//! Making sure that a test is fair, before a program is blamed for failing it.

use std::time::Duration;

use super::{Judgement, Jury, LIMITS, Test, as_on_the_judge};
use crate::{
    Error, Result,
    build::{Purpose, SANITIZED_MEGABYTES, Shared, Variant},
    fault,
    limits::{Limits, Stop},
    pool,
    problem::Trust,
};

/// The limits for a reference under the sanitizers, which make it many times slower.
const SANITIZED: Limits = Limits {
    time: Duration::from_secs(30),
    megabytes: 4 * SANITIZED_MEGABYTES,
    output_megabytes: 256,
};
/// The limits for a reference whose local variables start at zero. Clearing a large array on every
/// call can make it very slow, and then it is not worth waiting for.
const ZEROED: Limits = Limits { time: Duration::from_secs(3), ..LIMITS };
/// How many of the problem's own inputs are tried, to see if the reference is clean on any.
const FIRST_INPUTS: usize = 10;

impl Jury {
    /// Completes a test whose input we edited, grew or kept. `None` unless the validators accept
    /// the input and the reference answers it without failing. On a grown input, the reference must
    /// also stay within half of the time limit and within the memory limit.
    pub(super) fn made_up_test(&self, test: Test, stop: Stop<'_>) -> Result<Option<Test>> {
        // Build the reference first, so that a broken reference is reported as an error, and is not
        // mistaken below for an unfair input.
        self.has_reference(stop)?;
        if self.objection(&test.case, &test.input, stop)?.is_some() {
            return Ok(None);
        }
        let is_fair = |test: &Test| {
            test.is_easy_for_the_reference || test.case.origin.trust != Trust::Invented
        };
        match self.answered_by_reference(test, stop) {
            Err(Error::Problem(_)) => Ok(None),
            answered => Ok(answered?.filter(is_fair)),
        }
    }

    /// Checks a test that a program has failed: the input is valid, the answer is right, and the
    /// limits are enough on this machine. Returns the test, perhaps adjusted, or `None` if it is
    /// unfair.
    pub(crate) fn vouch(&self, test: Test, stop: Stop<'_>) -> Result<Option<Test>> {
        if test.case.origin.trust == Trust::Described && test.expected.is_none() {
            return Ok(Some(test));
        }
        if test.case.origin.trust != Trust::Given {
            return match self.is_clean_on(&test, stop)? {
                true => self.agreed_by_references(test, stop),
                false => Ok(None),
            };
        }
        let (input, test) = (test.input.clone(), self.validated(test, stop)?);
        let answered = match &test.case.answer {
            Some(_) => return self.confirmed_by_reference(test, stop).map(Some),
            None if input == test.input => Some(test),
            None => self.test(test.case, test.input, stop)?,
        };
        match answered {
            Some(test) if self.problem.are_references_borrowed => {
                self.agreed_by_references(test, stop)
            }
            answered => Ok(answered),
        }
    }

    /// Whether the reference supplied this test's answer, and reached it by undefined behaviour.
    /// Even an accepted program may have been only lucky on the judge.
    pub(crate) fn is_answered_by_chance(
        &self,
        test: &Test,
        jobs: usize,
        stop: Stop<'_>,
    ) -> Result<bool> {
        if test.case.answer.is_some() {
            return Ok(false);
        }
        // Each check needs a build of its own, so they run side by side.
        let mut checks = [Self::is_clean_on, Self::holds_when_zeroed].into_iter();
        let doubts = pool::first_results(&mut checks, jobs, |holds| {
            Ok((!holds(self, test, stop)?).then_some(()))
        });
        Ok(doubts.into_iter().next().transpose()?.is_some())
    }

    /// Whether the reference gives the same answer when its local variables start at zero. If not,
    /// it reads a variable that it never set, which the sanitizers do not see. True if the
    /// comparison cannot be made.
    fn holds_when_zeroed(&self, test: &Test, stop: Stop<'_>) -> Result<bool> {
        let zeroed = self.zeroed.get(|| {
            self.reference(stop)?.map_or(Ok(None), |own| own.program.variant(Variant::Zeroed, stop))
        })?;
        let Some(program) = zeroed else { return Ok(true) };
        let run = program.run(&[], &test.input, ZEROED, stop)?;
        Ok(!run.is_success()
            || !matches!(
                self.judge(test, &as_on_the_judge(&run.stdout), stop)?,
                Judgement::Wrong(_)
            ))
    }

    /// Whether the reference runs on the input with no undefined behaviour. If the reference has
    /// undefined behaviour on all the problem's own first inputs, this input is not to blame,
    /// and the result is true without a run. Grown inputs are always run.
    fn is_clean_on(&self, test: &Test, stop: Stop<'_>) -> Result<bool> {
        let is_clean = |program: &Shared, input: &str| {
            program.run(&[], input, SANITIZED, stop).map(|run| fault::undefined(&run).is_none())
        };
        let sanitized = self.sanitized.get(|| {
            let Some(reference) = self.reference(stop)? else { return Ok(None) };
            let Some(program) = reference.program.variant(Variant::Sanitized, stop)? else {
                return Ok(None);
            };
            let described = self.problem.rules.description.iter().flat_map(|own| own.required(0));
            let made = self
                .problem
                .generated(0)
                .chain(described.map(|input| self.problem.described_case(input)));
            let own = self.problem.fixed.iter().cloned().chain(made).take(FIRST_INPUTS);
            let mut can_be_clean = true;
            for case in own {
                can_be_clean = is_clean(&program, &self.input(&case, stop)?)?;
                if can_be_clean {
                    break;
                }
            }
            Ok(Some((program, can_be_clean)))
        })?;
        match sanitized {
            Some((_, false)) if test.case.origin.trust != Trust::Invented => Ok(true),
            Some((program, _)) => is_clean(&program, &test.input),
            None => Ok(true),
        }
    }

    /// Runs every reference on the test, and returns the test with its limits raised to what they
    /// all need. `None` if the references disagree, as they may on an input that the validator
    /// allows but the statement does not.
    fn agreed_by_references(&self, mut test: Test, stop: Stop<'_>) -> Result<Option<Test>> {
        let usable = self.problem.references.iter().filter(|path| !self.is_wrong_here(path));
        for path in usable.filter(|_| self.problem.references.len() > 1) {
            let program = match self.problem.are_references_borrowed {
                true => self.tried(path, stop).map(|reference| reference.program),
                false => self.built(path, Purpose::Solving, stop),
            };
            let solved = match program {
                Err(Error::Stopped) => return Err(Error::Stopped),
                Err(_) => continue,
                Ok(program) => self.solve(path, &program, &test, stop),
            };
            let judgement = solved.and_then(|solved| {
                let Some(solved) = solved else { return Ok(None) };
                test.stretch = test.stretch.max(solved.stretch);
                self.judge(&test, &solved.output, stop).map(Some)
            });
            match judgement {
                Ok(Some(Judgement::Right | Judgement::Unknown)) => {}
                Ok(_) | Err(Error::Problem(_)) => return Ok(None),
                Err(error) => return Err(error),
            }
        }
        Ok(Some(test))
    }
}
