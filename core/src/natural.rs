//! Whole numbers of any size.

use std::{fmt, str::FromStr};

use dashu_int::UBig;

use crate::{
    error::{Error, quote, refuse},
    message::say,
};

/// The longest number that is read from text.
pub(crate) const MAX_DIGITS: usize = 1_000_000;

/// A whole number, 0 or more, of any size. JSON carries it as a decimal string.
///
/// ```
/// use fewest_core::Natural;
///
/// let large: Natural = "123456789012345678901234567890".parse()?;
/// assert!(large > Natural::from(u64::MAX));
/// assert_eq!(large.to_u64(), None);
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The number as a `u64`, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The decimal digits, most significant first, padded with zeros to at least `width`.
    pub(crate) fn digits(&self, width: usize) -> Vec<u8> {
        let text = self.0.to_string();
        let mut digits = vec![0; width.saturating_sub(text.len())];
        digits.extend(text.bytes().map(|digit| digit - b'0'));
        digits
    }

    pub(crate) fn from_digits(digits: &[u8]) -> Self {
        Self(digit_text(digits).parse().expect("digits are below ten"))
    }
}

pub(crate) fn digit_text(digits: &[u8]) -> String {
    digits.iter().map(|digit| char::from(b'0' + digit)).collect()
}

impl From<u64> for Natural {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl FromStr for Natural {
    type Err = Error;

    /// Reads up to a million decimal digits, with no sign or separators.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            refuse!(say::not_a_natural(quote(text)));
        }
        if text.len() > MAX_DIGITS {
            refuse!(Limit: say::number_too_long(text.len(), MAX_DIGITS));
        }
        Ok(Self(text.parse().expect("checked to be digits")))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl serde::Serialize for Natural {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
