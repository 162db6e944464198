//! Shrinking a failure of a folder's problem: the shortest of many generated failures first, and
//! then edits, if a validator can vouch for them.

use std::{sync::Mutex, time::Instant};

use super::tester::{Tester, Trial};
use crate::{
    Error, Result, Verdict,
    limits::Stop,
    lock,
    problem::{Case, Input, Kind},
    reduce::{self, Oracle, Outcome},
    say,
};

/// How far the generators are sampled: so many seeds, and at most this share of the time.
const BEFORE_EDITS: (usize, f64) = (60, 0.15);
const INSTEAD_OF_EDITS: (usize, f64) = (1_000, 0.8);
/// Edits start from this many failures, as each may end in another dead end.
const STARTS: usize = 3;

struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    verdict: Verdict,
    /// Edits keep the rules of this test.
    first: Case,
    /// The shortest first.
    failures: Mutex<Vec<Trial>>,
}

/// The smallest failure with the same verdict, and whether the search for it ran to its end.
pub fn shrink(tester: &Tester<'_>, first: Trial) -> Result<(Trial, bool)> {
    let needs_answers = matches!(first.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
    if needs_answers && !tester.jury.has_reference(tester.observer.stop)? {
        return Ok((first, true));
    }
    tester.prepare(tester.jury.problem.generators.iter());
    let (verdict, case) = (first.verdict, first.test.case.clone());
    let shrinker = Shrinker { tester, verdict, first: case, failures: Mutex::new(vec![first]) };
    let is_finished = if !shrinker.first.rules.can_validate() {
        shrinker.sample(INSTEAD_OF_EDITS, 1)?
    } else {
        shrinker.sample(BEFORE_EDITS, STARTS)?;
        let starts =
            lock(&shrinker.failures).iter().map(|failure| failure.test.input.clone()).collect();
        match reduce::reduce(starts, &shrinker) {
            Err(Error::Stopped) => false,
            reduced => reduced.map(|()| true)?,
        }
    };
    Ok((lock(&shrinker.failures).swap_remove(0), is_finished))
}

impl Shrinker<'_> {
    /// Keeps the `kept` shortest failures among the generated inputs. Tells whether it tried them all.
    fn sample(&self, (seeds, share): (usize, f64), kept: usize) -> Result<bool> {
        let tester = self.tester;
        let end = Instant::now() + tester.time_left().mul_f64(share);
        let cases = tester.off_budget(|| {
            tester.jury.random(tester.check.seed.wrapping_add(1), tester.observer.stop)
        });
        let cases =
            if let Err(Error::Stopped) = cases { return Ok(false) } else { cases?.take(seeds) };
        let longest =
            || lock(&self.failures).get(kept - 1).map_or(usize::MAX, |last| last.test.input.len());
        tester.first(self.verdict, cases.take_while(|_| Instant::now() < end), |case, stop| {
            if let Some(input) = tester.input(&case, stop)?.filter(|input| input.len() < longest())
            {
                self.try_input(case, input, stop)?;
            }
            Ok(None::<()>)
        })?;
        Ok(tester.jury.problem.generators.is_empty() || Instant::now() < end && !tester.is_over())
    }

    fn try_input(&self, case: Case, input: String, stop: Stop<'_>) -> Result<Outcome> {
        // A grown input is validated as it becomes a test.
        if !matches!(case.kind, Kind::Grown { .. })
            && self.tester.jury.objection(&case, &input, stop)?.is_some()
        {
            return Ok(Outcome::Invalid);
        }
        let trial = match self.tester.try_input(case, input, stop)? {
            None => return Ok(Outcome::Invalid),
            Some(trial) if trial.verdict != self.verdict => return Ok(Outcome::Passes),
            Some(trial) => trial,
        };
        let mut failures = lock(&self.failures);
        failures.push(trial);
        failures.sort_by_cached_key(|failure| reduce::size(&failure.test.input));
        failures.truncate(STARTS);
        (self.tester.observer.progress)(say!(
            "progress-shrinking",
            bytes = failures[0].test.input.len()
        ));
        Ok(Outcome::Fails)
    }
}

impl Oracle for Shrinker<'_> {
    fn batch_size(&self) -> usize {
        4 * self.tester.check.jobs
    }

    fn try_in_order(&self, texts: &[String]) -> Result<Vec<Option<Outcome>>> {
        let outcomes = Mutex::new(vec![None; texts.len()]);
        self.tester.first(self.verdict, texts.iter().enumerate(), |(index, text), stop| {
            let input = Input::Text(text.as_str().into());
            let case = Case { kind: Kind::Edited, input, answer: None, ..self.first.clone() };
            let outcome = match self.try_input(case, text.clone(), stop) {
                // An edit that troubles the problem's own programs is no fair input.
                Err(Error::Problem(_)) => Outcome::Invalid,
                outcome => outcome?,
            };
            lock(&outcomes)[index] = Some(outcome);
            Ok((outcome == Outcome::Fails).then_some(()))
        })?;
        if self.tester.is_over() {
            return Err(Error::Stopped);
        }
        Ok(std::mem::take(&mut lock(&outcomes)))
    }
}
