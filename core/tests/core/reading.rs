//! Files as people save them.

use fewest_core::{
    Setting,
    lights::{Board, Entry, Format, Setup},
};
use proptest::prelude::*;

fn read(setup: &Setup, text: &str) -> String {
    setup
        .read(text.as_bytes())
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .board()
        .to_string()
}

#[test]
fn one_board_in_many_spellings() {
    for text in [
        "100\n011",
        "\u{feff}\r\n100  \r\n011\r\n\r\n",
        "100\r011\r",
        "1 0 0\n0 1 1",
        "1, 0, 0,\n0, 1, 1,\n,,,\n",
        ";1;0;0\n;0;1;1",
        "1\t0\t0\n0\t1\t1",
        "\"1\",\"0\",\"0\"\n\"0\",\"1\",\"1\"",
        "1\u{a0}0\u{a0}0\n0 1 1",
        "100\n\n011",
        "1|0|0\n0|1|1",
        "[[1,0,0],[0,1,1]]",
        "  100\n  011",
        "2 3\n100\n011",
        "3x2\n100\n011",
        "Level 10\n========\n\n2,3\n1,0,0\n0,1,1",
        "sep=;\nBox 10;;\n1;0;0\n0;1;1",
        "O##\n#oO",
        "Board one\nOXx\nXOO",
        "*..\n.**",
        "#..\n.xX",
        "P1\n# by hand\n3 2\n100 011",
        "3x2:000000000,8c",
        "My game\n3X2:00000\n0000,8C\n",
    ] {
        assert_eq!(read(&Setup::new(), text), "100\n011\n", "{text:?}");
    }
    let utf16: Vec<u8> = "\u{feff}100\n011".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [&utf16[..], b"P4 3 2\n\x80\x7f", b"P4\n#c\n3 2 \x80\x60\n"] {
        assert_eq!(Setup::new().read(bytes).unwrap().board().to_string(), "100\n011\n");
    }
    assert_eq!(read(&Setup::new().lit_symbols("■"), "Level one\n■□-\n_■■"), "100\n_11\n");
    for emoji in ["⬜\u{fe0f}⬛\u{fe0f}\n⬛⬜", "⬜\u{fe0f} ⬛\u{fe0f}\n⬛ ⬜"] {
        assert_eq!(read(&Setup::new().lit_symbols("⬜\u{fe0f}"), emoji), "10\n01\n");
    }
}

#[test]
fn a_first_row_is_not_taken_for_a_size() {
    assert_eq!(read(&Setup::new(), "1\n1"), "1\n1\n");
    assert_eq!(read(&Setup::new(), "1 1\n0 1"), "11\n01\n");
    assert_eq!(read(&Setup::new().states(3), "22\n01\n10"), "22\n01\n10\n");
    assert_eq!(read(&Setup::new().states(3), "3x2\n2 2\n0 1\n1 0"), "22\n01\n10\n");
}

#[test]
fn titles_and_sizes_do_not_outvote_a_board() {
    assert_eq!(read(&Setup::new().lit_symbols("x"), "2x3\n---\n---"), "000\n000\n");
    assert_eq!(read(&Setup::new().states(3), "Level 3\n1 0\n0 0"), "10\n00\n");
    assert_eq!(read(&Setup::new(), "Title\n===\n\"O\",\"O\",\"O\",\"X\""), "1110\n");
    let falling = "\"2\",\"1\",\"0\",\"1\"\n\"1\",\"0\",\"1\",\"2\"\n\"0\",\"2\",\"1\",\"1\"";
    assert_eq!(read(&Setup::new().states(3), falling), "2101\n1012\n0211\n");
}

#[test]
fn doubtful_input_is_refused_with_its_place_and_cause() {
    for (states, text, place, words) in [
        (2, "010\n01\n111", (2, 1), "is 2 wide"),
        (2, "010\n0?0", (2, 2), "found `?`"),
        (2, "0?0\n010", (1, 2), "`?`"),
        (2, "lll\n010", (1, 1), "`l`"),
        (2, "TRUE,FALSE,TRUE\n0,1,0", (2, 1), "true or false"),
        (2, "o*\n*o", (1, 1), "both read as lit"),
        (2, " OO\nOO ", (2, 1), "another column"),
        (2, "about 1,0,0,1\n0,1,1,0", (1, 1), "`about`"),
        (2, "Board: 1001\n0110", (1, 1), "`Board:`"),
        (2, "001 # top row\n110", (1, 1), "`001`"),
        (2, "O1O\n010", (1, 2), "`1`"),
        (2, "020\n010", (1, 2), "`states`"),
        (2, "###\n###", (1, 1), "`lit_symbols`"),
        (2, "O#\n.O", (2, 1), "three kinds"),
        (2, "*#\n#*", (1, 2), "`lit_symbols`"),
        (2, "01\n11\n\n10\n00", (4, 1), "`each`"),
        (2, "01\n\n11\n10", (3, 1), "`each`"),
        (2, "1,,0\n1,1,0", (1, 3), "empty"),
        (2, "1,0,\n,1,0", (2, 2), "another column"),
        (2, "101 010 111", (1, 1), "more than one cell"),
        (2, "3 3\n100\n011", (1, 1), "that board's size"),
        (3, "2 2\n0 1\n1 0", (1, 1), "size or the first row"),
        (12, "11\n10", (1, 1), "comma"),
        (2, "P1 2 2\n10\n02", (3, 2), "pixel"),
        (2, "3x3:d07,798", (1, 5), "needs 21"),
        (2, "3x3c#12345", (1, 5), "random seed"),
        (2, "{\"state\": 4}", (1, 2), "unknown field"),
        (2, "// my cubes\n{\"state\": 4}", (2, 2), "unknown field"),
    ] {
        let error = Setup::new().states(states).read(text.as_bytes()).expect_err(text);
        assert_eq!(error.line_and_column(), Some(place), "{text:?}: {error}");
        assert!(error.to_string().contains(words), "{text:?}: {error}");
    }
}

#[test]
fn huge_claims_and_contradictions_are_refused() {
    let wiring = r#"{"states": 4, "lights": [1], "buttons": [[1]]}"#;
    for (setup, text, words) in [
        (Setup::new(), "P4\n999999999 999999999\n", "limit"),
        (Setup::new(), "P4\n60000 60000\n\0", "but 1 follow"),
        (Setup::new(), "P1\n60000 60000\n1", "but 1 follow"),
        (Setup::new(), "60000x60000:0,0", "limit"),
        (Setup::new(), &format!("{{\"target\":{}", "[".repeat(100_000)), "limit of 128"),
        (Setup::new(), r#"{"lights": [1], "buttons": [[2]]}"#, "button 1 names light 2"),
        (Setup::new(), r#"{"lights": [2], "buttons": [[1]]}"#, "a state (or raise"),
        (Setup::new().lit_symbols("x"), "XO\nOX", "both read as dark"),
        (Setup::new().states(3), wiring, "`states`"),
        (Setup::new().wrap(true), wiring, "`wrap`"),
    ] {
        let error = setup.read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn flip_ids_in_every_spelling_are_one_puzzle() {
    let matrix = "d071191c4e9a4c47058d8";
    let id = |head: &str, comma: &str| format!("{head}{matrix}{comma}798");
    let plain = Setup::new().read(id("3x3:", ",").as_bytes()).unwrap();
    assert!(plain.is_inverted());
    for text in [
        id("3:", ","),
        id("3c:", ","),
        id("Game ID: 3x3:", ","),
        id("https://example.org/flip.html#3x3%3A", "%2C"),
    ] {
        assert_eq!(Setup::new().read(text.as_bytes()).as_ref(), Ok(&plain), "{text}");
    }
}

#[test]
fn machines_and_matrices_are_wirings() {
    let presses = |text: &str| {
        Setup::new().read(text.as_bytes()).unwrap().solve().unwrap().solution().unwrap().presses()
    };
    assert_eq!(presses("[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}"), 2);
    assert_eq!(presses(r#"{"states": 5, "lights": [1], "matrix": [[2]]}"#), 2);
    assert_eq!(presses(r#"{"states": 5, "lights": [1], "matrix": [[-1]]}"#), 1);
    assert_eq!(presses(r#"{"states": 5, "lights": [1], "buttons": [[1, 1]]}"#), 4);
}

#[test]
fn what_is_passed_over_is_noted() {
    for (text, words) in [
        ("My level\n10\n01", "the title `My level` on line 1"),
        ("2x2\n10\n01", "the size"),
        ("  a b c\n1 1 0 0\n2 0 1 0\n3 0 0 1", "the row labels"),
        ("grid = [[1, 0], [0, 1]]", "the name `grid`"),
        ("100010001", "as one row"),
        ("[#.] (0) (1) {3,5}", "`{3,5}`"),
        (r#"{"lights": [1], "buttons": [[1, 1]]}"#, "\"matrix\""),
    ] {
        let setup = Setup::new();
        let mut reader = setup.reader();
        reader.puzzle(text.as_bytes()).unwrap();
        let notes = reader.notes();
        assert!(
            notes.iter().any(|note| crate::english(note.message()).contains(words)),
            "{text:?}: {notes:?}"
        );
    }
}

#[test]
fn other_files_are_called_what_they_seem_to_be() {
    for (bytes, words) in [
        (&b"\x89PNG\r\n\x1a\n"[..], "PNG picture"),
        (b"PK\x03\x04", "workbook"),
        (b"<?xml version=\"1.0\"?>\n<level>010</level>", "XML"),
        (b"0x1b3f0a2", "bit mask"),
        (b"[[1, 0, ..., 1], [0, 1, ..., 1]]", "left out"),
    ] {
        let error = Setup::new().read(bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_refusal_names_the_setting_that_settles_it() {
    for (text, setting, settled, board) in [
        ("x--|-x-|--x", Setting::LitSymbols, Setup::new().lit_symbols("x"), "100\n010\n001\n"),
        ("123\n321", Setting::Symbols, Setup::new().symbols("123"), "012\n210\n"),
        ("101 010 111", Setting::Size, Setup::new().size(3, 3), "101\n010\n111\n"),
    ] {
        let error = Setup::new().read(text.as_bytes()).unwrap_err();
        assert!(error.fix().unwrap().settings().contains(&setting), "{error}");
        assert_eq!(read(&settled, text), board);
    }
}

#[test]
fn a_title_is_a_title_above_any_board() {
    for board in ["10\n01\n", "101\n010\n", "101\n010\n111\n", "1\n"] {
        for title in
            ["Level 101", "Level 10", "Level 1", "No. 5", "5x5 puzzle", "[Stage 11]", "# 3"]
        {
            assert_eq!(read(&Setup::new(), &format!("{title}\n{board}")), board);
        }
    }
}

#[test]
fn a_field_is_understood_or_harmless_or_refused() {
    let level = |fields: &str| {
        Setup::new().read(format!(r#"{{"grid": [[0, 0, 0], [1, 0, 1]], {fields}}}"#).as_bytes())
    };
    for fields in
        [r#""states": "3""#, r#""numStates": 3, "size": [2, 3], "author": "me", "bestScore": 4"#]
    {
        assert_eq!(level(fields).unwrap().states(), 3);
    }
    for fields in [
        r#""colors": ["a", "b"]"#,
        r#""size": 5"#,
        r#""width": 2"#,
        r#""k": 3"#,
        r#""wrap": true"#,
        r#""board": [[1]]"#,
    ] {
        level(fields).expect_err(fields);
    }
    for text in [
        r#"{"weights": [[0, 1], [1, 0]]}"#,
        "m = [[1, 0]].T",
        "m = [[1, 0]]\nm[0][0] = 0",
        "states = 3\nm = [[1, 0]]",
    ] {
        Setup::new().read(text.as_bytes()).expect_err(text);
    }
}

#[test]
fn packs_are_divided_by_their_grammar_alone() {
    for (setup, text, boards) in [
        (Setup::new().lit_symbols("y"), "2\n2\nww\nww\n1\ny\n", "00/00/ 1/"),
        (Setup::new(), "##\n##\n\nO#\n##", "00/00/ 10/00/"),
        (Setup::new(), "2 3\n101\n010\n1 3\n110\n0 0\n", "101/010/ 110/"),
        (Setup::new(), "10\n01\n---\n11\n00", "10/01/ 11/00/"),
        (Setup::new().size(2, 2), "1001\n1100", "10/01/ 11/00/"),
        (Setup::new(), r#"{"states": 3, "levels": {"a": [[2]], "b": ["10", "01"]}}"#, "2/ 10/01/"),
        (Setup::new(), "{\"grid\": [[1]]}\n{\"grid\": [[1\n{\"grid\": [[0]]}", "1/ bad 0/"),
    ] {
        let pack = setup.reader().each_in_text(text).unwrap();
        let shown = |entry: &Entry| {
            entry
                .puzzle
                .as_ref()
                .map_or("bad".into(), |puzzle| puzzle.board().to_string().replace('\n', "/"))
        };
        assert_eq!(pack.iter().map(shown).collect::<Vec<_>>().join(" "), boards, "{text}");
    }
    Setup::new().reader().each_in_text("3\n\n10\n01\n\n11\n00").expect_err("one board is missing");
}

#[test]
fn doubtful_graphs_and_wirings_are_refused() {
    let edges = Setup::new().format(Format::Edges);
    for (setup, text, words) in [
        (&Setup::new(), r#"{"adjacency": [[0, 1], [0, 0]]}"#, "other way round"),
        (&Setup::new(), r#"{"edges": [["a", "b"]], "lights": {"c": 0}}"#, "`c` is not one"),
        (&Setup::new(), r#"{"edges": [[1, 2]], "lights": [1, 1, 1]}"#, "which vertices"),
        (&Setup::new(), r#"{"lights": [1, 1], "buttons": [[1, 0], [1, 1]]}"#, "\"matrix\""),
        (
            &Setup::new(),
            r#"{"lights": {"a": 1}, "buttons": {"x": ["A"]}}"#,
            "no light has that name",
        ),
        (&edges, "3 2\n1 2\n2 3", "counts"),
        (&edges, "My graph\n1 2", "title"),
        (&edges, "a b 5", "two names"),
        (&Setup::new().format(Format::Graph6), "ExC", "6 vertices"),
    ] {
        let error = setup.read(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_game_id_keeps_the_direction_of_its_matrix() {
    let puzzle = Setup::new().read(b"2x1:d,8").unwrap();
    assert_eq!([puzzle.lights_of(0), puzzle.lights_of(1)], [vec![0, 1], vec![1]]);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn a_printed_board_reads_back(
        (rows, columns) in (1..4_usize, prop_oneof![1..4_usize, 60..135_usize]),
        states in proptest::sample::select(vec![2_u32, 2, 3, 10, 11, 256]),
        values in proptest::collection::vec(proptest::option::weighted(0.995, any::<u8>()), 405),
    ) {
        let cells = values.iter().take(rows * columns).map(|value| value.map(|value| u32::from(value) % states));
        let board = Board::new(rows, columns, cells).unwrap();
        let text = if states > 10 { format!("{rows}x{columns}\n{board:#}") } else { board.to_string() };
        prop_assert_eq!(read(&Setup::new().states(states), &text), board.to_string());
    }
}

#[test]
fn a_row_with_a_bad_cell_is_no_title() {
    for first in ["NaN,0,1", "1;inf;0", "#N/A,0,1", "#DIV/0!\t0\t1"] {
        let error = Setup::new().read(format!("{first}\n0,1,1\n1,1,0").as_bytes()).unwrap_err();
        assert_eq!(error.line_and_column().map(|(line, _)| line), Some(1), "{first}");
    }
}
