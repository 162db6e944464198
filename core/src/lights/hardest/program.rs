//! The hardest board with two states, as an integer program over its [classes](super::classes).
//!
//! That is a puzzle of counters. A class's counter adds up its pressed and its unpressed cells, and
//! an idle plan's adds up its pressed cells and its room for more. Each pressed cell takes room from
//! half of all idle plans, so the fewest presses there are the most here.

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

    /// Looks for a plan of more than the `known` presses. Gives any that it finds, and an upper bound.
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
