//! A package of Codeforces' Polygon, as its `problem.xml` describes it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use roxmltree::{Document, Node};

use super::{
    Call, Case, Input, Origin, Problem, Rules,
    listing::{bad_settings, seconds},
    sort_references, unsupported,
};
use crate::{Error, Result, profile::PACKAGE, say, text};

pub const DESCRIPTION: &str = "problem.xml";
const MAX_TESTS: u64 = 100_000;

/// The elements that a path of tag names, such as `assets/checker`, leads to from `node`.
fn all<'a>(node: Node<'a, 'a>, path: &str) -> Vec<Node<'a, 'a>> {
    path.split('/').fold(vec![node], |nodes, name| {
        nodes.iter().flat_map(Node::children).filter(|child| child.has_tag_name(name)).collect()
    })
}

struct Loader<'a> {
    root: &'a Path,
    description: &'a Path,
    package: Node<'a, 'a>,
}

pub fn load(root: &Path) -> Result<Problem> {
    let description = &root.join(DESCRIPTION);
    let text = text::decode(&text::read_bytes(description, 16)?).0;
    let document = Document::parse(&text).map_err(|error| bad_settings(description, error))?;
    let loader = Loader { root, description, package: document.root_element() };
    loader.refuse_other_kinds()?;

    let mut problem = Problem::at(root);
    problem.libraries.push(root.join("files"));
    let title = all(loader.package, "names/name").first().and_then(|name| name.attribute("value"));
    problem.title = title.map(Into::into);
    let calls =
        |path| loader.sources(all(loader.package, path)).into_iter().map(Call::of).collect();
    let (validators, checkers) = (calls("assets/validators/validator"), calls("assets/checker"));
    problem.rules = Arc::new(Rules { validators, checkers, ..Rules::default() });
    let solutions = all(loader.package, "assets/solutions/solution");
    for tag in ["main", "accepted"] {
        let tagged = solutions.iter().filter(|solution| solution.attribute("tag") == Some(tag));
        let mut sources = loader.sources(tagged.copied().collect());
        sort_references(&mut sources);
        problem.references.extend(sources);
    }
    (problem.are_references_accepted, problem.has_judges_tests) = (true, true);

    let mut sets = all(loader.package, "judging/testset");
    sets.sort_by_key(|set| set.attribute("name") != Some("tests"));
    let (&set, others) = sets.split_first().ok_or_else(|| bad_settings(description, "testset"))?;
    loader.add_tests(&mut problem, set)?;
    let names = others.iter().filter_map(|set| set.attribute("name"));
    problem.notes.extend(names.map(|name| say!("unused-testset", name = name)));
    Ok(problem)
}

impl Loader<'_> {
    fn refuse_other_kinds(&self) -> Result<()> {
        if !all(self.package, "assets/interactor").is_empty() {
            return Err(unsupported(self.description, "interactive"));
        }
        let usual = [
            ("input-file", ["", "stdin"]),
            ("output-file", ["", "stdout"]),
            ("run-count", ["", "1"]),
        ];
        for judging in all(self.package, "judging") {
            for (key, values) in usual {
                if let Some(value) = judging.attribute(key).filter(|value| !values.contains(value))
                {
                    return Err(unsupported(self.description, &format!("{key}={value}")));
                }
            }
        }
        // A grader is a source that is compiled together with each solution, which we do not
        // support.
        let graders = all(self.package, "files/resources/file/assets/asset");
        match graders.iter().any(|asset| asset.attribute("name") == Some("solution")) {
            true => Err(unsupported(self.description, "grader")),
            false => Ok(()),
        }
    }

    fn sources(&self, programs: Vec<Node<'_, '_>>) -> Vec<PathBuf> {
        let sources = programs.into_iter().flat_map(|program| all(program, "source"));
        sources.filter_map(|source| Some(self.root.join(source.attribute("path")?))).collect()
    }

    fn add_tests(&self, problem: &mut Problem, set: Node<'_, '_>) -> Result<()> {
        let bad = |name: &str| bad_settings(self.description, format!("<{name}>"));
        let text = |name| {
            all(set, name).first().and_then(Node::text).map(str::trim).ok_or_else(|| bad(name))
        };
        let number = |name| text(name)?.parse::<u64>().map_err(|_| bad(name));
        let time = seconds(number("time-limit")? as f64 / 1000.0, self.description)?;
        let megabytes = (number("memory-limit")? >> 20).min(u32::MAX.into());
        (problem.stated.time, problem.stated.megabytes) = (Some(time), Some(megabytes));
        problem.profile = &PACKAGE;

        let (listed, count) = (all(set, "tests/test"), number("test-count")?);
        if count > MAX_TESTS {
            return Err(bad("test-count"));
        }
        let file = |pattern, test| {
            Ok(self.root.join(numbered(text(pattern)?, test).ok_or_else(|| bad(pattern))?))
        };
        for test in 1..=count as usize {
            let (input, answer): (PathBuf, PathBuf) =
                (file("input-path-pattern", test)?, file("answer-path-pattern", test)?);
            let input = if input.is_file() {
                Input::File(input)
            } else {
                let missing = || Error::Problem(say!("missing-test", path = input.as_path()));
                Input::Printed(
                    listed
                        .get(test - 1)
                        .and_then(|&test| self.generator(test))
                        .ok_or_else(missing)?,
                )
            };
            let answer = answer.is_file().then_some(super::Expected::File(answer));
            // A validator's bounds may depend on the test's set and group.
            let group = listed.get(test - 1).and_then(|test| test.attribute("group"));
            let options = [("--testset", set.attribute("name")), ("--group", group)];
            let words = options
                .into_iter()
                .filter_map(|(option, value)| Some([option.into(), value?.into()]));
            let (arguments, mut rules): (Vec<String>, _) =
                (words.flatten().collect(), Rules::clone(&problem.rules));
            rules.validators.iter_mut().for_each(|call| call.arguments.clone_from(&arguments));
            problem.fixed.push(Case { origin: Origin::FIXED, input, answer, rules: rules.into() });
        }
        Ok(())
    }

    /// The generator command that prints a test's input. Polygon's "standard" packages leave out
    /// the input files that a generator can print.
    fn generator(&self, test: Node<'_, '_>) -> Option<Call> {
        let mut words =
            test.attribute("cmd").filter(|_| !test.has_attribute("from-file"))?.split_whitespace();
        let name = words.next()?;
        let programs = self.sources(all(self.package, "files/executables/executable"));
        let program =
            programs.into_iter().find(|path| path.file_stem().is_some_and(|stem| stem == name))?;
        Some(Call { arguments: words.map(Into::into).collect(), ..Call::of(program) })
    }
}

/// Fills in a pattern such as `tests/%02d.a`.
fn numbered(pattern: &str, number: usize) -> Option<String> {
    let (before, rest) = pattern.split_once('%')?;
    let (width, after) = rest.split_once('d')?;
    let width = if width.is_empty() { 0 } else { usize::from(width.parse::<u8>().ok()?) };
    Some(format!("{before}{number:0width$}{after}"))
}
