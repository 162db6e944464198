//! Measuring the vertical edges of an upright picture. The *slope* at a pixel is the change of
//! colour from its left neighbour to its right neighbour.

use std::ops::Range;

use crate::Picture;

/// The slope at which an edge has a strength of one half.
const FAINT: f32 = 10.0;
/// The height, in pixels, of the pieces into which `profile` divides each column.
const PIECE: usize = 10;

/// The strength of an edge with this slope, from 0 to 1. The strength levels off, so that a faint
/// outline counts nearly as much as a bold frame.
pub fn strength(slope: f32) -> f32 {
    slope.abs() / (slope.abs() + FAINT)
}

pub struct Edges {
    pub width: usize,
    height: usize,
    /// For each pixel, the sum of the slopes above it in its column. The slopes are signed, so
    /// those of text and noise cancel out, while those of a straight edge add up.
    sums: Vec<f32>,
}

impl Edges {
    pub fn of(picture: &Picture) -> Self {
        let &Picture { width, height, .. } = picture;
        let mut sums = vec![0.0; width];
        for index in 0..width * height {
            sums.push(sums[index] + picture.slope(index % width, index / width));
        }
        Self { width, height, sums }
    }

    /// The strength of the strongest vertical edge in any of `columns`, from its mean slope over
    /// `rows`.
    pub fn strongest(&self, columns: Range<f32>, rows: Range<f32>) -> f32 {
        let top = (rows.start as usize).min(self.height - 1);
        let bottom = (rows.end as usize).clamp(top + 1, self.height);
        let columns = columns.start as usize..(columns.end.ceil() as usize).min(self.width);
        let change =
            |x: usize| (self.sums[bottom * self.width + x] - self.sums[top * self.width + x]).abs();
        strength(columns.map(change).fold(0.0, f32::max) / (bottom - top) as f32)
    }

    /// For each column of pixels, a score of how much vertical edge it contains.
    pub fn profile(&self) -> Vec<f32> {
        let piece =
            |x: f32, top: usize| self.strongest(x..x + 1.0, top as f32..(top + PIECE) as f32);
        let column =
            |x| (0..self.height).step_by(PIECE).map(|top| piece(x as f32, top).powi(2)).sum();
        (0..self.width).map(column).collect()
    }
}
