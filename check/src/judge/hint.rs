//! Hints about causes of failure that apply to any problem, such as debug output or a missing file.

use super::{tester::Tester, trial::Trial};
use crate::{Comparison, Message, Verdict, compare::Notation, language::PYTHON, say};

/// Text that a runtime prints when it crashes, and the ID of the message that explains the crash.
const SIGNS: [(&str, &str); 5] = [
    ("RecursionError", "deep-recursion"),
    ("FileNotFound", "missing-file"),
    ("NoSuchFile", "missing-file"),
    ("ENOENT", "missing-file"),
    ("No such file", "missing-file"),
];

pub fn from_the_run(trial: &Trial) -> Option<Message> {
    match (trial.verdict, &trial.test.expected) {
        (Verdict::WrongAnswer, _) if trial.test.comparison.notation != Notation::Plain => {
            ["", "null"].contains(&trial.got.trim()).then(|| say!("returned-nothing"))
        }
        (Verdict::WrongAnswer, _) if trial.got.trim().is_empty() => Some(say!("printed-nothing")),
        (Verdict::WrongAnswer, Some(expected)) if trial.test.case.rules.checkers.is_empty() => {
            from_the_form(expected.trim(), trial.got.trim())
        }
        (Verdict::PresentationError, _) => Some(say!("wrong-blanks")),
        (Verdict::RuntimeError, _) => SIGNS
            .iter()
            .find(|(sign, _)| trial.run.stderr.contains(sign))
            .map(|(_, cause)| say!(cause)),
        _ => None,
    }
}

pub fn from_the_language(tester: &Tester<'_>, trial: &Trial) -> Option<Message> {
    let is_python = tester.runner.source().is_some_and(|source| *source.language.row == PYTHON);
    // PyPy is not suggested for a function, as the judges that call functions do not offer it.
    (is_python && !tester.jury.problem.calls_a_function && trial.was_too_slow())
        .then(|| say!("try-pypy"))
}

/// A hint for an output that has the right answer in the wrong form: in the wrong letter case,
/// slightly imprecise, after debug lines, or among other text.
fn from_the_form(expected: &str, got: &str) -> Option<Message> {
    let passes = |rule: Comparison, got: &str| rule.mismatch(expected, got).is_none();
    let is_in_number = |symbol: char| symbol.is_ascii_digit() || symbol == '-';
    let has_other_text =
        got.contains(|symbol: char| !is_in_number(symbol) && !symbol.is_whitespace());
    let last_line = got.rsplit_once('\n').map(|(_, last)| last);
    if passes(Comparison { ignores_case: true, ..Comparison::words() }, got) {
        Some(say!("wrong-case"))
    } else if expected.contains('.') && passes(Comparison::within(1e-4), got) {
        Some(say!("close-numbers"))
    } else if last_line.is_some_and(|last| passes(Comparison::words(), last)) {
        Some(say!("debug-lines"))
    } else {
        let is_inside = got.split(|symbol| !is_in_number(symbol)).any(|word| word == expected);
        (has_other_text && is_inside && !expected.is_empty()).then(|| say!("other-text"))
    }
}
