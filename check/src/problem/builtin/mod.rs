//! The three built-in problems, which need no folder. Their references, validators and generators
//! are Rust functions, and the answers come from `fewest-core`. Each problem also has wrong solvers
//! that imitate common mistakes, which are used to shrink and explain a failure.

mod bulbs;
mod cause;
mod channel;
mod export;
mod floors;
mod input;
mod shrink;

#[cfg(test)]
mod tests;

use std::{collections::HashMap, ffi::OsString, marker::PhantomData, path::PathBuf, sync::Arc};

use fewest_core::judge;

pub use self::export::export;
use self::{
    bulbs::Bulbs,
    channel::Channel,
    floors::Floors,
    input::{
        Input, Mistake, Random, digit, fixed, length, lower_values, numbers, random, without_digit,
    },
};
use super::{Answer, Call, Insight, Origin, Problem, Rules, Stated, Suspect};
use crate::{
    Message, Result, Verdict,
    build::{Native, Shared},
    report::Bound,
};

impl Problem {
    /// One of the three problems that are built in.
    pub fn builtin(problem: judge::Problem) -> Self {
        match problem {
            judge::Problem::Remote => with_inputs::<Channel>(),
            judge::Problem::Display => with_inputs::<Floors>(),
            judge::Problem::Lights => with_inputs::<Bulbs>(),
        }
    }
}

fn with_inputs<T: Input>() -> Problem {
    let parse = |text: &str| T::parse(text).ok_or("outside-the-statement");
    let solve = move |_: &[OsString], text: &str| Ok(format!("{}\n", parse(text)?.answer()));
    let validate = move |_: &[OsString], text: &str| parse(text).map(|_| String::new());
    let generate = |seed: &[OsString], _: &str| {
        let seed = seed.iter().find_map(|seed| seed.to_str()?.parse().ok()).unwrap_or(0);
        Ok(random::<T>(seed).take(1).map(|input| input.to_string()).collect())
    };
    let [solver, validator, generator] = ["solver", "validator", "generator"].map(PathBuf::from);
    let mut problem = Problem {
        references: vec![solver.clone()],
        generators: vec![generator.clone()],
        rules: Arc::new(Rules { validators: vec![Call::of(&validator)], ..Rules::default() }),
        natives: HashMap::from([
            (solver, Arc::new(Native(solve)) as Shared),
            (validator, Arc::new(Native(validate))),
            (generator, Arc::new(Native(generate))),
        ]),
        insight: Some(Arc::new(Model::<T>(PhantomData))),
        stated: Stated {
            time: Some(T::LIMITS.time),
            megabytes: Some(T::LIMITS.megabytes),
            ..Stated::default()
        },
        ..Problem::default()
    };
    let case = |input: T| problem.case(Origin::FIXED, super::Input::Text(input.to_string().into()));
    problem.fixed = fixed().map(case).collect();
    problem.spare = problem.fixed.split_off(T::aimed().len());
    problem
}

struct Model<T>(PhantomData<T>);

impl<T: Input> Insight for Model<T> {
    fn bounds(&self, input: &str) -> Vec<Bound> {
        T::parse(input).map(|input| input.bounds()).unwrap_or_default()
    }

    fn why(&self, input: &str) -> Option<Message> {
        T::parse(input).map(|input| input.why())
    }

    fn shrink(&self, failed: &str, suspect: &dyn Suspect) -> Result<()> {
        T::parse(failed).map_or(Ok(()), |failed| shrink::shrink(suspect, failed))
    }

    fn likely_cause(
        &self,
        failed: &str,
        verdict: Verdict,
        suspect: &dyn Suspect,
    ) -> Result<Option<Message>> {
        let answer = suspect.answers(&[failed.into()])?[0];
        T::parse(failed)
            .map_or(Ok(None), |failed| cause::likely_cause(suspect, failed, verdict, answer))
    }
}
