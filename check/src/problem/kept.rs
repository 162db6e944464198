//! The counterexamples that are kept for the next check, and where each came from.
//!
//! These files are the user's data: none is ever overwritten or deleted.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Case, Expected, Input, Kind, Origin, Problem, Trust, listing};
use crate::{Result, cannot, say, text};

const PREFIX: &str = "kept-";
/// The subfolder that holds a `Record` for each kept input, in a YAML file of the same name.
const RECORDS: &str = ".origins";

/// The folder of a problem's kept counterexamples, and the judge that the problem belongs to.
/// Problems of other judges that have the same number share the folder.
pub struct Shelf {
    pub folder: PathBuf,
    pub judge: String,
}

/// Where a kept input came from. An input with no record runs for every problem that shares its
/// folder.
#[derive(Default, Deserialize, Serialize)]
struct Record {
    judge: Option<String>,
    /// The name and a hash of the generator or the file that the input came from.
    maker: Option<(String, String)>,
}

/// Whether a file counts as a kept input: a `.in` file that is not hidden and has no answer file.
pub fn is_kept(path: &Path) -> bool {
    let has_answer = ["out", "ans", "OUT", "ANS"]
        .iter()
        .any(|extension| path.with_extension(extension).exists());
    path.extension().is_some_and(|extension| extension == "in")
        && !has_answer
        && !listing::name(path).starts_with('.')
}

fn record_of(input: &Path) -> PathBuf {
    input.with_file_name(RECORDS).join(listing::name(input)).with_extension("yaml")
}

fn mark_of(maker: &Path) -> Option<(String, String)> {
    Some((listing::name(maker), text::digest([fs::read(maker).ok()?])))
}

impl Shelf {
    /// The kept inputs that belong to this judge's problem, with their records, the shortest first.
    fn inputs(&self) -> Vec<(PathBuf, Record)> {
        let paths =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut inputs: Vec<(PathBuf, Record)> = paths
            .filter(|path| path.is_file() && is_kept(path))
            .map(|path| (path.clone(), listing::read_yaml(&record_of(&path)).unwrap_or_default()))
            .collect();
        inputs.retain(|(_, record)| record.judge.as_ref().is_none_or(|judge| *judge == self.judge));
        inputs.sort_by_cached_key(|(path, _)| (size(path), path.clone()));
        inputs
    }
}

impl Problem {
    /// The kept tests, each with whether it can still be trusted. It can if the problem is able to
    /// validate it, or if the generator or file that it came from is still in the problem,
    /// unchanged.
    pub(crate) fn kept(&self) -> Vec<(Case, bool)> {
        let is_current = |mark: (String, String)| {
            let makers = self.fixed.iter().filter_map(Case::maker);
            let mut makers = makers.chain(self.generators.iter().map(PathBuf::as_path));
            makers.any(|maker| {
                listing::name(maker) == mark.0 && mark_of(maker).as_ref() == Some(&mark)
            })
        };
        let case = |(path, record): (PathBuf, Record)| {
            let story = Some(say!("origin-kept", input = self.short(&path)));
            let trust =
                if self.rules.description.is_some() { Trust::Described } else { Trust::Derived };
            let origin = Origin { kind: Kind::Kept, trust, story };
            // A copy of a fixed test has that test's answer.
            match self.fixed.iter().find(|case| is_a_copy(case, &path)) {
                Some(fixed) => {
                    let origin = Origin { trust: Trust::Given, ..origin };
                    (Case { origin, input: Input::File(path), ..fixed.clone() }, true)
                }
                None => {
                    let is_fair = self.rules.can_validate() || record.maker.is_none_or(is_current);
                    (self.case(origin, Input::File(path)), is_fair)
                }
            }
        };
        self.shelf.iter().flat_map(Shelf::inputs).map(case).collect()
    }

    /// Saves a failing input for the next check. Returns whether a kept file now holds it.
    pub(crate) fn keep(&self, case: &Case, input: &str) -> Result<bool> {
        let Some(Shelf { folder, judge }) = &self.shelf else { return Ok(false) };
        // An example from the statement is not kept: it runs first anyway, and a kept copy would
        // lose its answer.
        if matches!(case.answer, Some(Expected::Example { .. })) {
            return Ok(false);
        }
        if case.maker().is_some_and(|file| file.parent() == Some(folder) && is_kept(file)) {
            return Ok(true);
        }
        let record = Record { judge: Some(judge.clone()), maker: case.maker().and_then(mark_of) };
        let record = serde_norway::to_string(&record).expect("strings serialize");
        let stem = format!("{PREFIX}{}", &text::digest([input, &record])[..12]);
        let holds_it = |path: &Path| {
            is_kept(path) && fs::read(path).is_ok_and(|held| held == input.as_bytes())
        };
        let path = free_path(folder, &stem, holds_it);
        fs::create_dir_all(folder.join(RECORDS)).map_err(cannot("write", folder))?;
        for (path, text) in [(record_of(&path), &*record), (path, input)] {
            text::write_new(&path, text)
                .or_else(|error| path.exists().then_some(()).ok_or(error))?;
        }
        Ok(true)
    }

    /// Moves the inputs that checks have kept to a `forgotten` folder, which no check reads.
    /// Returns how many were moved, and that folder.
    pub fn forget(&self) -> Result<(usize, PathBuf)> {
        let Some(shelf) = &self.shelf else { return Ok(Default::default()) };
        let all = shelf.folder.parent().unwrap_or(&shelf.folder);
        let aside = all.with_file_name("forgotten").join(listing::name(&shelf.folder));
        let mut inputs = shelf.inputs();
        inputs.retain(|(path, _)| listing::name(path).starts_with(PREFIX));
        for (path, _) in &inputs {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let moved = |()| fs::rename(path, free_path(&aside, &stem, |_| false));
            fs::create_dir_all(&aside).and_then(moved).map_err(cannot("write", &aside))?;
        }
        Ok((inputs.len(), aside))
    }
}

/// The first of `STEM.in`, `STEM-2.in` and so on that does not exist yet, or that `will_do`
/// accepts.
fn free_path(folder: &Path, stem: &str, will_do: impl Fn(&Path) -> bool) -> PathBuf {
    let numbered = (2_u64..).map(|number| format!("{stem}-{number}.in"));
    let mut paths =
        [format!("{stem}.in")].into_iter().chain(numbered).map(|name| folder.join(name));
    paths.find(|path| path.symlink_metadata().is_err() || will_do(path)).expect("numbers never end")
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
    // A copy can differ only in line ends and encoding, so the sizes rule out most files without
    // reading them.
    fixed.answer.is_some()
        && size(path) <= 4 * size(kept) + 8
        && size(kept) <= size(path) + 1
        && words(path) == words(kept)
}
