//! What a report says beside its verdict: the smallest input, its cause, and what was not tested.

use std::time::Duration;

use super::{
    Scope, hint, sanitizer,
    search::{self, Found},
    shrink::Shrinker,
    tally::Passed,
    tester::Tester,
    trial::Trial,
};
use crate::{
    Error, Failure, Message, Reach, Result, Verdict,
    build::Variant,
    fault,
    limits::{LONGEST_LIMIT, Limits},
    lock, pool,
    problem::{Input, Trust},
    say,
};

/// Measuring how near the tests came to the statement's bounds may take 1/`MEASURING` of the
/// budget. The required tests are measured even if that takes longer.
const MEASURING: u32 = 100;
/// The least memory that a traced run gets. The problem's own limit may be too low, because Java
/// takes up to about 150 MB to report a stack overflow.
const TRACED_MEGABYTES: u64 = 512;

/// Turns `Error::Stopped` into `None`. This is for optional work that only adds detail to a
/// verdict, so that stopping the check does not lose the verdict.
pub fn unless_stopped<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    if matches!(result, Err(Error::Stopped)) { Ok(None) } else { result }
}

/// Shrinks a failing input, explains the failure, and saves the input for the next check.
pub fn failure(
    tester: &Tester<'_>,
    found: Found,
    passed: &[Passed],
    warnings: &mut Vec<Message>,
) -> Result<Failure> {
    let Found { number, mut trial, mut is_repeatable, overrun } = found;
    let (problem, stop) = (&tester.jury.problem, tester.observer.stop);
    let origin = trial.test.case.origin.story.clone();
    let is_known =
        |one: &&Passed| problem.insight.is_some() && one.is_required && one.number < number;
    let shrinker =
        Shrinker::new(tester, trial.clone(), &passed.iter().filter(is_known).collect::<Vec<_>>());
    if is_repeatable && tester.check.scope == Scope::Everything {
        (tester.observer.progress)(say!("progress-shrinking", bytes = trial.test.input.len()));
        warnings.extend((!shrinker.shrink()?).then(|| say!("shrinking-cut-short")));
        let smallest = shrinker.smallest();
        if smallest.test.input != trial.test.input && is_fair(tester, &smallest)? {
            trial = smallest;
            // An input that was shrunk to the edge of a limit may well pass next time.
            if !trial.is_over_a_limit() {
                let again = unless_stopped(tester.try_test(trial.test.clone(), stop).map(Some))?;
                is_repeatable = again.is_none_or(|again| search::is_repeat(&trial, &again));
            }
        }
    }
    warnings.extend((!is_repeatable).then(|| say!("not-repeatable")));

    let place = unless_stopped(place_of_fault(tester, &trial))?;
    // The known mistakes of a built-in problem are errors of logic, so they cannot explain a
    // failure that is erratic or comes from undefined behaviour.
    let is_logic = is_repeatable
        && trial.verdict != Verdict::MemoryError
        && (place.is_none() || trial.is_over_a_limit());
    let hint = match (hint::from_the_run(&trial), &problem.insight) {
        (None, Some(insight)) if is_logic => {
            unless_stopped(insight.likely_cause(&trial.test.input, trial.verdict, &shrinker))?
        }
        (hint, _) => hint,
    };
    let hint =
        hint.into_iter().chain(hint::from_the_language(tester, &trial)).reduce(Message::above);
    // A verdict stands even if its input cannot be kept.
    let kept = if tester.check.keeps {
        problem.keep(&trial.test.case, &trial.test.input)
    } else {
        Ok(false)
    };
    let is_kept = kept
        .inspect_err(|error| warnings.push(say!("not-kept", cause = error.message())))
        .unwrap_or(false);
    let failure = as_it_is(tester, number, trial);
    let detail = failure.detail.into_iter().chain(overrun).chain(place).reduce(Message::above);
    Ok(Failure { hint, detail, origin, is_kept, ..failure })
}

/// Whether an input that shrinking produced is a fair test. If the check is stopped before the jury
/// can confirm that, the answer is yes, since the input has already passed validation.
fn is_fair(tester: &Tester<'_>, trial: &Trial) -> Result<bool> {
    let is_vouched_for = || {
        Ok(!tester.is_wrong_by_chance(trial)?
            && (trial.test.case.origin.trust == Trust::Given
                || tester.jury.vouch(trial.test.clone(), tester.observer.stop)?.is_some()))
    };
    Ok(unless_stopped(is_vouched_for().map(Some))?.unwrap_or(true))
}

/// Describes a failure from its one run alone, without shrinking or looking for a cause.
pub fn as_it_is(tester: &Tester<'_>, number: usize, trial: Trial) -> Failure {
    let stop = tester.observer.stop;
    let why = if trial.opinion.is_some() {
        say!("why-others")
    } else {
        tester.jury.why(&trial.test, stop)
    };
    let Trial { test, verdict, got, detail, opinion, run } = trial;
    let outputs = [opinion.or(test.expected).unwrap_or_default(), got];
    let [expected, got] = outputs.map(|output| match verdict {
        Verdict::PresentationError => test.comparison.what_counts(&output),
        _ => output.trim_start_matches('\n').trim_end().to_owned(),
    });
    let difference = match verdict {
        Verdict::PresentationError => test.comparison.first_gap_to_differ(&expected, &got),
        // With a checker no difference is marked, as the checker may accept the words that differ.
        Verdict::WrongAnswer | Verdict::Disagrees if test.case.rules.checkers.is_empty() => {
            test.comparison.first_word_to_differ(&expected, &got)
        }
        _ => None,
    };
    let (input, stderr) = (test.input, run.stderr);
    Failure {
        input,
        expected,
        got,
        stderr,
        why,
        difference,
        first_failed: number,
        ..Failure::of(detail)
    }
}

/// Reruns the failing input with a sanitized or traced build, to find the source line of undefined
/// behaviour, of a slow loop or of a deep recursion.
fn place_of_fault(tester: &Tester<'_>, trial: &Trial) -> Result<Option<Message>> {
    let (input, stop) = (&trial.test.input, tester.observer.stop);
    let variant = match trial.verdict {
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::Disagrees => Variant::Sanitized,
        Verdict::TimeLimit | Verdict::MemoryLimit => Variant::Traced,
        _ => return Ok(None),
    };
    (tester.observer.progress)(say!("progress-explaining"));
    let Some(program) = tester.runner.variant(variant, stop)? else { return Ok(None) };
    if variant == Variant::Sanitized {
        return sanitizer::fault(&program, input, |_| true, stop);
    }
    let usual = tester.limits(&trial.test);
    let megabytes = usual.megabytes.max(TRACED_MEGABYTES);
    let limits = Limits { time: Duration::from_secs(5), megabytes, ..usual };
    let stderr = program.run(&[], input, limits, stop)?.stderr;
    Ok(fault::place(&stderr, &program.name()).and_then(|place| {
        match stderr.contains("StackOverflowError") {
            true => Some(say!("deep-at", place = place)),
            false => (trial.verdict == Verdict::TimeLimit).then(|| say!("busy-at", place = place)),
        }
    }))
}

/// How near the values in the judged tests came to the bounds in the statement.
pub fn reach(tester: &Tester<'_>, passed: &[Passed]) -> Reach {
    let (end, bounds) = (
        tester.now() + tester.check.budget.min(LONGEST_LIMIT) / MEASURING,
        std::sync::Mutex::new(vec![]),
    );
    let judged = passed.iter().filter(|one| one.is_judged);
    let mut tests = judged.take_while(|one| one.is_required || tester.now() < end).enumerate();
    // Errors are ignored: a test that cannot be measured can only make the report understate how
    // near the tests came.
    pool::first_results(&mut tests, tester.check.jobs, |(order, one)| {
        let measured = tester.jury.bounds(&one.test.input, tester.observer.stop)?;
        lock(&bounds).push((order, measured));
        Ok(None::<()>)
    });
    let bounds = &mut *lock(&bounds);
    bounds.sort_by_key(|(order, _)| *order);
    Reach::of(bounds.drain(..).flat_map(|(_, measured)| measured))
}

/// Warnings about what the check could not test, and why.
pub fn gaps(tester: &Tester<'_>, has_failed: bool) -> Vec<Message> {
    let (jury, tally) = (tester.jury, lock(&tester.tally));
    let (problem, rules) = (&jury.problem, &jury.problem.rules);
    let timing = tally.inferred_time.iter().map(|(_, source)| source);
    let notes = problem
        .notes
        .iter()
        .chain(timing)
        .chain(&tally.unfit)
        .cloned()
        .chain(jury.word_on_borrowing());
    let lacks_reference = tally.unanswered_kept > 0 && problem.references.is_empty();
    let notes =
        notes.chain(lacks_reference.then(|| say!("gap-kept", count = tally.unanswered_kept)));
    let is_full = tester.check.scope == Scope::Everything;
    if problem.has_only_examples() && !matches!(tester.check.scope, Scope::Input(_)) {
        return notes.chain((!has_failed).then(|| say!("only-examples"))).collect();
    }
    let has_unjudged = tally.coverage.judged < tally.coverage.passed();
    let lacks_answers = has_unjudged || has_failed && is_full;
    let has_input = is_full
        && !problem
            .fixed
            .iter()
            .any(|case| matches!(&case.input, Input::Text(text) if text.is_empty()));
    let has_generator = problem.has_generator();
    let are_all_wrong = || problem.references.iter().all(|path| jury.is_wrong_here(path));
    let gaps = [
        (
            problem.references.is_empty() && (lacks_answers || is_full && !has_generator),
            say!("gap-reference"),
        ),
        (
            !problem.references.is_empty() && lacks_answers && are_all_wrong(),
            say!("gap-narrow-long"),
        ),
        (
            !has_generator && has_input && !has_failed && tally.coverage.grown == 0,
            say!("gap-generator"),
        ),
        (
            rules.validators.is_empty() && rules.description.is_none() && has_failed && has_input,
            say!("gap-validator"),
        ),
        (rules.has_several_answers && rules.checkers.is_empty(), say!("gap-checker")),
        (tally.too_slow > 0, say!("gap-slow-reference", count = tally.too_slow)),
        (tally.refused > 0, say!("gap-refused", count = tally.refused)),
        (tally.disputed > 0, say!("gap-disputed", count = tally.disputed)),
        (
            tally.unanswered > 0
                && tally.coverage.judged > 0
                && !has_failed
                && !problem.references.is_empty(),
            say!("gap-reach", count = tally.unanswered, bytes = tally.most.largest_input),
        ),
    ];
    let gaps = gaps.into_iter().filter(|(applies, _)| *applies).map(|(_, gap)| gap);
    notes.chain(gaps).collect()
}
