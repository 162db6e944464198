//! Which file of a problem folder does what.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use serde::Deserialize;
use walkdir::WalkDir;

use crate::{Error, Language, Result, cannot, say, text};

const MAX_DEPTH: usize = 6;
const MAX_FILES: usize = 100_000;
/// Files with a program's name that are no sources.
const NOT_SOURCES: [&str; 13] =
    ["", "in", "out", "ans", "txt", "md", "exe", "o", "class", "pyc", "h", "hpp", "bak"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    pub is_special_judge: bool,
    pub output_only: bool,
    /// The language of each file that has another than its extension's.
    pub codes: HashMap<String, String>,
}

/// A fixed input, or the program that prints one.
pub struct Fixed {
    pub path: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Default)]
pub struct Layout {
    pub metadata: Metadata,
    /// The best first.
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub files: Vec<Fixed>,
    pub single_generators: Vec<Fixed>,
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self> {
        let files = list(folder)?;
        let programs = |prefix: &str| -> Vec<(&String, &PathBuf)> {
            let is_source = |name: &str| {
                !NOT_SOURCES.contains(&name.rsplit_once('.').unwrap_or_default().1)
                    && !name.ends_with('~')
            };
            files
                .iter()
                .filter(|(name, _)| {
                    name.starts_with(prefix) && !name.contains('/') && is_source(name)
                })
                .collect()
        };
        let paths =
            |prefix| programs(prefix).into_iter().map(|(_, path)| path.clone()).collect::<Vec<_>>();
        let fixed = |path: &PathBuf, answers: Vec<String>| Fixed {
            path: path.clone(),
            answer: answers.iter().find_map(|name| files.get(name)).cloned(),
        };

        let mut inputs: Vec<_> = files
            .iter()
            .filter_map(|(name, path)| Some((name, fixed(path, answer_names(name)?))))
            .collect();
        inputs.retain(|(name, input)| {
            input.answer.is_some() || !file_name(name).starts_with("input") || name.contains(".in")
        });
        inputs.sort_by(|(a, _), (b, _)| {
            b.contains("sample").cmp(&a.contains("sample")).then(natord::compare(a, b))
        });
        let mut references = paths("correct");
        references.sort_by_key(|path| {
            Language::of_file(path)
                .map_or(2, |language| u8::from(language.group() != crate::language::Group::C))
        });
        let single = |(name, path): (&String, &PathBuf)| {
            fixed(path, vec![format!("{name}.out"), format!("{name}.ans")])
        };
        Ok(Self {
            metadata: files
                .get("metadata.yaml")
                .map(|path| read_metadata(path))
                .transpose()?
                .unwrap_or_default(),
            references,
            generators: paths("generator"),
            validator: paths("validator.").into_iter().next(),
            checker: paths("checker.").into_iter().next(),
            files: inputs.into_iter().map(|(_, input)| input).collect(),
            single_generators: programs("singlegen").into_iter().map(single).collect(),
        })
    }
}

fn read_metadata(path: &Path) -> Result<Metadata> {
    let read = serde_norway::from_str::<Option<Metadata>>(&text::read(path, 1)?);
    read.map(Option::unwrap_or_default).map_err(|error| {
        Error::Problem(say!("bad-metadata", path = path, cause = error.to_string()))
    })
}

/// Each file by its path within the folder, in lower case. Kattis keeps invalid inputs too.
fn list(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !name.starts_with("invalid_")
    };
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(folder).max_depth(MAX_DEPTH).into_iter().filter_entry(is_wanted) {
        let path = entry.map_err(|error| cannot("read", folder)(error.into()))?.into_path();
        let name = path
            .strip_prefix(folder)
            .unwrap_or(&path)
            .to_string_lossy()
            .to_lowercase()
            .replace('\\', "/");
        // A collection's problems must not run as one problem's tests.
        if name.ends_with("/metadata.yaml") || files.len() == MAX_FILES {
            return Err(Error::Setup(say!("not-one-problem", folder = folder)));
        }
        files.extend(path.is_file().then_some((name, path)));
    }
    Ok(files)
}

fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// What the answer may be called, if this is an input.
fn answer_names(name: &str) -> Option<Vec<String>> {
    let file = file_name(name);
    let folder = &name[..name.len() - file.len()];
    let parts: Vec<&str> = file.split('.').collect();
    if Language::of_file(file.as_ref()).is_some()
        || parts[1..].iter().any(|part| matches!(*part, "out" | "ans"))
    {
        return None;
    }
    let names = |name: &dyn Fn(&str) -> Vec<String>| {
        ["out", "ans"].into_iter().flat_map(name).map(|file| format!("{folder}{file}")).collect()
    };
    if let Some(at) = (1..parts.len()).find(|&at| parts[at] == "in") {
        Some(names(&|answer| vec![[&parts[..at], &[answer], &parts[at + 1..]].concat().join(".")]))
    } else if file.starts_with("testcase") {
        let stem = parts[0];
        Some(names(&|answer| {
            vec![
                format!("{stem}.{answer}"),
                format!("{stem}.{answer}.txt"),
                format!("{file}.{answer}"),
            ]
        }))
    } else {
        file.strip_prefix("input").map(|rest| vec![format!("{folder}output{rest}")])
    }
}
