//! Tests that compare the methods for any number of states with a list of every solution.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicUsize, Ordering::SeqCst},
};

use rand::{RngExt, seq::IndexedRandom};

use super::effort;
use crate::{
    Random,
    algebra::{Echelon, LinearMap, Residues, Vector, simd::testing::on_each_level},
    search::{
        Aim, Best, Effort, Geometry, Parts, Progress,
        coset::Coset,
        lines::Lines,
        overflows::Overflows,
        paths::Paths,
        sampling,
        transform::{Rotation, Transform},
    },
    seeded,
};

const MAX_WORDS: usize = 30_000;

pub fn weight(word: &Residues) -> i64 {
    (0..word.len()).map(|place| i64::from(word.entry(place))).sum()
}

/// Every solution of the coset, found by adding generators until nothing new appears. `None` if
/// there are more than `MAX_WORDS`.
pub fn all_words(offset: &Residues, generators: &[Residues]) -> Option<HashSet<Residues>> {
    let mut words = HashSet::from([offset.clone()]);
    for generator in generators {
        let mut last: Vec<Residues> = words.iter().cloned().collect();
        while !last.is_empty() {
            last.iter_mut().for_each(|word| word.add_multiple(generator, 1));
            last.retain(|word| words.insert(word.clone()));
            (words.len() <= MAX_WORDS).then_some(())?;
        }
    }
    Some(words)
}

pub fn coset(offset: Residues, generators: Vec<Residues>) -> Coset<Residues> {
    let order: Vec<usize> = (0..offset.len()).collect();
    Coset::plain(
        offset,
        Echelon::new(generators, &order)
            .into_reduced_rows()
            .into_iter()
            .map(|row| row.vector)
            .collect(),
    )
}

pub fn random_vector(len: usize, modulus: u32, random: &mut Random) -> Residues {
    let factor = *[1, 1, 2, 3].choose(random).unwrap();
    Residues::from_fn(len, modulus, |_| random.random_range(0..modulus) * factor % modulus)
}

/// Asserts that `search` proves the minimum with the same solution on one thread and on three,
/// finds the minimum when the best so far is only 1 heavier, and leaves a true lower bound when
/// stopped early.
pub fn assert_exact(
    coset: &Coset<Residues>,
    words: &HashSet<Residues>,
    search: impl Fn(&mut Best<Residues>, &Effort<'_>),
) {
    let lightest = words.iter().map(weight).min().unwrap();
    let run = |to_beat: i64, effort: &Effort<'_>| {
        let mut best = Best { weight: to_beat.min(coset.start().weight), ..coset.start() };
        search(&mut best, effort);
        assert!(words.contains(&best.vector) && best.lower_bound <= lightest);
        best
    };
    let [one, three, close] = [(i64::MAX, 1), (i64::MAX, 3), (lightest + 1, 1)]
        .map(|(to_beat, threads)| run(to_beat, &effort(threads)));
    assert_eq!(one.vector, three.vector);
    for best in [one, three, close] {
        assert_eq!([weight(&best.vector), best.weight, best.lower_bound], [lightest; 3]);
    }
    for reports in [0, 1, 3, 10] {
        let left = AtomicUsize::new(reports);
        let monitor =
            |_: &Progress| left.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1)).is_ok();
        run(i64::MAX, &Effort::new(1, &monitor).eager());
    }
}

#[test]
fn the_transform_is_exact_at_any_modulus_and_block_size() {
    let mut random = seeded(6);
    on_each_level(|| {
        for modulus in [3, 4, 5, 6, 7, 8, 9, 12, 30, 101, 256] {
            for round in 0..6 {
                let len = random.random_range(2..=if round == 0 { 400 } else { 24 });
                let offset = random_vector(len, modulus, &mut random);
                let mut generators: Vec<_> =
                    (0..8).map(|_| random_vector(len, modulus, &mut random)).collect();
                let words = std::iter::repeat_with(|| {
                    generators.pop().map(|_| all_words(&offset, &generators)).unwrap()
                })
                .flatten()
                .next()
                .unwrap();
                let coset = coset(offset, generators);
                let mut transform = Transform::new(&coset).unwrap();
                transform.first_inner = random.random_range(0..=transform.first_inner);
                assert_exact(&coset, &words, |best, effort| transform.search(best, effort));
            }
        }
    });
}

#[test]
fn the_transform_holds_weights_past_sixteen_bits() {
    let mut random = seeded(13);
    let mut vector = || Residues::from_fn(700, 256, |_| random.random_range(0..256));
    let (offset, generators) = (vector(), vec![vector()]);
    let words = all_words(&offset, &generators).unwrap();
    assert!(words.iter().all(|word| weight(word) > i64::from(u16::MAX)));
    let coset = coset(offset, generators);
    let transform = Transform::new(&coset).unwrap();
    assert_exact(&coset, &words, |best, effort| transform.search(best, effort));
}

#[test]
fn rotation_is_exact_with_any_keys_and_in_both_lane_widths() {
    let mut random = seeded(14);
    // With 100 copies of each place some weights need more than sixteen bits, and with 400 all do.
    let large = [(37, 2, 40, 100), (37, 2, 40, 400)];
    let small = [(37, 2, 2, 1), (3, 7, 60, 1), (5, 5, 40, 1), (11, 3, 9, 1), (131, 2, 40, 1)];
    for (modulus, digits, len, copies) in small.into_iter().chain(large) {
        // A third of the entries are made zero, to cover the special cases: keys that are all zero,
        // that end in zeros, or that are multiples of each other.
        let mut vector = |unit: Option<usize>| {
            let entry = |place: usize| match unit {
                Some(unit) if place < digits => (place == unit).into(),
                Some(_) if random.random_ratio(1, 3) => 0,
                _ => random.random_range(0..modulus),
            };
            let entries: Vec<u32> = (0..len).map(entry).collect();
            Residues::from_fn(len * copies, modulus, |place| entries[place % len])
        };
        let generators: Vec<_> = (0..digits).map(|digit| vector(Some(digit))).collect();
        let offset = vector(None);
        let words = all_words(&offset, &generators).unwrap();
        let coset = coset(offset, generators);
        let rotation = Rotation::new(&coset).unwrap();
        on_each_level(|| {
            assert_exact(&coset, &words, |best, effort| rotation.search(best, effort));
        });
    }
}

#[test]
fn counting_overflows_is_exact_at_any_modulus_length_and_task_size() {
    let mut random = seeded(16);
    for modulus in [3, 4, 6, 7, 12, 16, 23, 30, 83, 128, 254, 256] {
        for len in [2, 15, 16, 47, 130] {
            let offset = random_vector(len, modulus, &mut random);
            let mut generators = vec![];
            let mut words = HashSet::from([offset.clone()]);
            for _ in 0..10 {
                generators.push(random_vector(len, modulus, &mut random));
                let Some(more) = all_words(&offset, &generators) else {
                    generators.pop();
                    break;
                };
                words = more;
            }
            let coset = coset(offset, generators);
            let Some(mut overflows) = Overflows::new(&coset) else {
                assert_eq!(words.len(), 1);
                continue;
            };
            overflows.bases_per_task = random.random_range(1..=9);
            on_each_level(|| {
                assert_exact(&coset, &words, |best, effort| overflows.search(best, effort));
            });
        }
    }
}

#[test]
fn shortest_paths_are_exact_and_samples_are_words_at_any_modulus() {
    let (mut random, mut searched) = (seeded(17), 0);
    for modulus in [3, 4, 6, 8, 9, 12, 30, 256] {
        for _ in 0..12 {
            let len = random.random_range(2..=if modulus < 10 { 6 } else { 3 });
            let offset = random_vector(len, modulus, &mut random);
            let generators: Vec<_> =
                (1..len).map(|_| random_vector(len, modulus, &mut random)).collect();
            let Some(words) = all_words(&offset, &generators) else { continue };
            let coset = coset(offset, generators);
            let Some(paths) = Paths::new(&coset).filter(|paths| paths.work() < 1e6) else {
                continue;
            };
            assert_exact(&coset, &words, |best, effort| paths.search(best, effort));
            let [one, three] = [1, 3].map(|threads| {
                let mut guessed = coset.start();
                sampling::guess(&coset, &mut guessed, 2e5, &effort(threads));
                assert!(
                    words.contains(&guessed.vector) && weight(&guessed.vector) == guessed.weight
                );
                guessed.vector
            });
            assert_eq!(one, three);
            searched += 1;
        }
    }
    assert!(searched > 70, "{searched}");
}

/// With many buttons the solutions are too many to list, so every state of the lights is walked.
#[test]
fn halves_of_paths_meet_at_the_distance_of_a_whole_walk() {
    let mut random = seeded(18);
    for (modulus, lights) in [(3, 5), (4, 4), (6, 3), (7, 3), (12, 2), (31, 2), (256, 1)] {
        for _ in 0..30 {
            let buttons: Vec<_> = (0..random.random_range(lights + 1..12))
                .map(|_| random_vector(lights, modulus, &mut random))
                .collect();
            let pressed = |plan: &Residues| {
                let mut sum = Residues::zero(lights, modulus);
                (0..plan.len()).for_each(|at| sum.add_multiple(&buttons[at], plan.entry(at)));
                sum
            };
            let start = random_vector(buttons.len(), modulus, &mut random);
            let (mut reached, mut fewest) = (HashSet::from([Residues::zero(lights, modulus)]), 0);
            while !reached.contains(&pressed(&start)) {
                for (state, button) in reached
                    .clone()
                    .iter()
                    .flat_map(|state| buttons.iter().map(move |button| (state, button)))
                {
                    let mut next = state.clone();
                    next.add_multiple(button, 1);
                    reached.insert(next);
                }
                fewest += 1;
            }
            let coset = coset(start, LinearMap::new(&buttons, lights, modulus).kernel().collect());
            let mut best = coset.start();
            Paths::new(&coset).unwrap().search(&mut best, &effort(1));
            assert_eq!(pressed(&best.vector), pressed(&coset.offset));
            assert_eq!([weight(&best.vector), best.lower_bound], [fewest; 2]);
        }
    }
}

/// Random kernel generators that lie along rows and columns. Depending on `round`, each changes two
/// lines at once, and there may be one more generator that follows no line.
fn line_kernel(grid: Geometry, modulus: u32, round: usize, random: &mut Random) -> Vec<Residues> {
    let len = grid.rows * grid.columns;
    let mut generators = vec![];
    for _ in 0..1 + usize::from(round.is_multiple_of(5)) {
        let is_tied = round % 2 == 1;
        let mut pattern = |len: usize| {
            if is_tied {
                Residues::from_fn(len, modulus, |_| 1)
            } else {
                random_vector(len, modulus, random)
            }
        };
        let (along, down) = (pattern(grid.columns), pattern(grid.rows));
        let row = |row: usize| {
            Residues::from_fn(len, modulus, |at| {
                if at / grid.columns == row { along.entry(at % grid.columns) } else { 0 }
            })
        };
        let column = |column: usize| {
            Residues::from_fn(len, modulus, |at| {
                if at % grid.columns == column { down.entry(at / grid.columns) } else { 0 }
            })
        };
        let mut lines: Vec<Residues> =
            (0..grid.rows).map(row).chain((0..grid.columns).map(column)).collect();
        if is_tied {
            // Either the first row is subtracted from every line, which links rows with columns, or
            // the first row from each row and the first column from each column.
            let (first_row, first_column) =
                (row(0), if round % 4 == 1 { row(0) } else { column(0) });
            lines.iter_mut().enumerate().for_each(|(at, line)| {
                line.subtract_multiple(if at < grid.rows { &first_row } else { &first_column }, 1)
            });
        }
        generators.extend(lines);
    }
    generators.extend(round.is_multiple_of(3).then(|| random_vector(len, modulus, random)));
    generators
}

#[test]
fn the_search_along_lines_is_exact_with_ties_offsets_and_tiny_steps() {
    let (mut random, mut searched) = (seeded(7), 0);
    on_each_level(|| {
        for round in 0..160 {
            let modulus = *[2, 2, 2, 3, 3, 4, 6, 150].choose(&mut random).unwrap();
            let side = |random: &mut Random| {
                random.random_range(1..=[8, 5, 4, 3][modulus.min(5) as usize - 2])
            };
            let grid = Geometry { rows: side(&mut random), columns: side(&mut random) };
            let positions: Vec<usize> = (0..grid.rows * grid.columns).collect();
            let (offset, generators) = (
                Residues::from_fn(positions.len(), modulus, |_| random.random_range(0..modulus)),
                line_kernel(grid, modulus, round, &mut random),
            );
            let Some(words) = all_words(&offset, &generators) else { continue };
            let coset = coset(offset, generators);
            let Some(mut lines) =
                Lines::find(&coset, &positions, vec![grid], f64::INFINITY, &effort(1))
            else {
                continue;
            };
            lines.lanes = *[1, 4, 64].choose(&mut random).unwrap();
            lines.tasks = [1, 2, lines.tasks][round / 4 % 3];
            assert_exact(&coset, &words, |best, effort| lines.search(&coset.offset, best, effort));
            let mut guessed = coset.start();
            lines.guess(&coset.offset, &mut guessed, 1e4, &effort(1));
            assert!(words.contains(&guessed.vector) && weight(&guessed.vector) == guessed.weight);
            searched += 1;
        }
    });
    assert!(searched > 80, "{searched}");
}

#[test]
fn the_search_along_lines_tries_more_moves_than_fit_its_lanes() {
    let (mut random, modulus) = (seeded(14), 131);
    let grid = Geometry { rows: 2, columns: 2 };
    for _ in 0..12 {
        let offset = Residues::from_fn(4, modulus, |_| random.random_range(0..modulus));
        let generators = [[1, 2, 0, 0], [1, 0, 3, 0]]
            .map(|entries| Residues::from_fn(4, modulus, |at| entries[at]));
        let words = all_words(&offset, &generators).unwrap();
        let coset = coset(offset, generators.into());
        let lines =
            Lines::find(&coset, &[0, 1, 2, 3], vec![grid], f64::INFINITY, &effort(1)).unwrap();
        assert_exact(&coset, &words, |best, effort| lines.search(&coset.offset, best, effort));
    }
}

#[test]
fn a_long_task_along_lines_goes_on_after_its_reports() {
    const SIDE: usize = 18;
    let (mut random, grid) = (seeded(15), Geometry { rows: SIDE, columns: SIDE });
    let positions: Vec<usize> = (0..SIDE * SIDE).collect();
    for _ in 0..6 {
        let rows: [u32; SIDE] = std::array::from_fn(|_| random.random_range(0..1 << SIDE));
        let weight_after = |flipped_columns: u32| -> u32 {
            let lit = rows.iter().map(|row| (row ^ flipped_columns).count_ones());
            lit.map(|lit| lit.min(SIDE as u32 - lit)).sum()
        };
        let lightest = i64::from((0..1 << SIDE).map(weight_after).min().unwrap());

        let offset = Residues::from_fn(SIDE * SIDE, 2, |at| rows[at / SIDE] >> (at % SIDE) & 1);
        let line = |line: usize| {
            let is_on_it = |at: usize| [at / SIDE, SIDE + at % SIDE].contains(&line);
            Residues::from_fn(SIDE * SIDE, 2, |at| is_on_it(at).into())
        };
        let coset = coset(offset, (0..2 * SIDE).map(line).collect());
        let mut lines =
            Lines::find(&coset, &positions, vec![grid], f64::INFINITY, &effort(1)).unwrap();
        (lines.lanes, lines.tasks) = (1, 1);
        let mut best = coset.start();
        lines.search(&coset.offset, &mut best, &effort(1));
        assert_eq!([weight(&best.vector), best.lower_bound], [lightest; 2]);
    }
}

#[test]
fn a_ceiling_hides_no_lighter_word_and_its_bound_is_true() {
    let mut random = seeded(8);
    for round in 0..200 {
        let modulus = random.random_range(3..=6);
        let start = Residues::from_fn(18, modulus, |_| random.random_range(0..modulus));
        let mut generator = |part: usize| {
            Residues::from_fn(18, modulus, |at| {
                if at / 6 == part % 3 { random.random_range(0..modulus) } else { 0 }
            })
        };
        let kernel: Vec<Residues> = (0..5).map(&mut generator).collect();
        let lightest = all_words(&start, &kernel).unwrap().iter().map(weight).min().unwrap();
        let aim = Aim { ceiling: lightest + round % 7 - 4, ..Aim::PROOF };
        let best = Parts::new(kernel).lightest(start, None, aim, &effort(1));
        assert!(
            best.weight == weight(&best.vector)
                && (lightest.min(aim.ceiling)..=lightest).contains(&best.lower_bound)
        );
        assert!(best.weight == lightest || aim.ceiling <= lightest);
    }
}
