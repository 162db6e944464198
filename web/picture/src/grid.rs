//! A grid as it lies in a picture, in perspective.

use std::ops::Range;

use crate::Point;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// In pixels, clockwise from the top left.
    pub corners: [Point; 4],
    pub rows: usize,
    pub columns: usize,
}

/// Twice the signed area of a triangle. It is positive if the corners run clockwise.
fn area([a, b, c]: [Point; 3]) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

impl Grid {
    pub fn upright(
        [left, right]: [f32; 2],
        [top, bottom]: [f32; 2],
        rows: usize,
        columns: usize,
    ) -> Self {
        Self {
            corners: [[left, top], [right, top], [right, bottom], [left, bottom]],
            rows,
            columns,
        }
    }

    /// Fits a grid in perspective to `places`, by least squares. Each pair is a position on the
    /// grid, measured in cells, and the pixel where it lies. `None` if the result is not a convex
    /// grid.
    pub(crate) fn through(places: &[(Point, Point)], rows: usize, columns: usize) -> Option<Self> {
        let origin = places.first()?.1;
        // The normal equations of x·(gu + hv + 1) = au + bv + c, and the like for y.
        let mut sums = [[0.0; 9]; 8];
        for (place, pixel) in places {
            let [u, v, x, y] =
                [place[0], place[1], pixel[0] - origin[0], pixel[1] - origin[1]].map(f64::from);
            for terms in [
                [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x],
                [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y],
            ] {
                for (sum, factor) in sums.iter_mut().zip(terms) {
                    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
                }
            }
        }
        for pivot in 0..8 {
            let row = sums[pivot].map(|entry| entry / sums[pivot][pivot]);
            sums = sums.map(|other| std::array::from_fn(|at| other[at] - other[pivot] * row[at]));
            sums[pivot] = row;
        }
        let [a, b, c, d, e, f, g, h] = sums.map(|row| row[8] as f32);
        let corner = |[u, v]: Point| {
            let depth = g * u + h * v + 1.0;
            [origin[0] + (a * u + b * v + c) / depth, origin[1] + (d * u + e * v + f) / depth]
        };
        let flat = Self::upright([0.0, columns as f32], [0.0, rows as f32], rows, columns);
        Some(Self { corners: flat.corners.map(corner), ..flat }).filter(Self::is_sound)
    }

    pub(crate) fn part(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let ends = |cells: &Range<usize>| [cells.start as f32, cells.end as f32];
        let flat = Self::upright(ends(&columns), ends(&rows), rows.len(), columns.len());
        Self { corners: flat.corners.map(|[column, row]| self.point(column, row)), ..flat }
    }

    /// The grid's area, in square pixels.
    pub(crate) fn area(&self) -> f32 {
        self.depths().iter().sum::<f32>() / 4.0
    }

    /// For each corner, twice the area of the triangle of the other three corners. This is
    /// proportional to the corner's depth: the nearer the corner is to the camera, the smaller the
    /// area.
    fn depths(&self) -> [f32; 4] {
        std::array::from_fn(|corner| area([1, 2, 3].map(|next| self.corners[(corner + next) % 4])))
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.rows > 0 && self.columns > 0 && self.depths().iter().all(|&depth| depth > 0.0)
    }

    /// The point of the picture that is `column` cells to the right of the grid's top left corner,
    /// and `row` cells below it.
    pub fn point(&self, column: f32, row: f32) -> Point {
        let (x, y) = (column / self.columns as f32, row / self.rows as f32);
        let (shares, depths) =
            ([(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y], self.depths());
        let weights: [f32; 4] = std::array::from_fn(|corner| shares[corner] * depths[corner]);
        let along = |axis: usize| {
            (0..4).map(|corner| weights[corner] * self.corners[corner][axis]).sum::<f32>()
        };
        [0, 1].map(|axis| along(axis) / weights.iter().sum::<f32>())
    }

    /// The ends of the lines round and between the cells.
    pub fn lines(&self) -> Vec<[Point; 2]> {
        let (right, bottom) = (self.columns as f32, self.rows as f32);
        let across = (0..=self.rows).map(|row| [0.0, right].map(|end| self.point(end, row as f32)));
        let down = (0..=self.columns)
            .map(|column| [0.0, bottom].map(|end| self.point(column as f32, end)));
        across.chain(down).collect()
    }
}
