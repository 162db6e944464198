//! Tests of the facts that the lower bound depends on. A test of the whole search could hide a bug,
//! because one information set often finds a solution that another has missed.

use std::collections::HashSet;

use rand::RngExt;

use super::{Best, ByWeight, Coset};
use crate::{
    algebra::{Residues, Vector},
    search::tests::{
        effort,
        states::{all_words, assert_exact, coset, random_vector, weight},
    },
    seeded,
};

fn on_random_cosets(test: impl Fn(&Coset<Residues>, &HashSet<Residues>)) {
    let mut random = seeded(9);
    for round in 0..300 {
        let (modulus, len) = ([3, 4, 5, 6, 8][round % 5], random.random_range(4..=12));
        let mut vector = |_| random_vector(len, modulus, &mut random);
        let coset = coset(vector(0), (0..1 + round % 4).map(vector).collect());
        if !coset.generators.is_empty() {
            test(&coset, &all_words(&coset.offset, &coset.generators).unwrap());
        }
    }
}

#[test]
fn the_sets_are_disjoint_and_each_level_finds_the_lightest_of_its_own_words() {
    on_random_cosets(|coset, words| {
        let mut search = ByWeight::new(coset);
        (0..coset.places.len()).for_each(|_| search.add_set());
        let mut taken = HashSet::new();
        for set in &mut search.sets {
            let places: Vec<usize> = set.counted.iter().map(|row| row.lead).collect();
            assert!(places.iter().all(|&place| taken.insert(place)));

            let level_of = |word: &Residues| places.iter().map(|&at| word.entry(at) as usize).sum();
            assert_eq!(words.iter().map(level_of).max(), Some(set.top_level()));
            for level in 0..=set.top_level() {
                let mut best = Best { weight: i64::MAX, ..coset.start() };
                set.search_level(coset, &mut best, 1.0, &effort(1));
                let own = words.iter().filter(|word| level_of(word) == level);
                assert_eq!(own.map(weight).min(), Some(best.weight));
            }
        }
    });
}

#[test]
fn the_search_by_weight_is_exact_at_any_modulus() {
    on_random_cosets(|coset, words| {
        assert_exact(coset, words, |best, effort| {
            ByWeight::new(coset).advance(best, f64::INFINITY, effort);
        });
    });
}
