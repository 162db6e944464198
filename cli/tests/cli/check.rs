//! `fewest check` on right and wrong programs in every language.

use serde_json::Value;

use crate::Desk;

/// Each solves 1107 by looking outward from N. With `FIRST` as 1, it never tries N itself.
const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
int broken[10];
int keys(int c) { int n = 0; do { if (broken[c % 10]) return 1 << 20; n++; } while (c /= 10); return n; }
int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, m, key;
    scanf("%d %d", &n, &m);
    while (m--) { scanf("%d", &key); broken[key] = 1; }
    int best = abs(n - 100);
    for (int d = FIRST; d < best; d++)
        for (int c = n - d; c <= n + d; c += 2 * d + !d)
            if (c >= 0 && keys(c) + d < best) best = keys(c) + d;
    /* EXTRA */
    printf("%d \r\n", best); // COMMENT
}"#;

const JAVA: &str = r#"package study.week3; // COMMENT
import java.util.*;
public class 리모컨 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), best = Math.abs(n - 100);
        Set<Integer> broken = new HashSet<>();
        for (int m = in.nextInt(); m > 0; m--) broken.add('0' + in.nextInt());
        for (int d = FIRST; d < best; d++)
            for (int c : new int[] {n - d, n + d})
                if (c >= 0 && ("" + c).chars().noneMatch(broken::contains)) best = Math.min(best, d + ("" + c).length());
        /* EXTRA */
        System.out.println(best);
    }
}"#;

const PYTHON: &str = r#"# -*- coding: cp949 -*-
import sys  # COMMENT
n = int(input())
broken = set(input().split() if int(input()) else [])
best, d = abs(n - 100), FIRST
while d < best:
    for c in (n - d, n + d):
        if c >= 0 and broken.isdisjoint(str(c)):
            best = min(best, d + len(str(c)))
    d += 1
print("thinking", file=sys.stderr)
print(best)
"#;

const JAVASCRIPT: &str = r#"const [n, , ...broken] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
let best = Math.abs(n - 100); // COMMENT
for (let d = FIRST; d < best; d++)
  for (const c of [n - d, n + d])
    if (c >= 0 && ![...`${c}`].some((key) => broken.includes(+key))) best = Math.min(best, d + `${c}`.length);
/* EXTRA */
console.log(best);"#;

const RUST: &str = r#"fn main() { // COMMENT
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: i32 = words[0].parse().unwrap();
    let (mut best, mut d) = ((n - 100).abs(), FIRST);
    while d < best {
        for c in [n - d, n + d].map(|c| c.to_string()) {
            if !c.starts_with('-') && !words[2..].iter().any(|key| c.contains(key)) { best = best.min(d + c.len() as i32); }
        }
        d += 1;
    }
    println!("{best}");
}"#;

/// Whether to skip a test for want of a compiler. Under CI a missing one is a failure.
fn lacks(tools: &[&str]) -> bool {
    let is_missing =
        |tool: &&&str| std::process::Command::new(tool).arg("--version").output().is_err();
    let missing: Vec<_> = tools.iter().filter(is_missing).collect();
    if !missing.is_empty() {
        assert!(std::env::var_os("CI").is_none(), "{missing:?} must be installed");
        eprintln!("skipped for want of {missing:?}");
    }
    !missing.is_empty()
}

/// The source with a comment in CP949.
fn saved(source: &str, first: &str) -> Vec<u8> {
    let source = source.replace("FIRST", first);
    let (before, after) = source.split_once("COMMENT").unwrap();
    [
        before.as_bytes(),
        &encoding_rs::EUC_KR.encode("고장난 버튼을 확인한다 똠").0,
        after.as_bytes(),
    ]
    .concat()
}

fn check(name: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
    let outcome = Desk::new()
        .with(name, source)
        .run(&format!("check 1107 {} {options} --json", name.replace(' ', "␣")));
    let report = outcome.json();
    outcome.exits(i32::from(report["verdict"] != "passed"));
    report
}

fn check_c(extra: &str, options: &str) -> Value {
    check("a.c", saved(&C.replace("/* EXTRA */", extra), "0"), options)
}

#[track_caller]
fn assert_has(report: &Value, field: &str, words: &str) {
    assert!(
        report[field].as_str().is_some_and(|text| text.contains(words)),
        "no {words:?} in {field} of {report:#}"
    );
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
    assert_has(&check("a.py", "open('input.txt')", "--budget 1"), "hint", "input.txt");
    assert_has(
        &check("a.c", saved(&C.replace("ifndef ONLINE_JUDGE", "if 1"), "0"), "--budget 1"),
        "hint",
        "input.txt",
    );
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
    let desk = Desk::new().with("zero.py", "print(0)");
    for problem in ["22251", "14939"] {
        desk.run(&format!("check {problem} --budget 0.3 -- {judge} judge {problem}"))
            .exits(0)
            .says("no proof");
    }
    desk.run("check 22251 zero.py --budget 600").exits(1).says("\n2 1 5 1\n").says("2 (5)");
    let bulbs = desk.run("check 14939 zero.py --budget 600 --json").json();
    assert_eq!(bulbs["input"].as_str().unwrap().matches('O').count(), 1);
}

#[test]
fn what_is_missing_is_named() {
    let desk = Desk::new().with("a.cpp", "").with("a.rb", "");
    crate::Outcome::from(
        desk.command("check 1107 a.cpp").env("PATH", desk.path()).output().unwrap(),
    )
    .refuses("`g++` was not found");
    desk.run("check 1107 a.rb").refuses("after `--`");
    desk.run("check 1107 b.py").refuses("cannot read b.py");
}

#[test]
fn export_writes_pairs_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.run("check 1107 --export tests").exits(0);
    desk.run("check 1107 --export tests").exits(0).says("120 tests");
    assert_eq!(
        (desk.read("tests/1107-001.in"), desk.read("tests/1107-001.ans")),
        (b"101\n0\n".into(), b"1\n".into())
    );

    desk.run("check 1107 --export oj --for-oj").exits(0);
    assert_eq!(desk.read("oj/1107-001.out"), b"1\n");

    let desk = Desk::new().with("1107-007.ans", "mine");
    desk.run("check 1107 --export .").refuses("1107-007.ans");
    assert_eq!(
        (desk.read("1107-007.ans"), std::fs::read_dir(desk.path()).unwrap().count()),
        (b"mine".into(), 1)
    );
}
