//! Detecting the format of an input from its first line that is not a title.

use super::{
    code, flip,
    grid::line::Line,
    literal::skip_blanks,
    machine,
    row::{Row, bracketed_cells},
    source::{Source, lines},
};
use crate::lights::Format;

/// The format of the input, or `None` if none of its lines so far shows the format.
pub fn format(source: &Source<'_>) -> Option<Format> {
    let mut has_bad_row = false;
    lines(source.text).find_map(|line| {
        // The start of a line is enough to tell, and the line may be a whole huge board.
        let start = line[..line.floor_char_boundary(4096)].trim();
        if machine::is_machine(line) {
            Some(Format::Machine)
        } else if skip_blanks(start).is_empty() || start.ends_with('=') {
            (has_bad_row && start.is_empty()).then_some(Format::Grid)
        } else if bracketed_cells(start, source.alphabet).is_some() {
            Some(Format::Grid)
        } else if code::value_start(start, source).is_some() {
            Some(Format::Code)
        } else if flip::is_id(start) {
            Some(Format::Flip)
        } else {
            let is_valid = |row: &Row<'_>| !source.is_pack || row.is_valid(source.alphabet);
            let are_rows = match Line::of(start, source) {
                Line::Row(row) => is_valid(&row),
                Line::Board(_, rows) => rows.iter().all(is_valid),
                _ => return None,
            };
            // In a pack, an invalid row may be a damaged puzzle of any format, so it does not
            // decide the format yet.
            has_bad_row |= !are_rows;
            (are_rows && !start.contains('=')).then_some(Format::Grid)
        }
    })
}
