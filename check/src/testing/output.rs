//! Comparing outputs by their words, and noticing when only their form is wrong.

use std::ops::Range;

use crate::{Message, say};

pub fn are_equal(expected: &str, got: &str) -> bool {
    expected.split_whitespace().eq(got.split_whitespace())
}

/// A missing word is an empty range at the end.
pub fn first_difference(expected: &str, got: &str) -> Option<[Range<usize>; 2]> {
    let texts = [expected, got];
    let mut words = texts.map(str::split_whitespace);
    loop {
        let pair =
            [0, 1].map(|side| words[side].next().unwrap_or(&texts[side][texts[side].len()..]));
        if pair[0] != pair[1] {
            let start = |side: usize| pair[side].as_ptr().addr() - texts[side].as_ptr().addr();
            return Some([0, 1].map(|side| start(side)..start(side) + pair[side].len()));
        }
        if pair[0].is_empty() {
            return None;
        }
    }
}

/// A hint for a wrong output that has the right answer in it, or has nothing.
pub fn hint(expected: &str, got: &str) -> Option<Message> {
    let is_close = |(one, other): (&str, &str)| match (one.parse::<f64>(), other.parse::<f64>()) {
        (Ok(a), Ok(b)) if one.contains('.') => (a - b).abs() <= 1e-4 * a.abs().max(1.0),
        _ => one == other,
    };
    let words = str::split_whitespace;
    let has_other_text =
        got.contains(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && c != '-');
    if got.is_empty() {
        Some(say!("printed-nothing"))
    } else if are_equal(&expected.to_lowercase(), &got.to_lowercase()) {
        Some(say!("wrong-case"))
    } else if words(expected).count() == words(got).count()
        && words(expected).zip(words(got)).all(is_close)
    {
        Some(say!("close-numbers"))
    } else if got.lines().count() > 1
        && got.lines().last().is_some_and(|last| are_equal(expected, last))
    {
        Some(say!("debug-lines"))
    } else if has_other_text
        && got.split(|c: char| !c.is_ascii_digit() && c != '-').any(|word| word == expected)
    {
        Some(say!("other-text")).filter(|_| !expected.is_empty())
    } else {
        None
    }
}
