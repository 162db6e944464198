//! The jury: a problem's own programs (references, generators, validators and checkers), which make
//! tests and judge outputs. A fault in one of them is never blamed on the program being checked.
//!
//! Each program is built once for any number of checks. A test with an answer file needs none of
//! them until a program fails it.
//!
//! A test is fair if its input is valid and its expected answer can be trusted. To vouch for a test
//! is to confirm that it is fair. A described input is one that was made from a description of the
//! valid inputs, such as `--inputs` gives.

mod checker;
mod described;
mod growing;
mod reference;
mod timing;
mod vouch;

use std::{
    collections::HashSet,
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use serde::de::IgnoredAny;

pub use self::{checker::Judgement, growing::Cases, reference::Stretch};
use self::{described::Effort, reference::Reference};
use crate::{
    Comparison, Error, Language, Message, Problem, Result,
    build::{Compiler, Encoding, Purpose, Shared, Source, tools},
    fault,
    grow::Grower,
    language::{PYPY, PYTHON},
    limits::{Limits, Stop},
    once::{Once, OncePerFile},
    pool,
    problem::{Call, Case, Expected, Input, Origin, Protocol, Trust},
    process::Run,
    say, text,
};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), megabytes: 2048, output_megabytes: 256 };

const KATTIS_ACCEPTS: i32 = 42;
const KATTIS_REJECTS: i32 = 43;

/// A problem that is ready to check programs against. **Its own programs run with the caller's
/// rights.**
pub struct Jury {
    pub(crate) problem: Problem,
    built: OncePerFile<Shared>,
    reference: Once<Option<Reference>>,
    /// For each reference's path, the result of checking it against the problem's stored answers.
    tried: OncePerFile<Reference>,
    /// The sizes of the described inputs that the reference could not finish.
    out_of_reach: Mutex<Vec<Effort>>,
    /// The reference built with the sanitizers, and whether it runs on any of the problem's first
    /// inputs with no undefined behaviour.
    sanitized: Once<Option<(Shared, bool)>>,
    /// The reference built so that its local variables start at zero.
    zeroed: Once<Option<Shared>>,
    grower: Once<Option<Arc<Grower>>>,
    slowest_accepted: Once<Option<Duration>>,
}

/// An input, and all that is needed to judge a run on it.
#[derive(Clone)]
pub struct Test {
    pub case: Case,
    pub input: String,
    pub expected: Option<String>,
    pub comparison: Comparison,
    pub stretch: Stretch,
    /// Whether the reference answered within half of the time limit, and within the memory limit.
    is_easy_for_the_reference: bool,
}

impl Jury {
    /// Creates the jury of a problem. Its programs are built later, when they are needed.
    pub fn new(problem: Problem) -> Self {
        let (built, reference, tried, out_of_reach, sanitized, zeroed, grower, slowest_accepted) =
            Default::default();
        Self {
            problem,
            built,
            reference,
            tried,
            out_of_reach,
            sanitized,
            zeroed,
            grower,
            slowest_accepted,
        }
    }

    /// The problem itself.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    fn source(&self, path: &Path) -> Result<Source> {
        let unknown = || Error::Problem(say!("unknown-language", path = path));
        let mut language = self.problem.language_of(path).ok_or_else(unknown)?;
        if *language.row == PYPY && tools::compiler(&PYPY).is_err() {
            language = Language::from(&PYTHON);
        }
        let mut source = Source::read(path, language, &self.problem.libraries)?;
        source.owns_its_folder = self.problem.folder_programs.iter().any(|own| own == path);
        match &source.encoding {
            Encoding::Lossy(path) => Err(text::not_utf8(path)),
            _ if self.problem.references.iter().any(|own| own == path) => {
                self.problem.as_solution(source)
            }
            _ => Ok(source),
        }
    }

    fn compiler<'a>(&self, purpose: Purpose, stop: Stop<'a>) -> Compiler<'a> {
        Compiler { purpose, profile: self.problem.profile, megabytes: LIMITS.megabytes, stop }
    }

    fn built(&self, path: &Path, purpose: Purpose, stop: Stop<'_>) -> Result<Shared> {
        if let Some(native) = self.problem.natives.get(path) {
            return Ok(Arc::clone(native));
        }
        self.built.get(path, || {
            let unbuilt = |complaint| {
                Error::Problem(say!("jury-unbuilt", path = path, complaint = complaint))
            };
            let built = self.compiler(purpose, stop).build_cached(&self.source(path)?)?;
            Ok(Arc::new(built.map_err(unbuilt)?))
        })
    }

    /// Builds the reference and the given programs in parallel. A build error is not returned here,
    /// but later, when that program is used.
    pub(crate) fn prepare<'c>(
        &self,
        programs: impl Iterator<Item = &'c PathBuf>,
        jobs: usize,
        stop: Stop<'_>,
    ) {
        let mut seen = HashSet::new();
        let programs = programs.filter(|path| seen.insert(*path)).map(Some);
        let wanted: Vec<Option<&PathBuf>> = [None].into_iter().chain(programs).collect();
        pool::for_each(&wanted, jobs, |program| match program {
            Some(path) => drop(self.built(path, Purpose::Helping, stop)),
            None => drop(self.reference(stop)),
        });
    }

    /// Builds the programs that generated and grown tests need. Then precompiles `testlib.h`, which
    /// makes the builds of later problems quicker.
    pub(crate) fn prepare_ahead(&self, jobs: usize, stop: Stop<'_>) {
        let programs = || self.problem.generators.iter().chain(self.problem.rules.programs());
        self.prepare(programs(), jobs, stop);
        let compiler = self.compiler(Purpose::Helping, stop);
        for path in programs().take_while(|_| !stop()) {
            // An error is ignored, as later builds are merely slower without the header.
            let _ = self.source(path).and_then(|source| compiler.precompile(&source));
        }
    }

    /// Builds and runs one of the problem's programs, with `files` before the call's own arguments.
    fn call(&self, call: &Call, files: &[OsString], input: &str, stop: Stop<'_>) -> Result<Run> {
        let program = self.built(&call.program, Purpose::Helping, stop)?;
        let arguments: Vec<OsString> =
            files.iter().cloned().chain(call.arguments.iter().map(Into::into)).collect();
        program.run(&arguments, input, LIMITS, stop)
    }

    fn failed(&self, program: &Path, case: &Case, cause: Message) -> Error {
        let (program, input) = (self.problem.short(program), self.problem.name(case));
        Error::Problem(say!("jury-failed", program = program, input = input, cause = cause))
    }

    /// The output of a run of one of the problem's programs, or an error if the run failed.
    fn printed(&self, run: &Run, limits: Limits, program: &Path, case: &Case) -> Result<String> {
        match fault::of(run, limits) {
            Some((_, cause)) => Err(self.failed(program, case, cause)),
            None if !run.is_utf8 => Err(self.failed(program, case, say!("printed-not-utf8"))),
            None => Ok(as_on_the_judge(&run.stdout)),
        }
    }

    pub(crate) fn input(&self, case: &Case, stop: Stop<'_>) -> Result<String> {
        let text = match &case.input {
            Input::Text(text) => as_on_the_judge(text),
            Input::File(path) => read_test(path)?,
            Input::Printed(call) => {
                self.printed(&self.call(call, &[], "", stop)?, LIMITS, &call.program, case)?
            }
        };
        if text.is_empty() && matches!(case.input, Input::Printed(_)) {
            return Err(Error::Problem(say!("empty-generator", input = self.problem.name(case))));
        }
        Ok(if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" })
    }

    /// The reason why an input is invalid, or `None` if it is valid.
    pub(crate) fn objection(
        &self,
        case: &Case,
        input: &str,
        stop: Stop<'_>,
    ) -> Result<Option<Message>> {
        if let Some(objection) =
            case.rules.description.as_ref().and_then(|own| own.objection(input))
        {
            return Ok(Some(objection));
        }
        if self.problem.calls_a_function && serde_json::from_str::<Vec<IgnoredAny>>(input).is_err()
        {
            return Ok(Some(say!("not-arguments")));
        }
        for validator in &case.rules.validators {
            let run = self.call(validator, &[], input, stop)?;
            let accepting = match validator.protocol {
                Protocol::Testlib => 0,
                Protocol::Kattis => KATTIS_ACCEPTS,
            };
            if run.exit_code() != Some(accepting) {
                return Ok(Some(fault::cause(&run, LIMITS)));
            }
        }
        Ok(None)
    }

    /// Returns the input if it is valid, or else a copy without stray spaces and blank lines at the
    /// ends, if that copy is valid. Otherwise the inner `Err` says why the input is invalid.
    fn valid(&self, case: &Case, input: &str, stop: Stop<'_>) -> Result<Result<String, Message>> {
        let Some(objection) = self.objection(case, input, stop)? else {
            return Ok(Ok(input.into()));
        };
        let trimmed: String =
            input.trim().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        let is_cured = trimmed != input && self.objection(case, &trimmed, stop)?.is_none();
        Ok(if is_cured { Ok(trimmed) } else { Err(objection) })
    }

    /// Validates the input of a test that the problem itself gives, trimming stray whitespace if
    /// that helps. An invalid input is an error in the problem.
    fn validated(&self, test: Test, stop: Stop<'_>) -> Result<Test> {
        let name = self.problem.name(&test.case);
        let invalid = |cause| Error::Problem(say!("invalid-input", input = name, cause = cause));
        Ok(Test { input: self.valid(&test.case, &test.input, stop)?.map_err(invalid)?, ..test })
    }

    /// Makes a case from an input that the user gives. It is an error if the input is invalid.
    pub(crate) fn own(&self, text: &str, stop: Stop<'_>) -> Result<Case> {
        let case = self.problem.case(Origin::FIXED, Input::Text(text.into()));
        let invalid = |cause| Error::Setup(say!("invalid-own-input", cause = cause));
        let input = self.valid(&case, &self.input(&case, stop)?, stop)?.map_err(invalid)?;
        Ok(Case { input: Input::Text(input.into()), ..case })
    }

    /// What the reference prints for the user's input.
    pub fn answer(&self, text: &str, stop: Stop<'_>) -> Result<String> {
        if !self.has_reference(stop)? {
            return Err(Error::Setup(say!("no-reference")));
        }
        let case = self.own(text, stop)?;
        let test = self.test(case.clone(), self.input(&case, stop)?, stop)?;
        test.and_then(|test| test.expected).ok_or_else(|| Error::Problem(say!("slow-reference")))
    }

    /// Makes a test from an input, with the answer from its file or from the reference. `None` if
    /// the test would be unfair, as when the reference is too slow for the input.
    pub(crate) fn test(&self, case: Case, input: String, stop: Stop<'_>) -> Result<Option<Test>> {
        let test = self.answered_by_file(case, input)?;
        if test.expected.is_some() {
            return Ok(Some(test));
        }
        match test.case.origin.trust {
            Trust::Given => {}
            Trust::Described => return self.described_test(test, stop),
            Trust::Derived | Trust::Invented => return self.made_up_test(test, stop),
        }
        match self.answered_by_reference(test.clone(), stop) {
            // The reference failed. The input may be to blame, so validate it and try again.
            Err(Error::Problem(_)) => self.answered_by_reference(self.validated(test, stop)?, stop),
            answered => answered,
        }
    }

    fn answered_by_file(&self, case: Case, input: String) -> Result<Test> {
        let expected = match &case.answer {
            Some(Expected::File(path)) => Some(read_test(path)?),
            Some(Expected::Example { text, .. }) => Some(text.to_string()),
            None => None,
        };
        Ok(Test {
            comparison: case.rules.comparison,
            case,
            input,
            expected,
            stretch: Stretch::NONE,
            is_easy_for_the_reference: false,
        })
    }

    /// A message that says why a test's expected output is right, or where it came from.
    pub(crate) fn why(&self, test: &Test, stop: Stop<'_>) -> Message {
        let input = self.problem.name(&test.case);
        if let Some(why) =
            self.problem.insight.as_ref().and_then(|insight| insight.why(&test.input))
        {
            why
        } else if let Some(Expected::Example { number, .. }) = test.case.answer {
            say!("why-example", number = number)
        } else if let Some(Expected::File(path)) = &test.case.answer {
            say!("why-answer-file", path = self.problem.short(path))
        } else if let (Some(_), Ok(Some(reference))) = (&test.expected, self.reference(stop)) {
            say!("why-reference", program = reference.name.as_path(), input = input)
        } else if !self.problem.references.is_empty() && test.case.origin.trust == Trust::Described
        {
            say!("why-out-of-reach")
        } else {
            say!("why-unknown", input = input)
        }
    }
}

fn read_test(path: &Path) -> Result<String> {
    // Old Macs ended lines with a carriage return alone.
    text::read(path, LIMITS.output_megabytes).map(|text| as_on_the_judge(&text).replace('\r', "\n"))
}

/// Normalises a text to what the judge would see: LF in place of CR LF, and no byte order mark.
pub fn as_on_the_judge(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}
