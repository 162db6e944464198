//! The *dial*: the valid readings of a display, as an automaton that reads digits from the left.
//!
//! The state after some digits is three flags: whether those digits equal the start of the minimum,
//! whether they equal the start of the maximum, and whether they are all dark leading zeros.

use super::{Bound, Display, Font, Frame, Glyph, MAX_DIGITS, Reading, lead::Lead};
use crate::{
    Natural, Setting,
    error::{Error, Result, quote},
    message::say,
    natural::digit_text,
};

/// A set of the flags below.
pub(super) type State = usize;
const ON_MIN: State = 1;
const ON_MAX: State = 2;
const LEADING: State = 4;
pub(super) const START: State = ON_MIN | ON_MAX | LEADING;
pub(super) const STATES: usize = 8;

/// A transition: a digit that may come next, the glyph that shows it, and the state after it.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub digit: u8,
    pub glyph: Glyph,
    pub next: State,
}

pub(super) struct Dial {
    pub min: Vec<u8>,
    pub max: Vec<u8>,
    pub is_clock: bool,
    font: Font,
    /// The number of positions, from the left, in which a leading zero is dark.
    blankable: usize,
    pub lead: Lead,
    /// A frame that gives the positions of the decimal points, which are the same for every
    /// reading.
    layout: Frame,
}

impl Dial {
    pub fn check_digits(digits: usize) -> Result<()> {
        if !(1..=MAX_DIGITS).contains(&digits) {
            let cause = say::number_of_digits(MAX_DIGITS, digits);
            return Err(Error::past_limit(cause, say::change_their_number(), &[Setting::Digits]));
        }
        Ok(())
    }

    /// The dial of a display that has as many places as `layout`, and its points in the same
    /// positions.
    pub fn showing(display: &Display, layout: &Frame, lead: Lead) -> Result<Self> {
        let digits = layout.glyphs.len() - lead.len;
        // A zero just before the point, as in 0.5, is lit unless the frame has that place dark.
        let point = layout.points[lead.len..].iter().position(|&point| point);
        let before_point = point.map(|at| at + usize::from(layout.glyphs[lead.len + at].0 == 0));
        let (min, max) = if display.clock {
            clock_range(display, digits)?
        } else {
            number_range(display, digits, layout.decimals(), lead)?
        };
        let blankable = match (display.blank_zeros, display.clock) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => before_point.unwrap_or(digits).min(digits - 1),
        };
        Ok(Self {
            min,
            max,
            is_clock: display.clock,
            font: display.font,
            blankable,
            lead,
            layout: layout.clone(),
        })
    }

    pub fn digits(&self) -> usize {
        self.min.len()
    }

    /// The transitions from `state` at `position`, in ascending order of digits.
    pub fn moves(&self, position: usize, state: State) -> impl Iterator<Item = Move> {
        let top = if self.is_clock && position == 2 { 5 } else { 9 };
        let lowest = if state & ON_MIN != 0 { self.min[position] } else { 0 };
        let highest = if state & ON_MAX != 0 { self.max[position] } else { top };
        (lowest..=highest).map(move |digit| {
            let is_blank = state & LEADING != 0 && digit == 0 && position < self.blankable;
            let flag = |flag: State, holds: bool| if holds { state & flag } else { 0 };
            Move {
                digit,
                glyph: if is_blank { Glyph(0) } else { self.font.glyphs()[usize::from(digit)] },
                next: flag(ON_MIN, digit == lowest)
                    | flag(ON_MAX, digit == highest)
                    | flag(LEADING, is_blank),
            }
        })
    }

    /// The glyphs that show `digits`, or `None` if no valid reading starts with those digits.
    pub fn glyphs(&self, digits: &[u8]) -> Option<Vec<Glyph>> {
        let mut state = START;
        let glyph = |(position, &digit)| {
            let taken = self.moves(position, state).find(|next| next.digit == digit)?;
            state = taken.next;
            Some(taken.glyph)
        };
        digits.iter().enumerate().map(glyph).collect()
    }

    pub fn text(&self, digits: &[u8]) -> String {
        let mut text = digit_text(digits);
        if self.is_clock {
            text.insert(2, ':');
        }
        text
    }

    /// Makes a `Reading` that needs `faults` faults. `digits` must be a valid reading.
    pub fn reading(&self, digits: &[u8], faults: usize) -> Reading {
        let glyphs = self.lead.glyphs().chain(self.glyphs(digits).unwrap_or_default()).collect();
        let frame = Frame { glyphs, source: None, unsure: vec![], ..self.layout.clone() };
        Reading {
            text: self.text(digits),
            full_text: self.full_text(digits, &self.layout),
            faults,
            frame,
        }
    }

    /// The reading as text, with its sign and the points of `layout`. A clock's points are left
    /// out, because they often stand for its colon.
    pub fn full_text(&self, digits: &[u8], layout: &Frame) -> String {
        if self.is_clock {
            return self.text(digits);
        }
        let (in_lead, points) = layout.points.split_at(self.lead.len);
        let mut text = String::from(if self.lead.is_negative { "-" } else { "" });
        text.extend((layout.starts_with_point || in_lead.contains(&true)).then_some('.'));
        for (&digit, &point) in digits.iter().zip(points) {
            text.extend([char::from(b'0' + digit)].into_iter().chain(point.then_some('.')));
        }
        text
    }

    /// The number of valid readings, or `None` if it exceeds the limit for a display that counts.
    pub fn count(&self) -> Option<usize> {
        const MAX_READINGS: usize = 10_000_000;
        self.index(&self.max)
            .map(|last| last.saturating_add(1))
            .filter(|&count| count <= MAX_READINGS)
    }

    fn index(&self, digits: &[u8]) -> Option<usize> {
        let offset =
            usize::try_from(Natural::from_digits(digits).0 - Natural::from_digits(&self.min).0)
                .ok()?;
        Some(if self.is_clock { offset / 100 * 60 + offset % 100 } else { offset })
    }

    /// The digits of the valid reading at `index`, counted from 0 in ascending order.
    pub fn nth(&self, index: usize) -> Vec<u8> {
        let offset = if self.is_clock { index / 60 * 100 + index % 60 } else { index };
        Natural(Natural::from_digits(&self.min).0 + offset).digits(self.digits())
    }

    /// The reading that is `step` after `digits`, wrapping round at the ends of the range.
    pub fn advanced(&self, digits: &[u8], step: i64) -> Vec<u8> {
        let count = self.count().unwrap_or(1);
        self.nth((self.index(digits).unwrap_or(0) + step.rem_euclid(count as i64) as usize) % count)
    }
}

fn clock_range(display: &Display, digits: usize) -> Result<(Vec<u8>, Vec<u8>)> {
    if display.min.is_some() || display.max.is_some() {
        return Err(Error::in_settings(
            say::clock_has_own_range(),
            say::leave_out_the_range(),
            &[Setting::Min, Setting::Max],
        ));
    }
    if digits != 4 {
        let cause = say::clock_has_four_digits(digits);
        return Err(Error::in_settings(cause, say::give_four_digits(), &[Setting::Clock]));
    }
    Ok((vec![0; 4], vec![2, 3, 5, 9]))
}

fn number_range(
    display: &Display,
    digits: usize,
    decimals: usize,
    lead: Lead,
) -> Result<(Vec<u8>, Vec<u8>)> {
    let bound = |bound: &Option<Bound>, setting: Setting, default: u8| {
        let Some(bound) = bound else { return Ok(vec![default; digits]) };
        match bound.in_steps(decimals, setting == Setting::Min).digits(digits) {
            padded if padded.len() == digits => Ok(padded),
            // A sign or decimals may leave too few digits for a maximum that fits the display at
            // other times. Such a maximum excludes no reading here.
            _ if setting == Setting::Max && lead.len + decimals > 0 => Ok(vec![9; digits]),
            _ => Err(Error::in_settings(
                say::bound_too_long(quote(bound), digits),
                say::lower_the_bound(),
                &[setting],
            )),
        }
    };
    let (min, max) = (bound(&display.min, Setting::Min, 0)?, bound(&display.max, Setting::Max, 9)?);
    if min > max {
        let cause = say::readings_reversed();
        return Err(Error::in_settings(cause, say::change_one(), &[Setting::Min, Setting::Max]));
    }
    Ok((min, max))
}
