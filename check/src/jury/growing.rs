//! Grown tests, and measuring how near an input's values are to their bounds.
//!
//! The grower makes a test by running the problem's validator so that it writes values in place of
//! reading them.

use std::sync::Arc;

use super::Jury;
use crate::{
    Result,
    build::Purpose,
    grow::{Grower, Grown},
    limits::Stop,
    problem::{Case, Input, Kind, Origin, Trust},
    report::Bound,
    say,
};

/// The grower learns the input format from up to this many fixed inputs, and as many generated
/// ones.
const LESSONS: usize = 8;
const LARGEST_LESSON: usize = 1 << 20;
/// Random growing ends after this many attempts in a row that produce no input.
const MOST_FAILED_DRAWS: usize = 100;

/// A source of tests, which may never end.
pub type Cases<'a> = Box<dyn Iterator<Item = Case> + Send + 'a>;

impl Jury {
    /// The problem's grower, which is built on first use. `None` unless the problem needs grown
    /// tests, and has a reference and a single validator that can be made to write inputs.
    fn grower(&self, stop: Stop<'_>) -> Result<Option<Arc<Grower>>> {
        self.grower.get(|| {
            if !self.problem.grows_tests() || !self.has_reference(stop)? {
                return Ok(None);
            }
            let validator =
                self.built(&self.problem.rules.validators[0].program, Purpose::Helping, stop)?;
            let fixed = self.problem.fixed.iter().take(LESSONS).cloned();
            let cases = fixed.chain(self.problem.generated(0).take(LESSONS));
            let mut own = cases.map(|case| self.input(&case, stop)).collect::<Result<Vec<_>>>()?;
            let shortest = own.iter().map(String::len).min().unwrap_or(0);
            own.retain(|input| input.len() <= LARGEST_LESSON.max(shortest));
            Ok(Grower::new(&*validator, &own, stop)?.map(Arc::new))
        })
    }

    fn case_of(&self, Grown { input, size }: Grown) -> Case {
        let story = Some(say!("origin-grown", size = size));
        let origin = Origin { kind: Kind::Grown, trust: Trust::Invented, story };
        self.problem.case(origin, Input::Text(input.into()))
    }

    /// The largest inputs that the validator allows, and the smallest.
    pub(crate) fn extremes(&self, stop: Stop<'_>) -> Result<Vec<Case>> {
        let extremes = self.grower(stop)?.map(|grower| grower.extremes.clone()).unwrap_or_default();
        Ok(extremes.into_iter().map(|grown| self.case_of(grown)).collect())
    }

    /// A stream of small random grown tests. It is empty if the problem has no grower.
    pub(crate) fn grown<'a>(&'a self, seed: u64, stop: Stop<'a>) -> Result<Cases<'a>> {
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

    /// The values in an input, each with its bounds. This never builds the grower, so the list is
    /// empty if only a grower could tell and none has been built.
    pub(crate) fn bounds(&self, input: &str, stop: Stop<'_>) -> Result<Vec<Bound>> {
        if let Some(description) = &self.problem.rules.description {
            return Ok(description.bounds(input));
        }
        match (&self.problem.insight, self.grower.peek().flatten()) {
            (Some(insight), _) => Ok(insight.bounds(input)),
            (_, Some(grower)) => grower.bounds(input, stop),
            _ => Ok(vec![]),
        }
    }
}
