//! Tests at the limits, grown from a validator.

use serde_json::{Value, json};

use crate::{
    Folder,
    check::{assert_has, lacks},
};

/// The little of testlib that these validators use.
const TESTLIB: &str = r#"#pragma once
#include <cstdio>
#include <cstdlib>
#include <string>
#define ensuref(holds, ...) ((holds) ? (void)0 : exit(1))
struct {
    int readInt(int low, int high, const char *) { int n; ensuref(scanf("%d", &n) == 1 && low <= n && n <= high); return n; }
    std::string readToken(const char *, const char *) { char word[9999]; ensuref(scanf("%9998s", word) == 1); return word; }
    void readSpace() { ensuref(getchar() == ' '); }
    void readEoln() { ensuref(getchar() == '\n'); }
    void readEof() { ensuref(getchar() == EOF); }
} inf;
inline void registerValidation(int, char **) {}"#;
const COUNT: &str = "print(len(open(0).read().split()))";

/// Each of these is a problem `pN` whose answer is the number of words in the input.
const PROBLEMS: [(&str, &str); 4] = [
    (
        "2\n5\n7\n",
        r#"int n = inf.readInt(1, 300, "n"); inf.readEoln();
        static bool seen[401];
        while (n--) { int a = inf.readInt(1, 400, "a"); inf.readEoln(); ensuref(!seen[a]); seen[a] = true; }"#,
    ),
    (
        "3 2\n1 2\n1 3\n",
        r#"int n = inf.readInt(2, 40, "n"); inf.readSpace();
        int m = inf.readInt(1, 5000, "m"); inf.readEoln();
        ensuref(m <= n * (n - 1) / 2);
        static bool seen[41][41];
        while (m--) {
            int u = inf.readInt(1, n, "u"); inf.readSpace();
            int v = inf.readInt(1, n, "v"); inf.readEoln();
            ensuref(u < v && !seen[u][v]); seen[u][v] = true;
        }"#,
    ),
    (
        "3\n1\n2\n3\n",
        r#"int t = inf.readInt(1, 100000, "T"); inf.readEoln();
        while (t--) { inf.readInt(1, 1000000, "n"); inf.readEoln(); }"#,
    ),
    (
        "1\n2\n0\n",
        r#"for (int n = 1; n;) {
            n = inf.readInt(0, 1000000, "n"); inf.readEoln();
        }"#,
    ),
];

fn validator(body: &str) -> String {
    let start = "#include \"testlib.h\"\nint main(int c, char **v) { registerValidation(c, v);";
    format!("{start}\n{body}\ninf.readEof(); }}")
}

#[test]
fn grown_tests_reach_the_statements_limits_and_no_invented_ones() {
    if lacks(&["g++", "python3"]) {
        return;
    }
    let folder = PROBLEMS.iter().enumerate().fold(
        Folder::new().with("testlib.h", TESTLIB),
        |folder, (index, (sample, body))| {
            let folder = folder.with(&format!("p{index}/validator.cpp"), validator(body));
            folder
                .with(&format!("p{index}/1.in"), sample)
                .with(&format!("p{index}/correct.py"), COUNT)
        },
    );
    let short_table = "#include <stdio.h>\nint a[300], n;\nint main(void) { scanf(\"%d\", &n); for (int i = 1; i <= n; i++) scanf(\"%d\", a + i); printf(\"%d\", n + 1); }";
    let folder = folder.with("right.py", COUNT).with("table.c", short_table);
    let folder = folder.with("slow.py", "n = int(input())\nwhile n == 300: pass\nprint(n + 1)");
    let folder = folder.with(
        "few.py",
        "words = open(0).read().split()\nassert len(words) <= 4\nprint(len(words))",
    );
    let report = |rest: &str, code| -> Value {
        folder.run(&format!("check {rest} --budget 1 --no-keep --json")).exits(code).json()
    };

    assert_has(&report("p0 slow.py --time-limit 0.3", 1), "origin", "n = 300, the most allowed");
    #[cfg(target_os = "linux")]
    assert_has(&report("p0 table.c", 1), "detail", "table.c:3");
    let graph = report("p1 right.py", 0);
    let bound = |name: &str| {
        graph["bounds"].as_array().unwrap().iter().find(|bound| bound["name"] == name).unwrap()
    };
    assert_eq!(bound("n"), &json!({ "name": "n", "low": 2, "high": 40, "least": 2, "most": 40 }));
    // A later condition keeps `m` at 780 or below.
    assert!(graph["reaches_limits"] == false && bound("m")["most"].as_u64() > Some(700), "{graph}");
    for problem in ["p2", "p3"] {
        let passed = report(&format!("{problem} few.py"), 0);
        assert!(passed["largest_input"].as_u64() >= Some(18), "two cases of 1000000: {passed}");
        assert_ne!(passed["reaches_limits"], true, "the number of cases is held: {passed}");
    }
    let listed = Folder::new().with("c/4100/validator.cpp", "").with("c/4100/correct.py", "");
    listed.run("problems 4100 --problems c").says("grown");
    folder.run("check p0 right.py --samples").says("No test is known to come near");

    // The largest input counts as such even if a generator has printed it before.
    let folder =
        folder.with("p4/validator.cpp", validator(r#"inf.readInt(0, 9, "n"); inf.readEoln();"#));
    let folder = folder.with("p4/generator.py", "print(9)").with("p4/correct.py", COUNT);
    let repeated = folder.run("check p4 right.py --budget 0.1 --json").exits(0).json();
    assert_eq!(repeated["reaches_limits"], true, "{repeated}");

    // What one accepted reference needs on a grown test, a learner may use too.
    let wasteful = "words = open(0).read().split()\nwaste = b'x' * (200 << 20) if len(words) > 300 else 0\nprint(len(words))";
    let folder = folder
        .with("p0/metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 32")
        .with("wasteful.py", wasteful);
    let line = "check p0 wasteful.py --budget 0.1 --no-keep";
    folder.run(line).exits(1).says("Memory limit");
    folder.with("p0/correct_wasteful.py", wasteful).run(line).exits(0).says("went past the stated");
}

#[test]
fn a_text_grows_to_a_bound_that_is_checked_later_and_to_no_other() {
    if lacks(&["g++", "python3"]) {
        return;
    }
    let report = |body: &str, program: &str| {
        let folder =
            Folder::new().with("testlib.h", TESTLIB).with("p/validator.cpp", validator(body));
        let folder = folder
            .with("p/1.in", "2000000000\n")
            .with("p/correct.py", COUNT)
            .with("my.py", program);
        folder.run("check p my.py --budget 0.5 --json").exits(0).json()
    };
    let read = r#"std::string s = inf.readToken("[1-9][0-9]*", "s"); inf.readEoln();"#;
    let held = report(read, "assert int(input()) < 2 ** 31\nprint(1)");
    assert_eq!([&held["reaches_limits"], &held["unbounded"]], [&json!(null), &json!(["|s|"])]);
    let checked = report(&format!("{read} ensuref(s.size() <= 500);"), COUNT);
    assert_eq!(
        [&checked["reaches_limits"], &checked["bounds"][0]["most"]],
        [&json!(true), &json!(500)]
    );
}

#[cfg(unix)]
#[test]
fn testlib_is_precompiled_for_later_problems_and_again_after_damage() {
    use std::fs;

    if lacks(&["g++", "python3"]) {
        return;
    }
    let folder = Folder::new().with("testlib.h", TESTLIB).with("p/correct.py", COUNT);
    let script =
        format!("echo \"$@\" >>'{}'; exec g++ \"$@\"", folder.path().join("builds").display());
    // The program waits for the header, so that the check cannot end before that is made.
    let pattern = folder.path().join(".cache/[0-9a-f][0-9a-f]*/testlib.h.gch");
    let patient =
        format!("import glob, time\nwhile not glob.glob({pattern:?}): time.sleep(0.01)\n{COUNT}");
    let mut folder = folder.with("cxx.sh", script).with("my.py", patient);
    for (round, uses_it) in [false, true, false, true].into_iter().enumerate() {
        if round == 2 {
            let entries = fs::read_dir(folder.path().join(".cache")).unwrap();
            let mut headers = entries.map(|entry| entry.unwrap().path().join("testlib.h.gch"));
            fs::write(headers.find(|header| header.exists()).unwrap(), "damaged").unwrap();
        }
        let generator = format!("#include \"testlib.h\"\nint main() {{ puts(\"{round}\"); }}");
        folder = folder.with("p/generator.cpp", generator).with("builds", "");
        let mut command = folder.command("check p my.py --jobs 2 --budget 0.01 --time-limit 60");
        command.env("CXX", format!("sh {}", folder.path().join("cxx.sh").display()));
        crate::Outcome::from(command.output().unwrap()).exits(0);
        let builds = String::from_utf8(folder.read("builds")).unwrap();
        assert_eq!(
            (builds.contains(" -include "), builds.contains("c++-header")),
            (uses_it, !uses_it),
            "{builds}"
        );
    }
}
