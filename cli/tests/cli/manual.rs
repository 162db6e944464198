//! Every `console` block of the manual prints what it shows.

use std::{fs, os::unix::fs::symlink, path::Path, process::Command};

use crate::{Folder, check::lacks};

/// Each command, with the text under it.
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap_or((example, "")))
}

/// How many runs a check takes, and what they use, depends on the machine.
fn without_run_counts(text: &str) -> Vec<String> {
    let steady = |line: &str| {
        let counts_runs = [" runs:", "번 실행해서", "MB"].iter().any(|sign| line.contains(sign));
        line.trim_end().replace(|c: char| counts_runs && c.is_ascii_digit(), "")
    };
    text.trim_end().lines().map(steady).collect()
}

/// A check that finds a fault ends by itself. On a busy machine it must not end by the clock first.
fn unhurried(line: &str) -> String {
    match line.contains("--budget") || line.contains("--samples") {
        true => line.to_owned(),
        false => line.replace("fewest check ", "fewest check --budget 600 "),
    }
}

#[test]
fn the_console_examples_are_true() {
    if lacks(&["python3"]) {
        return;
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = ["", "docs", "docs/guides", "docs/lessons"];
    let files = folders.map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let pages = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let folder = Folder::new();
    symlink(root.join("examples"), folder.path().join("examples")).unwrap();

    let mut count = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        for (line, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let script = format!("exec 2>&1; fewest() {{ \"$0\" \"$@\"; }}; {}", unhurried(line));
            let _ = fs::remove_dir_all(folder.path().join(".home"));
            let mut shell = Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_fewest")]);
            let printed = String::from_utf8(folder.host(shell).output().unwrap().stdout).unwrap();
            let page = page.display();
            assert_eq!(without_run_counts(&printed), without_run_counts(shown), "{page}: {line}");
            count += 1;
        }
    }
    assert!(count >= 20, "only {count} examples were found");
}
