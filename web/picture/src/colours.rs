//! The colour of each cell, and the groups that they fall into.
//!
//! The groups come from single-linkage clustering: build the minimum spanning tree of the cells'
//! colours, and cut its longest links. Lighting that fades across a photograph only makes a chain
//! of short links, so it does not split a group.

use fewest_core::sorting::Sorting;

use crate::{Colour, Grid, Picture, mean};

const SAMPLES_PER_SIDE: usize = 7;
/// The fractions of a cell's side that are sampled round its centre. They suit, in turn, a coloured
/// tile, a small lamp, and a mark such as a tick.
const SAMPLED: [f32; 3] = [0.7, 0.4, 0.3];
/// If the gaps between groups are at least this many times the longest link within a group, the
/// grouping is clear, and no smaller part of the cells is sampled.
const CLEAR: f32 = 2.5;
const MAX_COLOURS: usize = 8;
/// Colours that are closer than this, by distance in RGB, count as the same.
const NOISE: f32 = 14.0;
/// A cell is doubtful if its distance from its group's colour exceeds this fraction of the distance
/// from that colour to the nearest other group's.
const DOUBTFUL: f32 = 0.25;

pub struct Cells {
    /// The mean colour of each group, starting with the group that is least likely to be lit.
    pub colours: Vec<[u8; 3]>,
    /// Whether the last colour surely means lit, because it is both brighter and more saturated
    /// than the first.
    pub is_lit_sure: bool,
    /// The colour of each cell, row by row, as an index into `colours`.
    pub cells: Vec<usize>,
    /// The cells that do not look like the rest of their group, such as a tick that is greyed out.
    pub doubtful: Vec<usize>,
}

/// An edge of the spanning tree, from `cell` to the cell `to`. Its length is the distance between
/// their colours.
struct Link {
    cell: usize,
    to: usize,
    length: f32,
}

/// The colour of the central `share` of a cell. It is the median of the samples, which a decoration
/// or a mouse pointer does not affect. For the smallest share it is the mean, because the median
/// would miss a thin mark.
fn colour_of(picture: &Picture, grid: &Grid, cell: usize, share: f32) -> Colour {
    let offset = |step: usize| 0.5 + share * (step as f32 / (SAMPLES_PER_SIDE - 1) as f32 - 0.5);
    let (column, row) = ((cell % grid.columns) as f32, (cell / grid.columns) as f32);
    let sample = |index| {
        picture.at(grid.point(
            column + offset(index % SAMPLES_PER_SIDE),
            row + offset(index / SAMPLES_PER_SIDE),
        ))
    };
    let mut samples: Vec<Colour> = (0..SAMPLES_PER_SIDE.pow(2)).map(sample).collect();
    if share == SAMPLED[2] {
        return mean(samples.into_iter());
    }
    [0, 1, 2].map(|channel| {
        samples.order_by(|a, b| a[channel].total_cmp(&b[channel]));
        samples[samples.len() / 2][channel]
    })
}

fn distance(one: Colour, other: Colour) -> f32 {
    (0..3).map(|channel| (one[channel] - other[channel]).powi(2)).sum::<f32>().sqrt()
}

/// The minimum spanning tree of the colours, by Prim's method. Cell 0 is the root, and each link
/// joins a new cell to one that is already in the tree.
fn spanning_tree(colours: &[Colour]) -> Vec<Link> {
    let unlinked = |cell| Link { cell, to: 0, length: f32::INFINITY };
    let mut waiting: Vec<Link> = (1..colours.len()).map(unlinked).collect();
    let (mut tree, mut newest) = (vec![], 0);
    while !waiting.is_empty() {
        let mut nearest = (f32::INFINITY, 0);
        for (index, link) in waiting.iter_mut().enumerate() {
            let length = distance(colours[link.cell], colours[newest]);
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

/// Estimates the number of groups. With the links sorted longest first, the cut goes where the
/// ratio of one length to the next is greatest. Returns that ratio and the number of groups, which
/// is 1 if no ratio exceeds 1.5.
fn likely_count(tree: &[Link], noise: f32) -> (f32, usize) {
    let mut lengths: Vec<f32> = tree.iter().map(|link| link.length).collect();
    lengths.order_by(|a, b| b.total_cmp(a));
    let length = |link: usize| lengths.get(link).map_or(noise, |length| length.max(noise));
    let drops = (2..=MAX_COLOURS).map(|count| (length(count - 2) / length(count - 1), count));
    drops.fold((1.5, 1), |best, next| if next.0 > best.0 { next } else { best })
}

fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn vividness([red, green, blue]: Colour) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

pub fn read(picture: &Picture, grid: &Grid, count: Option<usize>) -> Cells {
    let sampled = |share: f32| {
        let cells = 0..grid.rows * grid.columns;
        let colours: Vec<Colour> =
            cells.map(|cell| colour_of(picture, grid, cell, share)).collect();
        let tree = spanning_tree(&colours);
        (
            likely_count(&tree, if share == SAMPLED[2] { NOISE / 2.0 } else { NOISE }),
            share,
            colours,
            tree,
        )
    };
    let mut best = sampled(SAMPLED[0]);
    let surroundings = mean(best.2.iter().copied());
    for share in &SAMPLED[1..] {
        let closer = (best.0.0 < CLEAR).then(|| sampled(*share));
        best = closer.filter(|closer| closer.0.0 > 1.2 * best.0.0).unwrap_or(best);
    }
    let ((_, likely), share, colours, tree) = best;
    let mut longest: Vec<&Link> = tree.iter().collect();
    longest.order_by(|a, b| b.length.total_cmp(&a.length));
    longest.truncate(count.unwrap_or(likely).clamp(1, MAX_COLOURS) - 1);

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
    // If the cells differ by a black or grey mark on a light background, such as a tick, the darker
    // cells are the lit ones.
    let is_ink = share < SAMPLED[0]
        && brightness(surroundings) > 128.0
        && means.iter().all(|own| vividness(own.1) < 3.0 * NOISE);
    let glow = |colour: Colour| {
        brightness(colour) * if is_ink { -1.0 } else { 1.0 } + 1.5 * vividness(colour)
    };
    means.order_by(|a, b| glow(a.1).total_cmp(&glow(b.1)));
    let (first, last) = (means[0].1, means[means.len() - 1].1);
    let is_doubtful = |&cell: &usize| {
        let own = means.iter().find(|mean| mean.0 == groups[cell]).map_or(first, |mean| mean.1);
        let others = means.iter().filter(|mean| mean.0 != groups[cell]);
        let gap = others.map(|other| distance(own, other.1)).reduce(f32::min).unwrap_or(0.0);
        distance(colours[cell], own) > NOISE.max(DOUBTFUL * gap)
    };
    Cells {
        doubtful: (0..colours.len()).filter(is_doubtful).collect(),
        is_lit_sure: brightness(last) > brightness(first) + NOISE
            && vividness(last) > vividness(first) + NOISE,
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
