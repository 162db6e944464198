//! From a true reading to the others that faults can show.

use super::{Display, Faults, Reading, Readings, dial::Dial, lattice::Lattice};
use crate::{
    Natural,
    error::{Error, Result, quote, refuse},
};

impl Display {
    /// The other valid readings that the display can show when the true one is `reading`: digits,
    /// or `HH:MM` on a clock. It takes O(digits × faults) additions of big numbers.
    pub fn misread(&self, reading: &str) -> std::result::Result<Readings, Error> {
        let (dial, digits) = self.dial_showing(reading)?;
        let driven = dial.reading(&digits, 0).glyphs;
        let lattice = Lattice::new(&dial, |position, seen| self.kind.cost(driven[position], seen));
        let faults = self.faults.unwrap_or(Faults::AtMost(1)).range(digits.len());
        Ok(lattice.readings(&faults, Some(&digits), self.list))
    }

    /// How the display shows `reading` when nothing is faulty.
    pub fn show(&self, reading: &str) -> std::result::Result<Reading, Error> {
        self.dial_showing(reading).map(|(dial, digits)| dial.reading(&digits, 0))
    }

    fn dial_showing(&self, reading: &str) -> Result<(Dial, Vec<u8>)> {
        let typed = match reading.trim().split_once(':') {
            Some((hours, minutes)) if self.clock && minutes.len() == 2 && !hours.is_empty() => {
                format!("{hours}{minutes}")
            }
            Some(_) if self.clock => {
                refuse!("expected a time such as 08:59, found {}", quote(reading))
            }
            Some(_) => refuse!("{} is not a number; for a time, add --clock", quote(reading)),
            None => reading.trim().to_owned(),
        };
        let number: Natural = typed.parse()?;
        let longest_bound = self.max.as_ref().map_or(0, |max| max.digits(0).len());
        let width =
            self.digits.unwrap_or(if self.clock { 4 } else { typed.len().max(longest_bound) });
        let dial = Dial::new(self, width)?;
        let digits = number.digits(width);
        if digits.len() > width && !self.clock {
            refuse!("the reading {} does not fit --digits {width}", quote(reading));
        }
        if digits.len() > width || dial.glyphs(&digits).is_none() {
            let valid = if self.clock {
                "a time from 00:00 to 23:59 (--clock)"
            } else {
                "between --min and --max"
            };
            refuse!("the reading {} is not {valid}", quote(reading));
        }
        Ok((dial, digits))
    }
}
