//! What a reading can turn into, and what some frames really say.

use fewest_core::{
    Setting,
    display::{self, Change, Display, Frame, Verdict},
};
use serde::Serialize;
use tsify::Tsify;

use super::{DisplayState, check_digits};
use crate::{
    Result,
    field::whole,
    wording::{label, worded},
};

#[derive(Serialize, Tsify)]
pub struct Readings {
    count: String,
    listed: Vec<Reading>,
}

#[derive(Serialize, Tsify)]
struct Reading {
    text: String,
    faults: usize,
    bytes: Vec<u8>,
}

#[derive(Serialize, Tsify)]
pub struct Misread {
    readings: Readings,
    truth: Vec<u8>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recovered {
    readings: Readings,
    /// For each digit, the segments that are dead in every explanation. `stuck` is the same for
    /// stuck segments.
    dead: Vec<u8>,
    stuck: Vec<u8>,
    /// What each frame reads.
    frames: Vec<String>,
    assumes_fewest: bool,
    /// Each scrambled wire, and the segment that it lights.
    wires: Vec<(char, char)>,
    suggestions: Vec<Suggestion>,
    misfit: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Suggestion {
    text: String,
    faults: usize,
    /// The suggested settings, as the page labels them. There are none if the suggestion is that
    /// the frame spells a word.
    words: Vec<String>,
    #[tsify(type = "Partial<DisplayState>")]
    changes: serde_json::Map<String, serde_json::Value>,
}

fn readings(readings: &display::Readings) -> Readings {
    let reading = |one: &display::Reading| Reading {
        text: one.full_text().into(),
        faults: one.faults(),
        bytes: one.frame().bytes().collect(),
    };
    Readings {
        count: readings.count().to_string(),
        listed: readings.listed().iter().map(reading).collect(),
    }
}

fn suggestion(suggestion: &display::Suggestion) -> Suggestion {
    // On the page, frames are entered by clicking segments and not as bytes. So no change to the
    // format of bits is ever suggested, and only these three settings can occur.
    let field = |change: &Change| match change.setting() {
        Setting::Font => Some(("font".into(), change.value()?.into())),
        Setting::BlankZeros => Some(("blankZeros".into(), true.into())),
        Setting::Signed => Some(("signed".into(), true.into())),
        _ => None,
    };
    Suggestion {
        text: suggestion.text().into(),
        faults: suggestion.faults(),
        words: suggestion.worded(label),
        changes: suggestion.changes().iter().filter_map(field).collect(),
    }
}

impl DisplayState {
    pub(super) fn misread(&self) -> Result<Misread> {
        let display = self.display()?;
        let truth: Vec<u8> = display.show(&self.reading)?.frame().bytes().collect();
        check_digits(truth.len())?;
        Ok(Misread { readings: readings(&display.misread(&self.reading)?), truth })
    }

    pub(super) fn recover(&self) -> Result<Recovered> {
        let frames = self.frames.iter().map(|bytes| Frame::from_bytes(bytes.iter().copied()));
        let display = self.display()?.signed(self.signed).scrambled(self.scrambled);
        let display = whole(display, "Step per frame", &self.step, Display::step)?;
        let recovery = display.recover(&frames.collect::<Result<Vec<_>, _>>()?)?;
        let certainly = |wanted: Verdict| {
            let byte = |digit: &[Verdict; 7]| {
                (0..7).map(|bit| u8::from(digit[bit] == wanted) << bit).sum()
            };
            recovery.segments().unwrap_or_default().iter().map(byte).collect()
        };
        Ok(Recovered {
            readings: readings(recovery.readings()),
            dead: certainly(Verdict::Dead),
            stuck: certainly(Verdict::Stuck),
            frames: recovery.frames().to_vec(),
            assumes_fewest: recovery.assumes_fewest_faults(),
            wires: recovery.wires().cloned().into_iter().flatten().collect(),
            suggestions: recovery.suggestions().iter().map(suggestion).collect(),
            misfit: recovery.misfit().map(|note| worded(&note.worded(label))),
        })
    }
}
