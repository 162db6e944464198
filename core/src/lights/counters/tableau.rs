//! The cheapest plan in fractions, by the dual simplex method in exact integers.
//!
//! Row 0 is the cost, and the others are the buttons' presses. Each is a constant (column 0) plus
//! multiples of some *slacks* that must not be negative, all over one denominator. While the first
//! entry that is not zero is positive in every slack's column, the constants are the least values
//! that the slacks allow. A pivot makes a broken limit into a slack, and keeps that so. As ties
//! are broken by the later rows, no state comes twice.

use std::cmp::Ordering;

#[derive(Clone)]
pub struct Tableau {
    /// Column after column.
    entries: Vec<i64>,
    rows: usize,
    pub denominator: i64,
}

/// `(a·b − c·d) / divisor`, which is a whole number. `None` if it overflows.
#[inline]
fn cross(a: i64, b: i64, c: i64, d: i64, divisor: i64) -> Option<i64> {
    let wide = i128::from(a) * i128::from(b) - i128::from(c) * i128::from(d);
    let quotient = match i64::try_from(wide) {
        Ok(narrow) if divisor == 1 => narrow,
        Ok(narrow) => narrow.checked_div(divisor)?,
        Err(_) => (wide / i128::from(divisor)).try_into().ok()?,
    };
    (quotient != i64::MIN).then_some(quotient)
}

impl Tableau {
    /// From a start and steps that may be taken either way. No plan has more than `most` presses.
    pub fn new(entries: Vec<i64>, rows: usize, most: i64) -> Option<Self> {
        let (mut tableau, mut limit) = (Self { entries, rows, denominator: 1 }, vec![]);
        for column in 1..tableau.columns() {
            let size = |&row: &usize| tableau.column(column)[row].abs();
            let row = (1..rows).filter(|row| size(row) > 0).min_by_key(size)?;
            limit.clear();
            limit.extend(tableau.row(row));
            tableau.pivot(&limit, column)?;
        }
        // The slacks are now presses, so their sum has a limit. A pivot on it turns every column positive.
        let least = (1..tableau.columns()).min_by_key(|&column| tableau.column(column));
        if let Some(least) = least
            .filter(|&least| tableau.column(least).iter().find(|&&entry| entry != 0) < Some(&0))
        {
            limit.fill(-tableau.denominator);
            limit[0] = most.checked_mul(tableau.denominator)?;
            tableau.pivot(&limit, least)?;
        }
        Some(tableau)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    fn columns(&self) -> usize {
        self.entries.len() / self.rows
    }

    pub fn column(&self, column: usize) -> &[i64] {
        &self.entries[column * self.rows..][..self.rows]
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = i64> {
        self.entries[row..].iter().step_by(self.rows).copied()
    }

    /// The slack that mends a broken limit at the least cost. `None` if nothing can mend it.
    pub fn cheapest_slack(&self, limit: &[i64]) -> Option<usize> {
        let by_ratio = |&one: &usize, &other: &usize| {
            let scaled = |column: usize, by: usize| {
                self.column(column)
                    .iter()
                    .map(move |&entry| i128::from(entry) * i128::from(limit[by]))
            };
            Ordering::then(scaled(one, other).cmp(scaled(other, one)), one.cmp(&other))
        };
        (1..limit.len()).filter(|&column| limit[column] > 0).min_by(by_ratio)
    }

    /// Replaces a slack by `limit`, which is written like a row. `None` if a number overflows.
    pub fn pivot(&mut self, limit: &[i64], slack: usize) -> Option<()> {
        let (rows, lead) = (self.rows, limit[slack]);
        let divisor = self.denominator * lead.signum();
        let (before, rest) = self.entries.split_at_mut(slack * rows);
        let (kept, after) = rest.split_at_mut(rows);
        let others = before.chunks_exact_mut(rows).chain(after.chunks_exact_mut(rows));
        for (column, &factor) in others.zip(limit[..slack].iter().chain(&limit[slack + 1..])) {
            for (entry, &own) in column.iter_mut().zip(&*kept) {
                *entry = cross(*entry, lead, own, factor, divisor)?;
            }
        }
        kept.iter_mut().for_each(|entry| *entry *= lead.signum());
        self.denominator = lead.abs();
        Some(())
    }
}
