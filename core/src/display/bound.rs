//! The lowest or the highest valid reading.

use std::{fmt, str::FromStr};

use dashu_int::UBig;

use crate::{
    Natural,
    error::{Error, quote, refuse},
    message::say,
};

/// A number in the reading's own units, such as `15` or `14.5`. It has no sign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bound {
    digits: Natural,
    decimals: usize,
}

impl Bound {
    /// The bound as a whole number of the last digit's units, on a display with `decimals` digits
    /// after its point. With one decimal, 14.5 is 145.
    pub(super) fn in_steps(&self, decimals: usize, rounds_up: bool) -> Natural {
        let unit = UBig::from(10_u8).pow(self.decimals);
        let scaled = &self.digits.0 * UBig::from(10_u8).pow(decimals);
        Natural(if rounds_up { (scaled + &unit - 1_u8) / unit } else { scaled / unit })
    }
}

impl<T: Into<Natural>> From<T> for Bound {
    fn from(whole: T) -> Self {
        Self { digits: whole.into(), decimals: 0 }
    }
}

impl FromStr for Bound {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (whole, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text, ""));
        if text.contains(',') && decimals.len() == 3 {
            refuse!(say::ambiguous_comma(quote(text)));
        }
        let digits =
            format!("{whole}{decimals}").parse().map_err(|error: Error| match error.kind() {
                crate::ErrorKind::Limit => error,
                _ => Error::new(say::not_a_bound(quote(text))),
            })?;
        Ok(Self { digits, decimals: decimals.len() })
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = crate::natural::digit_text(&self.digits.digits(self.decimals + 1));
        if self.decimals > 0 {
            text.insert(text.len() - self.decimals, '.');
        }
        f.pad(&text)
    }
}
