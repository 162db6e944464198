//! Getting answers for the inputs that are made from a description. The reference may be a brute
//! force, so the inputs that are too large for it are left without an answer.

use super::{Jury, Test};
use crate::{Error, Result, fault, limits::Stop, lock, say};

/// The reference is not tried on an input whose length and largest number are both at least this
/// share of those of an input that it could not finish.
const NEARLY: f64 = 0.9;

/// Two measures of an input's size, which predict how slow it is to solve.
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
    /// Completes a test whose input was made from the description. `None` if a validator rejects
    /// the input. If the input is too large for the reference, the test has no answer, but can
    /// still reveal a crash or an exceeded limit.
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
