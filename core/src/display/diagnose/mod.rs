//! Why a display shows something other than what was sent.
//!
//! Follow one segment of one place through all the tests. If it ever changes, it works, and its
//! history must be that of the sent digit and wire behind it, perhaps inverted. If it never changes,
//! any wiring fits it, at the price of a fault. The simplest explanation is the cheapest by the
//! prices in `price.rs`.

mod assignment;
mod causes;
mod miswiring;
mod next;
mod price;
mod record;
mod search;

use serde::{Serialize, Serializer, ser::SerializeMap};

pub use self::miswiring::Miswiring;
use self::record::Record;
use super::{Display, Frame, FrameFormat, frame::letters};
use crate::error::{Error, refuse};

const MAX_DIGITS: usize = 16;
const MAX_TESTS: usize = 128;
/// A rival that is dearer by less than a fault is worth naming.
const CLOSE: u32 = price::FAULT - 1;

/// Why a display shows the wrong thing. It serializes to the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The simplest, and then those that come close.
    explanations: Vec<Miswiring>,
    next: Option<Frame>,
    table: Option<[u8; 10]>,
    untested: usize,
    reason: Option<String>,
}

impl Diagnosis {
    /// The simplest explanation, if any fits.
    pub fn simplest(&self) -> Option<&Miswiring> {
        self.explanations.first()
    }

    /// A few other explanations that are nearly as simple.
    pub fn rivals(&self) -> &[Miswiring] {
        self.explanations.get(1..).unwrap_or_default()
    }

    /// The test that best tells apart the explanations that still fit. `None` once no test could.
    pub fn next(&self) -> Option<&Frame> {
        self.next.as_ref()
    }

    /// The bytes that show 0 to 9, by the simplest explanation.
    pub fn table(&self) -> Option<[u8; 10]> {
        self.table
    }

    /// How many segments have not been sent both lit and dark, so that a fault there may not show.
    pub fn untested_segments(&self) -> usize {
        self.untested
    }

    /// If nothing fits, the cause as a clause.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }
}

impl Serialize for Diagnosis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let best = self.simplest();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry(
            "digit_order",
            &best.map(|best| best.digit_order().iter().map(|digit| digit + 1).collect::<Vec<_>>()),
        )?;
        map.serialize_entry("wires", &best.map(Miswiring::wires))?;
        map.serialize_entry("inverted", &best.map(Miswiring::is_inverted))?;
        map.serialize_entry("dead", &best.map(|best| best.fault_names(false)))?;
        map.serialize_entry("stuck", &best.map(|best| best.fault_names(true)))?;
        map.serialize_entry(
            "next",
            &self.next.as_ref().map(|next| next.bytes().map(letters).collect::<Vec<_>>()),
        )?;
        map.serialize_entry("table", &self.table)?;
        map.serialize_entry("causes", &best.map(Miswiring::causes))?;
        map.serialize_entry(
            "rivals",
            &self.rivals().iter().map(Miswiring::causes).collect::<Vec<_>>(),
        )?;
        self.reason.iter().try_for_each(|reason| map.serialize_entry("reason", reason))?;
        map.end()
    }
}

impl Display {
    /// Explains tests of one display of up to 16 digits, each a frame that was sent and the frame
    /// that was seen. The table is of this display's font, in `format`'s order of bits.
    ///
    /// ```
    /// use fewest_core::display::{Display, FrameFormat};
    ///
    /// let format = FrameFormat::new();
    /// let test = (format.parse("123456")?, format.parse("321654")?);
    /// let diagnosis = Display::new().diagnose(&[test], &format)?;
    /// assert_eq!(diagnosis.simplest().map(|best| best.digit_order()), Some(&[2, 1, 0, 5, 4, 3][..]));
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn diagnose(
        &self,
        tests: &[(Frame, Frame)],
        format: &FrameFormat,
    ) -> Result<Diagnosis, Error> {
        check(tests)?;
        let record = Record::new(tests);
        let mut explanations = search::explanations(&record);
        let Some(best) = explanations.first() else {
            return Ok(Diagnosis {
                explanations,
                next: None,
                table: None,
                untested: 0,
                reason: Some(misfit(tests)),
            });
        };
        let table = Some(self.font.glyphs().map(|glyph| format.encode(best.drive(glyph.0))));
        let (next, dearest) = (next::best_test(&record, &explanations), best.price + CLOSE);
        explanations.retain(|explanation| explanation.price <= dearest);
        explanations.truncate(4);
        Ok(Diagnosis { explanations, next, table, untested: record.untested(), reason: None })
    }
}

fn check(tests: &[(Frame, Frame)]) -> Result<(), Error> {
    if !(1..=MAX_TESTS).contains(&tests.len()) {
        refuse!(Limit: "expected from 1 to {MAX_TESTS} tests (the limit), found {}", tests.len());
    }
    let digits = tests[0].0.glyphs.len();
    if digits > MAX_DIGITS {
        refuse!(Limit: "a display of {digits} digits is past the limit of {MAX_DIGITS} for a diagnosis");
    }
    for (number, (sent, seen)) in (1..).zip(tests) {
        for (frame, name) in [(sent, "sent"), (seen, "seen")] {
            if frame.glyphs.len() != digits {
                refuse!(
                    "what was {name} in test {number} has {} digits, but the display has {digits}; write `off` for a dark digit, and `text:` before a number that could be bits or a byte",
                    frame.glyphs.len()
                );
            }
            if frame.starts_with_point {
                refuse!(
                    "what was {name} in test {number} starts with a point; write the digit that it belongs to, or `p` if that is dark"
                );
            }
        }
    }
    Ok(())
}

/// Names the test without which the rest fit, if there is just one.
fn misfit(tests: &[(Frame, Frame)]) -> String {
    const MAX_LEFT_OUT: usize = 8;
    let fit_without = |&left_out: &usize| {
        !search::explanations(&Record::new(&[&tests[..left_out], &tests[left_out + 1..]].concat()))
            .is_empty()
    };
    let odd: Vec<usize> = (0..tests.len())
        .filter(|_| (3..=MAX_LEFT_OUT).contains(&tests.len()))
        .filter(fit_without)
        .collect();
    let cause = "no digit order, wire order, polarity and lasting faults give all these tests";
    match odd[..] {
        [only] => format!("{cause}; without test {} the rest fit, so check that one", only + 1),
        _ => format!("{cause}; check them, or look for a loose wire, a short circuit or ghosting"),
    }
}
