//! The counts and records that one check collects for its report.

use std::{cmp::Reverse, collections::HashSet, time::Duration};

use super::trial::Trial;
use crate::{
    Coverage, Message, Most, Outputs, Verdict,
    jury::Test,
    problem::{Kind, Trust},
};

/// Tests that passed are remembered until their total size reaches this many bytes.
const MOST_REMEMBERED_BYTES: usize = 128 << 20;
const BYTES_OF_ANY_TEST: usize = 4 << 10;

#[derive(Default)]
pub struct Tally {
    pub runs: usize,
    pub coverage: Coverage,
    /// How many inputs the reference was too slow for.
    pub too_slow: usize,
    /// How many inputs made from the description were rejected by the problem's own validator.
    pub refused: usize,
    /// How many failures were dropped because the references could not be trusted on the input.
    pub disputed: usize,
    /// How many inputs made from the description ran with no expected answer.
    pub unanswered: usize,
    /// The time limit worked out for a package that states none, and a message that says how. It is
    /// set only once a run has timed out.
    pub inferred_time: Option<(Duration, Message)>,
    /// Whether some judged test had an answer with anything in it.
    pub has_seen_an_answer: bool,
    /// How many kept counterexamples ran with no answer to compare with.
    pub unanswered_kept: usize,
    pub most: Most,
    /// Warnings about kept tests that were skipped as no longer fair, and about a sample that does
    /// not fit the description of the inputs.
    pub unfit: Vec<Message>,
    /// The outputs for the user's own input.
    pub outputs: Option<Outputs>,
    /// Hashes of the random inputs, so that none runs twice.
    pub seen: HashSet<u64>,
    pub passed: Vec<Passed>,
    remembered_bytes: usize,
}

/// A test that passed. It is remembered so that it can be rerun under the sanitizers, and so that
/// its values can be compared with the statement's bounds.
pub struct Passed {
    pub number: usize,
    pub is_required: bool,
    pub is_judged: bool,
    pub test: Test,
}

impl Tally {
    pub fn add(
        &mut self,
        number: usize,
        is_required: bool,
        Trial { test, verdict, run, .. }: Trial,
    ) {
        let is_judged = verdict == Verdict::Passed;
        self.most.add(&run.usage, if is_judged { test.input.len() } else { 0 });
        self.unanswered +=
            usize::from(test.expected.is_none() && test.case.origin.trust == Trust::Described);
        let is_empty = ["", "null"].contains(&test.expected.as_deref().unwrap_or_default().trim());
        self.has_seen_an_answer |= is_judged
            && (!is_empty || test.case.answer.is_some() || !test.case.rules.checkers.is_empty());
        self.unanswered_kept +=
            usize::from(test.expected.is_none() && test.case.origin.kind == Kind::Kept);
        self.coverage.judged += usize::from(is_judged);
        *match test.case.origin.kind {
            Kind::Kept => &mut self.coverage.kept,
            Kind::Fixed => &mut self.coverage.fixed,
            Kind::Generated => &mut self.coverage.generated,
            Kind::Grown => &mut self.coverage.grown,
        } += 1;
        let bytes =
            BYTES_OF_ANY_TEST + test.input.len() + test.expected.as_ref().map_or(0, String::len);
        if self.remembered_bytes + bytes <= MOST_REMEMBERED_BYTES {
            self.remembered_bytes += bytes;
            self.passed.push(Passed { number, is_required, is_judged, test });
        }
    }

    /// Removes and returns the tests that passed: the required tests first, and within each group
    /// the largest input first.
    pub fn take_passed(&mut self) -> Vec<Passed> {
        self.passed
            .sort_by_key(|one| (!one.is_required, Reverse(one.test.input.len()), one.number));
        std::mem::take(&mut self.passed)
    }
}
