//! Problem 14939: the fewest presses that darken 10×10 bulbs. Every board has exactly one solution.

mod mistakes;

use std::{fmt, time::Duration};

use fewest_core::{
    judge::Problem,
    lights::{Board, Setup},
};
use rand::RngExt;

use super::{Bound, Input, Mistake, Random};
use crate::{Message, limits::Limits, say};

const SIDE: usize = 10;
const CELLS: usize = SIDE * SIDE;
const ALL: u128 = (1 << CELLS) - 1;
const TOP_ROW: u128 = (1 << SIDE) - 1;
const LEFT_COLUMN: u128 = ALL / TOP_ROW;
const RIGHT_COLUMN: u128 = LEFT_COLUMN << (SIDE - 1);

/// The lit bulbs. Bit `10·row + column` is a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bulbs(u128);

/// The bulbs that these presses flip.
fn crosses(presses: u128) -> u128 {
    (presses
        ^ presses << SIDE
        ^ presses >> SIDE
        ^ (presses & !RIGHT_COLUMN) << 1
        ^ (presses & !LEFT_COLUMN) >> 1)
        & ALL
}

fn cells(bits: u128) -> impl Iterator<Item = u128> + Clone {
    (0..CELLS).map(|cell| 1 << cell).filter(move |cell| bits & cell != 0)
}

fn picture(bits: u128, [clear, set]: [char; 2]) -> String {
    let row = |row: usize| {
        (0..SIDE)
            .map(move |column| if bits >> (SIDE * row + column) & 1 == 1 { set } else { clear })
    };
    (0..SIDE).flat_map(|index| row(index).chain(['\n'])).collect()
}

impl Bulbs {
    fn plan(&self) -> u128 {
        let board =
            Board::new(SIDE, SIDE, (0..CELLS).map(|cell| Some((self.0 >> cell & 1) as u32)));
        let answer = board
            .and_then(|board| Setup::new().puzzle(board)?.solve())
            .expect("10×10 is within the limits");
        let plan = answer.solution().expect("every 10×10 board is solvable").plan();
        (0..CELLS).fold(0, |bits, cell| {
            bits | u128::from(plan.get(cell / SIDE, cell % SIDE) == Some(1)) << cell
        })
    }
}

impl fmt::Display for Bulbs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&picture(self.0, ['#', 'O']))
    }
}

impl Input for Bulbs {
    const PROBLEM: Problem = Problem::Lights;
    const LIMITS: Limits = Limits::new(Duration::from_secs(1), 128);
    const TOO_SLOW: &'static str = "bulbs-too-slow";

    fn parse(text: &str) -> Option<Self> {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let is_row =
            |row: &&str| row.len() == rows.len() && row.chars().all(|bulb| "#O".contains(bulb));
        let lit =
            || rows.concat().bytes().rev().fold(0, |lit, bulb| lit << 1 | u128::from(bulb == b'O'));
        (rows.len() == SIDE && rows.iter().all(is_row)).then(|| Self(lit()))
    }

    fn answer(&self) -> i64 {
        self.plan().count_ones().into()
    }

    fn bounds(&self) -> Vec<Bound> {
        vec![Bound::of("lit bulbs", 0..=100, self.0.count_ones())]
    }

    fn why(&self) -> Message {
        match self.plan() {
            0 => say!("bulbs-why-none"),
            plan => say!("bulbs-why", plan = picture(plan, ['.', 'x'])),
        }
    }

    fn size(&self) -> [u32; 4] {
        [self.0.count_ones(), 0, 0, 0]
    }

    fn moves(&self) -> Vec<Self> {
        let lit: Vec<u128> = cells(self.0).collect();
        let run_lengths = std::iter::successors(Some(lit.len().div_ceil(2)), |&len| {
            (len > 1).then(|| len.div_ceil(2))
        });
        let runs =
            run_lengths.flat_map(|len| lit.chunks(len.max(1))).map(|run| run.iter().sum::<u128>());
        // Shrinking first darkens large groups of bulbs, then applies presses, then darkens small
        // groups. A press changes the answer by just one, whereas one bulb changes it completely.
        let (bold, timid): (Vec<_>, Vec<_>) = runs.partition(|run| run.count_ones() > 8);
        bold.into_iter()
            .chain(cells(ALL).map(crosses))
            .chain(timid)
            .map(|flipped| Self(self.0 ^ flipped))
            .collect()
    }

    fn sweep() -> impl Iterator<Item = Self> {
        let pairs = cells(ALL).flat_map(|high| cells(high - 1).map(move |low| high | low));
        [0].into_iter().chain(cells(ALL)).chain(pairs).map(Self)
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }

    fn aimed() -> Vec<Self> {
        let corners = 1 | 1 << 9 | 1 << 90 | 1 << 99;
        let plans = [
            1 << 11 | 1 << 44 | 1 << 45 | 1 << 88, // the sample: no press in the first row
            ALL,                                   // the largest answer, from a full first row
            0,
            1,      // the first corner alone
            1 << 9, // the highest bit of the first row alone
            corners,
            ALL ^ TOP_ROW, // a large answer with no press in the first row
            TOP_ROW << 90, // the last row alone
        ];
        let boards = [ALL, 1, 1 << 99, 0x9_e377_9b97_f4a7_c15f_39cc_0605];
        plans.map(crosses).into_iter().chain(boards).map(Self).collect()
    }

    /// Boards made from each single bulb, each single press, each whole row or column, and each
    /// combination of presses in the first row.
    fn boundaries() -> Vec<Self> {
        let lines = (0..SIDE).flat_map(|line| [TOP_ROW << (SIDE * line), LEFT_COLUMN << line]);
        let shapes =
            cells(ALL).chain(lines).flat_map(|shape| [shape, crosses(shape), crosses(ALL ^ shape)]);
        shapes.chain((0..=TOP_ROW).map(crosses)).map(Self).collect()
    }

    fn random(random: &mut Random) -> Self {
        let share = random.random_range(0.0..1.0);
        let bits = cells(ALL).filter(|_| random.random_bool(share)).sum();
        Self(if random.random() { bits } else { crosses(bits) })
    }
}
