//! The fewest presses for the all-on square, checked where it can be by a separate search.

use std::{ops::RangeInclusive, time::Instant};

use anyhow::{Context, Result, ensure};
use fewest_core::lights::{Answer, Board, Progress, Setup};

use crate::{
    baselines::{
        dense::{Solutions, pack},
        minimum,
    },
    measure,
};

/// The plain Walsh search takes seconds at this nullity, and doubles with each more.
const MAX_CONFIRMED_NULLITY: usize = 36;

pub fn print(sides: RangeInclusive<usize>, seconds: f64) -> Result<()> {
    measure::heading(&["n", "Nullity", "Presses", "Proof", "First row"]);
    for side in sides {
        let puzzle = Setup::new().puzzle(Board::all_on(side, side)?)?;
        let start = Instant::now();
        let answer = puzzle
            .solve_with(std::thread::available_parallelism()?, &|_: &Progress| {
                start.elapsed().as_secs_f64() < seconds
            })?;
        eprintln!("{side}: {}", measure::time(start.elapsed().as_secs_f64()));
        let solution = answer.solution().context("all-on boards are solvable")?;
        let (nullity, presses) = (solution.nullity().unwrap_or(0), solution.presses());
        let proof = match answer {
            Answer::Fewest(_) if nullity <= MAX_CONFIRMED_NULLITY => {
                let confirmed = minimum::walsh(&Solutions::of(&pack(puzzle.board())));
                ensure!(
                    confirmed == presses,
                    "{side}: the searches disagree, with {presses} and {confirmed}"
                );
                "both".into()
            }
            Answer::Fewest(_) => "split".into(),
            _ => format!("none; at least {}", solution.lower_bound()),
        };
        let first_row: Vec<u32> = solution.plan().row(0).flatten().collect();
        let nibble =
            |bits: &[u32]| (0..4).fold(0, |digit, bit| 2 * digit + bits.get(bit).unwrap_or(&0));
        let hex: String = first_row.chunks(4).map(|bits| format!("{:x}", nibble(bits))).collect();
        println!("| {side} | {nullity} | {presses} | {proof} | `{hex}` |");
    }
    Ok(())
}
