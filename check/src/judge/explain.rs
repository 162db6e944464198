//! What a report says beside its verdict: the smallest input, its cause, and what was not tested.

use std::time::{Duration, Instant};

use super::{
    Scope, builtin, hint,
    sanitizer::Sanitizer,
    search::{self, Found},
    shrink,
    tester::{Tester, Trial},
};
use crate::{
    Error, Failure, Message, Result, Verdict, fault, lock,
    problem::{Input, Kind},
    say,
};

/// After a pass, no more tests are sanitized once this is spent.
const SANITIZING: Duration = Duration::from_secs(5);

/// Work that only adds to a verdict is dropped when the check is stopped.
fn unless_stopped<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    if matches!(result, Err(Error::Stopped)) { Ok(None) } else { result }
}

pub fn failure(
    tester: &Tester<'_>,
    found: Found,
    warnings: &mut Vec<Message>,
) -> Result<(Verdict, Failure)> {
    let Found { number, mut trial, mut is_repeatable } = found;
    let stop = tester.observer.stop;
    let origin = match &trial.test.case.kind {
        Kind::Grown { size, .. } => Some(say!("origin-grown", size = size.clone())),
        Kind::Kept => Some(say!("origin-kept", input = tester.jury.problem.name(&trial.test.case))),
        _ => None,
    };
    let model = builtin::model(tester, &trial);
    if is_repeatable && tester.check.scope == Scope::Everything {
        (tester.observer.progress)(say!("progress-shrinking", bytes = trial.test.input.len()));
        let first_input = trial.test.input.clone();
        let is_finished;
        (trial, is_finished) = match &model {
            Some(model) => model.shrink(trial)?,
            None => shrink::shrink(tester, trial)?,
        };
        warnings.extend((!is_finished).then(|| say!("shrinking-cut-short")));
        // An input that was shrunk to the edge of a limit may well pass next time.
        if trial.test.input != first_input && !trial.is_over_a_limit() {
            let again = unless_stopped(tester.try_test(trial.test.clone(), stop).map(Some))?;
            is_repeatable = again.is_none_or(|again| search::is_repeat(&trial, &again));
        }
    }
    warnings.extend((!is_repeatable).then(|| say!("not-repeatable")));

    let place = unless_stopped(place_of_fault(tester, &trial))?;
    let hint = match (hint::from_the_run(&trial), &model) {
        // A model of a mistake in logic says nothing about undefined behaviour.
        (None, Some(model)) if place.is_none() && is_repeatable => {
            unless_stopped(model.likely_cause(&trial))?
        }
        (hint, _) => hint,
    };
    let hint = lines(hint.into_iter().chain(hint::from_the_language(tester.runnable, &trial)));
    let why = if trial.opinion.is_some() {
        say!("why-others")
    } else {
        tester.jury.why(&trial.test, stop)
    };
    let Trial { test, verdict, got, detail, opinion, .. } = trial;
    let outputs = [opinion.or(test.expected).unwrap_or_default(), got];
    let [expected, got] = outputs.map(|output| match verdict {
        Verdict::PresentationError => test.comparison.what_counts(&output),
        _ => output.trim_start_matches('\n').trim_end().to_owned(),
    });
    let difference = match verdict {
        Verdict::PresentationError => test.comparison.first_gap_to_differ(&expected, &got),
        // A checker may allow the words that differ.
        Verdict::WrongAnswer | Verdict::Disagrees if test.case.rules.checkers.is_empty() => {
            test.comparison.first_word_to_differ(&expected, &got)
        }
        _ => None,
    };
    let (input, detail) = (test.input, lines(detail.into_iter().chain(place)));
    Ok((
        verdict,
        Failure {
            input,
            expected,
            got,
            hint,
            why,
            detail,
            first_failed: number,
            origin,
            is_kept: false,
            difference,
        },
    ))
}

fn lines(messages: impl Iterator<Item = Message>) -> Option<Message> {
    messages.reduce(|first, second| say!("two-lines", first = first, second = second))
}

fn sanitizer(tester: &Tester<'_>) -> Result<Option<Sanitizer>> {
    (tester.observer.progress)(say!("progress-explaining"));
    let build = |source| Sanitizer::build(source, tester.observer.stop);
    tester.runnable.source.as_ref().map_or(Ok(None), build)
}

fn place_of_fault(tester: &Tester<'_>, trial: &Trial) -> Result<Option<Message>> {
    if !matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::Disagrees) {
        return Ok(None);
    }
    let Some(sanitizer) = sanitizer(tester)? else { return Ok(None) };
    sanitizer.fault(&trial.test.input, &tester.runnable.files, tester.observer.stop)
}

/// Undefined behaviour that happened to give right answers.
pub fn hidden_fault(tester: &Tester<'_>) -> Result<Option<Message>> {
    if tester.check.scope == Scope::Samples {
        return Ok(None);
    }
    let search = || {
        let Some(sanitizer) = sanitizer(tester)? else { return Ok(None) };
        let (largest, remembered) = {
            let tally = lock(&tester.tally);
            (tally.largest.clone(), tally.remembered.clone())
        };
        // The first small input gives the plainest report, and arrays overflow on the largest.
        let mut cases: Vec<_> = remembered.into_values().collect();
        cases.splice(cases.len().min(1)..cases.len().min(1), largest);
        let start = Instant::now();
        for case in cases.iter().take_while(|_| start.elapsed() < SANITIZING) {
            let input = tester.jury.input(case, tester.observer.stop)?;
            if let Some(fault) =
                sanitizer.fault(&input, &tester.runnable.files, tester.observer.stop)?
            {
                return Ok(Some(say!(
                    "hidden-fault",
                    fault = fault,
                    input = fault::ending_of(&input)
                )));
            }
        }
        Ok(None)
    };
    unless_stopped(search())
}

/// What could not be tested.
pub fn gaps(tester: &Tester<'_>, has_failed: bool) -> Vec<Message> {
    let (jury, tally) = (tester.jury, lock(&tester.tally));
    let (problem, rules) = (&jury.problem, &jury.problem.rules);
    let timing = tally.inferred_time.iter().map(|(_, source)| source);
    let notes = problem.notes.iter().chain(timing).chain(&tally.unfit).cloned();
    if problem.builtin.is_some() {
        return notes.collect();
    }
    let is_full = tester.check.scope == Scope::Everything;
    let has_unjudged = tally.coverage.judged < tally.coverage.passed();
    let lacks_answers = has_unjudged || has_failed && is_full;
    let has_input = is_full
        && !problem
            .fixed
            .iter()
            .any(|case| matches!(&case.input, Input::Text(text) if text.is_empty()));
    let are_all_wrong = || problem.references.iter().all(|path| jury.is_wrong_here(path));
    let gaps = [
        (
            problem.references.is_empty()
                && (lacks_answers || is_full && problem.generators.is_empty()),
            say!("gap-reference"),
        ),
        (
            !problem.references.is_empty() && lacks_answers && are_all_wrong(),
            say!("gap-narrow-long"),
        ),
        (
            problem.generators.is_empty() && has_input && !has_failed && tally.coverage.grown == 0,
            say!("gap-generator"),
        ),
        (rules.validators.is_empty() && has_failed && has_input, say!("gap-validator")),
        (rules.has_several_answers && rules.checkers.is_empty(), say!("gap-checker")),
        (tally.too_slow > 0, say!("gap-slow-reference", count = tally.too_slow)),
    ];
    let gaps = gaps.into_iter().filter(|(applies, _)| *applies).map(|(_, gap)| gap);
    notes.chain(gaps).collect()
}
