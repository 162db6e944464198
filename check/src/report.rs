//! The outcome of a check.

use std::ops::Range;

use serde::Serialize;

/// How a program did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// No test failed, which is no proof.
    Passed,
    /// It printed something other than the answer.
    WrongAnswer,
    /// It was killed by a signal, or exited with a code other than 0.
    RuntimeError,
    /// It used too much processor time, or blocked.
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
    pub(crate) verdict: Verdict,
    pub(crate) tests: usize,
    #[serde(flatten)]
    pub(crate) failure: Option<Failure>,
    pub(crate) warnings: Vec<String>,
    pub(crate) coverage: Coverage,
}

impl Report {
    /// How the program did.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many times the program ran, shrinking included.
    pub fn tests(&self) -> usize {
        self.tests
    }

    /// What went wrong, unless the program passed.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// What a judge would object to, and what could not be tested.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// How much was tested before the first failure.
    pub fn coverage(&self) -> Coverage {
        self.coverage
    }
}

/// Counts of the tests that a program passed.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Coverage {
    /// Aimed and boundary tests, or a folder's fixed inputs.
    pub fixed: usize,
    /// How many of those the problem has.
    pub fixed_total: usize,
    /// Random tests.
    pub generated: usize,
    /// The tests of both kinds whose output could be judged. The rest only show crashes and limits.
    pub judged: usize,
}

/// The smallest failure found. After a compile error, only the detail is filled in.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Failure {
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) got: String,
    pub(crate) hint: Option<String>,
    pub(crate) why: String,
    pub(crate) detail: Option<String>,
    pub(crate) first_failed: usize,
    #[serde(skip)]
    pub(crate) difference: Option<[Range<usize>; 2]>,
}

impl Failure {
    /// The input, ready to paste.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The right output, or nothing if the problem cannot tell it.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// What the program printed. After a crash or a limit, only the end of it.
    pub fn got(&self) -> &str {
        &self.got
    }

    /// Where the first words that differ stand, in bytes of the expected and of the printed output.
    pub fn first_difference(&self) -> Option<[Range<usize>; 2]> {
        self.difference.clone()
    }

    /// A likely cause.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// Why the expected output is right.
    pub fn why(&self) -> &str {
        &self.why
    }

    /// The compiler's message, the signal and the end of a traceback, or the limit that was passed.
    pub fn detail(&self) -> Option<&str> {
        self.detail.as_deref()
    }

    /// The number of the first test that failed, counted from 1.
    pub fn first_failed(&self) -> usize {
        self.first_failed
    }
}
