//! A display, and the faults that it may have.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{Bound, Font, Frame, Glyph, frame::characters::MINUS, lead::Lead};
use crate::{
    Setting,
    error::{Error, Result, quote, refuse},
    message::say,
};

const MAX_LISTED: usize = 1_000_000;
/// The limit on the number of listed readings multiplied by the number of digits.
const MAX_LISTED_DIGITS: usize = 20_000_000;

/// Which faults can occur.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Segments may be dead or stuck.
    #[default]
    Any,
    /// Faulty segments are always dark.
    Dead,
    /// Faulty segments are always lit.
    Stuck,
}

impl Kind {
    /// Of the segments in the mask `all`, those that can have this kind of fault, given that the
    /// segments in `lit` are seen lit.
    pub(super) fn may_be_faulty(self, lit: u64, all: u64) -> u64 {
        match self {
            Self::Any => all,
            Self::Dead => all & !lit,
            Self::Stuck => all & lit,
        }
    }

    /// The number of faults that make the intended glyph `driven` look like `seen`. `None` if
    /// faults of this kind cannot do so.
    pub(super) fn cost(self, driven: Glyph, seen: Glyph) -> Option<u8> {
        let wrong = driven.difference(seen);
        let allowed = self.may_be_faulty(seen.0.into(), 0x7f) as u8;
        (wrong.0 & !allowed == 0).then_some(wrong.count() as u8)
    }
}

impl Frame {
    /// The number of faults that make the intended glyph `driven` look like the glyph at `place`.
    /// It is 0 for any glyph if that digit could not be read.
    pub(super) fn cost(&self, kind: Kind, place: usize, driven: Glyph) -> Option<u8> {
        if self.is_unread(place) { Some(0) } else { kind.cost(driven, self.glyphs[place]) }
    }
}

impl FromStr for Kind {
    type Err = Error;

    /// Reads `any`, `dead` or `stuck`.
    fn from_str(word: &str) -> Result<Self> {
        match word.trim().to_ascii_lowercase().as_str() {
            "any" => Ok(Self::Any),
            "dead" => Ok(Self::Dead),
            "stuck" => Ok(Self::Stuck),
            _ => refuse!(say::not_a_kind_of_fault(quote(word))),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Any => "any",
            Self::Dead => "dead",
            Self::Stuck => "stuck",
        })
    }
}

/// How many faulty segments a reading may need, to be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faults {
    /// This many or fewer.
    AtMost(usize),
    /// Just this many.
    Exactly(usize),
    /// Any number.
    Any,
}

impl FromStr for Faults {
    type Err = Error;

    /// Reads `any`, a number (meaning at most that many), or `exactly` and a number.
    fn from_str(text: &str) -> Result<Self> {
        let exact = text.trim().strip_prefix("exactly");
        match exact.unwrap_or(text).trim().parse() {
            Ok(count) if exact.is_some() => Ok(Self::Exactly(count)),
            Ok(most) => Ok(Self::AtMost(most)),
            Err(_) if text.trim().eq_ignore_ascii_case("any") => Ok(Self::Any),
            Err(_) => {
                refuse!(say::not_a_number_of_faults(quote(text)))
            }
        }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(most) => write!(f, "{most}"),
            Self::Exactly(count) => write!(f, "exactly {count}"),
            Self::Any => f.write_str("any"),
        }
    }
}

impl Faults {
    /// The numbers of faults that are allowed. A display has only `7 · digits` segments, so any
    /// higher limit is lowered to `7 · digits + 1`.
    pub(super) fn range(self, digits: usize) -> RangeInclusive<usize> {
        let beyond = 7 * digits + 1;
        match self {
            Self::AtMost(most) => 0..=most.min(beyond),
            Self::Exactly(count) => count.min(beyond)..=count.min(beyond),
            Self::Any => 0..=beyond,
        }
    }
}

/// A display and its fault model. By default it has the standard font, shows leading zeros, can
/// show any number that fits, and lists ten readings.
#[derive(Clone, Debug)]
pub struct Display {
    pub(super) digits: Option<usize>,
    pub(super) min: Option<Bound>,
    pub(super) max: Option<Bound>,
    pub(super) faults: Option<Faults>,
    pub(super) kind: Kind,
    pub(super) font: Font,
    pub(super) blank_zeros: bool,
    pub(super) clock: bool,
    pub(super) signed: bool,
    pub(super) scrambled: bool,
    pub(super) bcd: bool,
    pub(super) step: i64,
    pub(super) list: usize,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            digits: None,
            min: None,
            max: None,
            faults: None,
            kind: Kind::Any,
            font: Font::default(),
            blank_zeros: false,
            clock: false,
            signed: false,
            scrambled: false,
            bcd: false,
            step: 0,
            list: 10,
        }
    }
}

impl Display {
    /// The default display.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of digits, up to 2,000. By default it is taken from the reading, the maximum or
    /// the frames.
    pub fn digits(self, digits: usize) -> Self {
        Self { digits: Some(digits), ..self }
    }

    /// The lowest valid reading, in the reading's own units.
    pub fn min(self, reading: Bound) -> Self {
        Self { min: Some(reading), ..self }
    }

    /// The highest valid reading, in the reading's own units.
    pub fn max(self, reading: Bound) -> Self {
        Self { max: Some(reading), ..self }
    }

    /// How many faults are allowed. The default is at most one for [`misread`](Self::misread), and
    /// the fewest that explain the frames for [`recover`](Self::recover).
    pub fn faults(self, faults: Faults) -> Self {
        Self { faults: Some(faults), ..self }
    }

    /// Which faults can occur.
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// The digits' glyphs.
    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Whether leading zeros are dark. The last digit is always shown, and so are a clock's last
    /// three.
    pub fn blank_zeros(self, blank_zeros: bool) -> Self {
        Self { blank_zeros, ..self }
    }

    /// Whether the valid readings are the times from 00:00 to 23:59.
    pub fn clock(self, clock: bool) -> Self {
        Self { clock, ..self }
    }

    /// Whether a recovered reading may start with a minus sign. The lowest and the highest valid
    /// reading then apply to its absolute value, and all frames must have the same sign.
    pub fn signed(self, signed: bool) -> Self {
        Self { signed, ..self }
    }

    /// Whether the seven wires of a display that is recovered are in an unknown order.
    pub fn scrambled(self, scrambled: bool) -> Self {
        Self { scrambled, ..self }
    }

    /// Whether the digits of a display that is diagnosed go through a decoder, such as the 7447.
    pub fn bcd(self, bcd: bool) -> Self {
        Self { bcd, ..self }
    }

    /// The amount added to the true reading from one frame to the next. The reading wraps round at
    /// the ends of the valid range.
    pub fn step(self, step: i64) -> Self {
        Self { step, ..self }
    }

    /// How many readings to list. All of them are counted.
    pub fn list(self, readings: usize) -> Self {
        Self { list: readings, ..self }
    }

    /// The settings for the digits that follow `lead`. After a minus sign the step is negated,
    /// because the digits count down as a negative reading goes up.
    pub(super) fn after(&self, lead: Lead) -> Self {
        let step = if lead.is_negative { self.step.saturating_neg() } else { self.step };
        Self { step, ..self.clone() }
    }

    /// A quick lower bound on the number of faults that `frame` needs, or `None` if one of its
    /// digits rules out every reading.
    pub(super) fn least_faults(&self, frame: &Frame) -> Option<usize> {
        let extras =
            [(self.blank_zeros || self.signed).then_some(Glyph(0)), self.signed.then_some(MINUS)];
        let shapes = self.font.glyphs().into_iter().chain(extras.into_iter().flatten());
        let least = |place| {
            shapes
                .clone()
                .filter_map(|driven| frame.cost(self.kind, place, driven))
                .min()
                .map(usize::from)
        };
        (0..frame.glyphs.len()).map(least).sum()
    }

    /// An estimate of the work of recovering a display that counts, in comparisons of 64-bit words.
    /// It is 0 for a still display.
    pub(super) fn counting_work(&self, frames: &[Frame]) -> u64 {
        const PER_READING: u64 = 20;
        let (digits, decimals) = (frames[0].glyphs.len(), frames[0].decimals());
        let bound = |bound: &Option<Bound>| bound.as_ref()?.in_steps(decimals, false).to_u64();
        let highest = bound(&self.max).unwrap_or(10_u64.pow(digits.min(7) as u32));
        let readings = if self.clock {
            1_440
        } else {
            highest.saturating_sub(bound(&self.min).unwrap_or(0)).min(10_000_000)
        };
        if self.step == 0 { 0 } else { readings * (PER_READING + frames.len().min(100) as u64) }
    }

    pub(super) fn check_list(&self, digits: usize) -> Result<()> {
        let limit = MAX_LISTED.min(MAX_LISTED_DIGITS / digits);
        if self.list > limit {
            let cause = say::list_too_long(self.list, limit);
            return Err(Error::past_limit(cause, say::list_fewer(), &[Setting::List]));
        }
        Ok(())
    }
}
