//! Finding *blobs*: the small shapes in a picture that could be lights. A blob is a patch of plain
//! colour, or a connected outline.

use fewest_core::sorting::Sorting;

use crate::{Picture, Point};

/// The contrasts above which a pixel counts as an edge. Each is tried in turn, because no single
/// threshold suits faint tiles, glowing lamps and grainy photographs.
const CONTRASTS: [f32; 5] = [5.0, 10.0, 20.0, 40.0, 80.0];
const LEAST_SIDE: usize = 5;
const MAX_ASPECT: f32 = 1.7;
/// The most blobs that are kept. The largest are chosen, because the small ones are mostly letters.
const MAX_BLOBS: usize = 4000;

#[derive(Clone, Copy)]
pub struct Blob {
    pub centre: Point,
    pub size: [f32; 2],
}

impl Blob {
    /// Whether the two blobs have about the same size: their widths, and their heights, are within
    /// `factor` of each other.
    pub fn is_as_large_as(&self, other: &Self, factor: f32) -> bool {
        let (own, other) = (self.size, other.size);
        (0..2).all(|axis| own[axis].max(other[axis]) <= factor * own[axis].min(other[axis]))
    }
}

/// The blobs of the picture, largest first.
pub fn find(picture: &Picture) -> Vec<Blob> {
    let &Picture { width, height, .. } = picture;
    let turned = picture.transposed();
    let contrast = |at: usize| {
        let (x, y) = (at % width, at / width);
        picture.slope(x, y).abs().max(turned.slope(y, x).abs())
    };
    let contrasts: Vec<f32> = (0..width * height).map(contrast).collect();
    let mut all = vec![];
    for level in CONTRASTS {
        let is_edge: Vec<bool> = contrasts.iter().map(|&own| own > level).collect();
        let (mut is_seen, mut waiting) = (vec![false; is_edge.len()], vec![]);
        for start in 0..is_edge.len() {
            waiting.extend((!std::mem::replace(&mut is_seen[start], true)).then_some(start));
            let (mut low, mut high, mut area) = ([usize::MAX; 2], [0; 2], 0);
            while let Some(at) = waiting.pop() {
                let (x, y) = (at % width, at / width);
                (low, high) = ([low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]);
                area += 1;
                let near = [
                    (x > 0, at.wrapping_sub(1)),
                    (x + 1 < width, at + 1),
                    (y > 0, at.wrapping_sub(width)),
                    (y + 1 < height, at + width),
                ];
                for (is_inside, next) in near {
                    if is_inside && is_edge[next] == is_edge[start] && !is_seen[next] {
                        is_seen[next] = true;
                        waiting.push(next);
                    }
                }
            }
            let [wide, tall] = [0, 1].map(|axis| (high[axis] + 1).saturating_sub(low[axis]));
            let is_compact = wide.max(tall) as f32 <= MAX_ASPECT * wide.min(tall) as f32;
            if wide.min(tall) >= LEAST_SIDE
                && is_compact
                && (is_edge[start] || 4 * area > wide * tall)
            {
                let centre = [0, 1].map(|axis| (low[axis] + high[axis] + 1) as f32 / 2.0);
                all.push(Blob { centre, size: [wide as f32, tall as f32] });
            }
        }
    }
    all.order_by(|a, b| (b.size[0] * b.size[1]).total_cmp(&(a.size[0] * a.size[1])));
    let mut kept: Vec<Blob> = vec![];
    for blob in all {
        let is_same = |other: &Blob| {
            (0..2)
                .all(|axis| (other.centre[axis] - blob.centre[axis]).abs() < 0.05 * blob.size[axis])
                && blob.is_as_large_as(other, 1.1)
        };
        if kept.len() < MAX_BLOBS && !kept.iter().any(is_same) {
            kept.push(blob);
        }
    }
    kept
}
