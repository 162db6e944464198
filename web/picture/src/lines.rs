//! Finding a grid of straight lines in an upright picture.
//!
//! A *comb* is a set of evenly spaced parallel lines, and its *pitch* is their spacing. Several
//! likely combs are proposed for each axis. Each pair of a vertical and a horizontal comb divides
//! the picture into cells, and the grid is the block of cells whose outlines are clearest.

use std::ops::Range;

use fewest_core::sorting::Sorting;

use crate::{
    Grid,
    block::{Block, best_block},
    edges::Edges,
};

const LEAST_PITCH: f32 = 6.0;
const MAX_PEAKS: usize = 60;
const MAX_PROPOSALS: usize = 12;
/// How far an edge may be from its line, in cells. It allows for gaps between the tiles.
const SLACK: f32 = 0.11;
/// A line lowers its comb's score if its edge is weaker than this fraction of the edge on the
/// comb's strongest line.
const WEAK_LINE: f32 = 0.45;
/// A cell lowers its block's score if its outline, as measured by `sides`, is weaker than this.
const WEAK_OUTLINE: f32 = 0.3;
const MAX_ASPECT: f32 = 2.0;

/// Evenly spaced lines across a whole picture.
#[derive(Clone, Copy)]
struct Comb {
    first: f32,
    pitch: f32,
}

impl Comb {
    fn at(self, cells: f32) -> f32 {
        self.first + self.pitch * cells
    }

    fn span(self, cell: usize, part: Range<f32>) -> Range<f32> {
        self.at(cell as f32 + part.start)..self.at(cell as f32 + part.end)
    }

    fn cells(self, edges: &Edges) -> usize {
        ((edges.width as f32 - self.first) / self.pitch) as usize
    }

    fn is_like(self, other: Self) -> bool {
        let shift = (other.first - self.first) / self.pitch;
        (other.pitch / self.pitch - 1.0).abs() < 0.02 && (shift - shift.round()).abs() < SLACK
    }

    /// A score of how well the comb's first `cells + 1` lines match `profile`, which has the amount
    /// of edge in each column. An edge counts more the nearer it is to its line.
    fn fit(self, cells: usize, profile: &[f32]) -> f32 {
        let slack = (SLACK * self.pitch).max(1.0);
        let line = |line: usize| {
            let at = self.at(line as f32);
            let near = (at - slack) as usize..((at + slack).ceil() as usize).min(profile.len());
            near.map(|x| profile[x] * (1.0 - 0.2 * (x as f32 + 0.5 - at).abs() / slack))
                .fold(0.0, f32::max)
        };
        let (sum, most) = (0..=cells)
            .map(line)
            .fold((0.0, 0.0), |(sum, most), next| (sum + next, next.max(most)));
        sum - WEAK_LINE * most * (cells + 1) as f32
    }
}

/// The combs that best fit the edges. Each candidate divides the distance between two strong edges
/// into equal cells.
fn proposals(edges: &Edges) -> Vec<Comb> {
    let profile = edges.profile();
    let is_peak = |&x: &usize| profile[x] >= profile[x - 1] && profile[x] > profile[x + 1];
    let mut peaks: Vec<usize> = (1..profile.len() - 1).filter(is_peak).collect();
    peaks.order_by(|&a, &b| profile[b].total_cmp(&profile[a]));
    peaks.truncate(MAX_PEAKS);

    let mut scored = vec![];
    for (&first, &last) in
        peaks.iter().flat_map(|first| peaks.iter().map(move |last| (first, last)))
    {
        let length = last.saturating_sub(first) as f32;
        for cells in 2..=(length / LEAST_PITCH) as usize {
            let comb = Comb { first: first as f32 + 0.5, pitch: length / cells as f32 };
            scored.push((comb.fit(cells, &profile), comb));
        }
    }
    scored.order_by(|a, b| b.0.total_cmp(&a.0));
    let mut combs: Vec<Comb> = vec![];
    for (_, comb) in scored {
        if combs.len() < MAX_PROPOSALS && !combs.iter().any(|kept| kept.is_like(comb)) {
            combs.push(comb);
        }
    }
    combs.into_iter().map(|comb| Comb { first: comb.first % comb.pitch, ..comb }).collect()
}

/// A score of how clearly a cell has edges on its left and its right side, and a plain area between
/// them.
fn sides(edges: &Edges, (across, down): (Comb, Comb), (column, row): (usize, usize)) -> f32 {
    // A line is only as strong as the weakest of its top, middle and bottom parts. A decoration
    // inside a cell has edges too, but not in all three parts.
    let line = |at: f32, slack: f32| {
        let part = |part| {
            edges.strongest(across.span(column, at - slack..at + slack), down.span(row, part))
        };
        [0.15..0.38, 0.38..0.62, 0.62..0.85].map(part).into_iter().fold(1.0, f32::min)
    };
    let plainest =
        [0.25, 0.5, 0.75].map(|at| line(at, SLACK / 2.0)).into_iter().fold(1.0, f32::min);
    // The weaker side has the greater weight. Otherwise half a cell, with an edge on one side only,
    // would pass for a whole cell.
    let (left, right) = (line(0.0, SLACK), line(1.0, SLACK));
    0.75 * left.min(right) + 0.25 * left.max(right) - plainest
}

/// The grid with the clearest outlines, if there is any. `upright` holds the picture's vertical
/// edges, and `level` its horizontal edges, which are measured on the transposed picture.
pub fn find(upright: &Edges, level: &Edges) -> Option<Grid> {
    let (mut best, downs) = ((0.0, None), proposals(level));
    for across in proposals(upright) {
        for &down in
            downs.iter().filter(|down| (down.pitch / across.pitch).ln().abs() < MAX_ASPECT.ln())
        {
            let outline = |row, column| {
                sides(upright, (across, down), (column, row)).min(sides(
                    level,
                    (down, across),
                    (row, column),
                ))
            };
            let row = |row| {
                (0..across.cells(upright))
                    .map(|column| outline(row, column) - WEAK_OUTLINE)
                    .collect()
            };
            let Block { sum, rows, columns } =
                best_block(&(0..down.cells(level)).map(row).collect::<Vec<_>>());
            let score = sum * (across.pitch * down.pitch).sqrt();
            if score > best.0 {
                let ends = |comb: Comb, cells: &Range<usize>| {
                    [cells.start, cells.end].map(|line| comb.at(line as f32))
                };
                best = (
                    score,
                    Some(Grid::upright(
                        ends(across, &columns),
                        ends(down, &rows),
                        rows.len(),
                        columns.len(),
                    )),
                );
            }
        }
    }
    best.1
}
