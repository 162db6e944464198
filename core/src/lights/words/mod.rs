//! A fast method for two-state puzzles of at most 64 lights and buttons, so that a board or a plan
//! fits in one machine *word* (a `u64`). The general methods would take longer to set up than this
//! search takes.
//!
//! `graphs.rs` goes from graph6 text to a checked answer without allocating for each graph. It
//! accepts only strictly formatted input, and leaves all else to the reader and the general solver.

mod elimination;
mod graphs;

use dashu_int::UBig;

use self::elimination::Elimination;
pub(super) use self::elimination::replay;
use super::{
    Board, Puzzle, Target,
    method::{KernelSize, Method},
};
use crate::search::{Aim, Best, Effort};

/// The Gaussian elimination of a small puzzle's buttons. It can be reused for any other puzzle with
/// the same buttons.
pub(super) struct Words {
    puzzle: Puzzle,
    /// For each button, the bit mask of the lights that it flips.
    pub buttons: Vec<u64>,
    elimination: Elimination,
}

impl Words {
    pub fn can_hold(puzzle: &Puzzle) -> bool {
        puzzle.states == 2
            && puzzle.board.cells().max(puzzle.buttons()) <= 64
            && puzzle.target != Target::Uniform
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let lights_of = |button| {
            let mut lights = 0;
            puzzle.each_light(button, |light| lights |= 1 << light);
            lights
        };
        let buttons: Vec<u64> = (0..puzzle.buttons()).map(lights_of).collect();
        let mut elimination = Elimination::default();
        elimination
            .restart(buttons.iter().copied().enumerate().filter(|&(at, _)| puzzle.can_press(at)));
        Self { puzzle: puzzle.clone(), buttons, elimination }
    }

    pub fn suits(&self, other: &Puzzle) -> bool {
        let (own, board) = (&self.puzzle, &self.puzzle.board);
        (board.rows(), board.columns(), board.holes())
            == (other.board.rows(), other.board.columns(), other.board.holes())
            && (&own.buttons, &own.locked) == (&other.buttons, &other.locked)
    }

    pub fn can_walk(&self) -> bool {
        self.elimination.can_walk()
    }
}

impl Method for Words {
    fn lightest_plan(&self, change: &Board, _: Aim, _: &Effort<'_>) -> Option<Best<Board>> {
        let plan = self.elimination.plans(change.word()).min_by_key(|plan| plan.count_ones())?;
        let vector = if self.puzzle.is_grid() {
            change.with_word(plan)
        } else {
            self.puzzle.plan(|button| (plan >> button & 1) as u32)
        };
        let weight = plan.count_ones().into();
        Some(Best { vector, weight, lower_bound: weight })
    }

    fn certificate(&self, change: &Board, _: bool) -> Option<Board> {
        Some(change.with_word(self.elimination.refutation(change.word())?))
    }

    fn kernel(&self) -> KernelSize {
        let generators = self.elimination.nullity;
        KernelSize { generators, plans: UBig::from(1_u64 << generators) }
    }
}
