//! What a check needs from a problem, whether it is built in or kept in a folder.

pub mod builtin;
mod folder;

pub use self::folder::{Folder, Opened};
use crate::{
    Message, Result,
    process::Limits,
    process::Stop,
    testing::{Tester, Trial, output},
};

pub trait Problem: Sized + Sync {
    /// What a test is made from.
    type Input: Clone + Send + Sync;

    /// The statement's limits.
    fn limits(&self) -> Limits;

    fn suite(&self, seed: u64) -> Suite<'_, Self::Input>;

    /// `None` if the input makes no fair test.
    fn test(&self, input: &Self::Input, stop: Stop<'_>) -> Result<Option<Test>>;

    fn judge(
        &self,
        _input: &Self::Input,
        test: &Test,
        got: &str,
        _job: Stop<'_>,
    ) -> Result<Judgement> {
        Ok(test.by_words(got))
    }

    /// Sees every run.
    fn observe(&self, _trial: &Trial<Self::Input>) {}

    /// The smallest failure with the same verdict that the budget lets it find.
    fn shrink(
        &self,
        first: Trial<Self::Input>,
        tester: &Tester<'_, Self>,
    ) -> Result<Trial<Self::Input>>;

    /// Why the expected output is right.
    fn why(&self, input: &Self::Input) -> Message;

    fn hint(
        &self,
        _failure: &Trial<Self::Input>,
        _tester: &Tester<'_, Self>,
    ) -> Result<Option<Message>> {
        Ok(None)
    }

    /// What could not be tested.
    fn gaps(&self, _has_failed: bool) -> Vec<Message> {
        vec![]
    }
}

/// The inputs in the order of testing. They may have no end.
pub struct Suite<'a, I> {
    pub inputs: Box<dyn Iterator<Item = I> + Send + 'a>,
    /// This many run whatever the budget.
    pub required: usize,
    /// This many do not depend on the seed.
    pub fixed: usize,
}

pub struct Test {
    pub text: String,
    pub expected: Option<String>,
    pub has_checker: bool,
    pub stretch: Stretch,
}

/// Factors on the limits, where this machine is too slow or wasteful even for the reference.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub time: f64,
    pub memory: f64,
}

impl Test {
    pub fn new(text: String, expected: Option<String>) -> Self {
        Self { text, expected, has_checker: false, stretch: Stretch { time: 1.0, memory: 1.0 } }
    }

    fn by_words(&self, got: &str) -> Judgement {
        match &self.expected {
            Some(expected) if output::are_equal(expected, got) => Judgement::Right,
            Some(_) => Judgement::Wrong(None),
            None => Judgement::Unknown,
        }
    }
}

pub enum Judgement {
    Right,
    /// With a checker's remark.
    Wrong(Option<Message>),
    Unknown,
}
