//! Choosing the form of an input, by its first line that is no title.

use super::{
    code, flip,
    grid::line::Line,
    literal::skip_blanks,
    machine,
    source::{Source, lines},
};
use crate::lights::Format;

/// `None` if no line tells yet.
pub fn format(source: &Source<'_>) -> Option<Format> {
    lines(source.text).find_map(|line| {
        // The start of a line is enough to tell, and the line may be a whole huge board.
        let start = line[..line.floor_char_boundary(4096)].trim();
        if machine::is_machine(line) {
            Some(Format::Machine)
        } else if skip_blanks(start).is_empty() {
            None
        } else if code::value_start(start, source).is_some() {
            Some(Format::Code)
        } else if flip::is_id(start) {
            Some(Format::Flip)
        } else {
            matches!(Line::of(start, source), Line::Row(_) | Line::Board(..) if !start.contains('=')).then_some(Format::Grid)
        }
    })
}
