//! Digits as bytes and bits, in some order.

use super::{super::font::SEGMENTS, POINT};

/// The segment of each bit, most significant first. With seven letters, the point is bit 7.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(String);

/// The usual order, the MAX7219's, that of `ssocr -X`, and those with the point in the lowest bit.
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

    /// `ssocr` prints a point as a byte of its own.
    pub fn is_lone_point(&self, byte: u8) -> bool {
        self.0 == COMMON[2] && byte == POINT
    }

    /// The segment of each of so many bits, from the lowest. Seven bits have no point.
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
    /// Seven or eight.
    pub bits: usize,
}

/// `bare` is the radix of a number with no prefix, if such numbers are bytes.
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

/// Digits that are each seven or eight bits between commas.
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
