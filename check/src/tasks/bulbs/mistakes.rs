//! Wrong solvers of problem 14939: the usual search over first rows, with one part changed.

use super::{ALL, Bulbs, CELLS, LEFT_COLUMN, RIGHT_COLUMN, SIDE, TOP_ROW, crosses};
use crate::tasks::{Mistake, Task};

#[derive(Clone, Copy)]
struct Search {
    /// What choosing a first row does to the board.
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

    fn mistake(self, cause: impl Into<String>) -> Mistake<Bulbs> {
        Mistake::new(cause, move |bulbs| self.answer(bulbs))
    }
}

pub fn all() -> Vec<Mistake<Bulbs>> {
    type M = Mistake<Bulbs>;
    let trying = |cause: &str, is_tried: fn(u128) -> bool| {
        M::new(
            cause,
            move |bulbs| if is_tried(bulbs.plan() & TOP_ROW) { bulbs.answer() } else { -1 },
        )
    };
    let pressing = |cause: &str, press| Search { start: press, press, ..RIGHT }.mistake(cause);
    let mut mistakes = vec![
        trying(
            "Nothing is ever pressed in the first row. All 1,024 ways to press it must be tried.",
            |row| row == 0,
        ),
        trying("The first row with no presses is never tried.", |row| row != 0),
        trying(
            "The first row with all ten presses is never tried. The loop must reach 1,023.",
            |row| row != TOP_ROW,
        ),
        trying("Only 512 of the 1,024 first rows are tried.", |row| row < 512),
        trying("Only 512 of the 1,024 first rows are tried.", |row| row % 2 == 0),
        trying("Only some of the 1,024 first rows are tried.", |row| row < 1000),
        trying("Only first rows with at most one press are tried, not all 1,024.", |row| {
            row.count_ones() <= 1
        }),
        Search { start: |row| row, ..RIGHT }.mistake(
            "The first row's bulbs are toggled, not pressed. A press flips the neighbours too.",
        ),
        Search { counted: ALL ^ TOP_ROW, ..RIGHT }
            .mistake("Presses in the first row are not counted."),
        Search { counted: ALL >> SIDE, ..RIGHT }
            .mistake("Presses in the last row are not counted."),
        Search { checked: 0, ..RIGHT }.mistake("The last row is not checked at the end."),
        Search { checked: 1 << (CELLS - 1), ..RIGHT }
            .mistake("Only one bulb of the last row is checked at the end."),
        Search { checked: RIGHT.checked >> SIDE, ..RIGHT }
            .mistake("The last row is not checked at the end."),
        pressing(
            "A press in the first column also flips the last, as index -1 does in Python.",
            |p| crosses(p) ^ (p & LEFT_COLUMN) << (SIDE - 1),
        ),
        pressing(
            "A press in the first row also flips the last, as index -1 does in Python.",
            |p| crosses(p) ^ (p & TOP_ROW) << (CELLS - SIDE),
        ),
        pressing("A press does not flip its own bulb.", |p| crosses(p) ^ p),
        pressing(
            "A press never reaches its neighbour in the first column. Check the bounds.",
            |p| crosses(p) ^ (p >> 1 & LEFT_COLUMN),
        ),
        pressing(
            "A press never reaches its neighbour in the last column. Check the bounds.",
            |p| crosses(p) ^ (p << 1 & RIGHT_COLUMN),
        ),
        M::new(
            "O is a lit bulb and # a dark one, but the program has them the other way round.",
            |bulbs| Bulbs(bulbs.0 ^ ALL).answer(),
        ),
        M::new("An answer of 0 is taken to mean that there is no solution.", |bulbs| {
            if bulbs.0 == 0 { -1 } else { bulbs.answer() }
        }),
    ];
    mistakes.extend((0..SIDE).map(|column| {
        let checked = RIGHT.checked ^ 1 << (CELLS - SIDE + column);
        Search { checked, ..RIGHT }
            .mistake(format!("Column {} of the last row is not checked at the end.", column + 1))
    }));
    for infinity in [100, 99, 90, 64, 50] {
        const CAUSE: &str = "The value that stands for \"no solution yet\" is too low. A board can need 100 presses.";
        mistakes.push(M::new(CAUSE, move |bulbs| {
            Some(bulbs.answer()).filter(|&answer| answer < infinity).unwrap_or(-1)
        }));
        mistakes.push(M::new(CAUSE, move |bulbs| bulbs.answer().min(infinity - 1)));
    }
    mistakes
}
