//! Tests that compare each method with brute force over all solutions. Shortlists and blocks are
//! made tiny, so that small boards reach all the code.

mod guards;
pub(super) mod states;

use rand::RngExt;

use super::{
    Aim, Best, Effort, Geometry, Progress,
    by_weight::ByWeight,
    components::Component,
    coset::Coset,
    merged::{Merged, merge, to_coset, word_of},
    schedule,
    split::{Lists, Split},
    symmetry::{self, Symmetry},
    syndrome,
    walsh::{Bundle, Landscape, Sink, Word},
};
use crate::{
    Random,
    algebra::{Bits, LinearMap, Vector, simd::testing::on_each_level},
    seeded,
};

pub(super) fn effort(threads: usize) -> Effort<'static> {
    Effort::new(threads, &|_: &Progress| true).eager()
}

pub(super) fn lightest_by_walking(coset: &Coset<Bits>) -> i64 {
    let mut word = coset.offset.clone();
    let mut lightest = coset.weight(&word);
    for step in 1_u32..1 << coset.generators.len() {
        word.xor(&coset.generators[step.trailing_zeros() as usize]);
        lightest = lightest.min(coset.weight(&word));
    }
    lightest
}

pub(super) fn assert_sound(coset: &Coset<Bits>, best: &Best<Bits>, lightest: i64) {
    let message = (0..coset.generators.len())
        .fold(0, |bits, bit| bits | u128::from(best.vector.get(bit)) << bit);
    assert_eq!(best.vector, word_of(coset, message));
    assert_eq!(coset.weight(&best.vector), best.weight);
    assert!(best.lower_bound <= lightest && lightest <= best.weight);
}

pub(super) fn is_odd(key: u128, message: u128) -> bool {
    (key & message).count_ones() % 2 == 1
}

pub(super) fn image(symmetry: &Symmetry, dimension: usize, message: u128) -> u128 {
    let bit = |index: usize| {
        let (key, is_opposite) = symmetry.pull(1 << index);
        u128::from(is_odd(key, message) != is_opposite) << index
    };
    (0..dimension).map(bit).sum()
}

struct Collector(i64, Vec<Word>);

impl Sink for Collector {
    fn limit(&self) -> i64 {
        self.0
    }

    fn accept(&mut self, word: Word) {
        self.1.push(word);
    }
}

#[test]
fn a_scan_yields_exactly_the_light_words_in_every_lane_width() {
    on_each_level(|| {
        let mut random = seeded(1);
        for (dimension, largest_gain) in
            (0..=14).flat_map(|d| [1, 800, 40_000, 1 << 30].map(|gain| (d, gain)))
        {
            let bundle = |_| Bundle {
                key: random.random_range(0..1 << dimension),
                gain: random.random_range(-largest_gain..=largest_gain),
            };
            let mut landscape = Landscape::new(dimension, (0..60).map(bundle));
            landscape.slot_bits = random.random_range(0..=landscape.slot_bits);
            let weigh = |message: u64| {
                let is_worse =
                    |c: &&Bundle| ((c.key & message).count_ones() % 2 == 1) == (c.gain > 0);
                Word {
                    weight: landscape.bundles.iter().filter(is_worse).map(|c| c.gain.abs()).sum(),
                    message,
                }
            };
            let words: Vec<Word> = (0..1 << dimension).map(weigh).collect();
            for limit in [words[0].weight, words.iter().min().unwrap().weight] {
                let expected: Vec<Word> =
                    words.iter().copied().filter(|word| word.weight <= limit).collect();
                let mut found = landscape.scan(&effort(1), || Collector(limit, vec![])).remove(0).1;
                found.sort_by_key(|word| word.message);
                assert_eq!(found, expected);
            }
        }
    });
}

#[test]
fn lanes_hold_the_extreme_sums() {
    for total in [0x7ffe, 0x7fff, 0x8000, 0x7fff_fffe, 0x7fff_ffff, 0x8000_0000] {
        let landscape = Landscape::new(1, [Bundle { key: 1, gain: -total }].into_iter());
        let words = landscape.scan(&effort(1), || Collector(total, vec![])).remove(0).1;
        assert_eq!(words, [Word { weight: total, message: 0 }, Word { weight: 0, message: 1 }]);
    }
}

/// The kernel of a plain rectangle, by elimination.
pub(super) fn rectangle_kernel(rows: usize, columns: usize) -> Vec<Bits> {
    let cross = |a: usize| -> Bits {
        let distance =
            |b: usize| (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns);
        (0..rows * columns).map(|b| distance(b) <= 1).collect()
    };
    LinearMap::new(&(0..rows * columns).map(cross).collect::<Vec<_>>(), rows * columns, 2)
        .kernel()
        .collect()
}

pub(super) fn bundles(
    generators: &[Bits],
    columns: usize,
    gain: impl FnMut(usize) -> i64,
) -> Vec<Merged> {
    let positions: Vec<usize> = (0..generators[0].len()).collect();
    let gains: Vec<i64> = positions.iter().copied().map(gain).collect();
    merge(
        &Component { generators: generators.to_vec(), positions },
        &gains,
        Some(Geometry { rows: gains.len() / columns, columns }),
    )
    .0
}

fn random_generators(dimension: usize, len: usize, random: &mut Random) -> Vec<Bits> {
    (0..dimension).map(|_| (0..len).map(|_| random.random()).collect()).collect()
}

pub(super) fn random_gain(random: &mut Random, round: usize) -> i64 {
    match round % 4 {
        0 => random.random_range(-900..=900),
        1 => 1 - 2 * i64::from(random.random_bool(0.25)),
        _ => 1 - 2 * i64::from(random.random_bool(0.5)),
    }
}

#[test]
fn the_split_is_sound_with_any_list_length_and_the_same_on_any_threads() {
    let mut random = seeded(2);
    let (mut proven, mut cut_short) = (0, 0);
    for (rows, columns) in
        [(4, 4), (9, 9), (11, 11), (14, 9), (16, 16), (19, 19), (23, 23), (29, 19), (33, 33)]
    {
        let kernel = rectangle_kernel(rows, columns);
        for round in 0..24 {
            let merged = bundles(&kernel, columns, |_| random_gain(&mut random, round));
            let coset = to_coset(&merged, kernel.len());
            let lightest = lightest_by_walking(&coset);
            let mut split = Split::new(&coset, &merged, &[]).expect("rectangles split");
            split.landscapes.iter_mut().for_each(|class| class.slot_bits = 0);
            let patience = [f64::INFINITY, 1e3][round / 20];
            for capacity in [1, 2, 4, 8, 16, 32, 512] {
                let [one, three] = [1, 3].map(|threads| {
                    let mut best = coset.start();
                    split.search_with(Lists { capacity, patience }, &mut best, &effort(threads));
                    best
                });
                assert_sound(&coset, &one, lightest);
                assert_eq!((&one.vector, one.lower_bound), (&three.vector, three.lower_bound));
                assert!(one.is_proven() || capacity < 512 || patience.is_finite());
                *(if one.is_proven() { &mut proven } else { &mut cut_short }) += 1;
            }
        }
    }
    assert!(proven > 500 && cut_short > 100, "both endings are reached: {proven}, {cut_short}");
}

#[test]
fn the_split_matches_the_plain_scan_on_every_instruction_set() {
    let kernel = rectangle_kernel(30, 30);
    on_each_level(|| {
        let mut random = seeded(3);
        for round in 0..8 {
            let merged = bundles(&kernel, 30, |_| random_gain(&mut random, round));
            let coset = to_coset(&merged, kernel.len());
            let bundles = merged.iter().map(|c| Bundle { key: c.key.word_at(0), gain: c.gain });
            let lightest =
                Landscape::new(kernel.len(), bundles).lightest(i64::MAX, &effort(1)).unwrap();
            let mut best = coset.start();
            Split::new(&coset, &merged, &[]).unwrap().search(&mut best, &effort(1));
            assert_sound(&coset, &best, lightest.weight);
            assert!(best.is_proven());
        }
    });
}

#[test]
fn searches_by_weight_and_by_syndrome_prove_the_minimum() {
    on_each_level(|| {
        let mut random = seeded(4);
        for round in 0..150 {
            let (dimension, len) =
                (random.random_range(1..=12), random.random_range(12..=[28, 150][round % 2]));
            let generators = random_generators(dimension, len, &mut random);
            let density = [0.05, 0.2, 0.5][round % 3];
            let gain = |_| if random.random_bool(density) { -1 } else { 1 };
            let coset = to_coset(&bundles(&generators, len, gain), dimension);
            let lightest = lightest_by_walking(&coset);

            let (mut best, mut search) = (coset.start(), ByWeight::new(&coset));
            for budget in [1e3, 1e4, 1e5, f64::INFINITY] {
                search.advance(&mut best, budget, &effort(1));
                assert_sound(&coset, &best, lightest);
            }
            assert!(best.is_proven());

            if coset.places.len() <= dimension + 18 {
                let mut best = coset.start();
                syndrome::search(&coset, &mut best, &effort(1));
                assert_sound(&coset, &best, lightest);
                assert!(best.is_proven());
            }
        }
    });
}

#[test]
fn a_known_bound_and_a_ceiling_keep_to_the_stride() {
    let mut random = seeded(10);
    for round in 0..400 {
        let generators = random_generators(2, 30, &mut random);
        let coset = to_coset(&bundles(&generators, 30, |_| random_gain(&mut random, 2)), 2);
        let (lightest, elsewhere) = (lightest_by_walking(&coset), round % 3);
        let aim = Aim {
            known_bound: elsewhere + lightest - random.random_range(0..3),
            ceiling: lightest + random.random_range(-2..4),
            patience: [0.0, f64::INFINITY][round as usize % 2],
        };
        let mut whole =
            Best { vector: (), weight: elsewhere + coset.start().weight, lower_bound: 0 };
        let word =
            schedule::minimise(&coset, vec![], Box::new(|_, _| ()), &mut whole, aim, &effort(1));
        assert_eq!(whole.weight, elsewhere + coset.weight(&word));
        assert!(whole.lower_bound <= lightest);
        if aim.patience > 0.0 {
            assert!(whole.lower_bound >= lightest.min(aim.ceiling));
            assert!(coset.weight(&word) == lightest || aim.ceiling <= lightest);
        }
    }
}

/// The bundles and symmetries of a random board that has some of the square's symmetries. Random
/// kernel vectors are added to the starting plan, so that plan need not be symmetric itself.
pub(super) fn symmetric_board(
    kernel: &[Bits],
    side: usize,
    round: usize,
    random: &mut Random,
) -> (Vec<Merged>, Vec<Symmetry>) {
    let geometry = Geometry { rows: side, columns: side };
    let mirrors = geometry.mirrors();
    let chosen = [&[0][..], &[1], &[2], &[3], &[4], &[6], &[0, 1], &[3, 6], &[0, 3]][round % 9];
    let orbit_leader = |cell: usize| {
        let mut orbit = vec![cell];
        for &index in chosen.iter().cycle().take(6) {
            orbit.extend(orbit.clone().into_iter().map(|cell| mirrors[index].image(cell)));
        }
        orbit.into_iter().min().unwrap()
    };
    let bits: Bits = (0..side * side).map(|_| random.random()).collect();
    let mut plan: Bits = (0..side * side).map(|cell| bits.get(orbit_leader(cell))).collect();
    kernel.iter().for_each(|vector| plan.add_multiple(vector, random.random_range(0..2)));

    let gains: Vec<i64> = (0..plan.len()).map(|cell| 1 - 2 * i64::from(plan.get(cell))).collect();
    let part = Component { generators: kernel.to_vec(), positions: (0..side * side).collect() };
    let (merged, bundle_of) = merge(&part, &gains, Some(geometry));
    let symmetries = symmetry::find(&part, &merged, &bundle_of, geometry);
    (merged, symmetries)
}

#[test]
fn symmetries_keep_the_shortlists_whole_and_the_split_sound() {
    let mut random = seeded(5);
    let mut group_sizes = std::collections::BTreeSet::new();
    for side in [9, 19, 30, 32, 33, 39] {
        let kernel = rectangle_kernel(side, side);
        for round in 0..9 {
            let (merged, symmetries) = symmetric_board(&kernel, side, round, &mut random);
            group_sizes.insert(1 + symmetries.len());

            let coset = to_coset(&merged, kernel.len());
            let mut plain = coset.start();
            Split::new(&coset, &merged, &[]).unwrap().search(&mut plain, &effort(1));
            assert!(
                plain.is_proven() && (side == 39 || plain.weight == lightest_by_walking(&coset))
            );

            let mut split = Split::new(&coset, &merged, &symmetries).unwrap();
            for class in &mut split.landscapes {
                class.slot_bits = 0;
                let mut words = vec![];
                let scanned = class.scan(&effort(1), || Collector(class.total, vec![])).remove(0).1;
                scanned.into_iter().for_each(|word| class.with_images(word, &mut words));
                let whole = Landscape::new(class.dimension, class.bundles.iter().copied());
                let mut expected =
                    whole.scan(&effort(1), || Collector(class.total, vec![])).remove(0).1;
                [&mut words, &mut expected].into_iter().for_each(|words| words.sort());
                assert!(words == expected, "side {side}, round {round}");
            }
            for capacity in [8, 32, 128, 4096] {
                let mut best = coset.start();
                split.search_with(
                    Lists { capacity, patience: f64::INFINITY },
                    &mut best,
                    &effort(1),
                );
                assert_sound(&coset, &best, plain.weight);
                assert!(best.is_proven() || capacity < 4096);
            }
        }
    }
    assert!([2, 4, 8].iter().all(|size| group_sizes.contains(size)), "{group_sizes:?}");
}
