//! The `Runner` trait: anything that can be run on an input. The `jury` and `judge` modules use
//! programs only through this trait.

use std::{ffi::OsString, process::ExitStatus, sync::Arc};

use super::Source;
use crate::{
    Result,
    limits::{Limits, Stop, Usage},
    process::{Ending, Run},
};

pub type Shared = Arc<dyn Runner>;

pub trait Runner: Send + Sync {
    fn run(
        &self,
        arguments: &[OsString],
        input: &str,
        limits: Limits,
        stop: Stop<'_>,
    ) -> Result<Run>;

    /// The source that the program was built from. `None` for a command that the user gave, and for
    /// the programs of a built-in problem.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// The file name by which tracebacks and the sanitizers' reports refer to the program.
    fn name(&self) -> String {
        self.source().map(Source::name).unwrap_or_default()
    }

    /// Builds the program again as the given variant. `None` if that variant does not apply to the
    /// program, or does not build on this machine.
    fn variant(&self, _: Variant, _: Stop<'_>) -> Result<Option<Shared>> {
        Ok(None)
    }
}

/// A special build of a program, made to learn something that an ordinary run does not show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    /// C or C++ that stops at any undefined behaviour that the sanitizers see.
    Sanitized,
    /// C or C++ that stops only at an out-of-bounds read or write.
    Bounded,
    /// C or C++ whose local variables all start at zero. GCC can build this from version 12.
    Zeroed,
    /// Python or Java that prints a stack trace after one second. Java also gets a small stack, so
    /// that a deep recursion overflows and prints its trace.
    Traced,
    /// A copy whose paths, such as `C:\me\input.txt`, are rewritten to point into its working
    /// folder. With `has_files`, that folder holds the files that the program seems to use in place
    /// of standard input and output.
    AtHome { has_files: bool },
    /// C++ that is built with this text in place of `testlib.h`.
    WithTestlib(&'static str),
}

/// A Rust function that acts as a program. It takes the arguments and the input, and returns the
/// output, or the ID of the message that says why it failed.
pub struct Native<F>(pub F);

impl<F> Runner for Native<F>
where
    F: Fn(&[OsString], &str) -> Result<String, &'static str> + Send + Sync,
{
    fn run(&self, arguments: &[OsString], input: &str, _: Limits, _: Stop<'_>) -> Result<Run> {
        let (ending, stdout) = match self.0(arguments, input) {
            Ok(output) => (Ending::Exited(ExitStatus::default()), output),
            Err(cause) => (Ending::Refused(cause), String::new()),
        };
        let (stderr, usage) = (String::new(), Usage::default());
        Ok(Run { ending, stdout, is_utf8: true, stderr, usage, has_read: true })
    }
}
