//! The *lead*: the places that come before the digits of a reading, and may hold a minus sign.

use super::{Glyph, frame::characters::MINUS};

/// The places before the digits. They are dark, except that the last of them shows a minus sign if
/// the reading is negative.
#[derive(Clone, Copy, Default)]
pub(super) struct Lead {
    pub len: usize,
    pub is_negative: bool,
}

impl Lead {
    pub fn glyphs(self) -> impl Iterator<Item = Glyph> {
        (1..=self.len)
            .map(move |place| if self.is_negative && place == self.len { MINUS } else { Glyph(0) })
    }
}
