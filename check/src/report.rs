//! The outcome of a check, as data. The command line turns it into text.

use std::ops::{Range, RangeInclusive};

use serde::Serialize;

use crate::{Message, limits::Usage};

/// How a program did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// No test failed. That does not prove the program right.
    Passed,
    /// No test failed, but no output was compared with an answer.
    NotJudged,
    /// It printed something other than the answer.
    WrongAnswer,
    /// The words are right, and the spaces or lines are not.
    PresentationError,
    /// There is no reference, and other programs that are checked with it print something else.
    Disagrees,
    /// It was killed by a signal, or exited with a code other than 0.
    RuntimeError,
    /// It used too much processor time, or slept too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// Its answers are right, but it reads or writes outside an array or an allocated block.
    MemoryError,
    /// It reads its input from a file, which a judge would not provide. Given that file, it passes.
    ReadsAFile,
    /// It did not build.
    CompileError,
}

/// The outcome of a check. It serializes to the command line's JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// How the program did.
    pub verdict: Verdict,
    /// How many times the program ran, shrinking included.
    pub tests: usize,
    /// What went wrong, if anything did.
    #[serde(flatten)]
    pub failure: Option<Failure>,
    /// The outputs for an input that the user supplied, if the program did not fail on it.
    #[serde(flatten)]
    pub outputs: Option<Outputs>,
    /// What a judge would object to, and what could not be tested.
    pub warnings: Vec<Message>,
    /// How much was tested before the first failure.
    pub coverage: Coverage,
    /// The problem's title.
    pub title: Option<String>,
    /// How near the program came to its limits.
    #[serde(flatten)]
    pub most: Most,
    /// How near the tests came to the statement's bounds.
    #[serde(flatten)]
    pub reach: Reach,
}

impl Report {
    pub(crate) fn new(verdict: Verdict) -> Self {
        let (tests, failure, outputs, warnings, coverage, title, most, reach) = Default::default();
        Self { verdict, tests, failure, outputs, warnings, coverage, title, most, reach }
    }
}

/// What was printed for one input.
#[derive(Clone, Debug, Serialize)]
pub struct Outputs {
    /// The reference's output, or nothing if there is none.
    pub expected: String,
    /// The program's output.
    pub got: String,
    /// What the program wrote to standard error.
    pub stderr: String,
}

/// A value of the input, with the range that the statement allows and the range that the judged
/// tests covered.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bound {
    /// The validator's name for the value. The length of a text `s` is called `|s|`.
    pub name: String,
    /// The least that is allowed, if that is known.
    pub low: Option<i64>,
    /// The most that is allowed.
    pub high: i64,
    /// The smallest value in any test.
    pub least: i64,
    /// The largest value in any test.
    pub most: i64,
}

impl Bound {
    pub(crate) fn of(name: &str, allowed: RangeInclusive<u32>, value: u32) -> Self {
        let [low, high, value] = [*allowed.start(), *allowed.end(), value].map(i64::from);
        Self { name: name.into(), low: Some(low), high, least: value, most: value }
    }

    /// Widens the allowed range and the covered range to include another occurrence of the value.
    pub(crate) fn widen(&mut self, low: Option<i64>, high: i64, seen: RangeInclusive<i64>) {
        (self.low, self.least) = (self.low.min(low), self.least.min(*seen.start()));
        (self.high, self.most) = (self.high.max(high), self.most.max(*seen.end()));
    }
}

/// How near the values in the judged tests came to the statement's bounds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Reach {
    /// The values whose upper bound is known.
    pub bounds: Vec<Bound>,
    /// The names of the values with no known upper bound.
    pub unbounded: Vec<String>,
    /// Whether every value reached its upper bound in some test, or `None` if that is unknown.
    pub reaches_limits: Option<bool>,
}

impl Reach {
    /// Summarises measurements, merging those that have the same name. A `high` of `i64::MAX` means
    /// that the value has no known upper bound.
    pub(crate) fn of(measured: impl IntoIterator<Item = Bound>) -> Self {
        let mut bounds: Vec<Bound> = vec![];
        for new in measured {
            let Some(old) = bounds.iter_mut().find(|old| old.name == new.name) else {
                bounds.push(new);
                continue;
            };
            old.widen(new.low, new.high, new.least..=new.most);
        }
        let unbounded = bounds.extract_if(.., |bound| bound.high == i64::MAX);
        let unbounded: Vec<String> = unbounded.map(|bound| bound.name).collect();
        let reaches_all = bounds.iter().all(|bound| bound.most == bound.high);
        let is_known = !reaches_all || unbounded.is_empty() && !bounds.is_empty();
        Self { bounds, unbounded, reaches_limits: is_known.then_some(reaches_all) }
    }
}

/// The peak time, memory and input size over the tests, up to the first failure.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Most {
    /// Processor time.
    pub seconds: f64,
    /// Resident memory, rounded up.
    pub megabytes: u64,
    /// The bytes of the largest input that was judged.
    pub largest_input: usize,
    /// Whether the fixed tests are all that a judge would run.
    #[serde(skip)]
    pub has_judges_tests: bool,
    /// The seconds and megabytes that the program was allowed.
    #[serde(skip)]
    pub allowed: (f64, u64),
}

impl Most {
    pub(crate) fn add(&mut self, used: &Usage, input_bytes: usize) {
        self.seconds =
            self.seconds.max(used.processor_time.as_micros().div_ceil(1000) as f64 / 1000.0);
        self.megabytes = self.megabytes.max(used.peak_bytes.div_ceil(1 << 20).max(1));
        self.largest_input = self.largest_input.max(input_bytes);
    }

    pub(crate) fn is_over_what_is_allowed(self) -> bool {
        self.seconds > self.allowed.0 || self.megabytes > self.allowed.1
    }
}

/// Counts of the tests that a program passed.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Coverage {
    /// Counterexamples from earlier checks.
    pub kept: usize,
    /// Fixed tests: a folder's inputs, or a built-in problem's tests for mistakes and boundaries.
    pub fixed: usize,
    /// How many fixed tests the problem has, passed or not.
    pub fixed_total: usize,
    /// Random tests.
    pub generated: usize,
    /// Tests that were grown from the validator.
    pub grown: usize,
    /// The tests of any kind whose output could be judged. The other tests can only reveal a crash
    /// or an exceeded limit.
    pub judged: usize,
}

impl Coverage {
    /// How many tests the program passed in all.
    pub fn passed(self) -> usize {
        self.kept + self.fixed + self.generated + self.grown
    }
}

/// The smallest failure found. After a compile error, only the detail and the hint are filled in.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    /// The input, ready to paste.
    pub input: String,
    /// The right output, or an empty string if it is not known.
    pub expected: String,
    /// What the program printed. After a crash or a limit, only the end of it.
    pub got: String,
    /// What it wrote to standard error.
    pub stderr: String,
    /// A likely cause.
    pub hint: Option<Message>,
    /// Why the expected output is right.
    pub why: Message,
    /// The compiler's message, the signal and the end of a traceback, or the exceeded limit.
    pub detail: Option<Message>,
    /// The number of the first test that failed, counted from 1.
    pub first_failed: usize,
    /// Where that test came from, if it was grown or kept.
    pub origin: Option<Message>,
    /// Whether the input is kept for the next check.
    #[serde(skip)]
    pub is_kept: bool,
    /// Where the outputs first differ, as byte ranges in the expected and in the printed output.
    #[serde(skip)]
    pub difference: Option<[Range<usize>; 2]>,
}

impl Failure {
    pub(crate) fn of(detail: Option<Message>) -> Self {
        let (input, expected, got, stderr, hint, first_failed, origin, is_kept, difference) =
            Default::default();
        let why = Message::verbatim("");
        Self {
            input,
            expected,
            got,
            stderr,
            hint,
            why,
            detail,
            first_failed,
            origin,
            is_kept,
            difference,
        }
    }
}
