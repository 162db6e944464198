//! Finding the other readings that a faulty display can show in place of a given true reading.

use super::{
    Display, Faults, Frame, Reading, Readings, dial::Dial, frame::POINT, lattice::Lattice,
    lead::Lead,
};
use crate::{
    Natural, Setting,
    error::{Error, Result, quote, refuse},
    message::say,
};

impl Display {
    /// The other valid readings that the display can show when the true one is `reading`: digits,
    /// or `HH:MM` on a clock. A sign and a point are kept as they are.
    /// It takes O(digits × faults) additions of big numbers.
    pub fn misread(&self, reading: &str) -> std::result::Result<Readings, Error> {
        let (dial, digits) = self.dial_showing(reading)?;
        let driven = dial.glyphs(&digits).unwrap_or_default();
        let lattice = Lattice::new(dial, |position, seen| self.kind.cost(driven[position], seen));
        let faults = self.faults.unwrap_or(Faults::AtMost(1)).range(digits.len());
        Ok(lattice.readings(&faults, Some(&digits), self.list.max(1)).listing(self.list))
    }

    /// How many readings [`misread`](Self::misread) finds. If any number of faults is allowed, the
    /// readings need not be counted separately for each number, so this takes only O(digits)
    /// additions.
    pub fn count_misreadings(&self, reading: &str) -> std::result::Result<Natural, Error> {
        if self.faults != Some(Faults::Any) {
            return Ok(self.clone().list(0).misread(reading)?.count().clone());
        }
        let (dial, digits) = self.dial_showing(reading)?;
        let driven = dial.glyphs(&digits).unwrap_or_default();
        let lattice =
            Lattice::new(dial, |position, seen| self.kind.cost(driven[position], seen).map(|_| 0));
        Ok(lattice.readings(&(0..=0), Some(&digits), 0).count().clone())
    }

    /// How the display shows `reading` when no segment is faulty.
    pub fn show(&self, reading: &str) -> std::result::Result<Reading, Error> {
        self.dial_showing(reading).map(|(dial, digits)| dial.reading(&digits, 0))
    }

    fn dial_showing(&self, reading: &str) -> Result<(Dial, Vec<u8>)> {
        let typed = match reading.trim().split_once(':') {
            Some((hours, minutes)) if self.clock && minutes.len() == 2 && !hours.is_empty() => {
                format!("{hours}{minutes}")
            }
            Some(_) if self.clock => {
                refuse!(say::not_a_time(quote(reading)))
            }
            Some(_) => {
                let cause = say::not_a_reading(quote(reading));
                return Err(Error::in_settings(cause, say::make_it_a_clock(), &[Setting::Clock]));
            }
            None => reading.trim().replacen(',', ".", 1),
        };
        let unsigned = typed.strip_prefix(['-', '−']).filter(|_| !self.clock);
        let lead = Lead { len: unsigned.iter().count(), is_negative: unsigned.is_some() };
        let typed = unsigned.unwrap_or(&typed);
        let decimals =
            typed.split_once('.').filter(|_| !self.clock).map(|(_, decimals)| decimals.len());
        let typed = typed.replacen('.', "", decimals.iter().count());
        let number: Natural = typed.parse()?;
        let longest_bound = self
            .max
            .as_ref()
            .map_or(0, |max| max.in_steps(decimals.unwrap_or(0), false).digits(0).len());
        let width =
            self.digits.unwrap_or(if self.clock { 4 } else { typed.len().max(longest_bound) });
        Dial::check_digits(width)?;
        self.check_list(width)?;
        let place = |after: usize| if Some(after) == decimals { POINT | 1 } else { 1 };
        let layout = Frame {
            starts_with_point: decimals == Some(width),
            ..Frame::of((0..lead.len + width).rev().map(place))
        };
        let dial = Dial::showing(self, &layout, lead)?;
        let digits = number.digits(width);
        if (digits.len() > width || decimals > Some(width)) && !self.clock {
            let cause = say::reading_too_long(quote(reading), width);
            return Err(Error::in_settings(cause, say::give_more_digits(), &[Setting::Digits]));
        }
        if digits.len() > width || dial.glyphs(&digits).is_none() {
            let (valid, settings): (_, &[Setting]) = if self.clock {
                (say::a_valid_time(), &[Setting::Clock])
            } else {
                (say::within_the_range(), &[Setting::Min, Setting::Max])
            };
            let cause = say::reading_not_valid(quote(reading), valid);
            return Err(Error::in_settings(cause, say::change_reading_or_range(), settings));
        }
        Ok((dial, digits))
    }
}
