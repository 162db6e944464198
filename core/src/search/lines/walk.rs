//! Branch and bound over the walked lines' moves, as a Russian doll search.
//!
//! The last line alone is solved first, then the last two, and so on. The lines whose moves are not
//! yet chosen cost at least their own minimum, so each answer prunes the next search. The ties (the
//! constraints on combining moves) are checked only in the last search, and only once all moves are
//! chosen. That is safe, because ignoring the ties can only lower a bound.
//!
//! A *step* chooses the moves of a few lines at once. Each choice is a *branch*, and the bounds of
//! all branches are computed together in SIMD lanes. A *slot* stands for one move of one settled
//! line, and a *lead* is a branch that its bound does not rule out.

use std::ops::{Add, Range};

use super::{Lines, record::Record};
use crate::{
    algebra::{Residues, Vector, simd::vectorized},
    search::{Best, Effort, Found},
    sorting::Sorting,
};

pub const LANES: usize = 64;
/// The top of the search tree is divided among the threads as about this many tasks.
pub const TASKS: usize = 2048;
const WORK_BETWEEN_REPORTS: f64 = 1e5;

trait Cost: Copy + Ord + Default + Add<Output = Self> + Into<u32> + TryFrom<u32> + Send + Sync {}
impl Cost for u8 {}
impl Cost for u16 {}
impl Cost for u32 {}

/// A cost for each move of each settled line, in one list.
type Slots<T> = Vec<T>;

struct Branch<T> {
    moves: Vec<usize>,
    costs: Slots<T>,
}

struct Step<T> {
    lines: Range<usize>,
    branches: Vec<Branch<T>>,
    /// The branches' costs, transposed for SIMD. They are indexed by the group of `LANES` branches,
    /// then by slot, and then by the branch within the group.
    across: Vec<Slots<[T; LANES]>>,
}

/// Searches the solutions made of `offset` plus the lines' moves, and updates `best` if one is
/// lighter. Returns a lower bound on those not ruled out, which is `i64::MAX` if the search
/// finished.
pub fn search(
    lines: &Lines,
    offset: &Residues,
    best: &mut Best<Residues>,
    effort: &Effort<'_>,
) -> i64 {
    match lines.walked.len() as u32 * (offset.modulus() - 1) {
        0..=0xff => NestedSearch::<u8>::new(lines, offset).search(best, effort),
        0x100..=0xffff => NestedSearch::<u16>::new(lines, offset).search(best, effort),
        _ => NestedSearch::<u32>::new(lines, offset).search(best, effort),
    }
}

struct NestedSearch<'a, T> {
    lines: &'a Lines,
    offset: &'a Residues,
    /// For each settled line, the range of indices that its moves have in a list of costs.
    slots: Vec<Range<usize>>,
    /// Entry `i` is a lower bound on the total cost of the walked lines from `i` on. It is exact,
    /// apart from ties, once the search of those lines has finished.
    least: Vec<u32>,
    steps: Vec<Step<T>>,
}

/// A branch that is worth following.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    bound: u32,
    branch: u32,
}

impl<'a, T: Cost> NestedSearch<'a, T> {
    fn new(lines: &'a Lines, offset: &'a Residues) -> Self {
        let slots = lines.settled.iter().scan(0, |end, line| {
            *end += line.moves.len();
            Some(*end - line.moves.len()..*end)
        });
        Self {
            lines,
            offset,
            slots: slots.collect(),
            least: vec![0; lines.walked.len() + 1],
            steps: vec![],
        }
    }

    fn slot_count(&self) -> usize {
        self.slots.last().map_or(0, |slots| slots.end)
    }

    fn search(mut self, best: &mut Best<Residues>, effort: &Effort<'_>) -> i64 {
        let walked = &self.lines.walked;
        for first in (1..walked.len()).rev().take_while(|&first| walked[first].moves.len() > 1) {
            self.steps = self.steps_from(first);
            let found = self
                .walk(u32::MAX, false, effort)
                .into_iter()
                .flatten()
                .map(|found| found.weight)
                .min();
            let Some(least) = found.filter(|_| !effort.is_stopped()) else {
                return self.least[0].into();
            };
            self.least[..=first].fill(least as u32);
        }
        self.steps = self.steps_from(0);
        let found = self.walk(best.weight as u32, true, effort).into_iter().flatten();
        if let Some(Found { word: moves, .. }) =
            found.min_by_key(|found| (found.weight, found.task))
        {
            let word =
                self.lines.settle(self.offset, &moves).expect("the walk has heeded the ties");
            best.offer(super::weight(&word), || word);
        }
        if effort.is_stopped() { self.least[0].into() } else { i64::MAX }
    }

    /// For each walked line from `first` on, the moves that must be tried. The crossing lines can
    /// undo a vector of `shared`, so two moves that differ by such a vector are equivalent and only
    /// one is kept. Only the vectors that leave the lines from `first` up to this line unchanged
    /// are used for that.
    fn moves_from(&self, first: usize) -> Vec<Vec<usize>> {
        let mut shared: Vec<&Vec<usize>> = self.lines.shared.iter().collect();
        let moves = |index: usize| {
            let line = &self.lines.walked[index];
            let mut shifts: Vec<usize> =
                shared.iter().map(|moves| moves[index]).filter(|&shift| shift != 0).collect();
            shifts.order_by(Ord::cmp);
            shifts.dedup();
            shared.retain(|moves| moves[index] == 0);
            let (mut kept, mut covered) = (vec![], std::collections::HashSet::new());
            for (chosen, change) in line.moves.iter().enumerate() {
                if !covered.contains(change) {
                    kept.push(chosen);
                    covered.extend(shifts.iter().map(|&shift| {
                        let mut shifted = change.clone();
                        shifted.add_multiple(&line.moves[shift], 1);
                        shifted
                    }));
                }
            }
            kept
        };
        (first..self.lines.walked.len()).map(moves).collect()
    }

    fn branch(&self, index: usize, chosen: usize) -> Branch<T> {
        let (line, mut costs) = (&self.lines.walked[index], vec![T::default(); self.slot_count()]);
        for (at, &place) in line.places.iter().enumerate() {
            let (settled, there) = self.lines.crossing[place];
            let value = self.offset.entry(place) + line.moves[chosen].entry(at);
            for (cost, change) in costs[self.slots[settled].clone()]
                .iter_mut()
                .zip(&self.lines.settled[settled].moves)
            {
                *cost = T::try_from((value + change.entry(there)) % self.offset.modulus())
                    .unwrap_or_default();
            }
        }
        Branch { moves: vec![chosen], costs }
    }

    /// Groups the walked lines from `first` on into steps, with as many lines in a step as fit the
    /// SIMD lanes. Grouping starts at the last line, as most of the work is at the bottom of the
    /// tree.
    fn steps_from(&self, first: usize) -> Vec<Step<T>> {
        let mut steps: Vec<Step<T>> = vec![];
        for (index, moves) in (first..self.lines.walked.len()).zip(self.moves_from(first)).rev() {
            let own: Vec<Branch<T>> =
                moves.into_iter().map(|chosen| self.branch(index, chosen)).collect();
            let Some(step) =
                steps.last_mut().filter(|step| step.branches.len() * own.len() <= self.lines.lanes)
            else {
                steps.push(Step { lines: index..index + 1, branches: own, across: vec![] });
                continue;
            };
            let both = |one: &Branch<T>, other: &Branch<T>| Branch {
                moves: [&one.moves[..], &other.moves].concat(),
                costs: one.costs.iter().zip(&other.costs).map(|(&a, &b)| a + b).collect(),
            };
            step.branches = own
                .iter()
                .flat_map(|one| step.branches.iter().map(move |other| both(one, other)))
                .collect();
            step.lines.start = index;
        }
        for step in &mut steps {
            let slot = |run: &[Branch<T>], slot: usize| {
                std::array::from_fn(|lane| run[lane % run.len()].costs[slot])
            };
            step.across = step
                .branches
                .chunks(LANES)
                .map(|run| (0..self.slot_count()).map(|at| slot(run, at)).collect())
                .collect();
        }
        steps.reverse();
        steps
    }

    /// Fills `leads` with the branches of a step whose bounds are below `limit`, the lowest bound
    /// last.
    #[inline(always)]
    fn leads(&self, step: &Step<T>, costs: &[T], limit: u32, leads: &mut Vec<Lead>) {
        let open = self.least[step.lines.end];
        leads.clear();
        for (run, across) in step.across.iter().enumerate() {
            let mut bounds = [open; LANES];
            for slots in &self.slots {
                let (costs, across) = (&costs[slots.clone()], &across[slots.clone()]);
                let mut least: [T; LANES] = std::array::from_fn(|lane| costs[0] + across[0][lane]);
                for (&cost, more) in costs[1..].iter().zip(&across[1..]) {
                    for lane in 0..LANES {
                        least[lane] = least[lane].min(cost + more[lane]);
                    }
                }
                for lane in 0..LANES {
                    bounds[lane] += least[lane].into();
                }
            }
            if bounds.iter().copied().fold(u32::MAX, u32::min) < limit {
                let all = (run * LANES..step.branches.len())
                    .zip(bounds)
                    .map(|(branch, bound)| Lead { bound, branch: branch as u32 });
                leads.extend(all.filter(|lead| lead.bound < limit));
            }
        }
        leads.order_by(|a, b| b.cmp(a));
    }

    fn costs_of(&self, path: &[u32]) -> Slots<T> {
        let mut costs = vec![T::default(); self.slot_count()];
        for (step, &branch) in self.steps.iter().zip(path) {
            costs
                .iter_mut()
                .zip(&step.branches[branch as usize].costs)
                .for_each(|(cost, &more)| *cost = *cost + more);
        }
        costs
    }

    /// The tasks for the threads. Each is a lower bound and a choice of branches for the first few
    /// steps. The lowest bounds come first.
    fn tasks(&self, limit: u32) -> Vec<(u32, Vec<u32>)> {
        let (mut tasks, mut leads) = (vec![(0, vec![])], vec![]);
        let wanted = self.lines.tasks;
        for step in &self.steps[..self.steps.len() - 1] {
            if tasks.len() * step.branches.len() > wanted * 8 || tasks.len() >= wanted {
                break;
            }
            let mut longer = vec![];
            for (_, path) in &tasks {
                vectorized!(self.leads(step, &self.costs_of(path), limit, &mut leads));
                longer.extend(
                    leads.iter().map(|lead| (lead.bound, [&path[..], &[lead.branch]].concat())),
                );
            }
            tasks = longer;
        }
        tasks.order_by(Ord::cmp);
        tasks
    }

    /// Runs the branch and bound. Returns each thread's lightest choice of moves, if it found one
    /// that weighs less than `limit`.
    fn walk(
        &self,
        limit: u32,
        heeds_ties: bool,
        effort: &Effort<'_>,
    ) -> Vec<Option<Found<Vec<usize>>>> {
        let paths = self.tasks(limit);
        let record = Record::new(limit);
        let node_work = 30.0 + self.slot_count() as f64;
        let work = node_work
            * self.steps[1..].iter().map(|step| step.branches.len() as f64).product::<f64>();
        effort.share(paths.len() as u64, work, |tasks| {
            let mut walker = Walker {
                dolls: self,
                record: &record,
                heeds_ties: heeds_ties && self.lines.ties.sums.len() > 1,
                path: vec![],
                costs: vec![vec![T::default(); self.slot_count()]; self.steps.len() + 1],
                leads: vec![vec![]; self.steps.len()],
                found: None,
                work: 0.0,
            };
            while let Some(task) = tasks.take() {
                let (bound, path) = &paths[task as usize];
                if *bound < record.limit(task) {
                    vectorized!(walker.follow(path, task, node_work, effort));
                }
            }
            effort.proceed(walker.work);
            walker.found
        })
    }
}

/// The state of one thread's depth-first search.
struct Walker<'a, T> {
    dolls: &'a NestedSearch<'a, T>,
    record: &'a Record,
    heeds_ties: bool,
    path: Vec<u32>,
    /// The costs summed along the current path: one list before each step, and one after the last.
    costs: Vec<Slots<T>>,
    leads: Vec<Vec<Lead>>,
    found: Option<Found<Vec<usize>>>,
    /// The work done since the last report of progress.
    work: f64,
}

impl<T: Cost> Walker<'_, T> {
    #[inline(always)]
    fn follow(&mut self, start: &[u32], task: u64, node_work: f64, effort: &Effort<'_>) {
        let (dolls, top) = (self.dolls, start.len());
        self.path = start.to_vec();
        self.costs[top] = dolls.costs_of(start);
        dolls.leads(
            &dolls.steps[top],
            &self.costs[top],
            self.record.limit(task),
            &mut self.leads[top],
        );
        loop {
            let (depth, limit) = (self.path.len(), self.record.limit(task));
            let Some(lead) = self.leads[depth].pop().filter(|lead| lead.bound < limit) else {
                if depth == top {
                    return;
                }
                self.path.pop();
                continue;
            };
            let (before, after) = self.costs.split_at_mut(depth + 1);
            let more = &dolls.steps[depth].branches[lead.branch as usize].costs;
            after[0]
                .iter_mut()
                .zip(&before[depth])
                .zip(more)
                .for_each(|((sum, &cost), &more)| *sum = cost + more);
            self.path.push(lead.branch);
            if let Some(step) = dolls.steps.get(depth + 1) {
                dolls.leads(step, &after[0], limit, &mut self.leads[depth + 1]);
            } else {
                self.finish(lead.bound, task);
                self.path.pop();
            }
            self.work += node_work;
            if self.work > WORK_BETWEEN_REPORTS && !effort.proceed(std::mem::take(&mut self.work)) {
                return;
            }
        }
    }

    #[inline(never)]
    fn finish(&mut self, untied: u32, task: u64) {
        let NestedSearch { lines, steps, slots, .. } = self.dolls;
        let moves: Vec<usize> = steps
            .iter()
            .zip(&self.path)
            .flat_map(|(step, &branch)| &step.branches[branch as usize].moves)
            .copied()
            .collect();
        let tied = || {
            let ties = &lines.ties;
            let charge = ties.walked.iter().zip(&moves).fold(0, |sum, (charges, &chosen)| {
                usize::from(ties.sums[sum][usize::from(charges[chosen])])
            });
            ties.cheapest(|line, chosen| self.costs[steps.len()][slots[line].start + chosen].into())
                [0][charge]
        };
        let weight = if self.heeds_ties { tied() } else { Some(untied) };
        if let Some(weight) = weight.filter(|&weight| weight < self.record.limit(task)) {
            self.record.offer(weight, task);
            self.found = Some(Found { weight: weight.into(), task, word: moves });
        }
    }
}
