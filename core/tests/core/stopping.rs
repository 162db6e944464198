//! Searches that are stopped on the way, or that must not spend their time in the wrong place.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicUsize, Ordering},
};

use fewest_core::lights::{Answer, Board, Progress, Puzzle, Setup, Target};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::{
    lights::{board, is_cross, proven_presses},
    naive_lights::{Game, cells},
};

fn solve_for(puzzle: &Puzzle, polls: usize) -> Answer {
    let count = AtomicUsize::new(0);
    let monitor = |_: &Progress| count.fetch_add(1, Ordering::Relaxed) < polls;
    puzzle.solve_with(NonZeroUsize::MIN, &monitor).unwrap()
}

/// Wherever the search stops, its plan works and the minimum is between its bound and its presses.
fn assert_every_stop_is_true(game: &Game, puzzle: &Puzzle) {
    let fewest = proven_presses(&puzzle.solve().unwrap()).unwrap();
    let mut polls = 0;
    loop {
        let answer = solve_for(puzzle, polls);
        game.verify(&answer);
        let solution = answer.solution().unwrap();
        assert!(solution.lower_bound() <= fewest && fewest <= solution.presses());
        if matches!(answer, Answer::Fewest(_)) {
            assert_eq!(solution.presses(), fewest);
            return assert!(polls > 2, "the search was stopped on the way");
        }
        polls = 2 * polls + 1;
    }
}

fn scrambled(mut game: Game) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for reached in game.buttons.iter().flatten() {
        let times = random.random_range(0..game.states);
        for &light in reached {
            game.lights[light] = game.lights[light].map(|state| (state + times) % game.states);
        }
    }
    game
}

fn is_in_line(down: isize, right: isize) -> bool {
    down == 0 || right == 0
}

#[test]
fn a_plain_board() {
    let game = scrambled(Game::grid(65, vec![Some(0); 65 * 65], 2, is_cross));
    assert_every_stop_is_true(&game, &Setup::new().puzzle(board(65, &game.lights)).unwrap());
}

#[test]
fn two_parts_with_holes_between_them() {
    let shape = (0..123 * 61).map(|cell| (cell / 61 != 61).then_some(0)).collect();
    let game = scrambled(Game::grid(61, shape, 2, is_cross));
    assert_every_stop_is_true(&game, &Setup::new().puzzle(board(61, &game.lights)).unwrap());
}

#[test]
fn a_uniform_target() {
    let mut game = scrambled(Game::grid(65, vec![Some(0); 65 * 65], 2, is_cross));
    game.targets.push(vec![1; 65 * 65]);
    let setup = Setup::new().target(Target::Uniform);
    assert_every_stop_is_true(&game, &setup.puzzle(board(65, &game.lights)).unwrap());
}

#[test]
fn more_states_along_lines() {
    for (states, side, target) in [(3, 19, Target::Off), (4, 17, Target::Uniform)] {
        let mut game = scrambled(Game::grid(side, vec![Some(0); side * side], states, is_in_line));
        if target == Target::Uniform {
            game.targets = (0..states).map(|level| vec![level; side * side]).collect();
        }
        let setup = Setup::new().states(states as u32).rule("row-column".parse().unwrap());
        let puzzle = setup.target(target).puzzle(board(side, &game.lights)).unwrap();
        assert_every_stop_is_true(&game, &puzzle);
    }
}

#[test]
fn more_states_on_a_torus() {
    let turns = [-18, 0, 18];
    let reaches =
        |down, right| turns.iter().any(|r| turns.iter().any(|c| is_cross(down + r, right + c)));
    let game = scrambled(Game::grid(18, vec![Some(0); 18 * 18], 3, reaches));
    let setup = Setup::new().states(3).wrap(true);
    assert_every_stop_is_true(&game, &setup.puzzle(board(18, &game.lights)).unwrap());
}

#[test]
fn a_hard_level_does_not_starve_an_easy_one() {
    let mut lights = cells(&Board::all_on(159, 159).unwrap());
    [0, 1, 159].into_iter().for_each(|cell| lights[cell] = Some(0));
    let puzzle = Setup::new().target(Target::Uniform).puzzle(board(159, &lights)).unwrap();
    assert_eq!(proven_presses(&solve_for(&puzzle, 1000)), Some(1));
}

#[test]
fn a_scrambled_torus_gets_a_plan_as_short_as_its_scramble() {
    let (mut random, setup) = (ChaCha8Rng::seed_from_u64(1), Setup::new().states(6).wrap(true));
    let (shape, mut lights) = (setup.puzzle(Board::all_on(12, 12).unwrap()).unwrap(), [0; 144]);
    for _ in 0..130 {
        shape.lights_of(random.random_range(0..144)).iter().for_each(|&at| lights[at] += 5);
    }
    let puzzle = setup.puzzle(Board::new(12, 12, lights.map(|own| Some(own % 6))).unwrap());
    assert!(solve_for(&puzzle.unwrap(), 300).solution().unwrap().presses() <= 130);
}

#[test]
fn few_lights_with_thousands_of_buttons_are_proven_at_once() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let button = |_| (1..=24).filter(|_| random.random_bool(0.5)).collect::<Vec<_>>();
    let buttons: Vec<_> = (0..8000).map(button).collect();
    let lights: Vec<u8> = (1..=24)
        .map(|light| (buttons[10].contains(&light) != buttons[7000].contains(&light)).into())
        .collect();
    let file = serde_json::json!({ "lights": lights, "buttons": buttons }).to_string();
    let puzzle = Setup::new().read(file.as_bytes()).unwrap();
    assert_eq!(proven_presses(&solve_for(&puzzle, 20)), Some(2));
}
