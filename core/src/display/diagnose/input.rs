//! Checking that the tests given for a diagnosis are valid and unambiguous.

use super::{assignment::MAX_DIGITS, quirk::digit_of};
use crate::{
    display::{
        Display, Frame,
        frame::{POINT, characters, words},
    },
    error::{Error, quote, refuse},
    message::say,
};

const MAX_TESTS: usize = 128;

pub fn check(tests: &[(Frame, Frame)], display: &Display) -> Result<(), Error> {
    if !(1..=MAX_TESTS).contains(&tests.len()) {
        refuse!(Limit: say::number_of_tests(MAX_TESTS, tests.len()));
    }
    let (digits, places) = (tests[0].0.glyphs.len(), tests[0].1.glyphs.len());
    (1..).zip(tests).try_for_each(|(number, test)| ask_if_a_word(number, test, &tests[0]))?;
    if digits > MAX_DIGITS {
        refuse!(Limit: say::too_many_digits_to_diagnose(digits, MAX_DIGITS));
    }
    if places > digits {
        refuse!(say::more_seen_than_sent(places, digits));
    }
    for (number, (sent, seen)) in (1..).zip(tests) {
        if (0..sent.glyphs.len()).any(|place| sent.is_unread(place)) {
            refuse!(say::unknown_digit_sent(number));
        }
        if (0..seen.glyphs.len()).all(|place| seen.is_unread(place)) {
            refuse!(say::nothing_read(number));
        }
        if display.bcd
            && sent
                .bytes()
                .any(|byte| byte & !POINT != 0 && digit_of(byte, &display.font).is_none())
        {
            refuse!(say::decoder_takes_digits(number));
        }
        // Eight sent digits are always allowed, because the next test that is suggested for a
        // transposed display has eight.
        let digits = if sent.glyphs.len() == 8 { digits.max(8) } else { digits };
        for (frame, name, digits) in [(sent, say::sent(), digits), (seen, say::seen(), places)] {
            if frame.glyphs.len() != digits {
                refuse!(say::test_length_differs(name, number, frame.glyphs.len(), digits));
            }
            if frame.starts_with_point {
                refuse!(say::starts_with_point(name, number));
            }
        }
    }
    Ok(())
}

/// Refuses a frame whose letters could be either names of segments or characters on the display.
/// One case is a word, such as `face`, that has a letter for each digit of the display and is not a
/// lower-case list in alphabetical order. The other is a seen frame of single letters, when the
/// sent frame is written as characters.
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
    for (frame, name) in [(sent, say::sent()), (seen, say::seen())] {
        let Some(text) = written(frame) else { continue };
        let is_a_list = text.as_bytes().is_sorted() && !text.contains(char::is_uppercase);
        let is_as_long = text.len() == first.0.glyphs.len()
            || number == 1
                && length == Some(text.len())
                && written(seen).is_some_and(|seen| seen.len() == text.len())
            || name == say::sent() && text.len() == seen.glyphs.len();
        let is_word = is_letters(&text) && text.len() > 1 && !is_a_list && is_as_long;
        let is_lone =
            |word: &str| is_letters(word) && word.parse().is_ok_and(characters::has_shape);
        let are_lone = name == say::seen()
            && sent.has_colon.is_some()
            && words(&text).any(is_lone)
            && words(&text).all(|word| word.len() == 1);
        if is_word || are_lone {
            let (characters, segments) = (
                quote(format!("text:{}", text.replace(' ', ""))),
                quote(format!("segments:{text}")),
            );
            refuse!(say::word_or_segments(name, number, characters, segments));
        }
    }
    Ok(())
}
