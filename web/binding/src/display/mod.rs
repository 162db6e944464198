//! The three questions of the page's display view: what a reading can be misread as, what some
//! frames really say, and why a display shows the wrong thing.

mod diagnosis;
mod readings;

use fewest_core::display::Display;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use self::diagnosis::TestBytes;
use self::{
    diagnosis::{Diagnosed, Test},
    readings::{Misread, Recovered},
};
use crate::{
    Result,
    field::given,
    wording::{translate, translate_with},
};

const MAX_DIGITS: usize = 16;
const MAX_FRAMES: usize = 12;

/// The state of the display view. Its strings hold the form's fields as the user typed them.
#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DisplayState {
    mode: Question,
    reading: String,
    /// A byte for each digit: bit 0 is segment a, and bit 7 is the point.
    frames: Vec<Vec<u8>>,
    tests: Vec<Test>,
    faults: String,
    kind: String,
    font: String,
    min: String,
    max: String,
    step: String,
    blank_zeros: bool,
    clock: bool,
    signed: bool,
    scrambled: bool,
    bits: String,
    active_low: bool,
    decimal: bool,
    bcd: bool,
    /// How many readings to list.
    listed: usize,
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Question {
    Misread,
    Recover,
    Diagnose,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DisplayAnswer {
    Misread(Misread),
    Recovered(Recovered),
    Diagnosed(Diagnosed),
}

fn check_digits(digits: usize) -> Result<()> {
    let refusal = || translate_with("this page has a limit of {0} digits", &[&MAX_DIGITS]).into();
    if digits > MAX_DIGITS { Err(refusal()) } else { Ok(()) }
}

impl DisplayState {
    pub fn checked(self) -> Result<Self> {
        let digits = self.frames.first().map_or(0, Vec::len);
        if digits == 0 || self.frames.iter().any(|frame| frame.len() != digits) {
            return Err(translate("each frame must have the same one or more digits").into());
        }
        if self.frames.len().max(self.tests.len()) > MAX_FRAMES {
            return Err(translate_with(
                "this page has a limit of {0} frames or tests",
                &[&MAX_FRAMES],
            )
            .into());
        }
        check_digits(digits).map(|()| self)
    }

    fn display(&self) -> Result<Display> {
        let mut display =
            Display::new().blank_zeros(self.blank_zeros).clock(self.clock).list(self.listed);
        display = given(display, "Most faults", &self.faults, Display::faults)?;
        display = given(display, "Kind of fault", &self.kind, Display::kind)?;
        display = given(display, "Font", &self.font, Display::font)?;
        display = given(display, "Lowest reading", &self.min, Display::min)?;
        given(display, "Highest reading", &self.max, Display::max)
    }

    pub fn answer(self) -> Result<DisplayAnswer> {
        Ok(match self.mode {
            Question::Misread => DisplayAnswer::Misread(self.misread()?),
            Question::Recover => DisplayAnswer::Recovered(self.recover()?),
            Question::Diagnose => DisplayAnswer::Diagnosed(self.diagnose()?),
        })
    }
}
