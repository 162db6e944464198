//! Why a display shows something other than what was sent.
//!
//! Follow one segment of one place through all the tests. If it ever changes, it works, and its
//! history must be that of the sent digit and wire behind it, perhaps inverted. If it never changes,
//! any wiring fits it, at the price of a fault. The simplest explanation is the cheapest by the
//! prices in `price.rs`.

mod assignment;
mod causes;
mod code;
mod miswiring;
mod next;
mod price;
mod record;
mod search;

use serde::{Serialize, Serializer, ser::SerializeMap};

pub use self::miswiring::Miswiring;
use self::{assignment::MAX_DIGITS, record::Record};
use super::{Display, Frame, FrameFormat, frame::letters};
use crate::error::{Error, refuse};

const MAX_TESTS: usize = 128;
/// A rival that is dearer by less than a fault is worth naming.
const CLOSE: u32 = price::FAULT - 1;
/// One that is dearer by no more than this leaves the answer in doubt.
const VERY_CLOSE: u32 = 1;
/// So does a price above this, unless the tests show three segments for each unit of it.
const FAR_FETCHED: u32 = 12;

/// Why a display shows the wrong thing. It serializes to the command line's JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// The simplest, and then those that come close.
    explanations: Vec<Miswiring>,
    next: Option<Frame>,
    next_bytes: Option<Vec<u8>>,
    table: Option<[u8; 10]>,
    /// There is none while the answer is in doubt.
    code: Option<String>,
    is_settled: bool,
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

    /// The [next test](Self::next) as the bytes to send.
    pub fn next_bytes(&self) -> Option<&[u8]> {
        self.next_bytes.as_deref()
    }

    /// Whether the tests have left one explanation.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// C that undoes the simplest explanation. Until the tests settle it, there is none if that is
    /// far-fetched, or has dark digits, or if another is about as simple.
    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    /// Whether no test lit anything.
    pub fn is_all_dark(&self) -> bool {
        self.simplest().is_some_and(|best| best.lit_places().next().is_none())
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
            &best.map(|best| {
                Vec::from_iter(best.digit_order().iter().map(|digit| digit.map(|at| at + 1)))
            }),
        )?;
        let from_one = |places: Vec<usize>| Vec::from_iter(places.into_iter().map(|at| at + 1));
        map.serialize_entry("rotated", &best.map(|best| from_one(best.rotated())))?;
        map.serialize_entry(
            "joined",
            &best.map(|best| Vec::from_iter(best.joined().into_iter().map(from_one))),
        )?;
        map.serialize_entry("transposed", &best.map(Miswiring::is_transposed))?;
        map.serialize_entry("wires", &best.map(Miswiring::wires))?;
        map.serialize_entry("inverted", &best.map(Miswiring::is_inverted))?;
        map.serialize_entry("dead", &best.map(|best| best.fault_names(false)))?;
        map.serialize_entry("stuck", &best.map(|best| best.fault_names(true)))?;
        map.serialize_entry(
            "next",
            &self.next.as_ref().map(|next| next.bytes().map(letters).collect::<Vec<_>>()),
        )?;
        map.serialize_entry("next_bytes", &self.next_bytes)?;
        map.serialize_entry("settled", &self.is_settled)?;
        map.serialize_entry("table", &self.table)?;
        map.serialize_entry("code", &self.code)?;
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
    /// let test = (format.parse("123")?, format.parse("32_")?);
    /// let diagnosis = Display::new().diagnose(&[test], &format)?;
    /// assert_eq!(diagnosis.simplest().map(|best| best.digit_order()), Some(&[Some(2), Some(1), None][..]));
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn diagnose(
        &self,
        tests: &[(Frame, Frame)],
        format: &FrameFormat,
    ) -> Result<Diagnosis, Error> {
        check(tests)?;
        let record = Record::new(tests);
        let mut explanations = search::explanations(&record, format.bits());
        let Some(best) = explanations.first().cloned() else {
            return Ok(Diagnosis { reason: Some(misfit(tests, format)), ..Diagnosis::default() });
        };
        let next = next::best_test(&record, &explanations);
        let lights = record.lit_places().next().is_some();
        let is_settled = lights && explanations.len() == 1;
        let evidence = (record.lit_places().count() * record.wires * record.tests) as u32;
        let is_in_doubt = best.price > FAR_FETCHED.max(evidence / 3)
            || best.digit_order().contains(&None)
            || explanations.get(1).is_some_and(|rival| rival.price <= best.price + VERY_CLOSE);
        explanations.retain(|explanation| explanation.price <= best.price + CLOSE);
        explanations.truncate(if lights { 4 } else { 1 });
        Ok(Diagnosis {
            explanations,
            next_bytes: next
                .as_ref()
                .map(|next| next.bytes().map(|byte| format.encode(byte)).collect()),
            next,
            table: lights.then(|| best.table(self.font, format, best.is_all_rotated())),
            code: (is_settled || lights && !is_in_doubt).then(|| best.code(self.font, format)),
            is_settled,
            untested: record.untested(),
            reason: None,
        })
    }
}

fn check(tests: &[(Frame, Frame)]) -> Result<(), Error> {
    if !(1..=MAX_TESTS).contains(&tests.len()) {
        refuse!(Limit: "expected from 1 to {MAX_TESTS} tests (the limit), found {}", tests.len());
    }
    let (digits, places) = (tests[0].0.glyphs.len(), tests[0].1.glyphs.len());
    if digits > MAX_DIGITS {
        refuse!(Limit: "a display of {digits} digits is past the limit of {MAX_DIGITS} for a diagnosis");
    }
    if places > digits {
        refuse!(
            "{places} digits were seen in test 1, but only {digits} sent; write `_` or `off` for each that was sent dark"
        );
    }
    for (number, (sent, seen)) in (1..).zip(tests) {
        if (0..sent.glyphs.len()).any(|place| sent.is_unread(place)) {
            refuse!("what was sent in test {number} has an unknown digit; only what was seen may");
        }
        // The test that is asked of a transposed display has eight digits.
        let digits = if sent.glyphs.len() == 8 { digits.max(8) } else { digits };
        for (frame, name, digits) in [(sent, "sent", digits), (seen, "seen", places)] {
            if frame.glyphs.len() != digits {
                refuse!(
                    "what was {name} in test {number} has {} digits, but in test 1 it has {digits}; write `_` or `off` for a dark digit",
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

/// Names the tests without any one of which the rest fit.
fn misfit(tests: &[(Frame, Frame)], format: &FrameFormat) -> String {
    let fits = |tests: &[(Frame, Frame)]| {
        !search::explanations(&Record::new(tests), format.bits()).is_empty()
    };
    let fit_without = |&number: &usize| {
        tests.len() > 1 && fits(&[&tests[..number - 1], &tests[number..]].concat())
    };
    let odd: Vec<usize> = (1..=tests.len()).filter(fit_without).collect();
    let advice = "look for a loose wire, a short circuit or ghosting";
    match odd[..] {
        [] => format!("more than one test disagrees with the others; check them, or {advice}"),
        [only] => format!("test {only} disagrees with the others; check it, or {advice}"),
        _ => format!(
            "tests {} disagree, and without any one of them the rest fit; check them, or {advice}",
            causes::listed(odd)
        ),
    }
}
