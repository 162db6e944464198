//! `fewest check` runs a program as it was written, and never blames it for the machine.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::{
    Folder,
    check::{assert_has, assert_warns, lacks},
};

const SUM: &str = "print(sum(map(int, input().split())))";

/// A problem `p` with one test.
fn one_test(input: &str, answer: impl AsRef<[u8]>) -> Folder {
    Folder::new().with("p/1.in", input).with("p/1.out", answer)
}

#[track_caller]
pub fn judged(folder: &Folder, rest: &str, verdict: &str) -> Value {
    let outcome = folder.run(&format!("check p {rest} --budget 1 --json"));
    assert!(
        outcome.stdout.contains(&format!(r#""verdict":"{verdict}""#)),
        "{}{}",
        outcome.stdout,
        outcome.stderr
    );
    outcome.json()
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

#[test]
fn strings_that_look_like_paths_or_comments_are_left_alone() {
    if lacks(&["python3"]) {
        return;
    }
    for (literal, text) in [
        (r#""docs/a.txt""#, "docs/a.txt"),
        (r#""2\na.txt""#, "2\na.txt"),
        (r#"r"C:\b\a.txt""#, r"C:\b\a.txt"),
        ("'''#.#\n###'''", "#.#\n###"),
    ] {
        let program = format!("print({literal})");
        let folder = one_test("1", text).with("my.py", &program).with("p/correct.py", &program);
        let folder = folder.with("p/generator.py", "print(2)");
        assert_eq!(judged(&folder, "my.py", "passed")["warnings"], json!([]));
        // A copy without the folders would pass this.
        judged(&one_test("1", "a.txt").with("my.py", program), "my.py", "wrong_answer");
    }
}

#[test]
fn a_references_unset_variable_does_not_fail_a_right_program() {
    // The first function leaves sevens on the stack, where the second one's array will lie.
    const LUCKY: &str = "#include <stdio.h>\n\
        __attribute__((noinline)) void soil(void) { volatile int a[64]; for (int i = 0; i < 64; i++) a[i] = 7; }\n\
        __attribute__((noinline)) int count(int n) { volatile int seen[64]; return seen[n]; }\n\
        int main(void) { int n; scanf(\"%d\", &n); soil(); printf(\"%d\\n\", count(n)); }";
    let asked = ["-ftrivial-auto-var-init=zero", "-E", "-x", "c", "-"];
    if lacks(&["python3", "gcc"])
        || !Command::new("gcc").args(asked).output().unwrap().status.success()
    {
        return;
    }
    let folder = Folder::new().with("p/correct.c", LUCKY).with("p/generator.py", "print(32)");
    let folder = folder.with("right.py", "print(0)");
    assert_warns(&judged(&folder, "right.py", "not_judged"), "undefined behaviour");
    let mended = folder.with("p/correct.c", LUCKY.replace("seen[64];", "seen[64] = {[32] = 5};"));
    assert_eq!(judged(&mended, "right.py", "wrong_answer")["expected"], "5");
}

#[test]
fn each_run_starts_in_an_empty_folder_and_files_are_only_a_second_try() {
    if lacks(&["python3"]) {
        return;
    }
    let scratch = "import os\nassert not os.listdir()\nopen('log.txt', 'a').write(input())\nprint(len(open('log.txt').read()))";
    let folder =
        one_test("ab", "2").with("p/2.in", "c").with("p/2.out", "1").with("my.py", scratch);
    judged(&folder, "my.py --jobs 1", "passed");
    let wrong = judged(&folder.with("p/2.out", "5"), "my.py", "wrong_answer");
    assert_eq!(wrong["got"], "1");

    let at_home =
        "import sys\nsys.stdin = open('data/input.txt')\nsys.stdout = open('../output.txt', 'w')\n";
    let folder = one_test("1 2", "3").with("my.py", format!("{at_home}{SUM}"));
    assert_has(&judged(&folder, "my.py", "reads_a_file"), "hint", "data/input.txt");
    assert_warns(&judged(&folder.with("p/1.out", "4"), "my.py", "wrong_answer"), "second try");
}

#[test]
fn a_problems_programs_find_the_files_beside_them() {
    if lacks(&["python3"]) {
        return;
    }
    let reference = "import helper, pathlib\nprint(open('data/word.txt').read(), (pathlib.Path(__file__).parent / 'b.dat').read_text(), helper.C)";
    let folder = Folder::new().with("p/generator.py", "print(1)").with("p/correct.py", reference);
    let folder =
        folder.with("p/data/word.txt", "a").with("p/b.dat", "b").with("p/helper.py", "C = 'c'");
    judged(&folder.with("my.py", "print('a b c')"), "my.py", "passed");
}

#[test]
fn text_that_is_not_utf8_decides_no_verdict() {
    if lacks(&["python3", "gcc"]) {
        return;
    }
    let prints = |word: &str| {
        cp949(&format!("#include <stdio.h>\nint main(void) {{ puts(\"{word}\"); }} // 주석"))
    };
    let folder = one_test("1", "가").with("my.c", prints("가"));
    folder.run("check p my.c").refuses("my.c has text that is not UTF-8");
    judged(&one_test("1", "2").with("my.c", prints("1")), "my.c", "wrong_answer");
    let folder = Folder::new()
        .with("p/1.in", "1")
        .with("p/correct.c", prints("가"))
        .with("my.c", prints("나"));
    folder.run("check p my.c").refuses("correct.c has text that is not UTF-8");
    one_test("1", cp949("가"))
        .with("my.py", "print('나')")
        .run("check p my.py")
        .refuses("1.out has text");

    let folder = one_test("1", "가")
        .with("raw.py", "import sys\nsys.stdout.buffer.write('가'.encode('cp949'))");
    folder.run("check p -- python3 raw.py").refuses("printed text that is not UTF-8");
    judged(&folder.with("my.py", cp949("# coding: cp949\nprint('가')")), "my.py", "passed");
}

#[test]
fn blanks_count_as_on_the_judge_and_are_shown() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = one_test("2", " *\n**\n").with("my.py", "print('*\\n**')");
    folder
        .run("check p my.py")
        .exits(1)
        .says("Presentation error")
        .says("Expected: ·*↵\n          ^\n");
    judged(&folder, "my.py --compare words", "passed");
    // The judge accepted this reference, so it cannot have counted the blanks.
    let folder =
        folder.with("p/metadata.yaml", "timeLimitMs: 1000").with("p/correct.py", "print('*\\n**')");
    judged(&folder, "my.py", "passed");

    let folder = one_test("1", "0.333333333").with("p/metadata.yaml", "isSpecialJudge: true");
    let folder = folder.with("close.py", "print(1 / 3)").with("far.py", "print(0.33)");
    judged(&folder, "close.py", "not_judged");
    judged(&folder, "close.py --tolerance 1e-6", "passed");
    judged(&folder, "far.py --tolerance 1e-6", "wrong_answer");
}

#[test]
fn no_test_or_setting_is_dropped_in_silence() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = || one_test("1 2", "3").with("my.py", SUM);
    let deep = folder().with("p/a/b/c/d/e/f/g/2.in", "1 1").with("p/a/b/c/d/e/f/g/2.out", "3");
    judged(&deep, "my.py", "wrong_answer");
    assert_warns(&judged(&folder().with("p/7.out", "3"), "my.py", "passed"), "7.out");
    folder().with("p/1.ans", "4").run("check p my.py").refuses("1.out differ");
    folder()
        .with("p/metadata.yaml", "memoryLimitMB: 32")
        .run("check p my.py")
        .refuses("memoryLimitMB");
    #[cfg(unix)]
    {
        let linked = folder().with("more/2.in", "1 1").with("more/2.out", "3");
        std::os::unix::fs::symlink("../more", linked.path().join("p/more")).unwrap();
        judged(&linked, "my.py", "wrong_answer");
    }
}

#[test]
fn runtimes_start_under_the_smallest_memory_limit() {
    if lacks(&["node", "javac"]) {
        return;
    }
    let folder = one_test("1", "3")
        .with("p/metadata.yaml", "memoryLimitMb: 4")
        .with("my.js", "console.log(3)");
    let folder = folder.with(
        "Main.java",
        "class Main { public static void main(String[] a) { System.out.println(3); } }",
    );
    folder.run("check p my.js Main.java").exits(0);
}

#[test]
fn node_reads_dev_stdin_through_the_shim_that_windows_needs() {
    if lacks(&["node"]) {
        return;
    }
    let shim = concat!(env!("CARGO_MANIFEST_DIR"), "/../check/src/build/supplied/stdin.cjs");
    // Descriptor 0 has moved past the first byte, where a reopened /dev/stdin would start again.
    let program = "const fs = require('fs'); fs.readSync(0, Buffer.alloc(1)); console.log(fs.readFileSync('/dev/stdin', 'utf8'))";
    let folder =
        one_test("12", "2").with("my.js", program).with("shim.cjs", fs::read(shim).unwrap());
    folder.run("check p -- node --require ./shim.cjs my.js").exits(0);
}

#[test]
fn a_failure_is_run_again_and_pythons_own_limits_are_named() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = one_test("1", "1").with("random.py", "import os\nprint(os.urandom(9).hex())");
    assert_warns(&judged(&folder, "random.py", "wrong_answer"), "not repeatable");
    let folder = folder.with("deep.py", "def f(): f()\nf()").with("slow.py", "while True: pass");
    assert_has(&judged(&folder, "deep.py", "runtime_error"), "hint", "setrecursionlimit");
    assert_has(&judged(&folder, "slow.py --time-limit 0.2", "time_limit"), "hint", "PyPy");
    let folder = folder
        .with("p/generator.py", "import sys\nprint(sys.argv[1])")
        .with("p/correct.py", "print(1)");
    let cut = folder.with("my.py", "print(2)").run("check p my.py --budget 0.001").exits(1);
    cut.says("Shrinking was cut short");
}

/// Twenty runs share one core, so each has its 0.1 s only after twice the limit and a second.
#[cfg(target_os = "linux")]
#[test]
fn a_starved_program_is_not_taken_for_a_sleeping_one() {
    if lacks(&["gcc"]) {
        return;
    }
    let busy = "#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < 0.1 * CLOCKS_PER_SEC); puts(\"1\"); }";
    let folder = (0..20).fold(Folder::new().with("my.c", busy), |folder, test| {
        folder.with(&format!("p/{test}.in"), "").with(&format!("p/{test}.out"), "1")
    });
    let mut one_core = std::process::Command::new("taskset");
    one_core.args(["-c", "0", env!("CARGO_BIN_EXE_fewest")]);
    one_core.args("check p my.c --time-limit 0.2 --jobs 20 --json".split(' '));
    let report = crate::Outcome::from(folder.host(one_core).output().unwrap()).exits(0).json();
    assert_eq!(report["tests"], 20, "none had to be run again");
}

#[cfg(unix)]
#[test]
fn a_damaged_build_is_built_again_and_a_full_disk_is_named() {
    if lacks(&["gcc", "python3"]) {
        return;
    }
    let reference = "#include <stdio.h>\nint main(void) { puts(\"3\"); }";
    let folder =
        Folder::new().with("p/1.in", "1 2").with("p/correct.c", reference).with("my.py", SUM);
    judged(&folder, "my.py", "passed");
    let entry = fs::read_dir(folder.path().join(".cache")).unwrap().next().unwrap().unwrap();
    fs::write(entry.path().join("main"), "#!/bin/sh\necho 4").unwrap();
    judged(&folder, "my.py", "passed");

    let folder = one_test("1", "1").with("my.py", "print(' ' * 300_000, 1)");
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -f 100; exec \"$0\" check p my.py", env!("CARGO_BIN_EXE_fewest")]);
    crate::Outcome::from(folder.host(limited).output().unwrap()).refuses("the disk is full");
}

#[cfg(unix)]
#[test]
fn what_other_compilers_lack_is_supplied_or_named() {
    if lacks(&["g++", "python3"]) {
        return;
    }
    let with_compiler = |folder: Folder, script: &str, line: &str| {
        let folder = folder.with("cxx.sh", script);
        let compiler = format!("sh {}", folder.path().join("cxx.sh").display());
        crate::Outcome::from(folder.command(line).env("CXX", compiler).output().unwrap())
    };
    let program = "#include <bits/stdc++.h>\nint main() { long a, b; std::cin >> a >> b; std::cout << std::gcd(a, b); }";
    let folder = || one_test("4 6", "2").with("my.cpp", program);
    // This compiler finds the fallback before its own header.
    with_compiler(folder(), "exec g++ -Ifallback \"$@\"", "check p my.cpp").exits(0);

    let windows = "case $1 in -dM) echo '#define __SIZEOF_LONG__ 4';; *) exec g++ \"$@\";; esac";
    with_compiler(folder().with("p/1.out", "3"), windows, "check p my.cpp")
        .refuses("write `long long`");
    let unanswered = Folder::new()
        .with("p/1.in", "4 6")
        .with("p/correct.cpp", program)
        .with("my.py", "print(7)");
    with_compiler(unanswered, windows, "check p my.py").exits(3).says("supplied no answers");
}

#[test]
fn in_korean_no_error_or_note_is_english() {
    let folder = Folder::new().with("p/1.in", "");
    for line in ["p 없음.c", "p", "p 가.c --budget 0", "p 가.c --bugdet 1", "없음 가.c"] {
        let said = folder.run(&format!("check {line} --lang ko")).exits(2).stderr;
        let prose: String = said.split('`').step_by(2).collect();
        let words =
            prose.split(|symbol: char| !symbol.is_ascii_alphabetic() && !"-_".contains(symbol));
        let is_english = |word: &&str| word.len() > 1 && !word.contains(['-', '_']);
        assert!(said.contains("오류:") && words.filter(is_english).count() == 0, "{said}");
    }
}

#[test]
fn a_users_python_settings_do_not_reach_the_program() {
    if lacks(&["python3"]) {
        return;
    }
    let program = "import sys\nprint(sys.stdout.write_through, __debug__)";
    let folder =
        Folder::new().with("p/1.in", "1\n").with("p/1.out", "False True\n").with("my.py", program);
    let mut command = folder.command("check p my.py");
    command.env("PYTHONUNBUFFERED", "1").env("PYTHONOPTIMIZE", "1");
    crate::Outcome::from(command.output().unwrap()).exits(0);
}

#[test]
fn a_slow_or_deep_program_is_shown_its_line() {
    if lacks(&["python3", "javac"]) {
        return;
    }
    let java = |body: &str| {
        format!(
            "package p;\nclass Main {{\nstatic int f(int n) {{ return f(n + 1) + 1; }}\npublic static void main(String[] a) {{\n{body}\n}} }}"
        )
    };
    let folder = one_test("1", "1").with(
        "my.py",
        "import sys\nprint('n is', input(), file=sys.stderr, flush=True)\nwhile True: pass",
    );
    let folder = folder
        .with("Spin.java", java("for (long n = 0; n >= 0; n++) Thread.onSpinWait();"))
        .with("Deep.java", java("f(0);"));
    let slow = judged(&folder, "my.py --time-limit 0.2", "time_limit");
    assert_eq!(slow["stderr"], "n is 1\n");
    assert_has(&slow, "detail", "had not ended after 0.6 s");
    assert_has(&slow, "detail", "my.py:3");
    assert_has(
        &judged(&folder, "Spin.java --time-limit 0.5", "time_limit"),
        "detail",
        "Spin.java:5",
    );
    // The lower limit is less than Java needs to report the overflow.
    for megabytes in [128, 64] {
        let command =
            format!("check p Deep.java --memory-limit {megabytes} --time-limit 60 --json");
        assert_has(&folder.run(&command).exits(1).json(), "detail", "Deep.java:3");
    }
}

#[test]
fn what_went_wrong_outside_the_main_program_is_named() {
    if lacks(&["python3", "node"]) {
        return;
    }
    let folder = one_test("1", "1").with("helper.py", "").with("helper.js", "");
    let folder = folder.with("a.py", "import helper").with("a.js", "require('./helper')");
    folder.run("check p a.py").refuses("helper.py");
    folder.run("check p a.js").refuses("helper.js");
    let threaded = "import threading\nthreading.Thread(target=lambda: 1 // 0).start()";
    assert_has(
        &judged(&folder.with("b.py", threaded), "b.py", "runtime_error"),
        "detail",
        "ZeroDivisionError",
    );
}

#[test]
fn a_reference_answers_alone_and_gives_way_if_it_is_for_python_2() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = one_test("1 2", "3");
    folder.pipe("4 5", "judge p").refuses("no reference");
    let folder = folder.with("p/correct_a.py", "print 1").with("p/correct_b.py", SUM);
    assert_eq!(folder.pipe("4 5", "judge p").exits(0).stdout, "9\n");
}
