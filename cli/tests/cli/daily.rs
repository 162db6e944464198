//! What a learner does all day: samples, own inputs, kept counterexamples, groups and repositories.

use std::{
    fs,
    io::{BufRead, BufReader},
};

use serde_json::Value;

use crate::{
    Folder,
    check::{assert_has, assert_warns, lacks},
};

const RIGHT: &str = "print(int(input()) ** 2)";
const WRONG_AT_3: &str = "n = int(input())\nprint(n * n + (n == 3))";

/// A collection `c` in which problem 4100 asks for a square.
fn collection() -> Folder {
    let files = [
        ("correct.py", RIGHT),
        ("generator.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)"),
        ("validator.py", "assert 1 <= int(input()) <= 20"),
        ("sample.in", "2"),
        ("sample.out", "4"),
        ("metadata.yaml", "title: 제곱"),
    ];
    let folder = files.iter().fold(Folder::new(), |folder, (name, text)| {
        folder.with(&format!("c/boj/4100/{name}"), text)
    });
    folder.with("right.py", RIGHT).with("4100.py", WRONG_AT_3)
}

fn lines(folder: &Folder, rest: &str, code: i32) -> Vec<Value> {
    let outcome = folder.run(&format!("check {rest} --problems c --budget 0.5 --json")).exits(code);
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn kept(folder: &Folder) -> Vec<String> {
    let files = fs::read_dir(folder.path().join(".home/problems/4100")).into_iter().flatten();
    files.flat_map(|file| fs::read_to_string(file.unwrap().path())).collect()
}

#[test]
fn a_counterexample_is_kept_and_runs_first() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = collection();
    assert_eq!(lines(&folder, "4100.py --samples", 0)[0]["title"], "제곱");
    lines(&folder, "4100.py --no-keep", 1);
    assert!(kept(&folder).is_empty());
    for _ in 0..2 {
        lines(&folder, "4100.py", 1);
        assert_eq!(kept(&folder), ["3\n"]);
    }
    let again = &lines(&folder, "4100.py --samples", 1)[0];
    assert_eq!(again["first_failed"], 1);
    assert_has(again, "origin", "kept");

    let folder = folder.with(".home/problems/4100/typo.in", "x");
    let report = &lines(&folder, "4100 right.py --samples", 0)[0];
    assert_eq!(report["coverage"]["kept"], 1);
    assert_warns(report, "typo.in");
    assert_eq!(kept(&folder).len(), 2);
}

#[test]
fn an_own_input_is_shown_beside_the_references_output() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = collection();
    let line = "check 4100.py --problems c --input -";
    folder.pipe("12\r\n", line).exits(0).says("Expected: 144\nGot:      144");
    folder.pipe("3", line).exits(1).says("Expected: 9");
    folder.pipe("21", line).refuses("does not allow this input");
    folder.pipe("5457\n3\n6 7 8", "check 1107 right.py --input -").exits(1).says("Expected: 6");
}

#[test]
fn own_additions_complete_the_collection_or_stand_in() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = collection();
    folder.run("check 4200 right.py").refuses("git clone");
    folder.run("check 4200 right.py --problems c").refuses("correct.py");
    let folder =
        folder.with(".home/problems/4200/1.in", "5").with(".home/problems/4200/1.out", "25");
    lines(&folder, "4200 right.py", 0);
    let folder = folder.with("c/boj/4300/generator.py", "print(3)");
    lines(&folder, "4300 4100.py", 3);
    let folder = folder.with(".home/problems/4300/correct.py", RIGHT);
    lines(&folder, "4300 4100.py", 1);

    let listed = folder
        .run("problems --problems c")
        .exits(0)
        .says("1107")
        .says("4200")
        .says("1 kept, random");
    let listed = listed.says("4100     any input").stdout;
    assert!(!listed.contains("grown"), "none of these has a testlib validator: {listed}");
    assert_eq!(folder.run("problems 제곱 --problems c --json").json()["problem"], "4100");
    folder.run("problems 없음 --problems c").exits(1);
}

#[test]
fn a_repository_is_checked_in_the_order_of_its_paths() {
    if lacks(&["python3"]) {
        return;
    }
    let names = [
        "백준/4100. 제곱/b.py",
        "백준/4999. 없음/a.py",
        "프로그래머스/1/4100. 딴것/a.py",
        "util.py",
    ];
    let folder =
        names.iter().fold(collection(), |folder, name| folder.with(&format!("r/{name}"), RIGHT));
    let folder = folder.with("r/백준/4100. 제곱/a.py", WRONG_AT_3);
    let results = lines(&folder, "--all r", 2);
    let told = |line: &Value| {
        format!(
            "{} {}",
            line["problem"],
            line.get("error").map_or(&line["verdict"], |_| &Value::Null)
        )
    };
    let told: Vec<String> = results.iter().map(told).collect();
    assert_eq!(told, [r#""4100" "wrong_answer""#, r#""4100" "passed""#, r#""4999" null"#]);
    folder.run("check --all r --problems c --samples").says("2/3").says("1 of 3 programs passed");
}

#[test]
fn without_a_reference_programs_are_compared_with_each_other() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = collection().with("twin.py", RIGHT).with("zero.py", "print(0)");
    fs::remove_file(folder.path().join("c/boj/4100/correct.py")).unwrap();
    let verdicts = |programs: &str| -> Vec<Value> {
        lines(&folder, &format!("4100 {programs} --no-keep"), 1)
            .iter()
            .map(|line| line["verdict"].clone())
            .collect()
    };
    assert_eq!(verdicts("right.py 4100.py twin.py"), ["passed", "disagrees", "passed"]);
    assert_eq!(verdicts("right.py 4100.py"), ["disagrees", "disagrees"]);
    assert_eq!(verdicts("right.py zero.py"), ["passed", "wrong_answer"]);
}

#[test]
fn a_saved_source_is_checked_again() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = collection().with("4100.py", "print(0)");
    let mut watcher =
        folder.command("check 4100.py --problems c --samples --watch --json").spawn().unwrap();
    let mut reports = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(reports.next().unwrap().contains("wrong_answer"));
    let _desk = folder.with("4100.py", RIGHT);
    let second = reports.next().unwrap();
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    assert!(second.contains(r#""passed""#) && second.contains(r#""kept":1"#), "{second}");
}
