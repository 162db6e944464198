//! Kernels whose generators each lie along one row or one column.
//!
//! A *line* is a row or a column, and a *move* is a vector that changes only that line. The search
//! branches on the moves of the lines of one direction, the *walked* lines. Once those moves are
//! fixed, the lines of the other direction, the *settled* lines, are independent, so each takes its
//! best move alone. The direction with fewer choices is walked, and [`walk`] prunes most of them.
//!
//! The moves need not span the kernel exactly. If they span more, a constraint called a *tie*, such
//! as "an even number of lines is flipped", says which combinations are in the kernel. Each move
//! then has a *charge* in a small group, and the charges must add up to zero. If the moves span
//! less, the search is repeated with a *shift* added for each part of the kernel that they miss.
//! All this is found from the kernel's vectors.

mod record;
mod structure;
mod walk;

use rand::RngExt;

use self::structure::{Line, Remainders};
use super::{Allowance, Best, Effort, Geometry, coset::Coset};
use crate::{
    algebra::{Residues, Vector},
    sorting::Sorting,
};

/// Looking for lines may take at most this much work.
const MAX_LOOKING: f64 = 1e9;
/// Pruning cuts a search of N choices down to roughly N to this power.
const PRUNING: f64 = 0.7;

pub(super) struct Lines {
    /// Kernel vectors that together with the lines' moves reach the whole kernel. The search runs
    /// once with each of them added to the starting solution. The first is zero.
    shifts: Vec<Residues>,
    walked: Vec<Line>,
    settled: Vec<Line>,
    /// For each place, which line of `settled` it lies on, and its index within that line.
    crossing: Vec<(usize, usize)>,
    /// The vectors that both the rows' moves and the columns' moves can make. Each is given as the
    /// index of a move for every line of `walked`.
    shared: Vec<Vec<usize>>,
    ties: Ties,
    pub(super) lanes: usize,
    pub(super) tasks: usize,
}

/// The constraints on which moves may be combined. Each move has a charge, an element of a small
/// group whose addition table is `sums`. Moves give a valid solution if their charges add up to
/// zero.
struct Ties {
    sums: Vec<Vec<u8>>,
    walked: Vec<Vec<u8>>,
    settled: Vec<Vec<u8>>,
}

fn choices(lines: &[Line]) -> f64 {
    lines.iter().map(|line| (line.moves.len() as f64).log2()).sum()
}

impl Lines {
    fn looking_work(generators: usize, places: usize) -> f64 {
        (generators * places) as f64 * (20.0 + generators as f64 / 4.0)
    }

    pub fn is_worth_a_look(generators: usize, places: usize, to_beat: f64) -> bool {
        Self::looking_work(generators, places) < MAX_LOOKING.min(to_beat / 4.0)
    }

    /// Looks for kernel vectors along the rows and columns of each of these grids, and returns the
    /// structure that is cheapest to search, if any. The coset's generators must be in reduced
    /// Howell form, and `positions` gives the grid cell of each of its places.
    pub fn find(
        coset: &Coset<Residues>,
        positions: &[usize],
        grids: Vec<Geometry>,
        to_beat: f64,
        effort: &Effort<'_>,
    ) -> Option<Self> {
        if !Self::is_worth_a_look(
            coset.generators.len(),
            positions.len() * grids.len().div_ceil(8),
            to_beat,
        ) {
            return None;
        }
        let mut allowance = Allowance::new((2.0 * MAX_LOOKING).min(to_beat / 2.0), effort);
        let on_grid = |grid: Geometry| {
            let (mut rows, mut columns) = (vec![vec![]; grid.rows], vec![vec![]; grid.columns]);
            for (place, position) in positions.iter().enumerate() {
                rows[position / grid.columns].push(place);
                columns[position % grid.columns].push(place);
            }
            [&mut rows, &mut columns]
                .into_iter()
                .for_each(|lines| lines.retain(|line| !line.is_empty()));
            let mut read = |is_tied| {
                let rows = Line::family(coset, &rows, is_tied, &mut allowance)?;
                let columns = Line::family(coset, &columns, is_tied, &mut allowance)?;
                Self::new(coset, rows, columns, &mut allowance)
            };
            let untied = read(false);
            // Skip the second analysis, which allows tied lines, if it would cost more than the
            // search that the first analysis found.
            let look = Self::looking_work(coset.generators.len(), positions.len());
            let is_cheap = untied.as_ref().is_some_and(|lines| lines.work() < look);
            [untied, if is_cheap { None } else { read(true) }]
        };
        grids.into_iter().flat_map(on_grid).flatten().min_by(|a, b| a.work().total_cmp(&b.work()))
    }

    fn new(
        coset: &Coset<Residues>,
        rows: Vec<Line>,
        columns: Vec<Line>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Self> {
        let (mut walked, settled) =
            if choices(&rows) <= choices(&columns) { (rows, columns) } else { (columns, rows) };
        let (len, zero) = (coset.offset.len(), coset.offset.times(0));
        (choices(&settled) > 0.0).then_some(())?;
        let moves =
            [structure::generators(&walked, len), structure::generators(&settled, len)].concat();
        let charges = Remainders::new(&moves, coset.generators.clone(), &zero, allowance)?;
        let shifts = Remainders::new(&coset.generators, moves, &zero, allowance)?.sources;
        let moves = |lines: &[Line]| lines.iter().map(|line| line.moves.len()).sum::<usize>();
        if let count @ 2.. = charges.all.len() {
            let lookups = count * count + moves(&walked) + moves(&settled);
            allowance.spend(lookups as f64 * charges.lookup_work())?;
        }
        // Lines whose only move is zero have nothing to branch on. They go first, so that their
        // cost is counted from the start.
        walked.order_by_key(|line| line.moves.len() > 1);

        let charge =
            |vector: &Residues| charges.index_of(vector).expect("charges form a group") as u8;
        let sum = |one: &Residues, other: &Residues| {
            let mut sum = one.clone();
            sum.add_multiple(other, 1);
            charge(&sum)
        };
        let of_line = |line: &Line| {
            line.moves
                .iter()
                .map(
                    |change| {
                        if charges.all.len() == 1 { 0 } else { charge(&line.spread(change, len)) }
                    },
                )
                .collect()
        };
        let ties = Ties {
            sums: charges
                .all
                .iter()
                .map(|one| charges.all.iter().map(|other| sum(one, other)).collect())
                .collect(),
            walked: walked.iter().map(of_line).collect(),
            settled: settled.iter().map(of_line).collect(),
        };
        let mut crossing = vec![(0, 0); len];
        for (index, line) in settled.iter().enumerate() {
            line.places.iter().enumerate().for_each(|(at, &place)| crossing[place] = (index, at));
        }
        let shared = structure::shared(&walked, &settled, &zero);
        allowance.spend((shared.len() * (len + 2 * moves(&walked))) as f64)?;
        let shared = shared
            .iter()
            .map(|vector| walked.iter().map(|line| line.index_of(vector)).collect())
            .collect();
        let (lanes, tasks) = (walk::LANES, walk::TASKS);
        Some(Self { shifts, walked, settled, crossing, shared, ties, lanes, tasks })
    }

    /// The work of weighing every move of every settled line once.
    fn settling_work(&self) -> f64 {
        self.settled.iter().map(|line| line.moves.len() as f64).sum()
    }

    pub fn work(&self) -> f64 {
        let exponent = (choices(&self.walked) - (self.shared.len() as f64).log2() - 6.0).max(0.0);
        let setup = 200.0 * (self.walked.len() as f64).powi(2);
        self.shifts.len() as f64
            * (self.settling_work() + 30.0)
            * (2.0 * (PRUNING * exponent).exp2() + setup)
    }

    fn offset(&self, start: &Residues, shift: usize) -> Residues {
        let mut offset = start.clone();
        offset.add_multiple(&self.shifts[shift], 1);
        offset
    }

    /// Searches for the lightest solution, and updates `best` and its bound. `start` may be any
    /// solution.
    pub fn search(&self, start: &Residues, best: &mut Best<Residues>, effort: &Effort<'_>) {
        let search = |shift| match effort.is_stopped() {
            true => 0,
            false => walk::search(self, &self.offset(start, shift), best, effort),
        };
        let bounds = (0..self.shifts.len()).map(search);
        let bound = bounds.min().unwrap_or(0);
        best.raise_bound(bound);
    }

    /// The lightest solution in which the lines of `walked` make these moves, found by choosing the
    /// best moves for the crossing lines. `None` if no choice makes the charges add up to zero.
    fn settle(&self, offset: &Residues, moves: &[usize]) -> Option<Residues> {
        let (mut word, mut charge) = (offset.clone(), 0);
        for ((line, charges), &chosen) in self.walked.iter().zip(&self.ties.walked).zip(moves) {
            line.add_to(&mut word, &line.moves[chosen]);
            charge = self.ties.sums[charge][usize::from(charges[chosen])].into();
        }
        let costs: Vec<Vec<u32>> = self.settled.iter().map(|line| costs_of(line, &word)).collect();
        let table = self.ties.cheapest(|line, chosen| costs[line][chosen]);
        table[0][charge]?;
        for (index, line) in self.settled.iter().enumerate() {
            let after = |chosen: usize| {
                usize::from(self.ties.sums[charge][usize::from(self.ties.settled[index][chosen])])
            };
            let total = |chosen: usize| {
                table[index + 1][after(chosen)].map(|rest| rest + costs[index][chosen])
            };
            let chosen =
                (0..line.moves.len()).find(|&chosen| total(chosen) == table[index][charge])?;
            line.add_to(&mut word, &line.moves[chosen]);
            charge = after(chosen);
        }
        Some(word)
    }

    /// Looks for a lighter solution by local search. From random moves, it alternately picks the
    /// best moves for the rows and for the columns, until the weight stops falling.
    pub fn guess(
        &self,
        start: &Residues,
        best: &mut Best<Residues>,
        budget: f64,
        effort: &Effort<'_>,
    ) {
        let turn_work =
            8.0 * self.settling_work() * (self.walked.len() + self.ties.sums.len()) as f64;
        best.guess_on_all_threads(
            budget.max(4.0 * turn_work),
            4.0 * turn_work,
            effort,
            |best, random| {
                let offset =
                    &self.offset(start, random.random_range(0..self.shifts.len() as u32) as usize);
                let mut moves: Vec<usize> = self
                    .walked
                    .iter()
                    .map(|line| random.random_range(0..line.moves.len() as u32) as usize)
                    .collect();
                let (mut last, mut work) = (i64::MAX, turn_work);
                while let Some(mut word) =
                    self.settle(offset, &moves).filter(|word| weight(word) < last)
                {
                    work += turn_work;
                    last = weight(&word);
                    best.offer(last, || word.clone());
                    for (line, chosen) in self.walked.iter().zip(&mut moves) {
                        line.add_to(&mut word, &line.moves[*chosen].times(offset.modulus() - 1));
                        *chosen = costs_of(line, &word)
                            .into_iter()
                            .enumerate()
                            .min_by_key(|&(_, cost)| cost)
                            .map_or(0, |(chosen, _)| chosen);
                    }
                }
                work
            },
        );
    }
}

fn weight(word: &Residues) -> i64 {
    (0..word.len()).map(|place| i64::from(word.entry(place))).sum()
}

/// For each of a line's moves, the weight that `word` would have on that line after the move.
fn costs_of(line: &Line, word: &Residues) -> Vec<u32> {
    let cost = |change: &Residues| {
        line.places
            .iter()
            .enumerate()
            .map(|(at, &place)| (word.entry(place) + change.entry(at)) % word.modulus())
            .sum()
    };
    line.moves.iter().map(cost).collect()
}

impl Ties {
    /// A table in which `table[line][charge]` is the least cost of moves for the settled lines from
    /// `line` on that bring the total charge from `charge` to zero, or `None` if no moves do.
    fn cheapest(&self, cost: impl Fn(usize, usize) -> u32) -> Vec<Vec<Option<u32>>> {
        let mut table = vec![vec![None; self.sums.len()]; self.settled.len() + 1];
        table[self.settled.len()][0] = Some(0);
        for (line, charges) in self.settled.iter().enumerate().rev() {
            for (before, sums) in self.sums.iter().enumerate() {
                let total = |(chosen, &charge): (usize, &u8)| {
                    Some(
                        table[line + 1][usize::from(sums[usize::from(charge)])]?
                            + cost(line, chosen),
                    )
                };
                table[line][before] = charges.iter().enumerate().filter_map(total).min();
            }
        }
        table
    }
}
