//! Showing the outcome of a check.

use std::io::Result;

use fewest_check::{Report, Verdict};

use super::{BAD, GOOD, NOTABLE, STRONG, counted, paint, printable};
use crate::output::Out;

pub fn report(out: &mut Out, report: &Report) -> Result<()> {
    let Some(failure) = report.failure() else {
        let passed = paint(GOOD, format!("Passed {}.", counted(report.tests(), "test", "tests")));
        return writeln!(
            out,
            "{passed} That is good evidence, but no proof that the program is right."
        );
    };
    let verdict = match report.verdict() {
        Verdict::CompileError => {
            return writeln!(
                out,
                "{}\n\n{}",
                paint(BAD, "Compile error."),
                printable(failure.detail().unwrap_or_default())
            );
        }
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::RuntimeError => "Runtime error",
        Verdict::TimeLimit => "Time limit exceeded",
        Verdict::MemoryLimit => "Memory limit exceeded",
        Verdict::OutputLimit => "Output limit exceeded",
        _ => "Failure",
    };
    let runs = counted(report.tests(), "run", "runs");
    writeln!(
        out,
        "{} on test {}. The smallest input found, in {runs}:\n",
        paint(BAD, verdict),
        failure.first_failed()
    )?;
    writeln!(out, "{}", failure.input())?;
    writeln!(out, "{} {}", paint(STRONG, "Expected:"), failure.expected())?;
    let got = if failure.got().is_empty() { "(nothing)".into() } else { printable(failure.got()) };
    writeln!(out, "{}      {}", paint(STRONG, "Got:"), got.replace('\n', "\n          "))?;
    if let Some(detail) = failure.detail() {
        writeln!(out, "\n{}", printable(detail))?;
    }
    writeln!(out, "\n{} {}", paint(STRONG, format!("Why {}:", failure.expected())), failure.why())?;
    failure
        .hint()
        .map_or(Ok(()), |hint| writeln!(out, "\n{} {hint}", paint(NOTABLE, "Likely cause:")))
}
