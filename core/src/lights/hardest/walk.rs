//! The hardest board of a small game, by a breadth-first search over all its solvable boards.

use std::collections::HashMap;

use dashu_int::UBig;

use crate::{
    lights::{Puzzle, wiring::Wiring},
    search::Allowance,
};

const MAX_BOARDS: u64 = 5_000_000;
const WORK_PER_PRESS: f64 = 50.0;

/// The shortest plan of the last board that the search reaches, and that plan's presses. `boards`
/// is the number of solvable boards. `None` if the game is too large for the limits or the
/// allowance.
pub fn deepest(
    wiring: &Wiring,
    puzzle: &Puzzle,
    boards: &UBig,
    allowance: &mut Allowance<'_>,
) -> Option<(Option<Vec<u32>>, u64)> {
    let (states, bits) = (u128::from(puzzle.states), (puzzle.states - 1).ilog2() as usize + 1);
    let boards = u64::try_from(boards).ok().filter(|&boards| {
        boards <= MAX_BOARDS && bits * puzzle.board.cells().max(wiring.buttons()) <= 128
    })?;
    allowance.can_spend(WORK_PER_PRESS * (boards as f64) * wiring.buttons() as f64).then_some(())?;
    // A board is packed into a `u128`, with `bits` bits for each light.
    let pressed = |board: u128, button: usize, times: u128| {
        wiring.gains_of(button).fold(board, |board, (light, gain)| {
            let old = board >> (bits * light) & ((1 << bits) - 1);
            board
                ^ (old ^ u128::from((old + times * u128::from(gain)) as u32 % states as u32))
                    << (bits * light)
        })
    };
    let (mut last_presses, mut queue, mut next) = (HashMap::from([(0, 0_u8)]), vec![0], 0);
    while (queue.len() as u64) < boards {
        allowance.spend(WORK_PER_PRESS * wiring.buttons() as f64)?;
        for button in 0..wiring.buttons() {
            let board = pressed(*queue.get(next)?, button, 1);
            last_presses.entry(board).or_insert_with(|| {
                queue.push(board);
                button as u8
            });
        }
        next += 1;
    }
    let (mut board, mut plan) = (*queue.last()?, vec![0; wiring.buttons()]);
    while board != 0 {
        let button = usize::from(last_presses[&board]);
        plan[button] += 1;
        board = pressed(board, button, states - 1);
    }
    let presses = plan.iter().map(|&presses| u64::from(presses)).sum();
    Some((Some(plan), presses))
}
