//! Reading boards from pictures. A picture is too large to send as JSON with each request, so its
//! pixels are passed in once and kept here.

use std::cell::RefCell;

use fewest_picture::Picture;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{Result, wording::translate};

thread_local! {
    static PICTURE: RefCell<Option<Picture>> = const { RefCell::new(None) };
}

/// Stores the picture that later requests are about. `rgba` is laid out like a canvas's image data.
#[wasm_bindgen(js_name = setPicture)]
pub fn set_picture(width: usize, rgba: &[u8]) -> Result<(), JsError> {
    PICTURE.set(Some(Picture::new(width, rgba).ok_or(JsError::new("the picture is empty"))?));
    Ok(())
}

fn with_picture<T>(work: impl FnOnce(&Picture) -> T) -> Result<T> {
    Ok(PICTURE
        .with_borrow(|picture| picture.as_ref().map(work))
        .ok_or_else(|| translate("there is no picture"))?)
}

#[derive(Deserialize, Tsify)]
pub struct Snapshot {
    /// Two opposite corners of a box round the board.
    within: Option<[[f32; 2]; 2]>,
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    /// In pixels, clockwise from the top left.
    corners: [[f32; 2]; 4],
    rows: usize,
    columns: usize,
    /// Whether the grid was detected. If not, it is only a default for the user to adjust.
    is_found: bool,
}

impl Snapshot {
    pub fn find_grid(self) -> Result<Grid> {
        with_picture(|picture| {
            let found = self
                .within
                .map_or_else(|| picture.find_grid(), |own| picture.find_grid_within(own));
            let as_boxed = self.within.map(|[one, other]| {
                let ends = |axis: usize| [one[axis].min(other[axis]), one[axis].max(other[axis])];
                fewest_picture::Grid::upright(ends(0), ends(1), 5, 5)
            });
            let fewest_picture::Grid { corners, rows, columns } =
                found.or(as_boxed).unwrap_or_else(|| picture.middle());
            Grid { corners, rows, columns, is_found: found.is_some() }
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct Look {
    grid: Grid,
    /// How many colours there are, if that is known.
    count: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Colours {
    is_lit_sure: bool,
    /// The colours that the cells fall into, starting with the colour that is least likely to mean
    /// lit.
    colours: Vec<[u8; 3]>,
    /// The colour of each cell, row by row, as an index into `colours`.
    cells: Vec<usize>,
    doubtful: Vec<usize>,
    /// The middle of each cell.
    middles: Vec<[f32; 2]>,
    /// The ends of the lines between the cells.
    lines: Vec<[[f32; 2]; 2]>,
}

impl Look {
    pub fn colours(self) -> Result<Colours> {
        let Grid { corners, rows, columns, .. } = self.grid;
        let grid = fewest_picture::Grid { corners, rows, columns };
        let cells = with_picture(|picture| picture.read_cells(&grid, self.count))?;
        let fewest_picture::Cells { colours, cells, doubtful, is_lit_sure } = cells
            .ok_or_else(|| translate("the corners cross; drag them to the board’s corners"))?;
        let middle =
            |cell: usize| grid.point((cell % columns) as f32 + 0.5, (cell / columns) as f32 + 0.5);
        let middles = (0..cells.len()).map(middle).collect();
        Ok(Colours { colours, cells, doubtful, middles, is_lit_sure, lines: grid.lines() })
    }
}
