//! Running a source that defines `solution`, as if it were a whole program.
//!
//! A small wrapper program, the caller, is built beside the source, which stays as it was written.
//! The caller reads the arguments as one JSON array, and prints the answer as JSON between two
//! `MARK` characters.

use super::{
    Source,
    lexer::{Token, is_word},
    source::Caller,
};
use crate::{Error, Result, fault, language::Family, process::Run, say};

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
        let mut text = text.replace("{file}", &self.file());
        if let (Family::C, [_, .., last]) = (self.language.family(), &self.parameter_lists()[..]) {
            // A helper has to come before the function that calls it, so the last is the solution.
            text = format!("#define FEWEST_PARAMETERS {last}\n{text}");
        }
        Ok(Self { caller: Some(Caller { file, text }), ..self })
    }

    /// The parameters of each definition of `solution` in C++, on one line and without comments.
    fn parameter_lists(&self) -> Vec<String> {
        let tokens: Vec<&str> = self.tokens().filter_map(Token::code).collect();
        let parameters = |after: &[&str]| {
            let end = after.iter().position(|&token| token == ")")?;
            let spaced = |token: &&str| {
                if token.starts_with(is_word) { format!(" {token} ") } else { (*token).into() }
            };
            (after[0] == "(" && after.get(end + 1) == Some(&"{"))
                .then(|| after[1..end].iter().map(spaced).collect())
        };
        tokens.split(|&token| token == "solution").skip(1).filter_map(parameters).collect()
    }

    /// The file names to pass to the compiler. For C++ that is the caller alone, because the caller
    /// `#include`s the source.
    pub(super) fn compiled_files(&self) -> String {
        match (&self.caller, self.language.family()) {
            (Some(caller), Family::C) => caller.file.into(),
            (Some(caller), Family::Java) => format!("{} {}", self.file(), caller.file),
            _ => self.file(),
        }
    }
}

/// Leaves only the function's return value in the run's standard output. Anything that the function
/// itself printed is treated as debug output, and moved to standard error.
///
/// If the function could not be called with the input, the input is at fault and not the program,
/// so that is an error.
pub fn keep_the_answer(run: &mut Run, source: &Source, input: &str) -> Result<()> {
    let printed = std::mem::take(&mut run.stdout);
    let mut parts = printed.rsplitn(3, MARK);
    let debug = match [parts.next(), parts.next(), parts.next()] {
        [_, Some(""), Some(_)] => {
            let input = fault::ending_of(input);
            return Err(Error::Setup(say!("unsuited-input", file = source.name(), input = input)));
        }
        [Some(after), Some(answer), Some(before)] => {
            run.stdout = format!("{answer}\n");
            [before, after].concat()
        }
        _ => printed,
    };
    let line_end = if debug.is_empty() || debug.ends_with('\n') { "" } else { "\n" };
    run.stderr = [&debug, line_end, &run.stderr].concat();
    Ok(())
}
