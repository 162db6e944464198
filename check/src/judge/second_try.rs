//! A second try for a program that failed because it reads `input.txt`, as it did at home.

use super::{search::Found, tester::Tester};
use crate::{
    Result,
    build::{Compiler, Files, Runnable},
    process::Run,
};

/// A copy of the program that finds the files it names, if those are what it lacked.
pub fn adapted(
    tester: &Tester<'_>,
    found: Option<&Found>,
    compiler: Compiler<'_>,
) -> Result<Option<Runnable>> {
    // A program that read its input and printed something has had a fair try.
    let unfair = found
        .map(|found| &found.trial)
        .filter(|trial| !trial.run.has_read || trial.got.trim().is_empty());
    let at_home = || Files::as_at_home(tester.runnable.source.as_ref()?);
    let Some((trial, (files, copy))) = unfair.and_then(|trial| Some((trial, at_home()?))) else {
        return Ok(None);
    };
    let Ok(adapted) = compiler.build_with(&copy, files)? else { return Ok(None) };
    // A string that only looks like a path makes no difference here.
    let outcome = |files: &Files| {
        let run = adapted.run_with(
            &[],
            files,
            &trial.test.input,
            tester.limits(&trial.test),
            compiler.stop,
        );
        run.map(|run: Run| (run.exit_code(), (!run.is_success()).then_some(run.stderr), run.stdout))
    };
    let uses_them = outcome(&adapted.files)? != outcome(&Files::as_on_the_judge(&copy))?;
    Ok(uses_them.then_some(adapted))
}
