//! Whatever can be run on an input. The jury and the judge know programs only in this way.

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

    /// A command has none, and nor has a program that is built in.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// What its tracebacks and the sanitizers' reports call it.
    fn name(&self) -> String {
        self.source().map(Source::name).unwrap_or_default()
    }

    /// `None` if the program has no such variant, or it does not build here.
    fn variant(&self, _: Variant, _: Stop<'_>) -> Result<Option<Shared>> {
        Ok(None)
    }
}

/// The same program, built for another end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    /// C or C++ that stops at any undefined behaviour that the sanitizers see.
    Sanitized,
    /// C or C++ that stops only when it reads or writes outside an array or a block.
    Bounded,
    /// Python or Java that prints where it is after a second, or when its small stack is full.
    Traced,
    /// A copy whose paths, such as `C:\me\input.txt`, lead into its folder, where it may be given
    /// the files that it seems to use in place of its streams.
    AtHome { has_files: bool },
    /// C++ with this text in place of `testlib.h`.
    WithTestlib(&'static str),
}

/// A function of the arguments and the input. It gives its output, or the catalogue's entry for
/// why it has none.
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
