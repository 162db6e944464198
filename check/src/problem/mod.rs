//! A problem as data: its tests, limits, programs and rules. There is a loader for each layout.
//! Nothing here builds or runs anything.

mod builtin;
mod case;
mod collection;
mod find;
mod home;
mod insight;
mod kattis;
mod kept;
mod listing;
mod pairs;
mod parts;
mod polygon;
mod statement;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

pub use self::{
    builtin::export,
    case::{Call, Case, Expected, Input, Kind, Origin, Protocol, Rules, Trust},
    find::{Inventory, folders_named, problem_folders},
    home::{Identity, own_problems},
    insight::{Answer, Insight, Suspect},
    parts::Parts,
    statement::saved_statement,
};
use crate::{
    Error, Language, Message, Result,
    build::{Shared, Source},
    cannot,
    language::Family,
    limits::Limits,
    profile::{NUMBERED, Profile},
    say,
};

/// A folder with one of these files is one problem.
const SETTINGS_FILES: [&str; 3] = [collection::METADATA, kattis::DESCRIPTION, polygon::DESCRIPTION];

/// A problem's tests, limits and programs. [`Problem::default`] is an empty problem, to which the
/// user's own parts can be added.
pub struct Problem {
    pub(crate) title: Option<String>,
    /// The problem's folder. Messages show paths relative to it.
    root: PathBuf,
    /// Where the problem's counterexamples are kept.
    shelf: Option<kept::Shelf>,
    /// A built-in problem's knowledge of what its inputs mean, for shrinking and explaining
    /// failures.
    pub(crate) insight: Option<Arc<dyn Insight>>,
    /// The programs that are Rust functions and need no build, each under a made-up path.
    pub(crate) natives: HashMap<PathBuf, Shared>,
    pub(crate) profile: &'static Profile,
    /// Whether a solution defines a function `solution`, in place of reading input and printing.
    pub(crate) calls_a_function: bool,
    pub(crate) stated: Stated,
    pub(crate) fixed: Vec<Case>,
    /// More fixed tests, which run only as far as the budget allows.
    pub(crate) spare: Vec<Case>,
    /// Whether the fixed tests are all that a judge would run, so that none need be grown.
    pub(crate) has_judges_tests: bool,
    /// The programs that print a random input for the seed in their first argument.
    pub(crate) generators: Vec<PathBuf>,
    /// The unparsed description of the valid inputs. It is parsed later, once it is known whether
    /// an input is lines of text or a function's arguments.
    described: Option<Described>,
    /// The reference solutions, in the order in which they are tried.
    pub(crate) references: Vec<PathBuf>,
    /// Whether the references passed the problem's judge, and so show what its limits allow.
    pub(crate) are_references_accepted: bool,
    /// Whether the references come from a folder of accepted solutions, and so may be wrong.
    pub(crate) are_references_borrowed: bool,
    /// The rules for inputs other than the fixed ones.
    pub(crate) rules: Arc<Rules>,
    /// The language of each program whose extension does not give the right one.
    pub(crate) languages: HashMap<PathBuf, Language>,
    /// The main source of each program that consists of a whole folder of files.
    pub(crate) folder_programs: Vec<PathBuf>,
    /// More folders in which to look for the headers that the programs include.
    pub(crate) libraries: Vec<PathBuf>,
    /// Warnings about files and settings that were found but could not be used.
    pub(crate) notes: Vec<Message>,
}

struct Described {
    /// The file or the option that the description came from, for error messages.
    name: PathBuf,
    text: String,
}

/// The limits that a problem states. Where one is `None`, the judge's usual limit applies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stated {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub output_megabytes: Option<u64>,
    /// Set if the time limit must be measured. The limit is then the slowest accepted solution's
    /// time multiplied by this factor, and rounded up to a multiple of `time`.
    pub time_factor: Option<f64>,
}

impl Default for Problem {
    fn default() -> Self {
        Self {
            title: None,
            root: PathBuf::new(),
            shelf: None,
            insight: None,
            natives: HashMap::new(),
            profile: &NUMBERED,
            calls_a_function: false,
            stated: Stated::default(),
            fixed: vec![],
            spare: vec![],
            has_judges_tests: false,
            generators: vec![],
            described: None,
            references: vec![],
            are_references_borrowed: false,
            are_references_accepted: false,
            rules: Arc::default(),
            languages: HashMap::new(),
            folder_programs: vec![],
            libraries: vec![],
            notes: vec![],
        }
    }
}

impl Problem {
    /// The problem in a folder, whatever its layout.
    pub fn load(folder: &Path) -> Result<Self> {
        if folder.join(polygon::DESCRIPTION).is_file()
            && !folder.join(kattis::DESCRIPTION).is_file()
        {
            return polygon::load(folder);
        }
        // The folder may be a Kattis package, or a folder under a package's `data`. In that case
        // the package's settings still apply.
        let whole = std::path::absolute(folder).map_err(cannot("read", folder))?;
        let is_root = |above: &&Path| {
            above.join(kattis::DESCRIPTION).is_file()
                && (*above == whole || whole.starts_with(above.join("data")))
        };
        match whole.ancestors().find(is_root) {
            Some(root) if root == whole => kattis::load(folder, folder),
            Some(root) => kattis::load(root, &whole),
            None => collection::load(folder).map(statement::add_examples),
        }
    }

    fn at(folder: &Path) -> Self {
        Self { root: folder.into(), libraries: vec![folder.into()], ..Self::default() }
    }

    fn change_rules(&mut self, change: impl Fn(&mut Rules)) {
        let all = self
            .fixed
            .iter_mut()
            .chain(&mut self.spare)
            .map(|case| &mut case.rules)
            .chain([&mut self.rules]);
        all.for_each(|rules| change(Arc::make_mut(rules)));
    }

    /// A test under the problem's general rules, with no answer of its own.
    pub(crate) fn case(&self, origin: Origin, input: Input) -> Case {
        Case { origin, input, answer: None, rules: Arc::clone(&self.rules) }
    }

    /// An endless stream of generated tests. The generators take turns, and each seed fits in a C
    /// `int`.
    pub(crate) fn generated(&self, seed: u64) -> impl Iterator<Item = Case> + Send {
        self.generators.iter().cycle().zip(1_u64..).map(move |(path, step)| {
            let seed = seed.wrapping_mul(1_000_003).wrapping_add(step) % (1 << 31);
            let call = Call { arguments: vec![seed.to_string()], ..Call::of(path) };
            self.case(Origin::GENERATED, Input::Printed(call))
        })
    }

    /// The case for an input that was made from the description of the inputs.
    pub(crate) fn described_case(&self, input: String) -> Case {
        self.case(Origin::DESCRIBED, Input::Text(input.into()))
    }

    /// The limits for a program in this language, with any extra that the judge allows the
    /// language.
    pub(crate) fn limits_for(&self, language: Language) -> Limits {
        let (stated, usual) = (self.stated, self.profile.usual);
        let limits = Limits {
            time: stated.time.unwrap_or(usual.time),
            megabytes: stated.megabytes.unwrap_or(usual.megabytes),
            output_megabytes: stated.output_megabytes.unwrap_or(usual.output_megabytes),
        };
        self.profile.allowance(limits, language)
    }

    /// Whether tests should be grown: the problem has neither the judge's own tests nor a
    /// description of its inputs, but has a reference and exactly one validator, in C or C++.
    pub(crate) fn grows_tests(&self) -> bool {
        let [validator] = &self.rules.validators[..] else { return false };
        let language = self.language_of(&validator.program);
        language.is_some_and(|language| language.family() == Family::C)
            && self.rules.can_validate()
            && !self.has_judges_tests
            && self.described.is_none()
            && !self.references.is_empty()
    }

    /// The source of a solution, to be run as this problem's judge runs it.
    pub(crate) fn as_solution(&self, source: Source) -> Result<Source> {
        if self.calls_a_function { source.into_function() } else { Ok(source) }
    }

    /// Whether the statement's examples are the only tests that the problem has or can make.
    pub(crate) fn has_only_examples(&self) -> bool {
        let is_example = |case: &Case| matches!(case.answer, Some(Expected::Example { .. }));
        !self.fixed.is_empty() && self.fixed.iter().all(is_example) && !self.makes_tests()
    }

    /// Whether the problem has a generator, or a description of its inputs that serves as one.
    pub(crate) fn has_generator(&self) -> bool {
        !self.generators.is_empty() || self.described.is_some()
    }

    pub(crate) fn makes_tests(&self) -> bool {
        self.has_generator() || self.grows_tests()
    }

    pub(crate) fn language_of(&self, program: &Path) -> Option<Language> {
        self.languages.get(program).copied().or_else(|| Language::of_file(program))
    }

    pub(crate) fn short<'p>(&self, path: &'p Path) -> &'p Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    /// What messages call a test's input.
    pub(crate) fn name(&self, case: &Case) -> Message {
        match &case.input {
            Input::File(path) => Message::verbatim(crate::message::name(self.short(path))),
            Input::Printed(call) => {
                let (program, arguments) = (self.short(&call.program), call.arguments.join(" "));
                match self.generators.contains(&call.program) {
                    true => say!("input-generated", generator = program, seed = arguments),
                    false => say!("input-printed", program = program, arguments = arguments),
                }
            }
            Input::Text(_) => match case.answer {
                Some(Expected::Example { number, .. }) => say!("input-example", number = number),
                _ => say!("input-other"),
            },
        }
    }

    /// Adds a warning about files that look like tests or programs but are not used, so that none
    /// is ignored silently.
    fn note_unused(&mut self, files: &[PathBuf]) {
        const NAMED: usize = 5;
        let names = files.iter().take(NAMED).map(|path| crate::message::name(self.short(path)));
        let names: Vec<String> = names.chain((files.len() > NAMED).then(|| "…".into())).collect();
        if !files.is_empty() {
            self.notes.push(say!("unused-files", count = files.len(), names = names.join(", ")));
        }
    }
}

/// The error for a file that asks for a feature that we do not support.
fn unsupported(path: &Path, feature: &str) -> Error {
    let reason = if feature == "interactive" { say!("interactive") } else { say!("unsupported") };
    Error::Problem(reason.with("path", path).with("feature", feature))
}

/// Moves the C and C++ references to the front, as they are the quickest to start up. Removes and
/// returns the references that are in no supported language.
fn sort_references(references: &mut Vec<PathBuf>) -> Vec<PathBuf> {
    let unsupported = references.extract_if(.., |path| Language::of_file(path).is_none()).collect();
    references.sort_by_key(|path| Language::of_file(path).map(|own| own.family() != Family::C));
    unsupported
}
