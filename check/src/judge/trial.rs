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
    /// The part of the program's output that was judged.
    pub got: String,
    pub detail: Option<Message>,
    /// What the other programs in the group print, if they disagree with this one.
    pub opinion: Option<String>,
    /// The run itself. Its `stdout` is empty, because the output was moved to `got`.
    pub run: Run,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Passed | Verdict::NotJudged)
    }

    /// Whether the program timed out while computing, and not while sleeping or waiting.
    pub fn was_too_slow(&self) -> bool {
        self.verdict == Verdict::TimeLimit && !matches!(self.run.ending, Ending::TooMuchSleep)
    }

    /// Whether the program exceeded the time or memory limit. Such a verdict can depend on the
    /// machine's load.
    pub fn is_over_a_limit(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}
