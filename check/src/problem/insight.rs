//! What a problem may know of its inputs' meaning. With it, a failure is shrunk and explained better
//! than its text alone allows.

use crate::{Message, Result, Verdict, report::Bound};

/// The number that a program prints, or `None` if it crashes, hangs or prints something else.
pub type Answer = Option<i64>;

/// Each is given an input that the problem's validator accepts.
pub trait Insight: Send + Sync {
    /// The input's values, and the statement's bounds on them.
    fn bounds(&self, input: &str) -> Vec<Bound>;

    /// Why its answer is right.
    fn why(&self, input: &str) -> Option<Message>;

    /// Offers the suspect ever smaller inputs.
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
    /// What it has answered so far.
    fn record(&self) -> Vec<(String, Answer)>;

    /// What it answers to each of these. It is run on those that it has not seen.
    fn answers(&self, inputs: &[String]) -> Result<Vec<Answer>>;

    /// The index of the first input that it fails in the same way, which becomes the counterexample.
    fn first_failing(
        &self,
        inputs: &mut (dyn Iterator<Item = String> + Send),
    ) -> Result<Option<usize>>;
}
