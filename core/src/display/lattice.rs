//! Counting and listing readings by their total cost in faults. This is the dynamic programme over
//! digits that `misread` and `recover` share.
//!
//! The dial (`dial.rs`) is the automaton of valid readings. Its states at each position are the
//! nodes of a graph, the *lattice*. Each digit that is possible at a position is an edge, with a
//! cost. A reading is a path from the start to the end.

use std::ops::RangeInclusive;

use dashu_int::{UBig, ops::BitTest};

use super::{
    Glyph, Reading, Readings,
    dial::{Dial, Move, START, STATES, State},
};
use crate::{Natural, sorting::Sorting};

/// A set of total costs, as a bit set: bit `n` is set if the cost `n` is in the set.
type Totals = UBig;

#[derive(Clone, Copy)]
struct Edge {
    step: Move,
    cost: usize,
}

pub(super) struct Lattice {
    dial: Dial,
    /// The edges that leave each node, indexed by position and state, in ascending order of digits.
    /// A state that cannot be reached has no edges.
    edges: Vec<[Vec<Edge>; STATES]>,
    /// For each position and state, the total costs of the paths from that node to the end.
    finishes: Vec<[Totals; STATES]>,
}

impl Lattice {
    /// Builds the lattice. `cost` gives the number of faults that a glyph needs at a position, or
    /// `None` if the glyph is impossible there.
    pub fn new(dial: Dial, cost: impl Fn(usize, Glyph) -> Option<u8>) -> Self {
        let mut states = vec![START];
        let mut edges = vec![];
        for position in 0..dial.digits() {
            let mut layer: [Vec<Edge>; STATES] = Default::default();
            for &state in &states {
                let edge =
                    |step: Move| Some(Edge { step, cost: cost(position, step.glyph)?.into() });
                layer[state] = dial.moves(position, state).filter_map(edge).collect();
            }
            states = (0..STATES)
                .filter(|&s| layer.iter().flatten().any(|edge| edge.step.next == s))
                .collect();
            edges.push(layer);
        }
        let mut finishes = vec![[Totals::ONE; STATES]];
        for layer in edges.iter().rev() {
            let after = &finishes[finishes.len() - 1];
            let through = |all: Totals, edge: &Edge| all | &after[edge.step.next] << edge.cost;
            finishes.push(layer.each_ref().map(|edges| edges.iter().fold(Totals::ZERO, through)));
        }
        finishes.reverse();
        Self { dial, edges, finishes }
    }

    pub fn fewest_faults(&self) -> Option<usize> {
        self.finishes[0][START].trailing_zeros()
    }

    pub fn cheapest(&self) -> Option<Reading> {
        let fewest = self.fewest_faults()?;
        self.walk(0..=fewest, false).next().map(|digits| self.dial.reading(&digits, fewest))
    }

    /// The first position that no valid reading gets past.
    pub fn dead_end(&self) -> Option<usize> {
        self.edges.iter().position(|layer| layer.iter().all(Vec::is_empty))
    }

    /// Counts the readings whose cost is in `faults`, and lists the first `list` of them. The
    /// reading `excluded` is left out, and must have a cost of 0.
    pub fn readings(
        &self,
        faults: &RangeInclusive<usize>,
        excluded: Option<&[u8]>,
        list: usize,
    ) -> Readings {
        let mut by_faults = self.count(*faults.end());
        by_faults.iter_mut().take(*faults.start()).for_each(|count| *count = UBig::ZERO);
        if excluded.is_some() && faults.contains(&0) {
            by_faults[0] -= 1_u8;
        }
        let walk = |faults: RangeInclusive<usize>, descending: bool| {
            self.walk(faults, descending).filter(|digits| Some(digits.as_slice()) != excluded)
        };
        let occurring = (0..by_faults.len()).filter(|&cost| !by_faults[cost].is_zero());
        let listed = occurring
            .flat_map(|cost| {
                walk(cost..=cost, false).map(move |digits| self.dial.reading(&digits, cost))
            })
            .take(list)
            .collect();
        let extremes = [false, true]
            .map(|descending| walk(faults.clone(), descending).next().map(|d| self.dial.text(&d)));
        Readings::new(by_faults.into_iter().map(Natural).collect(), extremes, listed)
    }

    /// How many readings have each cost up to `most`: O(digits × most) additions of big numbers.
    fn count(&self, most: usize) -> Vec<UBig> {
        let mut counts: [Vec<UBig>; STATES] = Default::default();
        counts[START].push(UBig::ONE);
        for layer in &self.edges {
            let mut after: [Vec<UBig>; STATES] = Default::default();
            for (edges, counts) in layer.iter().zip(&counts) {
                let mut kinds: Vec<(State, usize)> =
                    edges.iter().map(|edge| (edge.step.next, edge.cost)).collect();
                kinds.order_by(Ord::cmp);
                for alike in kinds.chunk_by(|a, b| a == b) {
                    add_shifted(&mut after[alike[0].0], counts, alike[0].1, alike.len(), most);
                }
            }
            counts = after;
        }
        let mut total = vec![];
        counts.iter().for_each(|counts| add_shifted(&mut total, counts, 0, 1, most));
        total
    }

    /// The readings whose cost is in `faults`, in order. Only edges that can be finished within
    /// the range are taken, so each reading takes O(digits) steps.
    fn walk(
        &self,
        faults: RangeInclusive<usize>,
        descending: bool,
    ) -> impl Iterator<Item = Vec<u8>> {
        let mut digits = vec![];
        // Each entry is a node on the path, its cost so far, and how many of its edges were tried.
        let mut path = vec![(START, 0, 0)];
        std::iter::from_fn(move || {
            loop {
                let position = path.len().checked_sub(1)?;
                let (state, spent, tried) = path[position];
                path[position].2 += 1;
                let edges = &self.edges[position][state];
                if tried == edges.len() {
                    path.pop();
                    continue;
                }
                let edge = edges[if descending { edges.len() - 1 - tried } else { tried }];
                let spent = spent + edge.cost;
                if !can_finish(&self.finishes[position + 1][edge.step.next], spent, &faults) {
                    continue;
                }
                digits.truncate(position);
                digits.push(edge.step.digit);
                if digits.len() == self.edges.len() {
                    return Some(digits.clone());
                }
                path.push((edge.step.next, spent, 0));
            }
        })
    }

    /// Calls `visit` with each position and glyph that is part of a reading whose cost is in
    /// `faults`.
    pub fn each_glyph_in_use(
        &self,
        faults: &RangeInclusive<usize>,
        mut visit: impl FnMut(usize, Glyph),
    ) {
        // For each state, the costs that the rest of a reading may have so that, with some prefix
        // that leads to this state, the total is in `faults`.
        let mut allowances: [Totals; STATES] = Default::default();
        faults.clone().for_each(|cost| allowances[START].set_bit(cost));
        for (position, layer) in self.edges.iter().enumerate() {
            let mut after: [Totals; STATES] = Default::default();
            for (edges, allowance) in layer.iter().zip(&allowances) {
                for &Edge { step, cost } in edges {
                    let left = allowance >> cost;
                    if !(&left & &self.finishes[position + 1][step.next]).is_zero() {
                        visit(position, step.glyph);
                    }
                    after[step.next] |= left;
                }
            }
            allowances = after;
        }
    }
}

fn can_finish(finishes: &Totals, spent: usize, faults: &RangeInclusive<usize>) -> bool {
    let Some(most) = faults.end().checked_sub(spent) else { return false };
    match faults.start().saturating_sub(spent) {
        0 => finishes.trailing_zeros().is_some_and(|cheapest| cheapest <= most),
        least => (least..=most).any(|cost| finishes.bit(cost)),
    }
}

/// `sums[cost + shift] += counts[cost] · times`, up to the index `most`.
fn add_shifted(sums: &mut Vec<UBig>, counts: &[UBig], shift: usize, times: usize, most: usize) {
    sums.resize(sums.len().max((counts.len() + shift).min(most + 1)), UBig::ZERO);
    for (sum, count) in
        sums.iter_mut().skip(shift).zip(counts).filter(|(_, count)| !count.is_zero())
    {
        match times {
            1 => *sum += count,
            _ => *sum += count * times,
        }
    }
}
