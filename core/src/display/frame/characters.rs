//! Frames that are written as the characters that a person reads on the display, such as `21.5` or
//! `Err`.

use super::{Digits, Frame, UNREAD};
use crate::{
    display::{Font, Glyph},
    error::{Result, quote, refuse},
    message::say,
};

pub const MINUS: Glyph = Glyph(0x40);

/// The usual glyphs of letters and signs. If two characters share a glyph, the glyph is read as the
/// first of them.
#[rustfmt::skip]
const LETTERS: [(char, u8); 35] = [
    ('A', 0x77), ('b', 0x7c), ('C', 0x39), ('c', 0x58), ('d', 0x5e), ('E', 0x79), ('F', 0x71),
    ('G', 0x3d), ('H', 0x76), ('h', 0x74), ('I', 0x06), ('I', 0x30), ('i', 0x04), ('i', 0x10),
    ('J', 0x1e), ('L', 0x38), ('n', 0x54), ('N', 0x37), ('O', 0x3f), ('o', 0x5c), ('P', 0x73),
    ('q', 0x67), ('r', 0x50), ('S', 0x6d), ('t', 0x78), ('U', 0x3e), ('u', 0x1c), ('y', 0x6e),
    ('Z', 0x5b), ('°', 0x63), ('=', 0x48), ('_', 0x08), ('-', MINUS.0), ('−', MINUS.0), (' ', 0),
];

/// The segment that only some fonts give each digit: the tails of 6 and 9, and the hook of 7.
const OPTIONAL: [u8; 10] = [0, 0, 0, 0, 0, 0, 0x01, 0x20, 0, 0x08];

/// Whether this letter has a glyph in this very case, upper or lower, and not only in the other.
pub fn has_shape(letter: char) -> bool {
    LETTERS.iter().any(|&(own, _)| own == letter)
}

/// Whether `word` holds only the characters of a displayed number: digits, points, minus signs, `_`
/// for a dark digit, and `?` or `N` for a digit that could not be read.
pub fn is_number(word: &str) -> bool {
    word.chars().all(|symbol| matches!(symbol, '0'..='9' | '.' | '-' | '−' | '_' | '?' | 'n' | 'N'))
}

pub(super) fn read_number(word: &str, font: &Font, digits: &mut Digits) -> Result<()> {
    word.chars().try_for_each(|symbol| match symbol {
        '?' | 'n' | 'N' => {
            digits.push_unsure(UNREAD, UNREAD);
            Ok(())
        }
        '_' => read(" ", font, digits),
        _ => read(symbol.encode_utf8(&mut [0; 4]), font, digits),
    })
}

/// Appends the glyphs of the characters in `text` to `digits`. A letter with no glyph of its own
/// takes the glyph of its other case. A clock's colon is skipped, as it is not a digit.
pub(super) fn read(text: &str, font: &Font, digits: &mut Digits) -> Result<()> {
    for symbol in text.chars().filter(|&symbol| symbol != ':') {
        let shape = |is_it: &dyn Fn(char) -> bool| {
            LETTERS.iter().find(|(letter, _)| is_it(*letter)).map(|&(_, bits)| bits)
        };
        let letter = shape(&|letter| letter == symbol)
            .or_else(|| shape(&|letter| letter.eq_ignore_ascii_case(&symbol)));
        match (symbol.to_digit(10), letter) {
            _ if matches!(symbol, '.' | ',') => digits.push_point(),
            (Some(digit), _) => {
                digits.push_unsure(font.glyphs()[digit as usize].0, OPTIONAL[digit as usize])
            }
            (_, Some(bits)) => digits.bytes.push(bits),
            _ => refuse!(say::no_such_shape(quote(symbol))),
        }
    }
    Ok(())
}

/// The text that the frame spells, if it is more likely to be a word, an error code, a time or a
/// temperature than a number with faulty segments.
pub fn word(frame: &Frame, font: &Font) -> Option<String> {
    let digit = |glyph: Glyph| {
        font.glyphs()
            .iter()
            .position(|&own| own == glyph)
            .map(|digit| char::from(b'0' + digit as u8))
    };
    let letter = |glyph: Glyph| {
        LETTERS.iter().find(|&&(_, bits)| bits == glyph.0).map(|&(letter, _)| letter)
    };
    let spell = |read: &dyn Fn(Glyph) -> Option<char>| {
        let symbols = frame.glyphs.iter().zip(&frame.points).map(|(&glyph, &point)| {
            Some(format!("{}{}", read(glyph)?, if point { "." } else { "" }))
        });
        Some(symbols.collect::<Option<String>>()?.trim().to_owned())
    };
    let text = spell(&|glyph| digit(glyph).or(letter(glyph)))?;
    let (letters, numerals) =
        (text.matches(char::is_alphabetic).count(), text.matches(char::is_numeric).count());
    let is_code = text.starts_with(['E', 'F']) && letters == 1;
    let is_temperature = text.ends_with(['C', 'F', '°']) && letters <= 1;
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_time = text.contains(['h', 'H', '-']) && text.split(['h', 'H', '-']).all(is_number);
    if is_code || is_temperature || is_time || text.starts_with("Er") {
        return Some(text);
    }
    // In a word, the glyphs of 0, 1 and 5 are read as the letters O, I and S.
    let as_letters = spell(&|glyph| letter(glyph).filter(|&letter| letter != 'Z'));
    (letters > 0 && letters >= numerals || letters > 1 && as_letters.is_some())
        .then(|| as_letters.unwrap_or(text))
}
