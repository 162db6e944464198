//! The general method, for any wiring and any number of states: chase as many buttons as possible,
//! and solve for the rest by elimination.
//!
//! A button is *settled* once its number of presses is fixed. When all but one of the buttons that
//! reach a light are settled, the light *forces* (in the code, *dictates*) the last button, as only
//! one number of presses brings the light to its target. When no light forces a button, some
//! button's presses become a variable, called a *free unknown*.
//!
//! The *leftover* lights are those that never force a button. Their equations make a small dense
//! system in the free unknowns. On a grid there are about as many unknowns as cells along one side,
//! and a hole adds one more; on a dense wiring nearly every button is an unknown. A light forces a
//! button only if a press adds exactly 1 to it, so chasing never divides and works for any modulus.

mod certificate;
mod lightest;
mod meet;
mod order;

use std::{cell::RefCell, collections::BTreeMap};

use dashu_int::UBig;

use self::{
    lightest::Searchable,
    order::{Order, Step},
};
use super::{Board, Puzzle, limits, wiring::Wiring};
use crate::{
    algebra::{Bits, LinearMap, Residues, Vector},
    error::Result,
};

pub(super) struct Chase<'a, V: Searchable> {
    puzzle: &'a Puzzle,
    wiring: &'a Wiring,
    steps: Vec<Step>,
    leftover: Vec<usize>,
    /// For each free unknown, what one press of it adds, after chasing, to the leftover lights
    /// (those that force no button).
    effects: Vec<V>,
    system: LinearMap<V>,
    /// A cache of kernels that are prepared for searching, keyed by how many generators they
    /// include.
    kernels: RefCell<BTreeMap<usize, V::Kernel>>,
    pub max_kernel_entries: usize,
}

impl Puzzle {
    /// Generators of the plans that change nothing, and how many such plans there are.
    pub(super) fn kernel(&self) -> Result<(Vec<Residues>, UBig)> {
        fn of<V: Searchable>(puzzle: &Puzzle) -> Result<(Vec<Residues>, UBig)> {
            let wiring = puzzle.wiring();
            let chase = Chase::<V>::new(puzzle, &wiring)?;
            let generators = chase.system.kernel_generators();
            limits::check_memory((generators * wiring.buttons()) as u64)?;
            let entries =
                |plan: &V| Residues::from_fn(plan.len(), puzzle.states, |at| plan.entry(at));
            Ok((
                chase.kernel_plans(generators).iter().map(entries).collect(),
                chase.system.kernel_size(),
            ))
        }
        limits::check_other_board(self.board.cells(), 1)?;
        if self.states == 2 { of::<Bits>(self) } else { of::<Residues>(self) }
    }
}

impl<'a, V: Searchable> Chase<'a, V> {
    pub fn new(puzzle: &'a Puzzle, wiring: &'a Wiring) -> Result<Self> {
        let states = puzzle.states;
        let Order { steps, leftover } = Order::new(puzzle, wiring);
        let free = steps.iter().filter(|step| step.light.is_none()).count();
        limits::check_unknowns(free.max(leftover.len()), states)?;

        let system = LinearMap::new(&[], 0, states);
        let mut chase = Self {
            puzzle,
            wiring,
            steps,
            leftover,
            effects: vec![],
            system,
            kernels: RefCell::default(),
            max_kernel_entries: limits::MAX_KERNEL_ENTRIES,
        };
        let unit = |unknown: usize| {
            let mut unit = V::zero(free, states);
            unit.set_entry(unknown, 1);
            unit
        };
        chase.effects = V::transpose(&chase.chase_together(free, unit, |_, _| ()), free, states);
        chase.system = LinearMap::new(&chase.effects, chase.leftover.len(), states);
        Ok(chase)
    }

    /// Runs `width` chases of a dark board at once, with one vector entry for each run. `free`
    /// gives each unknown's value in every run, and `settled` is told each button's presses.
    /// Returns what each leftover light gains. To save memory, a light holds a vector only from
    /// when a button first reaches it until it forces a button.
    fn chase_together(
        &self,
        width: usize,
        mut free: impl FnMut(usize) -> V,
        mut settled: impl FnMut(usize, &V),
    ) -> Vec<V> {
        let zero = || V::zero(width, self.puzzle.states);
        // What each light still lacks, which is the negative of what it has gained.
        let mut lacks: Vec<Option<V>> = vec![None; self.puzzle.board.cells()];
        let mut unknowns = 0..;
        for &Step { button, light } in &self.steps {
            let dictating = light.map(|light| light as usize);
            let presses = match dictating {
                Some(light) => lacks[light].take().unwrap_or_else(zero),
                None => free(unknowns.next().unwrap_or_default()),
            };
            for (light, gain) in
                self.wiring.gains_of(button as usize).filter(|&(light, _)| Some(light) != dictating)
            {
                lacks[light].get_or_insert_with(zero).subtract_multiple(&presses, gain);
            }
            settled(button as usize, &presses);
        }
        let gained =
            |&light: &usize| lacks[light].take().unwrap_or_else(zero).times(self.puzzle.states - 1);
        self.leftover.iter().map(gained).collect()
    }

    /// Chases one change, with `free` as the values of the free unknowns. Returns the presses, and
    /// what the leftover lights (those that force no button) still need to gain.
    fn chase(&self, change: &Board, free: &V) -> (V, V) {
        let states = self.puzzle.states;
        let mut gains = vec![0_u32; change.cells()];
        let lacks = |gains: &[u32], light: usize| {
            (change.value(light) + states - gains[light] % states) % states
        };
        let mut plan = V::zero(self.wiring.buttons(), states);
        let mut unknowns = 0..;
        for &Step { button, light } in &self.steps {
            let presses = match light {
                Some(light) => lacks(&gains, light as usize),
                None => free.entry(unknowns.next().unwrap_or_default()),
            };
            plan.set_entry(button as usize, presses);
            self.wiring
                .gains_of(button as usize)
                .for_each(|(light, gain)| gains[light] += presses * gain);
        }
        (plan, V::from_fn(self.leftover.len(), states, |index| lacks(&gains, self.leftover[index])))
    }

    fn remainder(&self, change: &Board) -> V {
        self.chase(change, &V::zero(self.effects.len(), self.puzzle.states)).1
    }

    /// The first `count` generators of the plans that change nothing.
    fn kernel_plans(&self, count: usize) -> Vec<V> {
        let states = self.puzzle.states;
        let generators: Vec<V> = self.system.kernel().take(count).collect();
        let by_unknown = V::transpose(&generators, self.effects.len(), states);
        let mut plans = vec![V::zero(self.wiring.buttons(), states); count];
        self.chase_together(
            count,
            |unknown| by_unknown[unknown].clone(),
            |button, presses| {
                presses.support().for_each(|run| plans[run].set_entry(button, presses.entry(run)))
            },
        );
        plans
    }
}
