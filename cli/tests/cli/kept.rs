//! Counterexamples from earlier checks.

use std::fs;

use crate::{Folder, check::lacks};

/// The problem `one/1001` doubles a number below 10, but its generator prints 50.
fn with_a_faulty_generator() -> Folder {
    let folder = Folder::new().with("my.py", "n = int(input())\nprint(2 * n if n < 10 else 0)");
    ["one", "other"].iter().fold(folder, |folder, judge| {
        let folder = folder.with(&format!("{judge}/1001/correct.py"), "print(2 * int(input()))");
        folder.with(
            &format!("{judge}/1001/generator.py"),
            format!("print({})", if *judge == "one" { 50 } else { 5 }),
        )
    })
}

fn inputs(folder: &Folder, place: &str) -> Vec<(String, String)> {
    let files =
        fs::read_dir(folder.path().join(".home").join(place).join("1001")).unwrap().flatten();
    files
        .filter_map(|file| {
            Some((file.file_name().into_string().ok()?, fs::read_to_string(file.path()).ok()?))
        })
        .collect()
}

const CHECK: &str = "check one/1001 my.py --budget 0.01";

#[test]
fn one_is_for_its_own_problem_and_outlives_no_mended_generator() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = with_a_faulty_generator();
    folder.run(CHECK).exits(1).says("is kept");
    folder.run(&format!("{CHECK} --samples")).exits(1).says("earlier check");
    folder.run("check other/1001 my.py --budget 0.01").exits(0);
    let folder = folder.with("one/1001/generator.py", "print(5)");
    folder.run(CHECK).exits(0).says("what made it has changed");
    // A validator has the last word, whatever made the input.
    let folder = folder.with("one/1001/validator.py", "assert int(input()) < 99");
    folder.run(CHECK).exits(1);
    let folder = folder.with("one/1001/validator.py", "assert int(input()) < 10");
    folder.run(CHECK).exits(0).says("passed over");
    assert_eq!(inputs(&folder, "problems").len(), 1);
}

#[test]
fn one_that_the_user_edited_is_left_and_the_input_is_kept_beside_it() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = with_a_faulty_generator();
    folder.run(CHECK).exits(1);
    let (name, _) = inputs(&folder, "problems").remove(0);
    let folder = folder.with(&format!(".home/problems/1001/{name}"), "3\n");
    folder.run(CHECK).exits(1).says("is kept");
    let mut texts: Vec<String> =
        inputs(&folder, "problems").into_iter().map(|(_, text)| text).collect();
    texts.sort();
    assert_eq!(texts, ["3\n", "50\n"]);
}

#[test]
fn one_with_no_record_runs_until_it_is_forgotten() {
    if lacks(&["python3"]) {
        return;
    }
    let mut folder = with_a_faulty_generator().with(".home/problems/1001/mine.in", "4\n");
    for round in 1..=2 {
        folder = folder.with(".home/problems/1001/kept-0123456789ab.in", "70\n");
        folder.run("check other/1001 my.py --budget 0.01").exits(1);
        folder.run("check other/1001 --forget").exits(0).says("forgotten");
        folder.run("check other/1001 my.py --budget 0.01").exits(0).says("1 kept");
        assert_eq!(inputs(&folder, "forgotten").len(), round);
    }
}
