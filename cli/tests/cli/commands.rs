use serde_json::json;

use crate::Folder;

#[test]
fn judge_prints_the_number_alone() {
    assert_eq!(Folder::new().pipe("5457\n3\n6 7 8\n", "judge 1107").exits(0).stdout, "6\n");
    assert_eq!(Folder::new().with("in", "O##\nO##").run("judge lights in").exits(0).stdout, "-1\n");
    Folder::new().pipe("5\n3\n1 2\n", "judge remote").refuses("line 3, column 4");
}

#[test]
fn remote_gives_the_keys_or_the_reason() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("remote 5457 --from 100 --broken 6,7,8").stdout,
        "6 presses: 5 4 5 5, then + twice\n"
    );
    folder.pipe("7\n", "remote - --width 3 --confirm --broken -").exits(0).says("0 0 7 OK");
    folder
        .run("remote 52 --from 23 --broken 5,up,down")
        .exits(1)
        .says("up and down are both broken");
    let expected = json!({ "reachable": true, "presses": "3", "digits": null, "steps": "3", "direction": "down" });
    assert_eq!(
        folder.run("remote 98 --from 2 --min 1 --max 99 --wrap --broken 1,7-9 --json").json(),
        expected
    );
}

#[test]
fn displays_are_drawn_with_their_faults_marked() {
    let folder = Folder::new();
    let drawn = "\
1 can turn into 1 other reading.
1 with 1 fault.

               ##
   |             |

   |             |

1 (true)      7 (1 fault)
";
    folder.run("display misread 1").exits(0).says(drawn);
    folder
        .run("display recover acfg␣bc --kind dead")
        .exits(0)
        .says("is 51, with 1 fault")
        .says("Dead: d of digit 1.");
    folder
        .run("display recover 0x92␣0xf9 --faults 0")
        .exits(1)
        .says("--active-low, the frames read 51");
    folder.run("display recover 0x5b␣0x7b --kind dead").says("--bits abcdefg, the frames read 59");
    folder
        .pipe("08:5d:6d:80:6b\n", "display recover - --bits dcegbfa --signed")
        .exits(0)
        .says("is -23.5,");
    folder.run("display recover 0x6d␣0x06 --active-low --active-high").says("is 51, with 0");
    folder
        .run("display recover 09 10 --step 1")
        .says("The frames read 09, 10.")
        .says("assumes the fewest");
    let wires =
        folder.run("display diagnose --sent text:20 --seen abdef␣abcdeg --bits abcdefg").exits(0);
    wires.says("Wires f and g are exchanged.").says("g  b g  b").says("DIGITS[10] = {0x7D, 0x30,");
    folder
        .run("display diagnose --sent 1 --seen 1 --sent 1 --seen 7")
        .exits(1)
        .says("Nothing fits");
    let font = folder.run("display font 7447 --json").json();
    assert_eq!(
        (&font["flips"][4][9], &font["confusions"][0]),
        (&json!(1), &json!({ "digits": [0, 8], "segment": "g" }))
    );
}

#[test]
fn bad_usage_names_the_option() {
    for (line, option) in [
        ("remote 500 --max 99", "--max"),
        ("remote 5 --wrap", "--wrap"),
        ("remote 5 --width 0", "--width"),
        ("remote 5 --min 9 --max 3", "--min"),
        ("remote 5 --channels 5,6 --max 9", "--channels"),
        ("remote 5 --channels 5,6 --from 9", "--from"),
        ("remote 5 --broken 8-6", "--broken"),
        ("remote 5 --broken 0-10", "--broken"),
        ("remote 5 --from -3", "--from"),
        ("display misread 08:59", "--clock"),
        ("display misread 25:00 --clock", "--clock"),
        ("display misread 08:59 --clock --max 12", "--max"),
        ("display misread 50 --max 48", "--max"),
        ("display misread 500 --digits 2", "--digits"),
        ("display misread 5 --digits 99999999", "--digits"),
        ("display misread 5 --faults any --exactly", "--exactly"),
        ("display misread 5 --faults -1", "--faults"),
        ("display misread 5 --list 99999999", "--list"),
        ("display misread 5 --font abc", "--font"),
        ("display recover bc --bits abc", "--bits"),
        ("display recover bc --active-low", "--active-low"),
        ("display recover bc --max 10", "--max"),
        ("display recover bc,bc,bc,bc,bc,bc,bc,bc --step 1", "--step"),
        ("lights solve --all-on 9999999x9999999", "--all-on"),
        ("lights solve --all-on 3 --states 257", "--states"),
        ("lights solve --all-on 3 --time-limit -1", "--time-limit"),
        ("lights solve --all-on 3 --threads 0", "--threads"),
        ("lights solve --all-on 3 --output plan.gif", "--output"),
        ("lights solve --all-on 3 --states 3 --output plan.pbm", "--output"),
        ("check 1107 a.py --budget 0", "--budget"),
    ] {
        Folder::new().run(line).refuses(option);
    }
}

#[test]
fn completions_and_manual_pages_cover_the_commands() {
    let folder = Folder::new();
    folder.run("completions bash").exits(0).says("--time-limit");
    folder.run("man").exits(0).says(".TH fewest");
    folder.run("man pages").exits(0);
    assert!(
        String::from_utf8(folder.read("pages/fewest-lights-solve.1")).unwrap().contains("wrap")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in ["lights solve --all-on 1000 --json", "lights generate 1000", "completions zsh"] {
        let mut child = Folder::new().command(line).current_dir(".").spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(crate::Outcome::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
    }
}

#[test]
fn a_remote_knows_its_keys_and_the_order_of_its_channels() {
    let folder = Folder::new();
    folder.run("remote 51 --from 52 --broken 5,--").refuses("no such key");
    assert!(folder.run("remote 9 --channels 7,2,9").stderr.contains("ascending order"));
    assert_eq!(folder.run("remote 9 --channels 2,7-9").stderr, "");
}

#[test]
fn suggestions_in_json_name_the_options() {
    let json = Folder::new().run("display recover 0xfc,0x60,0xda --json").exits(0).json();
    let expected = serde_json::json!({ "options": "--bits abcdefgp", "text": "012", "faults": 0 });
    assert_eq!(json["suggestions"][0], expected);
}

#[test]
fn help_is_in_korean_when_that_is_chosen() {
    Folder::new().run("check --help --lang ko").exits(0).says("사용법").says("입력 조건");
    Folder::new().run("--lang=ko lights solve -h").exits(0).says("모두 켜진 판");
}
