//! The bracketed literals of JSON, Python, C, MATLAB and their kin, as one syntax.

use crate::{
    error::{Error, ErrorKind, Result, quote},
    lights::read::{alphabet::Alphabet, source::Source, symbol::is_mark},
};

const MAX_DEPTH: usize = 128;
pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];

pub struct Item<'a> {
    /// What stands before a colon, without quotes.
    pub key: Option<&'a str>,
    /// With its quotes or brackets.
    pub text: &'a str,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    /// Bare words and the commas between them, up to the end of the line or a `;`.
    Words,
    Quoted(&'a str),
    /// `call` is the name that touches the bracket, as in `array(`.
    List {
        call: &'a str,
        items: Vec<Item<'a>>,
    },
}

pub struct Parser<'p, 'a> {
    pub rest: &'a str,
    pub source: &'p Source<'a>,
    pub alphabet: &'p Alphabet,
}

pub fn is_name_part(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '_' | '.' | '!')
}

impl<'a> Parser<'_, 'a> {
    fn take(&mut self, len: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(len);
        taken
    }

    pub fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()))
    }

    /// `#` and `%` may also be cells, so a word must follow them.
    fn starts_comment(&self, text: &str) -> bool {
        let is_remark = || {
            let words = text.trim_start_matches(['#', '%', ' ']);
            let word = words.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
            let is_cell = |c: char| {
                !c.is_numeric() && (is_mark(c.encode_utf8(&mut [0; 4])) || self.alphabet.names(c))
            };
            !word.chars().all(is_cell)
        };
        text.starts_with("//")
            || text.starts_with("/*")
            || text.starts_with(['#', '%']) && is_remark()
    }

    /// Skips the characters that are wanted, and comments.
    pub fn skip(&mut self, is_skipped: fn(char) -> bool) {
        loop {
            self.rest = self.rest.trim_start_matches(is_skipped);
            if !self.starts_comment(self.rest) {
                return;
            }
            let comment = match self.rest.starts_with("/*").then(|| self.rest.find("*/")).flatten()
            {
                Some(end) => self.take(end + 2),
                None => self.take_line(),
            };
            self.source.pass_over("the comment", comment);
        }
    }

    /// The list at the start of the rest, which may follow a name.
    pub fn list(&mut self, depth: usize) -> Result<Item<'a>> {
        let call = self.take(self.rest.find(OPENERS).unwrap_or(0));
        let opener = self.take(1);
        if depth == MAX_DEPTH {
            let cause = format!("these brackets are nested past the limit of {MAX_DEPTH}");
            return Err(self.source.locate(opener, Error::of(ErrorKind::Limit, cause)));
        }
        let wanted =
            CLOSERS[OPENERS.iter().position(|&open| opener.starts_with(open)).unwrap_or(0)];
        let (mut items, mut key) = (Vec::<Item<'a>>::new(), None);
        loop {
            self.skip(|c| c.is_whitespace() || matches!(c, ',' | ';'));
            match self.rest.chars().next() {
                Some(closer) if closer == wanted && key.is_none() => {
                    let text = self.source.span(opener, self.take(1));
                    return Ok(Item { key: None, text, value: Value::List { call, items } });
                }
                None => {
                    return Err(self
                        .source
                        .error(opener, format!("this `{opener}` is never closed")));
                }
                Some(other) if CLOSERS.contains(&other) || other == ':' => {
                    let expected =
                        if key.is_some() { "a value".into() } else { format!("`{wanted}`") };
                    return Err(self
                        .source
                        .error(self.rest, format!("expected {expected}, found {}", quote(other))));
                }
                Some(_) => {}
            }
            let item = self.item(depth, key.is_some())?;
            let after = self.rest.trim_start();
            match (after.strip_prefix(':').filter(|_| key.is_none()), &item.value) {
                (Some(rest), Value::Quoted(name)) => (key, self.rest) = (Some(*name), rest),
                (Some(rest), Value::Words) => (key, self.rest) = (Some(item.text), rest),
                _ => items.push(Item { key: key.take(), ..item }),
            }
        }
    }

    fn item(&mut self, depth: usize, is_field: bool) -> Result<Item<'a>> {
        let name = self.rest.len() - self.rest.trim_start_matches(is_name_part).len();
        if self.rest[name..].starts_with(OPENERS) {
            return self.list(depth + 1);
        }
        if let Some(mark @ ('"' | '\'' | '`')) = self.rest.chars().next() {
            let mut is_escaped = false;
            let is_end = |symbol| {
                let is_end = symbol == mark && !is_escaped || symbol == '\n' && mark != '`';
                is_escaped = symbol == '\\' && !is_escaped;
                is_end
            };
            let end =
                self.rest[1..].find(is_end).filter(|&end| self.rest[1 + end..].starts_with(mark));
            let end =
                end.ok_or_else(|| self.source.error(self.rest, "this quote is never closed"))?;
            let text = self.take(end + 2);
            return Ok(Item { key: None, text, value: Value::Quoted(&text[1..=end]) });
        }
        let ends = |&(at, symbol): &(usize, char)| match symbol {
            '\n' | '\r' | ';' | ':' | '"' | '\'' | '`' | '[' | '{' | '(' | ']' | '}' | ')' => true,
            ',' => is_field,
            '/' | '#' | '%' => at > 0 && self.starts_comment(&self.rest[at..]),
            _ => false,
        };
        let words =
            self.take(self.rest.char_indices().find(ends).map_or(self.rest.len(), |(at, _)| at));
        let text = words.trim_end();
        Ok(Item {
            key: None,
            text: text.strip_suffix(',').unwrap_or(text).trim_end(),
            value: Value::Words,
        })
    }
}
