//! A package in the Kattis problem package format, legacy or 2025-09.

mod settings;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use self::settings::{Group, Package, Words};
use super::{
    Call, Case, Input, Origin, Problem, Protocol, Rules, listing, sort_references, unsupported,
};
use crate::{Language, Result, say, text};

pub const DESCRIPTION: &str = "problem.yaml";

/// The main source of each program, by the name of the program's file or folder. The source is
/// `None` if we cannot build that program.
type Programs = BTreeMap<String, Option<PathBuf>>;

struct Loader<'a> {
    root: &'a Path,
    package: Package,
    input_validators: Programs,
    output_validators: Programs,
}

/// Loads the package at `root`, with only the tests under `part`, which is `root` itself or a
/// folder inside it.
pub fn load(root: &Path, part: &Path) -> Result<Problem> {
    let description = root.join(DESCRIPTION);
    let package = Package::read(&description)?;
    let mut problem = Problem::at(root);
    package.describe(&mut problem, &description)?;
    let files = listing::files(root)?;
    refuse_what_changes_programs(root, &files, &package)?;

    let programs_in = |folder: &str| programs(&root.join(folder), &files);
    let mut output_validators = Programs::new();
    if package.wants_own_validator() || !package.is_legacy() {
        output_validators = programs_in("output_validators");
        let single = programs(root, &files).remove_entry("output_validator");
        output_validators.extend(single);
    }
    let unusable = output_validators.iter().find(|(_, source)| source.is_none());
    if unusable.is_some() || package.wants_own_validator() && output_validators.is_empty() {
        let name = unusable.map_or("output_validators", |(name, _)| name);
        return Err(crate::Error::Problem(say!("unusable-checker", name = name)));
    }
    let mut input_validators = programs_in("input_validators");
    input_validators.extend(programs_in("input_format_validators"));
    for (name, _) in input_validators.iter().filter(|(_, source)| source.is_none()) {
        problem.notes.push(say!("unusable-validator", name = name.as_str()));
    }
    let in_a_folder = |(name, source): (&String, &Option<PathBuf>)| {
        source.clone().filter(|path| !path.ends_with(name))
    };
    problem.folder_programs = input_validators.iter().filter_map(in_a_folder).collect();
    problem.references = programs_in("submissions/accepted").into_values().flatten().collect();
    sort_references(&mut problem.references);
    problem.are_references_accepted = true;
    problem.has_judges_tests =
        root.join("data/secret").starts_with(part) && root.join("data/secret").is_dir();

    let loader = Loader { root, package, input_validators, output_validators };
    problem.rules = loader.rules(&root.join("data/secret/*"))?;
    loader.add_tests(&mut problem, files.iter().filter(|path| path.starts_with(part)))?;
    Ok(problem)
}

/// Fails if the package uses a feature that we do not support because it alters programs: included
/// code, extra files for a test, or constants that are substituted into sources.
fn refuse_what_changes_programs(root: &Path, files: &[PathBuf], package: &Package) -> Result<()> {
    let description = root.join(DESCRIPTION);
    for path in files {
        let inside = path.strip_prefix(root).unwrap_or(path);
        let is_given =
            |folder: &Path| folder.extension().is_some_and(|extension| extension == "files");
        if inside.starts_with("include")
            || inside.starts_with("data") && inside.ancestors().any(is_given)
        {
            return Err(unsupported(&description, &inside.to_string_lossy()));
        }
        let is_read =
            Language::of_file(path).is_some() || path.extension().is_some_and(|own| own == "h");
        if is_read && !package.constants.is_empty() {
            let source = text::decode(&text::read_bytes(path, 4)?).0;
            if package.constants.keys().any(|name| source.contains(&format!("{{{{{name}"))) {
                return Err(unsupported(path, "constants"));
            }
        }
    }
    Ok(())
}

/// The programs in a folder, each with its main source if we can build it.
fn programs(folder: &Path, files: &[PathBuf]) -> Programs {
    let mut parts = BTreeMap::<String, Vec<&PathBuf>>::new();
    for path in files {
        if let Some(first) = path.strip_prefix(folder).ok().and_then(|inside| inside.iter().next())
        {
            parts.entry(first.to_string_lossy().into_owned()).or_default().push(path);
        }
    }
    parts.into_iter().map(|(name, files)| (name, main_source(&files))).collect()
}

/// The source to build, among one program's files. `None` if the language is unsupported, if there
/// is a `build` or `run` script, or if several sources must be compiled together.
fn main_source(files: &[&PathBuf]) -> Option<PathBuf> {
    let is_named = |path: &Path, names: &[&str]| names.contains(&listing::name(path).as_str());
    let sources: Vec<_> = files.iter().filter(|path| Language::of_file(path).is_some()).collect();
    let main = match sources[..] {
        [only] => only,
        _ => sources
            .into_iter()
            .find(|path| is_named(path, &["__main__.py", "main.py", "main.js"]))?,
    };
    let source = text::read_bytes(main, 4).unwrap_or_default();
    let first_line = String::from_utf8_lossy(source.split(|&byte| byte == b'\n').next()?);
    let is_python_2 = crate::language::asks_for_python_2(&first_line);
    let has_script = files.iter().any(|path| is_named(path, &["build", "run"]));
    (!is_python_2 && !has_script).then(|| (*main).clone())
}

impl Loader<'_> {
    fn add_tests<'f>(
        &self,
        problem: &mut Problem,
        files: impl Iterator<Item = &'f PathBuf>,
    ) -> Result<()> {
        // These folders hold tests for the validators, and not for solutions.
        let not_tests =
            ["invalid_input", "invalid_inputs", "invalid_output", "valid_output", "bad"];
        let data = self.root.join("data");
        let is_test = |path: &&PathBuf| {
            path.starts_with(&data)
                && !not_tests.iter().any(|name| path.starts_with(data.join(name)))
        };
        let mut unused = vec![];
        for path in files.filter(is_test) {
            let other =
                |extension| Some(path.with_extension(extension)).filter(|path| path.is_file());
            match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
                "in" => {
                    let (input, answer) =
                        (Input::File(path.clone()), other("ans").map(super::Expected::File));
                    problem.fixed.push(Case {
                        origin: Origin::FIXED,
                        input,
                        answer,
                        rules: self.rules(path)?,
                    });
                }
                "ans" if other("in").is_none() => unused.push(path.clone()),
                "out" if other("ans").is_none() => unused.push(path.clone()),
                _ => {}
            }
        }
        problem.note_unused(&unused);
        Ok(())
    }

    /// The rules of the test at this path, from its own settings and those of the groups above it.
    fn rules(&self, test: &Path) -> Result<Arc<Rules>> {
        let folders: Vec<_> =
            test.ancestors().skip(1).take_while(|&folder| folder != self.root).collect();
        let names = ["testdata.yaml", "test_group.yaml"];
        let groups =
            folders.into_iter().rev().flat_map(|folder| names.map(|name| folder.join(name)));
        let mut files = groups.chain([test.with_extension("yaml")]);
        let group = files.try_fold(Group::default(), |group, path| group.under(&path))?;

        let [for_inputs, for_outputs] = [group.input_validator_args, group.output_validator_args]
            .map(Option::unwrap_or_default);
        let calls = |programs: &Programs, words: &[&Words]| -> Vec<Call> {
            let call = |(name, source): (&String, &Option<PathBuf>)| {
                let name = name.split('.').next().unwrap_or(name);
                let arguments = words.iter().flat_map(|words| words.to(name)).collect();
                Some(Call { program: source.clone()?, arguments, protocol: Protocol::Kattis })
            };
            programs.iter().filter_map(call).collect()
        };
        let flags = [&self.package.validator_flags, &for_outputs];
        let mut rules = Rules {
            validators: calls(&self.input_validators, &[&for_inputs]),
            lacks_a_validator: self.input_validators.values().any(Option::is_none),
            checkers: calls(&self.output_validators, &flags),
            ..Rules::default()
        };
        if rules.checkers.is_empty() {
            let flags = flags.map(|words| words.to("")).concat();
            rules.comparison = settings::comparison(&flags, &self.root.join(DESCRIPTION))?;
        }
        Ok(Arc::new(rules))
    }
}
