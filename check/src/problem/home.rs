//! The user's own additions to problems, and the counterexamples that are kept there.
//!
//! These files are the user's data: none is ever overwritten or deleted.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use super::{Case, Input, Kind, Problem, listing};
use crate::{Result, cannot, text};

/// `FEWEST_HOME/problems`, which holds a folder for each problem.
pub fn own_problems() -> Option<PathBuf> {
    let chosen = env::var_os("FEWEST_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    Some(chosen.or_else(|| Some(dirs::data_dir()?.join("fewest")))?.join("problems"))
}

/// The name in [`own_problems`] of a problem that has no number, from what tells it from others.
pub fn name_for(label: &str, identity: &[u8]) -> String {
    format!("{label}-{}", &text::digest([identity])[..12])
}

/// An input at the top of the folder that has no answer.
fn is_kept(path: &Path) -> bool {
    let has_answer = ["out", "ans", "OUT", "ANS"]
        .iter()
        .any(|extension| path.with_extension(extension).exists());
    path.extension().is_some_and(|extension| extension == "in")
        && !has_answer
        && !listing::name(path).starts_with('.')
}

impl Problem {
    /// The problem with what the user has added in a folder, where counterexamples are kept too.
    pub fn completed_from(mut self, home: &Path) -> Result<Self> {
        self.home = Some(home.into());
        if !home.is_dir() {
            return Ok(self);
        }
        let mut own = Self::load(home)?;
        own.fixed.retain(|case| {
            !matches!(&case.input, Input::File(path) if case.answer.is_none() && path.parent() == Some(home) && is_kept(path))
        });
        if same_file::is_same_file(home, &self.root).unwrap_or(false) {
            return Ok(Self { home: self.home, ..own });
        }
        if self.references.is_empty() {
            self.are_references_accepted = own.are_references_accepted;
        }
        if own.stated.time.is_some() {
            (self.stated.time, self.stated.time_factor) = (own.stated.time, None);
        }
        self.stated.megabytes = own.stated.megabytes.or(self.stated.megabytes);
        self.change_rules(|rules| {
            for (calls, added) in [
                (&mut rules.validators, &own.rules.validators),
                (&mut rules.checkers, &own.rules.checkers),
            ] {
                if calls.is_empty() {
                    calls.clone_from(added);
                }
            }
            rules.has_several_answers |= own.rules.has_several_answers;
        });
        let rules = &self.rules;
        self.fixed.extend(own.fixed.into_iter().map(|case| Case { rules: rules.clone(), ..case }));
        self.title = self.title.or(own.title);
        self.references.extend(own.references);
        self.generators.extend(own.generators.into_iter().filter(|_| self.builtin.is_none()));
        self.languages.extend(own.languages);
        self.notes.extend(own.notes);
        Ok(self)
    }

    /// The counterexamples that are kept now, the shortest first.
    pub(crate) fn kept(&self) -> Vec<Case> {
        let entries = self.home.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut files: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.is_file() && is_kept(path))
            .collect();
        files.sort_by_cached_key(|path| (size(path), path.clone()));
        let case = |path: PathBuf| match self.fixed.iter().find(|case| is_a_copy(case, &path)) {
            // A copy of a fixed test has that test's answer.
            Some(fixed) => Case { kind: Kind::Kept, input: Input::File(path), ..fixed.clone() },
            None => self.case(Kind::Kept, Input::File(path)),
        };
        files.into_iter().map(case).collect()
    }

    /// Keeps a counterexample under a hash of its text. Returns whether there is a place for it.
    pub(crate) fn keep(&self, input: &str) -> Result<bool> {
        let Some(home) = &self.home else { return Ok(false) };
        let path = home.join(format!("kept-{}.in", &text::digest([input])[..12]));
        fs::create_dir_all(home).map_err(cannot("write", home))?;
        text::write_new(&path, input)
            .or_else(|error| if path.exists() { Ok(()) } else { Err(error) })?;
        Ok(true)
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

fn is_a_copy(fixed: &Case, kept: &Path) -> bool {
    let Input::File(path) = &fixed.input else { return false };
    let words = |path| {
        text::read(path, 256)
            .ok()
            .map(|text| text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
    };
    // Only line ends and the encoding can differ, so most files need not be read.
    fixed.answer.is_some()
        && size(path) <= 4 * size(kept) + 8
        && size(kept) <= size(path) + 1
        && words(path) == words(kept)
}
