//! Writing the tests as pairs of input and answer files.

use std::{fs, path::Path};

use fewest_core::judge::Problem;

use super::{
    Bulbs, Channel, Floors,
    input::{self, Input},
};
use crate::{Error, Result, cannot, say, text::write_new};

const FIXED_TESTS: usize = 100;
const RANDOM_TESTS: usize = 20;

/// Writes the tests of a built-in problem into a folder, with this extension for the answers, and
/// returns how many tests there are. If a different file has one of the names, nothing is written.
pub fn export(problem: Problem, folder: &Path, answers: &str, seed: u64) -> Result<usize> {
    match problem {
        Problem::Remote => write::<Channel>(folder, answers, seed),
        Problem::Display => write::<Floors>(folder, answers, seed),
        Problem::Lights => write::<Bulbs>(folder, answers, seed),
    }
}

/// Writes the tests of one problem. A file that already holds the right text is left alone, so
/// exporting twice is harmless.
fn write<T: Input>(folder: &Path, answers: &str, seed: u64) -> Result<usize> {
    let problem = T::PROBLEM;
    let fixed =
        (1..=FIXED_TESTS).map(|number| format!("{problem}-{number:03}")).zip(input::fixed::<T>());
    let random = (1..=RANDOM_TESTS)
        .map(|number| format!("{problem}-seed{seed}-{number:02}"))
        .zip(input::random::<T>(seed));
    let tests: Vec<(String, T)> = fixed.chain(random).collect();

    let mut files = vec![];
    for (name, input) in &tests {
        for (extension, text) in
            [("in", input.to_string()), (answers, format!("{}\n", input.answer()))]
        {
            let path = folder.join(name).with_extension(extension);
            if path.symlink_metadata().is_err() {
                files.push((path, text));
            } else if !fs::read(&path).is_ok_and(|held| held == text.as_bytes()) {
                return Err(Error::Setup(say!("export-in-the-way", path = path.as_path())));
            }
        }
    }
    fs::create_dir_all(folder).map_err(cannot("write", folder))?;
    for (path, text) in files {
        write_new(&path, &text)?;
    }
    Ok(tests.len())
}
