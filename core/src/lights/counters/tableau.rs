//! The cheapest plan in fractions, by the dual simplex method in exact integers.
//!
//! Row 0 is the cost, and the other rows are the buttons' presses. Each row is a constant
//! (column 0) plus multiples of *slacks*, which are variables that must not be negative, all over
//! one denominator. In every slack's column the first non-zero entry is kept positive, so setting
//! all slacks to 0 gives the cheapest plan that they allow.
//!
//! A *limit* is an expression, written like a row, that must not be negative. A pivot makes a
//! violated limit into a slack, and keeps the columns' first entries positive. Ties are broken by
//! the later rows, so the method never cycles.

use std::cmp::Ordering;

use super::number::Number;

#[derive(Clone)]
pub struct Tableau<N> {
    /// The entries in column-major order.
    entries: Vec<N>,
    rows: usize,
    pub denominator: N,
}

impl<N: Number> Tableau<N> {
    /// Builds the tableau from a start plan (column 0) and steps that may be added or subtracted.
    /// Rows 1 to `buttons` are the presses. Any later rows are updated by the pivots, but are not
    /// made into slacks here. No plan may have more than `most` presses.
    pub fn new(entries: Vec<N>, rows: usize, buttons: usize, most: i64) -> Option<Self> {
        let (mut tableau, mut limit) = (Self { entries, rows, denominator: 1.into() }, vec![]);
        let zero = &N::from(0);
        for column in 1..tableau.columns() {
            let entry = |row: usize| &tableau.column(column)[row];
            let size = |&row: &usize| entry(row).clone().max(-entry(row).clone());
            let row = (1..=buttons).filter(|&row| entry(row) != zero).min_by_key(size)?;
            limit.clear();
            limit.extend(tableau.row(row).cloned());
            tableau.pivot(&limit, column)?;
        }
        // Each slack is now a button's presses, so the slacks add up to at most `most`. A pivot on
        // that limit makes the first non-zero entry of every column positive.
        let least = (1..tableau.columns()).min_by_key(|&column| tableau.column(column));
        if let Some(least) = least
            .filter(|&least| tableau.column(least).iter().find(|&entry| entry != zero) < Some(zero))
        {
            limit.fill(-tableau.denominator.clone());
            limit[0] = N::cross([[&most.into(), &tableau.denominator], [zero, zero]], &1.into())?;
            tableau.pivot(&limit, least)?;
        }
        Some(tableau)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn columns(&self) -> usize {
        self.entries.len() / self.rows
    }

    pub fn column(&self, column: usize) -> &[N] {
        &self.entries[column * self.rows..][..self.rows]
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = &N> {
        self.entries[row..].iter().step_by(self.rows)
    }

    /// The ratio test: the column of the slack that can be raised to satisfy a violated `limit` at
    /// the least cost. `None` if no slack can satisfy it.
    pub fn cheapest_slack(&self, limit: &[N]) -> Option<usize> {
        let by_ratio = |&one: &usize, &other: &usize| {
            let pairs = self.column(one).iter().zip(self.column(other));
            let mut orders =
                pairs.map(|(own, rival)| N::compare([[own, &limit[other]], [rival, &limit[one]]]));
            orders.find(|&order| order != Ordering::Equal).unwrap_or(one.cmp(&other))
        };
        (1..limit.len()).filter(|&column| limit[column] > 0.into()).min_by(by_ratio)
    }

    /// Makes the expression `limit`, which is written like a row, the new variable of column
    /// `slack`. `None` if a number overflows.
    pub fn pivot(&mut self, limit: &[N], slack: usize) -> Option<()> {
        let (rows, lead) = (self.rows, &limit[slack]);
        let signed = |number: &N| if *lead < 0.into() { -number.clone() } else { number.clone() };
        let (divisor, size) = (signed(&self.denominator), signed(lead));
        let (before, rest) = self.entries.split_at_mut(slack * rows);
        let (kept, after) = rest.split_at_mut(rows);
        let others = before.chunks_exact_mut(rows).chain(after.chunks_exact_mut(rows));
        for (column, factor) in others.zip(limit[..slack].iter().chain(&limit[slack + 1..])) {
            if *factor == 0.into() && size == self.denominator {
                continue;
            }
            for (entry, own) in column.iter_mut().zip(&*kept) {
                *entry = N::cross([[entry, lead], [own, factor]], &divisor)?;
            }
        }
        kept.iter_mut().for_each(|entry| *entry = signed(entry));
        self.denominator = size;
        Some(())
    }
}
