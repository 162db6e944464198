//! The shape of a grid whose cells are numbered row by row, and its reflections and rotations.

#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    pub rows: usize,
    pub columns: usize,
}

/// A reflection or rotation of a grid.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    grid: Geometry,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Geometry {
    /// The grids to try: the known grid if there is one, and otherwise every grid that has
    /// `positions` cells and at least two rows and two columns.
    pub(super) fn guesses(known: Option<Self>, positions: usize) -> Vec<Self> {
        let sides = (2..=positions / 2).filter(|&rows| positions.is_multiple_of(rows));
        known.map_or_else(
            || sides.map(|rows| Self { rows, columns: positions / rows }).collect(),
            |grid| vec![grid],
        )
    }

    /// The position's class, from 0 to 3: twice the parity of its row, plus the parity of its
    /// column.
    pub(super) fn class(self, position: usize) -> usize {
        position / self.columns % 2 * 2 + position % self.columns % 2
    }

    /// The reflections and rotations that map the grid onto itself, except the identity: seven for
    /// a square, and three for any other rectangle.
    pub(super) fn mirrors(self) -> Vec<Mirror> {
        let mirror = |bits: u8| Mirror {
            grid: self,
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        };
        (1..if self.rows == self.columns { 8 } else { 4 }).map(mirror).collect()
    }
}

impl Mirror {
    pub fn image(self, position: usize) -> usize {
        let Geometry { rows, columns } = self.grid;
        let (row, column) = (position / columns, position % columns);
        let row = if self.flips_rows { rows - 1 - row } else { row };
        let column = if self.flips_columns { columns - 1 - column } else { column };
        if self.transposes { column * columns + row } else { row * columns + column }
    }
}
