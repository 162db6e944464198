//! The valid readings of a display, as an automaton that reads digits from the left.
//!
//! A prefix matters in only three ways: it may still equal the start of the minimum, it may still
//! equal the start of the maximum, and it may be all leading zeros.

use super::{Display, Font, Glyph, MAX_DIGITS, Reading};
use crate::{
    Natural, Setting,
    error::{Error, Result, quote},
    natural::digit_text,
};

/// A set of the flags below.
pub(super) type State = usize;
const ON_MIN: State = 1;
const ON_MAX: State = 2;
const LEADING: State = 4;
pub(super) const START: State = ON_MIN | ON_MAX | LEADING;
pub(super) const STATES: usize = 8;

/// A digit that may come next, what it drives the segments to, and the state after it.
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
    /// A leading zero is dark in this many positions.
    blankable: usize,
}

impl Dial {
    pub fn new(display: &Display, digits: usize) -> Result<Self> {
        if !(1..=MAX_DIGITS).contains(&digits) {
            let cause =
                format!("a display has from 1 to {MAX_DIGITS} digits (the limit), not {digits}");
            return Err(Error::past_limit(cause, "change their number", &[Setting::Digits]));
        }
        display.check_list(digits)?;
        let (min, max) = if display.clock {
            clock_range(display, digits)?
        } else {
            number_range(display, digits)?
        };
        let blankable = match (display.blank_zeros, display.clock) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => digits - 1,
        };
        Ok(Self { min, max, is_clock: display.clock, font: display.font, blankable })
    }

    pub fn digits(&self) -> usize {
        self.min.len()
    }

    /// In ascending order of digits.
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

    /// The glyphs of a reading or the start of one, if it is valid.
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

    /// `digits` must be a valid reading.
    pub fn reading(&self, digits: &[u8], faults: usize) -> Reading {
        Reading { text: self.text(digits), faults, glyphs: self.glyphs(digits).unwrap_or_default() }
    }
}

fn clock_range(display: &Display, digits: usize) -> Result<(Vec<u8>, Vec<u8>)> {
    if display.min.is_some() || display.max.is_some() {
        return Err(Error::in_settings(
            "a clock's readings are 00:00 to 23:59",
            "leave out the lowest and the highest",
            &[Setting::Min, Setting::Max],
        ));
    }
    if digits != 4 {
        let cause = format!("a clock has 4 digits, not {digits}");
        return Err(Error::in_settings(cause, "give four, or make it no clock", &[Setting::Clock]));
    }
    Ok((vec![0; 4], vec![2, 3, 5, 9]))
}

fn number_range(display: &Display, digits: usize) -> Result<(Vec<u8>, Vec<u8>)> {
    let bound = |bound: &Option<Natural>, setting: Setting, default: u8| match bound {
        None => Ok(vec![default; digits]),
        Some(bound) => match bound.digits(digits) {
            padded if padded.len() == digits => Ok(padded),
            _ => Err(Error::in_settings(
                format!("the bound {} does not fit a display of {digits} digits", quote(bound)),
                "lower it",
                &[setting],
            )),
        },
    };
    let (min, max) = (bound(&display.min, Setting::Min, 0)?, bound(&display.max, Setting::Max, 9)?);
    if min > max {
        let cause = "the lowest reading is above the highest";
        return Err(Error::in_settings(cause, "change one", &[Setting::Min, Setting::Max]));
    }
    Ok((min, max))
}
