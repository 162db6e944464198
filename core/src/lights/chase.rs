//! Any wiring and any number of states: chase what can be chased, and eliminate the rest.
//!
//! When all but one of a light's buttons are settled, the light dictates the last. When no light
//! does, a button is declared a free unknown. The lights that never dictate are left over, and
//! give a small dense system in the free unknowns. On a grid that is about one border's worth, and
//! a hole adds one more; on a dense wiring it is the whole system. Only a light that gains 1 dictates,
//! so chasing never divides and works for any modulus.

use dashu_int::UBig;

use super::{
    Board, Puzzle, explore,
    limits::{self, MAX_KERNEL_ENTRIES},
    solver::{Method, counting_bound},
    wiring::Wiring,
};
use crate::{
    algebra::{Bits, LinearMap, Residues, Vector},
    error::Result,
    search::{Best, Effort, Geometry, lightest_flips, lightest_residues},
};

/// Settles one button.
#[derive(Clone, Copy)]
struct Step {
    button: u32,
    /// The light that dictates it, or `None` for the next free unknown.
    light: Option<u32>,
}

pub(super) struct Chase<'a, V> {
    puzzle: &'a Puzzle,
    wiring: &'a Wiring,
    steps: Vec<Step>,
    leftover: Vec<usize>,
    /// What each free unknown adds to the leftover lights, once it has been chased.
    effects: Vec<V>,
    system: LinearMap<V>,
}

impl<'a, V: Vector> Chase<'a, V> {
    pub fn new(puzzle: &'a Puzzle, wiring: &'a Wiring) -> Result<Self> {
        let states = puzzle.states;
        let (steps, leftover) = schedule(puzzle, wiring);
        let free = steps.iter().filter(|step| step.light.is_none()).count();
        limits::check_unknowns(free.max(leftover.len()), states)?;

        let system = LinearMap::new(&[], 0, states);
        let mut chase = Self { puzzle, wiring, steps, leftover, effects: vec![], system };
        let unit = |unknown: usize| {
            let mut unit = V::zero(free, states);
            unit.set_entry(unknown, 1);
            unit
        };
        chase.effects = V::transpose(&chase.chase_together(free, unit, |_, _| ()), free, states);
        chase.system = LinearMap::new(&chase.effects, chase.leftover.len(), states);
        Ok(chase)
    }

    /// Chases a dark board `width` times at once; `free` gives each unknown's value in every run.
    /// Returns what the leftover lights gain. Only lights on the moving front hold a vector.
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

    /// Chases a change once. Returns the presses, and what the leftover lights still lack.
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

    /// Searches the lights' states if they are fewer than the solutions. Two states have a faster
    /// form of this in the kernel's search.
    fn explore(&self, change: &Board, effort: &Effort<'_>) -> Option<Best<Board>> {
        let states = self.puzzle.states;
        explore::moves(self.wiring, change.cells(), states)
            .filter(|&moves| states > 2 && UBig::from(moves) < self.system.kernel_size())?;
        let presses = explore::fewest_plan(self.wiring, change, states, effort)?;
        let plan = self.puzzle.plan(|button| presses[button]);
        Some(Best { weight: plan.sum() as i64, lower_bound: plan.sum() as i64, vector: plan })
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

/// The order in which buttons are settled, and the lights that are left over.
fn schedule(puzzle: &Puzzle, wiring: &Wiring) -> (Vec<Step>, Vec<usize>) {
    let board = &puzzle.board;
    // For each light, how many of its buttons are open, and their XOR: the last one's own number.
    let mut open = vec![(0_u32, 0_u32); board.cells()];
    for button in 0..wiring.buttons() {
        for light in wiring.lights_of(button) {
            open[light] = (open[light].0 + 1, open[light].1 ^ button as u32);
        }
    }
    // Free unknowns are taken along the shorter side.
    let by_columns = puzzle.is_grid() && board.columns() > board.rows();
    let mut candidates = (0..wiring.buttons())
        .map(|n| if by_columns { n % board.rows() * board.columns() + n / board.rows() } else { n })
        .filter(|&button| puzzle.can_press(button));

    let mut ready: std::collections::VecDeque<usize> =
        (0..open.len()).filter(|&l| open[l].0 == 1).collect();
    let (mut is_settled, mut dictates) = (Bits::zeros(wiring.buttons()), Bits::zeros(open.len()));
    let mut steps = Vec::with_capacity(wiring.buttons());
    loop {
        let step = match ready.pop_front() {
            Some(light) if open[light].0 == 0 => continue,
            Some(light) if !wiring.adds_one(open[light].1 as usize, light) => continue,
            Some(light) => {
                dictates.set(light, true);
                Step { button: open[light].1, light: Some(light as u32) }
            }
            None => match candidates.find(|&button| !is_settled.get(button)) {
                Some(button) => Step { button: button as u32, light: None },
                None => break,
            },
        };
        is_settled.set(step.button as usize, true);
        for light in wiring.lights_of(step.button as usize) {
            open[light] = (open[light].0 - 1, open[light].1 ^ step.button);
            if open[light].0 == 1 {
                ready.push_back(light);
            }
        }
        steps.push(step);
    }
    let leftover = (0..open.len()).filter(|&light| !dictates.get(light) && !board.is_hole(light));
    (steps, leftover.collect())
}

/// The search that suits a kind of vector.
pub(super) trait Searchable: Vector {
    fn lightest(
        plan: Self,
        kernel: Vec<Self>,
        puzzle: &Puzzle,
        bound: i64,
        effort: &Effort<'_>,
    ) -> Best<Self>;
}

impl Searchable for Bits {
    fn lightest(
        mut plan: Self,
        kernel: Vec<Self>,
        puzzle: &Puzzle,
        bound: i64,
        effort: &Effort<'_>,
    ) -> Best<Self> {
        let gains: Vec<i64> =
            (0..plan.len()).map(|button| if plan.get(button) { -1 } else { 1 }).collect();
        let geometry = puzzle
            .is_grid()
            .then(|| Geometry { rows: puzzle.board.rows(), columns: puzzle.board.columns() });
        lightest_flips(kernel, (plan.count_ones() as i64, &gains), geometry, bound, effort).map(
            |flips| {
                plan.xor(&flips);
                plan
            },
        )
    }
}

impl Searchable for Residues {
    fn lightest(
        plan: Self,
        kernel: Vec<Self>,
        _: &Puzzle,
        bound: i64,
        effort: &Effort<'_>,
    ) -> Best<Self> {
        lightest_residues(plan, kernel, bound, effort)
    }
}

impl<V: Searchable> Method for Chase<'_, V> {
    fn lightest_plan(&self, change: &Board, effort: &Effort<'_>) -> Option<Best<Board>> {
        let free = self.system.preimage(&self.remainder(change))?;
        if let Some(best) = self.explore(change, effort) {
            return Some(best);
        }
        let (plan, _) = self.chase(change, &free);
        let bound = counting_bound(change, self.wiring.reach());

        let generators = self.system.kernel_generators();
        let mut searched = generators.min(MAX_KERNEL_ENTRIES / plan.len());
        if searched > 0 && !effort.proceed((searched * plan.len()) as f64) {
            searched = 0;
        }
        let kernel = if searched == 0 { vec![] } else { self.kernel_plans(searched) };
        let mut best = V::lightest(plan, kernel, self.puzzle, bound, effort);
        if searched < generators {
            best.lower_bound = bound;
        }
        Some(best.map(|plan| self.puzzle.plan(|button| plan.entry(button))))
    }

    /// Modulo any number, a vector outside a span is exposed by weights that annul the span. They
    /// are found on the leftover lights, and then chased backwards over the rest.
    fn certificate(&self, change: &Board, level_free: bool) -> Option<Board> {
        let states = self.puzzle.states;
        let mut annulled = self.effects.clone();
        if level_free {
            annulled.push(self.remainder(&change.refilled(|_| 1)));
        }
        let by_light = V::transpose(&annulled, self.leftover.len(), states);
        let remainder = self.remainder(change);
        let on_leftover = LinearMap::new(&by_light, annulled.len(), states)
            .kernel()
            .filter(|weights| weights.dot(&remainder) != 0)
            .min_by_key(|weights| weights.support().count())?;

        let mut weights = vec![0; change.cells()];
        on_leftover
            .support()
            .for_each(|index| weights[self.leftover[index]] = on_leftover.entry(index));
        // A button's other lights dictate later or never, so their weights are already final.
        for step in self.steps.iter().rev() {
            if let Some(light) = step.light {
                let others: u32 = self
                    .wiring
                    .gains_of(step.button as usize)
                    .map(|(l, gain)| weights[l] * gain)
                    .sum();
                weights[light as usize] = (states - others % states) % states;
            }
        }
        Some(change.refilled(|light| weights[light]))
    }

    fn kernel(&self) -> (usize, UBig) {
        (self.system.kernel_generators(), self.system.kernel_size())
    }
}
