//! The straight edges that run down an upright picture.

use std::ops::Range;

use crate::Picture;

/// An edge of this contrast counts half.
const FAINT: f32 = 10.0;
/// The length of the pieces that the profile adds up.
const PIECE: usize = 10;

/// From 0 to 1. It levels off, so that a faint outline counts nearly as much as a bold frame.
pub fn strength(slope: f32) -> f32 {
    slope.abs() / (slope.abs() + FAINT)
}

pub struct Edges {
    pub width: usize,
    height: usize,
    /// For each pixel, the sum of the slopes above it. They keep their signs, so text and noise cancel.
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

    /// The strongest edge in these columns that runs through all these rows.
    pub fn strongest(&self, columns: Range<f32>, rows: Range<f32>) -> f32 {
        let top = (rows.start as usize).min(self.height - 1);
        let bottom = (rows.end as usize).clamp(top + 1, self.height);
        let columns = columns.start as usize..(columns.end.ceil() as usize).min(self.width);
        let change =
            |x: usize| (self.sums[bottom * self.width + x] - self.sums[top * self.width + x]).abs();
        strength(columns.map(change).fold(0.0, f32::max) / (bottom - top) as f32)
    }

    /// How much edge each column has.
    pub fn profile(&self) -> Vec<f32> {
        let piece =
            |x: f32, top: usize| self.strongest(x..x + 1.0, top as f32..(top + PIECE) as f32);
        let column =
            |x| (0..self.height).step_by(PIECE).map(|top| piece(x as f32, top).powi(2)).sum();
        (0..self.width).map(column).collect()
    }
}
