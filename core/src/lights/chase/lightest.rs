//! From one plan to the lightest: through the lights' states if they are few, or else the kernel.

use dashu_int::UBig;

use super::Chase;
use crate::{
    algebra::{Bits, Residues, Vector},
    lights::{
        Board, explore, meet,
        method::{KernelSize, Method, counting_bound},
    },
    search::{Aim, Best, Effort, Geometry, Start, lightest_flips, lightest_residues},
};

/// With two states, a kernel of more generators than this takes longer to set up than to avoid.
const MANY_GENERATORS: usize = 500;
/// A kernel's setup cannot be stopped. Past this much work, part of the kernel is searched first.
const LONG_SETUP: f64 = 3e8;
const SETUP_WORK_A_PAIR: f64 = 30.0;

/// The search that suits a kind of vector.
pub(in crate::lights) trait Searchable: Vector {
    fn lightest(
        plan: Self,
        kernel: Vec<Self>,
        grid: Option<Geometry>,
        aim: Aim,
        effort: &Effort<'_>,
    ) -> Best<Self>;
}

impl Searchable for Bits {
    fn lightest(
        mut plan: Self,
        kernel: Vec<Self>,
        grid: Option<Geometry>,
        aim: Aim,
        effort: &Effort<'_>,
    ) -> Best<Self> {
        let gains: Vec<i64> =
            (0..plan.len()).map(|button| if plan.get(button) { -1 } else { 1 }).collect();
        let start = Start { weight: plan.count_ones() as i64, gains: &gains };
        lightest_flips(kernel, start, grid, aim, effort).map(|flips| {
            plan.xor(&flips);
            plan
        })
    }
}

impl Searchable for Residues {
    fn lightest(
        plan: Self,
        kernel: Vec<Self>,
        grid: Option<Geometry>,
        aim: Aim,
        effort: &Effort<'_>,
    ) -> Best<Self> {
        lightest_residues(plan, kernel, grid, aim, effort)
    }
}

impl<V: Searchable> Chase<'_, V> {
    /// Searches the lights' states, if they are fewer than the solutions.
    fn among_states(&self, change: &Board, best: &mut Best<V>, effort: &Effort<'_>) {
        let (states, lights) = (self.puzzle.states, change.cells());
        let has_few_moves = || {
            explore::moves(self.wiring, lights, states)
                .is_some_and(|moves| UBig::from(moves) < self.system.kernel_size())
        };
        let presses = match states {
            2 if lights <= meet::MAX_LIGHTS
                && self.system.kernel_generators() > MANY_GENERATORS =>
            {
                meet::fewest_plan(self.wiring, change, &mut best.lower_bound, effort)
            }
            3.. if has_few_moves() => explore::fewest_plan(self.wiring, change, states, effort),
            _ => None,
        };
        if let Some(presses) = presses {
            let weight = presses.iter().copied().map(i64::from).sum();
            *best = Best {
                vector: V::from_fn(presses.len(), states, |button| presses[button]),
                weight,
                lower_bound: weight,
            };
        }
    }

    /// Only the whole kernel can raise the bound.
    fn in_kernel(&self, searched: usize, best: &mut Best<V>, aim: Aim, effort: &Effort<'_>) {
        let (board, len) = (&self.puzzle.board, best.vector.len());
        if searched == 0
            || best.lower_bound >= best.weight.min(aim.ceiling)
            || !effort.proceed((searched * len) as f64)
        {
            return;
        }
        let grid = self
            .puzzle
            .is_grid()
            .then(|| Geometry { rows: board.rows(), columns: board.columns() });
        let aim = Aim { known_bound: best.lower_bound, ..aim };
        *best = V::lightest(best.vector.clone(), self.kernel_plans(searched), grid, aim, effort);
        if searched < self.system.kernel_generators() {
            best.lower_bound = aim.known_bound;
        }
    }
}

impl<V: Searchable> Method for Chase<'_, V> {
    fn lightest_plan(&self, change: &Board, aim: Aim, effort: &Effort<'_>) -> Option<Best<Board>> {
        let (plan, _) = self.chase(change, &self.system.preimage(&self.remainder(change))?);
        let weight = plan.support().map(|button| i64::from(plan.entry(button))).sum();
        let generators = self.system.kernel_generators();
        let bound = if generators == 0 {
            weight
        } else {
            counting_bound(change, self.wiring.reach()).max(aim.known_bound)
        };
        let most = generators.min(self.max_kernel_entries / plan.len());
        let mut best = Best { vector: plan, weight, lower_bound: bound };
        if bound < weight.min(aim.ceiling) {
            self.among_states(change, &mut best, effort);
        }
        // Each round takes about four times the last, so a time limit ends them before the longest.
        let setup_work = |searched: usize| SETUP_WORK_A_PAIR * (searched as f64).powi(2);
        let halves = std::iter::successors(Some(most), |&searched| {
            (setup_work(searched) > LONG_SETUP).then_some(searched / 2)
        });
        for searched in halves.skip(1).collect::<Vec<_>>().into_iter().rev() {
            self.in_kernel(
                searched,
                &mut best,
                Aim { patience: aim.patience.min(setup_work(searched)), ..aim },
                effort,
            );
        }
        self.in_kernel(most, &mut best, aim, effort);
        Some(best.map(|plan| self.puzzle.plan(|button| plan.entry(button))))
    }

    fn certificate(&self, change: &Board, level_free: bool) -> Option<Board> {
        self.refutation(change, level_free)
    }

    fn kernel(&self) -> KernelSize {
        KernelSize { generators: self.system.kernel_generators(), plans: self.system.kernel_size() }
    }
}
