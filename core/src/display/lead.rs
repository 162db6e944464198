//! What stands before the digits of a reading.

use super::{Glyph, frame::characters::MINUS};

/// The places before the digits. They are dark, but for a minus sign in the last.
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
