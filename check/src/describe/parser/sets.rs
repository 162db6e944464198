//! Parsing a set of letters, such as `'a-z'`, or of words, such as `{push pop}`.
//!
//! Almost any text is a valid set, so a set that is written as in another language, such as
//! `'[a-z]'` or `{U,D}`, would be misread in silence. Those forms are refused.

use super::{Parsed, Parser};
use crate::{
    describe::{lexer::Token, syntax::Spelling},
    say,
};

impl Parser<'_> {
    /// Parses the set in the next token, and sorts it.
    pub(super) fn spelling(&mut self) -> Parsed<Spelling> {
        let spelling = match self.next() {
            Token::Letters(inside) => letters(inside).map(Spelling::Letters),
            Token::Words(inside) => words(inside).map(Spelling::Words),
            _ => Err("describe-unexpected"),
        };
        let spelling = spelling.or_else(|cause| self.refuse(say!(cause)))?;
        if spelling.count() == 0 {
            return self.refuse(say!("describe-no-letters"));
        }
        self.at += 1;
        Ok(spelling)
    }
}

/// The error is the name of a message.
fn letters(inside: &str) -> Result<Vec<char>, &'static str> {
    let written: Vec<char> = inside.chars().collect();
    let joins_letters = |around: &[char]| match *around {
        [one, '.', '.', other] | [one, '~' | ',' | '|', other] | [one, ',', ' ', other] => {
            one.is_alphanumeric() && other.is_alphanumeric()
        }
        _ => false,
    };
    let is_bracketed = matches!(written[..], ['[', first, .., ']'] if first.is_alphanumeric());
    if is_bracketed || written.windows(3).chain(written.windows(4)).any(joins_letters) {
        return Err("describe-letters");
    }
    let (mut letters, mut rest) = (vec![], &written[..]);
    loop {
        let (range, after) = match *rest {
            // Anywhere else, as in '+-*/', a hyphen stands for itself. ' -~' is all of printable ASCII.
            [low, '-', high, ref after @ ..]
                if low.is_alphanumeric() && high.is_alphanumeric() || high == '~' && low <= '!' =>
            {
                (low..=high, after)
            }
            [letter, ref after @ ..] => (letter..=letter, after),
            [] => return Ok(letters),
        };
        let kind = |letter: &char| {
            (letter.is_ascii_digit(), letter.is_ascii_uppercase(), letter.is_ascii_lowercase())
        };
        if range.is_empty() || kind(range.start()) != kind(range.end()) {
            return Err("describe-letters");
        }
        letters.extend(range);
        letters.sort_unstable();
        letters.dedup();
        rest = after;
    }
}

fn words(inside: &str) -> Result<Vec<String>, &'static str> {
    let mut words: Vec<String> = inside.split_whitespace().map(String::from).collect();
    let is_foreign = |word: &String| {
        word.contains(char::is_alphanumeric)
            && (word.contains([',', '|', '\'', '"']) || word.contains(".."))
    };
    if words.iter().any(is_foreign) {
        return Err("describe-words");
    }
    words.sort_by(|a, b| natord::compare(a, b).then(a.cmp(b)));
    words.dedup();
    Ok(words)
}
