//! What a display shows at one moment, and the ways in which people and programs write that.

mod bars;
mod bits;
pub(super) mod characters;
mod format;

use std::{fmt, sync::Arc};

pub use self::format::FrameFormat;
pub(super) use self::format::words;
use super::{Glyph, MAX_DIGITS, font::letters};
use crate::{
    error::{Result, refuse},
    message::say,
};

pub(super) const POINT: u8 = 0x80;
const UNREAD: u8 = 0x7f;

/// The lit segments and points of each digit at one moment. It prints as their letters.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub(super) glyphs: Vec<Glyph>,
    /// Whether each digit has a point after it.
    pub(super) points: Vec<bool>,
    /// For each digit, the segments whose state is unknown. A frame that is written as a number
    /// does not say whether its 6 and 9 have tails or its 7 a hook, and a digit that could not be
    /// read is wholly unknown. Digits past the end of this list have no unknown segments.
    pub(super) unsure: Vec<u8>,
    /// Whether a point stands before the first digit, as in `.5`.
    pub(super) starts_with_point: bool,
    /// Whether a clock's colon is lit. It is known only for a frame that is written as characters.
    pub(super) has_colon: Option<bool>,
    /// The format and the text that the frame was parsed from, so that other formats can be tried.
    pub(super) source: Option<Arc<(FrameFormat, String)>>,
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.bytes().eq(other.bytes()) && self.starts_with_point == other.starts_with_point
    }
}

impl Eq for Frame {}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.bytes().map(letters).collect::<Vec<_>>().join(" "))
    }
}

impl Frame {
    /// A frame of 1 to 2,000 digits from the left, with no points.
    pub fn new(glyphs: impl IntoIterator<Item = Glyph>) -> Result<Self> {
        Self::from_bytes(glyphs.into_iter().map(Glyph::bits))
    }

    /// A frame of 1 to 2,000 digits from a byte for each digit: bit 0 is segment `a`, and bit 7 is
    /// the point after the digit.
    pub fn from_bytes(bytes: impl IntoIterator<Item = u8>) -> Result<Self> {
        let frame = Self::of(bytes.into_iter().take(MAX_DIGITS + 1));
        match frame.glyphs.len() {
            0 => refuse!(say::empty_frame()),
            1..=MAX_DIGITS => Ok(frame),
            _ => refuse!(Limit: say::frame_too_long(MAX_DIGITS)),
        }
    }

    pub(super) fn of(bytes: impl Iterator<Item = u8>) -> Self {
        let (glyphs, points) =
            bytes.map(|byte| (Glyph::from_bits(byte), byte & POINT != 0)).unzip();
        Self { glyphs, points, ..Self::default() }
    }

    pub(super) fn unsure(&self, place: usize) -> u8 {
        self.unsure.get(place).copied().unwrap_or(0)
    }

    /// Whether the digit at a place, counted from 0, could not be read.
    pub fn is_unread(&self, place: usize) -> bool {
        self.unsure(place) & UNREAD == UNREAD
    }

    /// The number of digits after the last point, or 0 if there is no point.
    pub(super) fn decimals(&self) -> usize {
        let before = self.points.iter().rposition(|&point| point).map(|at| at + 1);
        before
            .or(self.starts_with_point.then_some(0))
            .map_or(0, |before| self.points.len() - before)
    }

    /// The digits, from the left.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    /// The digits with their points, as [`from_bytes`](Self::from_bytes) takes them.
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.glyphs
            .iter()
            .zip(&self.points)
            .map(|(glyph, &point)| glyph.0 | if point { POINT } else { 0 })
    }
}

/// A frame that is being built, from left to right, while its text is parsed.
#[derive(Default)]
struct Digits {
    bytes: Vec<u8>,
    unsure: Vec<u8>,
    starts_with_point: bool,
}

impl Digits {
    fn push_unsure(&mut self, byte: u8, unsure: u8) {
        self.unsure.resize(self.bytes.len(), 0);
        self.unsure.push(unsure);
        self.bytes.push(byte);
    }

    /// Adds a point after the last digit. If there is a point there already, the new point gets a
    /// dark digit of its own.
    fn push_point(&mut self) {
        match self.bytes.last_mut() {
            Some(last) if *last & POINT == 0 => *last |= POINT,
            None if !self.starts_with_point => self.starts_with_point = true,
            _ => self.bytes.push(POINT),
        }
    }

    fn finish(self) -> Result<Frame> {
        Ok(Frame {
            starts_with_point: self.starts_with_point,
            unsure: self.unsure,
            ..Frame::from_bytes(self.bytes)?
        })
    }
}
