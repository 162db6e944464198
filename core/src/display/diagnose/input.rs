//! Which tests a diagnosis takes.

use super::{assignment::MAX_DIGITS, quirk::digit_of};
use crate::{
    display::{
        Display, Frame,
        frame::{POINT, characters, words},
    },
    error::{Error, quote, refuse},
};

const MAX_TESTS: usize = 128;

pub fn check(tests: &[(Frame, Frame)], display: &Display) -> Result<(), Error> {
    if !(1..=MAX_TESTS).contains(&tests.len()) {
        refuse!(Limit: "expected from 1 to {MAX_TESTS} tests (the limit), found {}", tests.len());
    }
    let (digits, places) = (tests[0].0.glyphs.len(), tests[0].1.glyphs.len());
    (1..).zip(tests).try_for_each(|(number, test)| ask_if_a_word(number, test, &tests[0]))?;
    if digits > MAX_DIGITS {
        refuse!(Limit: "a display of {digits} digits is past the limit of {MAX_DIGITS} for a diagnosis");
    }
    if places > digits {
        refuse!(
            "{places} digits were seen in test 1, but only {digits} sent; write `_` or `off` for each that was sent dark"
        );
    }
    for (number, (sent, seen)) in (1..).zip(tests) {
        if (0..sent.glyphs.len()).any(|place| sent.is_unread(place)) {
            refuse!("what was sent in test {number} has an unknown digit; only what was seen may");
        }
        if (0..seen.glyphs.len()).all(|place| seen.is_unread(place)) {
            refuse!(
                "no digit was read in test {number}, so it tells nothing; write the segments that are lit, or leave the test out"
            );
        }
        if display.bcd
            && sent
                .bytes()
                .any(|byte| byte & !POINT != 0 && digit_of(byte, &display.font).is_none())
        {
            refuse!(
                "a decoder takes only digits, and what was sent in test {number} has something else"
            );
        }
        // The test that is asked of a transposed display has eight digits.
        let digits = if sent.glyphs.len() == 8 { digits.max(8) } else { digits };
        for (frame, name, digits) in [(sent, "sent", digits), (seen, "seen", places)] {
            if frame.glyphs.len() != digits {
                refuse!(
                    "what was {name} in test {number} has {} digits, but in test 1 it has {digits}; write `_` or `off` for a dark digit",
                    frame.glyphs.len()
                );
            }
            if frame.starts_with_point {
                refuse!(
                    "what was {name} in test {number} starts with a point; write the digit that it belongs to, or `p` if that is dark"
                );
            }
        }
    }
    Ok(())
}

/// Refuses a frame of letters that could as well be characters: a word that is as long as the
/// display and is not written as we list segments, or lone letters that answer a number.
fn ask_if_a_word(
    number: usize,
    (sent, seen): &(Frame, Frame),
    first: &(Frame, Frame),
) -> Result<(), Error> {
    let written = |frame: &Frame| frame.source.as_ref().map(|source| source.1.trim().to_owned());
    let is_letters = |text: &str| {
        !text.is_empty()
            && text.chars().all(|letter| "abcdefgp".contains(letter.to_ascii_lowercase()))
    };
    let length = written(&first.0).filter(|text| is_letters(text)).map(|text| text.len());
    for (frame, name) in [(sent, "sent"), (seen, "seen")] {
        let Some(text) = written(frame) else { continue };
        let is_a_list = text.as_bytes().is_sorted() && !text.contains(char::is_uppercase);
        let is_as_long = text.len() == first.0.glyphs.len()
            || number == 1
                && length == Some(text.len())
                && written(seen).is_some_and(|seen| seen.len() == text.len())
            || name == "sent" && text.len() == seen.glyphs.len();
        let is_word = is_letters(&text) && text.len() > 1 && !is_a_list && is_as_long;
        let is_lone =
            |word: &str| is_letters(word) && word.parse().is_ok_and(characters::has_shape);
        let are_lone = name == "seen"
            && sent.has_colon.is_some()
            && words(&text).any(is_lone)
            && words(&text).all(|word| word.len() == 1);
        if is_word || are_lone {
            let (characters, segments) = (
                quote(format!("text:{}", text.replace(' ', ""))),
                quote(format!("segments:{text}")),
            );
            refuse!(
                "what was {name} in test {number} could be characters or the names of segments; write {characters} or {segments}"
            );
        }
    }
    Ok(())
}
