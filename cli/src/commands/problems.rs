//! `fewest problems`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fewest_check::{Error, Inventory, Message, own_problems, problem_folders};
use serde::Serialize;

use super::check::{
    subject::{Subject, collection},
    voice,
};
use crate::{
    draw,
    output::{self, Out, Status},
};

const BUILT_IN: [&str; 3] = ["1107", "14939", "22251"];

/// List the problems that `fewest check` can find, and what each can judge
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  fewest problems 2579\n  fewest problems 계단 --problems testcase-ac"
)]
pub struct Args {
    /// Only the problems with each of these as their number, or in their title
    words: Vec<String>,
    /// The collection [default: $FEWEST_PROBLEMS]
    #[arg(long, value_name = "DIR")]
    problems: Option<PathBuf>,
    /// Print one JSON object for each problem
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub struct Listed {
    pub problem: String,
    #[serde(flatten)]
    pub inventory: Inventory,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let locale = crate::language::locale();
        let collection = collection(self.problems.as_ref());
        if let Some(missing) = collection.as_deref().filter(|collection| !collection.is_dir()) {
            let message = Message::new("collection-missing").with("collection", missing);
            return Ok(voice::refuse(&Error::Setup(message), locale));
        }
        let mut listed = vec![];
        for (problem, subject) in self.subjects(collection.as_deref()) {
            match subject.load(&[]) {
                Ok(loaded) => listed.push(Listed { problem, inventory: loaded.inventory() }),
                Err(error) => voice::note(&error.message(), locale),
            }
        }
        listed.retain(|listed| self.words.iter().all(|word| listed.has(word)));
        if listed.is_empty() {
            voice::note(&Message::new("no-such-problem"), locale);
        } else if self.json {
            listed.iter().try_for_each(|listed| output::json(out, listed))?;
        } else {
            draw::check::problems(out, &listed, locale)?;
        }
        out.flush()?;
        if collection.is_none() {
            voice::note(&Message::new("no-collection"), locale);
        }
        if let Some(home) = own_problems() {
            voice::note(&Message::new("own-problems").with("home", home.as_path()), locale);
        }
        Ok(Status::answered_if(!listed.is_empty()))
    }

    /// Every problem name, with the problem that `fewest check` would use for it, in numeric order.
    fn subjects(&self, collection: Option<&Path>) -> Vec<(String, Subject)> {
        let in_folder = |folder: &Path| {
            let named = |(name, path)| (name, Subject::Folder(path));
            problem_folders(folder).into_iter().map(named).collect::<Vec<_>>()
        };
        let builtin = BUILT_IN
            .iter()
            .filter_map(|name| Some((name.to_string(), Subject::Builtin(name.parse().ok()?))));
        let mut sources = [builtin.collect(), collection.map(in_folder).unwrap_or_default()];
        if self.problems.is_some() {
            sources.reverse();
        }
        let mut all =
            [sources.concat(), own_problems().as_deref().map(in_folder).unwrap_or_default()]
                .concat();
        all.sort_by_key(|(name, _): &(String, _)| (name.len(), name.clone()));
        all.dedup_by(|later, earlier| later.0 == earlier.0);
        all
    }
}

impl Listed {
    fn has(&self, word: &str) -> bool {
        let title = self.inventory.title.as_deref().unwrap_or_default();
        // Spaces are ignored, as people remember a title's words but not its spacing.
        let plain = |text: &str| text.to_lowercase().replace(char::is_whitespace, "");
        self.problem == word || plain(title).contains(&plain(word))
    }
}
