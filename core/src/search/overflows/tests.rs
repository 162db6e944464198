use rand::RngExt;

use super::{moves::Moves, tally::LANES};
use crate::{
    algebra::{Residues, Vector, simd::testing::on_each_level},
    search::coset::Coset,
    seeded,
};

#[test]
fn no_light_move_is_lost_and_no_far_heavier_one_is_kept() {
    let mut random = seeded(17);
    let any_entries = [(3, 1, 3), (7, 31, 7), (16, 64, 16), (83, 255, 83), (256, 700, 256)];
    // With entries this small, the moves are light compared with the modulus, yet many places
    // overflow.
    let small_entries = (251, 40, 2);
    for (modulus, places, top) in any_entries.into_iter().chain([small_entries]) {
        let mut vector = || Residues::from_fn(places, modulus, |_| random.random_range(0..top));
        let parts: Vec<_> = (0..LANES.ilog2()).map(|_| vector()).collect();
        // A base of all zeros never overflows. A base of all `modulus - 1` overflows wherever the
        // move is not zero.
        let level = |entry| Residues::from_fn(places, modulus, |_| entry);
        let bases = [vector(), level(0), level(modulus - 1)];
        let coset = Coset::plain(vector(), vec![]);
        let moves = Moves::new(&coset, &parts);
        let weight = |base: &Residues, lane: usize| -> i64 {
            let entry = |place| (base.entry(place) + moves.vectors[lane].entry(place)) % modulus;
            (0..places).map(entry).map(i64::from).sum()
        };
        let weights = bases.each_ref().map(|base| (0..LANES).map(|lane| weight(base, lane)));
        let weights = weights.map(Vec::from_iter);
        let far = i64::from(modulus) * (8 + places as i64 / 8);
        let limits = weights.iter().flat_map(|weights| &weights[..8]).map(|weight| weight + 1);
        for to_beat in limits.chain([0, 1 << 40]) {
            on_each_level(|| {
                for (mask, weights) in moves.promising(&bases, to_beat).iter().zip(&weights) {
                    let kept: Vec<usize> = mask.lanes().collect();
                    let mut light = (0..LANES).filter(|&lane| weights[lane] < to_beat);
                    assert!(light.all(|lane| kept.binary_search(&lane).is_ok()));
                    assert!(kept.iter().all(|&lane| weights[lane] < to_beat + far));
                }
            });
        }
    }
}
