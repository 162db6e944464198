use serde_json::{Value, json};

use crate::Folder;

#[test]
fn a_plan_is_drawn_and_listed() {
    let expected = "\
1 press, the only solution. The board is 3×3.

     1  2  3
  1  O [O] O
  2  .  O  .
  3  .  .  .

O lit   . dark   [ ] press

Press, in any order:
  row 1: column 2
";
    assert_eq!(Folder::new().pipe("111\n010\n000", "lights solve").exits(0).stdout, expected);
}

#[test]
fn json_has_the_promised_fields() {
    let folder = Folder::new().with("target", "0_\n11").with("row", "2 3");
    let solved = json!({
        "solvable": true, "presses": 1, "proven": true, "lower_bound": 1, "nullity": 0, "solutions": "1",
        "rows": 2, "columns": 2, "plan": [[0, null], [0, 1]],
    });
    assert_eq!(
        folder.pipe("0_\n00", "lights solve --json --target-file target").exits(0).json(),
        solved
    );
    let unsolvable = json!({ "solvable": false, "rows": 1, "columns": 2, "nullity": 1, "certificate": [[1, 1]] });
    assert_eq!(folder.pipe("10", "lights solve --json").exits(1).json(), unsolvable);

    let wiring =
        r#"{"states": 4, "lights": [0, 1], "buttons": [[1], [1, 2]], "target": "uniform"}"#;
    let uniform = folder.pipe(wiring, "lights solve --json").json();
    assert_eq!((&uniform["plan"], &uniform["level"]), (&json!([1, 0]), &json!(1)));
    assert_eq!(
        folder.pipe(wiring, "lights solve --json --target-file row").json()["plan"],
        json!([0, 2])
    );
}

#[test]
fn a_search_that_is_cut_short_exits_3_with_its_bound() {
    let best = Folder::new()
        .run("lights solve --all-on 159 --time-limit 0 --summary --json")
        .exits(3)
        .json();
    assert_eq!((&best["proven"], &best["plan"]), (&json!(false), &Value::Null));
    assert!(best["lower_bound"].as_u64() < best["presses"].as_u64());
}

#[test]
fn a_bad_file_does_not_hide_the_others() {
    let folder = Folder::new().with("good", "11").with("impossible", "10").with("bad", "1?");
    folder.run("lights solve good impossible").exits(1).says("impossible: Unsolvable");
    let all = folder.run("lights solve bad good missing impossible --json").exits(2);
    let lines: Vec<Value> =
        all.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let summary: Vec<_> = lines
        .iter()
        .map(|line| (line["file"].as_str().unwrap(), line["solvable"].as_bool()))
        .collect();
    assert_eq!(
        summary,
        [("bad", None), ("good", Some(true)), ("missing", None), ("impossible", Some(false))]
    );
    all.refuses("bad: line 1, column 2");
}

#[test]
fn a_pack_gets_a_result_for_each_board_and_totals() {
    let folder = Folder::new().with("pack", "Easy\n11\n10\n\nBroken\n1?\n01\n\nLast\n11\n11\n");
    folder.run("lights solve pack").refuses("--each");
    folder
        .run("lights solve pack --each --summary")
        .exits(2)
        .says("3 puzzles: 2 proven, 1 refused.");
    let all = folder.run("lights solve pack --each --json").stdout;
    let last: Value = serde_json::from_str(all.lines().last().unwrap()).unwrap();
    assert_eq!(
        [&last["index"], &last["name"], &last["presses"]],
        [&json!(3), &json!("Last"), &json!(4)]
    );
}

#[test]
fn boards_are_drawn_as_their_players_see_them() {
    let folder = Folder::new();
    folder.pipe("2x1:9,8", "lights solve").exits(0).says("[.] O");
    folder.pipe("11", "lights solve --locked 1,1").exits(0).says("(O)[O]");
    folder.pipe(" 1 1\n1 1 1\n 1 1", "lights solve --rule hex").exits(0).says("O  [O]  O");
}

#[test]
fn generated_boards_are_read_back_and_follow_their_seed() {
    let folder = Folder::new();
    for game in ["--states 2", "--states 12", "--wrap", "--rule square"] {
        let generate = || {
            folder.run(&format!("lights generate 4x5 --presses 4 --seed 9 {game}")).exits(0).stdout
        };
        assert_eq!(generate(), generate());
        assert_eq!(
            folder.pipe(&generate(), &format!("lights solve --json {game}")).json()["presses"],
            4
        );
    }
    assert_eq!(folder.run("lights generate 5 --presses 16").exits(1).stdout, "");
}

#[test]
fn every_output_format_holds_the_plan() {
    let folder = Folder::new();
    for name in ["plan.txt", "plan.pbm", "plan.png", "plan.SVG"] {
        folder.run(&format!("lights solve --all-on 3 --output {name}")).exits(0);
    }
    assert_eq!(folder.read("plan.txt"), b"101\n010\n101\n");
    assert_eq!(folder.read("plan.pbm"), b"P4\n3 3\n\xa0\x40\xa0");
    assert_eq!(String::from_utf8(folder.read("plan.SVG")).unwrap().matches("#ffffff").count(), 5);

    let mut reader =
        png::Decoder::new(std::io::Cursor::new(folder.read("plan.png"))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let side = reader.next_frame(&mut pixels).unwrap().width as usize;
    let is_white = |cell: usize| {
        pixels[3 * ((44 + cell / 3 * 56) * side + 44 + cell % 3 * 56)..][..3] == [255; 3]
    };
    assert!((0..9).all(|cell| is_white(cell) == (cell % 2 == 0)));
}

#[test]
fn a_plan_is_not_the_only_one_if_another_level_has_one() {
    let folder = Folder::new();
    folder.pipe("110\n100\n000\n", "lights solve").exits(0).says("1 press, the only solution");
    folder
        .pipe("110\n100\n000\n", "lights solve --target uniform")
        .exits(0)
        .says("fewest of 2 solutions");
}

#[test]
fn counters_have_three_answers_on_machines_wirings_and_grids() {
    let solve = |input: &str, options: &str| {
        Folder::new().pipe(input, format!("lights solve --counters {options}").trim_end())
    };
    solve("[..] (0) (0,1) (1) {4000000000,3999999999}", "").exits(0).says("4000000000 presses");
    solve("[..] (0,1) (1) {5,3}", "").exits(1).says("no whole numbers of presses");
    let wiring = r#"{"lights": [1, 0], "matrix": [[1000, 0], [1, 1]], "target": [2008, 7]}"#;
    assert_eq!(solve(wiring, "--json").json()["plan"], serde_json::json!([2, 7]));
    solve("00\n00", "--target 3000").exits(0).says("4000 presses").says("[1000]");
    solve("1 0\n0 12", "--target 5").exits(1).says("counters only go up");
    solve("[..] (0) (1) {1,2,3}", "").refuses("3 counts");
    solve("[..] (0) (1)", "").refuses("expected `{`");
    solve(r#"{"lights": [0], "matrix": [[-1]], "target": [3]}"#, "").refuses("from 0 to");
    solve("00\n00", "--target 5000000000").refuses("from 0 to 4000000000");
    solve("00\n00", "--target uniform").refuses("uniform");

    let dark = format!("{}\n", "0".repeat(40)).repeat(40);
    let stopped = solve(&dark, "--target 1000 --time-limit 0 --json").exits(3);
    assert_eq!(stopped.json()["solvable"], serde_json::Value::Null);
    // The counters must gain 1,600,000 in all, and no press adds more than 5.
    assert!(stopped.json()["lower_bound"].as_u64() >= Some(320_000));
    solve(&dark, "--target 1000 --time-limit 0").exits(3).says("Undecided");
}

#[test]
fn a_long_pack_keeps_its_order_and_its_totals_on_any_threads() {
    // The last two lines are a graph too large for a word, and no graph.
    let large = format!("~?@@{}", "?".repeat(347));
    let line = |at: usize| match at % 4000 {
        3998 => large.clone(),
        3999 => "no graph".into(),
        _ => format!(
            "E{}{}?",
            char::from(63 + (at % 64) as u8),
            char::from(63 + (at / 64 % 64) as u8)
        ),
    };
    let clean: String = (0..30_000).map(|at| line(at % 3998) + "\n").collect();
    let mixed: String = (0..4000).map(|at| line(at) + "\r\n").collect();
    let folder = Folder::new().with("pack", clean + &mixed);
    let run = |options: &str| {
        folder.run(&format!("lights solve pack --format graph6 --json {options}")).exits(2)
    };
    let each = run("--each --threads 1").stdout;
    assert!(each == run("--each --threads 5").stdout);
    let presses = |(line, index): (&str, u64)| {
        let answer: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(answer["index"], index);
        answer["presses"].as_u64().unwrap_or(0)
    };
    let presses: u64 = each.lines().zip(1..).map(presses).sum();
    let total = run("--total --threads 3");
    assert!(total.stderr.contains("Puzzle 34000: line 34000"), "{}", total.stderr);
    let total = total.json();
    assert_eq!(
        (&total["proven"], &total["presses"]),
        (&33_999.into(), &presses.to_string().into())
    );
}

#[test]
fn a_closed_pipe_keeps_a_known_answer() {
    let folder = Folder::new().with("board", "10000\n00000\n00000\n00000\n00000\n\n".repeat(3000));
    let mut child = folder.command("lights solve board --each").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
