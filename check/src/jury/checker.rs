//! Judging an output, by a comparison or by the problem's checkers.

use std::{ffi::OsString, fs};

use super::{Jury, KATTIS_ACCEPTS, KATTIS_REJECTS, LIMITS, Test};
use crate::{
    Message, Result, cannot,
    compare::{Mismatch, without_trailing_blanks},
    fault,
    limits::Stop,
    problem::{Call, Protocol},
    say,
    scratch::Scratch,
    text,
};

/// Testlib's exit codes for a wrong answer, a wrong format, extra output, a partial score and an
/// unexpected end of the output.
const TESTLIB_REJECTIONS: [i32; 5] = [1, 2, 4, 7, 8];

pub enum Judgement {
    Right,
    /// The output is wrong. This holds the checker's remark, if there is one.
    Wrong(Option<Message>),
    WrongBlanks,
    Unknown,
}

impl Jury {
    pub(crate) fn judge(&self, test: &Test, output: &str, stop: Stop<'_>) -> Result<Judgement> {
        let Some(answer) = &test.expected else { return Ok(Judgement::Unknown) };
        let rules = &test.case.rules;
        for checker in &rules.checkers {
            let judgement = match checker.protocol {
                Protocol::Testlib => self.ask_testlib(checker, test, [output, answer], stop)?,
                Protocol::Kattis => self.ask_kattis(checker, test, [output, answer], stop)?,
            };
            if !matches!(judgement, Judgement::Right) {
                return Ok(judgement);
            }
        }
        if !rules.checkers.is_empty() {
            return Ok(Judgement::Right);
        }
        Ok(match test.comparison.mismatch(answer, output) {
            None => Judgement::Right,
            Some(_) if rules.has_several_answers && !output.trim().is_empty() => Judgement::Unknown,
            Some(Mismatch::Words) => Judgement::Wrong(None),
            Some(Mismatch::Blanks) => Judgement::WrongBlanks,
        })
    }

    fn ask_testlib(
        &self,
        checker: &Call,
        test: &Test,
        texts: [&str; 2],
        stop: Stop<'_>,
    ) -> Result<Judgement> {
        // The checkers in the testcase.ac collection expect no whitespace after the last word.
        let [output, answer] = texts.map(without_trailing_blanks);
        if output == answer && test.case.answer.is_some() {
            return Ok(Judgement::Right);
        }
        let ask = |output: &str| {
            let (_folder, files) =
                written(&[("input", &test.input), ("output", output), ("answer", &answer)])?;
            self.call(checker, &files, "", stop)
        };
        let run = ask(&output)?;
        if run.is_success() {
            return Ok(Judgement::Right);
        }
        // A checker that crashes may exit with the same code as for a wrong output. So a rejection
        // is believed only if the checker accepts the expected answer.
        let is_rejection = run.exit_code().is_some_and(|code| TESTLIB_REJECTIONS.contains(&code));
        let on_answer = if is_rejection { &ask(&answer)? } else { &run };
        if !on_answer.is_success() {
            return Err(self.failed(&checker.program, &test.case, fault::cause(on_answer, LIMITS)));
        }
        Ok(rejected(&(run.stderr + &run.stdout)))
    }

    fn ask_kattis(
        &self,
        checker: &Call,
        test: &Test,
        [output, answer]: [&str; 2],
        stop: Stop<'_>,
    ) -> Result<Judgement> {
        let (folder, mut arguments) = written(&[("input", &test.input), ("answer", answer)])?;
        // The Kattis format promises that the feedback folder's path ends with a separator.
        arguments.push(folder.path.join("").into());
        let run = self.call(checker, &arguments, output, stop)?;
        let file = |name| fs::read(folder.path.join(name)).ok().map(|bytes| text::decode(&bytes).0);
        let share = file("score_multiplier.txt").and_then(|share| share.trim().parse::<f64>().ok());
        // `score.txt` does not say what the full score is, so an output that differs from the
        // answer cannot be judged.
        let is_scored = file("score.txt").is_some() && output.trim() != answer.trim();
        match run.exit_code() {
            Some(KATTIS_ACCEPTS) if is_scored => Ok(Judgement::Unknown),
            Some(KATTIS_ACCEPTS) if share.is_none_or(|share| share >= 1.0) => Ok(Judgement::Right),
            Some(KATTIS_ACCEPTS | KATTIS_REJECTS) => Ok(rejected(
                &["judgemessage.txt", "teammessage.txt"]
                    .into_iter()
                    .filter_map(file)
                    .collect::<String>(),
            )),
            _ => Err(self.failed(&checker.program, &test.case, fault::cause(&run, LIMITS))),
        }
    }
}

fn rejected(remark: &str) -> Judgement {
    let remark = fault::ending_of(remark);
    Judgement::Wrong((!remark.is_empty()).then(|| say!("checker-says", remark = remark)))
}

/// Writes each `(name, text)` to a new temporary folder. Returns the folder and the files' paths.
fn written(files: &[(&str, &str)]) -> Result<(Scratch, Vec<OsString>)> {
    let folder = Scratch::new()?;
    let write = |(name, text): &(&str, &str)| {
        let path = folder.path.join(name);
        fs::write(&path, text).map_err(cannot("write", &path))?;
        Ok(path.into())
    };
    let paths = files.iter().map(write).collect::<Result<_>>()?;
    Ok((folder, paths))
}
