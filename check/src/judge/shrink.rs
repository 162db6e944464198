//! Shrinking a failing input.
//!
//! A built-in problem, or a description of the inputs, proposes smaller inputs itself. Otherwise
//! many random inputs are tried, and the shortest that fail are then edited as text, provided that
//! a validator can check the edited inputs.

use std::{
    collections::HashMap,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use super::{tally::Passed, tester::Tester, trial::Trial, turns::Turns};
use crate::{
    Error, Result, Verdict,
    describe::Description,
    jury::Cases,
    limits::Stop,
    lock, pool,
    problem::{Answer, Case, Input, Origin, Suspect, Trust},
    reduce::{self, Oracle, Outcome},
    say,
};

/// How many random inputs to try in search of a shorter failure, and the largest share of the
/// remaining time to spend. `INSTEAD_OF_EDITS` applies when there is no validator to allow edits.
const BEFORE_EDITS: (usize, f64) = (60, 0.15);
const INSTEAD_OF_EDITS: (usize, f64) = (1_000, 0.8);
/// Editing starts from this many failing inputs, as each may get stuck at a different minimum.
const STARTS: usize = 3;
/// When a timeout is shrunk, a candidate is tried only if its length, or the sum of its numbers, is
/// at most this share of the smallest failing input's. Small steps are not worth trying, as each
/// candidate that still times out costs the whole time limit.
const ABOUT_HALF: f64 = 0.6;
/// Shrinking goes on past the budget for this many candidates, as long as each is judged within
/// `QUICK` of the one before. A busy machine then shows the same counterexample as an idle one,
/// and a slow program still stops at the budget.
const ASSURED_CANDIDATES: usize = 100;
const QUICK: Duration = Duration::from_millis(500);

pub struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    verdict: Verdict,
    /// The test that failed first. Edited inputs are validated and judged by its rules.
    first: Case,
    /// The problem's description, if the failing input fits it.
    description: Option<&'a Description>,
    /// The failures found so far, with the smallest input first.
    failures: Mutex<Vec<Trial>>,
    /// For each input, the program's answer and whether it passed. The problem's `Insight` uses
    /// these to recognise known mistakes.
    answers: Mutex<HashMap<String, (Answer, bool)>>,
    /// How many candidates have been judged.
    candidates: AtomicUsize,
}

fn answer_of(trial: &Trial) -> (Answer, bool) {
    (trial.got.trim().parse().ok().filter(|_| trial.detail.is_none()), !trial.has_failed())
}

fn is_about_half(input: &str, of: &str) -> bool {
    let sum =
        |text: &str| -> f64 { text.split_whitespace().flat_map(str::parse).map(f64::abs).sum() };
    input.len() as f64 <= ABOUT_HALF * of.len() as f64 || sum(input) < ABOUT_HALF * sum(of)
}

impl<'a> Shrinker<'a> {
    pub fn new(tester: &'a Tester<'a>, first: Trial, before: &[&Passed]) -> Self {
        let right = |Passed { test, .. }: &&Passed| {
            Some((test.input.clone(), (test.expected.as_ref()?.trim().parse().ok(), true)))
        };
        let answers =
            before.iter().filter_map(right).chain([(first.test.input.clone(), answer_of(&first))]);
        let (verdict, case, answers) =
            (first.verdict, first.test.case.clone(), Mutex::new(answers.collect()));
        let description = tester.jury.problem.rules.description.as_deref();
        let description = description.filter(|own| own.objection(&first.test.input).is_none());
        Self {
            tester,
            verdict,
            first: case,
            description,
            failures: Mutex::new(vec![first]),
            answers,
            candidates: AtomicUsize::new(0),
        }
    }

    pub fn smallest(&self) -> Trial {
        lock(&self.failures)[0].clone()
    }

    /// Looks for smaller failures with the same verdict. Returns whether the search finished before
    /// it ran out of time or was stopped.
    pub fn shrink(&self) -> Result<bool> {
        let (tester, problem) = (self.tester, &self.tester.jury.problem);
        let needs_answers =
            matches!(self.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        if needs_answers && !tester.jury.has_reference(tester.observer.stop)? {
            return Ok(true);
        }
        tester.prepare(problem.generators.iter());
        tester.leave_half();
        let inputs = || -> Vec<String> {
            lock(&self.failures).iter().map(|failure| failure.test.input.clone()).collect()
        };
        let is_finished = match (&problem.insight, self.description) {
            (Some(insight), _) => insight.shrink(&inputs()[0], self).map(|()| !tester.is_over()),
            (_, Some(description)) => description
                .shrink(&inputs()[0], &|inputs| self.first_failing(inputs), &|| tester.is_over())
                .map(|()| !tester.is_over()),
            _ if !self.first.rules.can_validate() => self.sample(INSTEAD_OF_EDITS, 1),
            _ => self
                .sample(BEFORE_EDITS, STARTS)
                .and_then(|_| reduce::reduce(inputs(), self))
                .map(|()| true),
        };
        if matches!(is_finished, Err(Error::Stopped)) { Ok(false) } else { is_finished }
    }

    /// Runs random inputs in search of the `kept` shortest failures. Returns false if time ran out
    /// before all `tests` inputs from the generators were tried.
    fn sample(&self, (tests, share): (usize, f64), kept: usize) -> Result<bool> {
        let (tester, seed) = (self.tester, self.tester.check.seed.wrapping_add(1));
        let (jury, stop) = (tester.jury, tester.observer.stop);
        let mut sources: Vec<Cases<'_>> = vec![Box::new(jury.problem.generated(seed))];
        // If a grown test failed, try grown tests too: the generators may never produce the feature
        // that caused the failure.
        if jury.problem.generators.is_empty() || self.first.origin.trust == Trust::Invented {
            sources.push(tester.off_budget(|| jury.grown(seed, stop))?);
        }
        let (turns, end) = (Turns::new(sources), tester.now() + tester.time_left().mul_f64(share));
        let cases = std::iter::from_fn(|| turns.whose()).filter_map(|source| turns.draw(source));
        let longest =
            || lock(&self.failures).get(kept - 1).map_or(usize::MAX, |last| last.test.input.len());
        tester.first(
            self.verdict,
            cases.take(tests).take_while(|_| tester.now() < end),
            |case, stop| {
                let input = jury.input(&case, stop)?;
                let is_worth_it = input.len() < longest() && tester.is_new(&input);
                if is_worth_it
                    && (case.origin.trust != Trust::Given
                        || jury.objection(&case, &input, stop)?.is_none())
                {
                    self.try_smaller(case, input, stop)?;
                }
                Ok(None::<()>)
            },
        )?;
        Ok(jury.problem.generators.is_empty() || tester.now() < end && !tester.is_over())
    }

    fn edited(&self, text: &str) -> Case {
        if self.description.is_some() {
            return self.tester.jury.problem.described_case(text.into());
        }
        Case {
            origin: Origin::EDITED,
            input: Input::Text(text.into()),
            answer: None,
            ..self.first.clone()
        }
    }

    fn try_input(&self, case: Case, input: String, stop: Stop<'_>) -> Result<Option<Trial>> {
        let trial = self.tester.try_input(case, input, stop)?;
        let asked_about = trial.as_ref().filter(|_| self.tester.jury.problem.insight.is_some());
        lock(&self.answers)
            .extend(asked_about.map(|trial| (trial.test.input.clone(), answer_of(trial))));
        Ok(trial)
    }

    /// Runs a candidate input, and returns the trial if it fails with the original verdict.
    /// Otherwise the inner `Err` says whether the input was invalid or counts as a pass.
    fn try_edit(
        &self,
        case: Case,
        input: String,
        stop: Stop<'_>,
    ) -> Result<Result<Trial, Outcome>> {
        if self.verdict == Verdict::TimeLimit
            && !is_about_half(&input, &lock(&self.failures)[0].test.input)
        {
            return Ok(Err(Outcome::Passes));
        }
        let trial = self.try_input(case, input, stop)?.ok_or(Outcome::Invalid);
        if self.candidates.fetch_add(1, Relaxed) < ASSURED_CANDIDATES {
            self.tester.prolong(QUICK);
        }
        Ok(trial.and_then(|trial| {
            if trial.verdict == self.verdict { Ok(trial) } else { Err(Outcome::Passes) }
        }))
    }

    fn try_smaller(&self, case: Case, input: String, stop: Stop<'_>) -> Result<Outcome> {
        let trial = match self.try_edit(case, input, stop)? {
            Ok(trial) => trial,
            Err(outcome) => return Ok(outcome),
        };
        let mut failures = lock(&self.failures);
        failures.push(trial);
        failures.sort_by_cached_key(|failure| reduce::size(&failure.test.input));
        failures.truncate(if self.verdict == Verdict::TimeLimit { 1 } else { STARTS });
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
            let outcome = match self.try_smaller(self.edited(text), text.clone(), stop) {
                // If an edited input makes one of the problem's own programs fail, treat the input
                // as invalid.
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

impl Suspect for Shrinker<'_> {
    fn record(&self) -> Vec<(String, Answer)> {
        lock(&self.answers).iter().map(|(input, (answer, _))| (input.clone(), *answer)).collect()
    }

    fn answers(&self, inputs: &[String]) -> Result<Vec<Answer>> {
        let known = |input: &String| lock(&self.answers).get(input).map(|(answer, _)| *answer);
        let run = |input: &String| {
            self.try_input(self.edited(input), input.clone(), self.tester.observer.stop)
                .map(|_| None::<()>)
        };
        let mut fresh = inputs.iter().filter(|input| known(input).is_none());
        pool::first_results(&mut fresh, self.tester.check.jobs, run)
            .into_iter()
            .collect::<Result<()>>()?;
        Ok(inputs.iter().map(|input| known(input).flatten()).collect())
    }

    fn first_failing(
        &self,
        inputs: &mut (dyn Iterator<Item = String> + Send),
    ) -> Result<Option<usize>> {
        let has_passed =
            |input: &String| lock(&self.answers).get(input).is_some_and(|known| known.1);
        let fresh = inputs.enumerate().filter(|(_, input)| !has_passed(input));
        let found = self.tester.first(self.verdict, fresh, |(index, input), stop| {
            match self.try_edit(self.edited(&input), input, stop) {
                Err(Error::Problem(_)) => Ok(None),
                tried => Ok(tried?.ok().map(|trial| (index, trial))),
            }
        })?;
        Ok(found.map(|(index, trial)| {
            let bytes = trial.test.input.len();
            (self.tester.observer.progress)(say!("progress-shrinking", bytes = bytes));
            lock(&self.failures)[0] = trial;
            index
        }))
    }
}
