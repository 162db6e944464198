//! Comparing JSON token by token. That keeps integers of any length exact, and shows the place of
//! the first difference.

use std::ops::Range;

use serde_json::{Value, from_str};

/// The absolute or relative error that is allowed when the answer is not an integer.
const REAL_ERROR: f64 = 1e-9;
const MARKS: &[u8] = b"[]{},:";

/// The byte range of each JSON token, followed by an empty range at the end of the text.
pub fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    let tokens = std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        let mut is_escaped = false;
        let closes = |&byte: &u8| {
            let was_escaped = is_escaped;
            is_escaped = !was_escaped && byte == b'\\';
            byte == b'"' && !was_escaped
        };
        let ends = |byte: &u8| byte.is_ascii_whitespace() || MARKS.contains(byte);
        let length = match bytes[start] {
            b'"' => bytes[start + 1..].iter().position(closes).map(|inside| inside + 2),
            mark if MARKS.contains(&mark) => Some(1),
            _ => bytes[start..].iter().position(ends),
        };
        end = length.map_or(bytes.len(), |length| start + length);
        Some(start..end)
    });
    tokens.chain(std::iter::once(text.len()..text.len()))
}

/// Whether two differently written tokens have the same value. As in Python, `true` equals 1.
pub fn are_alike(answer: &str, output: &str) -> bool {
    if answer.starts_with('"') {
        return from_str::<String>(answer).is_ok_and(|text| from_str(output).ok() == Some(text));
    }
    let [answer, output] = [answer, output].map(|token| match token {
        "true" => "1",
        "false" => "0",
        _ => token,
    });
    let is_integer = |token: &str| !token.contains(['.', 'e', 'E']);
    let (Ok(right), Ok(given)) = (answer.parse::<f64>(), output.parse::<f64>()) else {
        return false;
    };
    match (is_integer(answer), is_integer(output)) {
        (true, true) => answer == output,
        (true, false) => given.fract() == 0.0 && answer.parse() == Ok(given as i128),
        (false, _) => (right - given).abs() <= REAL_ERROR * right.abs().max(1.0),
    }
}

/// Whether the answer contains a JSON object and equals the output, ignoring the order of keys.
pub fn are_equal_objects(answer: &str, output: &str) -> bool {
    answer.contains('{')
        && from_str::<Value>(answer).is_ok_and(|value| from_str(output).ok() == Some(value))
}
