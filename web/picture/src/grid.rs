//! A grid as it lies in a picture, in perspective.

use crate::Point;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// In pixels, clockwise from the top left.
    pub corners: [Point; 4],
    pub rows: usize,
    pub columns: usize,
}

/// Twice the area of a triangle whose corners run clockwise.
fn area([a, b, c]: [Point; 3]) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

impl Grid {
    pub(crate) fn upright(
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

    /// For each corner, the triangle of the other three. The nearer a corner, the smaller that is.
    fn depths(&self) -> [f32; 4] {
        std::array::from_fn(|corner| area([1, 2, 3].map(|next| self.corners[(corner + next) % 4])))
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.rows > 0 && self.columns > 0 && self.depths().iter().all(|&depth| depth > 0.0)
    }

    /// The point that is so many cells to the right of the first corner, and so many below.
    pub(crate) fn point(&self, column: f32, row: f32) -> Point {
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
