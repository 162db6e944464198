//! Tests of shrinking on miniature problems. Each has a strict reader, a condition under which an
//! imagined program fails, and the smallest input that meets the condition.

use std::{cell::RefCell, collections::BTreeSet};

use rand::{RngExt, seq::SliceRandom};

use super::*;

type Random = ChaCha8Rng;
type Lines<'a> = std::str::Lines<'a>;

/// About how many inputs a validator in Python can check in 20 s.
const MAX_TRIES: usize = 1_200;

struct Model {
    /// Whether the input shows the fault, or `None` if it is invalid.
    read: fn(&mut Lines<'_>) -> Option<bool>,
    smallest: RefCell<String>,
    tries: RefCell<usize>,
}

impl Model {
    fn outcome(&self, text: &str) -> Outcome {
        let mut lines = text.lines();
        match (self.read)(&mut lines).filter(|_| lines.next().is_none()) {
            None => Outcome::Invalid,
            Some(false) => Outcome::Passes,
            Some(true) => Outcome::Fails,
        }
    }
}

impl Oracle for Model {
    fn batch_size(&self) -> usize {
        1
    }

    fn try_in_order(&self, texts: &[String]) -> Result<Vec<Option<Outcome>>> {
        *self.tries.borrow_mut() += texts.len();
        for text in texts.iter().filter(|text| self.outcome(text) == Outcome::Fails) {
            self.smallest
                .replace_with(|old| std::cmp::min_by_key(old.clone(), text.clone(), String::len));
        }
        if *self.tries.borrow() > MAX_TRIES {
            return Err(crate::Error::Stopped);
        }
        Ok(texts.iter().map(|text| Some(self.outcome(text))).collect())
    }
}

fn assert_shrinks(
    least: &str,
    generate: impl Fn(&mut Random) -> String,
    read: fn(&mut Lines<'_>) -> Option<bool>,
) {
    let mut random = Random::seed_from_u64(1);
    for _ in 0..12 {
        let model = Model { read, smallest: RefCell::default(), tries: 0.into() };
        assert!(model.outcome(least) == Outcome::Fails);
        let mut inputs = std::iter::repeat_with(|| generate(&mut random)).take(10_000);
        let start = inputs.find(|text| model.outcome(text) == Outcome::Fails).unwrap();
        model.smallest.replace(start.clone());
        let _ = reduce(vec![start], &model);
        let smallest = model.smallest.take();
        assert!(smallest.len() <= 2 * least.len(), "{smallest}");
    }
}

fn row(lines: &mut Lines<'_>, len: usize, least: usize, most: usize) -> Option<Vec<usize>> {
    let row: Vec<usize> =
        lines.next()?.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (row.len() == len && row.iter().all(|value| (least..=most).contains(value))).then_some(row)
}

fn count(lines: &mut Lines<'_>) -> Option<usize> {
    Some(row(lines, 1, 1, 1_000)?[0])
}

fn line(values: impl IntoIterator<Item = usize>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

fn array(random: &mut Random, len: usize) -> String {
    line((0..len).map(|_| random.random_range(1..=1_000)))
}

/// The edges of a simple connected graph, with shuffled labels.
fn edges(random: &mut Random, nodes: usize, extra: usize) -> Vec<String> {
    let mut labels: Vec<usize> = (1..=nodes).collect();
    labels.shuffle(random);
    let later: Vec<usize> =
        (1..nodes).chain((0..extra).map(|_| random.random_range(1..nodes))).collect();
    let pairs: BTreeSet<_> =
        later.into_iter().map(|node| (random.random_range(0..node), node)).collect();
    let mut edges: Vec<String> =
        pairs.into_iter().map(|(a, b)| line([labels[a], labels[b]])).collect();
    edges.shuffle(random);
    edges
}

/// The distance of each node from node 1.
fn depths(lines: &mut Lines<'_>, nodes: usize, count: usize) -> Option<Vec<usize>> {
    let edges: Vec<Vec<usize>> =
        (0..count).map(|_| row(lines, 2, 1, nodes)).collect::<Option<_>>()?;
    let distinct: BTreeSet<_> =
        edges.iter().filter(|e| e[0] != e[1]).map(|e| (e[0].min(e[1]), e[0].max(e[1]))).collect();
    let mut depths: Vec<usize> =
        (1..=nodes).map(|node| if node == 1 { 0 } else { nodes }).collect();
    for (a, b) in (0..nodes).flat_map(|_| &distinct).flat_map(|&(a, b)| [(a, b), (b, a)]) {
        depths[a - 1] = depths[a - 1].min(depths[b - 1] + 1);
    }
    (distinct.len() == count && !depths.contains(&nodes)).then_some(depths)
}

#[test]
fn an_array() {
    assert_shrinks(
        "3\n1 2 1\n",
        |random| format!("90\n{}", array(random, 90)),
        |lines| {
            let len = count(lines)?;
            Some(
                row(lines, len, 1, 1_000)?
                    .windows(3)
                    .any(|three| three[0] == three[2] && three[1] > three[0]),
            )
        },
    );
}

#[test]
fn a_permutation() {
    let generate = |random: &mut Random| {
        let mut values: Vec<usize> = (1..=80).collect();
        values.shuffle(random);
        format!("80\n{}", line(values))
    };
    assert_shrinks("3\n3 2 1\n", generate, |lines| {
        let len = count(lines)?;
        let values = row(lines, len, 1, len)
            .filter(|values| values.iter().collect::<BTreeSet<_>>().len() == len)?;
        Some(values.windows(3).any(|three| three[0] > three[1] && three[1] > three[2]))
    });
}

#[test]
fn a_grid() {
    let cells = |random: &mut Random| {
        (0..20).map(|_| if random.random() { '#' } else { '.' }).chain(['\n']).collect::<String>()
    };
    let generate = |random: &mut Random| {
        format!("20 20\n{}", (0..20).map(|_| cells(random)).collect::<String>())
    };
    assert_shrinks("2 2\n#.\n.#\n", generate, |lines| {
        let size = row(lines, 2, 1, 50)?;
        let rows: Vec<&str> = (0..size[0])
            .map(|_| lines.next().filter(|row| row.len() == size[1]))
            .collect::<Option<_>>()?;
        Some(
            rows.windows(2).any(|two| {
                two[0].match_indices("#.").any(|(at, _)| two[1][at..].starts_with(".#"))
            }),
        )
    });
}

#[test]
fn a_connected_graph() {
    let generate = |random: &mut Random| {
        let edges = edges(random, 30, 30);
        format!("30 {}\n{}", edges.len(), edges.concat())
    };
    assert_shrinks("4 4\n1 2\n2 3\n3 4\n1 4\n", generate, |lines| {
        let size = row(lines, 2, 1, 100)?;
        Some(depths(lines, size[0], size[1])?.contains(&2) && size[1] >= size[0])
    });
}

#[test]
fn a_tree_with_values() {
    let generate =
        |random: &mut Random| format!("50\n{}{}", array(random, 50), edges(random, 50, 0).concat());
    assert_shrinks("4\n1 1 1 2\n1 2\n2 3\n3 4\n", generate, |lines| {
        let nodes = count(lines)?;
        let values = row(lines, nodes, 1, 1_000)?;
        Some(
            depths(lines, nodes, nodes - 1)?
                .iter()
                .zip(&values)
                .any(|(&depth, &value)| depth > 2 && value > values[0]),
        )
    });
}

#[test]
fn a_list_of_parents() {
    let generate = |random: &mut Random| {
        format!("120\n{}", line((1..120).map(|node| random.random_range(1..=node))))
    };
    assert_shrinks("5\n1 2 3 4\n", generate, |lines| {
        let (nodes, mut depths) = (count(lines)?, vec![0]);
        for parent in row(lines, nodes - 1, 1, nodes)? {
            depths.push(depths.get(parent - 1)? + 1);
        }
        Some(depths.contains(&4))
    });
}

#[test]
fn an_array_with_ranges() {
    let range =
        |random: &mut Random| line([random.random_range(1..=15), random.random_range(15..=30)]);
    let generate = |random: &mut Random| {
        format!(
            "30 30\n{}{}",
            array(random, 30),
            (0..30).map(|_| range(random)).collect::<String>()
        )
    };
    assert_shrinks("3 1\n1 2 1\n1 3\n", generate, |lines| {
        let size = row(lines, 2, 1, 100)?;
        let values = row(lines, size[0], 1, 1_000)?;
        (0..size[1]).try_fold(false, |fails, _| {
            let ends = row(lines, 2, 1, size[0]).filter(|ends| ends[0] <= ends[1])?;
            let within = &values[ends[0] - 1..ends[1]];
            Some(fails || within.iter().max() > within.first().max(within.last()))
        })
    });
}

#[test]
fn many_cases_of_uneven_length() {
    let tree = |random: &mut Random| {
        let nodes = random.random_range(2..15);
        format!("{nodes}\n{}", edges(random, nodes, 0).concat())
    };
    let generate =
        |random: &mut Random| format!("9\n{}", (0..9).map(|_| tree(random)).collect::<String>());
    // This models a program that does not clear a table between test cases.
    assert_shrinks("2\n3\n1 2\n2 3\n1\n", generate, |lines| {
        let height = |lines: &mut Lines<'_>| {
            count(lines).and_then(|nodes| depths(lines, nodes, nodes - 1))?.into_iter().max()
        };
        let heights: Vec<usize> =
            (0..count(lines)?).map(|_| height(lines)).collect::<Option<_>>()?;
        Some(heights.windows(2).any(|two| two[0] > two[1] + 1))
    });
}

#[test]
fn text_of_no_known_shape_shrinks_too() {
    let mut random = Random::seed_from_u64(2);
    let words =
        ["0", "1", "2", "3", "4", "-1", "4294967295", "-9223372036854775808", "007", "한글", ""];
    for _ in 0..150 {
        let word = |_| {
            words.choose(&mut random).unwrap().to_string()
                + [" ", "\n"].choose(&mut random).unwrap()
        };
        let text = (0..14).map(word).collect::<String>() + "-1\n";
        let read =
            |lines: &mut Lines<'_>| Some(lines.filter(|line| line.contains('-')).count() > 0);
        let model = Model { read, smallest: text.clone().into(), tries: 0.into() };
        let _ = reduce(vec![text.clone(), String::new()], &model);
        let smallest = model.smallest.take();
        assert!(2 * smallest.len() <= text.len(), "{text:?} became {smallest:?}");
    }
}
