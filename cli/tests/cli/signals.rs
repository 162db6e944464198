//! Ctrl-C, and the processes that must not be left behind.

use std::{
    fs,
    process::{Child, Command, Stdio},
};

use crate::{Folder, Outcome, folder::wait_until};

/// Starts one child in its own group and one in a session of its own, and then blocks.
const SPAWNER: &str =
    "sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! $$ >>pids; touch ready; wait";

fn signal(child: &Child, name: &str) {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap();
}

/// Waits until a process has worked for so many hundredths of a second.
fn wait_for_work(child: &Child, ticks: u32) {
    wait_until(|| {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        assert!(!stat.contains(") Z"), "it ended");
        stat.split(' ').nth(13).unwrap().parse::<u32>().unwrap() > ticks
    });
}

fn interrupt(child: Child) -> Outcome {
    signal(&child, "INT");
    child.wait_with_output().unwrap().into()
}

fn assert_all_ended(folder: &Folder) {
    let pids = String::from_utf8(folder.read("pids")).unwrap();
    assert!(pids.split_whitespace().count() >= 3);
    for pid in pids.split_whitespace() {
        wait_until(|| {
            fs::read_to_string(format!("/proc/{pid}/stat"))
                .map_or(true, |stat| stat.contains(") Z"))
        });
    }
}

#[test]
fn ctrl_c_gives_the_best_plan_so_far() {
    let folder = Folder::new();
    let child = folder.command("lights solve --all-on 159 --time-limit none").spawn().unwrap();
    wait_for_work(&child, 50);
    interrupt(child).exits(3).says("the best so far");
}

#[test]
fn under_nohup_a_search_outlives_a_hang_up() {
    let mut nohup = Command::new("nohup");
    nohup
        .arg(env!("CARGO_BIN_EXE_fewest"))
        .args("lights solve --all-on 159 --time-limit none".split(' '));
    let child = nohup.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    wait_for_work(&child, 50);
    signal(&child, "HUP");
    wait_for_work(&child, 150);
    interrupt(child).exits(3);
}

#[test]
fn ctrl_c_before_an_answer_exits_130() {
    let folder = Folder::new();
    let mut child = folder.command("lights solve").spawn().unwrap();
    let _open = child.stdin.take();
    wait_until(|| fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() > 1);
    interrupt(child).exits(130);
}

#[test]
fn ctrl_c_during_a_write_leaves_no_file() {
    let folder = Folder::new();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let child = folder.command("lights solve --all-on 16384 --output plan.txt").spawn().unwrap();
    wait_until(|| files() > 0);
    interrupt(child).exits(130);
    assert_eq!(files(), 0);
}

#[test]
fn no_process_outlives_ctrl_c_a_timeout_or_the_end() {
    let folder = Folder::new().with("run.sh", SPAWNER);
    let child =
        folder.command("check 1107 --jobs 1 --time-limit 100 -- sh run.sh").spawn().unwrap();
    wait_until(|| folder.path().join("ready").exists());
    interrupt(child).exits(130);
    assert_all_ended(&folder);

    let folder = Folder::new().with("run.sh", SPAWNER);
    folder
        .run("check 1107 --time-limit 0.1 --budget 0.1 -- sh run.sh")
        .exits(1)
        .says("may be waiting");
    assert_all_ended(&folder);

    let folder = Folder::new().with("run.sh", SPAWNER.replace("wait", "echo 0"));
    folder.run("check 1107 --budget 0.5 -- sh run.sh").exits(1).says("Wrong answer");
    assert_all_ended(&folder);
}
