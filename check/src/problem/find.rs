//! Finding problems in a collection, which is a tree of folders with one folder for each problem.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::Problem;

/// How many levels below the collection a problem's folder may be, as in `testcase/boj/1260`.
const MAX_DEPTH: usize = 3;

/// A summary of the tests and programs that a problem has.
#[derive(Serialize)]
pub struct Inventory {
    /// The problem's title.
    pub title: Option<String>,
    /// The number of fixed tests.
    pub fixed: usize,
    /// How many of the fixed tests come with an answer.
    pub answered: usize,
    /// The number of kept counterexamples.
    pub kept: usize,
    /// Whether the problem has a reference solution.
    pub reference: bool,
    /// Whether the problem has a generator or a description from which to make random tests.
    pub generator: bool,
    /// Whether the problem can tell if an input is valid, which allows shrinking by edits.
    pub validator: bool,
    /// Whether a check tries to grow tests from the problem's validator.
    #[serde(skip)]
    pub grows_tests: bool,
    /// Whether several outputs may be right, with no checker to judge them.
    pub lacks_checker: bool,
}

impl Problem {
    /// Summarises the problem's tests and programs, without building anything.
    pub fn inventory(&self) -> Inventory {
        Inventory {
            title: self.title.clone(),
            fixed: self.fixed.len() + self.spare.len(),
            answered: self.fixed.iter().filter(|case| case.answer.is_some()).count(),
            kept: self.kept().len(),
            reference: !self.references.is_empty(),
            generator: self.has_generator(),
            validator: self.rules.can_validate() || self.described.is_some(),
            grows_tests: self.grows_tests(),
            lacks_checker: self.rules.has_several_answers && self.rules.checkers.is_empty(),
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
}

/// The folders whose children may be problems, level by level, starting with the collection itself.
fn levels(collection: &Path) -> impl Iterator<Item = Vec<PathBuf>> {
    let mut level: Option<Vec<PathBuf>> = None;
    (0..MAX_DEPTH).map(move |_| {
        let below = |above: Vec<PathBuf>| {
            above.iter().flat_map(|folder| entries(folder)).filter(|path| path.is_dir()).collect()
        };
        level.insert(level.clone().map_or_else(|| vec![collection.to_owned()], below)).clone()
    })
}

fn has_files(folder: &Path) -> bool {
    entries(folder).any(|entry| entry.is_file())
}

/// The folders with this name, from the shallowest level of the collection that has any. Folders
/// with files are preferred, as one that holds only folders may be a year, such as `2019`.
pub fn folders_named(collection: &Path, name: &Path) -> Vec<PathBuf> {
    let found_in = |level: Vec<PathBuf>| {
        let found = level.iter().map(|folder| folder.join(name)).filter(|path| path.is_dir());
        let (with_files, others): (Vec<_>, Vec<_>) = found.partition(|path| has_files(path));
        let mut found = if with_files.is_empty() { others } else { with_files };
        found.sort();
        (!found.is_empty()).then_some(found)
    };
    levels(collection).find_map(found_in).unwrap_or_default()
}

/// Every problem folder in a collection, with the name that `folders_named` finds it by. A problem
/// folder has a settings file, or is named by a number and holds files. The name of a deeply nested
/// one, such as `koi/2019/2/high/3`, is a path of several parts.
pub fn problem_folders(collection: &Path) -> Vec<(String, PathBuf)> {
    let (mut found, mut open) = (vec![], vec![collection.to_owned()]);
    for depth in 1..=2 * MAX_DEPTH {
        let is_problem = |folder: &PathBuf| {
            let is_numbered =
                super::listing::name(folder).bytes().all(|byte| byte.is_ascii_digit());
            is_numbered && has_files(folder)
                || super::SETTINGS_FILES.iter().any(|name| folder.join(name).is_file())
        };
        let named = |folder: PathBuf| {
            let skipped = if depth <= MAX_DEPTH { depth - 1 } else { 1 };
            let parts = folder.iter().skip(collection.iter().count() + skipped);
            (parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"), folder)
        };
        let folders = open.iter().flat_map(|folder| entries(folder)).filter(|path| path.is_dir());
        let problems: Vec<_>;
        (problems, open) = folders.partition(is_problem);
        found.extend(problems.into_iter().map(named));
    }
    found
}
