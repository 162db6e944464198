//! Loading a problem folder that is laid out as in the testcase.ac collection. A folder of plain
//! input and answer files is loaded in the same way, as a problem with no programs.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Call, Case, Described, Expected, Input, Origin, Problem, Rules, SETTINGS_FILES, listing, pairs,
    sort_references,
};
use crate::{Error, Result, say, text};

pub const METADATA: &str = "metadata.yaml";
/// The file that describes the inputs.
const INPUTS: &str = "description.txt";
/// Extensions that show that a file is not a source, even if it is named like `generator.exe`.
const NOT_SOURCES: [&str; 13] =
    ["", "in", "out", "ans", "txt", "md", "exe", "o", "class", "pyc", "h", "hpp", "bak"];

/// The contents of `metadata.yaml`. Unknown keys are errors, so that a misspelt limit is not taken
/// for a missing one.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Metadata {
    title: Option<String>,
    /// The time limit. The collection writes 0 for a limit that it does not know.
    time_limit_ms: Option<u32>,
    memory_limit_mb: Option<u32>,
    is_special_judge: bool,
    output_only: bool,
    /// The language of each file whose extension does not give the right one, by file name.
    codes: HashMap<String, String>,
    #[serde(rename = "externalLink")]
    _link: IgnoredAny,
    #[serde(rename = "authors")]
    _authors: IgnoredAny,
}

pub fn load(folder: &Path) -> Result<Problem> {
    let files = listing::files(folder)?;
    let lower = |path: &Path| listing::name(path).to_lowercase();
    let is_on_top =
        |path: &Path| path.strip_prefix(folder).is_ok_and(|rest| rest.iter().count() == 1);
    let describes_a_problem = |path: &&PathBuf| SETTINGS_FILES.contains(&&*lower(path));
    let metadata = match files.iter().filter(describes_a_problem).collect::<Vec<_>>()[..] {
        [] => Metadata::default(),
        [path] if is_on_top(path) && lower(path) == METADATA => listing::read_yaml(path)?,
        _ => return Err(Error::Setup(say!("not-one-problem", folder = folder))),
    };
    let programs = |start: &str| -> Vec<PathBuf> {
        let is_source = |name: String| {
            let extension = name.rsplit_once('.').unwrap_or_default().1;
            name.starts_with(start) && !NOT_SOURCES.contains(&extension) && !name.ends_with('~')
        };
        files.iter().filter(|path| is_on_top(path) && is_source(lower(path))).cloned().collect()
    };
    let calls = |start| programs(start).into_iter().map(Call::of).collect();

    let mut problem = Problem::at(folder);
    problem.rules = Arc::new(Rules {
        validators: calls("validator."),
        checkers: calls("checker."),
        has_several_answers: metadata.is_special_judge,
        ..Rules::default()
    });
    (problem.generators, problem.references) = (programs("generator"), programs("correct"));
    let mut unused = sort_references(&mut problem.references);
    unused.retain(|_| problem.references.is_empty());
    for role in ["validator", "checker"] {
        let is_exact = |path: &PathBuf| lower(path).starts_with(&format!("{role}."));
        unused.extend(programs(role).into_iter().filter(|path| !is_exact(path)));
    }

    let is_description = |path: &PathBuf| is_on_top(path) && lower(path) == INPUTS;
    if let Some(path) = files.iter().find(|path| is_description(path)) {
        // A file of this name may instead hold the problem's statement in prose.
        let (text, _) = text::decode(&text::read_bytes(path, 16)?);
        if is_a_description(&text) {
            problem.described = Some(Described { name: path.clone(), text });
        } else {
            unused.push(path.clone());
        }
    }

    let printers = programs("singlegen");
    let others: Vec<PathBuf> = files.iter().filter(|path| !is_description(path)).cloned().collect();
    let mut pairing = pairs::pair(folder, &others, &printers)?;
    pairing
        .tests
        .sort_by_key(|test| !problem.short(&test.input).to_string_lossy().contains("sample"));
    for pairs::Pair { input, answer } in pairing.tests {
        let input = if printers.contains(&input) {
            Input::Printed(Call::of(input))
        } else {
            Input::File(input)
        };
        problem.fixed.push(Case {
            answer: answer.map(Expected::File),
            ..problem.case(Origin::FIXED, input)
        });
    }
    problem.note_unused(&[pairing.unused, unused].concat());
    metadata.describe(&mut problem)?;
    Ok(problem)
}

/// Whether a text looks like a description of inputs and not like prose: it has a range such as
/// `1..n`, or starts with a bracket, a brace or a quote.
fn is_a_description(text: &str) -> bool {
    text.replace("...", "").contains("..") || text.trim_start().starts_with(['[', '{', '\''])
}

impl Metadata {
    fn describe(self, problem: &mut Problem) -> Result<()> {
        problem.title = self.title;
        let known = |limit: Option<u32>| limit.filter(|&limit| limit > 0).map(u64::from);
        problem.stated.time = known(self.time_limit_ms).map(Duration::from_millis);
        problem.stated.megabytes = known(self.memory_limit_mb);
        problem.are_references_accepted = self.time_limit_ms.is_some();
        if self.output_only {
            problem.has_judges_tests = true;
            problem.fixed.push(problem.case(Origin::FIXED, Input::Text("".into())));
        }
        for (name, tag) in self.codes {
            let unknown = |cause| {
                listing::bad_settings(&problem.root.join(METADATA), format!("{tag}: {cause}"))
            };
            let language = tag.parse().map_err(unknown)?;
            problem.languages.insert(problem.root.join(name), language);
        }
        Ok(())
    }
}
