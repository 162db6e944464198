//! Tests of each step of the split search on its own. A test of the whole search could hide a bug,
//! because one step often finds a solution that another has missed.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use rand::RngExt;

use super::{
    Band, Class, Link, Lists, Pairing, Split,
    sieve::{Partners, Sieve},
};
use crate::{
    algebra::{Bits, Vector},
    search::{
        Effort, Progress,
        merged::{to_coset, word_of},
        tests::{
            assert_sound, bundles, effort, image, is_odd, lightest_by_walking, random_gain,
            rectangle_kernel, symmetric_board,
        },
        walsh::Word,
    },
    seeded,
};

/// Runs `test` on random boards, with and without symmetries. On 11×11 and 23×23, two neighbouring
/// classes share a bit of the message, or leave a bit undetermined.
fn on_random_boards(test: impl Fn(&Split<'_>)) {
    let mut random = seeded(6);
    for (side, rounds) in [(9, 8), (11, 8), (16, 8), (29, 8), (23, 3)] {
        let kernel = rectangle_kernel(side, side);
        for round in 0..rounds {
            let merged = bundles(&kernel, side, |_| random_gain(&mut random, round));
            test(&Split::new(&to_coset(&merged, kernel.len()), &merged, &[]).unwrap());
        }
    }
    for side in [11, 16, 19] {
        let kernel = rectangle_kernel(side, side);
        for round in (0..9).filter(|&round| side < 19 || round > 6) {
            let (merged, symmetries) = symmetric_board(&kernel, side, round, &mut random);
            let coset = to_coset(&merged, kernel.len());
            let mut split = Split::new(&coset, &merged, &symmetries).unwrap();
            split.landscapes.iter_mut().for_each(|landscape| landscape.slot_bits = 0);
            test(&split);
        }
    }
}

/// A solution, with the weight of each class computed naively, one bundle at a time.
struct Solution {
    message: u128,
    weight: i64,
    words: [Word; 4],
    /// The classes, deepest first.
    order: [usize; 4],
    depths: [i64; 4],
}

fn on_random_lists(test: impl Fn(&Split<'_>, &[Link], &[Class<'_>], &[Solution])) {
    on_random_boards(|split| {
        let word = |message: u128, class: usize| {
            let is_odd = |key: u128| is_odd(key, message);
            let members = split.merged.iter().filter(|bundle| bundle.class == class);
            let worse = members.filter(|bundle| is_odd(bundle.short_key()) == (bundle.gain > 0));
            let keys = split.bases[class].keys().iter().rev();
            Word {
                weight: worse.map(|bundle| bundle.gain.abs()).sum(),
                message: keys.fold(0, |bits, &key| 2 * bits + u64::from(is_odd(key))),
            }
        };
        let all: Vec<_> = (0..1 << split.dimension())
            .map(|message| [0, 1, 2, 3].map(|class| word(message, class)))
            .collect();
        let links = split.links();
        for capacity in [2, 7, 24] {
            let classes =
                split.scan_classes(capacity, &links, &mut split.coset.start(), &effort(1)).unwrap();
            assert!(classes.iter().all(|class| class.list.words.len() <= capacity));
            let solution = |(message, &words): (u128, &[Word; 4])| {
                let depths = [0, 1, 2, 3].map(|c| classes[c].list.limit + 1 - words[c].weight);
                let mut order = [0, 1, 2, 3];
                order.sort_by_key(|&class| Reverse(depths[class]));
                let weight = words.iter().map(|word| word.weight).sum();
                Solution { message, weight, words, order, depths }
            };
            test(split, &links, &classes, &(0..).zip(&all).map(solution).collect::<Vec<_>>());
        }
    });
}

/// The solution itself or a mirror image of it, chosen so that the search tries its deepest word.
fn tried_image<'a>(
    split: &Split<'_>,
    classes: &[Class<'_>],
    solutions: &'a [Solution],
    solution: &'a Solution,
) -> &'a Solution {
    let mirrored = |symmetry| image(symmetry, split.dimension(), solution.message) as usize;
    let images = split.symmetries.iter().map(|symmetry| &solutions[mirrored(symmetry)]);
    let is_tried = |&&Solution { words, order: [first, ..], .. }: &&Solution| {
        !classes[first].list.is_copy && classes[first].landscape.is_scanned(words[first].message)
    };
    let tried = images.chain([solution]).find(is_tried).unwrap();
    assert_eq!(tried.order.map(|c| tried.depths[c]), solution.order.map(|c| solution.depths[c]));
    tried
}

#[test]
fn a_list_has_exactly_the_words_within_its_limit() {
    on_random_lists(|_, _, classes, solutions| {
        for (index, Class { list, .. }) in classes.iter().enumerate() {
            let words: BTreeSet<Word> = solutions.iter().map(|s| s.words[index]).collect();
            assert!(words.iter().filter(|word| word.weight <= list.limit).eq(&list.words));
            assert!(list.least() <= words.first().unwrap().weight);
            assert!(list.runs().flatten().eq(&list.words));
        }
    });
}

#[test]
fn two_words_lead_to_their_solution_and_three_probes_cancel() {
    on_random_lists(|_, links, classes, solutions| {
        for Solution { message, words, .. } in solutions.iter().step_by(7) {
            for link in links {
                let joined = link.join(link.near.map(|class| words[class].message));
                assert!(link.alike(joined).any(|other| other == *message));
            }
            for left_out in 0..4 {
                assert_eq!(classes[left_out].weight_in(*message), words[left_out].weight);
                let probes = (0..4).filter(|&class| class != left_out);
                assert_eq!(probes.fold(0, |sum, c| sum ^ classes[c].probe(words[c], left_out)), 0);
            }
        }
    });
}

#[test]
fn the_tightest_goal_and_band_keep_a_solution_in_reach() {
    let sieved = AtomicUsize::new(0);
    on_random_lists(|split, links, classes, solutions| {
        let listed = solutions.iter().filter(|solution| solution.depths[solution.order[1]] > 0);
        for (index, solution) in listed.take(300).enumerate() {
            let Solution { weight, words, order, depths, .. } =
                tried_image(split, classes, solutions, solution);
            let [first, second, third, _] = *order;
            let link = links.iter().find(|link| link.far.iter().all(|c| order[2..].contains(c)));
            let (link, sum) = (link.unwrap(), depths[first] + depths[second]);
            let band = Band { above: [sum - 1, 0][index % 2], up_to: sum };
            let pairing = Pairing::new(classes, link, band, *weight);

            assert!(pairing.pieces().iter().any(|piece| {
                link.near[piece.side] == first
                    && piece.firsts.contains(&words[first])
                    && piece.seconds.contains(&words[second])
            }));
            if let Some(thirds) = pairing.thirds {
                assert!(thirds[usize::from(link.far[1] == third)].contains(&words[third]));
                sieved.fetch_add(1, Relaxed);
            }
            let found = pairing.lightest(&effort(1)).unwrap();
            assert!(found.weight <= *weight);
            assert_eq!(found.weight, split.coset.weight(&word_of(split.coset, found.message)));
        }
    });
    assert!(sieved.into_inner() > 500);
}

#[test]
fn a_sieve_passes_every_wanted_sum_and_few_others() {
    let mut random = seeded(7);
    for (wanted, count) in [(1, 1), (3, 31), (4, 300), (40, 33), (700, 100), (64, 1000)] {
        let own: u32 = random.random();
        let probes: Vec<u32> = (0..count).map(|_| random.random()).collect();
        let sums = probes.iter().rev().step_by(3).map(|probe| own ^ probe);
        let wanted: Vec<u32> =
            sums.chain(std::iter::repeat_with(|| random.random())).take(wanted).collect();
        let sieve = Sieve::new(&wanted);
        let mut partners = Partners::new(&sieve, probes.iter().copied());
        let mut passed = BTreeSet::new();
        for region in 0..partners.regions() {
            partners.each_passing(own, region, |index| _ = passed.insert(index));
        }
        let expected: BTreeSet<usize> =
            (0..count).filter(|&index| wanted.contains(&(own ^ probes[index]))).collect();
        assert!(passed.is_superset(&expected) && passed.len() <= expected.len() + 2);
    }
}

#[test]
fn a_search_that_is_stopped_at_any_point_has_a_true_bound() {
    on_random_boards(|split| {
        let lightest = lightest_by_walking(split.coset);
        for capacity in [2, 4, 12] {
            for polls in 0.. {
                let asked = AtomicUsize::new(0);
                let monitor = |_: &Progress| asked.fetch_add(1, Relaxed) < polls;
                let (effort, mut best) = (Effort::new(1, &monitor).eager(), split.coset.start());
                split.search_with(Lists { capacity, patience: f64::INFINITY }, &mut best, &effort);
                assert_sound(split.coset, &best, lightest);
                if !effort.is_stopped() {
                    break;
                }
            }
        }
    });
}

#[test]
fn one_class_far_deeper_than_the_rest_needs_no_longer_lists() {
    let (mut random, side) = (seeded(8), 39);
    let kernel = rectangle_kernel(side, side);
    for _ in 0..6 {
        let density = |cell: usize| [0.5, 0.5, 0.5, 0.05][cell / side % 2 * 2 + cell % side % 2];
        let mut plan: Bits = (0..side * side).map(|at| random.random_bool(density(at))).collect();
        kernel.iter().for_each(|vector| plan.add_multiple(vector, random.random_range(0..2)));
        let merged = bundles(&kernel, side, |cell| 1 - 2 * i64::from(plan.get(cell)));
        let coset = to_coset(&merged, kernel.len());
        let (split, mut best) = (Split::new(&coset, &merged, &[]).unwrap(), coset.start());
        split.search_with(Lists { capacity: 2048, patience: split.work() }, &mut best, &effort(1));
        assert!(best.is_proven());
    }
}
