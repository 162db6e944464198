//! `fewest check` on the example folder, with each of its parts changed or taken away.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::{
    Folder, Outcome,
    check::{assert_has, assert_warns, lacks},
};

const FOLDER: &str = "problems/boj/77";

/// The example without the files that start so, and `right.py` and `wrong.py` beside it.
fn desk_without(absent: &[&str]) -> Folder {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples");
    let read = |name: &str| fs::read_to_string(examples.join(name)).unwrap();
    let names = fs::read_dir(examples.join("stretch"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let kept = names.filter(|name| absent.iter().all(|start| !name.starts_with(start)));
    let folder = kept.fold(Folder::new(), |folder, name| {
        folder.with(&format!("{FOLDER}/{name}"), read(&format!("stretch/{name}")))
    });
    // It picks the first of equal stretches, where the reference picks the last.
    let right = read("my.py").replace("(0, 1, 1)", "(-1001, 1, 1)");
    folder.with("wrong.py", read("my.py")).with("right.py", right)
}

fn run(folder: &Folder, rest: &str) -> Outcome {
    folder.run(&format!("check {FOLDER} {rest}"))
}

fn report(folder: &Folder, rest: &str, code: i32) -> Value {
    run(folder, &format!("{rest} --json")).exits(code).json()
}

#[test]
fn every_role_plays_its_part() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = desk_without(&[]);
    let right = report(&folder, "right.py --budget 0.01", 0);
    assert_eq!(
        right["coverage"],
        json!({ "kept": 0, "grown": 0, "fixed": 2, "fixed_total": 2, "generated": 10, "judged": 12 })
    );
    let wrong = folder.run("check 77 wrong.py --problems problems --budget 600 --json").exits(1);
    assert!(wrong.stderr.contains("your rights"));
    assert_eq!(wrong.json()["input"], "1\n-1\n");
    assert_has(&wrong.json(), "detail", "not the greatest sum");
    let by_variable =
        folder.command("check 77 right.py --budget 0.01").env("FEWEST_PROBLEMS", ".").output();
    Outcome::from(by_variable.unwrap()).exits(0).says("Passed 13 tests: 1 kept");
    folder.run("check 78 right.py --problems problems").refuses("no problem `78`");
    folder.run("check problems right.py").refuses("more than one problem");
}

#[test]
fn a_missing_part_is_named_with_its_option() {
    if lacks(&["python3"]) {
        return;
    }
    for (absent, program, code, option) in [
        ("correct", "wrong.py", 0, "--reference"),
        ("generator", "wrong.py", 0, "--generator"),
        ("checker", "right.py", 0, "--checker"),
        ("validator", "wrong.py", 1, "--validator"),
    ] {
        let report = report(&desk_without(&[absent]), &format!("{program} --budget 1"), code);
        assert_warns(&report, option);
        // Without a validator, the input is one that the generator printed.
        assert!(report["input"].as_str().is_none_or(|input| input.split(' ').count() >= 50));
    }
    let folder = desk_without(&["correct", "sample"]).with("crash.py", "assert input() == '1'");
    run(&folder, "wrong.py --budget 0.01").exits(3).says("No answer was judged");
    assert_has(&report(&folder, "crash.py --budget 600", 1), "input", "2\n");
    run(&folder, "wrong.py --reference right.py --budget 1").exits(1);
    run(&desk_without(&["gen", "s"]), "right.py").refuses("--generator");
}

#[test]
fn a_fault_of_the_problem_is_no_verdict() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    for (replaced, name, content, words) in [
        ("correct", "correct.py", "1 / 0", "ZeroDivisionError"),
        ("correct", "correct.py", "print(4, 3, 3)", "disagrees with the answer to sample_1.in"),
        ("correct", "correct.cpp", "oops", "does not build"),
        ("generator", "generator.py", "print(2, 3)", "the validator rejects"),
        ("generator", "generator.py", "raise SystemExit(4)", "with seed 1"),
        ("checker", "checker.py", "import missing", "checker.py failed"),
        ("checker", "checker.py", "raise SystemExit(3)", "code 3"),
        ("checker", "checker.cs", "", "no supported language"),
        ("validator", "validator.cpp", "#include \"testlib.h\"", "third_party/testlib"),
        ("metadata", "metadata.yaml", "timeLimitMs: soon", "timeLimitMs"),
    ] {
        let folder = desk_without(&[replaced]).with(&format!("{FOLDER}/{name}"), content);
        run(&folder, "wrong.py --json").refuses(words);
    }
}

#[test]
fn bare_tests_are_read_as_people_save_them() {
    if lacks(&["python3"]) {
        return;
    }
    let utf16: Vec<u8> = "\u{feff}3 4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new().with("a.py", "print(sum(map(int, input().split(' '))) % 10)");
    let folder = folder.with("t/sample-1.in", "1 2").with("t/sample-1.out", "3 \r\n\r\n");
    let folder = folder.with("t/data/2.IN", utf16).with("t/data/2.ANS", "7");
    let folder = folder.with("t/data/10.in.txt", "5 6\n").with("t/data/10.out.txt", "11\n");
    let report = folder.run("check t a.py --json").exits(1).json();
    assert_eq!([&report["first_failed"], &report["input"]], [&json!(3), &json!("5 6\n")]);
}

#[test]
fn a_large_input_goes_to_a_file_and_the_difference_is_marked() {
    if lacks(&["python3"]) {
        return;
    }
    let folder =
        Folder::new().with("gen.py", "print(*range(500), sep='\\n')").with("my-input.txt", "mine");
    let folder = folder
        .with("slow.py", "print(open(0).read())")
        .with("my.py", "print(open(0).read().replace('321', '123'))");
    folder
        .run("check my.py --reference slow.py --generator gen.py --budget 1")
        .exits(1)
        .says("my-input-2.txt")
        .says("line 322")
        .says("123\n          ^^^");
    assert_eq!((folder.read("my-input.txt").len(), folder.read("my-input-2.txt").len()), (4, 1890));
}

#[cfg(unix)]
#[test]
fn builds_are_cached_by_content_and_shared_by_concurrent_checks() {
    if lacks(&["python3", "gcc"]) {
        return;
    }
    let generator = "#include <stdio.h>\n#include \"testlib.h\"\nint main(void) { puts(INPUT); }";
    let header = |folder: Folder, input: &str| {
        folder.with(
            "problems/third_party/testlib/testlib.h",
            format!("#define INPUT \"1\\n{input}\""),
        )
    };
    let folder = header(desk_without(&["generator", "single"]), "5")
        .with(&format!("{FOLDER}/generator.c"), generator);
    let log = folder.path().join("builds");
    let folder = folder.with("cc.sh", format!("echo >>'{}'; exec gcc \"$@\"", log.display()));
    let start = |folder: &Folder| {
        let mut command = folder.command(&format!("check {FOLDER} wrong.py --budget 0.01"));
        command.env("CC", format!("sh {}", folder.path().join("cc.sh").display())).spawn().unwrap()
    };
    let finish = |child: std::process::Child| Outcome::from(child.wait_with_output().unwrap());
    for child in [start(&folder), start(&folder), start(&folder)] {
        finish(child).exits(0);
    }
    assert_eq!(fs::read_dir(folder.path().join(".cache")).unwrap().count(), 1);
    let builds = folder.read("builds");
    finish(start(&folder)).exits(0);
    assert_eq!(folder.read("builds"), builds);
    let folder = header(folder, "-5");
    finish(start(&folder)).exits(1);
}
