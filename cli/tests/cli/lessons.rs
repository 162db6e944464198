//! The lessons' solutions pass, and their mistakes give the counterexamples that the lessons show.

use std::{fs, path::Path};

use crate::{Folder, check::lacks};

const PROBLEMS: [&str; 3] = ["1107", "22251", "14939"];

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

/// The right code, the wrong code, the input, the answer, and what is printed if that is a number.
fn mistakes(lesson: &str) -> Vec<Vec<String>> {
    let rows = lesson.lines().filter(|line| line.starts_with('|') && line.contains('`'));
    let cell = |text: &str| {
        let is_prose = !text.contains('`') && text.trim().parse::<i64>().is_err();
        if is_prose { String::new() } else { text.trim().trim_matches('`').into() }
    };
    rows.map(|row| row.split('|').skip(2).take(5).map(cell).collect()).collect()
}

/// An input as a lesson's table writes it.
fn shortened(problem: &str, input: &str) -> String {
    if problem != "14939" {
        return input.trim().replace('\n', " / ");
    }
    let lit = input.match_indices('O').map(|(at, _)| format!("{},{}", at / 11 + 1, at % 11 + 1));
    format!("({})", lit.collect::<Vec<_>>().join(") ("))
}

#[test]
fn the_solutions_pass() {
    for (tool, extension) in [("python3", "py"), ("g++", "cpp")] {
        for problem in PROBLEMS.into_iter().filter(|_| !lacks(&[tool])) {
            let name = format!("{problem}.{extension}");
            let folder = Folder::new().with(&name, read(&format!("examples/solutions/{name}")));
            folder.run(&format!("check {name} --budget 0.01 --time-limit 60")).exits(0);
        }
    }
}

#[test]
fn each_mistake_gives_its_counterexample() {
    for problem in PROBLEMS.into_iter().filter(|_| !lacks(&["python3"])) {
        let rows = mistakes(&read(&format!("docs/lessons/{problem}.md")));
        assert!(rows.len() >= 3);
        assert_eq!(rows, mistakes(&read(&format!("docs/lessons/{problem}.ko.md"))));
        for row in rows {
            let source =
                read(&format!("examples/solutions/{problem}.py")).replace(&row[0], &row[1]);
            let check = format!("check {problem} my.py --budget 600 --time-limit 60 --json");
            let report = Folder::new().with("my.py", source).run(&check).exits(1).json();
            let [input, expected, got] =
                ["input", "expected", "got"].map(|field| report[field].as_str().unwrap());
            assert_eq!(
                [&shortened(problem, input), expected, got],
                row[2..],
                "{problem}: {}",
                row[1]
            );
        }
    }
}
