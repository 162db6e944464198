//! Parsing a frame, which includes working out the notation that it is written in.

use std::sync::Arc;

use super::{
    Digits, Frame, POINT, bars,
    bits::{self, Number, Order},
    characters,
};
use crate::{
    Fix, Setting,
    display::{Change, Font, Glyph},
    error::{Error, Result, quote},
    message::{Message, say},
};

/// How frames are written. Digits are separated by spaces, commas or colons. Each digit is the
/// letters of its segments, `off`, a byte such as `0x6d` or `0b01101101`, or seven bits. A whole
/// frame may also be a number as a person reads it, any characters after `text:`, letters of
/// segments after `segments:`, or a list of bits for each digit.
///
/// ```
/// use fewest_core::display::FrameFormat;
///
/// let max7219 = FrameFormat::new().bit_order("abcdefg")?;
/// assert_eq!(max7219.parse("db 30")?, FrameFormat::new().parse("acdfgp bc")?);
/// assert_eq!(max7219.parse("db 30")?, FrameFormat::new().parse("5.1")?);
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FrameFormat {
    order: Option<Order>,
    active_low: bool,
    decimal: bool,
    mixed: bool,
    font: Font,
}

pub(in crate::display) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || ",:;|{}[]".contains(c))
        .filter(|word| !word.is_empty())
}

/// Parses one digit from the letters of its lit segments, with `p` or `.` for its point.
fn letters(word: &str) -> Result<u8> {
    let word = word.to_ascii_lowercase();
    match word.replacen(['p', '.'], "", 1).as_str() {
        "" => Ok(POINT),
        rest => Ok(rest.parse::<Glyph>().or_else(|_| word.parse())?.0
            | if rest == word { 0 } else { POINT }),
    }
}

/// Parses one digit whose segments are listed as in a data sheet: `D, E, F, G, DP`. It returns
/// `None` for lower-case letters with only commas between them, such as `d,e,f`, which mean several
/// digits of one segment each.
fn listed_segments(text: &str) -> Option<u8> {
    let names: Vec<String> = text.split(',').map(|name| name.trim().to_ascii_lowercase()).collect();
    let bit = |name: &String| match name.as_bytes() {
        [letter @ b'a'..=b'g'] => Some(1 << (letter - b'a')),
        b"dp" | b"p" => Some(POINT),
        _ => None,
    };
    let bits: Vec<u8> = names.iter().map(bit).collect::<Option<_>>()?;
    let is_listed =
        text.contains(char::is_uppercase) || text.contains(", ") && bits.contains(&POINT);
    (bits.len() > 1 && is_listed && bits.is_sorted_by(|one, other| one < other))
        .then(|| bits.iter().sum())
}

/// Whether `text` is a number as a display shows it, perhaps with one colon as on a clock. Text
/// with several colons is not, because those colons may separate bytes or bits.
fn is_shown(text: &str) -> bool {
    let parts = || text.splitn(2, ':');
    parts().all(characters::is_number)
        && (!text.contains(':') || parts().all(|part| part.len() != 7) && text.len() > 3)
}

impl FrameFormat {
    /// The default format. It reads letters of segments, characters, and bits in the order
    /// `gfedcba` with 1 for lit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the segment of each bit, as letters, most significant first. With seven letters the
    /// point, `p`, is bit 7. Once an order is set, digits are read as bytes, and hex needs no `0x`.
    pub fn bit_order(self, order: &str) -> std::result::Result<Self, Error> {
        let refusal = || {
            let advice = say::name_each_segment_once();
            Error::in_settings(say::not_a_bit_order(quote(order)), advice, &[Setting::BitOrder])
        };
        Ok(Self { order: Some(Order::new(order).ok_or_else(refusal)?), ..self })
    }

    /// Whether a 0 bit is lit.
    pub fn active_low(self, active_low: bool) -> Self {
        Self { active_low, ..self }
    }

    /// Whether bytes with no prefix are decimal, as in `91`.
    pub fn decimal(self, decimal: bool) -> Self {
        Self { decimal, ..self }
    }

    /// Whether frames of letters or characters are accepted as well as frames of bytes. A frame
    /// that could be letters or hex, such as `bc`, is then read as letters. A frame of decimal
    /// digits is read as a displayed number, unless bytes are set to be decimal.
    pub fn mixed(self, mixed: bool) -> Self {
        Self { mixed, ..self }
    }

    /// The glyphs of the characters 0 to 9.
    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Reads one frame.
    pub fn parse(&self, text: &str) -> std::result::Result<Frame, Error> {
        let mut digits = Digits::default();
        let after = |prefix: &str| {
            let (start, rest) = text.trim_start().split_at_checked(prefix.len())?;
            start.eq_ignore_ascii_case(prefix).then_some(rest)
        };
        if let Some(shown) = after("text:") {
            characters::read(shown, &self.font, &mut digits)?;
            return Ok(Frame { has_colon: Some(shown.contains(':')), ..digits.finish()? });
        } else if let Some(lists) = after("segments:") {
            return Frame::from_bytes(words(lists).map(letters).collect::<Result<Vec<_>>>()?);
        } else if let Some(byte) =
            listed_segments(text).filter(|_| self.mixed || self.bare_radix().is_none())
        {
            return Frame::from_bytes([byte]);
        }
        let plain = Self { font: self.font, ..Self::new() };
        let frame = match bits::lists(text) {
            Some(lists) => Frame::from_bytes(lists.into_iter().map(|list| self.decode(list))),
            None if self.mixed && !self.decimal && is_shown(text.trim()) => {
                characters::read_number(text.trim(), &self.font, &mut digits)?;
                let has_colon = Some(text.contains(':'));
                return Ok(Frame { has_colon, ..digits.finish()? });
            }
            None if self.mixed
                && !self.decimal
                && words(text).all(|word| characters::is_number(word) && word.len() != 7) =>
            {
                plain
                    .read_words(text)
                    .map_err(|error| error.with_fix(Fix::new(say::write_digits_together(), &[])))
            }
            None if self.mixed && words(text).all(|word| letters(word).is_ok()) => {
                plain.read_words(text)
            }
            None if self.mixed => self.read_words(text).or_else(|error| {
                let has_bytes = words(text)
                    .any(|word| bits::number(&word.to_ascii_lowercase(), None).is_some());
                plain.read_words(text).ok().filter(|_| !has_bytes).ok_or(error)
            }),
            None => self.read_words(text),
        };
        let is_seen = |word: &str| {
            characters::is_number(word) && bits::number(word, self.bare_radix()).is_none()
        };
        let is_clock = words(text).any(|word| word.len() > 1) && text.contains(':');
        let has_colon = (words(text).all(is_seen)
            || self.mixed && !self.decimal && is_clock && words(text).all(characters::is_number))
        .then_some(is_clock);
        Ok(Frame { has_colon, source: Some(Arc::new((self.clone(), text.to_owned()))), ..frame? })
    }

    /// Reads a frame from each line that is not blank, or digits drawn with `_` and `|` on three
    /// lines.
    pub fn parse_lines(&self, text: &str) -> std::result::Result<Vec<Frame>, Error> {
        if bars::is_drawing(text) {
            return bars::read(text, &self.font);
        }
        let lines = text.split(['\n', '\r']).filter(|line| words(line).next().is_some());
        lines.map(|line| self.parse(line).map_err(|error| error.within(text, line))).collect()
    }

    /// Converts `lit`, whose bits are as in [`Frame::from_bytes`], to the byte that lights the same
    /// segments in this format.
    pub(in crate::display) fn encode(&self, lit: u8) -> u8 {
        self.order().encode(if self.active_low { !lit } else { lit })
    }

    /// The bit position of each segment in a byte of this format.
    pub(in crate::display) fn bits(&self) -> [usize; 8] {
        std::array::from_fn(|segment| self.order().encode(1 << segment).trailing_zeros() as usize)
    }

    fn order(&self) -> Order {
        self.order.clone().unwrap_or_default()
    }

    fn decode(&self, number: Number) -> u8 {
        self.order().decode(Number {
            value: if self.active_low { !number.value } else { number.value },
            ..number
        })
    }

    fn bare_radix(&self) -> Option<u32> {
        if self.decimal { Some(10) } else { self.order.as_ref().map(|_| 16) }
    }

    fn read_words(&self, text: &str) -> Result<Frame> {
        if self.has_decimal_comma(text.trim()) {
            return self.read_words(&text.replace(',', "."));
        }
        self.refuse_bare_bytes(text)?;
        let mut digits = Digits::default();
        for word in words(text) {
            let place = digits.bytes.len() + 1;
            self.read_word(&word.to_ascii_lowercase(), &mut digits)
                .map_err(|error| error.in_part(say::digit_number(place)))?;
        }
        digits.finish()
    }

    /// Whether the comma in `text` is a decimal comma, as in `21,5`. It is a separator if it stands
    /// between two single digits, next to a digit written as bits, or between two numbers that are
    /// both the decimal bytes of digits, as in `91,79`.
    fn has_decimal_comma(&self, text: &str) -> bool {
        let Some((whole, decimals)) = text.split_once(',') else { return false };
        let is_digits = |part: &&str| {
            !part.is_empty()
                && !part.contains('.')
                && characters::is_number(part)
                && bits::number(part, None).is_none()
        };
        let is_glyph = |part: &&str| {
            part.parse().is_ok_and(|byte| Font::default().glyphs().contains(&Glyph(byte)))
        };
        let parts = [whole, decimals];
        self.bare_radix().is_none()
            && parts.iter().all(is_digits)
            && parts.iter().any(|part| part.chars().count() > 1)
            && !parts.iter().all(is_glyph)
    }

    /// Refuses numbers that could be either bytes with no prefix or displayed digits. Otherwise the
    /// bytes `91 79` would be read, without any warning, as a display that shows 9179.
    fn refuse_bare_bytes(&self, text: &str) -> Result<()> {
        let numbers = words(text)
            .filter(|word| characters::is_number(word) && bits::number(word, None).is_none());
        let is_long = |word: &str| word.matches(char::is_numeric).count() > 1;
        let is_clock = text.contains(':')
            && words(text).count() <= 3
            && !text.trim().contains([' ', ','])
            && text.split(':').skip(1).all(|part| part.trim() < "60");
        if self.bare_radix().is_some()
            || is_clock
            || numbers.clone().count() < 2
            || !numbers.clone().any(is_long)
        {
            return Ok(());
        }
        let advice = say::choose_bytes_or_characters();
        Err(Error::in_settings(
            say::bytes_or_characters(quote(text)),
            advice,
            &[Setting::Decimal, Setting::BitOrder],
        ))
    }

    fn read_word(&self, word: &str, digits: &mut Digits) -> Result<()> {
        let refuse =
            |cause: Message, advice, setting| Err(Error::in_settings(cause, advice, &[setting]));
        let found = quote(word);
        match bits::number(word, self.bare_radix()) {
            Some(number) if !self.active_low && self.order().is_lone_point(number.value) => {
                digits.push_point()
            }
            Some(number) => digits.bytes.push(self.decode(number)),
            None if word == "off" => digits.bytes.push(0),
            None if self.decimal => {
                return refuse(
                    say::not_a_decimal_byte(found),
                    say::do_not_read_decimal(),
                    Setting::Decimal,
                );
            }
            None if self.order.is_some() => {
                let byte = bits::number(&format!("b{word}"), None).filter(|_| word.len() == 8);
                let (advice, setting) = match bits::number(word, Some(10)) {
                    Some(_) => (say::say_if_decimal(), Setting::Decimal),
                    None => (say::give_no_bit_order(), Setting::BitOrder),
                };
                let Some(byte) = byte else {
                    return refuse(say::not_a_hex_byte(found), advice, setting);
                };
                digits.bytes.push(self.decode(byte));
            }
            None if word.contains(char::is_numeric) && !characters::is_number(word) => {
                let cause = say::not_a_digit_of_a_frame(found);
                return refuse(cause, say::mark_text_or_hex(), Setting::BitOrder);
            }
            None if self.active_low => {
                return refuse(say::not_bits(found), say::invert_only_bits(), Setting::ActiveLow);
            }
            None if characters::is_number(word) => {
                characters::read_number(word, &self.font, digits)?
            }
            None => digits.bytes.push(
                letters(word).map_err(|error| error.with_fix(Fix::new(say::mark_a_word(), &[])))?,
            ),
        }
        Ok(())
    }

    /// The other common formats for bits, each with the changes of settings that turn this format
    /// into it.
    pub(in crate::display) fn variants(&self) -> Vec<(Vec<Change>, Self)> {
        let others = Order::common().filter(|order| *order != self.order()).map(Some);
        let mut variants = vec![];
        for order in [None].into_iter().chain(others) {
            for (is_inverted, is_decimal) in
                [(false, false), (true, false), (false, true), (true, true)]
            {
                let changes = [
                    order.as_ref().map(|order| Change::to(Setting::BitOrder, order.letters())),
                    is_inverted.then(|| Change::switch(Setting::ActiveLow, !self.active_low)),
                    is_decimal.then(|| Change::switch(Setting::Decimal, true)),
                ];
                let (order, active_low) =
                    (order.clone().or(self.order.clone()), self.active_low ^ is_inverted);
                let format = Self {
                    order,
                    active_low,
                    decimal: self.decimal || is_decimal,
                    mixed: false,
                    ..*self
                };
                variants.extend(
                    (!self.decimal || !is_decimal)
                        .then(|| (changes.into_iter().flatten().collect(), format)),
                );
            }
        }
        variants.split_off(1)
    }

    /// Whether every digit of the frame in `text` is written as bits, as a byte or as `off`.
    pub(in crate::display) fn is_bits(&self, text: &str) -> bool {
        let is_byte = |word: &str| word == "off" || bits::number(word, self.bare_radix()).is_some();
        bits::lists(text).is_some() || words(&text.to_ascii_lowercase()).all(is_byte)
    }
}
