//! The three problems that need no folder. Their solvers are the core's, and their known mistakes
//! are modelled, so a failure can be shrunk by its meaning and given a cause.

mod bulbs;
mod channel;
pub mod export;
mod floors;
mod hint;
mod input;
mod shrink;

#[cfg(test)]
mod tests;

use std::{collections::HashMap, sync::Mutex};

use self::input::{Answer, Input, Mistake, Random, digit, length, lower_values, without_digit};
pub use self::{bulbs::Bulbs, channel::Channel, floors::Floors};
use super::{Problem, Suite, Test};
use crate::{
    Message, Result, Verdict, lock,
    process::Limits,
    process::Stop,
    testing::{Tester, Trial},
};

/// Past this many, only failures are remembered.
const MAX_REMEMBERED: usize = 20_000;

pub struct Builtin<T> {
    /// What the program answered to the inputs that it has seen.
    answers: Mutex<HashMap<T, Answer>>,
}

impl<T> Default for Builtin<T> {
    fn default() -> Self {
        Self { answers: Mutex::default() }
    }
}

impl<T: Input> Builtin<T> {
    fn answers(&self) -> HashMap<T, Answer> {
        lock(&self.answers).clone()
    }

    fn answer_to(&self, input: &T) -> Option<Answer> {
        lock(&self.answers).get(input).copied()
    }

    fn has_passed(&self, input: &T) -> bool {
        self.answer_to(input).is_some_and(|answer| answer == Some(input.answer()))
    }
}

fn answer_of<T>(trial: &Trial<T>) -> Answer {
    trial.got.trim().parse().ok().filter(|_| trial.detail.is_none())
}

impl<T: Input> Problem for Builtin<T> {
    type Input = T;

    fn limits(&self) -> Limits {
        T::LIMITS
    }

    fn suite(&self, seed: u64) -> Suite<'_, T> {
        let fixed: Vec<T> = input::fixed().collect();
        Suite {
            required: T::aimed().len(),
            fixed: fixed.len(),
            inputs: Box::new(fixed.into_iter().chain(input::random(seed))),
        }
    }

    fn test(&self, input: &T, _: Stop<'_>) -> Result<Option<Test>> {
        Ok(Some(Test::new(input.to_string(), Some(input.answer().to_string()))))
    }

    fn observe(&self, trial: &Trial<T>) {
        let mut answers = lock(&self.answers);
        if trial.verdict != Verdict::Passed
            || answers.len() < MAX_REMEMBERED
            || answers.contains_key(&trial.input)
        {
            answers.insert(trial.input, answer_of(trial));
        }
    }

    fn shrink(&self, first: Trial<T>, tester: &Tester<'_, Self>) -> Result<Trial<T>> {
        shrink::shrink(first, tester)
    }

    fn why(&self, input: &T) -> Message {
        input.why()
    }

    fn hint(&self, failure: &Trial<T>, tester: &Tester<'_, Self>) -> Result<Option<Message>> {
        hint::likely_cause(failure, tester)
    }
}
