//! The outcome of a check. It is data: the command line words it.

use std::ops::Range;

use serde::Serialize;

use crate::{Message, limits::Usage};

/// How a program did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// No test failed, which is no proof.
    Passed,
    /// No test failed, but no output was compared with an answer.
    NotJudged,
    /// It printed something other than the answer.
    WrongAnswer,
    /// The words are right, and the spaces or lines are not.
    PresentationError,
    /// There is no reference, and other programs of its group print something else.
    Disagrees,
    /// It was killed by a signal, or exited with a code other than 0.
    RuntimeError,
    /// It used too much processor time, or slept too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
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
    /// The outputs for the user's own input, if it did not fail.
    #[serde(flatten)]
    pub outputs: Option<Outputs>,
    /// What a judge would object to, and what could not be tested.
    pub warnings: Vec<Message>,
    /// How much was tested before the first failure.
    pub coverage: Coverage,
    /// The problem's title.
    pub title: Option<String>,
    /// How near the tests came to the limits.
    #[serde(flatten)]
    pub most: Most,
}

impl Report {
    pub(crate) fn new(verdict: Verdict) -> Self {
        let (tests, failure, outputs, warnings, coverage, title, most) = Default::default();
        Self { verdict, tests, failure, outputs, warnings, coverage, title, most }
    }
}

/// What was printed for one input.
#[derive(Clone, Debug, Serialize)]
pub struct Outputs {
    /// The reference's output, or nothing if there is none.
    pub expected: String,
    /// The program's.
    pub got: String,
}

/// The most that one test had or used, up to the first failure.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Most {
    /// Processor time.
    pub seconds: f64,
    /// Resident memory, rounded up.
    pub megabytes: u64,
    /// The bytes of the largest input that was judged.
    pub largest_input: usize,
    /// Whether a test is known to be as large as the statement allows.
    pub reaches_limits: bool,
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
    /// Aimed and boundary tests, or a folder's fixed inputs.
    pub fixed: usize,
    /// How many of those the problem has.
    pub fixed_total: usize,
    /// Random tests.
    pub generated: usize,
    /// Tests that were grown from the validator.
    pub grown: usize,
    /// The tests of all kinds whose output could be judged. The rest only show crashes and limits.
    pub judged: usize,
}

impl Coverage {
    /// The tests of all kinds.
    pub fn passed(self) -> usize {
        self.kept + self.fixed + self.generated + self.grown
    }
}

/// The smallest failure found. After a compile error, only the detail and the hint are filled in.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    /// The input, ready to paste.
    pub input: String,
    /// The right output, or nothing if the problem cannot tell it.
    pub expected: String,
    /// What the program printed. After a crash or a limit, only the end of it.
    pub got: String,
    /// A likely cause.
    pub hint: Option<Message>,
    /// Why the expected output is right.
    pub why: Message,
    /// The compiler's message, the signal and the end of a traceback, or the limit that was passed.
    pub detail: Option<Message>,
    /// The number of the first test that failed, counted from 1.
    pub first_failed: usize,
    /// Where that test came from, if it was grown or kept.
    pub origin: Option<Message>,
    /// Whether the input is kept for the next check.
    #[serde(skip)]
    pub is_kept: bool,
    /// Where the outputs first differ, in bytes of the expected and of the printed one.
    #[serde(skip)]
    pub difference: Option<[Range<usize>; 2]>,
}

impl Failure {
    pub(crate) fn unbuilt(complaint: &str, hint: Option<Message>) -> Self {
        Self {
            input: String::new(),
            expected: String::new(),
            got: String::new(),
            hint,
            why: Message::verbatim(""),
            detail: Some(Message::verbatim(complaint)),
            first_failed: 0,
            origin: None,
            is_kept: false,
            difference: None,
        }
    }
}
