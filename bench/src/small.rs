//! Inputs for the puzzles that most people have, and scrambled boards that have no proof in reach.

use std::time::Instant;

use anyhow::{Context, Result};
use fewest_core::lights::{Board, Progress, Setup};
use rand::{RngExt, seq::IteratorRandom};

use crate::measure::{self, seeded};

/// As many graph6 lines as there are graphs on nine vertices, drawn at random.
pub fn graphs() -> String {
    let mut random = seeded();
    let mut symbol = |at: usize| match at % 8 {
        0 => 'H',
        7 => '\n',
        _ => char::from(random.random_range(b'?'..=b'~')),
    };
    (0..8 * 274_668).map(&mut symbol).collect()
}

/// Two hundred machines, of the sizes that Advent of Code 2025 has on day 10.
pub fn machines() -> String {
    let mut random = seeded();
    let list = |numbers: &[usize]| format!("{numbers:?}").replace([' ', '[', ']'], "");
    let machine = |_| {
        let lights = random.random_range(4..=10);
        let (mut line, mut counts) = (format!("[{}] ", ".".repeat(lights)), vec![0; lights]);
        for _ in 0..random.random_range(lights - 2..=lights + 3) {
            let (reach, presses) = (random.random_range(1..lights), random.random_range(0..=20));
            let mut reached = (0..lights).sample(&mut random, reach);
            reached.sort_unstable();
            reached.iter().for_each(|&light| counts[light] += presses);
            line += &format!("({}) ", list(&reached));
        }
        format!("{line}{{{}}}\n", list(&counts))
    };
    (0..200).map(machine).collect()
}

pub fn scrambles() -> Result<()> {
    measure::heading(&[
        "Wrapped board",
        "States",
        "Scramble",
        "After 1 s, for three boards",
        "After 5 s",
    ]);
    for (side, states, presses) in [(20, 4, 300), (12, 6, 150), (15, 3, 110), (18, 6, 300)] {
        let (setup, mut random) = (Setup::new().wrap(true).states(states), seeded());
        let mut found = [vec![], vec![]];
        for _ in 0..3 {
            let (shape, mut lights) =
                (setup.puzzle(Board::all_on(side, side)?)?, vec![0; side * side]);
            for _ in 0..presses {
                let reached = shape.lights_of(random.random_range(0..side * side));
                reached.into_iter().for_each(|at| lights[at] = (lights[at] + states - 1) % states);
            }
            let puzzle = setup.puzzle(Board::new(side, side, lights.into_iter().map(Some))?)?;
            for (seconds, found) in [1, 5].into_iter().zip(&mut found) {
                let start = Instant::now();
                let monitor = |_: &Progress| start.elapsed().as_secs() < seconds;
                let answer = puzzle.solve_with(std::thread::available_parallelism()?, &monitor)?;
                found.push(answer.solution().context("it was scrambled")?.presses().to_string());
            }
        }
        let [soon, later] = found.map(|found| found.join(", "));
        println!("| {side}×{side} | {states} | {presses} | {soon} | {later} |");
    }
    Ok(())
}
