//! How long a proof takes when about 2^32 solutions have no structure at all.

use std::time::Instant;

use anyhow::{Result, ensure};
use fewest_core::lights::{Answer, Progress, Puzzle, Setup};
use rand::RngExt;

use crate::measure::{self, seeded};

const STATES: [u32; 10] = [3, 4, 6, 7, 16, 23, 83, 251, 254, 256];

/// One button for each light, and `nullity` more that add a random amount to every light.
fn wiring(states: u32, nullity: usize, buttons: usize) -> Result<Puzzle> {
    let (mut random, lights) = (seeded(), buttons - nullity);
    let mut row = |button: usize| -> Vec<i64> {
        let gain = |light| {
            if button < lights { (light == button).into() } else { random.random_range(0..states) }
        };
        (0..lights).map(gain).map(i64::from).collect()
    };
    let rows: Vec<_> = (0..buttons).map(&mut row).collect();
    let start: Vec<u32> = row(buttons).into_iter().map(|state| state as u32).collect();
    Ok(Setup::new().states(states).matrix(&start, &rows)?)
}

pub fn run() -> Result<()> {
    measure::heading(&["States", "d", "Solutions", "40 buttons", "400", "2,000"]);
    for states in STATES {
        let nullity = (1u64 << 32).ilog(states.into());
        let bits = f64::from(nullity) * f64::from(states).log2();
        print!("| {states} | {nullity} | 2^{bits:.1} |");
        for buttons in [40, 400, 2000] {
            let (puzzle, start) = (wiring(states, nullity as usize, buttons)?, Instant::now());
            let threads = std::thread::available_parallelism()?;
            let answer = puzzle.solve_with(threads, &|_: &Progress| true)?;
            ensure!(matches!(answer, Answer::Fewest(_)), "{states} states: no proof");
            print!(" {} |", measure::time(start.elapsed().as_secs_f64()));
        }
        println!();
    }
    Ok(())
}
