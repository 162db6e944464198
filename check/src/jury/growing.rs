//! The tests that are grown from a problem's validator, and when they are fair.

use std::sync::Arc;

use super::{Judgement, Jury, Test};
use crate::{
    Error, Result,
    build::Purpose,
    grow::{Grower, Grown},
    limits::Stop,
    problem::{Case, Input, Kind},
};

/// The grower learns from so many of the problem's fixed inputs, and so many generated ones.
const LESSONS: usize = 8;
const LARGEST_LESSON: usize = 1 << 20;
/// After so many plans in a row that give no input, there are no more random tests.
const MOST_FAILED_DRAWS: usize = 100;

impl Jury {
    /// `None` unless the problem needs larger tests, and has a reference and one validator, which
    /// can be run forwards.
    pub(crate) fn grower(&self, stop: Stop<'_>) -> Result<Option<Arc<Grower>>> {
        self.grower.get(|| {
            let rules = &self.problem.rules;
            let [validator] = &rules.validators[..] else { return Ok(None) };
            if !self.problem.grows_tests() || !self.has_reference(stop)? {
                return Ok(None);
            }
            let Some(program) = Grower::build(&self.source(&validator.program)?, stop)? else {
                return Ok(None);
            };
            let fixed = self.problem.fixed.iter().take(LESSONS).cloned();
            let cases = fixed.chain(self.problem.generated(0).take(LESSONS));
            let mut own = cases.map(|case| self.input(&case, stop)).collect::<Result<Vec<_>>>()?;
            let shortest = own.iter().map(String::len).min().unwrap_or(0);
            own.retain(|input| input.len() <= LARGEST_LESSON.max(shortest));
            Ok(Grower::new(program, &own, stop)?.map(Arc::new))
        })
    }

    fn case_of(&self, Grown { input, size, is_at_limits }: Grown) -> Case {
        self.problem.case(Kind::Grown { size, is_at_limits }, Input::Text(input.into()))
    }

    /// The largest inputs that the validator allows, and the smallest.
    pub(crate) fn extremes(&self, stop: Stop<'_>) -> Result<Vec<Case>> {
        let grower = self.grower(stop)?;
        Ok(grower
            .iter()
            .flat_map(|grower| &grower.extremes)
            .map(|grown| self.case_of(grown.clone()))
            .collect())
    }

    /// Random tests: the generators', or else grown ones.
    pub(crate) fn random<'a>(
        &'a self,
        seed: u64,
        stop: Stop<'a>,
    ) -> Result<Box<dyn Iterator<Item = Case> + Send + 'a>> {
        if self.problem.builtin.is_some() || !self.problem.generators.is_empty() {
            return Ok(self.problem.generated(seed));
        }
        let (grower, mut seeds) =
            (self.grower(stop)?, (0..).map(move |step: u64| seed << 32 ^ step));
        Ok(Box::new(std::iter::from_fn(move || {
            let grower = grower.as_ref()?;
            let mut draws = seeds
                .by_ref()
                .take(MOST_FAILED_DRAWS)
                .map_while(|seed| grower.random(seed, stop).ok());
            draws.find_map(|grown| grown).map(|grown| self.case_of(grown))
        })))
    }

    /// A grown input is a test if the real validator takes it, and the reference answers it in half
    /// its time and without trouble.
    pub(super) fn grown_test(&self, test: Test, stop: Stop<'_>) -> Result<Option<Test>> {
        if self.objection(&test.case, &test.input, stop)?.is_some() {
            return Ok(None);
        }
        match self.answered_by_reference(test, stop) {
            Err(Error::Problem(_)) => Ok(None),
            answered => Ok(answered?.filter(|test| test.is_easy_for_the_reference)),
        }
    }

    /// The test, with the limits that every reference needs. `None` if the references disagree,
    /// as they may where a validator allows more than its statement does.
    pub(super) fn agreed_by_references(
        &self,
        mut test: Test,
        stop: Stop<'_>,
    ) -> Result<Option<Test>> {
        let usable = self.problem.references.iter().filter(|path| !self.is_wrong_here(path));
        for path in usable.filter(|_| self.problem.references.len() > 1) {
            let solved = match self.built(path, Purpose::Solving, stop) {
                Err(Error::Stopped) => return Err(Error::Stopped),
                Err(_) => continue,
                Ok(program) => self.solve(&program, &test, stop),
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
