//! Values as JSON, Python, C, MATLAB and Mathematica write them.
//!
//! ```text
//! value = "string" | 'string' | atom | open (value [":" value] ["," | ";"])* close
//! ```
//!
//! A value is kept as a slice of the text. [`extent`] checks it once, and its items are then found
//! on demand. An *atom* is an unquoted token, such as a number or `true`.

use crate::message::{Message, say};
const MAX_DEPTH: usize = 128;

/// Why a value is malformed, and the text from the fault onwards. That text is empty if the input
/// ended before the value did.
pub type Fault<'a> = (Message, &'a str);

pub fn first_line(text: &str) -> &str {
    &text[..text.find(['\n', '\r']).unwrap_or(text.len())]
}

/// The text after any leading white space and comments. As `#` may be a cell, `#` or `%` starts a
/// comment only if a word follows on the line, or a row that is commented out.
pub fn skip_blanks(mut text: &str) -> &str {
    let has_word = |line: &str| {
        let letters = line.chars().zip(line.chars().skip(1));
        letters
            .into_iter()
            .any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic() && !"OoXx".contains(a))
    };
    let is_a_row = |rest: &str| {
        let start = rest.trim_start_matches(' ');
        start.starts_with(['[', '{', '('])
            || start.len() < rest.len() && start.starts_with(['"', '\''])
    };
    loop {
        text =
            text.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
        let line = || first_line(text);
        text = match text.as_bytes() {
            [b'/', b'*', ..] => {
                text[2..].split_once("*/").map_or(&text[text.len()..], |(_, after)| after)
            }
            [b'/', b'/', ..] => &text[line().len()..],
            [b'#' | b'%', ..] if is_a_row(&text[1..]) => &text[line().len()..],
            [b'#' | b'%', ..]
                if has_word(&line()[..line().floor_char_boundary(80)])
                    && !text[1..].starts_with([',', ']', '}']) =>
            {
                &text[line().len()..]
            }
            _ => return text,
        };
    }
}

fn closer(open: u8) -> Option<u8> {
    b"[{(".iter().position(|&own| own == open).map(|at| b"]})"[at])
}

/// The length of the string or atom that a text starts with.
fn token(text: &str) -> Result<usize, Fault<'_>> {
    let quote @ (b'"' | b'\'') = text.as_bytes()[0] else {
        let ends = |symbol: char| {
            symbol.is_whitespace()
                || matches!(
                    symbol,
                    ',' | ';' | ':' | '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\''
                )
        };
        return Ok(text.find(ends).unwrap_or(text.len()));
    };
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'\n' => break,
            _ if byte == quote => return Ok(at + 1),
            _ => {}
        }
    }
    Err((say::quotation_not_closed(), text))
}

/// The length of the value that a text starts with, and the comments inside it.
pub fn extent(text: &str) -> Result<(usize, Vec<&str>), Fault<'_>> {
    let (mut rest, mut open, mut depth, mut comments) = (text, [0; MAX_DEPTH], 0, vec![]);
    loop {
        let &first = rest.as_bytes().first().ok_or((say::bracket_not_closed(), rest))?;
        let len = match (first, closer(first)) {
            (_, Some(_)) if depth == MAX_DEPTH => {
                return Err((say::nested_too_deeply(), rest));
            }
            (_, Some(close)) => {
                (open[depth], depth) = (close, depth + 1);
                1
            }
            (b']' | b'}' | b')', _) => {
                depth = depth
                    .checked_sub(1)
                    .filter(|&inner| open[inner] == first)
                    .ok_or((say::bracket_not_opened(), rest))?;
                1
            }
            (b',' | b';' | b':', _) => 1,
            _ => token(rest)?,
        };
        rest = &rest[len..];
        if depth == 0 {
            return Ok((text.len() - rest.len(), comments));
        }
        let skipped;
        (skipped, rest) = rest.split_at(rest.len() - skip_blanks(rest).len());
        comments.extend(Some(skipped.trim()).filter(|skipped| !skipped.is_empty()));
    }
}

/// What is between a list's or an object's brackets.
pub fn inside(value: &str) -> Option<&str> {
    closer(*value.as_bytes().first()?).and_then(|_| value.get(1..value.len() - 1))
}

/// What is between a string's quotes, as it is written.
pub fn quoted(value: &str) -> Option<&str> {
    value.starts_with(['"', '\'']).then(|| value.get(1..value.len() - 1))?
}

/// The contents of a string, with its JSON escapes decoded. An unquoted value is returned as it is.
pub fn text(value: &str) -> String {
    let written = quoted(value).unwrap_or(value);
    if written.contains('\\') {
        serde_json::from_str(value).unwrap_or_else(|_| written.into())
    } else {
        written.into()
    }
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub key: Option<&'a str>,
    /// The item's text, which is empty if there is nothing between two commas.
    pub value: &'a str,
    /// The separators, white space and comments between this item and the next.
    pub gap: &'a str,
}

/// The items of a list or an object, given the text inside its brackets. [`extent`] must have
/// checked the value first.
pub fn items(inside: &str) -> impl Iterator<Item = Item<'_>> + Clone {
    fn take(text: &str) -> (&str, &str) {
        let is_missing = text.is_empty() || text.starts_with([',', ';']);
        text.split_at(if is_missing { 0 } else { extent(text).map_or(text.len(), |(len, _)| len) })
    }
    let mut rest = skip_blanks(inside);
    std::iter::from_fn(move || {
        let (first, after) = take(Some(rest).filter(|rest| !rest.is_empty())?);
        let (key, (value, after)) = match skip_blanks(after).strip_prefix(':') {
            Some(next) => (Some(first), take(skip_blanks(next))),
            None => (None, (first, after)),
        };
        rest = skip_blanks(after);
        rest = rest.strip_prefix([',', ';']).map_or(rest, skip_blanks);
        Some(Item { key, value, gap: &after[..after.len() - rest.len()] })
    })
}

/// Whether a value is an object: it is in braces, and is empty or has a key on its first item.
pub fn is_object(value: &str) -> bool {
    value.starts_with('{')
        && inside(value)
            .is_some_and(|inside| items(inside).next().is_none_or(|item| item.key.is_some()))
}
