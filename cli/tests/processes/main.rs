//! How `fewest check` runs, limits and ends programs, on any system and with no compiler.

mod actor;
#[path = "../folder/mod.rs"]
mod folder;

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs::{self, File},
};

use folder::{Folder, Outcome, wait_until};
use libtest_mimic::{Arguments, Trial};

fn main() {
    actor::act();
    macro_rules! trials {
        ($($test:ident if $applies:expr,)*) => {
            vec![$(Trial::test(stringify!($test), || {
                $test();
                Ok(())
            }).with_ignored_flag(!$applies)),*]
        };
    }
    let trials = trials![
        every_verdict_is_told_apart if true,
        limits_stop_a_program_while_it_runs if cfg!(any(windows, target_os = "linux")),
        a_source_is_built_under_any_name if true,
        no_child_outlives_the_end_or_a_timeout if true,
        no_program_outlives_a_killed_checker if cfg!(any(windows, target_os = "linux")),
        programs_are_found_as_at_the_prompt if cfg!(windows),
        python_is_the_launchers_and_never_the_stores_stub if cfg!(windows),
    ];
    // A program cannot be started while another thread's child holds it open for writing.
    let arguments = Arguments { test_threads: Some(1), ..Arguments::from_args() };
    libtest_mimic::run(&arguments, trials).exit();
}

/// A folder with a program for each of these names.
fn cast(names: &[&str]) -> Folder {
    let folder = Folder::new().with("alive", "");
    for name in names {
        let path = folder.path().join(format!("{name}{EXE_SUFFIX}"));
        fs::copy(env::current_exe().unwrap(), path).unwrap();
    }
    folder
}

#[track_caller]
fn assert_judged(role: &str, options: &str, verdict: &str, detail: &str) {
    let folder = cast(&[&format!("내 풀이 {role}"), "hoard"]);
    let outcome = folder.run(&format!("check 1107 {options} --json -- ./내␣풀이␣{role}"));
    let report = outcome.exits((verdict != "passed").into()).json();
    assert_eq!(report["verdict"], verdict, "{report:#}");
    assert!(report["detail"].to_string().contains(detail), "{report:#}");
}

fn every_verdict_is_told_apart() {
    for (role, verdict, detail) in [
        ("right", "passed", ""),
        ("wrong", "wrong_answer", ""),
        ("fail", "runtime_error", "code 3"),
        ("crash", "runtime_error", "a bad pointer"),
        ("abort", "runtime_error", "a failed assertion"),
        ("chatter", "runtime_error", "last words"),
        ("flood", "output_limit", "32 MB"),
    ] {
        assert_judged(role, "--time-limit 20 --budget 0.1", verdict, detail);
    }
    assert_judged("block", "--time-limit 0.2 --budget 0.1", "time_limit", "may be waiting");
}

/// None of these programs ends by itself.
fn limits_stop_a_program_while_it_runs() {
    assert_judged("spin", "--time-limit 0.3 --budget 0.1", "time_limit", "processor time");
    for role in ["hoard", "delegate"] {
        let options = "--time-limit 20 --memory-limit 100 --budget 0.1";
        assert_judged(role, options, "memory_limit", "100 MB");
    }
}

fn a_source_is_built_under_any_name() {
    let folder = cast(&["내 cc"]).with("새 폴더/내 풀이.c", "").with("틀린 풀이.c", "oops");
    let check = |file: &str| {
        let mut command = folder.command(&format!("check 1107 {file} --budget 0.1"));
        Outcome::from(command.env("CC", folder.path().join("내 cc")).output().unwrap())
    };
    check("새␣폴더/내␣풀이.c").exits(0).says("Passed");
    check("틀린␣풀이.c").exits(1).says("Compile error").says("틀린 풀이.c:1: error");
}

/// Each process in the role `hold` keeps a lock for as long as it lives.
fn assert_none_holds(folder: &Folder) {
    assert!(folder.path().join("ready").exists());
    let alive = File::open(folder.path().join("alive")).unwrap();
    wait_until(|| alive.try_lock().is_ok());
}

fn no_child_outlives_the_end_or_a_timeout() {
    for (role, verdict) in [("abandon", "Wrong answer"), ("await", "may be waiting")] {
        let folder = cast(&[role, "hold"]);
        folder
            .run(&format!("check 1107 --time-limit 0.5 --budget 0.1 -- ./{role}"))
            .exits(1)
            .says(verdict);
        assert_none_holds(&folder);
    }
}

/// Linux ends only the program itself then.
fn no_program_outlives_a_killed_checker() {
    let role = if cfg!(windows) { "await" } else { "hold" };
    let folder = cast(&["await", "hold"]);
    let line = format!("check 1107 --jobs 1 --time-limit 100 -- ./{role}");
    let mut checker = folder.command(&line).spawn().unwrap();
    wait_until(|| folder.path().join("ready").exists());
    checker.kill().unwrap();
    checker.wait().unwrap();
    assert_none_holds(&folder);
}

fn programs_are_found_as_at_the_prompt() {
    let folder = cast(&["내 right"]).with("run.bat", "@echo 0");
    for program in ["내␣right.exe", "-- 내␣right.exe", "-- 내␣right"] {
        folder.run(&format!("check 1107 --budget 0.1 {program}")).exits(0);
    }
    folder.run("check 1107 --budget 0.1 -- run").exits(1).says("Wrong answer");
    folder.run("check 1107 gone.exe").refuses("gone.exe");
}

fn python_is_the_launchers_and_never_the_stores_stub() {
    let check = |names: &[&str]| {
        let folder = cast(names).with("내 풀이.py", "");
        let mut command = folder.command("check 1107 내␣풀이.py --budget 0.1");
        Outcome::from(command.env("PATH", folder.path()).output().unwrap())
    };
    check(&["python", "py", "interpreter"]).exits(0).says("Passed");
    check(&["python"]).refuses("does not run Python 3");
}
