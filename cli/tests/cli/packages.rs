//! `fewest check` reads Kattis and Polygon packages by their own rules.

use crate::{
    Folder,
    check::{assert_has, assert_warns, lacks},
    verdicts::judged,
};

const NEW: &str = "problem_format_version: 2025-09\n";
/// It accepts any two numbers with the input's sum, if it is given the argument `sum`.
const SPLITTER: &str = "import sys
if sum(map(int, input().split())) == int(open(sys.argv[1]).read()) and sys.argv[4:] == ['sum']:
    sys.exit(42)
open(sys.argv[3] + 'judgemessage.txt', 'w').write('another sum')
sys.exit(43)";

fn kattis(settings: &str, input: &str, answer: &str, program: &str) -> Folder {
    let folder = Folder::new().with("p/problem.yaml", settings).with("my.py", program);
    folder.with("p/data/secret/g/1.in", input).with("p/data/secret/g/1.ans", answer)
}

#[test]
fn the_default_validator_follows_its_flags() {
    if lacks(&["python3"]) {
        return;
    }
    for (flags, answer, program, verdict) in [
        ("''", " NO\n\n", "print('no')", "passed"),
        ("case_sensitive", "NO\n", "print('no')", "wrong_answer"),
        ("space_change_sensitive", "1 2\n", "print('1 2 ')", "presentation_error"),
        ("float_relative_tolerance 0.01", "200\n", "print(201)", "passed"),
        ("float_absolute_tolerance 0.01", "200\n", "print(201)", "wrong_answer"),
    ] {
        judged(
            &kattis(&format!("validator_flags: {flags}"), "", answer, program),
            "my.py",
            verdict,
        );
    }
    let folder = kattis(NEW, "", "0.5", "print(0.51)");
    let folder = folder
        .with("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.1]");
    folder.run("check p/data/secret my.py").exits(0);
    judged(
        &folder.with("p/data/secret/g/1.yaml", "output_validator_args: []"),
        "my.py",
        "wrong_answer",
    );
}

#[test]
fn validators_answer_with_42_and_43_and_accepted_submissions_are_references() {
    if lacks(&["python3"]) {
        return;
    }
    let legacy = kattis("validation: custom\nvalidator_flags: sum", "5", "1 4", "print(2, 3)");
    judged(&legacy.with("p/output_validators/v/v.py", SPLITTER), "my.py", "passed");

    let folder = kattis(NEW, "50", "1 49", "print(2, 3)").with("p/output_validator/v.py", SPLITTER);
    let folder = folder.with("p/data/secret/test_group.yaml", "output_validator_args: [sum]");
    let folder =
        folder.with("p/data/invalid_input/1.in", "0").with("p/data/secret/g/1.in.statement", "5…");
    let folder = folder.with("p/submissions/accepted/a.py", "print(0, input())");
    let folder =
        folder.with("p/input_validators/v.py", "exit(42 if input() in ('50', '7') else 43)");
    let report = judged(&folder, "my.py", "wrong_answer");
    assert_has(&report, "detail", "another sum");
    assert_eq!(report["coverage"]["fixed_total"], 1);
    folder.with("p/output_validator/v.py", "exit(0)").run("check p my.py").refuses("v.py failed");
}

#[test]
fn a_packages_limits_are_its_own() {
    if lacks(&["python3"]) {
        return;
    }
    let busy =
        |seconds| format!("import time\nwhile time.process_time() < {seconds}: pass\nprint(1)");
    let folder =
        kattis(&format!("{NEW}limits: {{ time_limit: 0.3, memory: 64 }}"), "", "1", &busy(1.0));
    assert_has(&judged(&folder, "my.py", "time_limit"), "detail", "0.3 s");
    judged(&folder.with("my.py", "big = b'x' * (100 << 20)\nprint(1)"), "my.py", "memory_limit");

    let folder = kattis("name: Unstated", "", "1", &busy(1.2))
        .with("p/submissions/accepted/a.py", busy(0.3));
    assert_warns(&judged(&folder, "my.py", "passed"), "5 times its slowest accepted");
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    for (settings, words) in [
        ("validation: custom interactive", "`interactive`"),
        ("type: [pass-fail, multi-pass]", "`multi-pass`"),
        ("{ type: scoring, validation: custom score }", "`score`"),
        ("limits: { memroy: 5 }", "`memroy`"),
        ("validator_flags: float_tolerance", "`float_tolerance`"),
        ("validation: custom", "output_validators"),
    ] {
        kattis(settings, "", "", "").run("check p my.py").refuses(words);
    }
    polygon("", "<interactor/>").run("check p my.py").refuses("`interactive`");
    polygon("input-file=\"input.txt\"", "").run("check p my.py").refuses("`input-file=input.txt`");
}

fn polygon(judging: &str, assets: &str) -> Folder {
    let description = format!(
        r#"<problem><judging {judging}><testset name="tests">
        <time-limit>5000</time-limit><memory-limit>268435456</memory-limit><test-count>2</test-count>
        <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test method="manual"/><test method="generated" cmd="gen 2 2"/></tests></testset></judging>
        <files><executables><executable><source path="files/gen.py"/></executable></executables></files>
        <assets>{assets}<solutions><solution tag="wrong-answer"><source path="bad.py"/></solution>
        <solution tag="main"><source path="solutions/sum.py"/></solution></solutions></assets></problem>"#
    );
    let folder = Folder::new().with("p/problem.xml", description).with("my.py", "print(3)");
    let folder = folder.with("p/tests/01", "1 2\r\n").with("p/tests/01.a", "3\r\n");
    let folder = folder.with("p/statement-sections/english/input.tex", "Two numbers.");
    folder
        .with("p/files/gen.py", "import sys\nprint(*sys.argv[1:])")
        .with("p/solutions/sum.py", "print(sum(map(int, input().split())))")
}

#[test]
fn a_polygon_package_has_its_tests_generators_and_checker() {
    if lacks(&["python3"]) {
        return;
    }
    let report = judged(&polygon("", ""), "my.py", "wrong_answer");
    assert_eq!([&report["input"], &report["expected"]], ["2 2\n", "4"]);
    let folder = polygon("", r#"<checker><source path="files/any.py"/></checker>"#);
    assert_eq!(
        judged(&folder.with("p/files/any.py", ""), "my.py", "passed")["coverage"]["judged"],
        2
    );
}

#[test]
fn a_part_of_the_score_is_no_pass() {
    if lacks(&["python3"]) {
        return;
    }
    for (file, score, verdict) in [
        ("score_multiplier", 1.0, "passed"),
        ("score_multiplier", 0.5, "wrong_answer"),
        ("score", 7.0, "not_judged"),
    ] {
        let scorer = format!(
            "import sys\nopen(sys.argv[3] + '{file}.txt', 'w').write('{score}')\nsys.exit(42)"
        );
        let folder = kattis(NEW, "5", "1", "print(2)").with("p/output_validator/v.py", scorer);
        assert_has(&folder.run("check p my.py --json").json(), "verdict", verdict);
    }
}

#[test]
fn an_input_validator_finds_the_files_of_its_folder() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = kattis(NEW, "5", "1", "print(2)").with("p/input_validators/v/most.txt", "9");
    let validator = "exit(42 if int(input()) <= int(open('most' + '.txt').read()) else 43)";
    judged(&folder.with("p/input_validators/v/v.py", validator), "my.py", "wrong_answer");
}
