use rand::RngExt;

use super::*;
use crate::ErrorKind;
use crate::{
    lights::{Board, Setup},
    search::Aim,
};

#[test]
fn words_agree_with_the_general_methods() {
    let (mut random, mut solver) = (crate::seeded(1), Solver::default());
    let monitor = |_: &Progress| true;
    let figures = |answer: Answer| match answer {
        Answer::Unsolvable(own) => (None, own.nullity),
        Answer::Fewest(own) | Answer::BestSoFar(own) => {
            (Some((own.presses, own.solutions)), own.nullity)
        }
    };
    for round in 0..1500_usize {
        // Boards come in runs of one size, some of which differ in a hole, a lock or the rule.
        let (rows, columns) = (1 + round / 10 % 8, 1 + round / 80 % 8);
        let hole = random.random_range(1..8 * rows * columns);
        let cells = (0..rows * columns).map(|at| (at != hole).then(|| random.random_range(0..2)));
        let board = Board::new(rows, columns, cells).unwrap();
        let setup = Setup::new().wrap(random.random_ratio(1, 8));
        let setup = if random.random_ratio(1, 8) { setup.locked(0, 0) } else { setup };
        let puzzle = setup.puzzle(board).unwrap();
        let quick = solver.solve(&puzzle, NonZeroUsize::MIN, &monitor).unwrap();
        let general = puzzle.answer_at_any_size(&Effort::new(1, &monitor)).unwrap();
        assert_eq!(figures(quick), figures(general), "{puzzle:?}");
    }
}

/// Promptness is measured in counted work and not in time, so a busy machine cannot fail this test.
#[test]
fn every_method_soon_obeys_a_stop() {
    const SOON: f64 = 3e7;
    let mut random = crate::seeded(2);
    let grids = [
        (61, 2, "cross"),
        (159, 2, "cross"),
        (40, 2, "row-column"),
        (15, 3, "cross"),
        (18, 3, "square"),
        (20, 4, "cross"),
        (12, 6, "cross"),
        (6, 251, "cross"),
    ];
    let mut puzzles = vec![];
    for (side, states, rule) in grids {
        let setup = Setup::new().states(states).rule(rule.parse().unwrap()).wrap(states > 2);
        let board = setup.generate(side, side, None, 1).unwrap().unwrap();
        puzzles.push(setup.target(Target::Uniform).puzzle(board).unwrap());
    }
    for (lights, buttons, states) in
        [(26, 60, 2), (40, 74, 2), (6, 30, 12), (4, 9, 255), (30, 48, 3)]
    {
        let mut gains = |_| (0..lights).map(|_| random.random_range(0..states)).collect();
        let rows: Vec<Vec<i64>> = (0..buttons).map(&mut gains).collect();
        let end = |light| rows.iter().map(|row| 3 * row[light] as u32).sum::<u32>();
        let (setup, ends) = (Setup::new(), (0..lights).map(end).collect::<Vec<u32>>());
        let start: Vec<u32> = ends.iter().map(|end| end % states as u32).collect();
        let uniform = setup.clone().states(states as u32).target(Target::Uniform);
        puzzles.push(uniform.matrix(&start, &rows).unwrap());
        let target = Target::Board(Board::from_values(1, lights, ends));
        puzzles.push(setup.counters().target(target).matrix(&vec![0; lights], &rows).unwrap());
    }
    let mut stopped = 0;
    for (puzzle, budget) in puzzles.iter().flat_map(|own| [0.0, 2e7, 1e8].map(|work| (own, work))) {
        let monitor = |progress: &Progress| progress.work_done() < budget;
        let effort = Effort::new(1, &monitor);
        let answer = Solver::default().solve_within(puzzle, &effort);
        assert!(
            answer.is_ok()
                || answer.is_err_and(|own| matches!(own.kind(), ErrorKind::Undecided { .. }))
        );
        assert!(effort.work_done() < budget + SOON, "{} for {puzzle:?}", effort.work_done());
        stopped += usize::from(effort.is_stopped());
    }
    assert!(stopped > 30, "{stopped}");
}

#[test]
fn a_stop_does_not_change_the_count_of_solutions() {
    let setup = Setup::new().states(240).wrap(true).target(Target::Uniform);
    let puzzle = setup.puzzle(setup.generate(12, 12, None, 1).unwrap().unwrap()).unwrap();
    let has_a_plan = |&level: &u32| {
        let puzzle = Puzzle { target: Target::Level(level), ..puzzle.clone() };
        puzzle.solve_with(NonZeroUsize::MIN, &|_: &Progress| false).unwrap().solution().is_some()
    };
    let stopped = puzzle.solve_with(NonZeroUsize::MIN, &|_: &Progress| false).unwrap();
    let levels = stopped.solution().unwrap().solvable_levels;
    assert_eq!(levels as usize, (0..240).filter(has_a_plan).count());
}

#[test]
fn part_of_a_kernel_proves_nothing() {
    let effort = Effort::new(1, &|_: &Progress| true);
    let puzzle = Setup::new().puzzle(Board::all_on(19, 19).unwrap()).unwrap();
    let wiring = puzzle.wiring();
    let (mut rectangle, mut chase) =
        (Rectangle::new(19, 19), Chase::<Bits>::new(&puzzle, &wiring).unwrap());
    for generators in 0..=16 {
        (rectangle.max_kernel_entries, chase.max_kernel_entries) =
            (generators * 361, generators * 361);
        for method in [&rectangle as &dyn Method, &chase] {
            let best = method.lightest_plan(&puzzle.board, Aim::PROOF, &effort).unwrap();
            assert!(best.lower_bound <= 141 && 141 <= best.weight);
            assert_eq!(best.is_proven(), generators == 16);
        }
    }
}
