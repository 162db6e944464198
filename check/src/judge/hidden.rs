//! Looking for undefined behaviour in a program that has passed every test.

use std::time::Duration;

use super::{
    sanitizer,
    search::{self, Found},
    tally::Passed,
    tester::Tester,
};
use crate::{Message, Result, Verdict, build::Variant, fault, say};

/// The most tests to rerun under the sanitizers after a pass, and the most time to spend on that.
const AFTER_A_PASS: (usize, Duration) = (40, Duration::from_secs(5));

/// Looks for undefined behaviour that happened to give right answers. A memory error is a failure,
/// and anything else a warning.
pub fn hidden_fault(
    tester: &Tester<'_>,
    passed: &[Passed],
    warnings: &mut Vec<Message>,
) -> Result<Option<Found>> {
    let stop = tester.observer.stop;
    (tester.observer.progress)(say!("progress-explaining"));
    let Some(sanitized) = tester.runner.variant(Variant::Sanitized, stop)? else { return Ok(None) };
    // Rerun the first test, whose report is the easiest to read, and then the largest tests, which
    // are the most likely to overflow an array.
    let tests = || {
        let (first, end) =
            (passed.iter().min_by_key(|one| one.number), tester.now() + AFTER_A_PASS.1);
        first.into_iter().chain(passed).take(AFTER_A_PASS.0).take_while(move |_| tester.now() < end)
    };
    let any_fault = |Passed { test, .. }: &Passed| {
        let said =
            |fault| say!("hidden-fault", fault = fault, input = fault::ending_of(&test.input));
        sanitizer::fault(&sanitized, &test.input, |_| true, stop)
            .map(|fault| fault.map(said))
            .transpose()
    };
    let Some(warning) = tests().find_map(any_fault).transpose()? else { return Ok(None) };
    // The sanitized build stops at the first fault of any kind, which may hide a later memory
    // error. So run the tests again with a build that checks only bounds.
    if let Some(bounded) = tester.runner.variant(Variant::Bounded, stop)? {
        tester.bounded.get_or_init(|| bounded);
        for Passed { number, test, .. } in tests() {
            let trial = tester.try_test(test.clone(), stop)?;
            if trial.verdict == Verdict::MemoryError
                && let Some(found) = search::confirm(tester, *number, trial)?
                && found.trial.has_failed()
            {
                return Ok(Some(found));
            }
        }
    }
    warnings.push(warning);
    Ok(None)
}
