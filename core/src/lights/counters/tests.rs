use rand::RngExt;

use super::*;
use crate::{Random, lights::Progress, seeded};

/// A random wiring and targets that a random plan reaches. One time in three, the first target is
/// then raised by 1, which may leave no plan.
fn drawn(random: &mut Random, [lights, buttons]: [usize; 2], most: i64) -> (Wiring, Vec<i64>) {
    let (lights, largest) = (random.random_range(1..=lights), random.random_range(1..=3));
    let (mut wiring, mut wanted) = (Wiring::new(), vec![0; lights]);
    for button in 0..random.random_range(1..=buttons) {
        wiring.push_gains((0..lights).map(|_| random.random_range(0..=largest)));
        let presses = random.random_range(0..=most);
        wiring
            .gains_of(button)
            .for_each(|(light, gain)| wanted[light] += presses * i64::from(gain));
    }
    wanted[0] += i64::from(random.random_ratio(1, 3));
    (wiring, wanted)
}

fn by_trying_everything(wiring: &Wiring, first: usize, rest: &[i64]) -> Option<i64> {
    if first == wiring.buttons() {
        return rest.iter().all(|&own| own == 0).then_some(0);
    }
    let (mut rest, mut fewest, mut presses) = (rest.to_vec(), None, 0);
    while rest.iter().all(|&own| own >= 0) && (presses == 0 || wiring.lights_of(first).len() > 0) {
        let found = by_trying_everything(wiring, first + 1, &rest).map(|later| later + presses);
        fewest = fewest.into_iter().chain(found).min();
        wiring.gains_of(first).for_each(|(light, gain)| rest[light] -= i64::from(gain));
        presses += 1;
    }
    fewest
}

/// The fewest presses that `method` finds. `None` if it did not finish, and `Some(None)` if there
/// is no plan.
fn by(method: Method, wiring: &Wiring, wanted: &[i64], budget: f64) -> Option<Option<i64>> {
    let (effort, mut search) = (Effort::new(1, &|_: &Progress| true), Search::new(wiring, wanted));
    method(&mut search, &mut Allowance::new(budget, &effort))?;
    assert!(
        search
            .plan
            .iter()
            .all(|plan| search.is_made_by(plan) && search.lower_bound <= search.presses)
    );
    Some(search.plan.map(|_| search.presses))
}

#[test]
fn each_method_agrees_with_trying_everything() {
    let mut random = seeded(1);
    for _ in 0..1500 {
        let (wiring, wanted) = drawn(&mut random, [4, 6], 3);
        let expected = by_trying_everything(&wiring, 0, &wanted);
        for &method in METHODS {
            assert_eq!(by(method, &wiring, &wanted, 1e9), Some(expected), "{wiring:?} {wanted:?}");
        }
    }
}

#[test]
fn the_methods_agree_on_large_targets() {
    let (mut random, mut compared) = (seeded(2), 0);
    for _ in 0..200 {
        let (wiring, wanted) = drawn(&mut random, [5, 6], 200_000_000);
        let found: Vec<_> =
            METHODS.iter().filter_map(|&own| by(own, &wiring, &wanted, 1e7)).collect();
        assert!(found.iter().all(|own| *own == found[0]), "{wiring:?} {wanted:?}");
        compared += usize::from(found.len() == METHODS.len());
    }
    assert!(compared > 150, "{compared}");
}

#[test]
fn a_stopped_search_has_a_true_bound() {
    let (mut random, mut stopped) = (seeded(3), 0);
    let effort = Effort::new(1, &|_: &Progress| true);
    for _ in 0..300 {
        let (wiring, wanted) = drawn(&mut random, [6, 12], 30);
        let Some(Some(fewest)) = by(METHODS[0], &wiring, &wanted, 1e7) else { continue };
        let mut search = Search::new(&wiring, &wanted);
        stopped +=
            usize::from(METHODS[1](&mut search, &mut Allowance::new(3e4, &effort)).is_none());
        assert!(search.lower_bound <= fewest && fewest <= search.presses);
    }
    assert!(stopped > 20, "{stopped}");
}

/// A random puzzle with gains from `base` to `2 * base`, so that a large `base` makes the
/// determinants exceed 64 bits. The targets come from a random plan, but one is sometimes raised
/// by 1.
fn planted(random: &mut Random, lights: usize, buttons: usize, base: u32) -> (Wiring, Vec<i64>) {
    let (mut wiring, mut wanted) = (Wiring::new(), vec![0; lights]);
    for button in 0..buttons {
        wiring.push_gains((0..lights).map(|_| base + random.random_range(0..=base)));
        let presses = random.random_range(0..=2);
        wiring
            .gains_of(button)
            .for_each(|(light, gain)| wanted[light] += presses * i64::from(gain));
    }
    wanted[0] += i64::from(random.random_ratio(1, 4));
    (wiring, wanted)
}

#[test]
fn numbers_past_64_bits_agree_with_trying_everything() {
    let (mut random, mut overflowed) = (seeded(4), 0);
    for _ in 0..60 {
        let lights = random.random_range(3..=5);
        let buttons = lights + random.random_range(0..=2);
        let (wiring, wanted) = planted(&mut random, lights, buttons, 50_000_000);
        let expected = by_trying_everything(&wiring, 0, &wanted);
        assert_eq!(
            by(reduced::search, &wiring, &wanted, 1e10),
            Some(expected),
            "{wiring:?} {wanted:?}"
        );
        overflowed += usize::from(by(branch::search, &wiring, &wanted, 1e10).is_none());
    }
    assert!(overflowed > 50, "{overflowed}");
}

#[test]
fn grids_agree_with_the_binary_digits() {
    let mut random = seeded(5);
    for (rows, columns, wrap) in
        [(4, 4, false), (5, 5, false), (2, 9, false), (6, 6, false), (3, 4, true), (3, 3, true)]
    {
        let board = Board::all_on(rows, columns).unwrap();
        let wiring =
            crate::lights::Setup::new().wrap(wrap).puzzle(board).unwrap().wiring().into_owned();
        for slip in [0, 0, 0, 1] {
            let mut wanted = vec![0; rows * columns];
            for button in 0..wiring.buttons() {
                let presses = random.random_range(0..=20);
                wiring.lights_of(button).for_each(|light| wanted[light] += presses);
            }
            wanted[1] += slip;
            let expected = by(halve::search, &wiring, &wanted, 1e11).unwrap();
            assert_eq!(by(reduced::search, &wiring, &wanted, 1e10), Some(expected));
        }
    }
}
