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
};

/// Testlib's exit codes for a wrong answer, a wrong format, extra output, part marks and an early end.
const TESTLIB_REJECTIONS: [i32; 5] = [1, 2, 4, 7, 8];

pub enum Judgement {
    Right,
    /// With a checker's remark.
    Wrong(Option<Message>),
    WrongBlanks,
    Unknown,
}

impl Jury {
    pub(crate) fn judge(&self, test: &Test, output: &str, stop: Stop<'_>) -> Result<Judgement> {
        let Some(answer) = &test.expected else { return Ok(Judgement::Unknown) };
        let rules = &test.case.rules;
        for checker in &rules.checkers {
            let remark = match checker.protocol {
                Protocol::Testlib => self.ask_testlib(checker, test, [output, answer], stop)?,
                Protocol::Kattis => self.ask_kattis(checker, test, [output, answer], stop)?,
            };
            if let Some(remark) = remark.as_deref().map(fault::ending_of) {
                let remark = (!remark.is_empty()).then(|| say!("checker-says", remark = remark));
                return Ok(Judgement::Wrong(remark));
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

    /// The checker's remark, if it rejects the output.
    fn ask_testlib(
        &self,
        checker: &Call,
        test: &Test,
        texts: [&str; 2],
        stop: Stop<'_>,
    ) -> Result<Option<String>> {
        // The collection's checkers expect no spaces or line end after the last word.
        let [output, answer] = texts.map(without_trailing_blanks);
        if output == answer && test.case.answer.is_some() {
            return Ok(None);
        }
        let ask = |output: &str| {
            let (_folder, files) =
                written(&[("input", &test.input), ("output", output), ("answer", &answer)])?;
            self.call(checker, &files, "", stop)
        };
        let run = ask(&output)?;
        if run.is_success() {
            return Ok(None);
        }
        // A checker that crashes may exit as if the output were wrong, so it must accept the answer.
        let is_rejection = run.exit_code().is_some_and(|code| TESTLIB_REJECTIONS.contains(&code));
        let on_answer = if is_rejection { &ask(&answer)? } else { &run };
        if !on_answer.is_success() {
            return Err(self.failed(&checker.program, &test.case, fault::cause(on_answer, LIMITS)));
        }
        Ok(Some(run.stderr + &run.stdout))
    }

    fn ask_kattis(
        &self,
        checker: &Call,
        test: &Test,
        [output, answer]: [&str; 2],
        stop: Stop<'_>,
    ) -> Result<Option<String>> {
        let (folder, mut arguments) = written(&[("input", &test.input), ("answer", answer)])?;
        // The format promises a separator at the end of this path.
        arguments.push(folder.path.join("").into());
        let run = self.call(checker, &arguments, output, stop)?;
        let remark = |name| fs::read(folder.path.join(name)).unwrap_or_default();
        match run.exit_code() {
            Some(KATTIS_ACCEPTS) => Ok(None),
            Some(KATTIS_REJECTS) => {
                let remarks = ["judgemessage.txt", "teammessage.txt"].map(remark).concat();
                Ok(Some(String::from_utf8_lossy(&remarks).into()))
            }
            _ => Err(self.failed(&checker.program, &test.case, fault::cause(&run, LIMITS))),
        }
    }
}

/// A temporary folder with these files, and their paths.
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
