//! Branch and cut: from the cheapest plan in fractions to the cheapest in whole numbers.
//!
//! If a button is pressed 2½ times, every whole-number plan presses it at most 2 or at least 3
//! times, and both cases are searched. Before that, a few Gomory *cuts* are tried: inequalities
//! that every whole-number plan satisfies and the fractional plan violates. The cuts end most
//! searches, however large the targets are.

use super::{Search, lattice, number::Number, tableau::Tableau};
use crate::search::Allowance;

const MAX_STORED_ENTRIES: usize = 1 << 23;
/// The number of cuts to try before branching. More than this in a row only make the numbers grow.
const CUTS: usize = 8;

/// One node of the search tree: the plans for which each row of the tableau lies in its range.
#[derive(Clone)]
pub struct Case<N> {
    pub tableau: Tableau<N>,
    /// The lower and upper limit of each row, if any. Row 0 is the cost in strides (see `Costs`),
    /// and has neither.
    ranges: Vec<[Option<i64>; 2]>,
    /// The number of buttons. Any rows after the buttons' rows say how often each step of the
    /// lattice is taken. If there are such rows, the search branches on them and not on the
    /// buttons.
    buttons: usize,
}

/// The costs that are possible. Every plan's total presses are `base` plus a multiple of `stride`,
/// so a lower bound can be rounded up to the next such number.
#[derive(Clone, Copy)]
pub struct Costs {
    pub base: i64,
    pub stride: i64,
}

pub enum Outcome {
    /// The case has no plan, or none that beats the best so far.
    Useless,
    Whole,
    /// In the cheapest plan, the value of this row is not a whole number.
    Fractional(usize),
}

pub(super) fn search(search: &mut Search<'_>, allowance: &mut Allowance<'_>) -> Option<()> {
    let Some(lattice::Lattice { mut vectors, len }) = lattice::find(search, allowance)? else {
        return Some(());
    };
    let stride =
        vectors.get_mut(len).filter(|cost| **cost > 0).map_or(1, |cost| std::mem::replace(cost, 1));
    let costs = Costs { base: vectors[0].rem_euclid(stride), stride };
    vectors[0] = vectors[0].div_euclid(stride);
    Case::new(vectors, len, search, allowance)?.explore(costs, i64::MAX, search, allowance)
}

impl<N: Number> Case<N> {
    /// The case that holds all the plans. `vectors` is the start plan followed by the steps, each
    /// with `rows` entries.
    pub(super) fn new(
        vectors: Vec<N>,
        rows: usize,
        search: &Search<'_>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Self> {
        allowance.spend(N::WORK * (vectors.len() * (vectors.len() / rows)) as f64)?;
        let buttons = search.buttons.len();
        let ranges =
            (0..rows).map(|row| [(1..=buttons).contains(&row).then_some(0), None]).collect();
        Some(Self {
            tableau: Tableau::new(vectors, rows, buttons, search.presses)?,
            ranges,
            buttons,
        })
    }

    /// A lower bound on the cost, in strides (see `Costs`): the cost of the cheapest fractional
    /// plan, rounded up.
    pub fn least_strides(&self) -> Option<i64> {
        (-self.tableau.column(0)[0].clone())
            .floor(&self.tableau.denominator)
            .map(|strides| -strides)
    }

    /// Searches this case by branch and bound, for plans that cost at most `most_strides` (see
    /// `Costs`). Each plan that beats the best so far is given to `search`.
    pub(super) fn explore(
        mut self,
        costs: Costs,
        most_strides: i64,
        search: &mut Search<'_>,
        allowance: &mut Allowance<'_>,
    ) -> Option<()> {
        let (mut waiting, mut limit) = (vec![], vec![]);
        loop {
            let most = most_strides.min((search.presses - 1 - costs.base).div_euclid(costs.stride));
            match self.settle(most, &mut limit, allowance)? {
                Outcome::Fractional(row) => {
                    if waiting.is_empty() {
                        let least = costs.base + costs.stride * self.least_strides()?;
                        search.lower_bound = search.lower_bound.max(least);
                    }
                    (waiting.len() * self.tableau.len() < MAX_STORED_ENTRIES).then_some(())?;
                    waiting.push(self.split(row)?);
                    continue;
                }
                Outcome::Whole => {
                    let presses = self.tableau.column(0)[1..=self.buttons].iter();
                    search.offer(
                        presses
                            .map(|own| own.floor(&self.tableau.denominator))
                            .collect::<Option<_>>()?,
                    );
                }
                Outcome::Useless => {}
            }
            let Some(next) = waiting.pop() else { return Some(()) };
            self = next;
        }
    }

    /// Branches on a row whose value is fractional, into a case that rounds it down and one that
    /// rounds it up. `self` becomes the case that is nearer to the value, and the other case is
    /// returned.
    fn split(&mut self, row: usize) -> Option<Self> {
        let (value, denominator) = (&self.tableau.column(0)[row], &self.tableau.denominator);
        let below = value.floor(denominator).filter(|&below| below < i64::MAX)?;
        let is_nearer_above = 2.0 * value.remainder(denominator).roughly() > denominator.roughly();
        let mut other = self.clone();
        (self.ranges[row][1], other.ranges[row][0]) = (Some(below), Some(below + 1));
        if is_nearer_above {
            std::mem::swap(self, &mut other);
        }
        Some(other)
    }

    /// Finds the cheapest fractional plan of this case, by pivoting until every row is in its
    /// range. If the search branches on buttons and not on steps, a few Gomory cuts are also made.
    pub fn settle(
        &mut self,
        most_strides: i64,
        limit: &mut Vec<N>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Outcome> {
        let (zero, one, mut cuts) = (&N::from(0), &N::from(1), CUTS);
        loop {
            allowance.spend(N::WORK * self.tableau.len() as f64)?;
            let (values, denominator) = (self.tableau.column(0), &self.tableau.denominator);
            if N::compare([[&values[0], one], [&most_strides.into(), denominator]]).is_gt() {
                return Some(Outcome::Useless);
            }
            // Find the most violated limit. A row's `room` is how far it is inside one end of its
            // range, and is negative if the row is outside.
            let mut worst = (zero.clone(), 0, false);
            for (row, (value, ends)) in values.iter().zip(&self.ranges).enumerate() {
                for (end, is_most) in ends.iter().zip([false, true]) {
                    let Some(end) = *end else { continue };
                    let above = N::cross([[value, one], [&end.into(), denominator]], one)?;
                    let room = if is_most { -above } else { above };
                    if room < worst.0 {
                        worst = (room, row, is_most);
                    }
                }
            }
            limit.clear();
            if let (room, row @ 1.., is_most) = worst {
                limit.extend(
                    self.tableau
                        .row(row)
                        .map(|entry| if is_most { -entry.clone() } else { entry.clone() }),
                );
                limit[0] = room;
            } else {
                let fraction = |&row: &usize| values[row].remainder(denominator);
                if values.len() > 1 + self.buttons {
                    // Branch on the last step with a fractional count. Later steps are longer, so
                    // fewer of their multiples fit in the region of plans, which leaves fewer
                    // branches.
                    let last = (1 + self.buttons..values.len()).rfind(|row| fraction(row) != *zero);
                    return Some(last.map_or(Outcome::Whole, Outcome::Fractional));
                }
                let Some(first) = (0..values.len()).find(|row| fraction(row) != *zero) else {
                    return Some(Outcome::Whole);
                };
                // Once the cuts are used up, branch, unless the cost (row 0) is fractional. That
                // row always gets a cut, which rounds the cost up.
                if cuts == 0 && first > 0 {
                    let doubt = |row: &usize| {
                        fraction(row).min((-values[*row].clone()).remainder(denominator))
                    };
                    return (1..values.len()).max_by_key(doubt).map(Outcome::Fractional);
                }
                // The Gomory cut. In a whole-number plan, this row with only the fractional parts
                // of its entries has a value that is whole and above 0, and so at least 1.
                limit.extend(self.tableau.row(first).map(|entry| entry.remainder(denominator)));
                limit[0] = N::cross([[&limit[0], one], [denominator, one]], one)?;
                cuts = cuts.saturating_sub(1);
            }
            let Some(slack) = self.tableau.cheapest_slack(limit) else {
                return Some(Outcome::Useless);
            };
            self.tableau.pivot(limit, slack)?;
        }
    }
}
