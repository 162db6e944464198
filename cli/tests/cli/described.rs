//! Inputs that are described in a line, and references that are borrowed from accepted solutions.

use crate::{Folder, check::lacks};

const SUM: &str = "input()\nprint(sum(map(int, input().split())))";

#[test]
fn a_description_in_a_folder_makes_validates_and_shrinks_inputs() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = Folder::new()
        .with("p/description.txt", "\u{feff}n=1..50\r\n\r\n[n] -9..9\r\n")
        .with("p/correct.py", SUM);
    let folder = folder.with("right.py", SUM).with("my.py", SUM.replace("sum(", "sum(set(") + ")");
    let report = folder.run("check p my.py --json").exits(1).json();
    assert_eq!(report["input"], "2\n1 1\n");
    let report = folder.run("check p right.py --budget 0.01 --json").exits(0).json();
    assert_eq!(
        (&report["reaches_limits"], &report["bounds"][1]["least"]),
        (&true.into(), &(-9).into())
    );
    folder.pipe("2\n1 10\n", "check p right.py --input -").refuses("line 2, at `10`");
    folder.run("check p my.py --inputs n=1..9;[m]1..9").refuses("column 9");
    folder.run("check p my.py --inputs a=1..9␣where␣a>9").refuses("no input was found");
}

#[test]
fn a_reference_is_used_as_far_as_it_reaches_and_larger_inputs_still_show_a_crash() {
    if lacks(&["python3"]) {
        return;
    }
    let deep = "def total(n): return n and n + total(n - 1)\nprint(total(int(input())))";
    let folder = Folder::new()
        .with("slow.py", deep)
        .with("my.py", "n = int(input())\nprint(n * (n + 1) // 2)");
    let check = "check my.py --reference slow.py --inputs n=1..10^6 --budget 0.01 --no-keep";
    folder.run(check).exits(0).says("highest n (").says("only checked for crashes");
    let folder =
        folder.with("my.py", "n = int(input())\nassert n < 50000\nprint(n * (n + 1) // 2)");
    let report = folder.run(&format!("{} --json", check.replace("0.01", "60"))).exits(1).json();
    assert_eq!([&report["verdict"], &report["input"]], ["runtime_error", "50000\n"]);
    folder
        .with("slow.py", "n = int(input())\nassert n > 1\nprint(sum(range(n + 1)))")
        .run(check)
        .refuses("The input:\n1");
}

#[test]
fn a_borrowed_reference_passes_the_samples_agrees_with_the_others_and_is_never_the_program() {
    if lacks(&["python3"]) {
        return;
    }
    let doubling =
        |at_five: u32| format!("n = int(input())\nprint({at_five} if n == 5 else 2 * n)");
    let folder = Folder::new()
        .with("c/1000/1.in", "1")
        .with("c/1000/1.out", "2")
        .with("c/1000/generator.py", "print(5)");
    let folder = folder
        .with("old/1000/a.py", "print(0)")
        .with("old/1000/b.py", doubling(7))
        .with("my.py", doubling(7));
    let check = "check 1000 my.py --problems c --solutions old --budget 0.01 --no-keep";
    folder.run(check).exits(0).says("none was trusted");
    let folder = folder.with("old/1000/c.py", doubling(10));
    folder.run(check).exits(1).says("c.py prints it");
    folder.with("old/1000/d.py", doubling(11)).run(check).exits(0).says("references disagree");
}
