//! The three problems that need no folder. Their solvers are the core's, and their known mistakes
//! are modelled.

mod bulbs;
mod channel;
mod export;
mod floors;
mod input;

#[cfg(test)]
mod tests;

use std::path::Path;

use fewest_core::judge;

use self::input::{Random, digit, length, lower_values, numbers, without_digit};
pub use self::{
    bulbs::Bulbs,
    channel::Channel,
    floors::Floors,
    input::{Answer, Input, Mistake, fixed, random},
};
use super::{Kind, Problem};
use crate::{Error, Message, Result, say};

#[derive(Clone, Copy, Debug)]
pub struct Builtin(pub judge::Problem);

/// Evaluates an expression with a name for the type of a built-in problem's inputs.
macro_rules! for_its_input {
    ($builtin:expr, $input:ident => $work:expr) => {{
        use fewest_core::judge::Problem;
        use $crate::problem::builtin::{Bulbs, Channel, Floors};
        match $builtin.0 {
            Problem::Remote => {
                type $input = Channel;
                $work
            }
            Problem::Display => {
                type $input = Floors;
                $work
            }
            Problem::Lights => {
                type $input = Bulbs;
                $work
            }
        }
    }};
}
pub(crate) use for_its_input;

impl Builtin {
    /// `None` for an input outside the statement.
    pub fn answer(self, input: &str) -> Option<i64> {
        for_its_input!(self, T => T::parse(input).map(|input| input.answer()))
    }

    pub fn why(self, input: &str) -> Option<Message> {
        for_its_input!(self, T => T::parse(input).map(|input| input.why()))
    }

    /// How many of the fixed tests aim at known mistakes.
    pub fn aimed_tests(self) -> usize {
        for_its_input!(self, T => T::aimed().len())
    }

    pub fn random(self, seed: u64) -> Box<dyn Iterator<Item = String> + Send> {
        for_its_input!(self, T => Box::new(random::<T>(seed).map(|input| input.to_string())))
    }
}

impl Problem {
    /// One of the three problems that are built in.
    pub fn builtin(problem: judge::Problem) -> Self {
        let builtin = Builtin(problem);
        let (limits, texts): (crate::limits::Limits, Vec<String>) = for_its_input!(builtin, T => (T::LIMITS, fixed::<T>().map(|input| input.to_string()).collect()));
        let problem = Self {
            builtin: Some(builtin),
            stated: super::Stated {
                time: Some(limits.time),
                megabytes: Some(limits.megabytes),
                ..Default::default()
            },
            has_largest_tests: true,
            ..Self::default()
        };
        let case = |text: String| problem.case(Kind::Fixed, super::Input::Text(text.into()));
        Self { fixed: texts.into_iter().map(case).collect(), ..problem }
    }

    /// Writes the tests of a built-in problem into a folder, with this extension for the answers,
    /// and returns how many there are. If a file is in the way, nothing is written.
    pub fn export(&self, folder: &Path, answers: &str, seed: u64) -> Result<usize> {
        let builtin = self.builtin.ok_or_else(|| Error::Setup(say!("export-builtin")))?;
        for_its_input!(builtin, T => export::write::<T>(folder, answers, seed))
    }
}
