//! How many small boards of every rule and number of states are proven in five seconds each.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fewest_core::lights::{Answer, Progress, Setup};

use crate::measure;

const LIMIT: Duration = Duration::from_secs(5);
const FAMILIES: [(&str, bool); 7] = [
    ("cross", false),
    ("cross", true),
    ("diagonal", false),
    ("diagonal", true),
    ("square", false),
    ("square", true),
    ("row-column", false),
];

fn is_proven(setup: &Setup, side: usize) -> Result<bool> {
    let puzzle = setup.puzzle(setup.generate(side, side, None, 1)?.context("no board")?)?;
    let start = Instant::now();
    let monitor = |_: &Progress| start.elapsed() < LIMIT;
    let answer = puzzle.solve_with(std::thread::available_parallelism()?, &monitor)?;
    Ok(matches!(answer, Answer::Fewest(_)) && start.elapsed() < LIMIT)
}

pub fn run() -> Result<()> {
    measure::heading(&["Rule", "Proven, of 90", "Not proven (states: sides)"]);
    let mut total = 0;
    for (rule, wrap) in FAMILIES {
        let (mut proven, mut open) = (0, vec![]);
        for states in 2..=6 {
            let setup = Setup::new().rule(rule.parse()?).wrap(wrap).states(states);
            let mut sides = vec![];
            for side in 3..=20 {
                if is_proven(&setup, side)? {
                    proven += 1;
                } else {
                    sides.push(side.to_string());
                }
            }
            if !sides.is_empty() {
                open.push(format!("{states}: {}", sides.join(", ")));
            }
        }
        let wrapped = if wrap { ", wrapped" } else { "" };
        println!("| `{rule}`{wrapped} | {proven} | {} |", open.join("; "));
        total += proven;
    }
    println!("| All 630 | {total} | |");
    Ok(())
}
