//! Answering the inputs that a description makes, as far as a slow reference reaches.

use super::{Jury, Test};
use crate::{Error, Result, fault, limits::Stop, lock, say};

/// An input is past the reference's reach if it has this share of one that was, in both measures.
const NEARLY: f64 = 0.9;

/// What may make an input slow to solve.
#[derive(Clone, Copy)]
pub struct Effort {
    bytes: f64,
    largest_number: f64,
}

impl Effort {
    fn of(input: &str) -> Self {
        let numbers =
            input.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse::<i64>);
        Self { bytes: input.len() as f64, largest_number: numbers.max().unwrap_or(0) as f64 }
    }

    fn is_nearly(self, other: Self) -> bool {
        self.bytes >= NEARLY * other.bytes && self.largest_number >= NEARLY * other.largest_number
    }
}

impl Jury {
    /// `None` if a validator refuses the input. Past the reference's reach the test has no answer,
    /// and still shows a crash or a limit.
    pub(super) fn described_test(&self, test: Test, stop: Stop<'_>) -> Result<Option<Test>> {
        self.has_reference(stop)?;
        if self.objection(&test.case, &test.input, stop)?.is_some() {
            return Ok(None);
        }
        let effort = Effort::of(&test.input);
        if lock(&self.out_of_reach).iter().any(|&known| effort.is_nearly(known)) {
            return Ok(Some(test));
        }
        let answered =
            self.answered_by_reference(test.clone(), stop).map_err(|error| match error {
                Error::Problem(cause) => Error::Problem(say!(
                    "described-crash",
                    cause = cause,
                    input = fault::ending_of(&test.input)
                )),
                error => error,
            })?;
        lock(&self.out_of_reach).extend(answered.is_none().then_some(effort));
        Ok(answered.or(Some(test)))
    }
}
