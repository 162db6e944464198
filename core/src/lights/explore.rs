//! Breadth-first search over the states of the lights.
//!
//! A few lights with many states and many buttons have long answers among very many solutions,
//! which is the worst case for searching the kernel. But they have few states.

use std::collections::VecDeque;

use super::{Board, wiring::Wiring};
use crate::search::Effort;

const MAX_STATES: u64 = 1 << 25;
const MAX_MOVES: u64 = 1 << 30;
const WORK_A_MOVE: f64 = 8.0;
const UNSEEN: u32 = u32::MAX;

/// How many presses the search tries at most, if that is few enough.
pub(super) fn moves(wiring: &Wiring, lights: usize, states: u32) -> Option<u64> {
    let count =
        u64::from(states).checked_pow(lights as u32).filter(|&count| count <= MAX_STATES)?;
    Some(count * wiring.buttons() as u64).filter(|&moves| moves <= MAX_MOVES)
}

/// The presses of each button in a fewest plan, unless the search is stopped or there is none.
/// A state is a number in base `states`, with a digit for each light.
pub(super) fn fewest_plan(
    wiring: &Wiring,
    change: &Board,
    states: u32,
    effort: &Effort<'_>,
) -> Option<Vec<u32>> {
    let (lights, base) = (change.cells(), states as usize);
    let places: Vec<usize> = (0..=lights as u32).map(|light| base.pow(light)).collect();
    let goal: usize = (0..lights).map(|light| change.value(light) as usize * places[light]).sum();
    let turned = |state: usize, light: usize, by: usize| {
        let digit = state / places[light] % base;
        (((digit + by) % base) as isize - digit as isize) * places[light] as isize
    };

    let mut last_button = vec![UNSEEN; places[lights]];
    last_button[0] = 0;
    let (mut queue, mut shifts) = (VecDeque::from([0]), vec![]);
    while last_button[goal] == UNSEEN {
        let state =
            queue.pop_front().filter(|_| effort.proceed(WORK_A_MOVE * wiring.buttons() as f64))?;
        shifts.clear();
        shifts.extend((0..lights).map(|light| turned(state, light, 1)));
        for button in 0..wiring.buttons() {
            let shift = |(light, gain): (usize, u32)| {
                if gain == 1 { shifts[light] } else { turned(state, light, gain as usize) }
            };
            let next = state.wrapping_add_signed(wiring.gains_of(button).map(shift).sum());
            if last_button[next] == UNSEEN {
                last_button[next] = button as u32;
                queue.push_back(next);
            }
        }
    }

    let (mut plan, mut state) = (vec![0; wiring.buttons()], goal);
    while state != 0 {
        let button = last_button[state] as usize;
        plan[button] += 1;
        state = state.wrapping_add_signed(
            wiring
                .gains_of(button)
                .map(|(light, gain)| turned(state, light, base - gain as usize))
                .sum(),
        );
    }
    Some(plan)
}
