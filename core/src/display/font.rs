//! Glyphs, which are sets of lit segments, and fonts, which have a glyph for each of the ten
//! digits.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{
    error::{Error, quote, refuse},
    message::say,
};

/// The segments in the order of their bits, with the decimal point last.
pub(super) const SEGMENTS: [char; 8] = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'p'];

/// The letters of the segments that are lit in `byte`, or `off` if none is.
pub(super) fn letters(byte: u8) -> String {
    let lit = SEGMENTS.iter().zip(0..).filter(|(_, bit)| byte >> bit & 1 == 1);
    if byte == 0 { "off".into() } else { lit.map(|(letter, _)| letter).collect() }
}

/// The lit segments of one digit. It is parsed from and printed as letters, or `off`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Glyph(pub(super) u8);

impl Glyph {
    /// The glyph whose [`bits`](Self::bits) these are. Bit 7 is ignored.
    pub(super) fn from_bits(bits: u8) -> Self {
        Self(bits & 0x7f)
    }

    /// Bit 0 is segment `a`, up to bit 6 for `g`.
    pub fn bits(self) -> u8 {
        self.0
    }

    /// The segments that are lit in one glyph and not in the other.
    pub(super) fn difference(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// How many segments are lit.
    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl FromStr for Glyph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let letters = text.trim().to_ascii_lowercase();
        if letters == "off" {
            return Ok(Self(0));
        }
        if letters.is_empty() || letters.contains(|letter| !matches!(letter, 'a'..='g')) {
            refuse!(say::not_segment_letters(quote(text)));
        }
        let glyph = Self(letters.bytes().fold(0, |bits, letter| bits | 1 << (letter - b'a')));
        if glyph.count() as usize != letters.len() {
            refuse!(say::segment_twice(quote(text)));
        }
        Ok(glyph)
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&letters(self.0))
    }
}

/// The glyphs of the digits 0 to 9. It is parsed from `standard` (the default), `7447`, `hooked`,
/// `plain-6`, `plain-9`, or ten glyphs separated by commas. It serializes to the JSON of
/// `fewest display font`.
///
/// ```
/// use fewest_core::display::Font;
///
/// let font: Font = "7447".parse()?;
/// assert_eq!(font.glyphs()[6].to_string(), "cdefg");
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font([Glyph; 10]);

const STANDARD: &str = "abcdef,bc,abdeg,abcdg,bcfg,acdfg,acdefg,abc,abcdefg,abcdfg";
const WITHOUT_TAILS: &str = "abcdef,bc,abdeg,abcdg,bcfg,acdfg,cdefg,abc,abcdefg,abcfg";
const HOOKED_SEVEN: &str = "abcdef,bc,abdeg,abcdg,bcfg,acdfg,acdefg,abcf,abcdefg,abcdfg";
const PLAIN_SIX: &str = "abcdef,bc,abdeg,abcdg,bcfg,acdfg,cdefg,abc,abcdefg,abcdfg";
const PLAIN_NINE: &str = "abcdef,bc,abdeg,abcdg,bcfg,acdfg,acdefg,abc,abcdefg,abcfg";

impl Font {
    /// The named fonts, and one more that some driver chips use: its 7 has a hook (segment f), and
    /// its 6 and 9 have no tails (segments a and d).
    pub(super) fn common() -> impl Iterator<Item = Self> {
        let hooked_without_tails = WITHOUT_TAILS.replace(",abc,", ",abcf,");
        [STANDARD, WITHOUT_TAILS, HOOKED_SEVEN, PLAIN_SIX, PLAIN_NINE, &hooked_without_tails]
            .map(str::parse)
            .into_iter()
            .flatten()
    }

    /// The glyph of each digit.
    pub fn glyphs(&self) -> [Glyph; 10] {
        self.0
    }

    /// How many segments differ between each two digits.
    pub fn flips(&self) -> [[u32; 10]; 10] {
        self.0.map(|from| self.0.map(|to| from.difference(to).count()))
    }

    /// The pairs of digits whose glyphs differ in a single segment, so that one fault can confuse
    /// them. Each item is the lower digit, the higher digit and that segment.
    pub fn confusions(&self) -> Vec<(u8, u8, Glyph)> {
        let pairs = (0..10).flat_map(|low| (low + 1..10).map(move |high| (low, high)));
        let differing =
            pairs.map(|(low, high)| (low as u8, high as u8, self.0[low].difference(self.0[high])));
        differing.filter(|(.., segments)| segments.count() == 1).collect()
    }
}

impl Default for Font {
    fn default() -> Self {
        STANDARD.parse().expect("the standard font is valid")
    }
}

impl FromStr for Font {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let list = match text.trim().to_ascii_lowercase().as_str() {
            "standard" => STANDARD,
            "7447" | "cd4511" | "4511" => WITHOUT_TAILS,
            "hooked" => HOOKED_SEVEN,
            "plain-6" => PLAIN_SIX,
            "plain-9" => PLAIN_NINE,
            _ => text,
        };
        let words: Vec<&str> = list.split([',', ' ']).filter(|word| !word.is_empty()).collect();
        if words.len() != 10 {
            refuse!(say::not_a_font(quote(text), STANDARD));
        }
        let mut glyphs = [Glyph(0); 10];
        for (glyph, word) in glyphs.iter_mut().zip(words) {
            *glyph = word.parse()?;
        }
        Ok(Self(glyphs))
    }
}

impl fmt::Display for Font {
    /// Its name if it has one, and otherwise its ten glyphs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.map(|glyph| glyph.to_string()).join(",").as_str() {
            STANDARD => f.pad("standard"),
            WITHOUT_TAILS => f.pad("7447"),
            HOOKED_SEVEN => f.pad("hooked"),
            PLAIN_SIX => f.pad("plain-6"),
            PLAIN_NINE => f.pad("plain-9"),
            glyphs => f.pad(glyphs),
        }
    }
}

impl Serialize for Font {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Confusion {
            digits: [u8; 2],
            segment: String,
        }
        let confusion = |(low, high, segment): (u8, u8, Glyph)| Confusion {
            digits: [low, high],
            segment: segment.to_string(),
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("glyphs", &self.0.map(|glyph| glyph.to_string()))?;
        map.serialize_entry("flips", &self.flips())?;
        map.serialize_entry(
            "confusions",
            &self.confusions().into_iter().map(confusion).collect::<Vec<_>>(),
        )?;
        map.end()
    }
}
