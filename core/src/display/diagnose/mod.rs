//! Why a display shows something other than what was sent.
//!
//! The words used in this module:
//! - A *test* is a frame that was sent to the display, with the frame that was then seen.
//! - A *place* is a position on the physical display. A *digit* is a position in the sent frame.
//! - A *wire* carries the bit that is meant for one segment, and is shared by all digits.
//! - A *history* says in which tests a segment was lit, or a wire was driven.
//! - A *fault* is a dead or stuck segment.
//! - A *quirk* is a cause that changes the signal itself, such as a short circuit (`quirk.rs`).
//! - A display is *transposed* if each sent byte drives one segment of all digits.
//! - An *explanation* is a wiring, with any faults and quirk, that fits the tests. Its *price*
//!   measures how unlikely it is (`price.rs`), and the simplest explanation is the cheapest.
//!
//! Follow one segment of one place through all the tests. If the segment ever changes, it works,
//! and its history must equal that of the digit and wire that drive it, perhaps inverted. If it
//! never changes, it fits any wiring, at the price of a fault.
//!
//! A diagnosis is *settled* only when the tests that could have disproved it have been run, and
//! their results were as it predicted.

mod assignment;
mod causes;
mod code;
mod colon;
mod explain;
mod input;
mod miswiring;
mod next;
mod price;
mod quirk;
mod record;
mod search;

use serde::{Serialize, Serializer, ser::SerializeMap};

pub use self::miswiring::Miswiring;
use self::{explain::Inquiry, quirk::Quirk};
use super::{Display, Frame, FrameFormat, font::letters};
use crate::{
    error::Error,
    message::{Message, listed, say},
};

/// Another explanation is reported as a rival if its price exceeds the lowest by at most this much,
/// which is less than the price of one fault.
const CLOSE: u32 = price::FAULT - 1;
/// The diagnosis is in doubt if a rival's price exceeds the lowest by at most this much.
const VERY_CLOSE: u32 = 1;
/// The diagnosis is also in doubt if the lowest price exceeds this, unless the tests hold at least
/// three observations of a segment for each unit of that price.
const FAR_FETCHED: u32 = 12;

/// Why a display shows the wrong thing. It serializes to the command line's JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// The simplest explanation, followed by those that are nearly as simple.
    explanations: Vec<Miswiring>,
    next: Option<Frame>,
    next_bytes: Option<Vec<u8>>,
    next_digits: Option<String>,
    table: Option<[u8; 10]>,
    /// C code that compensates for the simplest explanation. `None` while the diagnosis is in
    /// doubt.
    code: Option<String>,
    is_settled: bool,
    untested: usize,
    reason: Option<Message>,
    conflict: Vec<usize>,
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

    /// The frame to send next: the one that best tells apart the explanations that still fit, or
    /// that could disprove the only one left. `None` once no further test would help.
    pub fn next(&self) -> Option<&Frame> {
        self.next.as_ref()
    }

    /// The [next test](Self::next) as the bytes to send.
    pub fn next_bytes(&self) -> Option<&[u8]> {
        self.next_bytes.as_deref()
    }

    /// The [next test](Self::next) as a number, if it must be sent through a decoder or through the
    /// program's table of digits.
    pub fn next_digits(&self) -> Option<&str> {
        self.next_digits.as_deref()
    }

    /// Whether only one explanation is left, and it has passed the tests that could have disproved
    /// it.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// C code that compensates for the simplest explanation. Before the diagnosis is settled, this
    /// is `None` if that explanation is too complicated for the evidence, if it leaves a place
    /// dark, or if another explanation is about as simple.
    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    /// Whether no test lit anything.
    pub fn is_all_dark(&self) -> bool {
        self.simplest().is_some_and(|best| best.lit_places().next().is_none())
    }

    /// How many segments have not yet been sent both lit and dark. A fault in one of them may have
    /// gone unnoticed.
    pub fn untested_segments(&self) -> usize {
        self.untested
    }

    /// If no explanation fits, the indices of a set of tests that no known cause explains together.
    pub fn conflict(&self) -> &[usize] {
        &self.conflict
    }

    /// If no explanation fits, a clause that says why.
    pub fn reason(&self) -> Option<&Message> {
        self.reason.as_ref()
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
        map.serialize_entry("shorted", &best.map(Miswiring::shorted))?;
        map.serialize_entry("ghosting", &best.and_then(Miswiring::ghosting))?;
        map.serialize_entry("colon", &best.and_then(|best| best.colon))?;
        map.serialize_entry(
            "bcd",
            &best.and_then(|best| best.quirk).and_then(Quirk::decoder_inputs),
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
        map.serialize_entry("next_digits", &self.next_digits)?;
        map.serialize_entry("settled", &self.is_settled)?;
        map.serialize_entry("table", &self.table)?;
        map.serialize_entry("code", &self.code)?;
        map.serialize_entry("causes", &best.map(Miswiring::causes))?;
        map.serialize_entry(
            "rivals",
            &self.rivals().iter().map(Miswiring::causes).collect::<Vec<_>>(),
        )?;
        if let Some(reason) = &self.reason {
            map.serialize_entry("reason", reason)?;
            map.serialize_entry("conflict", &from_one(self.conflict.clone()))?;
        }
        map.end()
    }
}

impl Display {
    /// Explains tests of one display of up to 16 digits. Each test is the frame that was sent and
    /// the frame that was seen. The corrected table of digits in the result uses this display's
    /// font and `format`'s order of bits.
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
        input::check(tests, self)?;
        let inquiry = Inquiry::new(self, tests, format);
        let (record, mut explanations) = (&inquiry.record, inquiry.explanations(true));
        let Some(best) = explanations.first().cloned() else {
            return Ok(self.misfit(tests, format));
        };
        let next = next::next_test(&inquiry, &explanations).map(|sent| Frame::of(sent.into_iter()));
        let lights = record.lit_places().next().is_some();
        let is_settled = lights && next.is_none();
        let evidence = (record.lit_places().count() * record.wires * record.tests) as u32;
        let is_in_doubt = best.price > FAR_FETCHED.max(evidence / 3)
            || best.digit_order().contains(&None) && !best.has_a_colon_slot()
            || explanations.get(1).is_some_and(|rival| {
                rival.price <= best.price + VERY_CLOSE && rival.causes() != best.causes()
            });
        let has_table = self.bcd
            || explanations.iter().any(|own| matches!(own.quirk, Some(Quirk::WrongEntry { .. })));
        let number = |next: &Frame| quirk::as_number(&Vec::from_iter(next.bytes()), &self.font);
        let next_digits = next.as_ref().filter(|_| has_table).and_then(number);
        explanations.retain(|explanation| explanation.price <= best.price + CLOSE);
        explanations.dedup_by_key(|own| own.causes());
        explanations.truncate(if lights && !is_settled { 4 } else { 1 });
        Ok(Diagnosis {
            explanations,
            next_bytes: next
                .as_ref()
                .map(|next| next.bytes().map(|byte| format.encode(byte)).collect()),
            next,
            next_digits,
            table: lights.then(|| best.table(self.font, format, best.is_all_rotated())),
            code: (is_settled || lights && !is_in_doubt).then(|| best.code(self.font, format)),
            is_settled,
            untested: record.untested(),
            ..Diagnosis::default()
        })
    }

    /// The diagnosis when no explanation fits. It finds a minimal set of tests that conflict. If
    /// there is exactly one test whose removal makes all the others fit, it blames that test.
    fn misfit(&self, tests: &[(Frame, Frame)], format: &FrameFormat) -> Diagnosis {
        let fit_without = |numbers: &[usize], left_out: usize| {
            let rest = numbers.iter().filter(|&&number| number != left_out);
            let rest: Vec<_> = rest.map(|&number| tests[number].clone()).collect();
            rest.is_empty() || !Inquiry::new(self, &rest, format).explanations(false).is_empty()
        };
        let all: Vec<usize> = (0..tests.len()).collect();
        let mut conflict = all.clone();
        for &number in &all {
            if !fit_without(&conflict, number) {
                conflict.retain(|&other| other != number);
            }
        }
        let odd: Vec<usize> =
            conflict.iter().copied().filter(|&number| fit_without(&all, number)).collect();
        let start = match odd[..] {
            [only] => say::test_disagrees(only + 1),
            _ => say::tests_disagree(listed(conflict.iter().map(|number| number + 1))),
        };
        let reason = say::or_unknown_fault(start);
        Diagnosis { reason: Some(reason), conflict, ..Diagnosis::default() }
    }
}
