//! Deciding whether a grid that was found in a picture is a board.
//!
//! A cell's *look* is a coarse thumbnail of it, and two cells with nearly the same look are
//! *twins*. The cells of a board have only a few looks, so nearly every cell has a twin, whereas
//! letters and icons have none. A cell's *shape* is where its edges lie, whatever its colours. All
//! cells of a board have the same shape, and the labels of its rows and columns do not have that
//! shape.

use crate::{Colour, Grid, Picture, block::best_block, mean};

/// How a look is sampled: coarsely, and without the cell's rim, which may show part of a neighbour.
const LOOK: Sampling = Sampling { side: 6, share: 0.8 };
const SHAPE: Sampling = Sampling { side: 14, share: 1.1 };
/// Two cells are twins if their looks differ by less than this, plus `SHARE_OF_CONTRAST` times the
/// contrast within the cell.
const NOISE: f32 = 7.0;
const SHARE_OF_CONTRAST: f32 = 0.35;
const LEAST_SHARE_OF_TWINS: f32 = 0.75;
/// Two cells have the same shape if the correlation of their shapes is at least this fraction of
/// the mean correlation between an inner cell and its best match.
const SAME_SHAPE: f32 = 0.82;
/// The most cells that one cell is compared with, which limits the work on a large grid.
const MAX_TRIED: usize = 150;

/// How to sample a cell: `side` × `side` samples, over a central square whose side is `share` times
/// the cell's.
#[derive(Clone, Copy)]
struct Sampling {
    side: usize,
    share: f32,
}

fn samples(
    picture: &Picture,
    grid: &Grid,
    cell: usize,
    Sampling { side, share }: Sampling,
) -> Vec<Colour> {
    let at = |step: usize| 0.5 + share * ((step as f32 + 0.5) / (3 * side) as f32 - 0.5);
    let (column, row) = ((cell % grid.columns) as f32, (cell / grid.columns) as f32);
    let sample =
        |index: usize| {
            let (x, y) = (3 * (index % side), 3 * (index / side));
            mean((0..9).map(|part| {
                picture.at(grid.point(column + at(x + part % 3), row + at(y + part / 3)))
            }))
        };
    (0..side * side).map(sample).collect()
}

fn difference(one: &[Colour], other: impl Iterator<Item = Colour>) -> f32 {
    let squares = one
        .iter()
        .zip(other)
        .flat_map(|(own, other)| (0..3).map(move |at| (own[at] - other[at]).powi(2)));
    (squares.sum::<f32>() / (3 * one.len()) as f32).sqrt()
}

/// A cell's shape: the strength of the edge at each sample, whatever the colours. The vector is
/// normalised to a mean of 0 and a length of 1.
fn shape(picture: &Picture, grid: &Grid, cell: usize) -> Vec<f32> {
    let (samples, side) = (samples(picture, grid, cell, SHAPE), SHAPE.side);
    let edge = |at: usize| {
        let step = |next: usize| difference(&samples[at..=at], std::iter::once(samples[next]));
        step(at + 1).max(step(at + side)).sqrt()
    };
    let edges: Vec<f32> =
        (0..side * (side - 1)).filter(|at| at % side + 1 < side).map(edge).collect();
    let usual = edges.iter().sum::<f32>() / edges.len() as f32;
    let length = edges.iter().map(|edge| (edge - usual).powi(2)).sum::<f32>().sqrt().max(1e-3);
    edges.iter().map(|edge| (edge - usual) / length).collect()
}

fn correlation(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// Drops each outer row or column that consists of labels: more than two thirds of its cells have
/// neither the look nor the shape of any inner cell.
fn without_labels(picture: &Picture, grid: Grid) -> Grid {
    let Grid { rows, columns, .. } = grid;
    let inner = |len: usize| if len > 3 { 1..len - 1 } else { 0..len };
    let core = inner(rows).flat_map(|row| inner(columns).map(move |column| row * columns + column));
    let traits = |cell| (samples(picture, &grid, cell, LOOK), shape(picture, &grid, cell));
    let core: Vec<_> = core.take(MAX_TRIED).map(traits).collect();
    let corners =
        inner(rows).flat_map(|row| inner(columns).map(move |column| [column as f32, row as f32]));
    let ground = mean(corners.map(|[column, row]| picture.at(grid.point(column, row))));
    // In a photograph even the inner cells differ in shape, so the threshold is relative to how
    // well they match each other.
    let best_match = |(at, own): (usize, &(_, Vec<f32>))| {
        let others = core.iter().enumerate().filter(|other| other.0 != at);
        others.map(|(_, other)| correlation(&own.1, &other.1)).fold(0.0, f32::max)
    };
    let same_shape =
        SAME_SHAPE * core.iter().enumerate().map(best_match).sum::<f32>() / core.len() as f32;
    let is_label = |cell: usize| {
        let (look, shape) = traits(cell);
        // The corners of a label's cell show the background, whereas a tile covers them.
        let rim = [0, LOOK.side - 1, look.len() - LOOK.side, look.len() - 1].map(|at| look[at]);
        difference(&rim, std::iter::repeat(ground)) < 3.0 * NOISE
            && core.iter().all(|other| {
                difference(&look, other.0.iter().copied()) > NOISE
                    && correlation(&shape, &other.1) < same_shape
            })
    };
    let kept = |len: usize, across: usize, cell: &dyn Fn(usize, usize) -> usize| {
        let is_labels = |line| {
            len > 3 && 3 * (0..across).filter(|&at| is_label(cell(line, at))).count() > 2 * across
        };
        usize::from(is_labels(0))..len - usize::from(is_labels(len - 1))
    };
    grid.part(
        kept(rows, columns, &|row, at| row * columns + at),
        kept(columns, rows, &|column, at| at * columns + column),
    )
}

/// The part of `grid` that is a board, with a score that grows with its size and its share of
/// twins. `None` if too few cells have twins.
pub fn confirm(picture: &Picture, grid: &Grid) -> Option<(f32, Grid)> {
    let looks: Vec<_> =
        (0..grid.rows * grid.columns).map(|cell| samples(picture, grid, cell, LOOK)).collect();
    let worth = |cell: usize| {
        let own = &looks[cell];
        let contrast = difference(own, std::iter::repeat(mean(own.iter().copied())));
        let mut others =
            (1..looks.len().min(MAX_TRIED)).map(|later| &looks[(cell + later) % looks.len()]);
        let has_twin = others.any(|other| {
            difference(own, other.iter().copied()) < NOISE + SHARE_OF_CONTRAST * contrast
        });
        if has_twin { 1.0 } else { -0.9 }
    };
    let row =
        |row: usize| (0..grid.columns).map(|column| worth(row * grid.columns + column)).collect();
    let block = best_block(&(0..grid.rows).map(row).collect::<Vec<_>>());
    let twins = (block.sum / (block.rows.len() * block.columns.len()) as f32 + 0.9) / 1.9;
    let board = (twins >= LEAST_SHARE_OF_TWINS)
        .then(|| without_labels(picture, grid.part(block.rows, block.columns)))?;
    let cells = (board.rows * board.columns) as f32;
    Some(((2.0 * twins - 1.0) * (cells * board.area()).sqrt(), board))
}
