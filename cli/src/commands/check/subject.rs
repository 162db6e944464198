//! Which problem the arguments name.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fewest_check::{Check, Error, Folder, Message};
use fewest_core::judge::Problem;

use crate::{commands::Configure, input};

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
}

pub enum Subject {
    Builtin(Problem),
    Folder(Folder),
}

impl Subject {
    pub fn check(self) -> Check {
        match self {
            Self::Builtin(problem) => Check::new(problem),
            Self::Folder(folder) => Check::of_folder(folder),
        }
    }
}

impl Parts {
    fn collection(&self) -> Option<PathBuf> {
        self.problems.clone().or_else(|| {
            std::env::var_os("FEWEST_PROBLEMS").filter(|path| !path.is_empty()).map(Into::into)
        })
    }

    fn complete(&self, folder: Folder) -> Subject {
        let folder = folder
            .given(self.reference.as_ref(), Folder::reference)
            .given(self.generator.as_ref(), Folder::generator);
        let folder = folder
            .given(self.validator.as_ref(), Folder::validator)
            .given(self.checker.as_ref(), Folder::checker);
        Subject::Folder(folder.given(self.collection(), Folder::collection))
    }

    /// The problem, and the words that are left for programs. A built-in problem gives way to a
    /// folder of its number only if an option asks for one.
    pub fn subject<'w>(&self, words: &'w [PathBuf]) -> Result<(Subject, &'w [PathBuf])> {
        let refuse = |message| Err(Error::Setup(message).into());
        let has_parts = [&self.reference, &self.generator, &self.validator, &self.checker]
            .iter()
            .any(|part| part.is_some());
        let is_program = |word: &Path| !word.is_dir() && word.extension().is_some();
        let (name, programs) = match words {
            [first, programs @ ..] if !(has_parts && is_program(first)) => {
                (first.as_path(), programs)
            }
            _ if has_parts => return Ok((self.complete(Folder::default()), words)),
            _ => return refuse(Message::new("no-program")),
        };
        let builtin = name.to_str().and_then(|name| name.parse::<Problem>().ok());
        if let Some(problem) = builtin.filter(|_| !has_parts && self.problems.is_none()) {
            return Ok((Subject::Builtin(problem), programs));
        }
        let collection = self.collection();
        let mut found = collection
            .iter()
            .flat_map(|collection| Folder::find(collection, name))
            .collect::<Vec<_>>();
        if name.is_dir() && (found.is_empty() || self.problems.is_none()) {
            found = vec![name.to_owned()];
        }
        match (&found[..], builtin, collection) {
            ([folder], ..) => Ok((self.complete(Folder::at(folder)), programs)),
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
