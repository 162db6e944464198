//! The hardest board, the closest board and the chase table, against a walk over all boards.

use std::{collections::HashMap, num::NonZeroUsize};

use fewest_core::lights::{Board, Progress, Puzzle, Setup, Target};
use proptest::{collection::vec, prelude::*, sample::select};

const RULES: [&str; 6] = ["cross", "cross", "diagonal", "square", "row-column", "010/110/011"];

fn games() -> impl Strategy<Value = (Setup, usize, usize, u32)> {
    let sizes = prop_oneof![
        (1..=4_usize, 1..=4_usize, Just(2)),
        (1..=3_usize, 1..=3_usize, Just(3)),
        (1..=2_usize, 1..=3_usize, Just(4))
    ];
    (sizes, select(&RULES[..]), any::<bool>()).prop_map(|((rows, columns, states), rule, wrap)| {
        (Setup::new().states(states).rule(rule.parse().unwrap()).wrap(wrap), rows, columns, states)
    })
}

fn cells(board: &Board) -> Vec<u32> {
    (0..board.rows()).flat_map(|row| board.row(row)).flatten().collect()
}

fn press(puzzle: &Puzzle, lights: &mut [u32], button: usize, times: u32) {
    puzzle
        .lights_of(button)
        .into_iter()
        .for_each(|at| lights[at] = (lights[at] + times) % puzzle.states());
}

/// Each board that presses can make of the puzzle's, with the fewest presses that do.
fn reachable(puzzle: &Puzzle) -> HashMap<Vec<u32>, u64> {
    let mut queue = std::collections::VecDeque::from([cells(puzzle.board())]);
    let mut depths = HashMap::from([(queue[0].clone(), 0)]);
    while let Some(lights) = queue.pop_front() {
        for button in 0..puzzle.buttons() {
            let (mut next, depth) = (lights.clone(), depths[&lights] + 1);
            press(puzzle, &mut next, button, 1);
            depths.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                depth
            });
        }
    }
    depths
}

fn board(rows: usize, columns: usize, states: u32, values: &[u32]) -> Board {
    Board::new(rows, columns, values[..rows * columns].iter().map(|value| Some(value % states)))
        .unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(120))]

    #[test]
    fn the_hardest_board_is_the_last_that_a_walk_meets((setup, rows, columns, _) in games(), seed in 0..9_u64) {
        let deepest = *reachable(&setup.puzzle(Board::all_on(rows, columns).unwrap()).unwrap()).values().max().unwrap();
        let hardest = setup.hardest(rows, columns, seed, &|_: &Progress| true).unwrap();
        let solved = setup.puzzle(hardest.board().clone()).unwrap().solve().unwrap();
        prop_assert_eq!([hardest.presses(), hardest.upper_bound(), solved.solution().unwrap().presses()], [deepest; 3]);
        let stopped = setup.hardest(rows, columns, seed, &|_: &Progress| false).unwrap();
        prop_assert!(stopped.presses() <= deepest && deepest <= stopped.upper_bound());
        prop_assert!(setup.generate(rows, columns, Some(deepest), seed).unwrap().is_some());
    }

    #[test]
    fn the_closest_board_has_the_fewest_wrong_lights((setup, rows, columns, states) in games(), values in vec(0..12_u32, 16), is_uniform in any::<bool>()) {
        let setup = setup.target(if is_uniform { Target::Uniform } else { Target::Off });
        let puzzle = setup.puzzle(board(rows, columns, states, &values)).unwrap();
        let levels = 0..if is_uniform { states } else { 1 };
        let wrong = |lights: &Vec<u32>, level| (0..lights.len()).filter(|&at| lights[at] != level).collect::<Vec<_>>();
        let all: Vec<Vec<usize>> = reachable(&puzzle).keys().flat_map(|lights| levels.clone().map(|level| wrong(lights, level))).collect();
        let (fewest, closest) = (all.iter().map(Vec::len).min().unwrap(), puzzle.closest(NonZeroUsize::MIN, &|_: &Progress| true).unwrap());
        let mut lights = cells(puzzle.board());
        cells(closest.plan()).into_iter().enumerate().for_each(|(button, times)| press(&puzzle, &mut lights, button, times));
        prop_assert_eq!(&lights, &cells(closest.board()));
        prop_assert_eq!((closest.lights_left() as usize, closest.is_proven()), (fewest, true));
        prop_assert_eq!(levels.map(|level| wrong(&lights, level).len()).min(), Some(fewest));
        let slips = (0..lights.len()).map(|at| u32::from(all.contains(&vec![at])));
        prop_assert!(fewest == 0 || slips.eq(cells(closest.slips())));
    }

    #[test]
    fn following_a_chase_table_darkens_every_solvable_board(rows in 1..12_usize, columns in 1..12_usize, states in 2..=5_u32, rule in select(&["cross", "010/110/011"][..]), seed in any::<u64>()) {
        let setup = Setup::new().states(states).rule(rule.parse().unwrap());
        let table = setup.chase_table(rows, columns);
        prop_assume!(states != 4 || table.is_ok());
        let puzzle = setup.puzzle(setup.generate(rows, columns, None, seed).unwrap().unwrap()).unwrap();
        let chase = |lights: &mut Vec<u32>| for at in 0..(rows - 1) * columns {
            let times = states - lights[at];
            press(&puzzle, lights, at + columns, times);
        };
        let (mut lights, table) = (cells(puzzle.board()), table.unwrap().table);
        chase(&mut lights);
        let bottom = lights[(rows - 1) * columns..].to_vec();
        for entry in &table {
            entry.top.iter().for_each(|column| press(&puzzle, &mut lights, column - 1, bottom[entry.bottom - 1]));
        }
        chase(&mut lights);
        prop_assert!(lights.iter().all(|&light| light == 0));
        let nullity = puzzle.solve().unwrap().solution().unwrap().nullity();
        prop_assert!(nullity.is_none_or(|nullity| table.len() == columns - nullity));
    }
}

#[test]
fn a_rule_that_reaches_further_up_cannot_be_chased() {
    for setup in [Setup::new().wrap(true), Setup::new().rule("square".parse().unwrap())] {
        assert!(setup.chase_table(5, 5).unwrap_err().to_string().contains("cannot be chased"));
    }
}
