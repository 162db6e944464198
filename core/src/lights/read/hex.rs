//! Hex boards, whose rows are staggered by half a cell.
//!
//! ```text
//!   1 1        1 1 _      The board is the smallest rectangle that holds the rows, with holes
//!  1 1 1      1 1 1       where they are shorter. The rule knows which rows are indented.
//!   1 1        1 1 _
//! ```

use super::{
    row::{Row, Split},
    source::Source,
    symbol::symbols,
};
use crate::{Fix, Setting, error::Result, message::say};

/// How far each row starts from the leftmost row, in half cells. The error is the index of a row
/// that does not fit a hexagonal layout.
fn indents(rows: &[Row<'_>], source: &Source<'_>) -> std::result::Result<Vec<usize>, usize> {
    let columns = |text: &str| symbols(text).count();
    let starts_of = |row: &Row<'_>| -> Vec<usize> {
        let cells: Vec<&str> = row.cells().collect();
        cells
            .windows(2)
            .map(|pair| columns(&source.text[source.offset(pair[0])..source.offset(pair[1])]))
            .collect()
    };
    let start = |row: &Row<'_>| columns(source.before(row.text));
    if rows[0].split == Split::Items
        || rows.len() > 1 && rows.iter().all(|row| start(row) == start(&rows[0]))
    {
        // If no row is indented, the rows are centred. Each must then be one cell longer or shorter
        // than the row above it.
        let widest = rows.iter().map(|row| row.width).max().unwrap_or(0);
        let unclear = (1..rows.len()).find(|&at| rows[at].width.abs_diff(rows[at - 1].width) != 1);
        return unclear
            .map_or_else(|| Ok(rows.iter().map(|row| widest - row.width).collect()), Err);
    }
    let pitch = rows
        .iter()
        .filter(|row| row.split != Split::Touching)
        .find_map(|row| starts_of(row).first().copied())
        .unwrap_or(2);
    let (half, left) = (pitch.div_ceil(2), rows.iter().map(start).min().unwrap_or(0));
    let mut indents: Vec<usize> = vec![];
    for (at, row) in rows.iter().enumerate() {
        let indent = start(row) - left;
        let is_even =
            row.split == Split::Touching || starts_of(row).iter().all(|&step| step == pitch);
        let is_staggered =
            indents.last().is_none_or(|above| (above + indent / half.max(1)) % 2 == 1);
        if !is_even || !is_staggered || pitch % 2 == 1 || !indent.is_multiple_of(half) {
            return Err(at);
        }
        indents.push(indent / half);
    }
    Ok(indents)
}

/// Where the rows lie in their rectangle.
pub struct Stagger {
    /// For each row, the number of holes to its left.
    pub holes: Vec<usize>,
    pub columns: usize,
    pub starts_indented: bool,
}

pub fn read(rows: &[Row<'_>], source: &Source<'_>) -> Result<Stagger> {
    let indents = indents(rows, source).map_err(|at| {
        let cause = say::hex_spacing();
        let fix = Fix::set(say::draw_it_so(), Setting::Rule, "110/111/011");
        let is_lined_up = rows.iter().all(|row| row.width == rows[0].width);
        source.error(rows[at].text, cause).with_fix(is_lined_up.then_some(fix))
    })?;
    let holes: Vec<usize> = indents.iter().map(|indent| indent / 2).collect();
    let columns = rows.iter().zip(&holes).map(|(row, holes)| holes + row.width).max().unwrap_or(0);
    if source.setup.wrap && rows.iter().any(|row| row.width != columns) {
        let fix = Fix::new(say::draw_zigzag_rows(), &[Setting::Wrap]);
        return Err(source.error(rows[0].text, say::hex_has_no_edges()).with_fix(fix));
    }
    Ok(Stagger { holes, columns, starts_indented: indents[0] % 2 == 1 })
}
