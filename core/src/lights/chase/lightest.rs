//! Improving one plan to the one with the fewest presses, by searching the kernel. With few lights
//! and very many buttons, the states of the lights are searched instead.

use super::{Chase, meet};
use crate::{
    algebra::{Bits, Residues, Vector},
    lights::{
        Board,
        method::{KernelSize, Method, counting_bound},
    },
    search::{Aim, Best, Effort, Geometry, Parts, Start, lightest_flips},
};

/// With two states, a kernel of more generators than this is so slow to set up that the search in
/// `meet.rs`, which needs no kernel, is preferred if the lights are few enough.
const MANY_GENERATORS: usize = 500;
/// Setting up a kernel for the search cannot be interrupted. If that would take more work than
/// this, smaller parts of the kernel are searched first.
const LONG_SETUP: f64 = 3e8;
const SETUP_WORK_PER_PAIR: f64 = 30.0;

/// A type of vector, with the kernel search that suits it: bits for two states, residues for more.
pub(in crate::lights) trait Searchable: Vector {
    /// A kernel that is prepared for searching. It is reused for each level of a uniform target.
    type Kernel;

    fn prepare(generators: Vec<Self>) -> Self::Kernel;

    fn lightest(
        plan: Self,
        kernel: &Self::Kernel,
        grid: Option<Geometry>,
        aim: Aim,
        effort: &Effort<'_>,
    ) -> Best<Self>;
}

impl Searchable for Bits {
    type Kernel = Vec<Self>;

    fn prepare(generators: Vec<Self>) -> Self::Kernel {
        generators
    }

    fn lightest(
        mut plan: Self,
        kernel: &Self::Kernel,
        grid: Option<Geometry>,
        aim: Aim,
        effort: &Effort<'_>,
    ) -> Best<Self> {
        let gains: Vec<i64> =
            (0..plan.len()).map(|button| if plan.get(button) { -1 } else { 1 }).collect();
        let start = Start { weight: plan.count_ones() as i64, gains: &gains };
        lightest_flips(kernel.clone(), start, grid, aim, effort).map(|flips| {
            plan.xor(&flips);
            plan
        })
    }
}

impl Searchable for Residues {
    type Kernel = Parts;

    fn prepare(generators: Vec<Self>) -> Self::Kernel {
        Parts::new(generators)
    }

    fn lightest(
        plan: Self,
        kernel: &Self::Kernel,
        grid: Option<Geometry>,
        aim: Aim,
        effort: &Effort<'_>,
    ) -> Best<Self> {
        kernel.lightest(plan, grid, aim, effort)
    }
}

impl<V: Searchable> Chase<'_, V> {
    fn among_states(&self, change: &Board, best: &mut Best<V>, effort: &Effort<'_>) {
        if let Some(presses) = meet::fewest_plan(self.wiring, change, &mut best.lower_bound, effort)
        {
            let weight = presses.iter().copied().map(i64::from).sum();
            let vector = V::from_fn(presses.len(), 2, |button| presses[button]);
            *best = Best { vector, weight, lower_bound: weight };
        }
    }

    /// Improves `best` by searching the first `searched` generators of the kernel. The lower bound
    /// is raised only if those are all the generators.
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
        let mut kernels = self.kernels.borrow_mut();
        let kernel =
            kernels.entry(searched).or_insert_with(|| V::prepare(self.kernel_plans(searched)));
        *best = V::lightest(best.vector.clone(), kernel, grid, aim, effort);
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
        let has_few_states = self.puzzle.states == 2 && change.cells() <= meet::MAX_LIGHTS;
        // The web page accepts no wiring with so many buttons, so its WebAssembly build leaves this
        // search out to be smaller.
        let has_many_buttons = !cfg!(target_family = "wasm") && generators > MANY_GENERATORS;
        if has_few_states && has_many_buttons && bound < weight.min(aim.ceiling) {
            self.among_states(change, &mut best, effort);
        }
        // Each round searches twice as many generators as the last, and takes about four times as
        // long to set up. So a time limit can stop the search before the longest setup begins.
        let setup_work = |searched: usize| SETUP_WORK_PER_PAIR * (searched as f64).powi(2);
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
