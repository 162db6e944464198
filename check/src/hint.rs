//! Naming the likely cause of a failure.

use std::collections::{HashMap, HashSet};

use crate::{
    Verdict,
    tasks::{Answer, Mistake, Task},
    tester::{Tester, Trial},
};

/// The mistakes that would fail just as the program did, and agree with all its other answers.
pub fn matching_mistakes<T: Task>(
    failure: &Trial<T>,
    answers: &HashMap<T, Answer>,
) -> Vec<Mistake<T>> {
    // Crashing on everything is not a mistake in the solution's logic.
    if failure.answer.is_none() && answers.values().all(Option::is_none) {
        return vec![];
    }
    let mut mistakes = T::mistakes();
    mistakes.retain(|mistake| {
        (mistake.solve)(&failure.input) == failure.answer
            && answers.iter().all(|(input, answer)| (mistake.solve)(input) == *answer)
    });
    mistakes
}

pub fn likely_cause<T: Task>(
    failure: &Trial<T>,
    tester: &Tester<'_, T>,
    source: &str,
) -> Option<String> {
    // A program that reads nothing prints one number, which is right for some inputs by luck.
    let right_answers =
        tester.answers().iter().filter(|(input, answer)| **answer == Some(input.answer()));
    let never_right = right_answers.map(|(_, answer)| answer).collect::<HashSet<_>>().len() <= 1;
    let detail = failure.detail.as_deref().unwrap_or_default();
    let misses_a_file = ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"]
        .iter()
        .any(|sign| detail.contains(sign));
    let is_guarded = source.contains("ONLINE_JUDGE") || source.contains("/dev/stdin");
    let is_comment =
        |line: &str| ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
    let names_a_file =
        !is_guarded && source.lines().any(|line| !is_comment(line) && line.contains(".txt"));
    if misses_a_file || names_a_file && never_right {
        return Some("The program seems to use a file such as input.txt. The judge has no such file: read standard input, and print the answer.".into());
    }
    if failure.verdict == Verdict::WrongAnswer && failure.answer.is_none() {
        return about_the_output(failure);
    }
    let mut causes: Vec<String> = matching_mistakes(failure, tester.answers())
        .into_iter()
        .map(|mistake| mistake.cause)
        .collect();
    causes.dedup();
    match causes.as_slice() {
        [only] => Some(only.clone()),
        [first, second] => Some(format!("{first} Or else: {second}")),
        // With more candidates than that, naming any would be a guess.
        _ => (failure.verdict == Verdict::TimeLimit && !never_right).then(|| T::TOO_SLOW.into()),
    }
}

/// The output is not a single number.
fn about_the_output<T>(failure: &Trial<T>) -> Option<String> {
    let hint = match failure.got.lines().last().map(str::trim) {
        None => "The program printed nothing.",
        Some(last) if failure.got.lines().count() > 1 && last.parse::<i64>().is_ok() => {
            "The program seems to print debug lines before its answer. Remove them or send them to standard error; --last-line ignores them here."
        }
        Some(_)
            if failure
                .got
                .split(|c: char| !c.is_ascii_digit())
                .any(|word| word == failure.expected) =>
        {
            "The answer is there, but with other text, such as a prompt or debug output. Print the whole number alone."
        }
        Some(_) => return None,
    };
    Some(hint.into())
}
