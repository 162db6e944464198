//! Splitting a description into tokens: numbers, names, signs, and sets of letters or words.

use super::{mistake::Mistake, syntax::Span};
use crate::say;

/// The most tokens in a description. This bounds the work of parsing, and the depth of a formula.
const MOST_TOKENS: usize = 1_000;
/// The signs that are longer than one character or stand for another sign, each as it is written
/// and as the parser sees it. If one sign is a prefix of another, the longer must come first.
const SIGNS: [(&str, &str); 10] = [
    ("..", ".."),
    ("**", "^"),
    ("<=", "<="),
    (">=", ">="),
    ("==", "="),
    ("!=", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("\n", ";"),
    ("\r", ";"),
];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'s> {
    Number(i128),
    Name(&'s str),
    /// A set of letters, such as `'a-z'`, without the quotes.
    Letters(&'s str),
    /// A set of words, such as `{push pop}`, without the braces.
    Words(&'s str),
    Sign(&'s str),
    End,
}

pub struct Lexeme<'s> {
    pub token: Token<'s>,
    pub span: Span,
    pub follows_a_blank: bool,
}

/// Splits a description into tokens with their positions. The last is [`Token::End`].
pub fn lexemes(source: &str) -> Result<Vec<Lexeme<'_>>, Mistake> {
    let (mut lexemes, mut end) = (vec![], 0);
    loop {
        let mut rest = source[end..].trim_start_matches(|symbol: char| {
            symbol.is_whitespace() && !LINE_ENDS.contains(&symbol)
        });
        if rest.starts_with('#') {
            rest = &rest[rest.find(LINE_ENDS).unwrap_or(rest.len())..];
        }
        let start = source.len() - rest.len();
        let (token, length) = first_token(rest)
            .map_err(|(length, cause)| Mistake::new(start..start + length, say!(cause)))?;
        let span = start..start + length;
        if lexemes.len() == MOST_TOKENS {
            return Err(Mistake::new(span, say!("describe-too-long")));
        }
        lexemes.push(Lexeme { token, span, follows_a_blank: start > end });
        end = start + length;
        if token == Token::End {
            return Ok(lexemes);
        }
    }
}

/// The first token of `text`, and its length in bytes. An error holds the length of the faulty
/// text, and the ID of the message that explains the fault.
fn first_token(text: &str) -> Result<(Token<'_>, usize), (usize, &'static str)> {
    let Some(first) = text.chars().next() else { return Ok((Token::End, 0)) };
    let word = text
        .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .next()
        .unwrap_or_default();
    let enclosed = |closing: char| {
        let inside = text[1..].split_once(closing).map(|(inside, _)| inside);
        inside.filter(|inside| !inside.contains(char::is_control)).ok_or((1, "describe-unclosed"))
    };
    match first {
        '\'' | '"' => enclosed(first).map(|inside| (Token::Letters(inside), inside.len() + 2)),
        '{' => enclosed('}').map(|inside| (Token::Words(inside), inside.len() + 2)),
        '0'..='9' => number(word, &text[word.len()..])
            .map(|value| (Token::Number(value), word.len()))
            .map_err(|cause| (word.len(), cause)),
        _ if !word.is_empty() => Ok((Token::Name(word), word.len())),
        _ => {
            let single = &text[..first.len_utf8()];
            let (written, meant) = SIGNS
                .into_iter()
                .find(|(sign, _)| text.starts_with(sign))
                .unwrap_or((single, single));
            Ok((Token::Sign(meant), written.len()))
        }
    }
}

/// Parses a number such as `1000`, `1_000` or `1e3`. `after` is the text that follows it.
fn number(word: &str, after: &str) -> Result<i128, &'static str> {
    let digits_after = |mark| {
        after.strip_prefix(mark).map(|rest| rest.bytes().take_while(u8::is_ascii_digit).count())
    };
    if digits_after('.').is_some_and(|digits| digits > 0) {
        return Err("describe-fraction");
    }
    if digits_after(',') == Some(3) && after[1..].starts_with('0') {
        return Err("describe-comma");
    }
    let word = word.replace('_', "").to_lowercase();
    let (digits, exponent) = word.split_once('e').unwrap_or((&word, "0"));
    if [digits, exponent]
        .iter()
        .any(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Err("describe-product");
    }
    if digits.len() > 1 && digits.starts_with('0') {
        return Err("describe-leading-zero");
    }
    let value =
        || digits.parse::<i128>().ok()?.checked_mul(10_i128.checked_pow(exponent.parse().ok()?)?);
    value().ok_or("describe-overflow")
}
