//! Shrinking a failure of a folder's problem: the shortest of many generated failures first, and
//! then edits, if a validator can vouch for them.

use std::{sync::Mutex, time::Instant};

use super::opened::{Opened, Origin};
use crate::{
    Error, Result, Verdict, lock,
    problem::Problem,
    process::Stop,
    reduce::{self, Oracle, Outcome},
    say,
    testing::{Tester, Trial},
};

/// How far the generators are sampled: so many seeds, and at most this share of the time.
const BEFORE_EDITS: (usize, f64) = (60, 0.15);
const INSTEAD_OF_EDITS: (usize, f64) = (1_000, 0.8);
/// Edits start from this many failures, as each may end in another dead end.
const STARTS: usize = 3;

struct Shrinker<'a> {
    tester: &'a Tester<'a, Opened>,
    verdict: Verdict,
    /// The shortest first.
    failures: Mutex<Vec<Trial<Origin>>>,
}

pub fn shrink(first: Trial<Origin>, tester: &Tester<'_, Opened>) -> Result<Trial<Origin>> {
    let problem = tester.problem;
    if first.verdict == Verdict::WrongAnswer && problem.jury.reference.is_none() {
        return Ok(first);
    }
    // The reference is about to be trusted, so it must agree with the answers that were not reached.
    let answered = problem
        .fixed()
        .filter(|origin| problem.jury.reference.is_some() && problem.answer_file(origin).is_some());
    tester.first(Verdict::WrongAnswer, answered, |origin, stop| {
        problem.test(&origin, stop).map(|_| None::<()>)
    })?;

    let shrinker = Shrinker { tester, verdict: first.verdict, failures: Mutex::new(vec![first]) };
    if problem.jury.validator.is_none() {
        shrinker.sample(INSTEAD_OF_EDITS, 1)?;
    } else {
        shrinker.sample(BEFORE_EDITS, STARTS)?;
        let starts =
            lock(&shrinker.failures).iter().map(|failure| failure.test.text.clone()).collect();
        match reduce::reduce(starts, &shrinker) {
            Ok(()) | Err(Error::Stopped) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(lock(&shrinker.failures).swap_remove(0))
}

impl Shrinker<'_> {
    /// Keeps the `kept` shortest failures among the generated inputs.
    fn sample(&self, (seeds, share): (usize, f64), kept: usize) -> Result<()> {
        let (tester, problem) = (self.tester, self.tester.problem);
        let end = Instant::now() + tester.time_left().mul_f64(share);
        let origins = problem
            .generated(tester.seed.wrapping_add(1))
            .take(seeds)
            .take_while(|_| Instant::now() < end);
        let sample = |origin, stop: Stop<'_>| {
            let longest = || {
                lock(&self.failures)
                    .get(kept - 1)
                    .map_or(usize::MAX, |failure| failure.test.text.len())
            };
            if let Some(text) = problem.text(&origin, stop)?.filter(|text| text.len() < longest()) {
                self.try_text(text, origin, stop)?;
            }
            Ok(None::<()>)
        };
        tester.first(self.verdict, origins, sample).map(drop)
    }

    fn try_text(&self, text: String, origin: Origin, stop: Stop<'_>) -> Result<Outcome> {
        let Some(test) = self.tester.problem.test_of(text, &origin, stop)? else {
            return Ok(Outcome::Invalid);
        };
        let trial = self.tester.try_test(origin, test, stop)?;
        if trial.verdict != self.verdict {
            return Ok(Outcome::Passes);
        }
        let mut failures = lock(&self.failures);
        failures.push(trial);
        failures.sort_by_cached_key(|failure| reduce::size(&failure.test.text));
        failures.truncate(STARTS);
        (self.tester.progress)(say!("progress-shrinking", bytes = failures[0].test.text.len()));
        Ok(Outcome::Fails)
    }
}

impl Oracle for Shrinker<'_> {
    fn batch_size(&self) -> usize {
        4 * self.tester.jobs
    }

    fn try_in_order(&self, texts: &[String]) -> Result<Vec<Option<Outcome>>> {
        let outcomes = Mutex::new(vec![None; texts.len()]);
        self.tester.first(self.verdict, texts.iter().enumerate(), |(index, text), stop| {
            let outcome = match self.try_text(text.clone(), Origin::Edited(text.clone()), stop) {
                // An edit that troubles the problem's own programs is no fair input.
                Err(Error::Problem(_)) => Outcome::Invalid,
                outcome => outcome?,
            };
            lock(&outcomes)[index] = Some(outcome);
            Ok((outcome == Outcome::Fails).then_some(()))
        })?;
        if self.tester.is_over() {
            Err(Error::Stopped)
        } else {
            Ok(std::mem::take(&mut lock(&outcomes)))
        }
    }
}
