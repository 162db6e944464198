//! Grids of separate lights: blobs of one size that follow each other in rows and columns.
//!
//! A *step* is the offset from a blob to its neighbour in a row or a column. The search starts at a
//! *seed* blob, with the steps to its nearest neighbours on the right and below, and spreads
//! outwards. Each step is expected to be like the previous ones, so steps may shrink gradually with
//! perspective.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    Grid, Point,
    blobs::Blob,
    block::{Block, best_block},
};

/// Lit and dark lights may differ in size by this factor.
const SIZE_SLACK: f32 = 1.35;
/// How far a light may be from where it is expected, as a fraction of the step's length.
const PLACE_SLACK: f32 = 0.16;
/// The longest step, as a multiple of a light's size.
const MAX_STEP: f32 = 4.0;
const MAX_SIDE: i32 = 100;
/// The penalty for a position with no blob when a block is scored. A position with a blob scores 1.
const GAP: f32 = 1.2;

fn between(from: Point, to: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

/// The step from `from` to the nearest blob of a similar size that lies roughly to its right, or
/// roughly below it if `axis` is 1.
fn first_step(blobs: &[Blob], from: &Blob, axis: usize) -> Option<Point> {
    let steps = blobs.iter().filter(|other| other.is_as_large_as(from, SIZE_SLACK));
    let steps = steps.map(|other| between(from.centre, other.centre)).filter(|step| {
        (0.75..MAX_STEP).contains(&(step[axis] / from.size[axis]))
            && step[1 - axis].abs() < 0.45 * step[axis]
    });
    steps.min_by(|a, b| length(*a).total_cmp(&length(*b)))
}

/// Follows the steps outwards from the blob `seed`. Returns the index of the blob found at each
/// column and row, counted from the seed.
fn spread(blobs: &[Blob], seed: usize, steps: [Point; 2]) -> BTreeMap<[i32; 2], usize> {
    let alike: Vec<usize> = (0..blobs.len())
        .filter(|&at| blobs[at].is_as_large_as(&blobs[seed], 1.3 * SIZE_SLACK))
        .collect();
    let (mut placed, mut waiting) =
        (BTreeMap::from([([0, 0], seed)]), VecDeque::from([([0, 0], seed, steps)]));
    while let Some((place, at, steps)) = waiting.pop_front() {
        for (axis, sign) in [(0, 1), (1, 1), (0, -1), (1, -1)] {
            let (mut next, from): ([i32; 2], _) = (place, &blobs[at]);
            next[axis] += sign;
            if placed.contains_key(&next) || next[axis].abs() >= MAX_SIDE {
                continue;
            }
            let expected = [0, 1].map(|own| from.centre[own] + sign as f32 * steps[axis][own]);
            let miss = |&other: &usize| length(between(expected, blobs[other].centre));
            let near = alike
                .iter()
                .copied()
                .filter(|other| miss(other) < PLACE_SLACK * length(steps[axis]));
            let near = near.filter(|&other| blobs[other].is_as_large_as(from, SIZE_SLACK));
            if let Some(found) = near.min_by(|a, b| miss(a).total_cmp(&miss(b))) {
                let (mut steps, taken) = (steps, between(from.centre, blobs[found].centre));
                steps[axis] = [0, 1].map(|own| (steps[axis][own] + sign as f32 * taken[own]) / 2.0);
                placed.insert(next, found);
                waiting.push_back((next, found, steps));
            }
        }
    }
    placed
}

/// Fits a grid to the best block of the placed blobs: the rectangle with the most blobs, after a
/// penalty for each gap.
fn grid_of(blobs: &[Blob], placed: &BTreeMap<[i32; 2], usize>) -> Option<Grid> {
    let span = |axis: usize| {
        Some(
            placed.keys().map(|place| place[axis]).min()?
                ..placed.keys().map(|place| place[axis]).max()? + 1,
        )
    };
    let (across, down) = (span(0)?, span(1)?);
    let row =
        |y| across.clone().map(|x| if placed.contains_key(&[x, y]) { 1.0 } else { -GAP }).collect();
    let Block { rows, columns, .. } = best_block(&down.clone().map(row).collect::<Vec<_>>());
    let mut centres = vec![];
    for (row, y) in (down.start + rows.start as i32..).take(rows.len()).enumerate() {
        for (column, x) in (across.start + columns.start as i32..).take(columns.len()).enumerate() {
            let cell = [column as f32 + 0.5, row as f32 + 0.5];
            centres.extend(placed.get(&[x, y]).map(|&at| (cell, blobs[at].centre)));
        }
    }
    Grid::through(&centres, rows.len(), columns.len())
}

pub fn grids(blobs: &[Blob]) -> Vec<Grid> {
    let (mut grids, mut is_used) = (vec![], vec![false; blobs.len()]);
    for seed in 0..blobs.len() {
        let step = |axis| (!is_used[seed]).then(|| first_step(blobs, &blobs[seed], axis))?;
        let Some((right, below)) = step(0).zip(step(1)) else { continue };
        if length(right).max(length(below)) < 1.7 * length(right).min(length(below)) {
            let placed = spread(blobs, seed, [right, below]);
            placed.values().filter(|_| placed.len() > 6).for_each(|&at| is_used[at] = true);
            grids.extend(grid_of(blobs, &placed));
        }
    }
    grids
}
