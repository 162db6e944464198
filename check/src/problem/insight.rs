//! An insight is a built-in problem's knowledge of what its inputs mean. With it, a failure can be
//! shrunk and explained better than by treating the input as plain text.

use crate::{Message, Result, Verdict, report::Bound};

/// The number that a program prints, or `None` if it crashes, hangs or prints something else.
pub type Answer = Option<i64>;

/// A problem's knowledge of its own inputs. Every method is given an input that the problem's
/// validator accepts.
pub trait Insight: Send + Sync {
    /// The input's values, and the statement's bounds on them.
    fn bounds(&self, input: &str) -> Vec<Bound>;

    /// An explanation of why the expected answer to this input is right.
    fn why(&self, input: &str) -> Option<Message>;

    /// Shrinks a failing input, by running the failed program on smaller and smaller inputs.
    fn shrink(&self, failed: &str, suspect: &dyn Suspect) -> Result<()>;

    fn likely_cause(
        &self,
        failed: &str,
        verdict: Verdict,
        suspect: &dyn Suspect,
    ) -> Result<Option<Message>>;
}

/// A program that has failed a test.
pub trait Suspect: Sync {
    /// The inputs that the program's answer is known for so far, each with that answer.
    fn record(&self) -> Vec<(String, Answer)>;

    /// The program's answer to each input. It is run only on the inputs that it has not yet seen.
    fn answers(&self, inputs: &[String]) -> Result<Vec<Answer>>;

    /// The index of the first input on which the program fails with its original verdict. That
    /// input becomes the counterexample.
    fn first_failing(
        &self,
        inputs: &mut (dyn Iterator<Item = String> + Send),
    ) -> Result<Option<usize>>;
}
