//! Finding the problem that a name, a number or a source's path stands for. That problem is the
//! subject of the check.

use std::{
    cell::OnceCell,
    fs,
    path::{Path, PathBuf},
};

use fewest_check::{
    Comparison, Error, Identity, Message, Problem, folders_named, own_problems, saved_statement,
};
use fewest_core::judge;

use super::{naming, solutions::Solutions};
use crate::input;

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Any other problem")]
pub struct Parts {
    /// A collection in which to find the problem by its number [default: $FEWEST_PROBLEMS]
    #[arg(long, value_name = "DIR")]
    problems: Option<PathBuf>,
    /// A right solution
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    reference: Option<PathBuf>,
    /// A folder of accepted solutions, for problems that have no reference [default: $FEWEST_SOLUTIONS]
    #[arg(long, value_name = "DIR")]
    solutions: Option<PathBuf>,
    #[arg(skip)]
    accepted: OnceCell<Result<Solutions, Error>>,
    /// The valid inputs, such as `n=1..1000; [n] -50..50` in double quotes. Tests are made from this,
    /// and shrunk within it
    #[arg(long, value_name = "DESCRIPTION", conflicts_with = "all", allow_hyphen_values = true)]
    inputs: Option<String>,
    /// A program that prints an input for the seed in its first argument
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    generator: Option<PathBuf>,
    /// A program that exits 0 if its input is valid; with it, failures are edited smaller
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    validator: Option<PathBuf>,
    /// A judge of outputs, with testlib's arguments and exit codes
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    checker: Option<PathBuf>,
    /// The solutions define `solution`. An input is a JSON array of its arguments, and what it
    /// returns is the answer. A statement saved from Programmers beside the source implies this
    #[arg(long)]
    function: bool,
    /// How outputs are compared [default: judge, or the package's own rule]
    #[arg(long, value_name = "RULE")]
    compare: Option<Rule>,
    /// Compare by words, and let numbers differ by this much, absolutely or relatively
    #[arg(long, value_name = "E", conflicts_with = "compare", value_parser = tolerance)]
    tolerance: Option<f64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rule {
    /// Blanks count, except at the ends of lines and of the output; a space equals a line break
    Judge,
    /// Only the words count
    Words,
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let error = text.parse().ok().filter(|error| (0.0..f64::INFINITY).contains(error));
    error.ok_or("expected a number that is not negative, such as 1e-6")
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Builtin(judge::Problem),
    Folder(PathBuf),
    /// A folder in which a statement is saved beside the user's solutions.
    Statement(PathBuf),
    /// A problem that has no folder, only accepted solutions under its number.
    Number(String),
    /// A problem that is given only by options such as `--reference` and `--generator`.
    Parts,
}

/// The folder of the problem collection, from `--problems` or else from `FEWEST_PROBLEMS`.
pub fn collection(option: Option<&PathBuf>) -> Option<PathBuf> {
    folder_from(option, "FEWEST_PROBLEMS")
}

fn folder_from(option: Option<&PathBuf>, variable: &str) -> Option<PathBuf> {
    let variable = || std::env::var_os(variable).filter(|path| !path.is_empty());
    option.cloned().or_else(|| variable().map(Into::into))
}

impl Subject {
    /// The problem, with what the user has added to it.
    pub fn load(&self, parts: &[u8]) -> Result<Problem, Error> {
        match self {
            Self::Builtin(problem) => {
                Problem::builtin(*problem).completed(Identity::numbered(problem.to_string()))
            }
            Self::Folder(folder) | Self::Statement(folder) => {
                Problem::load(folder)?.completed(Identity::of_folder(folder))
            }
            Self::Number(number) => {
                Problem::default().completed(Identity::numbered(number.clone()))
            }
            Self::Parts => Problem::default().completed(Identity::of_program(parts)),
        }
    }
}

impl Parts {
    /// Options with only `--problems` set.
    pub fn of_collection(problems: Option<PathBuf>) -> Self {
        Self { problems, ..Self::default() }
    }

    pub fn has_programs(&self) -> bool {
        [&self.reference, &self.generator, &self.validator, &self.checker]
            .iter()
            .any(|part| part.is_some())
            || self.inputs.is_some()
    }

    fn accepted(&self) -> Result<&Solutions, Error> {
        let read = || {
            folder_from(self.solutions.as_ref(), "FEWEST_SOLUTIONS")
                .map_or(Ok(Solutions::default()), |folder| Solutions::under(&folder))
        };
        self.accepted.get_or_init(read).as_ref().map_err(Error::clone)
    }

    /// The accepted solutions that may serve as references for the problem, leaving out the files
    /// that are being checked.
    pub fn stand_ins(&self, subject: &Subject, checked: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
        let name = |folder: &Path| {
            Some(std::path::absolute(folder).ok()?.file_name()?.to_str()?.to_owned())
        };
        let problem = match subject {
            Subject::Folder(folder) | Subject::Statement(folder) => {
                saved_statement(folder).or_else(|| name(folder))
            }
            Subject::Number(number) => Some(number.clone()),
            Subject::Builtin(_) | Subject::Parts => None,
        };
        problem.map_or(Ok(vec![]), |problem| Ok(self.accepted()?.of(&problem, checked)))
    }

    fn has_solutions_of(&self, name: &Path) -> bool {
        self.accepted().is_ok_and(|accepted| accepted.has(&name.to_string_lossy()))
    }

    pub fn load(&self, subject: &Subject, solutions: Vec<PathBuf>) -> Result<Problem, Error> {
        // People reuse names such as slow.py, so the file's contents identify the problem.
        let telling = self.reference.iter().chain(&self.generator).next();
        let telling =
            telling.and_then(|path| fs::read(path).ok()).or(self.inputs.clone().map(Into::into));
        let problem = subject.load(&telling.unwrap_or_default())?;
        let by_rule = self.compare.map(|rule| match rule {
            Rule::Judge => Comparison::default(),
            Rule::Words => Comparison::words(),
        });
        problem.with(&fewest_check::Parts {
            inputs: self.inputs.clone(),
            solutions,
            reference: self.reference.clone(),
            generator: self.generator.clone(),
            validator: self.validator.clone(),
            checker: self.checker.clone(),
            comparison: by_rule.or(self.tolerance.map(Comparison::within)),
            is_function: self.function,
            collection: collection(self.problems.as_ref()),
        })
    }

    /// Works out the problem of a source for which the user named none. Also returns the problem's
    /// number, if it was taken from the path.
    pub fn of_source(&self, source: &Path) -> (Option<String>, Result<Subject, Error>) {
        let folder = naming::folder_of(source);
        if saved_statement(folder).is_some() {
            return (None, Ok(Subject::Statement(folder.into())));
        }
        let number = naming::problem_of(source);
        let can_borrow = self.reference.is_none()
            && number.as_ref().is_ok_and(|number| self.has_solutions_of(number.as_ref()));
        match number {
            _ if self.has_programs() && !can_borrow => (None, Ok(Subject::Parts)),
            Ok(number) => (Some(number.clone()), self.numbered(number.as_ref())),
            Err(error) => (None, Err(error)),
        }
    }

    /// The problem that the user names. A folder at that path is preferred, unless `--problems` has
    /// a folder of that name, or the name is a built-in problem's and no option asks for a folder.
    pub fn named(&self, name: &Path) -> Result<Subject, Error> {
        let is_builtin = name.to_str().is_some_and(|name| name.parse::<judge::Problem>().is_ok());
        let is_here =
            name.is_dir() && (!is_builtin || self.has_programs() || self.problems.is_some());
        match self.numbered(name) {
            Ok(Subject::Folder(found)) if self.problems.is_some() => Ok(Subject::Folder(found)),
            _ if is_here => Ok(Subject::Folder(name.into())),
            found => found,
        }
    }

    /// Looks a problem up by name among the built-in problems, the collection, the user's own
    /// problems and the accepted solutions. A built-in problem wins over a folder with the same
    /// number, unless `--problems` or an option such as `--reference` is given.
    pub fn numbered(&self, name: &Path) -> Result<Subject, Error> {
        let refuse = |message: Message| Err(Error::Setup(message.with("name", name)));
        let builtin = name.to_str().and_then(|name| name.parse().ok());
        if let Some(problem) = builtin.filter(|_| !self.has_programs() && self.problems.is_none()) {
            return Ok(Subject::Builtin(problem));
        }
        let collection = collection(self.problems.as_ref());
        let found = collection
            .as_ref()
            .map(|collection| folders_named(collection, name))
            .unwrap_or_default();
        let home = own_problems().unwrap_or_default().join(name);
        match (&found[..], builtin, collection) {
            ([folder], ..) => Ok(Subject::Folder(folder.clone())),
            ([], Some(problem), _) if !self.has_programs() => Ok(Subject::Builtin(problem)),
            ([], None, _) if !home.is_dir() && self.has_solutions_of(name) => {
                Ok(Subject::Number(name.to_string_lossy().into()))
            }
            ([], Some(_), _) => refuse(Message::new("builtin-has-parts")),
            ([], None, _) if home.is_dir() => Ok(Subject::Folder(home)),
            ([], None, Some(collection)) if !collection.is_dir() => {
                refuse(Message::new("collection-missing").with("collection", collection.as_path()))
            }
            ([], None, Some(collection)) => refuse(
                Message::new("not-in-collection")
                    .with("collection", collection.as_path())
                    .with("home", home.as_path()),
            ),
            ([], None, None) => refuse(Message::new("unknown-problem")),
            _ => {
                let folders: Vec<String> = found.iter().map(|folder| input::name(folder)).collect();
                refuse(Message::new("several-problems").with("folders", folders.join(", ")))
            }
        }
    }
}
