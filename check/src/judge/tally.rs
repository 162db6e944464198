//! What one check has seen so far, and what may be claimed from it.

use std::{cmp::Reverse, collections::HashSet, time::Duration};

use super::trial::Trial;
use crate::{
    Coverage, Message, Most, Outputs, Verdict,
    jury::Test,
    problem::{Kind, Trust},
};

/// The tests that passed are remembered until they fill this.
const MOST_REMEMBERED_BYTES: usize = 128 << 20;
const BYTES_OF_ANY_TEST: usize = 4 << 10;

#[derive(Default)]
pub struct Tally {
    pub runs: usize,
    pub coverage: Coverage,
    /// The inputs that the reference was too slow for.
    pub too_slow: usize,
    /// The described inputs that the problem's own validator refused.
    pub refused: usize,
    /// The failures that did not count, as the references could not be trusted on their inputs.
    pub disputed: usize,
    /// The described inputs that ran with no answer.
    pub unanswered: usize,
    /// The time limit of a package that states none, once a run has needed it, and its source.
    pub inferred_time: Option<(Duration, Message)>,
    pub most: Most,
    /// Why each kept test that was passed over is no longer fair.
    pub unfit: Vec<Message>,
    /// The outputs for the user's own input.
    pub outputs: Option<Outputs>,
    /// Hashes of the random inputs, so that none runs twice.
    pub seen: HashSet<u64>,
    pub passed: Vec<Passed>,
    remembered_bytes: usize,
}

/// A test that passed. It is looked at again by the sanitizers, and to measure its values.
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

    /// Takes the tests that passed, the most telling first: the required ones, and the larger.
    pub fn take_passed(&mut self) -> Vec<Passed> {
        self.passed
            .sort_by_key(|one| (!one.is_required, Reverse(one.test.input.len()), one.number));
        std::mem::take(&mut self.passed)
    }
}
