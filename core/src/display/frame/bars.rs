//! Digits drawn with `_` and `|` on three lines, with or without gaps between them.
//!
//! ```text
//!     _
//! |_|  |
//!   |  |
//! ```

use super::{Frame, POINT};
use crate::{
    display::Font,
    error::{Result, refuse},
    message::say,
};

/// For each line and column of a drawn digit, the character that may stand there and the index of
/// the segment that it draws.
const STROKES: [[Option<(u8, u8)>; 3]; 3] = [
    [None, Some((b'_', 0)), None],
    [Some((b'|', 5)), Some((b'_', 6)), Some((b'|', 1))],
    [Some((b'|', 4)), Some((b'_', 3)), Some((b'|', 2))],
];
const MAX_PITCH: usize = 6;

type Drawing<'a> = [&'a str; 3];

pub fn is_drawing(text: &str) -> bool {
    text.contains(['|', '_']) && text.chars().all(|symbol| " _|.\r\n".contains(symbol))
}

/// Splits the text into drawings of three lines, one for each frame. It works up from the bottom,
/// because a drawing's top line may be blank or may have been trimmed away.
fn drawings(text: &str) -> Vec<Drawing<'_>> {
    let mut lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    if let [top, middle, bottom] = lines[..]
        && !top.contains('|')
    {
        return vec![[top, middle, bottom]];
    }
    let mut drawings = vec![];
    while let Some(bottom) = lines.pop() {
        if !bottom.is_empty() {
            let middle = lines.pop().unwrap_or_default();
            drawings.push([
                lines.pop_if(|top| !top.contains('|')).unwrap_or_default(),
                middle,
                bottom,
            ]);
        }
    }
    drawings.reverse();
    drawings
}

#[derive(Clone, Copy)]
struct Spacing {
    pitch: usize,
    indent: usize,
    /// Whether a point pushes the next digit a column to the right.
    points_take_room: bool,
}

impl Spacing {
    /// The byte of each digit of a drawing with this spacing. `None` if a character stands where
    /// this spacing has no such segment.
    fn read(self, drawing: Drawing<'_>) -> Option<Vec<u8>> {
        let mut digits: Vec<u8> = vec![];
        let mut pushed = 0;
        for column in 0..drawing.iter().map(|line| line.len()).max()? {
            let marks = drawing
                .map(|line| line.as_bytes().get(column).copied().filter(|&mark| mark != b' '));
            if marks == [None; 3] {
                continue;
            }
            let place = column.checked_sub(self.indent + pushed)?;
            let (digit, bits) = if marks == [None, None, Some(b'.')] {
                pushed += usize::from(self.points_take_room);
                (place.checked_sub(2)? / self.pitch, POINT)
            } else {
                let bit = |line: usize, mark: u8| {
                    let (_, segment) = (*STROKES[line].get(place % self.pitch)?)
                        .filter(|stroke| stroke.0 == mark)?;
                    Some(1 << segment)
                };
                (
                    place / self.pitch,
                    (0..3)
                        .map(|line| marks[line].map_or(Some(0), |mark| bit(line, mark)))
                        .sum::<Option<u8>>()?,
                )
            };
            digits.resize(digits.len().max(digit + 1), 0);
            digits[digit] |= bits;
        }
        Some(digits)
    }
}

/// Reads the frames that are drawn in `text`. Of the spacings that fit the drawings, it picks the
/// one that gives the fewest glyphs that are not digits of the font.
pub fn read(text: &str, font: &Font) -> Result<Vec<Frame>> {
    let drawings = drawings(text);
    let margin = text.lines().filter_map(|line| line.find(|mark| mark != ' ')).min().unwrap_or(0);
    let indents = std::iter::once(0).chain(margin.saturating_sub(2).max(1)..=margin);
    let spacings = indents.flat_map(|indent| {
        (3..=MAX_PITCH).flat_map(move |pitch| {
            [false, true].map(|points_take_room| Spacing { pitch, indent, points_take_room })
        })
    });
    let readings = spacings.filter_map(|spacing| {
        drawings.iter().map(|&drawing| spacing.read(drawing)).collect::<Option<Vec<_>>>()
    });
    let is_odd = |byte: &&u8| font.glyphs().iter().all(|glyph| glyph.0 != **byte & !POINT);
    let Some(frames) = readings.min_by_key(|frames| frames.iter().flatten().filter(is_odd).count())
    else {
        refuse!(say::bars_out_of_line())
    };
    let digits = frames.iter().map(Vec::len).max().unwrap_or(0);
    frames
        .into_iter()
        .map(|frame| Frame::from_bytes(frame.into_iter().chain(std::iter::repeat(0)).take(digits)))
        .collect()
}
