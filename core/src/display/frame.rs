//! Reading the lit segments of a display, as people and programs write them.

use std::fmt;

use super::{Glyph, MAX_DIGITS};
use crate::{
    Setting,
    error::{Error, Result, quote, refuse},
};

/// The usual order, the MAX7219's, and that of `ssocr -X`.
const COMMON_ORDERS: [&str; 3] = ["gfedcba", "abcdefg", "dcegbfa"];

/// The lit segments of each digit at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame(pub(super) Vec<Glyph>);

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(Glyph::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl Frame {
    /// A frame of 1 to 2,000 digits, from the left.
    pub fn new(glyphs: impl IntoIterator<Item = Glyph>) -> Result<Self> {
        let glyphs: Vec<Glyph> = glyphs.into_iter().take(MAX_DIGITS + 1).collect();
        match glyphs.len() {
            0 => refuse!("a frame has one or more digits, as in 'acfg bc'"),
            1..=MAX_DIGITS => Ok(Self(glyphs)),
            _ => refuse!(Limit: "this frame is past the limit of {MAX_DIGITS} digits"),
        }
    }

    /// The digits, from the left.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.0
    }
}

/// How frames are written. Digits are separated by spaces, commas or colons. Each is its segments'
/// letters, `off`, a hex byte such as `0x6d` (bit 7 is ignored), or seven bits.
///
/// ```
/// use fewest_core::display::FrameFormat;
///
/// let max7219 = FrameFormat::new().bit_order("abcdefg")?;
/// assert_eq!(max7219.parse("5b 30")?, FrameFormat::new().parse("acdfg bc")?);
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrameFormat {
    order: Option<String>,
    active_low: bool,
}

impl FrameFormat {
    /// Letters, or bits in the order `gfedcba` where 1 is lit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the seven bits, most significant first. Digits are then never letters, and hex needs no `0x`.
    pub fn bit_order(self, order: &str) -> std::result::Result<Self, Error> {
        if !order.parse::<Glyph>().is_ok_and(|segments| segments.count() == 7) {
            let cause = format!("{} is not an order of bits", quote(order));
            return Err(Error::in_settings(
                cause,
                "name each of the letters a to g once, as in gfedcba",
                &[Setting::BitOrder],
            ));
        }
        Ok(Self { order: Some(order.trim().to_ascii_lowercase()), ..self })
    }

    /// Whether a 0 bit is lit.
    pub fn active_low(self, active_low: bool) -> Self {
        Self { active_low, ..self }
    }

    /// Reads one frame.
    pub fn parse(&self, text: &str) -> std::result::Result<Frame, Error> {
        let words =
            text.split(|symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ':' | ';'));
        let glyph = |(digit, word): (usize, &str)| {
            self.glyph(&word.to_ascii_lowercase())
                .map_err(|error| error.in_part(format_args!("digit {digit}")))
        };
        Frame::new(
            (1..)
                .zip(words.filter(|word| !word.is_empty()))
                .map(glyph)
                .collect::<Result<Vec<_>>>()?,
        )
    }

    fn glyph(&self, word: &str) -> Result<Glyph> {
        let number = |digits: &str, radix: u32, lengths: &[usize]| {
            u8::from_str_radix(digits, radix)
                .ok()
                .filter(|_| lengths.contains(&digits.len()) && !digits.starts_with('+'))
        };
        let hex = word.strip_prefix("0x").or(self.order.as_ref().map(|_| word));
        let byte = number(word, 2, &[7])
            .or_else(|| number(word.strip_prefix("0b")?, 2, &[7, 8]))
            .or_else(|| number(hex?, 16, &[1, 2]));
        match byte {
            Some(byte) => Ok(self.unscramble(byte)),
            None if word == "off" => Ok(Glyph(0)),
            None if self.order.is_some() => Err(Error::in_settings(
                format!("expected a hex byte or seven bits, found {}", quote(word)),
                "for letters, give no order of bits",
                &[Setting::BitOrder],
            )),
            None if word.contains(|symbol: char| symbol.is_ascii_digit()) => {
                Err(Error::in_settings(
                    format!(
                        "expected the lit segments as letters (acdfg), a hex byte (0x6d) or seven bits, found {}",
                        quote(word)
                    ),
                    "for hex without 0x, give the order of its bits",
                    &[Setting::BitOrder],
                ))
            }
            None if self.active_low => Err(Error::in_settings(
                format!("{} is letters, which name the lit segments", quote(word)),
                "invert only bits",
                &[Setting::ActiveLow],
            )),
            None => word.parse(),
        }
    }

    fn unscramble(&self, byte: u8) -> Glyph {
        let lit = if self.active_low { !byte } else { byte };
        let letters = self.order.as_deref().unwrap_or(COMMON_ORDERS[0]).bytes().rev();
        Glyph(
            letters
                .enumerate()
                .fold(0, |bits, (bit, letter)| bits | (lit >> bit & 1) << (letter - b'a')),
        )
    }

    /// The other common ways to read the same bits, each with the options that select it.
    /// There are none if the frames use letters.
    pub fn alternatives<'a>(
        &self,
        frames: impl IntoIterator<Item = &'a str>,
    ) -> Vec<(String, Self)> {
        let refusing_letters = self.clone().active_low(true);
        if frames.into_iter().any(|frame| refusing_letters.parse(frame).is_err()) {
            return vec![];
        }
        let own = self.order.as_deref().unwrap_or(COMMON_ORDERS[0]);
        let orders =
            std::iter::once(own).chain(COMMON_ORDERS.into_iter().filter(|&order| order != own));
        let formats =
            orders.flat_map(|order| [self.active_low, !self.active_low].map(|low| (order, low)));
        let describe = |(order, active_low): (&str, bool)| {
            let polarity = match (active_low, self.active_low) {
                (true, _) => " --active-low",
                (false, true) => " and no --active-low",
                (false, false) => "",
            };
            (
                format!("--bits {order}{polarity}"),
                Self { order: Some(order.to_owned()), active_low },
            )
        };
        formats.skip(1).map(describe).collect()
    }
}
