//! Running a source that defines `solution`, as if it were a whole program.
//!
//! A small wrapper program, the caller, is built beside the source, which stays as it was written.
//! The caller reads the arguments as one JSON array, and prints the answer as JSON between two
//! `MARK` characters.

use super::{Source, lexer::Token, source::Caller};
use crate::{Error, Result, language::Family, process::Run, say};

/// Printed before and after the answer. It is a control character, so JSON never contains it.
const MARK: char = '\x1e';

impl Source {
    /// The same source, to be run by calling its `solution`.
    pub fn into_function(self) -> Result<Self> {
        let (file, text) = match self.language.row.extensions[0] {
            "py" => ("fewest_call.py", include_str!("supplied/call.py")),
            "js" => ("fewest_call.cjs", include_str!("supplied/call.cjs")),
            "cpp" => ("fewest_call.cpp", include_str!("supplied/call.cpp")),
            "java" => ("FewestCall.java", include_str!("supplied/FewestCall.java")),
            _ => return Err(Error::Setup(say!("function-language", file = self.name()))),
        };
        if !self.tokens().filter_map(Token::code).any(|word| word == "solution") {
            return Err(Error::Setup(say!("no-function", file = self.name())));
        }
        Ok(Self { caller: Some(Caller { file, text }), ..self })
    }

    /// The file names to pass to the compiler. For C++ that is the caller alone, because the caller
    /// `#include`s the source.
    pub(super) fn compiled_files(&self) -> String {
        match (self.caller, self.language.family()) {
            (Some(caller), Family::C) => caller.file.into(),
            (Some(caller), Family::Java) => format!("{} {}", self.file(), caller.file),
            _ => self.file(),
        }
    }
}

/// Leaves only the function's return value in the run's standard output. Anything that the function
/// itself printed is treated as debug output, and moved to standard error.
pub fn keep_the_answer(run: &mut Run) {
    let printed = std::mem::take(&mut run.stdout);
    let mut parts = printed.rsplitn(3, MARK);
    let debug = match [parts.next(), parts.next(), parts.next()] {
        [Some(after), Some(answer), Some(before)] => {
            run.stdout = format!("{answer}\n");
            [before, after].concat()
        }
        _ => printed,
    };
    let line_end = if debug.is_empty() || debug.ends_with('\n') { "" } else { "\n" };
    run.stderr = [&debug, line_end, &run.stderr].concat();
}
