//! Answering the page's question of why a display shows the wrong thing.

use fewest_core::display::{Display, Frame, FrameFormat, Miswiring};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{DisplayState, MAX_DIGITS};
use crate::{
    Result,
    field::{about, given},
    wording::{translate, translate_with, worded},
};

/// One test: the frame that was sent and the frame that was seen, as the user typed them. A test is
/// ignored until both are filled in.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Test {
    sent: String,
    seen: String,
}

/// The bytes of the sent and the seen frame of each test. A frame that cannot be parsed is empty.
#[derive(Serialize, Tsify)]
pub struct TestBytes(Vec<[Vec<u8>; 2]>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosed {
    simplest: Option<Explanation>,
    rivals: Vec<Vec<String>>,
    /// The bytes of the test to send next.
    next: Option<Vec<u8>>,
    /// The bytes of `next`, converted to the user's order of bits and polarity.
    sendable: Vec<u8>,
    /// The number to send next, if the test must go through the user's table of digits or decoder.
    next_digits: Option<String>,
    /// C code that compensates for the cause. There is no code while the cause is in doubt.
    code: Option<String>,
    is_all_dark: bool,
    is_settled: bool,
    untested: usize,
    misfit: Option<String>,
    /// If nothing fits, the tests that no known cause explains together, each as its sent and seen
    /// bytes.
    conflict: Vec<[Vec<u8>; 2]>,
}

#[derive(Serialize, Tsify)]
struct Explanation {
    causes: Vec<String>,
    /// For each place, the sent digit that shows there, from 0.
    order: Vec<Option<usize>>,
    /// The places that are upside down, from 0.
    rotated: Vec<usize>,
    /// Each wire, and the segment that it lights.
    wires: Vec<(char, char)>,
    dead: Vec<u8>,
    stuck: Vec<u8>,
}

fn causes(miswiring: &Miswiring) -> Vec<String> {
    miswiring.causes().iter().map(worded).collect()
}

impl DisplayState {
    fn format(&self) -> Result<FrameFormat> {
        let format =
            FrameFormat::new().mixed(true).active_low(self.active_low).decimal(self.decimal);
        let format = given(format, "Font", &self.font, FrameFormat::font)?;
        match self.bits.trim() {
            "" => Ok(format),
            order => Ok(format.bit_order(order).map_err(|error| about("Order of bits", &error))?),
        }
    }

    pub fn test_bytes(self) -> Result<TestBytes> {
        let format = self.format().unwrap_or_default();
        let seen = format.clone().decimal(false);
        let bytes = |format: &FrameFormat, text| {
            format
                .parse(text)
                .map_or(vec![], |frame: Frame| frame.bytes().take(MAX_DIGITS).collect())
        };
        Ok(TestBytes(
            self.tests
                .iter()
                .map(|test| [bytes(&format, &test.sent), bytes(&seen, &test.seen)])
                .collect(),
        ))
    }

    pub(super) fn diagnose(&self) -> Result<Diagnosed> {
        let (format, mut tests) = (self.format()?, vec![]);
        for (number, Test { sent, seen }) in (1..).zip(&self.tests) {
            let frame = |name, format: &FrameFormat, text| {
                format.parse(text).map_err(|error| about(&translate_with(name, &[&number]), &error))
            };
            if !sent.trim().is_empty() && !seen.trim().is_empty() {
                tests.push((
                    frame("Sent in test {0}", &format, sent)?,
                    frame("Seen in test {0}", &format.clone().decimal(false), seen)?,
                ));
            }
        }
        if tests.is_empty() {
            return Err(translate("give what you sent, and what you see").into());
        }
        let diagnosis = given(Display::new().bcd(self.bcd), "Font", &self.font, Display::font)?
            .diagnose(&tests, &format)?;
        Ok(Diagnosed {
            simplest: diagnosis.simplest().map(|best| Explanation {
                causes: causes(best),
                order: best.digit_order().to_vec(),
                rotated: best.rotated(),
                wires: best.wires().into_iter().collect(),
                dead: best.dead().to_vec(),
                stuck: best.stuck().to_vec(),
            }),
            rivals: diagnosis.rivals().iter().map(causes).collect(),
            next: diagnosis.next().map(|frame| frame.bytes().collect()),
            sendable: diagnosis.next_bytes().unwrap_or_default().to_vec(),
            next_digits: diagnosis.next_digits().map(Into::into),
            conflict: diagnosis
                .conflict()
                .iter()
                .map(|&test| [&tests[test].0, &tests[test].1].map(|frame| frame.bytes().collect()))
                .collect(),
            code: diagnosis.code().map(Into::into),
            is_all_dark: diagnosis.is_all_dark(),
            is_settled: diagnosis.is_settled(),
            untested: diagnosis.untested_segments(),
            misfit: diagnosis.reason().map(worded),
        })
    }
}
