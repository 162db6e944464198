//! A folder of accepted solutions, which stand in for the references that problems lack.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use fewest_check::{Error, saved_statement};

use super::naming;

/// The sources of each problem, by its number or by the name that its statement gives it.
#[derive(Default)]
pub struct Solutions(HashMap<String, Vec<PathBuf>>);

impl Solutions {
    pub fn under(folder: &Path) -> Result<Self, Error> {
        let mut solutions = Self::default();
        for source in naming::sources_under(folder)? {
            let problem = saved_statement(naming::folder_of(&source))
                .or_else(|| naming::problem_of(&source).ok());
            problem
                .into_iter()
                .for_each(|problem| solutions.0.entry(problem).or_default().push(source.clone()));
        }
        Ok(solutions)
    }

    pub fn has(&self, problem: &str) -> bool {
        self.0.contains_key(problem)
    }

    /// The accepted solutions of a problem, without the `checked` files and any copies of them. A
    /// program would always agree with itself, so it cannot be its own reference.
    pub fn of(&self, problem: &str, checked: &[PathBuf]) -> Vec<PathBuf> {
        let Some(sources) = self.0.get(problem) else { return vec![] };
        let code = |path: &PathBuf| {
            let bytes =
                Some(path).filter(|path| path.is_file()).and_then(|path| fs::read(path).ok())?;
            Some(encoding_rs::UTF_8.decode(&bytes).0.split_whitespace().collect::<String>())
        };
        let own: Vec<String> = checked.iter().filter_map(code).collect();
        sources
            .iter()
            .filter(|source| code(source).is_some_and(|code| !own.contains(&code)))
            .cloned()
            .collect()
    }
}
