//! The broken keys, and the nearest numbers that can be typed without them.

use std::{fmt, str::FromStr};

use super::Direction;
use crate::{
    error::{Error, quote, refuse},
    message::say,
};

/// A set of keys. It is parsed from digits, ranges of digits, `up` or `+`, and `down` or `-`.
///
/// ```
/// use fewest_core::remote::Keys;
///
/// assert_eq!("6,7,8,up".parse::<Keys>()?, "6-8 +".parse()?);
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    digits: [bool; 10],
    up: bool,
    down: bool,
}

impl Keys {
    /// No keys.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a digit's key. It fails if `digit` is greater than 9.
    pub fn with_digit(mut self, digit: u8) -> Result<Self, Error> {
        match self.digits.get_mut(usize::from(digit)) {
            Some(key) => *key = true,
            None => refuse!(say::not_a_digit_key(digit)),
        }
        Ok(self)
    }

    /// Adds up or down.
    pub fn with_direction(self, direction: Direction) -> Self {
        if direction == Direction::Up {
            Self { up: true, ..self }
        } else {
            Self { down: true, ..self }
        }
    }

    pub(crate) fn has_digit(self, digit: u8) -> bool {
        self.digits[usize::from(digit)]
    }

    pub(super) fn has_direction(self, direction: Direction) -> bool {
        if direction == Direction::Up { self.up } else { self.down }
    }

    fn working(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        (0..10).filter(move |&digit| !self.has_digit(digit))
    }

    /// The lowest number that is at least `bound` and can be typed without these keys.
    pub(super) fn lowest_from(self, bound: &[u8], width: Option<usize>) -> Option<Vec<u8>> {
        let lowest = self.working().next()?;
        match width {
            Some(width) if bound.len() > width => return None,
            Some(width) if bound.len() < width && lowest > 0 => return Some(vec![lowest; width]),
            _ => {}
        }
        nearest(bound, &self.working(), |digit, wanted| digit > wanted).or_else(|| {
            let mut longer = vec![lowest; bound.len() + 1];
            longer[0] = self.working().find(|&digit| digit > 0)?;
            width.is_none_or(|width| longer.len() <= width).then_some(longer)
        })
    }

    /// The highest number that is at most `bound` and can be typed without these keys.
    pub(super) fn highest_to(self, bound: &[u8], width: Option<usize>) -> Option<Vec<u8>> {
        let highest = self.working().next_back()?;
        let found = match width {
            Some(width) if bound.len() > width => vec![highest; width],
            _ => nearest(bound, &self.working().rev(), |digit, wanted| digit < wanted)
                .unwrap_or_else(|| vec![highest; bound.len() - 1]),
        };
        let needs_padding = width.is_some_and(|width| found.len() < width);
        (!(found.is_empty() || needs_padding && self.has_digit(0))).then_some(found)
    }
}

/// The string of working digits that is nearest to `bound` on one side, and has the same length. It
/// keeps the longest possible prefix of `bound`, then has the nearest digit that `passes` the
/// bound's digit, and is filled up with the first digit of `working`. So `working` must be
/// ascending to search upwards, and descending to search downwards.
fn nearest(
    bound: &[u8],
    working: &(impl Iterator<Item = u8> + Clone),
    passes: impl Fn(u8, u8) -> bool,
) -> Option<Vec<u8>> {
    let is_working: [bool; 10] =
        std::array::from_fn(|digit| working.clone().any(|key| usize::from(key) == digit));
    let Some(first_broken) = bound.iter().position(|&digit| !is_working[usize::from(digit)]) else {
        return Some(bound.to_vec());
    };
    let (place, digit) = (0..=first_broken).rev().find_map(|place| {
        Some((place, working.clone().find(|&digit| passes(digit, bound[place]))?))
    })?;
    let mut digits = bound[..place].to_vec();
    digits.push(digit);
    digits.resize(bound.len(), working.clone().next()?);
    Some(digits)
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (0..10).filter(|&digit| self.has_digit(digit)).map(|digit| digit.to_string());
        let arrows = [self.up.then(|| "up".into()), self.down.then(|| "down".into())];
        f.pad(&digits.chain(arrows.into_iter().flatten()).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Keys {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut keys = Self::default();
        let lower = text.to_lowercase();
        let mut rest = lower.as_bytes();
        while !rest.is_empty() {
            rest = match rest {
                [low @ b'0'..=b'9', b'-', high @ b'0'..=b'9', rest @ ..] => {
                    if low > high || rest.first().is_some_and(u8::is_ascii_digit) {
                        refuse!(say::not_a_range_of_keys(quote(text)));
                    }
                    keys.digits[usize::from(low - b'0')..=usize::from(high - b'0')].fill(true);
                    rest
                }
                [digit @ b'0'..=b'9', rest @ ..] => {
                    keys.digits[usize::from(digit - b'0')] = true;
                    rest
                }
                [b'-', b'-', ..] | [b'+', b'+', ..] => refuse!(say::no_such_key(quote(text))),
                [b'+', rest @ ..] | [b'u', b'p', rest @ ..] => {
                    keys.up = true;
                    rest
                }
                [b'-', rest @ ..] | [b'd', b'o', b'w', b'n', rest @ ..] => {
                    keys.down = true;
                    rest
                }
                [b',' | b';' | b' ' | b'\t', rest @ ..] => rest,
                _ => refuse!(say::not_keys(quote(text))),
            };
        }
        Ok(keys)
    }
}
