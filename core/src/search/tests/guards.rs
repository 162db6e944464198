//! Tests that each shortcut is refused on inputs for which it would give a wrong answer.

use std::collections::HashSet;

use rand::{RngExt, seq::IndexedRandom};

use super::{assert_sound, bundles, effort, image, is_odd, lightest_by_walking, random_generators};
use crate::{
    search::{
        Geometry,
        components::Component,
        merged::{merge, to_coset},
        symmetry, syndrome,
    },
    seeded,
};

#[test]
fn a_mirror_is_a_symmetry_only_if_it_permutes_the_words_and_keeps_their_weights() {
    let (mut random, mut found) = (seeded(11), 0);
    for round in 0..20_000 {
        let geometry =
            Geometry { rows: random.random_range(1..=3), columns: random.random_range(2..=4) };
        let (len, dimension) = (geometry.rows * geometry.columns, random.random_range(1..=3));
        let generators = random_generators(dimension, len, &mut random);
        let choices = [&[-1, 1][..], &[-1, 0, 1], &[-2, -1, 1, 2]][round % 3];
        let gains: Vec<i64> = (0..len).map(|_| *choices.choose(&mut random).unwrap()).collect();
        let part = Component { generators, positions: (0..len).collect() };
        let (merged, bundle_of) = merge(&part, &gains, Some(geometry));
        let class_weight = |class: usize, message: u128| -> i64 {
            let members = merged.iter().filter(|bundle| bundle.class == class);
            let floor: i64 = members.map(|bundle| bundle.gain.min(0)).sum();
            let cells = (0..len).filter(|&at| geometry.class(at) == class);
            let flipped = cells.filter(|&at| is_odd(merged[bundle_of[at]].short_key(), message));
            flipped.map(|at| gains[at]).sum::<i64>() - floor
        };
        let weight = |message| (0..4).map(|class| class_weight(class, message)).sum::<i64>();

        for symmetry in symmetry::find(&part, &merged, &bundle_of, geometry) {
            found += 1;
            let mut images = HashSet::new();
            for message in 0..1 << dimension {
                let image = image(&symmetry, dimension, message);
                assert!(images.insert(image), "round {round}");
                assert_eq!(weight(image), weight(message), "round {round}");
                for class in 0..4 {
                    let source = symmetry.source_of(class);
                    assert_eq!(class_weight(class, image), class_weight(source, message));
                }
            }
        }
    }
    assert!(found > 1000, "{found}");
}

#[test]
fn the_search_by_syndrome_declines_weights_that_its_table_cannot_hold() {
    let (mut random, mut outcomes) = (seeded(12), HashSet::new());
    for _ in 0..300 {
        let generators = random_generators(4, 7, &mut random);
        let gain = |_| (1 << random.random_range(4..=9)) * [-1, 1].choose(&mut random).unwrap();
        let coset = to_coset(&bundles(&generators, 7, gain), 4);
        let mut best = coset.start();
        syndrome::search(&coset, &mut best, &effort(1));
        assert_sound(&coset, &best, lightest_by_walking(&coset));
        outcomes.insert(best.is_proven());
    }
    assert_eq!(outcomes.len(), 2);
}
