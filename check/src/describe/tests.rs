use std::{cell::RefCell, collections::HashSet};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::Value as Json;

use super::{Description, Layout};
use crate::Locale;

type Rows = Vec<Vec<i64>>;
/// A line of a description, how many lines of input it describes, and an independent check of those
/// lines. Both functions are given n and m. A letter is represented by its character code.
type Line = (String, fn(usize, usize) -> usize, Box<dyn Fn(usize, usize, &Rows) -> bool>);

fn are_distinct<T: std::hash::Hash + Eq>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.all(|item| seen.insert(item))
}

fn is_table(rows: &Rows, width: usize, low: i64, high: i64) -> bool {
    rows.iter()
        .all(|row| row.len() == width && row.iter().all(|value| (low..=high).contains(value)))
}

/// For each pair of vertices, numbered from 1, whether a path leads from the first to the second.
fn paths(n: usize, edges: &Rows, both_ways: bool) -> Vec<Vec<bool>> {
    let mut leads = vec![vec![false; n + 1]; n + 1];
    for edge in edges {
        leads[edge[0] as usize][edge[1] as usize] = true;
        leads[edge[1] as usize][edge[0] as usize] |= both_ways;
    }
    for (via, from, to) in
        (0..(n + 1).pow(3)).map(|at| (at / (n + 1).pow(2), at / (n + 1) % (n + 1), at % (n + 1)))
    {
        leads[from][to] |= leads[from][via] && leads[via][to];
    }
    leads
}

fn is_connected(n: usize, edges: &Rows) -> bool {
    paths(n, edges, true)[1].iter().skip(2).all(|&leads| leads)
}

fn random_line(layout: Layout, random: &mut ChaCha8Rng) -> Line {
    let low = [-1_000_000_000_000, -50, -1, 0, 1, 7][random.random_range(0..6)];
    let high = low + [12, 100, 3_000_000_000_000][random.random_range(0..3)];
    let range = format!("{low}..{high}");
    let one: fn(usize, usize) -> usize = |_, _| 1;
    let are_edges = |n: usize, rows: &Rows| is_table(rows, 2, 1, n as i64);
    match random.random_range(0..15) {
        0 => {
            (format!("[n] {range}"), one, Box::new(move |n, _, rows| is_table(rows, n, low, high)))
        }
        1 => (
            format!("[2..9] {range} distinct sorted"),
            one,
            Box::new(move |_, _, rows| {
                let length = rows[0].len();
                (2..=9).contains(&length)
                    && is_table(rows, length, low, high)
                    && rows[0].is_sorted_by(|a, b| a < b)
            }),
        ),
        2 => (
            "[n] 1..n distinct".into(),
            one,
            Box::new(|n, _, rows| is_table(rows, n, 1, n as i64) && are_distinct(rows[0].iter())),
        ),
        3 => (
            format!("[n] [m+1] {range}"),
            |n, _| n,
            Box::new(move |_, m, rows| is_table(rows, m + 1, low, high)),
        ),
        4 => (
            "[n] [n] 'a-d' once 'cd'".into(),
            |n, _| n,
            Box::new(|n, _, rows| {
                is_table(rows, n, 97, 100)
                    && [99, 100]
                        .iter()
                        .all(|code| rows.concat().iter().filter(|own| *own == code).count() == 1)
            }),
        ),
        5 => (
            "[n-1] (1..n 1..n) tree".into(),
            |n, _| n - 1,
            Box::new(move |n, _, rows| are_edges(n, rows) && is_connected(n, rows)),
        ),
        6 => (
            "[m] (1..n 1..n) simple connected".into(),
            |_, m| m,
            Box::new(move |n, _, rows| {
                let pairs = rows.iter().flat_map(|edge| [(edge[0], edge[1]), (edge[1], edge[0])]);
                are_edges(n, rows) && are_distinct(pairs) && is_connected(n, rows)
            }),
        ),
        7 => (
            "[m] (1..n 1..n) acyclic".into(),
            |_, m| m,
            Box::new(move |n, _, rows| {
                are_edges(n, rows)
                    && paths(n, rows, false)
                        .iter()
                        .enumerate()
                        .all(|(vertex, leads)| !leads[vertex])
            }),
        ),
        8 => (
            "[m] (a=1..n b=1..n where a < b) distinct".into(),
            |_, m| m,
            Box::new(move |n, _, rows| {
                are_edges(n, rows)
                    && rows.iter().all(|row| row[0] < row[1])
                    && are_distinct(rows.iter())
            }),
        ),
        9 => (
            "([n] v=0..20 where sum(v) <= 30)".into(),
            one,
            Box::new(|n, _, rows| is_table(rows, n, 0, 20) && rows[0].iter().sum::<i64>() <= 30),
        ),
        10 => (
            "[m] (1 1..n | 2 a=1..n a..n)".into(),
            |_, m| m,
            Box::new(|n, _, rows| {
                let fits = |row: &Vec<i64>| {
                    row.len() as i64 == row[0] + 1
                        && row[0] < 3
                        && row[1] >= 1
                        && row[1..].is_sorted()
                };
                rows.iter().all(|row| fits(row) && row[row.len() - 1] <= n as i64)
            }),
        ),
        11 => (
            "[n] [1..4] 'x-z' distinct".into(),
            |n, _| n,
            Box::new(|_, _, rows| {
                are_distinct(rows.iter())
                    && rows.iter().all(|row| {
                        (1..=4).contains(&row.len())
                            && row.iter().all(|code| (120..=122).contains(code))
                    })
            }),
        ),
        12 if layout == Layout::Arguments => (
            "([k=2..9] 1..k distinct)".into(),
            one,
            Box::new(|_, _, rows| {
                let length = rows[0].len();
                (2..=9).contains(&length)
                    && is_table(rows, length, 1, length as i64)
                    && are_distinct(rows[0].iter())
            }),
        ),
        13 if layout == Layout::Arguments => (
            format!("([k=n] [k] {range})"),
            |n, _| n,
            Box::new(move |n, _, rows| is_table(rows, n, low, high)),
        ),
        _ => (
            "[n] {2 3 5} descending".into(),
            one,
            Box::new(|n, _, rows| {
                rows[0].len() == n
                    && rows[0].iter().all(|value| [2, 3, 5].contains(value))
                    && rows[0].is_sorted_by(|a, b| a >= b)
            }),
        ),
    }
}

/// The input as lines of numbers, parsed without using the code under test.
fn plain_rows(input: &str, layout: Layout, lines: &[Line]) -> Rows {
    let codes = |text: &str| text.bytes().map(i64::from).collect::<Vec<_>>();
    if layout == Layout::Lines {
        let word = |word: &str| word.parse().map_or_else(|_| codes(word), |number| vec![number]);
        return input.lines().map(|line| line.split(' ').flat_map(word).collect()).collect();
    }
    let row = |json: &Json| match json {
        Json::String(text) => codes(text),
        Json::Array(items) => items.iter().map(|item| item.as_i64().unwrap()).collect(),
        _ => vec![json.as_i64().unwrap()],
    };
    let arguments: Vec<Json> = serde_json::from_str(input).unwrap();
    assert_eq!(arguments.len(), 2 + lines.len());
    let is_table = |json: &Json| {
        json.as_array().is_some_and(|items| items.iter().all(|item| !item.is_number()))
    };
    arguments
        .iter()
        .flat_map(|json| {
            if is_table(json) {
                json.as_array().unwrap().iter().map(row).collect()
            } else {
                vec![row(json)]
            }
        })
        .collect()
}

#[test]
fn all_that_is_made_or_shrunk_passes_a_plain_check() {
    for seed in 0..60 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let layout = if seed % 2 == 0 { Layout::Lines } else { Layout::Arguments };
        let lines: Vec<Line> =
            (0..random.random_range(1..=3)).map(|_| random_line(layout, random)).collect();
        let most = random.random_range(3..=9);
        let source: Vec<&str> = lines.iter().map(|line| &*line.0).collect();
        let source = format!("n=2..{most}; m=n-1..n*(n-1)/2; {}", source.join("; "));
        let description = Description::parse(&source, layout).unwrap();
        let check = |input: &str| {
            assert_eq!(description.objection(input), None, "{source}\n{input}");
            let mut rows = plain_rows(input, layout, &lines).into_iter();
            let [n, m] = [(); 2].map(|()| rows.next().unwrap()[0] as usize);
            assert!(
                (2..=most).contains(&n) && (n - 1..=n * (n - 1) / 2).contains(&m),
                "{source}\n{input}"
            );
            for (_, count, is_right) in &lines {
                let own: Rows = rows.by_ref().take(count(n, m)).collect();
                assert!(own.len() == count(n, m) && is_right(n, m, &own), "{source}\n{input}");
            }
            assert_eq!(rows.next(), None, "{source}\n{input}");
            n
        };
        let made: Vec<String> = description
            .required(seed)
            .chain(description.small(seed).take(10))
            .chain(description.any(seed).take(10))
            .collect();
        let sizes: HashSet<usize> = made.iter().map(|input| check(input)).collect();
        assert!(sizes.contains(&2) && sizes.contains(&most), "{source}: {sizes:?}");

        // If every input fails, shrinking must reach the least n. If inputs fail at random, every
        // input that is tried must still pass `check`.
        let largest = made.iter().max_by_key(|input| input.len()).unwrap();
        assert_eq!(check(&shrunk(&description, largest, |input| check(input) > 0)), 2, "{source}");
        let coin = RefCell::new(random);
        shrunk(&description, largest, |input| {
            check(input) > 0 && coin.borrow_mut().random_ratio(1, 9)
        });
    }
}

fn shrunk(description: &Description, failed: &str, fails: impl Fn(&str) -> bool) -> String {
    let best = RefCell::new(failed.to_owned());
    let first_failing = |inputs: &mut (dyn Iterator<Item = String> + Send)| {
        let found = inputs.enumerate().find(|(_, input)| fails(input));
        Ok(found.map(|(index, input)| (index, best.replace(input)).0))
    };
    description.shrink(failed, &first_failing, &|| false).unwrap();
    best.into_inner()
}

fn lines(source: &str) -> Description {
    Description::parse(source, Layout::Lines).unwrap()
}

#[test]
fn a_length_shrinks_with_its_lists_and_a_vertex_with_its_edges() {
    let has = |part: &'static str| move |input: &str| input.contains(part);
    let pair = lines("n=1..9; [n] 0..99; [n] 0..99");
    assert_eq!(shrunk(&pair, "4\n5 6 77 8\n1 2 3 4\n", has("77")), "1\n77\n0\n");
    let grid = lines("n=1..9 m=1..9; [n] [m] '.#'");
    assert_eq!(shrunk(&grid, "3 4\n....\n.##.\n....\n", has("##")), "1 2\n##\n");
    let graph = lines("n=2..9 m=1..20; [m] (1..n 1..n 1..99) simple connected");
    let input = "5 5\n1 2 3\n2 3 4\n3 5 77\n5 4 6\n4 1 8\n";
    assert_eq!(shrunk(&graph, input, has("77")), "2 1\n1 2 77\n");
    let at_least = |input: &str| input.trim().parse::<i64>().unwrap() >= 37;
    assert_eq!(shrunk(&lines("1..10^18"), "999999999999\n", at_least), "37\n");
}

#[test]
fn an_input_that_breaks_any_rule_is_refused() {
    for (source, valid, invalid) in [
        (
            "n=1..3; [n] -5..5",
            "2\n-5 5\n",
            &["2\n1\n", "2\n1 2 3\n", "2\n1 6\n", "2 1 2\n", "1\n1\n1\n", "1\n1.0\n"][..],
        ),
        ("n = 1 .. 2*10^1 -5..n - 1", "20 19\n", &["20 20\n", "21 0\n", "20\n"]),
        ("[4] '+-*/'\r1..2", "+-*/\n1\n", &["+,*/\n1\n", "+-*/ 1\n"]),
        ("[1..3] [w=1..3] '01'", "01\n10\n", &["01\n1\n", "02\n", "\n"]),
        ("[1..9] (1..5 1..5); 0 0", "1 2\n3 4\n0 0\n", &["1 2\n", "0 0\n"]),
        (
            "t=1..3; [t] (n=1..4; [n] 1..9)\nwhere sum(n) <= 4",
            "2\n1\n1\n3\n1 1 1\n",
            &["2\n2\n1 1\n3\n1 1 1\n"],
        ),
        (
            "a=0..9 b=0..9 c=0..9 where a < b <= c, a + b != 3 or c = 9",
            "1 2 9\n",
            &["1 2 8\n", "1 1 9\n", "0 2 1\n"],
        ),
        ("m=0..2; [m] 0..9 distinct  # the broken keys", "0\n", &["2\n1 1\n"]),
        (
            "n=3; [2..3] (1..n 1..n) simple directed",
            "3\n1 2\n2 1\n",
            &["3\n1 2\n1 2\n", "3\n1 1\n1 2\n"],
        ),
        ("[2] [1..3] 'a-z' inline; {push pop}", "ab c\npop\n", &["ab\nc\npop\n", "ab c\npops\n"]),
    ] {
        let description = lines(source);
        assert_eq!(description.objection(valid), None, "{source}");
        assert!(description.required(0).count() > 30, "{source}");
        invalid
            .iter()
            .for_each(|input| assert!(description.objection(input).is_some(), "{source}: {input}"));
    }
}

#[test]
fn the_items_of_a_functions_list_are_held_to_its_length() {
    let square = Description::parse("[n=1..3] [n] 1..n; 1..n", Layout::Arguments).unwrap();
    assert_eq!(square.objection("[[[1, 2], [2, 2]], 2]"), None);
    for invalid in ["[[[1, 2], [2, 3]], 2]", "[[[1, 2], [2]], 2]", "[[[1, 1]], 1]", "[[[1]], 2]"] {
        assert!(square.objection(invalid).is_some(), "{invalid}");
    }
}

#[test]
fn a_mistake_gets_its_column_and_a_fix() {
    for (source, column, fix) in [
        ("[n] 1..9", 2, "`n=1..100`"),
        ("n=1-100", 3, "two dots"),
        ("1<=n<=100", 2, "`n=1..100`"),
        ("n=1..100,000", 6, "comma"),
        ("n=1..9 1..2n", 11, "`2*n`"),
        ("9..1", 1, "lower end"),
        ("0..10^30", 1, "64 bits"),
        ("n=1..9 [n] (1..n 1..n)", 8, "`inline`"),
        ("[3] a=1..9; 1..a", 16, "sum(a)"),
        ("[3] 1..9 1..9", 10, "(1..9 1..9)"),
        ("[3] 'a..z'", 5, "hyphen"),
        ("[3] '[a-z]'", 5, "hyphen"),
        ("[3] 'U,D'", 5, "hyphen"),
        ("[3] 'A-z'", 5, "hyphen"),
        ("[3] {U,D}", 5, "spaces"),
        ("[3] {1..5}", 5, "no braces"),
        ("'push' 1..9", 1, "{push}"),
        ("[3] (1..9", 5, "never closed"),
        ("1..9; [n=1..9] [n] 0..1", 7, "--function"),
        ("[3] 1..9 tree", 10, "(1..n 1..n) tree"),
        ("n=1..10^4; [n] [n] 0..1", 1, "5000000"),
    ] {
        let message = Description::parse(source, Layout::Lines)
            .unwrap_err()
            .with("name", "")
            .text(Locale::English);
        assert!(
            message.contains(&format!("column {column}:")) && message.contains(fix),
            "{source}: {message}"
        );
    }
}

#[test]
fn no_text_makes_a_description_panic() {
    let pieces = "n=|m=|n|m|1..5|0..n|-9..9|10^18|..|-|*|/|^|[n]|[0..3]|[k=1..2]|[k]|1..k|[|]|(|)|(|)|;|;| | | | |'a-c'|'가'|{x y}|\
        where |<|=|sum(n)| distinct| sorted| tree| simple| once 'a'| inline|(1..n 1..n)|\n|#|'";
    let pieces: Vec<&str> = pieces.split('|').chain(["|"]).collect();
    let (random, mut parsed) = (&mut ChaCha8Rng::seed_from_u64(0), 0);
    for round in 0..20_000 {
        let tail: String = (0..random.random_range(1..8))
            .map(|_| pieces[random.random_range(0..pieces.len())])
            .collect();
        let layout = if round % 2 == 0 { Layout::Lines } else { Layout::Arguments };
        let Ok(description) = Description::parse(&format!("n=0..4;{tail}"), layout) else {
            continue;
        };
        parsed += 1;
        for input in description.small(round).take(1) {
            description.bounds(&input);
            shrunk(&description, &input, |_| true);
        }
    }
    assert!(parsed > 1_000, "{parsed}");
}

#[test]
fn each_size_reaches_its_limit_under_a_limit_on_their_sum() {
    let description = lines("t=1..50; [t] (n=1..200; [n] 1..9) where sum(n) <= 200");
    let reach =
        crate::Reach::of(description.required(0).flat_map(|input| description.bounds(&input)));
    assert_eq!(reach.reaches_limits, Some(true), "{reach:?}");
}

/// A random part with no conditions or demands, so that every value that is drawn for it is valid.
/// `names` holds the names that it may use, whose values are all at least 1.
fn random_part(depth: usize, names: &[String], random: &mut ChaCha8Rng) -> String {
    let bound = names.choose(random).map_or("3", String::as_str);
    let name = format!("k{}", random.random::<u32>());
    let with_it = [names, std::slice::from_ref(&name)].concat();
    let kind = random.random_range(if depth == 0 { 0..4 } else { 2..9 });
    let mut inner = |names| random_part(depth - 1, names, random);
    match kind {
        0 => format!("1..{bound}"),
        1 => format!("{bound}..2*{bound}"),
        2 => format!("[{bound}] 'a-c'"),
        3 => "{x y}".into(),
        4 => format!("[{bound}] {}", inner(names)),
        5 => format!("[0..{bound}] {}", inner(names)),
        6 => format!("[{name}=1..{bound}] {}", inner(&with_it)),
        7 => format!("([{name}=1..3] {}; {})", inner(&with_it), inner(&with_it)),
        _ => format!("({name}=1..3; {})", inner(&with_it)),
    }
}

#[test]
fn any_nesting_of_lengths_gives_inputs_that_reach_its_limits() {
    for seed in 0..300 {
        let source = random_part(3, &[], &mut ChaCha8Rng::seed_from_u64(seed));
        let description = Description::parse(&source, Layout::Arguments).expect(&source);
        let reach = crate::Reach::of(
            description.required(seed).flat_map(|input| description.bounds(&input)),
        );
        assert_eq!(description.small(seed).take(5).count(), 5, "{source}");
        assert_ne!(reach.reaches_limits, Some(false), "{source}: {reach:?}");
    }
}
