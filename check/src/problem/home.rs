//! The user's own additions to problems.

use std::{
    env,
    path::{Path, PathBuf},
};

use super::{
    Case, Input, Problem,
    kept::{Shelf, is_kept},
    listing, saved_statement,
};
use crate::{Result, text};

/// `FEWEST_HOME/problems`, which holds a folder for each problem.
pub fn own_problems() -> Option<PathBuf> {
    let chosen = env::var_os("FEWEST_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    Some(chosen.or_else(|| Some(dirs::data_dir()?.join("fewest")))?.join("problems"))
}

/// Identifies a problem, so that its kept counterexamples and the user's additions can be found.
pub struct Identity {
    /// The folder that contains the problem's folder, which stands for its judge. It is empty for
    /// the default judge, Baekjoon, and for problems whose `key` is unique anyway.
    judge: PathBuf,
    /// The name of the problem's folder in [`own_problems`].
    key: String,
}

impl Identity {
    /// The identity of a problem of the default judge, Baekjoon, by its number.
    pub fn numbered(number: String) -> Self {
        Self { judge: PathBuf::new(), key: number }
    }

    /// The identity of a problem that is given only by options such as `--reference`. It is a hash
    /// of `text`, which is the code of one of those programs or the description of the inputs.
    pub fn of_program(text: &[u8]) -> Self {
        Self::numbered(format!("own-{}", &text::digest([text])[..12]))
    }

    /// The identity of the problem in a folder. A folder named by a number counts as Baekjoon's
    /// problem of that number only if it is directly in a `boj` folder or in `own_problems`.
    pub fn of_folder(folder: &Path) -> Self {
        if let Some(key) = saved_statement(folder) {
            return Self::numbered(key);
        }
        let folder = folder.canonicalize().unwrap_or(folder.into());
        let (name, above) = (listing::name(&folder), folder.parent().unwrap_or(&folder));
        let is_at_home = own_problems()
            .is_some_and(|home| same_file::is_same_file(home, above).unwrap_or(false));
        if !is_at_home && (name.len() < 4 || !name.bytes().all(|byte| byte.is_ascii_digit())) {
            let place = text::digest([folder.as_os_str().as_encoded_bytes()]);
            return Self::numbered(format!("{name}-{}", &place[..12]));
        }
        let judge = if is_at_home || above.ends_with("boj") { Path::new("") } else { above };
        Self { judge: judge.into(), key: name }
    }
}

impl Problem {
    /// Merges in the tests, programs and limits that the user has put in this problem's folder in
    /// [`own_problems`]. Counterexamples will be kept in that folder too.
    pub fn completed(mut self, identity: Identity) -> Result<Self> {
        let Some(home) = &own_problems().map(|all| all.join(identity.key)) else { return Ok(self) };
        self.shelf =
            Some(Shelf { folder: home.clone(), judge: identity.judge.to_string_lossy().into() });
        if !home.is_dir() {
            return Ok(self);
        }
        let mut own = Self::load(home)?;
        own.fixed.retain(|case| {
            !matches!(&case.input, Input::File(path) if case.answer.is_none() && path.parent() == Some(home) && is_kept(path))
        });
        if same_file::is_same_file(home, &self.root).unwrap_or(false) {
            return Ok(Self { shelf: self.shelf, ..own });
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
        self.described = self.described.or(own.described);
        self.references.extend(own.references);
        self.generators.extend(own.generators);
        self.languages.extend(own.languages);
        self.notes.extend(own.notes);
        Ok(self)
    }
}
