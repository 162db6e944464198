//! Wrong solvers of problem 14939: the usual search over first rows, with one part changed.

use super::{ALL, Bulbs, CELLS, LEFT_COLUMN, RIGHT_COLUMN, SIDE, TOP_ROW, crosses};
use crate::{
    Message,
    problem::builtin::{Input, Mistake},
    say,
};

#[derive(Clone, Copy)]
struct Search {
    /// The bulbs that the chosen presses in the first row flip.
    start: fn(u128) -> u128,
    press: fn(u128) -> u128,
    /// The bulbs that must be dark at the end.
    checked: u128,
    /// The presses that are counted.
    counted: u128,
}

const RIGHT: Search =
    Search { start: crosses, press: crosses, checked: TOP_ROW << (CELLS - SIDE), counted: ALL };

impl Search {
    fn answer(self, bulbs: &Bulbs) -> i64 {
        let attempt = |first_row: u128| {
            let (mut lit, mut pressed) = (bulbs.0 ^ (self.start)(first_row), first_row);
            for row in 0..SIDE - 1 {
                let below_lit = (lit & TOP_ROW << (SIDE * row)) << SIDE;
                lit ^= (self.press)(below_lit);
                pressed |= below_lit;
            }
            (lit & self.checked == 0).then(|| (pressed & self.counted).count_ones().into())
        };
        (0..=TOP_ROW).filter_map(attempt).min().unwrap_or(-1)
    }

    fn mistake(self, cause: impl Into<Message>) -> Mistake<Bulbs> {
        Mistake::new(cause, move |bulbs| self.answer(bulbs))
    }
}

pub fn all() -> Vec<Mistake<Bulbs>> {
    type M = Mistake<Bulbs>;
    let trying = |cause: &'static str, is_tried: fn(u128) -> bool| {
        M::new(
            cause,
            move |bulbs| if is_tried(bulbs.plan() & TOP_ROW) { bulbs.answer() } else { -1 },
        )
    };
    let pressing =
        |cause: &'static str, press| Search { start: press, press, ..RIGHT }.mistake(cause);
    let mut mistakes = vec![
        trying("bulbs-no-first-row", |row| row == 0),
        trying("bulbs-no-empty-row", |row| row != 0),
        trying("bulbs-no-full-row", |row| row != TOP_ROW),
        trying("bulbs-half", |row| row < 512),
        trying("bulbs-half", |row| row % 2 == 0),
        trying("bulbs-some", |row| row < 1000),
        trying("bulbs-single", |row| row.count_ones() <= 1),
        Search { start: |row| row, ..RIGHT }.mistake("bulbs-toggled"),
        Search { counted: ALL ^ TOP_ROW, ..RIGHT }.mistake("bulbs-first-uncounted"),
        Search { counted: ALL >> SIDE, ..RIGHT }.mistake("bulbs-last-uncounted"),
        Search { checked: 0, ..RIGHT }.mistake("bulbs-unchecked"),
        Search { checked: 1 << (CELLS - 1), ..RIGHT }.mistake("bulbs-one-checked"),
        Search { checked: RIGHT.checked >> SIDE, ..RIGHT }.mistake("bulbs-unchecked"),
        pressing("bulbs-column-wraps", |p| crosses(p) ^ (p & LEFT_COLUMN) << (SIDE - 1)),
        pressing("bulbs-row-wraps", |p| crosses(p) ^ (p & TOP_ROW) << (CELLS - SIDE)),
        pressing("bulbs-not-itself", |p| crosses(p) ^ p),
        pressing("bulbs-left-edge", |p| crosses(p) ^ (p >> 1 & LEFT_COLUMN)),
        pressing("bulbs-right-edge", |p| crosses(p) ^ (p << 1 & RIGHT_COLUMN)),
        M::new("bulbs-inverted", |bulbs| Bulbs(bulbs.0 ^ ALL).answer()),
        M::new("bulbs-zero", |bulbs| if bulbs.0 == 0 { -1 } else { bulbs.answer() }),
    ];
    mistakes.extend((0..SIDE).map(|column| {
        let checked = RIGHT.checked ^ 1 << (CELLS - SIDE + column);
        Search { checked, ..RIGHT }.mistake(say!("bulbs-column-unchecked", column = column + 1))
    }));
    for infinity in [100, 99, 90, 64, 50] {
        const CAUSE: &str = "bulbs-infinity";
        mistakes.push(M::new(CAUSE, move |bulbs| {
            Some(bulbs.answer()).filter(|&answer| answer < infinity).unwrap_or(-1)
        }));
        mistakes.push(M::new(CAUSE, move |bulbs| bulbs.answer().min(infinity - 1)));
    }
    mistakes
}

#[test]
fn the_search_is_right_with_no_part_changed() {
    crate::problem::builtin::tests::assert_right(|bulbs| RIGHT.answer(bulbs));
}
