//! Pairing inputs with answers by their names.
//!
//! A name is marked as an input or an answer by an extension (`1.in`, `task.out.2`), by its start
//! (`input1.txt`, `testcase_1`) or by its folder (`in/`, `output/`). Without those marks, the two
//! files of a test have the same name, which is their key.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use crate::{Error, Language, Result, say};

/// The extensions of files that may hold a test, though nothing in their names says so.
const DATA: [&str; 6] = ["", "txt", "dat", "inp", "a", "sol"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Input,
    /// `input.txt` alone is more likely the learner's scratch file than a test.
    InputIfAnswered,
    Answer,
}

pub struct Pair {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Default)]
pub struct Pairing {
    pub tests: Vec<Pair>,
    /// Answers to no input, and data that is marked as neither.
    pub unused: Vec<PathBuf>,
}

/// `printers` are programs that stand for inputs. Their answers are named `NAME.py.out`.
pub fn pair(root: &Path, files: &[PathBuf], printers: &[PathBuf]) -> Result<Pairing> {
    let (mut inputs, mut answers) = (vec![], HashMap::<String, Vec<&PathBuf>>::new());
    let mut pairing = Pairing::default();
    for path in files {
        let inside = path.strip_prefix(root).unwrap_or(path);
        match classify(inside) {
            Some((Side::Answer, key)) => answers.entry(key).or_default().push(path),
            Some((side, key)) => inputs.push((path, side, key)),
            None if is_data(inside) => pairing.unused.push(path.clone()),
            None => {}
        }
    }
    inputs.extend(printers.iter().map(|path| (path, Side::Input, super::listing::name(path))));

    // Letter case is overlooked only for an answer that no input names exactly.
    let named: HashSet<&String> = inputs.iter().map(|(_, _, key)| key).collect();
    let mut by_lower_case = HashMap::<String, Vec<String>>::new();
    for key in answers.keys().filter(|key| !named.contains(key)) {
        by_lower_case.entry(key.to_lowercase()).or_default().push(key.clone());
    }
    let mut claims = HashMap::new();
    for (input, side, key) in &inputs {
        let loosely = by_lower_case.get(&key.to_lowercase()).map_or(&[][..], Vec::as_slice);
        let keys = if answers.contains_key(key) { std::slice::from_ref(key) } else { loosely };
        let found: Vec<&PathBuf> = keys.iter().flat_map(|key| &answers[key]).copied().collect();
        for &answer in &found {
            must_be_the_same(found[0], answer)?;
            must_be_the_same(claims.entry(answer).or_insert(*input), input)?;
        }
        match found.first() {
            None if *side == Side::InputIfAnswered => pairing.unused.push((*input).clone()),
            answer => {
                pairing
                    .tests
                    .push(Pair { input: (*input).clone(), answer: answer.copied().cloned() });
            }
        }
    }
    let orphans = answers.into_values().flatten().filter(|answer| !claims.contains_key(answer));
    pairing.unused.extend(orphans.cloned());
    pairing.unused.sort();
    Ok(pairing)
}

/// Two files for one part of a test are harmless only if they say the same.
fn must_be_the_same(one: &Path, other: &Path) -> Result<()> {
    let read = |path| fs::read(path).map(|bytes| bytes.trim_ascii_end().to_vec()).ok();
    if one == other || read(one) == read(other) {
        return Ok(());
    }
    Err(Error::Problem(say!("two-files-for-one", one = one, other = other)))
}

fn is_data(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    DATA.contains(&extension.as_str()) || extension.bytes().all(|byte| byte.is_ascii_digit())
}

fn side_of_folder(name: &str) -> Option<Side> {
    match name.to_lowercase().as_str() {
        "in" | "input" | "inputs" => Some(Side::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" => Some(Side::Answer),
        _ => None,
    }
}

/// Which part of a test a file is, and its key.
fn classify(path: &Path) -> Option<(Side, String)> {
    let mut names: Vec<_> = path.iter().map(|name| name.to_string_lossy().into_owned()).collect();
    let file = names.pop().filter(|_| Language::of_file(path).is_none())?;
    let by_folder = names.iter().rev().find_map(|name| side_of_folder(name));
    names.retain(|name| side_of_folder(name).is_none());

    let mut parts: Vec<&str> = file.split('.').collect();
    let is = |part: &str, marks: &[&str]| marks.contains(&part.to_lowercase().as_str());
    let has = |marks: &[&str]| parts[1..].iter().any(|part| is(part, marks));
    let is_marked = is_data(path) || is(parts[parts.len() - 1], &["in", "out", "ans"]);
    let by_extension =
        has(&["out", "ans"]).then_some(Side::Answer).or(has(&["in"]).then_some(Side::Input));
    let starts =
        [("input", Side::InputIfAnswered), ("output", Side::Answer), ("testcase", Side::Input)];
    let starts_so = |start: &str| parts[0].get(..start.len()).is_some_and(|own| is(own, &[start]));
    let by_start = starts.into_iter().find(|(start, _)| starts_so(start));
    let side =
        by_extension.or(by_folder).or(by_start.map(|(_, side)| side)).filter(|_| is_marked)?;

    let stem = match (parts.remove(0), by_start) {
        (stem, Some((start @ ("input" | "output"), _))) => format!("*{}", &stem[start.len()..]),
        (stem, _) => stem.to_owned(),
    };
    parts.retain(|part| !is(part, &["in", "out", "ans", "txt"]));
    names.push([&[stem.as_str()], &parts[..]].concat().join("."));
    Some((side, names.join("/")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paired(names: &str) -> (Vec<String>, Vec<String>) {
        let files: Vec<PathBuf> = names.split(' ').map(Into::into).collect();
        let pairing = pair("".as_ref(), &files, &[]).unwrap();
        let shown = |test: Pair| {
            format!("{} {}", test.input.display(), test.answer.unwrap_or_default().display())
        };
        let unused = pairing.unused.iter().map(|path| path.display().to_string()).collect();
        (pairing.tests.into_iter().map(shown).collect(), unused)
    }

    #[test]
    fn the_usual_names_are_paired() {
        for names in [
            "1.in 1.out",
            "a/b/Two.IN a/b/two.ans",
            "task.in.3 task.out.3",
            "10.in.txt 10.out.txt",
            "testcase_1.txt testcase_1.out",
            "testcase_1 testcase_1.ans",
            "input1.txt output1.txt",
            "input/input01.txt output/output01.txt",
            "in/a.in out/a.out",
            "t/in/testcase_01.txt t/out/testcase_01.txt",
            "in/01 out/01",
            "invalid_move.in invalid_move.out",
        ] {
            assert_eq!(paired(names), (vec![names.to_owned()], vec![]));
        }
    }

    #[test]
    fn letter_case_tells_tests_apart_and_nothing_is_dropped_in_silence() {
        assert_eq!(paired("a.in A.in A.out").0, ["a.in ", "A.in A.out"]);
        let (tests, unused) =
            paired("input.txt input.tex output.tex 2.out 01 01.a README.md 1.in.md");
        assert_eq!((tests.len(), unused.join(" ")), (0, "01 01.a 2.out input.txt".into()));
    }
}
