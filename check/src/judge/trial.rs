//! One run of the program on one test, and how it was judged.

use crate::{
    Message, Verdict,
    jury::Test,
    process::{Ending, Run},
};

#[derive(Clone)]
pub struct Trial {
    pub test: Test,
    pub verdict: Verdict,
    /// What was judged of the output.
    pub got: String,
    pub detail: Option<Message>,
    /// What the other programs print, if they disagree.
    pub opinion: Option<String>,
    /// Its standard output has become `got`.
    pub run: Run,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Passed | Verdict::NotJudged)
    }

    /// Whether it ran out of time at work, and not asleep.
    pub fn was_too_slow(&self) -> bool {
        self.verdict == Verdict::TimeLimit && !matches!(self.run.ending, Ending::TooMuchSleep)
    }

    /// Whether it went past a limit that the machine's load has a say in.
    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}
