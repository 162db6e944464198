//! `fewest check` builds as the judge did, blames only the program, and says where.

use crate::{
    Folder, Outcome,
    check::{assert_has, assert_warns, check, check_c, lacks, saved},
    solutions::*,
};

#[cfg(unix)]
fn with_compiler(script: &str, source: &str) -> Outcome {
    let folder = Folder::new().with("a.cpp", source).with("compiler.sh", script);
    let compiler = format!("sh {}", folder.path().join("compiler.sh").display());
    folder.command("check 1107 a.cpp").env("CXX", compiler).output().unwrap().into()
}

#[test]
fn cpp17_comes_first_and_newer_standards_follow() {
    if lacks(&["g++"]) {
        return;
    }
    let with = |head: &str, options| check("a.cpp", saved(&format!("{head}\n{C}"), "0"), options);
    let old = with(
        "#include <bits/stdc++.h>\nusing namespace std;\nint numbers[BOJ], first = numbers[0];",
        "--budget 0.01",
    );
    assert_eq!((&old["verdict"], &old["warnings"]), (&"passed".into(), &serde_json::json!([])));
    let new = "consteval int one() { return 1; }";
    assert_warns(&with(new, "--budget 0.01"), "C++20");
    assert_has(&with(new, "--language c++17"), "detail", "a.cpp:1");
    assert_has(&check_c("scanf_s(\"%d\", &n);", "--budget 1"), "hint", "Visual Studio");
}

#[test]
fn go_kotlin_and_pypy_are_built() {
    if lacks(&["go", "kotlinc", "pypy3"]) {
        return;
    }
    for (name, source, options) in
        [("a.go", GO, ""), ("a.kt", KOTLIN, ""), ("a.py", PYTHON, " --language pypy")]
    {
        assert_eq!(
            check(name, saved(source, "1"), &format!("--budget 600{options}"))["input"],
            "0\n0\n"
        );
    }
    assert_has(
        &check("a.py", "hoard = b'x' * 10**9", "--budget 0.01 --language pypy3"),
        "detail",
        "640 MB",
    );
}

#[cfg(unix)]
#[test]
fn a_broken_toolchain_is_no_verdict() {
    with_compiler("echo 'cc1plus: not found' >&2; exit 1", "int main() {}").refuses("toolchain");
    for (complaint, words) in [
        ("main.cpp:1:10: fatal error: 'boost/rational.hpp' file not found", "needs the Boost"),
        (
            "main.cpp:9:1: fatal error: error writing to a.s: No space left on device",
            "disk is full",
        ),
    ] {
        with_compiler(&format!("echo \"{complaint}\" >&2; exit 1"), "").refuses(words);
    }
    with_compiler("kill -9 $$", "").refuses("compiler was killed");
}

#[cfg(target_os = "linux")]
#[test]
fn the_line_of_a_fault_is_named() {
    if lacks(&["gcc"]) {
        return;
    }
    assert_has(&check_c("if (n > 400000) broken[n * 100] = 1;", "--budget 1"), "detail", "a.c:16");
    let lucky = check_c("volatile int past = broken[10 + (n < 0)];", "--budget 0.01");
    assert_has(&lucky, "verdict", "memory_error");
    assert_has(&lucky, "detail", "a.c:16");
    let harmless = check_c("volatile int big = 2147483647; big += 1;", "--budget 0.01");
    assert_has(&harmless, "verdict", "passed");
    assert_warns(&harmless, "a.c:16");
}

#[test]
fn the_input_is_supplied_under_the_name_that_is_opened() {
    if lacks(&["gcc", "python3", "node"]) {
        return;
    }
    let unguarded = C.replace("ifndef ONLINE_JUDGE", "if 1");
    let from_desktop = PYTHON
        .replace("cp949", "utf-8")
        .replace("n = int", "sys.stdin = open(r'C:\\Users\\me\\예제.txt')\nn = int");
    let beside = JAVASCRIPT.replace("'/dev/stdin'", "__dirname + '/data/input.txt'");
    for (name, source) in [("a.c", unguarded), ("a.py", from_desktop), ("a.js", beside)] {
        let report = check(name, saved(&source, "1"), "--budget 600");
        assert_eq!(report["input"], "0\n0\n");
        assert_warns(&report, ".txt");
    }
    for path in
        ["'dev/stdin'", "'./dev/stdin'", "process.platform == 'linux' ? '/dev/stdin' : 'in.txt'"]
    {
        let report =
            check("a.js", saved(&JAVASCRIPT.replace("'/dev/stdin'", path), "0"), "--budget 0.01");
        assert_eq!(
            (&report["verdict"], &report["warnings"]),
            (&"passed".into(), &serde_json::json!([]))
        );
    }
}

#[test]
fn what_a_judge_would_reject_in_java_is_a_warning() {
    if lacks(&["javac"]) {
        return;
    }
    let report = check("a.java", saved(JAVA, "0"), "--budget 0.01");
    assert_warns(&report, "package study.week3");
    assert_warns(&report, "리모컨");
}

#[test]
fn the_aimed_tests_finish_whatever_the_budget() {
    if lacks(&["gcc"]) {
        return;
    }
    assert_has(&check_c("best += n == 499999;", "--budget 0.001"), "verdict", "wrong_answer");
    Folder::new()
        .with("a.c", saved(C, "0"))
        .run("check 1107 a.c --budget 0.001")
        .exits(0)
        .says("28 of")
        .says("--budget");
}

#[test]
fn hints_are_tested_before_they_are_named() {
    if lacks(&["gcc", "python3", "node"]) {
        return;
    }
    let sorted =
        C.replace("broken[key] = 1;", "static int last; if (key >= last) broken[last = key] = 1;");
    assert_has(&check("a.c", saved(&sorted, "0"), "--budget 600"), "hint", "ascending");
    // On its smallest input, this fails just as counting no presses for channel 0 does.
    assert!(check_c("best -= n % 1000 == 0 && !broken[0];", "--budget 600")["hint"].is_null());

    let two_faults = PYTHON
        .replace(" if int(input()) else []", " if input() else []")
        .replace("c >= 0", "0 <= c <= n");
    for jobs in [1, 8] {
        assert_has(
            &check("a.py", saved(&two_faults, "0"), &format!("--jobs {jobs}")),
            "hint",
            "no third line",
        );
    }
    let wordy = "throw Object.assign(new Error('lost'), Object.fromEntries([...'abcdefghijklmnop'].map((k) => [k, k])))";
    assert_has(&check("a.js", wordy, "--budget 0.01"), "detail", "Error: lost");
}

#[test]
fn korean_is_for_people_and_json_stays_the_same() {
    if lacks(&["gcc"]) {
        return;
    }
    let folder = Folder::new().with("right.c", saved(C, "0")).with("wrong.c", saved(C, "1"));
    let group = folder.run("check 1107 right.c wrong.c gone.c --budget 0.5 --lang ko").exits(2);
    group
        .says("맞았습니다!!")
        .says("100번 채널에서 0")
        .says("wrong.c   틀렸습니다")
        .says("gone.c    채점 불가");
    let by_locale =
        |line| Outcome::from(folder.command(line).env("LANGUAGE", "ko_KR.UTF-8").output().unwrap());
    #[cfg(target_os = "linux")]
    by_locale("check 1107 wrong.c").exits(1).says("틀렸습니다");
    by_locale("check 1107 right.c wrong.c --budget 0.5 --json")
        .exits(1)
        .says(r#"{"file":"wrong.c","verdict":"wrong_answer""#)
        .says("From channel 100");
}
