use std::num::NonZeroUsize;

use fewest_core::lights::{Answer, Board, Progress, Puzzle, Setup, Solution, Target};
use proptest::{collection::vec, prelude::*};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::naive_lights::{Game, cells};

pub fn board(columns: usize, cells: &[Option<usize>]) -> Board {
    Board::new(cells.len() / columns, columns, cells.iter().map(|cell| cell.map(|n| n as u32)))
        .unwrap()
}

pub fn is_cross(down: isize, right: isize) -> bool {
    down.abs() + right.abs() <= 1
}

pub fn proven_presses(answer: &Answer) -> Option<u64> {
    assert!(!matches!(answer, Answer::BestSoFar(_)));
    answer
        .solution()
        .inspect(|solution| assert_eq!(solution.lower_bound(), solution.presses()))
        .map(Solution::presses)
}

fn nullity(answer: &Answer) -> Option<usize> {
    match answer {
        Answer::Unsolvable(certificate) => certificate.nullity(),
        _ => answer.solution()?.nullity(),
    }
}

fn agrees_with_elimination(game: &Game, puzzle: &Puzzle) {
    let answer = puzzle.solve().unwrap();
    game.verify(&answer);
    let (expected_nullity, fewest) = game.eliminate();
    assert_eq!(
        (nullity(&answer), proven_presses(&answer)),
        (Some(expected_nullity), fewest),
        "{}",
        puzzle.board()
    );
}

fn agrees_with_exploring(game: &Game, puzzle: &Puzzle) {
    let answer = puzzle.solve().unwrap();
    game.verify(&answer);
    let (fewest, reachable) = game.explore();
    assert_eq!(proven_presses(&answer), fewest);
    if let Some(solution) = answer.solution() {
        let plans = (game.states as u64).pow(game.buttons.iter().flatten().count() as u32);
        assert_eq!(solution.solutions().unwrap().to_u64(), Some(plans / reachable as u64));
    }
}

#[test]
fn rectangles_agree_with_elimination() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let small = (1..=12).flat_map(|rows| (1..=12).map(move |columns| (rows, columns)));
    let long = [62, 63, 64, 65, 66, 127, 128, 129]
        .into_iter()
        .flat_map(|n| [1, 2, 4, 5].map(|k| [(k, n), (n, k)]))
        .flatten();
    for (rows, columns) in
        small.chain(long).chain([(14, 14), (16, 16), (17, 17), (19, 19), (23, 23), (24, 29)])
    {
        let solvable =
            cells(&Setup::new().generate(rows, columns, None, random.random()).unwrap().unwrap());
        let arbitrary = (0..rows * columns).map(|_| Some(random.random_range(0..2))).collect();
        for lights in [solvable, arbitrary] {
            let puzzle = Setup::new().puzzle(board(columns, &lights)).unwrap();
            agrees_with_elimination(&Game::grid(columns, lights, 2, is_cross), &puzzle);
        }
    }
}

/// Both sides must be long for a row to span several words. As a game ID the same board goes
/// through the general solver, which shares neither polynomials nor tiles.
#[test]
fn wide_rectangles_agree_with_the_general_solver() {
    for (rows, columns) in
        [(63, 63), (64, 69), (74, 64), (65, 71), (66, 66), (127, 128), (134, 129), (128, 131)]
    {
        let solvable = Setup::new().generate(rows, columns, None, 1).unwrap().unwrap();
        let mut spoilt = cells(&solvable);
        spoilt[columns + 2] = spoilt[columns + 2].map(|light| 1 - light);
        for lights in [cells(&solvable), spoilt] {
            // A border of holes changes nothing but the method.
            let bordered: Vec<_> = lights.iter().copied().chain(vec![None; columns]).collect();
            let [plain, general] = [&lights, &bordered]
                .map(|cells| Setup::new().puzzle(board(columns, cells)).unwrap().solve().unwrap());
            assert_eq!(
                (nullity(&plain), proven_presses(&plain)),
                (nullity(&general), proven_presses(&general))
            );
        }
    }
}

#[test]
fn boards_with_holes_and_tori_agree_with_elimination() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for round in 0..120 {
        let (rows, columns) =
            (random.random_range(1..=11) as isize, random.random_range(1..=11) as isize);
        let (wrap, holes) = (round % 2 == 0, [0.0, 0.1, 0.3][round % 3]);
        let shape =
            (0..rows * columns).map(|_| (!random.random_bool(holes)).then_some(0)).collect();
        let turns = |len: isize| if wrap { vec![-len, 0, len] } else { vec![0] };
        let reaches = |down, right| {
            turns(rows).iter().any(|r| turns(columns).iter().any(|c| is_cross(down + r, right + c)))
        };
        let mut game = Game::grid(columns as usize, shape, 2, reaches);
        for light in game.buttons.iter().flatten().filter(|_| random.random()).flatten() {
            game.lights[*light] = game.lights[*light].map(|state| 1 - state);
        }
        agrees_with_elimination(
            &game,
            &Setup::new().wrap(wrap).puzzle(board(columns as usize, &game.lights)).unwrap(),
        );
    }
}

/// The number of states, and as many lights as can be explored.
fn states_and_lights() -> impl Strategy<Value = (usize, usize)> {
    proptest::sample::select(vec![
        (2, 12),
        (3, 8),
        (4, 6),
        (5, 5),
        (6, 4),
        (8, 4),
        (9, 4),
        (12, 3),
        (30, 2),
        (256, 1),
    ])
}

/// Sets one of the four kinds of target on both the game and the setup.
fn aim(game: &mut Game, columns: usize, kind: usize, values: &[usize]) -> Target {
    let shaped = |value: &dyn Fn(usize) -> usize| -> Vec<_> {
        game.lights
            .iter()
            .enumerate()
            .map(|(index, light)| light.map(|_| value(index) % game.states))
            .collect()
    };
    let (target, boards) = match kind {
        0 => (Target::Off, vec![shaped(&|_| 0)]),
        1 => (Target::On, vec![shaped(&|_| 1)]),
        2 => (Target::Uniform, (0..game.states).map(|level| shaped(&|_| level)).collect()),
        _ => (Target::Board(board(columns, &shaped(&|i| values[i]))), vec![shaped(&|i| values[i])]),
    };
    game.targets =
        boards.iter().map(|cells| cells.iter().map(|cell| cell.unwrap_or(0)).collect()).collect();
    target
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn grids_of_every_kind_agree_with_exploring(
        (states, most) in states_and_lights(),
        (rows, columns) in (1..=4_usize, 1..=4_usize),
        stencil in vec(any::<bool>(), 9),
        (rule, wrap, target_kind) in (0..6, any::<bool>(), 0..4_usize),
        values in vec(0..256_usize, 32),
        holes in vec(proptest::bool::weighted(0.15), 16),
    ) {
        prop_assume!(stencil.contains(&true));
        let mut room = 0..most;
        let light = |cell: usize| (!holes[cell] && room.next().is_some()).then_some(values[cell] % states);
        let lights: Vec<_> = (0..rows * columns).map(light).collect();
        let drawn: Vec<String> = stencil.chunks(3).map(|row| row.iter().map(|&on| if on { '1' } else { '0' }).collect()).collect();
        let name = ["cross", "diagonal", "square", "row-column"].get(rule as usize).map_or(drawn.join("/"), |&name| name.into());
        let reaches = |down: isize, right: isize| match rule {
            0 => is_cross(down, right),
            1 => down.abs() == right.abs() && down.abs() <= 1,
            2 => down.abs() <= 1 && right.abs() <= 1,
            3 => down == 0 || right == 0,
            _ => down.abs() <= 1 && right.abs() <= 1 && stencil[(3 * down + right + 4) as usize],
        };
        let turns = |len: usize| if wrap { vec![-(len as isize), 0, len as isize] } else { vec![0] };
        let wrapped = |down, right| turns(rows).iter().any(|r| turns(columns).iter().any(|c| reaches(down + r, right + c)));
        let mut game = Game::grid(columns, lights, states, wrapped);
        let target = aim(&mut game, columns, target_kind, &values[16..]);
        let setup = Setup::new().states(states as u32).wrap(wrap).rule(name.parse().unwrap()).target(target);
        agrees_with_exploring(&game, &setup.puzzle(board(columns, &game.lights)).unwrap());
    }

    #[test]
    fn hex_boards_and_locked_cells_agree_with_exploring(
        (states, most) in states_and_lights(),
        (rows, columns) in (1..=4_usize, 1..=4_usize),
        starts_indented in any::<bool>(),
        values in vec(0..256_usize, 16),
        locks in vec(proptest::bool::weighted(0.2), 16),
    ) {
        let lights: Vec<_> = (0..rows * columns).map(|cell| (cell < most).then_some(values[cell] % states)).collect();
        // In half cells, a neighbour is two across, or one across and one row off.
        let across = |cell: usize| 2 * (cell % columns) + (cell / columns + usize::from(starts_indented)) % 2;
        let touch = |a: usize, b: usize| matches!(((a / columns).abs_diff(b / columns), across(a).abs_diff(across(b))), (0, 0 | 2) | (1, 1));
        let button = |from: usize| lights[from].map(|_| (0..lights.len()).filter(|&to| lights[to].is_some() && !locks[from] && touch(from, to)).collect());
        let game = Game { states, buttons: (0..lights.len()).map(button).collect(), targets: vec![vec![0; lights.len()]], lights: lights.clone() };
        let locked: Vec<_> = (0..lights.len()).filter(|&cell| locks[cell] && lights[cell].is_some()).collect();
        let rule = if starts_indented { "hex-indented" } else { "hex" }.parse().unwrap();
        let setup = locked.iter().fold(Setup::new().states(states as u32).rule(rule), |setup, cell| setup.locked(cell / columns, cell % columns));
        let answer = setup.puzzle(board(columns, &lights)).unwrap().solve().unwrap();
        game.verify(&answer);
        let (fewest, boards) = game.explore();
        prop_assert_eq!(proven_presses(&answer), fewest);
        if let Some(solution) = answer.solution() {
            let plans = (states as u64).pow((lights.iter().flatten().count() - locked.len()) as u32);
            prop_assert_eq!(solution.solutions().unwrap().to_u64(), Some(plans / boards as u64));
            prop_assert!(locked.iter().all(|&cell| cells(solution.plan())[cell] == Some(0)));
        }
    }

    #[test]
    fn matrices_agree_with_exploring(
        (states, most) in states_and_lights(),
        count in 1..=6_usize,
        rows in vec(vec(prop_oneof![Just(0), Just(1), -9..9_i64], 6), 1..=7),
        target_kind in 0..4_usize,
        values in vec(0..256_usize, 12),
    ) {
        let count = count.min(most);
        let rows: Vec<Vec<i64>> = rows.iter().map(|row| row[..count].to_vec()).collect();
        // A light that gains three is one that is reached three times.
        let reached = |row: &Vec<i64>| Some((0..count).flat_map(|light| vec![light; row[light].rem_euclid(states as i64) as usize]).collect());
        let lights: Vec<u32> = values[..count].iter().map(|value| (value % states) as u32).collect();
        let start = lights.iter().map(|&light| Some(light as usize)).collect();
        let mut game = Game { states, lights: start, buttons: rows.iter().map(reached).collect(), targets: vec![] };
        let setup = Setup::new().states(states as u32).target(aim(&mut game, count, target_kind, &values[6..]));
        agrees_with_exploring(&game, &setup.matrix(&lights, &rows).unwrap());
    }

    #[test]
    fn wirings_agree_with_exploring(
        (states, most) in states_and_lights(),
        count in 1..=12_usize,
        buttons in vec(vec(0..60_usize, 0..6), 1..=16),
        target_kind in 0..4_usize,
        values in vec(0..256_usize, 24),
    ) {
        let count = count.min(most);
        let countable = (63.0 / (states as f64).log2()) as usize;
        let named: Vec<Vec<usize>> = buttons.iter().take(countable).map(|b| b.iter().map(|l| l % count + 1).collect()).collect();
        let reached = |named: &Vec<usize>| Some((0..count).filter(|light| named.contains(&(light + 1))).collect());
        let lights: Vec<_> = values[..count].iter().map(|value| Some(value % states)).collect();
        let file = json!({ "states": states, "lights": lights, "buttons": named }).to_string();
        let mut game = Game { states, lights, buttons: named.iter().map(reached).collect(), targets: vec![] };
        let setup = Setup::new().target(aim(&mut game, count, target_kind, &values[12..]));
        agrees_with_exploring(&game, &setup.read(file.as_bytes()).unwrap());
    }
}

#[test]
fn composite_moduli_with_hidden_rows_agree_with_exploring() {
    // Pairs round an odd ring add up to twice any light, so pivots of 2 appear.
    let ring = [vec![0, 1], vec![1, 2], vec![0, 2]];
    for (states, start) in
        [4, 6, 8, 12].into_iter().flat_map(|states| (0..states * states).map(move |n| (states, n)))
    {
        let lights = vec![Some(start % states), Some(start / states), Some(1)];
        let buttons: Vec<_> = ring.iter().chain(&ring[..2]).cloned().map(Some).collect();
        let named: Vec<Vec<_>> =
            buttons.iter().flatten().map(|b| b.iter().map(|l| l + 1).collect()).collect();
        let file = json!({ "states": states, "lights": lights, "buttons": named }).to_string();
        let game = Game { states, lights, buttons, targets: vec![vec![0; 3]] };
        agrees_with_exploring(&game, &Setup::new().read(file.as_bytes()).unwrap());
    }
}

#[test]
fn any_number_of_threads_gives_the_same_plan() {
    let boards =
        [Board::all_on(39, 39).unwrap(), Setup::new().generate(47, 47, None, 1).unwrap().unwrap()];
    let mut puzzles: Vec<_> =
        boards.into_iter().map(|board| Setup::new().puzzle(board).unwrap()).collect();
    let three_states = Setup::new().states(3).rule("row-column".parse().unwrap());
    puzzles
        .push(three_states.puzzle(three_states.generate(7, 7, None, 1).unwrap().unwrap()).unwrap());
    for puzzle in puzzles {
        let solve = |threads| {
            puzzle.solve_with(NonZeroUsize::new(threads).unwrap(), &|_: &Progress| true).unwrap()
        };
        assert!(matches!(solve(1), Answer::Fewest(_)));
        assert_eq!(solve(1), solve(5));
    }
}

#[test]
fn few_lights_with_very_many_buttons_agree_with_exploring() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    for round in 0..24 {
        // Buttons of few lights make long plans.
        let (count, reach) = (8 + round % 4, 1 + round / 4);
        let button = |_| {
            let mut lights: Vec<usize> =
                (0..reach).map(|_| random.random_range(0..count)).collect();
            lights.sort();
            lights.dedup();
            lights
        };
        let kinds: Vec<_> = (0..[20, 60, 300][round % 3]).map(button).collect();
        let buttons: Vec<_> = kinds.iter().cycle().take(520).cloned().collect();
        let named: Vec<Vec<_>> =
            buttons.iter().map(|b| b.iter().map(|l| l + 1).collect()).collect();
        let lights: Vec<_> =
            (0..count).map(|_| Some(usize::from(random.random_bool(0.8)))).collect();
        let file = json!({ "lights": lights, "buttons": named }).to_string();
        let buttons = buttons.into_iter().map(Some).collect();
        let game = Game { states: 2, lights, buttons, targets: vec![vec![0; count]] };
        let answer = Setup::new().read(file.as_bytes()).unwrap().solve().unwrap();
        game.verify(&answer);
        assert_eq!(proven_presses(&answer), game.explore().0, "round {round}");
    }
}

#[test]
fn a_short_answer_is_proven_among_very_many_solutions() {
    let scrambled = Setup::new().generate(159, 159, Some(40), 1).unwrap().unwrap();
    let answer = Setup::new().puzzle(scrambled).unwrap().solve().unwrap();
    assert_eq!((nullity(&answer), proven_presses(&answer)), (Some(128), Some(40)));
}

#[test]
fn generated_boards_need_exactly_the_presses_asked_for() {
    for (states, side, wrap, most) in [
        (2, 5, false, 15),
        (2, 4, false, 7),
        (2, 6, true, 10),
        (3, 3, false, 18),
        (4, 4, false, 20),
    ] {
        let setup = Setup::new().states(states).wrap(wrap);
        for presses in 0..=most {
            let board = setup.generate(side, side, Some(presses), presses).unwrap().unwrap();
            assert_eq!(
                proven_presses(&setup.puzzle(board).unwrap().solve().unwrap()),
                Some(presses)
            );
        }
    }
    assert_eq!(Setup::new().generate(5, 5, Some(16), 1), Ok(None));
}

/// People share a board by its seed. These are the boards of version 0.1.0.
#[test]
fn a_seed_keeps_its_board() {
    let square = Setup::new().rule("square".parse().unwrap());
    for (setup, (rows, columns), presses, seed, board) in [
        (Setup::new(), (4, 6), None, 1, "100100/111000/000111/110101"),
        (Setup::new(), (5, 5), Some(15), 2, "10011/11111/10110/11101/00101"),
        (Setup::new().states(5).wrap(true), (3, 4), None, u64::MAX, "4241/1110/2423"),
        (square.states(3), (4, 4), Some(7), 9, "1110/2200/2221/0001"),
    ] {
        let made = setup.generate(rows, columns, presses, seed).unwrap().unwrap();
        assert_eq!(made.to_string().trim_end().replace('\n', "/"), board);
    }
}

#[test]
fn a_scrambled_puzzle_keeps_its_holes_buttons_and_target() {
    let shape = Setup::new().reader().board(b"_00_\n0000\n00_0").unwrap();
    let own = Target::Board(Setup::new().reader().board(b"_10_\n0110\n00_1").unwrap());
    for (target, presses) in [Target::On, Target::Uniform, own].into_iter().zip([5, 4, 6]) {
        let setup = Setup::new().states(3).locked(1, 1).target(target);
        let board =
            setup.puzzle(shape.clone()).unwrap().scramble(Some(presses), 1).unwrap().unwrap();
        assert!(
            cells(&board).iter().map(Option::is_some).eq(cells(&shape).iter().map(Option::is_some))
        );
        assert_eq!(proven_presses(&setup.puzzle(board).unwrap().solve().unwrap()), Some(presses));
    }
    let (setup, rows) = (Setup::new().states(4), [vec![1, 2], vec![0, 3], vec![2, 2]]);
    let board = setup.matrix(&[0, 0], &rows).unwrap().scramble(Some(3), 1).unwrap().unwrap();
    let lights: Vec<u32> = board.row(0).flatten().collect();
    assert_eq!(proven_presses(&setup.matrix(&lights, &rows).unwrap().solve().unwrap()), Some(3));
}

#[test]
fn generated_boards_are_spread_evenly() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..1600 {
        *counts
            .entry(Setup::new().generate(2, 3, None, seed).unwrap().unwrap().to_string())
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 16, "2×3 has a nullity of 2");
    assert!(counts.values().all(|count| (65..135).contains(count)), "{counts:?}");
}
