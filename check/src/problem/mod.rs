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

/// A problem's tests, limits and programs. [`Problem::default`] has none, until they are given.
pub struct Problem {
    pub(crate) title: Option<String>,
    /// Messages give paths from here.
    root: PathBuf,
    /// Where its counterexamples are kept.
    shelf: Option<kept::Shelf>,
    /// What is known of its inputs' meaning, beyond what its programs show.
    pub(crate) insight: Option<Arc<dyn Insight>>,
    /// The programs that have no source to build, by the names that stand for their paths.
    pub(crate) natives: HashMap<PathBuf, Shared>,
    pub(crate) profile: &'static Profile,
    /// Whether solutions define `solution`, and do not read and print.
    pub(crate) calls_a_function: bool,
    pub(crate) stated: Stated,
    pub(crate) fixed: Vec<Case>,
    /// More fixed tests, which run only as far as the budget allows.
    pub(crate) spare: Vec<Case>,
    /// Whether the fixed tests are all that a judge would run, so that none need be grown.
    pub(crate) has_judges_tests: bool,
    /// Each prints an input for the seed in its first argument.
    pub(crate) generators: Vec<PathBuf>,
    /// The text that describes its inputs. It is parsed once it is known whether they are arguments.
    described: Option<Described>,
    /// Right solutions, the most convenient first.
    pub(crate) references: Vec<PathBuf>,
    /// Whether the references passed the problem's judge, and so show what its limits allow.
    pub(crate) are_references_accepted: bool,
    /// Whether the references come from a folder of accepted solutions, and so may be wrong.
    pub(crate) are_references_borrowed: bool,
    /// The rules for inputs other than the fixed ones.
    pub(crate) rules: Arc<Rules>,
    /// The language of each program that has another than its extension's.
    pub(crate) languages: HashMap<PathBuf, Language>,
    /// The programs that are a folder of files, each by its main source.
    pub(crate) folder_programs: Vec<PathBuf>,
    /// Where else the programs' headers may be.
    pub(crate) libraries: Vec<PathBuf>,
    /// What the loader found, and could not use.
    pub(crate) notes: Vec<Message>,
}

struct Described {
    /// The file or the option that it came from.
    name: PathBuf,
    text: String,
}

/// The limits that a problem states. For any other, its judge's usual one holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stated {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub output_megabytes: Option<u64>,
    /// If this is set, the time limit is the least multiple of `time` that is this many times what
    /// the slowest accepted solution needs.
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
        // A Kattis package's settings hold for any folder of its tests.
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

    /// Random tests without end. The generators take turns, and their seeds fit in an `int`.
    pub(crate) fn generated(&self, seed: u64) -> impl Iterator<Item = Case> + Send {
        self.generators.iter().cycle().zip(1_u64..).map(move |(path, step)| {
            let seed = seed.wrapping_mul(1_000_003).wrapping_add(step) % (1 << 31);
            let call = Call { arguments: vec![seed.to_string()], ..Call::of(path) };
            self.case(Origin::GENERATED, Input::Printed(call))
        })
    }

    /// The test of an input that the description made.
    pub(crate) fn described_case(&self, input: String) -> Case {
        self.case(Origin::DESCRIBED, Input::Text(input.into()))
    }

    /// What a program in this language may use.
    pub(crate) fn limits_for(&self, language: Language) -> Limits {
        let (stated, usual) = (self.stated, self.profile.usual);
        let limits = Limits {
            time: stated.time.unwrap_or(usual.time),
            megabytes: stated.megabytes.unwrap_or(usual.megabytes),
            output_megabytes: stated.output_megabytes.unwrap_or(usual.output_megabytes),
        };
        self.profile.allowance(limits, language)
    }

    /// Whether it needs tests at its limits, and has the programs to make and answer them.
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

    pub(crate) fn makes_tests(&self) -> bool {
        !self.generators.is_empty() || self.described.is_some() || self.grows_tests()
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

    /// Notes the files that could have been tests or programs, so that none is dropped in silence.
    fn note_unused(&mut self, files: &[PathBuf]) {
        const NAMED: usize = 5;
        let names = files.iter().take(NAMED).map(|path| crate::message::name(self.short(path)));
        let names: Vec<String> = names.chain((files.len() > NAMED).then(|| "…".into())).collect();
        if !files.is_empty() {
            self.notes.push(say!("unused-files", count = files.len(), names = names.join(", ")));
        }
    }
}

/// A file asks for something that we cannot judge by.
fn unsupported(path: &Path, feature: &str) -> Error {
    let reason = if feature == "interactive" { say!("interactive") } else { say!("unsupported") };
    Error::Problem(reason.with("path", path).with("feature", feature))
}

/// Puts the references that start soonest first, and takes out those in no supported language.
fn sort_references(references: &mut Vec<PathBuf>) -> Vec<PathBuf> {
    let unsupported = references.extract_if(.., |path| Language::of_file(path).is_none()).collect();
    references.sort_by_key(|path| Language::of_file(path).map(|own| own.family() != Family::C));
    unsupported
}
