//! A failure of a built-in problem is shrunk by its meaning, and matched with the known mistakes.

mod hint;
mod shrink;

use std::{collections::HashMap, sync::Mutex};

use super::tester::{Tester, Trial};
use crate::{
    Message, Result,
    limits::Stop,
    lock,
    problem::{
        self, Kind,
        builtin::{Answer, Input, fixed, for_its_input},
    },
};

/// What is done with a failure, whichever of the three problems it is of.
pub trait Model {
    /// The smallest failure with the same verdict, and whether the search for it ran to its end.
    fn shrink(&self, first: Trial) -> Result<(Trial, bool)>;

    fn likely_cause(&self, failure: &Trial) -> Result<Option<Message>>;
}

/// `None` for any other problem.
pub fn model<'a>(tester: &'a Tester<'a>, first: &Trial) -> Option<Box<dyn Model + 'a>> {
    for_its_input!(tester.jury.problem.builtin?, T => Some(Box::new(Record::<T>::new(tester, first)?)))
}

/// A program, and what it has answered so far.
struct Record<'a, T> {
    tester: &'a Tester<'a>,
    answers: Mutex<HashMap<T, Answer>>,
}

fn answer_of(trial: &Trial) -> Answer {
    trial.got.trim().parse().ok().filter(|_| trial.detail.is_none())
}

impl<'a, T: Input> Record<'a, T> {
    /// The fixed tests before the first failure have passed.
    fn new(tester: &'a Tester<'a>, first: &Trial) -> Option<Self> {
        let failed = T::parse(&first.test.input)?;
        let passed = fixed::<T>()
            .take_while(|input| *input != failed)
            .take(lock(&tester.tally).coverage.fixed);
        let answers =
            passed.map(|input| (input, Some(input.answer()))).chain([(failed, answer_of(first))]);
        Some(Self { tester, answers: Mutex::new(answers.collect()) })
    }

    fn answer_to(&self, input: &T) -> Option<Answer> {
        lock(&self.answers).get(input).copied()
    }

    fn has_passed(&self, input: &T) -> bool {
        self.answer_to(input).is_some_and(|answer| answer == Some(input.answer()))
    }

    fn try_input(&self, input: T, stop: Stop<'_>) -> Result<Option<Trial>> {
        let text = input.to_string();
        let case =
            self.tester.jury.problem.case(Kind::Edited, problem::Input::Text(text.as_str().into()));
        let trial = self.tester.try_input(case, text, stop)?;
        lock(&self.answers).extend(trial.as_ref().map(|trial| (input, answer_of(trial))));
        Ok(trial)
    }
}

impl<T: Input> Model for Record<'_, T> {
    fn shrink(&self, first: Trial) -> Result<(Trial, bool)> {
        match T::parse(&first.test.input) {
            Some(input) => shrink::shrink(self, input, first),
            None => Ok((first, true)),
        }
    }

    fn likely_cause(&self, failure: &Trial) -> Result<Option<Message>> {
        T::parse(&failure.test.input)
            .map_or(Ok(None), |input| hint::likely_cause(self, input, failure))
    }
}
