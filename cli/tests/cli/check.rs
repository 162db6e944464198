//! `fewest check` on right and wrong programs in every language.

use serde_json::Value;

use std::io::Write;

use crate::{Folder, solutions::*};

/// Whether to skip a test for want of a compiler. Under CI a missing one is a failure.
pub fn lacks(tools: &[&str]) -> bool {
    let is_missing =
        |tool: &&&str| std::process::Command::new(tool).arg("-version").output().is_err();
    let missing: Vec<_> = tools.iter().filter(is_missing).collect();
    if !missing.is_empty() {
        assert!(std::env::var_os("CI").is_none(), "{missing:?} must be installed");
        // The test runner hides what `eprintln!` prints.
        let _ = writeln!(std::io::stderr(), "SKIPPED: a test that needs {missing:?}");
    }
    !missing.is_empty()
}

/// The source with a comment in CP949.
pub fn saved(source: &str, first: &str) -> Vec<u8> {
    let source = source.replace("FIRST", first);
    let (before, after) = source.split_once("COMMENT").unwrap();
    [
        before.as_bytes(),
        &encoding_rs::EUC_KR.encode("고장난 버튼을 확인한다 똠").0,
        after.as_bytes(),
    ]
    .concat()
}

pub fn check(name: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
    let outcome = Folder::new()
        .with(name, source)
        .run(&format!("check 1107 {} {options} --json", name.replace(' ', "␣")));
    let report = outcome.json();
    outcome.exits(i32::from(report["verdict"] != "passed"));
    report
}

pub fn check_c(extra: &str, options: &str) -> Value {
    check("a.c", saved(&C.replace("/* EXTRA */", extra), "0"), options)
}

#[track_caller]
pub fn assert_has(report: &Value, field: &str, words: &str) {
    assert!(
        report[field].as_str().is_some_and(|text| text.contains(words)),
        "no {words:?} in {field} of {report:#}"
    );
}

#[track_caller]
pub fn assert_warns(report: &Value, words: &str) {
    assert!(report["warnings"].to_string().contains(words), "no {words:?} in {report:#}");
}

#[test]
fn right_programs_pass_and_wrong_ones_shrink_in_every_language() {
    if lacks(&["gcc", "g++", "javac", "python3", "node"]) {
        return;
    }
    let cpp = format!("#include <vector>\nstd::vector<int> unused;\n{C}");
    for (extension, source) in
        [("c", C), ("cpp", &cpp), ("java", JAVA), ("py", PYTHON), ("js", JAVASCRIPT), ("rs", RUST)]
    {
        let name = format!("내 풀이 $(x);.{extension}");
        assert_has(&check(&name, saved(source, "0"), "--budget 1"), "verdict", "passed");
        let wrong = check(&name, saved(source, "1"), "--budget 600");
        assert_has(&wrong, "verdict", "wrong_answer");
        assert_eq!(
            [&wrong["input"], &wrong["expected"], &wrong["got"]],
            ["0\n0\n", "1", "2"],
            "{extension}"
        );
    }
}

#[test]
fn a_modelled_mistake_is_named_and_shrunk_to_its_smallest_input() {
    if lacks(&["gcc"]) {
        return;
    }
    let report =
        check("a.c", saved(&C.replace("c >= 0", "c >= 0 && c <= 500000"), "0"), "--budget 600");
    assert_eq!(report["input"], "305556\n9\n0 1 2 3 4 6 7 8 9\n");
    assert_has(&report, "hint", "888,888");
    assert_has(&report, "why", "5 5 5 5 5 5, then - 249999 times");
}

#[test]
fn every_verdict_is_told_apart() {
    if lacks(&["gcc", "javac", "python3"]) {
        return;
    }
    for (extra, options, verdict, detail) in [
        ("if (n > 400000) *(volatile int *)0 = 1;", "--budget 1", "runtime_error", "SIGSEGV"),
        ("printf(\"%d\", best); return 3;", "--budget 1", "runtime_error", "code 3"),
        ("for (volatile int i = 0; !i;);", "--time-limit 0.2 --budget 1", "time_limit", "0.2 s"),
        (
            "for (;;) *(volatile char *)malloc(4096) = 1;",
            "--memory-limit 64 --budget 1",
            "memory_limit",
            "64 MB",
        ),
        (
            "for (;;) puts(\"on and on and on and on\");",
            "--time-limit 20 --budget 1",
            "output_limit",
            "MB",
        ),
        ("oops", "--budget 1", "compile_error", "oops"),
    ] {
        let report = check_c(extra, options);
        assert_has(&report, "verdict", verdict);
        assert_has(&report, "detail", detail);
    }
    assert_has(&check("a.py", "print(", "--budget 1"), "verdict", "compile_error");
    let hoard = JAVA.replace("/* EXTRA */", "if (n >= 0) best += new long[1 << 28].length;");
    assert_has(&check("a.java", saved(&hoard, "0"), "--budget 1"), "verdict", "memory_limit");
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    if lacks(&["gcc", "node"]) {
        return;
    }
    let deep = "volatile char frame[100 << 20]; frame[0] = frame[sizeof frame - 1] = 1;";
    assert_has(&check_c(deep, "--budget 0.2"), "verdict", "passed");
    let recursive = JAVASCRIPT
        .replace("/* EXTRA */", "(function down(n) { return n && 1 + down(n - 1); })(300000);");
    assert_has(&check("a.js", saved(&recursive, "0"), "--budget 0.2"), "verdict", "passed");
}

#[test]
fn habits_of_learners_get_a_hint() {
    if lacks(&["gcc", "python3"]) {
        return;
    }
    let crash = check(
        "a.py",
        saved(&PYTHON.replace(" if int(input()) else []", " if input() else []"), "0"),
        "--budget 600",
    );
    assert_has(&crash, "detail", "EOFError");
    assert_has(&crash, "hint", "no third line");
    assert_has(&check_c("printf(\"n = %d\\n\", n);", "--budget 1"), "hint", "--last-line");
    assert_has(
        &check_c("printf(\"n = %d\\n\", n);", "--budget 0.2 --last-line"),
        "verdict",
        "passed",
    );
}

#[test]
fn the_other_problems_are_checked_through_a_command() {
    if lacks(&["python3"]) {
        return;
    }
    let judge = env!("CARGO_BIN_EXE_fewest").replace(' ', "␣");
    let folder = Folder::new().with("zero.py", "print(0)");
    for problem in ["22251", "14939"] {
        folder
            .run(&format!("check {problem} --budget 0.3 -- {judge} judge {problem}"))
            .exits(0)
            .says("no proof");
    }
    folder.run("check 22251 zero.py --budget 600").exits(1).says("\n2 1 5 1\n").says("2 (5)");
    let bulbs = folder.run("check 14939 zero.py --budget 600 --json").json();
    assert_eq!(bulbs["input"].as_str().unwrap().matches('O').count(), 1);
}

#[test]
fn what_is_missing_is_named() {
    let folder = Folder::new().with("a.cpp", "").with("a.rb", "");
    crate::Outcome::from(
        folder.command("check 1107 a.cpp").env("PATH", folder.path()).output().unwrap(),
    )
    .refuses("`g++` was not found");
    folder.run("check 1107 a.rb").refuses("after `--`");
    folder.run("check 1107 b.py").refuses("cannot read b.py");
}

#[cfg(unix)]
#[test]
fn a_command_starts_as_at_the_prompt_or_is_no_verdict() {
    use std::{fs, os::unix::fs::PermissionsExt};

    let folder = Folder::new().with("p/1.in", "").with("p/1.out", "y");
    // Without a `#!` line it is the shell's, and `yes` must die of its broken pipe in silence.
    let folder = folder.with("run", "{ yes | head -1; } 2>&1");
    folder.run("check p -- ./gone").refuses("`./gone` was not found");
    folder.run("check p -- ./run").refuses("cannot run ./run");
    fs::set_permissions(folder.path().join("run"), fs::Permissions::from_mode(0o755)).unwrap();
    folder.run("check p -- ./run").exits(0);
}

#[test]
fn export_writes_pairs_and_overwrites_nothing() {
    let folder = Folder::new();
    folder.run("check 1107 --export tests").exits(0);
    folder.run("check 1107 --export tests").exits(0).says("120 tests");
    assert_eq!(
        (folder.read("tests/1107-001.in"), folder.read("tests/1107-001.ans")),
        (b"101\n0\n".into(), b"1\n".into())
    );

    folder.run("check 1107 --export oj --for-oj").exits(0);
    assert_eq!(folder.read("oj/1107-001.out"), b"1\n");

    let folder = Folder::new().with("1107-007.ans", "mine");
    folder.run("check 1107 --export .").refuses("1107-007.ans");
    assert_eq!(
        (folder.read("1107-007.ans"), std::fs::read_dir(folder.path()).unwrap().count()),
        (b"mine".into(), 1)
    );
}
