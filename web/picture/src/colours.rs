//! The colour of each cell, and the groups that they fall into.
//!
//! The groups are what is left of the colours' shortest spanning tree without its longest links.
//! Light that fades across a photograph makes a chain of short links, and so splits no group.

use crate::{Colour, Grid, Picture, mean};

const SAMPLES_A_SIDE: usize = 7;
/// The share of a cell's side that is sampled.
const SAMPLED: f32 = 0.7;
const MAX_COLOURS: usize = 8;
/// Colours that are nearer than this are alike.
const NOISE: f32 = 14.0;

pub struct Cells {
    /// Darkest first.
    pub colours: Vec<[u8; 3]>,
    /// The colour of each cell, row by row.
    pub cells: Vec<usize>,
}

/// A cell, and how it joins the tree.
struct Link {
    cell: usize,
    to: usize,
    length: f32,
}

/// The median, which an ornament or a pointer does not move.
fn colour_of(picture: &Picture, grid: &Grid, cell: usize) -> Colour {
    let offset = |step: usize| 0.5 + SAMPLED * (step as f32 / (SAMPLES_A_SIDE - 1) as f32 - 0.5);
    let (column, row) = ((cell % grid.columns) as f32, (cell / grid.columns) as f32);
    let sample = |index| {
        picture.at(grid
            .point(column + offset(index % SAMPLES_A_SIDE), row + offset(index / SAMPLES_A_SIDE)))
    };
    let mut samples: Vec<Colour> = (0..SAMPLES_A_SIDE.pow(2)).map(sample).collect();
    [0, 1, 2].map(|channel| {
        samples.sort_by(|a, b| a[channel].total_cmp(&b[channel]));
        samples[samples.len() / 2][channel]
    })
}

/// By Prim's method, so each cell joins one that came before it. Cell 0 is the root.
fn spanning_tree(colours: &[Colour]) -> Vec<Link> {
    let unlinked = |cell| Link { cell, to: 0, length: f32::INFINITY };
    let mut waiting: Vec<Link> = (1..colours.len()).map(unlinked).collect();
    let (mut tree, mut newest) = (vec![], 0);
    while !waiting.is_empty() {
        let mut nearest = (f32::INFINITY, 0);
        for (index, link) in waiting.iter_mut().enumerate() {
            let gaps = (0..3).map(|channel| colours[link.cell][channel] - colours[newest][channel]);
            let length = gaps.map(|gap| gap * gap).sum::<f32>().sqrt();
            if length < link.length {
                (link.to, link.length) = (newest, length);
            }
            if link.length < nearest.0 {
                nearest = (link.length, index);
            }
        }
        newest = waiting[nearest.1].cell;
        tree.push(waiting.swap_remove(nearest.1));
    }
    tree
}

/// The cut is where the links, longest first, shorten most sharply.
fn likely_count(lengths: &[f32]) -> usize {
    let length = |link: usize| lengths.get(link).map_or(NOISE, |length| length.max(NOISE));
    let drops = (2..=MAX_COLOURS).map(|count| (length(count - 2) / length(count - 1), count));
    drops.fold((1.5, 1), |best, next| if next.0 > best.0 { next } else { best }).1
}

pub fn read(picture: &Picture, grid: &Grid, count: Option<usize>) -> Cells {
    let colours: Vec<Colour> =
        (0..grid.rows * grid.columns).map(|cell| colour_of(picture, grid, cell)).collect();
    let tree = spanning_tree(&colours);
    let mut longest: Vec<&Link> = tree.iter().collect();
    longest.sort_by(|a, b| b.length.total_cmp(&a.length));
    let lengths: Vec<f32> = longest.iter().map(|link| link.length).collect();
    longest.truncate(count.unwrap_or_else(|| likely_count(&lengths)).clamp(1, MAX_COLOURS) - 1);

    let mut groups = vec![0; colours.len()];
    for link in &tree {
        let cut = longest.iter().position(|cut| cut.cell == link.cell);
        groups[link.cell] = cut.map_or(groups[link.to], |cut| cut + 1);
    }
    let members = |group| {
        colours.iter().zip(&groups).filter(move |cell| *cell.1 == group).map(|cell| *cell.0)
    };
    let mut means: Vec<(usize, Colour)> =
        (0..=longest.len()).map(|group| (group, mean(members(group)))).collect();
    let brightness = |[red, green, blue]: Colour| 0.3 * red + 0.59 * green + 0.11 * blue;
    means.sort_by(|a, b| brightness(a.1).total_cmp(&brightness(b.1)));
    Cells {
        colours: means
            .iter()
            .map(|(_, colour)| colour.map(|channel| channel.round() as u8))
            .collect(),
        cells: groups
            .iter()
            .filter_map(|&group| means.iter().position(|mean| mean.0 == group))
            .collect(),
    }
}
