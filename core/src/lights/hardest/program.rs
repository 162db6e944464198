//! The hardest board with two states, as an integer program over its [classes](super::classes).
//!
//! The program is written as a puzzle of counters. Each class has a counter for its pressed plus
//! its unpressed cells. Each idle plan has a counter for its pressed cells plus its *room*, which
//! is how many more may be pressed. One button stands for a pressed cell of each class, and other
//! buttons fill the counters up by 1. Every pressed cell takes room from half of all idle plans, so
//! the fewest presses in the puzzle of counters give the most pressed cells on the board.

use super::classes::{Classes, lies_in};
use crate::{
    lights::{counters::Bounds, wiring::Wiring},
    search::Allowance,
};

const MAX_IDLE_PLANS: usize = 1 << 8;

pub struct Program<'a> {
    classes: &'a Classes,
    wiring: Wiring,
    wanted: Vec<i64>,
    bounds: Bounds,
}

impl<'a> Program<'a> {
    pub fn new(classes: &'a Classes) -> Option<Self> {
        let idle = 1..Some(classes.halves.len()).filter(|&plans| plans <= MAX_IDLE_PLANS)?;
        let sizes = classes.all.iter().map(|(_, cells)| cells.len() as i64);
        let wanted: Vec<i64> = classes.halves[1..].iter().copied().chain(sizes).collect();
        let mut wiring = Wiring::new();
        (0..wanted.len() as u32).for_each(|counter| wiring.push(&mut vec![counter]));
        for (own, (key, _)) in (idle.end..).zip(&classes.all) {
            let counters = idle.clone().filter(|&plan| lies_in(*key, plan)).chain([own]);
            wiring.push(&mut counters.map(|counter| counter as u32 - 1).collect());
        }
        Some(Self { classes, wiring, wanted, bounds: Bounds::default() })
    }

    /// Looks for a board that needs more than `known` presses. Returns that board's shortest plan,
    /// if one is found, and an upper bound on the presses that any board needs.
    pub fn narrow(&mut self, known: u64, allowance: &mut Allowance<'_>) -> (Option<Vec<u32>>, u64) {
        let (all, free) = (self.wanted.iter().sum::<i64>(), self.classes.free());
        let worth = self.classes.halves.len() as i64 / 2;
        let counts = self.bounds.narrow(
            &self.wiring,
            &self.wanted,
            all - worth * (known as i64 - free),
            allowance,
        );
        let plan = counts.map(|counts| self.classes.plan(&counts[self.wanted.len()..]));
        (plan, (free + (all - self.bounds.least) / worth) as u64)
    }
}
