//! The display view's question.

use fewest_core::display::{Display, Frame, Glyph, Readings};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Result, given, wording};

const LISTED: usize = 12;
const MAX_DIGITS: usize = 12;
const MAX_FRAMES: usize = 12;

/// Links store this, so its fields can be added to but never changed. Texts are as typed.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DisplayState {
    mode: Mode,
    reading: String,
    /// Bit 0 is segment `a`.
    frames: Vec<Vec<u8>>,
    faults: String,
    kind: String,
    font: String,
    min: String,
    max: String,
    step: String,
    blank_zeros: bool,
    clock: bool,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
enum Mode {
    Misread,
    Recover,
}

fn bits(glyphs: &[Glyph]) -> Vec<u8> {
    glyphs.iter().map(|glyph| glyph.bits()).collect()
}

fn describe(readings: &Readings) -> Value {
    let listed = readings.listed().iter().map(
        |one| json!({ "text": one.full_text(), "faults": one.faults(), "glyphs": bits(one.glyphs()) }),
    );
    json!({ "count": readings.count(), "listed": listed.collect::<Vec<_>>() })
}

impl DisplayState {
    pub fn checked(self) -> Result<Self> {
        let digits = self.frames.first().map_or(0, Vec::len);
        let is_even = self.frames.iter().all(|frame| frame.len() == digits);
        if !is_even || !(1..=MAX_DIGITS).contains(&digits) || self.frames.len() > MAX_FRAMES {
            return Err(format!("this page takes up to {MAX_FRAMES} frames, each of the same 1 to {MAX_DIGITS} digits").into());
        }
        Ok(self)
    }

    pub fn answer(&self) -> Result<Value> {
        let mut display =
            Display::new().blank_zeros(self.blank_zeros).clock(self.clock).list(LISTED);
        display = given(display, "Faults", &self.faults, Display::faults)?;
        display = given(display, "Kind", &self.kind, Display::kind)?;
        display = given(display, "Font", &self.font, Display::font)?;
        display = given(display, "Lowest reading", &self.min, Display::min)?;
        display = given(display, "Highest reading", &self.max, Display::max)?;
        match self.mode {
            Mode::Misread => {
                let shown = display.show(&self.reading)?;
                if shown.glyphs().len() > MAX_DIGITS {
                    return Err(format!(
                        "this page has a limit of {MAX_DIGITS} digits; the command line takes 2,000"
                    )
                    .into());
                }
                Ok(
                    json!({ "readings": describe(&display.misread(&self.reading)?), "shown": bits(shown.glyphs()) }),
                )
            }
            Mode::Recover => {
                let frame = |bits: &Vec<u8>| Frame::new(bits.iter().copied().map(Glyph::from_bits));
                let frames: Vec<Frame> = self.frames.iter().map(frame).collect::<Result<_, _>>()?;
                let recovery =
                    given(display, "Step", &self.step, Display::step)?.recover(&frames)?;
                Ok(json!({
                    "readings": describe(recovery.readings()),
                    "shown": self.frames[0],
                    "segments": recovery.segments(),
                    "reason": recovery.misfit().map(|note| note.worded(wording::label)),
                }))
            }
        }
    }
}
