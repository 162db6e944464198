//! Digits that are written as bytes or as bits, and the order in which the bits stand for segments.

use super::{super::font::SEGMENTS, POINT};

/// An order of bits, as the letter of each bit's segment, most significant first. If there are only
/// seven letters, the point is bit 7.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(String);

/// The common orders of bits: the usual one, the MAX7219 chip's, that of the OCR program
/// `ssocr -X`, and two with the point in the lowest bit.
const COMMON: [&str; 5] = ["gfedcba", "abcdefg", "dcegbfa", "abcdefgp", "gfedcbap"];

impl Default for Order {
    fn default() -> Self {
        Self(COMMON[0].into())
    }
}

impl Order {
    pub fn new(text: &str) -> Option<Self> {
        let letters = text.trim().to_ascii_lowercase();
        let is_whole = (7..=8).contains(&letters.len())
            && SEGMENTS[..letters.len()].iter().all(|&letter| letters.contains(letter));
        is_whole.then_some(Self(letters))
    }

    pub fn common() -> impl Iterator<Item = Self> {
        COMMON.into_iter().map(|letters| Self(letters.into()))
    }

    pub fn letters(&self) -> &str {
        &self.0
    }

    /// Whether `byte` is the point of the digit before it, and not a digit. Only `ssocr` prints a
    /// point as a separate byte, so this holds only for its order of bits.
    pub fn is_lone_point(&self, byte: u8) -> bool {
        self.0 == COMMON[2] && byte == POINT
    }

    /// The segment of each bit of a number with `bits` bits, from the lowest bit. A number of seven
    /// bits has no point.
    fn segments(&self, bits: usize) -> impl Iterator<Item = usize> {
        let letters = self
            .0
            .chars()
            .rev()
            .chain(['p'])
            .filter(move |&letter| letter != 'p' || bits == 8)
            .take(bits);
        letters.filter_map(|letter| SEGMENTS.iter().position(|&segment| segment == letter))
    }

    pub fn decode(&self, number: Number) -> u8 {
        let lit = self.segments(number.bits).enumerate();
        lit.fold(0, |lit, (bit, segment)| lit | (number.value >> bit & 1) << segment)
    }

    pub fn encode(&self, lit: u8) -> u8 {
        self.segments(8)
            .enumerate()
            .fold(0, |byte, (bit, segment)| byte | (lit >> segment & 1) << bit)
    }
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u8,
    /// The number of bits that were written: seven or eight.
    pub bits: usize,
}

/// Parses one digit that is written as seven bits, or as a number after `0b`, `b` or `0x`. If
/// `bare` is given, a number with no prefix is accepted too, in that radix.
pub fn number(word: &str, bare: Option<u32>) -> Option<Number> {
    let parse = |digits: &str, radix: u32, lengths: &[usize]| {
        let is_written_so = lengths.contains(&digits.len()) && !digits.starts_with('+');
        let value = u8::from_str_radix(digits, radix).ok().filter(|_| is_written_so)?;
        Some(Number { value, bits: if radix == 2 { digits.len() } else { 8 } })
    };
    parse(word, 2, &[7])
        .or_else(|| parse(word.strip_prefix("0b").or(word.strip_prefix('b'))?, 2, &[7, 8]))
        .or_else(|| parse(word.strip_prefix("0x")?, 16, &[1, 2]))
        .or_else(|| parse(word, bare?, if bare == Some(10) { &[1, 2, 3] } else { &[1, 2] }))
}

/// Parses digits that are each a list of seven or eight bits, such as `{1,0,1,1,0,1,1}`.
pub fn lists(text: &str) -> Option<Vec<Number>> {
    let joined = text.split(',').map(|part| part.trim_matches(' ')).collect::<Vec<_>>().join(",");
    let lists = joined
        .split(|c: char| c.is_whitespace() || ";{}[]()".contains(c))
        .map(|list| list.trim_matches(','));
    let digit = |list: &str| {
        let bits: Option<String> =
            list.split(',').map(|bit| matches!(bit, "0" | "1").then_some(bit)).collect();
        number(&format!("0b{}", bits?), None)
    };
    lists
        .filter(|list| !list.is_empty())
        .map(digit)
        .collect::<Option<Vec<_>>>()
        .filter(|digits| !digits.is_empty())
}
