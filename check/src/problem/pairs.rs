//! Pairing inputs with answers by their names.
//!
//! A mark is a word in a file's path that shows whether the file is an input or an answer, as in
//! `1.in`, `task.out.2a`, `t1-in1.txt`, `O.1` or `output/1.txt`. A file's key is its path without
//! the marks. An input and an answer with the same key make one test.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use crate::{Error, Language, Result, say};

/// The extensions that a test file may have, apart from a mark such as `in` or a number.
const DATA: [&str; 3] = ["", "txt", "dat"];
/// Words that mark an input, either anywhere in a file's name or as the whole name of a folder.
const INPUT_MARKS: [&str; 4] = ["in", "inp", "input", "inputs"];
const ANSWER_MARKS: [&str; 6] = ["out", "output", "outputs", "ans", "answer", "answers"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Input,
    /// An input only if an answer file matches it. With no answer, `input.txt` may be the learner's
    /// scratch file, and `01` may be anything.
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
    /// The data files that are in no test: answers with no input, and doubtful inputs with no
    /// answer.
    pub unused: Vec<PathBuf>,
}

/// Pairs the input files under `root` with their answer files. `printers` are programs that each
/// print one input; the answer for `NAME.py` is named `NAME.py.out`.
pub fn pair(root: &Path, files: &[PathBuf], printers: &[PathBuf]) -> Result<Pairing> {
    let (mut inputs, mut answers) = (vec![], HashMap::<String, Vec<&PathBuf>>::new());
    let mut pairing = Pairing::default();
    for path in files {
        let inside = path.strip_prefix(root).unwrap_or(path);
        match classify(inside) {
            Some((Side::Answer, key)) => answers.entry(key).or_default().push(path),
            Some((side, key)) => inputs.push((path, side, key)),
            None => {}
        }
    }
    inputs.extend(printers.iter().map(|path| (path, Side::Input, super::listing::name(path))));

    // An answer is matched regardless of letter case only if no input has exactly its key.
    let named: HashSet<&String> = inputs.iter().map(|(_, _, key)| key).collect();
    let mut by_lower_case = HashMap::<String, Vec<String>>::new();
    for key in answers.keys().filter(|key| !named.contains(key)) {
        by_lower_case.entry(key.to_lowercase()).or_default().push(key.clone());
    }
    let mut claims = HashMap::new();
    let marked: HashSet<_> =
        inputs.iter().filter(|(_, side, _)| *side == Side::Input).map(|(.., key)| key).collect();
    for (input, side, key) in &inputs {
        // If `1.in` exists, `1.txt` is not taken as a second input for the same answer.
        if *side == Side::InputIfAnswered && marked.contains(key) {
            pairing.unused.push((*input).clone());
            continue;
        }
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

/// Fails unless two files have the same contents, apart from trailing whitespace. This is for two
/// files that both claim to be the input, or the answer, of one test.
fn must_be_the_same(one: &Path, other: &Path) -> Result<()> {
    let read = |path| fs::read(path).map(|bytes| bytes.trim_ascii_end().to_vec()).ok();
    if one == other || read(one) == read(other) {
        return Ok(());
    }
    Err(Error::Problem(say!("two-files-for-one", one = one, other = other)))
}

fn side_of(word: &str) -> Option<Side> {
    let word = &word.to_lowercase();
    let is_answer = ANSWER_MARKS.contains(&word.as_str()).then_some(Side::Answer);
    is_answer.or(INPUT_MARKS.contains(&word.as_str()).then_some(Side::Input))
}

/// Whether a file is an input or an answer, and its key. `None` if it is not a test file.
fn classify(path: &Path) -> Option<(Side, String)> {
    let mut names: Vec<_> = path.iter().map(|name| name.to_string_lossy().into_owned()).collect();
    let file = names.pop().filter(|_| Language::of_file(path).is_none())?;
    let by_folder = names.iter().rev().find_map(|name| side_of(name));
    names.retain(|name| side_of(name).is_none());

    let mut extensions: Vec<&str> = file.split('.').collect();
    let stem = extensions.remove(0);
    let of_extension =
        |part: &str| side_of(part).or(["a", "sol"].contains(&part).then_some(Side::Answer));
    let last = extensions.last().unwrap_or(&"").to_lowercase();
    let is_numbered = last.starts_with(|symbol: char| symbol.is_ascii_digit()) && last != "7z";
    if !is_numbered && !DATA.contains(&last.as_str()) && of_extension(&last).is_none() {
        return None;
    }
    // The last mark decides, so `1.in.out` is the answer to `1.in`.
    let by_extension = extensions.iter().rev().find_map(|part| of_extension(part));
    extensions.retain(|part| of_extension(part).is_none() && !part.eq_ignore_ascii_case("txt"));

    // In the name before the first dot, a mark must be a whole run of letters. USACO's older tests
    // are named `I.1` and `O.1`.
    let mut by_stem = None;
    let runs = stem.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    let is_marked = by_extension.or(by_folder).is_some();
    let unmarked = runs.map(String::from_utf8_lossy).enumerate().map(|(index, run)| {
        let side = match (stem, is_numbered) {
            ("I" | "i", true) => Some(Side::Input),
            ("O" | "o", true) => Some(Side::Answer),
            // If the extension or the folder has a mark, only a mark at the start of the name
            // counts, so the `in` of `fade_in.out` is just part of the name.
            _ => side_of(&run).filter(|_| !is_marked || index == 0),
        };
        by_stem = side.or(by_stem);
        if side.is_some() { "*".into() } else { run }
    });
    let unmarked: String = unmarked.collect();
    let side = by_extension.or(by_folder).unwrap_or(match by_stem {
        Some(Side::Answer) => Side::Answer,
        _ if stem.to_lowercase().starts_with("testcase") => Side::Input,
        _ => Side::InputIfAnswered,
    });
    names.push([&[unmarked.as_str()], &extensions[..]].concat().join("."));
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
            "task.in.2a task.out.2a",
            "2020-yo-t1-in1.txt 2020-yo-t1-out1.txt",
            "I.1 O.1",
            "01 01.a",
            "test_input.txt test_output.txt",
            "fade_out.in fade_out.out",
            "in/fade_out.txt out/fade_out.txt",
            "input1.in output1.out",
            "1.in 1.in.out",
            "invalid_move.in invalid_move.out",
        ] {
            assert_eq!(paired(names), (vec![names.to_owned()], vec![]));
        }
    }

    #[test]
    fn letter_case_tells_tests_apart_and_nothing_is_dropped_in_silence() {
        assert_eq!(paired("a.in A.in A.out").0, ["a.in ", "A.in A.out"]);
        let (tests, unused) =
            paired("input.txt input.tex output.tex 2.out 01 02.a README.md 1.in.md");
        assert_eq!((tests.len(), unused.join(" ")), (0, "01 02.a 2.out input.txt".into()));
    }
}
