//! What a picture of a plan shows, for both PNG and SVG.
//!
//! A small board gets a detailed picture: the starting board, with a disc on each button to press.
//! A large board gets a pattern: one flat square for each cell, coloured by its number of presses.

use fewest_core::{
    display::Font,
    lights::{Board, Puzzle, Rule},
};

pub type Colour = [u8; 3];

pub const BACKGROUND: Colour = [0x12, 0x16, 0x26];
const DARK: Colour = [0x2b, 0x33, 0x52];
const LIT: Colour = [0xff, 0xc2, 0x47];
const MIDDLE: Colour = [0xd9, 0x53, 0x6f];
const WHITE: Colour = [0xff, 0xff, 0xff];

const MAX_DETAILED_SIDE: usize = 25;
/// The side of a detailed cell, in pixels.
const DETAILED_CELL: usize = 56;
/// Patterns are scaled up to about this many pixels a side.
const PATTERN_SIDE: usize = 1024;

/// A rounded rectangle within a cell. Lengths are in hundredths of the cell's side.
pub struct Shape {
    pub centre: (f32, f32),
    pub size: (f32, f32),
    pub radius: f32,
    pub colour: Colour,
}

pub struct Scene<'a> {
    pub plan: &'a Board,
    /// The side of a cell, in pixels.
    pub cell: usize,
    pub is_detailed: bool,
    lights: Option<&'a Board>,
    states: u32,
    is_inverted: bool,
    rule: Option<&'a Rule>,
}

impl<'a> Scene<'a> {
    pub fn new(puzzle: &'a Puzzle, plan: &'a Board) -> Self {
        let side = plan.rows().max(plan.columns());
        let is_detailed = side <= MAX_DETAILED_SIDE;
        let cell = if is_detailed { DETAILED_CELL } else { (PATTERN_SIDE / side).max(1) };
        Self {
            plan,
            cell,
            is_detailed,
            lights: puzzle.is_grid().then(|| puzzle.board()),
            states: puzzle.states(),
            is_inverted: puzzle.is_inverted(),
            rule: puzzle.rule(),
        }
    }

    /// The border around the cells, in pixels.
    pub fn margin(&self) -> usize {
        if self.cell == 1 { 0 } else { self.cell.min(16) }
    }

    /// The width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        let side = |cells: usize| cells * self.cell + 2 * self.margin();
        (side(self.plan.columns()) + self.indent(0).max(self.indent(1)), side(self.plan.rows()))
    }

    /// How far a row is shifted to the right, in pixels. Only a hex board's rows are shifted.
    pub fn indent(&self, row: usize) -> usize {
        if self.rule.is_some_and(|rule| rule.indents(row)) { self.cell / 2 } else { 0 }
    }

    /// A row's [`indent`](Self::indent), in cells.
    pub fn indent_in_cells(&self, row: usize) -> f64 {
        self.indent(row) as f64 / self.cell as f64
    }

    /// The colour of a cell in a pattern.
    pub fn flat_colour(&self, presses: Option<u32>) -> Colour {
        presses.map_or([0; 3], |presses| self.ramp(BACKGROUND, presses))
    }

    /// The colour for `value` on a gradient that gets steadily lighter, from the colour `zero` at 0
    /// to the lit colour at the highest state.
    fn ramp(&self, zero: Colour, value: u32) -> Colour {
        let along = 2.0 * value as f32 / (self.states - 1) as f32;
        if along <= 1.0 { mix(zero, MIDDLE, along) } else { mix(MIDDLE, LIT, along - 1.0) }
    }

    /// The shapes of a detailed cell, from back to front.
    pub fn shapes(&self, row: usize, column: usize) -> Vec<Shape> {
        let Some(presses) = self.plan.get(row, column) else { return vec![] };
        let state = self.lights.and_then(|lights| lights.get(row, column)).unwrap_or(0);
        let square = |side: f32, radius: f32, colour| Shape {
            centre: (50.0, 50.0),
            size: (side, side),
            radius,
            colour,
        };
        let disc = |side: f32, colour| square(side, side / 2.0, colour);
        let mut shapes =
            vec![square(90.0, 16.0, self.ramp(DARK, state ^ u32::from(self.is_inverted)))];
        match (presses, self.states) {
            (0, _) => {}
            (_, 2) => shapes.extend([disc(50.0, BACKGROUND), disc(36.0, WHITE)]),
            _ => {
                shapes.extend([disc(74.0, BACKGROUND), disc(66.0, WHITE)]);
                shapes.extend(numeral(presses));
            }
        }
        shapes
    }
}

/// A number in seven-segment digits, which need no font.
fn numeral(number: u32) -> Vec<Shape> {
    let text = number.to_string();
    let unit = [9.0, 7.0, 5.0][text.len() - 1];
    // The centres of segments a to g, in multiples of `unit`. The horizontal segments have x = 0.
    let places =
        [(0.0, -2.0), (1.0, -1.0), (1.0, 1.0), (0.0, 2.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, 0.0)];
    let (long, thin) = (2.6 * unit, 0.6 * unit);
    let mut shapes = vec![];
    for (index, digit) in text.bytes().enumerate() {
        let glyph = Font::default().glyphs()[usize::from(digit - b'0')].bits();
        let middle = 50.0 + 3.4 * unit * (index as f32 - (text.len() - 1) as f32 / 2.0)
            - if digit == b'1' { unit } else { 0.0 };
        shapes.extend((0..7).filter(|segment| glyph >> segment & 1 == 1).map(|segment| {
            let (x, y) = places[segment];
            let size = if x == 0.0 { (long, thin) } else { (thin, long) };
            Shape {
                centre: (middle + x * unit, 50.0 + y * unit),
                size,
                radius: thin / 2.0,
                colour: BACKGROUND,
            }
        }));
    }
    shapes
}

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|c| {
        (f32::from(from[c]) * (1.0 - share) + f32::from(to[c]) * share).round() as u8
    })
}
