//! Branch and cut: from the cheapest plan in fractions to the cheapest in whole numbers.
//!
//! If a button is pressed 2½ times, every real plan presses it at most 2 or at least 3 times, and
//! both cases are searched. Before that, a few *cuts* (Gomory) are tried: limits that every real
//! plan keeps and the fractional one breaks. They end most searches, however large the targets are.

use super::{Search, lattice, tableau::Tableau};
use crate::search::Allowance;

const WORK_PER_ENTRY: f64 = 3.0;
const MAX_STORED_ENTRIES: usize = 1 << 24;

/// The plans whose presses lie in these ranges.
#[derive(Clone)]
struct Case {
    tableau: Tableau,
    /// The least and the most for each row. Row 0 counts steps of cost, and is not limited here.
    ranges: Vec<[i64; 2]>,
}

enum Outcome {
    /// It has no plan, or none that is better than the best.
    Useless,
    Whole,
    /// This row is not a whole number.
    Fractional(usize),
}

pub(super) fn search(
    search: &mut Search<'_>,
    cuts: usize,
    allowance: &mut Allowance<'_>,
) -> Option<()> {
    let Some(lattice::Lattice { mut vectors, len }) = lattice::find(search, allowance)? else {
        return Some(());
    };
    // Costs differ by whole strides, so counting in strides rounds every bound further up.
    let stride =
        vectors.get_mut(len).filter(|cost| **cost > 0).map_or(1, |cost| std::mem::replace(cost, 1));
    let (base, steps) = (vectors[0].rem_euclid(stride), vectors[0].div_euclid(stride));
    vectors[0] = steps;
    allowance.spend(WORK_PER_ENTRY * (vectors.len() * (vectors.len() / len)) as f64)?;
    let mut case = Case {
        tableau: Tableau::new(vectors, len, search.presses)?,
        ranges: vec![[0, i64::MAX]; len],
    };
    let (mut waiting, mut limit) = (vec![], vec![]);
    loop {
        let most_steps = (search.presses - 1 - base).div_euclid(stride);
        match case.settle(cuts, most_steps, &mut limit, allowance)? {
            Outcome::Fractional(row) => {
                let least = |case: &Case| {
                    -(-case.tableau.column(0)[0]).div_euclid(case.tableau.denominator)
                };
                if waiting.is_empty() {
                    search.lower_bound = search.lower_bound.max(base + stride * least(&case));
                }
                (waiting.len() * case.tableau.len() < MAX_STORED_ENTRIES).then_some(())?;
                waiting.push(case.split(row));
                continue;
            }
            Outcome::Whole => {
                let presses = case.tableau.column(0)[1..].iter();
                search.offer(presses.map(|presses| presses / case.tableau.denominator).collect());
            }
            Outcome::Useless => {}
        }
        let Some(next) = waiting.pop() else { return Some(()) };
        case = next;
    }
}

impl Case {
    /// Keeps the side of a fractional row that is nearer, and returns the other.
    fn split(&mut self, row: usize) -> Self {
        let (presses, denominator) = (self.tableau.column(0)[row], self.tableau.denominator);
        let mut other = self.clone();
        self.ranges[row][1] = presses / denominator;
        other.ranges[row][0] = presses / denominator + 1;
        if presses % denominator > denominator / 2 {
            std::mem::swap(self, &mut other);
        }
        other
    }

    /// Pivots until every row is in its range, and then makes up to so many cuts.
    fn settle(
        &mut self,
        mut cuts: usize,
        most_steps: i64,
        limit: &mut Vec<i64>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Outcome> {
        loop {
            allowance.spend(WORK_PER_ENTRY * self.tableau.len() as f64)?;
            let (values, denominator) = (self.tableau.column(0), self.tableau.denominator);
            let room = |row: usize, end: i64, sign: i64| {
                i128::from(sign)
                    * (i128::from(values[row]) - i128::from(end) * i128::from(denominator))
            };
            if room(0, most_steps, -1) < 0 {
                return Some(Outcome::Useless);
            }
            let mut worst = (0, 0, 0);
            for (row, &[least, most]) in self.ranges.iter().enumerate().skip(1) {
                for (end, sign) in [(least, 1), (most, -1)] {
                    if room(row, end, sign) < worst.0 {
                        worst = (room(row, end, sign), row, sign);
                    }
                }
            }
            limit.clear();
            if let (room @ ..0, row, sign) = worst {
                limit.extend(self.tableau.row(row).map(|entry| sign * entry));
                limit[0] = room.try_into().ok().filter(|&room| room != i64::MIN)?;
            } else {
                let fraction = |&row: &usize| values[row].rem_euclid(denominator);
                let Some(first) = (0..values.len()).find(|row| fraction(row) != 0) else {
                    return Some(Outcome::Whole);
                };
                // A fractional cost is always cut, which rounds it up.
                if cuts == 0 && first > 0 {
                    let doubt = |row: &usize| fraction(row).min(denominator - fraction(row));
                    return (1..values.len()).max_by_key(doubt).map(Outcome::Fractional);
                }
                // The fractional parts of this row add up to a whole number above 0, so to 1 or more.
                limit.extend(self.tableau.row(first).map(|entry| entry.rem_euclid(denominator)));
                limit[0] -= denominator;
                cuts = cuts.saturating_sub(1);
            }
            let Some(slack) = self.tableau.cheapest_slack(limit) else {
                return Some(Outcome::Useless);
            };
            self.tableau.pivot(limit, slack)?;
        }
    }
}
