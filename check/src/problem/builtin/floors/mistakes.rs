//! Wrong solvers of problem 22251.

use std::sync::LazyLock;

use fewest_core::display::{Font, Glyph};

use super::Floors;
use crate::{
    Message,
    problem::builtin::{Mistake, digit, length},
    say,
};

/// `table[from][to]` is the number of segments to flip to turn one digit into another.
type Table = [[u32; 10]; 10];

static GLYPHS: LazyLock<[u8; 10]> = LazyLock::new(|| Font::default().glyphs().map(Glyph::bits));
static FLIPS: LazyLock<Table> = LazyLock::new(|| Font::default().flips());

fn table(glyphs: [u8; 10], cost: impl Fn(u8, u8) -> u32) -> Table {
    glyphs.map(|from| glyphs.map(|to| cost(from, to)))
}

impl Floors {
    /// How many numbers below `end` need at most P flips, where `cost(place, digit)` is the number
    /// of flips that it takes to show a digit at a place.
    fn count_below(&self, end: u32, cost: &impl Fn(u32, usize) -> u32) -> i64 {
        // A digit DP, indexed by the flips allowed. `free` counts all ways to fill the low places
        // so far, and `below` counts the ways that are less than the same places of `end`.
        let mut free = vec![1; self.flips as usize + 1];
        let mut below = vec![0; free.len()];
        for place in 0..self.digits {
            let bound = digit(end, place) as usize;
            let after = |ways: &[i64], budget: usize, digit| {
                budget.checked_sub(cost(place, digit) as usize).map_or(0, |left| ways[left])
            };
            let any_under =
                |budget, bound| (0..bound).map(|digit| after(&free, budget, digit)).sum::<i64>();
            below = (0..free.len())
                .map(|budget| any_under(budget, bound) + after(&below, budget, bound))
                .collect();
            free = (0..free.len()).map(|budget| any_under(budget, 10)).collect();
        }
        (if end < 10_u32.pow(self.digits) { below } else { free })[self.flips as usize]
    }

    /// How many floors from `low` to `high` need at most P flips. The current floor X counts too.
    fn count_between(&self, low: u32, high: u32, table: &Table) -> i64 {
        let cost = |place: u32, to: usize| table[digit(self.floor, place) as usize][to];
        self.count_below(high + 1, &cost) - self.count_below(low, &cost)
    }

    fn count_with(&self, table: &Table) -> i64 {
        self.count_between(1, self.top, table) - self.count_between(self.floor, self.floor, table)
    }

    fn count(&self) -> i64 {
        self.count_with(&FLIPS)
    }

    /// The answer of a solver that does not pad numbers with leading zeros. `cost` gives the flips
    /// at a place where X or the other floor has no digit. It is passed both digits, with `None`
    /// for a missing one.
    fn count_unpadded(&self, cost: impl Fn(Option<usize>, Option<usize>) -> u32) -> i64 {
        let of_length = |digits: u32| {
            let cost = |place: u32, to: usize| {
                let from = (place < length(self.floor)).then(|| digit(self.floor, place) as usize);
                match (from, (place < digits).then_some(to)) {
                    (Some(from), Some(to)) => FLIPS[from][to],
                    (from, to) => cost(from, to),
                }
            };
            self.count_below(10_u32.pow(digits).min(self.top + 1), &cost)
                - self.count_below(10_u32.pow(digits - 1), &cost)
        };
        (1..=length(self.top)).map(of_length).sum::<i64>() - 1
    }
}

pub fn all() -> Vec<Mistake<Floors>> {
    type M = Mistake<Floors>;
    const PADDING: &str = "floors-padding";
    let lit = |digit: Option<usize>| digit.map_or(0, |digit| GLYPHS[digit].count_ones());
    let mut mistakes = vec![
        M::new("floors-zero", |f| f.count_between(0, f.top, &FLIPS) - 1),
        M::new("floors-itself", |f| f.count() + 1),
        M::new("floors-zero-and-itself", |f| f.count_between(0, f.top, &FLIPS)),
        M::new("floors-twice", |f| f.count() - 1),
        M::new("floors-no-top", |f| {
            f.count() - i64::from(f.floor != f.top) * f.count_between(f.top, f.top, &FLIPS)
        }),
        M::new("floors-no-first", |f| {
            f.count() - i64::from(f.floor != 1) * f.count_between(1, 1, &FLIPS)
        }),
        M::new("floors-past-top", |f| {
            f.count_between(1, (f.top + 1).min(10_u32.pow(f.digits) - 1), &FLIPS) - 1
        }),
        M::new("floors-no-bound", |f| f.count_between(1, 10_u32.pow(f.digits) - 1, &FLIPS) - 1),
        M::new("floors-one-fewer", |f| Floors { flips: f.flips - 1, ..*f }.count()),
        M::new("floors-one-more", |f| Floors { flips: f.flips + 1, ..*f }.count()),
        M::new("floors-exactly", |f| f.count() - Floors { flips: f.flips - 1, ..*f }.count()),
        M::new("floors-shortcut", |f| {
            if f.flips >= 5 * f.digits { i64::from(f.top) - 1 } else { f.count() }
        }),
        M::new("floors-shortcut", |f| if f.flips >= 35 { i64::from(f.top) - 1 } else { f.count() }),
        M::new("floors-most-flips", |f| Floors { flips: f.flips.min(35), ..*f }.count()),
        M::new("floors-most-flips", |f| Floors { flips: f.flips.min(30), ..*f }.count()),
        M::new(PADDING, move |f| f.count_unpadded(|from, to| lit(from) + lit(to))),
        M::new(PADDING, |f| f.count_unpadded(|_, _| 0)),
        M::new(PADDING, |f| f.count_unpadded(|from, _| from.map_or(0, |from| FLIPS[from][0]))),
        M::new(PADDING, |f| f.count_unpadded(|_, to| to.map_or(0, |to| FLIPS[0][to]))),
        M::new(PADDING, |f| f.count_unpadded(|from, to| if from == to { 0 } else { 99 })),
        M::new("floors-each-digit", |f| {
            f.count_with(&FLIPS.map(|row| row.map(|flips| if flips <= f.flips { 0 } else { 99 })))
        }),
        M::new("floors-difference", |f| {
            f.count_with(&table(*GLYPHS, |from, to| from.count_ones().abs_diff(to.count_ones())))
        }),
        M::new("floors-only-on", |f| {
            f.count_with(&table(*GLYPHS, |from, to| (to & !from).count_ones()))
        }),
        M::new("floors-only-off", |f| {
            f.count_with(&table(*GLYPHS, |from, to| (from & !to).count_ones()))
        }),
    ];
    mistakes.extend(wrong_glyphs());
    mistakes.extend(table_slips());
    mistakes
}

fn wrong_glyphs() -> Vec<Mistake<Floors>> {
    let with = |cause: Message, changes: &[(usize, usize)]| {
        let mut glyphs = *GLYPHS;
        changes.iter().for_each(|&(digit, segment)| glyphs[digit] ^= 1 << segment);
        let table = table(glyphs, |from, to| (from ^ to).count_ones());
        Mistake::new(cause, move |floors: &Floors| floors.count_with(&table))
    };
    let mut mistakes = vec![with("floors-tails".into(), &[(6, 0), (9, 3)])];
    for digit in 0..10 {
        for segment in 0..7 {
            let lit = u32::from(GLYPHS[digit] >> segment & 1);
            let cause = say!("floors-shape", digit = digit, segment = segment, lit = lit);
            mistakes.push(with(cause, &[(digit, segment)]));
        }
    }
    mistakes
}

fn table_slips() -> Vec<Mistake<Floors>> {
    let mut mistakes = vec![];
    for (from, to) in (0..10).flat_map(|from| (0..10).map(move |to| (from, to))) {
        let right = FLIPS[from][to];
        for (wrong, is_mirrored) in (0..=7)
            .filter(|&wrong| wrong != right)
            .flat_map(|wrong| [(wrong, false), (wrong, true)])
        {
            if is_mirrored && from >= to {
                continue;
            }
            let mut table = *FLIPS;
            table[from][to] = wrong;
            if is_mirrored {
                table[to][from] = wrong;
            }
            let cause = say!("floors-slip", from = from, to = to, right = right);
            mistakes.push(Mistake::new(cause, move |floors: &Floors| floors.count_with(&table)));
        }
    }
    mistakes
}

#[test]
fn the_counts_are_right_with_the_true_glyphs_and_padding() {
    use crate::problem::builtin::tests::assert_right;
    assert_right(Floors::count);
    assert_right(|f: &Floors| f.count_with(&table(*GLYPHS, |from, to| (from ^ to).count_ones())));
    assert_right(|f: &Floors| {
        f.count_unpadded(|from, to| FLIPS[from.unwrap_or(0)][to.unwrap_or(0)])
    });
}
