//! Each step of the split on its own. In a whole search, one half often finds what the other misses.

use super::{Pairing, Scale, Shortlist, Split, trim_reach};
use crate::{
    search::tests::{bundles, effort, random_gain, rectangle_kernel},
    seeded,
};

/// Calls the test with both halves of some random boards, and their classes' lists and scales.
fn on_random_halves(test: impl Fn(&Split, &[Pairing<'_>; 2], &[Shortlist], &[Scale])) {
    let mut random = seeded(6);
    for (rows, columns) in [(9, 9), (11, 11), (16, 16), (29, 29), (23, 23)] {
        let kernel = rectangle_kernel(rows, columns);
        for round in 0..8 {
            let merged = bundles(&kernel, columns, |_| random_gain(&mut random, round));
            let mut split = Split::new(kernel.len(), &merged, &[]).unwrap();
            split.price_rescans([0.0, f64::INFINITY][round / 4]);
            let scales = split.classes.each_ref().map(Scale::new);
            for capacity in [2, 5, 12] {
                let scan = |class| Shortlist::scan(class, capacity, &effort(1)).unwrap();
                let lists = split.classes.each_ref().map(scan);
                let pairing = |half| Pairing::new(half, &split.classes, &lists, &scales);
                test(&split, &split.halves.each_ref().map(pairing), &lists, &scales);
            }
        }
    }
}

#[test]
fn each_step_finds_the_lightest_solution_among_its_own_pairs() {
    on_random_halves(|split, pairings, lists, scales| {
        for (half, pairing) in split.halves.iter().zip(pairings) {
            let [firsts, seconds] = half.near.map(|class| 0..1 << split.classes[class].dimension);
            let weigh = |pair: [u64; 2]| {
                let near = [0, 1].map(|side| scales[half.near[side]].weigh(pair[side]));
                let shares = [0, 1].map(|side| half.far_messages(side, pair[side]));
                let far = [0, 1].map(|f| scales[half.far[f]].weigh(shares[0][f] ^ shares[1][f]));
                let unlisted = [0, 1].map(|side| near[side] > lists[half.near[side]].limit);
                (near[0] + near[1], unlisted, near[0] + near[1] + far[0] + far[1])
            };
            let all: Vec<_> =
                firsts.flat_map(|a| seconds.clone().map(move |b| [a, b])).map(weigh).collect();
            let lightest = |reach: i64, unlisted: [bool; 2]| {
                let within = all.iter().filter(|pair| pair.0 <= reach && pair.1 == unlisted);
                within.map(|pair| pair.2).min()
            };
            let (both, one) = (pairing.both_listed_up_to(), pairing.one_listed_up_to());
            assert_eq!(lightest(one, [true, true]), None);
            assert_eq!(lightest(pairing.least() - 1, [false, false]), None);

            for reach in [both, both + 1, (both + one) / 2, one].map(|reach| reach.min(one)) {
                // The tightest goal leaves the filters no slack.
                if let Some(goal) = lightest(reach, [false, false]) {
                    let found = pairing.try_listed(-1, reach, goal, &effort(1));
                    assert_eq!(found.map(|found| found.weight), Some(goal));
                }
                for side in 0..2 {
                    let Some(goal) = lightest(reach, [side == 0, side == 1]) else { continue };
                    assert!(reach > both && pairing.has_unlisted(side, reach));
                    let found = pairing.try_unlisted(side, reach, goal, &effort(1));
                    assert!(found.is_some_and(|found| found.weight <= goal));
                }
            }
        }
    });
}

#[test]
fn a_trimmed_reach_still_covers_the_goal_with_pairs_that_were_tried() {
    on_random_halves(|_, pairings, _, _| {
        let reach = pairings.each_ref().map(Pairing::one_listed_up_to);
        let covered = reach[0] + reach[1] + 1;
        for goal in [covered / 2, covered - 3, covered - 1, covered] {
            let trimmed = trim_reach(pairings, reach, goal);
            assert_eq!(trimmed[0] + trimmed[1] + 1, goal);
            assert!(trimmed[0] <= reach[0] && trimmed[1] <= reach[1]);
        }
        assert_eq!(trim_reach(pairings, reach, covered + 1), reach);
    });
}
