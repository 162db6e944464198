//! Which problem the arguments name.

use std::path::{Path, PathBuf};

use fewest_check::{Comparison, Error, Message, Problem, folders_named};
use fewest_core::judge;

use crate::input;

#[derive(clap::Args)]
#[command(next_help_heading = "Any other problem")]
pub struct Parts {
    /// A collection in which to find the problem by its number [default: $FEWEST_PROBLEMS]
    #[arg(long, value_name = "DIR")]
    problems: Option<PathBuf>,
    /// A right solution
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// A program that prints an input for the seed in its first argument
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A program that exits 0 if its input is valid; with it, failures are edited smaller
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// A judge of outputs, with testlib's arguments and exit codes
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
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

pub enum Subject {
    Builtin(judge::Problem),
    Folder(PathBuf),
    /// The options are all there is.
    Parts,
}

impl Parts {
    fn collection(&self) -> Option<PathBuf> {
        self.problems.clone().or_else(|| {
            std::env::var_os("FEWEST_PROBLEMS").filter(|path| !path.is_empty()).map(Into::into)
        })
    }

    pub fn load(&self, subject: &Subject) -> Result<Problem, Error> {
        let problem = match subject {
            Subject::Builtin(problem) => Problem::builtin(*problem),
            Subject::Folder(folder) => Problem::load(folder)?,
            Subject::Parts => Problem::default(),
        };
        let by_rule = self.compare.map(|rule| match rule {
            Rule::Judge => Comparison::default(),
            Rule::Words => Comparison::words(),
        });
        Ok(problem.with(&fewest_check::Parts {
            reference: self.reference.clone(),
            generator: self.generator.clone(),
            validator: self.validator.clone(),
            checker: self.checker.clone(),
            comparison: by_rule.or(self.tolerance.map(Comparison::within)),
            collection: self.collection(),
        }))
    }

    /// The problem, and the words that are left for programs. A built-in problem gives way to a
    /// folder of its number only if an option asks for one.
    pub fn subject<'w>(&self, words: &'w [PathBuf]) -> Result<(Subject, &'w [PathBuf]), Error> {
        let refuse = |message| Err(Error::Setup(message));
        let has_parts = [&self.reference, &self.generator, &self.validator, &self.checker]
            .iter()
            .any(|part| part.is_some());
        let is_program = |word: &Path| !word.is_dir() && word.extension().is_some();
        let (name, programs) = match words {
            [first, programs @ ..] if !(has_parts && is_program(first)) => {
                (first.as_path(), programs)
            }
            _ if has_parts => return Ok((Subject::Parts, words)),
            _ => return refuse(Message::new("no-program")),
        };
        let builtin = name.to_str().and_then(|name| name.parse::<judge::Problem>().ok());
        if let Some(problem) = builtin.filter(|_| !has_parts && self.problems.is_none()) {
            return Ok((Subject::Builtin(problem), programs));
        }
        let collection = self.collection();
        let mut found = collection
            .iter()
            .flat_map(|collection| folders_named(collection, name))
            .collect::<Vec<_>>();
        if name.is_dir() && (found.is_empty() || self.problems.is_none()) {
            found = vec![name.to_owned()];
        }
        match (&found[..], builtin, collection) {
            ([folder], ..) => Ok((Subject::Folder(folder.clone()), programs)),
            ([], Some(problem), _) if !has_parts => Ok((Subject::Builtin(problem), programs)),
            ([], Some(_), _) => refuse(Message::new("builtin-has-parts").with("name", name)),
            ([], None, Some(collection)) => refuse(
                Message::new("not-in-collection")
                    .with("name", name)
                    .with("collection", collection.as_path()),
            ),
            ([], None, None) => refuse(Message::new("unknown-problem").with("name", name)),
            _ => {
                let folders: Vec<String> = found.iter().map(|folder| input::name(folder)).collect();
                refuse(
                    Message::new("several-problems")
                        .with("name", name)
                        .with("folders", folders.join(", ")),
                )
            }
        }
    }
}
