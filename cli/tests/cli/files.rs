//! No file is lost, and no name acts on the terminal.

use std::{
    fs::{self, File},
    os::unix::fs::{PermissionsExt, symlink},
    process::Command,
};

use crate::{Folder, Outcome};

/// Runs a script in which `$0` is the command.
fn shell(folder: &Folder, script: &str) -> Outcome {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_fewest")]).current_dir(folder.path());
    shell.output().unwrap().into()
}

/// A file may grow to one block, so a write fails part of the way through.
const FAILING_WRITE: &str =
    r#"trap '' XFSZ; ulimit -f 1; exec "$0" lights solve --all-on 300 --output plan.txt"#;

#[test]
fn an_output_that_fails_leaves_what_was_there() {
    let folder = Folder::new().with("board.txt", "10").with("plan.txt", "old");
    folder.run("lights solve board.txt --output plan.txt").exits(1);
    folder.run("lights solve board.txt --output ./board.txt").refuses("overwrite");
    shell(&folder, r#""$0" lights solve --output board.txt <board.txt"#).refuses("overwrite");
    shell(&folder, FAILING_WRITE).says("presses").refuses("cannot write");
    assert_eq!((folder.read("plan.txt"), folder.read("board.txt")), (b"old".into(), b"10".into()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_closed_pipe_does_not_hide_a_failed_output() {
    let (folder, (reader, writer)) = (Folder::new(), std::io::pipe().unwrap());
    drop(reader);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{FAILING_WRITE} --json"), env!("CARGO_BIN_EXE_fewest")]);
    let output = shell.current_dir(folder.path()).stdout(writer).output().unwrap();
    Outcome::from(output).refuses("cannot write");
}

#[test]
fn an_output_goes_through_a_link() {
    let folder = Folder::new().with("real.txt", "old");
    let (real, link) = (folder.path().join("real.txt"), folder.path().join("link.txt"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.txt", &link).unwrap();
    folder.run("lights solve --all-on 1 --output link.txt").exits(0);
    assert!(link.is_symlink());
    assert_eq!(folder.read("real.txt"), b"1\n");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn names_reach_the_terminal_as_text() {
    let folder = Folder::new().with("a\x1b[2J\nb", "1").with("c", "1");
    for line in
        ["lights solve a\x1b[2J\nb c", "lights solve d\x1b[2J\nb", "check 1107 e\x1b[2J\nb.py"]
    {
        let outcome: Outcome =
            folder.command(line).env("CLICOLOR_FORCE", "1").output().unwrap().into();
        let printed = outcome.stdout + &outcome.stderr;
        assert!(!printed.contains("\x1b[2J") && !printed.contains("\nb"), "{printed:?}");
    }
}

#[test]
fn a_file_that_does_not_fit_in_memory_is_refused() {
    let folder = Folder::new();
    File::create(folder.path().join("huge")).unwrap().set_len(4_500_000_000).unwrap();
    shell(&folder, r#"ulimit -v 4000000; exec "$0" lights solve huge"#).refuses("memory");
}
