//! From pixels to a board: find a grid in a screenshot or a photograph, and group its cells by
//! colour. Candidate grids come from straight lines and from rows of blobs, which are small shapes
//! that could be lights.
//!
//! ```text
//! picture ─┬ tilt.rs ── edges.rs ── lines.rs ─┬ grids ── evidence.rs ── a board ── colours.rs ── cells
//!          └ blobs.rs ── rows.rs ─────────────┘
//! ```

mod blobs;
mod block;
mod colours;
mod edges;
mod evidence;
mod grid;
mod lines;
mod rows;
mod tilt;

pub use colours::Cells;
pub use grid::Grid;

use crate::{edges::Edges, tilt::Tilt};

/// A picture with a side longer than this is shrunk before it is searched for a grid.
const MAX_SEARCHED_SIDE: usize = 900;
/// A grid with fewer cells than this counts as a board only if it covers at least
/// `SHARE_FOR_FEW_CELLS` of the picture.
const FEW_CELLS: usize = 9;
const SHARE_FOR_FEW_CELLS: f32 = 0.25;
/// A board's cells each cover at least this many pixels, and the board covers at least
/// `LEAST_SHARE` of the picture. Smaller grids are taken to be icons.
const LEAST_CELL_AREA: f32 = 60.0;
const LEAST_SHARE: f32 = 0.004;

type Point = [f32; 2];
type Colour = [f32; 3];

pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Picture {
    /// Makes a picture from rows of red, green, blue and alpha bytes. `None` if there is no whole
    /// row.
    pub fn new(width: usize, rgba: &[u8]) -> Option<Self> {
        let height = (rgba.len() / 4).checked_div(width).filter(|&height| height > 0)?;
        let byte = |x, y, channel| f32::from(rgba[4 * (y * width + x) + channel]);
        Some(Self::from_fn(width, height, |x, y| [0, 1, 2].map(|channel| byte(x, y, channel))))
    }

    /// The most convincing grid of two or more rows and columns, if there is good evidence for any.
    pub fn find_grid(&self) -> Option<Grid> {
        let factor = self.width.max(self.height).div_ceil(MAX_SEARCHED_SIDE);
        let small = self.shrunk(factor);
        let tilt = Tilt::of(&small);
        let upright = tilt.undo(&small);
        let of_lines = lines::find(&Edges::of(&upright), &Edges::of(&upright.transposed()))
            .map(|grid| Grid { corners: grid.corners.map(|corner| tilt.apply(corner)), ..grid });
        let is_large_enough = |(_, grid): &(f32, Grid)| {
            let (cells, share) =
                (grid.rows * grid.columns, grid.area() / small.pixels.len() as f32);
            grid.area() >= LEAST_CELL_AREA * cells as f32
                && share >= if cells < FEW_CELLS { SHARE_FOR_FEW_CELLS } else { LEAST_SHARE }
        };
        let grids = of_lines.into_iter().chain(rows::grids(&blobs::find(&small)));
        let boards =
            grids.filter_map(|grid| evidence::confirm(&small, &grid)).filter(is_large_enough);
        let (_, grid) = boards.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Grid {
            corners: grid.corners.map(|corner| corner.map(|at| at * factor as f32)),
            ..grid
        })
    }

    /// Like `find_grid`, but searches only the box with these two opposite corners. The box is
    /// enlarged slightly, in case it was drawn too tightly.
    pub fn find_grid_within(&self, [one, other]: [Point; 2]) -> Option<Grid> {
        let [across, down] = [(0, self.width), (1, self.height)].map(|(axis, side)| {
            let (low, high) = (one[axis].min(other[axis]), one[axis].max(other[axis]));
            let spare = 0.06 * (high - low) + 2.0;
            ((low - spare) as usize).min(side - 1)..((high + spare) as usize).clamp(1, side)
        });
        let part = Self::from_fn(across.len().max(1), down.len().max(1), |x, y| {
            self.pixel(across.start + x, down.start + y)
        });
        let grid = part.find_grid()?;
        Some(Grid {
            corners: grid.corners.map(|[x, y]| [x + across.start as f32, y + down.start as f32]),
            ..grid
        })
    }

    /// A 5×5 grid in the middle of the picture, for the user to adjust when no grid is found.
    pub fn middle(&self) -> Grid {
        let [width, height] = [self.width, self.height].map(|side| side as f32);
        Grid::upright([0.15 * width, 0.85 * width], [0.15 * height, 0.85 * height], 5, 5)
    }

    /// The cells of a grid, in `count` colours or as many as there seem to be.
    /// `None` if the grid has no cells, or its corners cross.
    pub fn read_cells(&self, grid: &Grid, count: Option<usize>) -> Option<Cells> {
        grid.is_sound().then(|| colours::read(self, grid, count))
    }

    fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Colour) -> Self {
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, pixels: pixels.map(|(x, y)| pixel(x, y)).collect() }
    }

    fn pixel(&self, x: usize, y: usize) -> Colour {
        self.pixels[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// The colour at a point, by bilinear interpolation. The first pixel covers the coordinates
    /// from 0 to 1, so its centre is at 0.5.
    fn at(&self, point: Point) -> Colour {
        let [x, y] = point.map(|at| (at - 0.5).max(0.0));
        let mix = |one: Colour, other: Colour, share: f32| -> Colour {
            std::array::from_fn(|channel| one[channel] + share * (other[channel] - one[channel]))
        };
        let (left, top) = ((x as usize).min(self.width), (y as usize).min(self.height));
        let row = |y| mix(self.pixel(left, y), self.pixel(left + 1, y), x.fract());
        mix(row(top), row(top + 1), y.fract())
    }

    fn shrunk(&self, factor: usize) -> Self {
        Self::from_fn(self.width.div_ceil(factor), self.height.div_ceil(factor), |x, y| {
            let part = |index| self.pixel(x * factor + index % factor, y * factor + index / factor);
            mean((0..factor * factor).map(part))
        })
    }

    fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.pixel(y, x))
    }

    /// How the colour changes from left to right, in the channel that changes most.
    fn slope(&self, x: usize, y: usize) -> f32 {
        let (left, right) = (self.pixel(x.saturating_sub(1), y), self.pixel(x + 1, y));
        let changes = (0..3).map(|channel| right[channel] - left[channel]);
        changes.fold(0.0, |most, change| if change.abs() > most.abs() { change } else { most })
    }
}

fn mean(colours: impl Iterator<Item = Colour>) -> Colour {
    let (sum, count) = colours.fold(([0.0; 3], 0.0), |(sum, count): (Colour, f32), colour| {
        (std::array::from_fn(|channel| sum[channel] + colour[channel]), count + 1.0)
    });
    sum.map(|channel| channel / count)
}
