//! The order in which a chase settles the buttons, which means fixing their numbers of presses.

use crate::{
    algebra::Bits,
    lights::{Puzzle, wiring::Wiring},
};

/// One step of a chase, which fixes how often one button is pressed.
#[derive(Clone, Copy)]
pub struct Step {
    pub button: u32,
    /// The light whose target forces the button's presses, or `None` if the button is the next free
    /// unknown.
    pub light: Option<u32>,
}

pub struct Order {
    pub steps: Vec<Step>,
    /// The lights that force no button's presses. Their equations are left for elimination.
    pub leftover: Vec<usize>,
}

/// The buttons that reach one light and whose presses are not yet fixed.
#[derive(Clone, Copy, Default)]
struct Open {
    count: u32,
    /// The XOR of those buttons' numbers. When only one button is left, this is its number.
    xor: u32,
}

impl Order {
    pub fn new(puzzle: &Puzzle, wiring: &Wiring) -> Self {
        let board = &puzzle.board;
        let mut open = vec![Open::default(); board.cells()];
        for button in 0..wiring.buttons() {
            for light in wiring.lights_of(button) {
                open[light] =
                    Open { count: open[light].count + 1, xor: open[light].xor ^ button as u32 };
            }
        }
        // Free unknowns are chosen along the shorter side of a grid, so that there are fewer of
        // them.
        let by_columns = puzzle.is_grid() && board.columns() > board.rows();
        let mut candidates =
            (0..wiring.buttons())
                .map(|n| {
                    if by_columns {
                        n % board.rows() * board.columns() + n / board.rows()
                    } else {
                        n
                    }
                })
                .filter(|&button| puzzle.can_press(button));

        let mut ready: std::collections::VecDeque<usize> =
            (0..open.len()).filter(|&l| open[l].count == 1).collect();
        let (mut is_settled, mut dictates) =
            (Bits::zeros(wiring.buttons()), Bits::zeros(open.len()));
        let mut steps = Vec::with_capacity(wiring.buttons());
        loop {
            let step = match ready.pop_front() {
                Some(light) if open[light].count == 0 => continue,
                Some(light) if !wiring.adds_one(open[light].xor as usize, light) => continue,
                Some(light) => {
                    dictates.set(light, true);
                    Step { button: open[light].xor, light: Some(light as u32) }
                }
                None => match candidates.find(|&button| !is_settled.get(button)) {
                    Some(button) => Step { button: button as u32, light: None },
                    None => break,
                },
            };
            is_settled.set(step.button as usize, true);
            for light in wiring.lights_of(step.button as usize) {
                open[light] =
                    Open { count: open[light].count - 1, xor: open[light].xor ^ step.button };
                if open[light].count == 1 {
                    ready.push_back(light);
                }
            }
            steps.push(step);
        }
        let leftover =
            (0..open.len()).filter(|&light| !dictates.get(light) && !board.is_hole(light));
        Self { steps, leftover: leftover.collect() }
    }
}
