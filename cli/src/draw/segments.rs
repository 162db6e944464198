//! Seven-segment digits in text.

use std::io::Result;

use fewest_core::display::{Frame, Verdict};

use super::{BAD, NOTABLE, paint};
use crate::output::Out;

const LINE_WIDTH: usize = 80;
const DIGIT_WIDTH: usize = 5;
const GAP: usize = 3;
/// The most digits that fit on a line. Longer displays are not drawn.
pub const MAX_DIGITS: usize = LINE_WIDTH / DIGIT_WIDTH;

/// How one segment is drawn.
#[derive(Clone, Copy)]
pub enum Stroke {
    Dark,
    Lit,
    Dead,
    Stuck,
    Unknown,
    /// The segment is drawn as the letter of the wire that lights it.
    Named(char),
}

impl Stroke {
    fn text(self, is_level: bool) -> String {
        let pick =
            |level: &'static str, upright: &'static str| if is_level { level } else { upright };
        match self {
            Self::Dark => pick("  ", " ").into(),
            Self::Lit => pick("--", "|").into(),
            Self::Dead => paint(BAD, pick("..", ":")),
            Self::Stuck => paint(NOTABLE, pick("##", "#")),
            Self::Unknown => pick("??", "?").into(),
            Self::Named(wire) => wire.to_string().repeat(1 + usize::from(is_level)),
        }
    }

    fn point(self) -> String {
        if matches!(self, Self::Lit) { ".".into() } else { self.text(false) }
    }
}

/// A display with a caption under it.
pub struct Panel {
    caption: String,
    digits: Vec<[Stroke; 8]>,
}

impl Panel {
    /// A panel of the frame `seen`, with each segment marked as dead or stuck where it differs from
    /// `driven`, the frame that the display should show.
    pub fn comparing(caption: String, driven: &Frame, seen: &Frame) -> Self {
        let digit = |(place, (own, lit)): (usize, (u8, u8))| {
            let lit = if seen.is_unread(place) { own } else { lit };
            std::array::from_fn(|segment| match (own >> segment & 1, lit >> segment & 1) {
                _ if segment < 7 && driven.is_unread(place) => Stroke::Unknown,
                (0, 0) => Stroke::Dark,
                (0, _) => Stroke::Stuck,
                (_, 0) => Stroke::Dead,
                _ => Stroke::Lit,
            })
        };
        Self { caption, digits: driven.bytes().zip(seen.bytes()).enumerate().map(digit).collect() }
    }

    pub fn plain(caption: String, frame: &Frame) -> Self {
        Self::comparing(caption, frame, frame)
    }

    pub fn new(caption: String, digits: Vec<[Stroke; 8]>) -> Self {
        Self { caption, digits }
    }

    pub fn verdicts(caption: String, digits: &[[Verdict; 7]]) -> Self {
        let stroke = |verdict| match verdict {
            Verdict::Working => Stroke::Lit,
            Verdict::Dead => Stroke::Dead,
            Verdict::Stuck => Stroke::Stuck,
            Verdict::Unknown => Stroke::Unknown,
        };
        let strokes = |digit: &[Verdict; 7]| {
            std::array::from_fn(|segment| digit.get(segment).copied().map_or(Stroke::Dark, stroke))
        };
        Self { caption, digits: digits.iter().map(strokes).collect() }
    }

    fn width(&self) -> usize {
        self.caption.len().max(self.digits.len() * DIGIT_WIDTH) + GAP
    }

    /// One line of the panel's text, padded to `width`. Lines 0 to 4 are the digits, and line 5 is
    /// the caption.
    fn line(&self, line: usize, width: usize) -> String {
        if line == 5 {
            return format!("{:width$}", self.caption);
        }
        let level = |stroke: Stroke| format!(" {}  ", stroke.text(true));
        let upright =
            |left: Stroke, right: Stroke| format!("{}  {} ", left.text(false), right.text(false));
        let digit = |&[a, b, c, d, e, f, g, p]: &[Stroke; 8]| match line {
            0 => level(a),
            1 => upright(f, b),
            2 => level(g),
            3 => upright(e, c),
            _ => format!(" {} {}", d.text(true), p.point()),
        };
        self.digits.iter().map(digit).collect::<String>()
            + &" ".repeat(width - self.digits.len() * DIGIT_WIDTH)
    }
}

/// Draws the panels side by side, in as many rows as they need.
pub fn draw(out: &mut Out, panels: &[Panel]) -> Result<()> {
    let width = panels.iter().map(Panel::width).max().unwrap_or(LINE_WIDTH);
    for row in panels.chunks((LINE_WIDTH / width).max(1)) {
        writeln!(out)?;
        for line in 0..6 {
            let text: String = row.iter().map(|panel| panel.line(line, width)).collect();
            writeln!(out, "{}", text.trim_end())?;
        }
    }
    Ok(())
}
