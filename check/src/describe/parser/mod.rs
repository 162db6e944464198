//! From the text of a description to its parts.
//!
//! ```text
//! lines = line { ";" line }
//! line  = { part } [ "where" condition { "," condition } ]
//! part  = [ name "=" ] ( range | letters | words | list | "(" lines { "|" lines } ")" )
//! list  = "[" [ name "=" ] range "]" part { demand }
//! ```

mod formulas;
mod lists;
mod names;
mod sets;

use self::names::Names;
use super::{
    formula::Formula,
    lexer::{Lexeme, Token, lexemes},
    mistake::Mistake,
    syntax::{Kind, Part, Range, Row, Slot, Span, Spelling},
};
use crate::{Message, say};

const DEEPEST: usize = 12;

type Parsed<T> = Result<T, Mistake>;

struct Parser<'s> {
    source: &'s str,
    lexemes: Vec<Lexeme<'s>>,
    at: usize,
    depth: usize,
    names: Names<'s>,
}

pub fn parse(source: &str) -> Parsed<(Part, Vec<Slot>)> {
    let mut parser =
        Parser { source, lexemes: lexemes(source)?, at: 0, depth: 0, names: Names::default() };
    let whole = parser.lines()?;
    match parser.next() {
        Token::End => Ok((whole, parser.names.slots)),
        _ => parser.refuse(say!("describe-unexpected")),
    }
}

impl<'s> Parser<'s> {
    fn ahead(&self, distance: usize) -> &Lexeme<'s> {
        &self.lexemes[(self.at + distance).min(self.lexemes.len() - 1)]
    }

    fn next(&self) -> Token<'s> {
        self.ahead(0).token
    }

    /// Consumes the next token if it is this sign or word, in any case. Returns whether it did.
    fn takes(&mut self, wanted: &str) -> bool {
        let is_next = matches!(self.next(), Token::Sign(text) | Token::Name(text) if text.eq_ignore_ascii_case(wanted));
        self.at += usize::from(is_next);
        is_next
    }

    fn refuse<T>(&self, cause: Message) -> Parsed<T> {
        let cause = if self.next() == Token::End { say!("describe-cut-short") } else { cause };
        Err(Mistake::new(self.ahead(0).span.clone(), cause))
    }

    /// The span of the source from the token at index `first` to the last token consumed.
    fn since(&self, first: usize) -> Span {
        self.lexemes[first].span.start..self.lexemes[self.at.max(first + 1) - 1].span.end
    }

    /// Parses what follows the opening bracket that was just consumed, and the closing bracket.
    fn enclosed<T>(
        &mut self,
        closing: &str,
        inside: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let opening = self.since(self.at - 1);
        let parsed = self.deeper(inside)?;
        match self.next() {
            _ if self.takes(closing) => Ok(parsed),
            Token::End | Token::Sign(";") => Err(Mistake::new(opening, say!("describe-unclosed"))),
            _ => self.refuse(say!("describe-unexpected")),
        }
    }

    fn deeper<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == DEEPEST {
            return self.refuse(say!("describe-too-long"));
        }
        self.depth += 1;
        let parsed = inside(self);
        self.depth -= 1;
        parsed
    }

    fn lines(&mut self) -> Parsed<Part> {
        let (first, is_whole, mut lines) = (self.at, self.depth == 0, Vec::<(Row, Span)>::new());
        self.names.open_group();
        loop {
            let (start, line) = (self.at, self.line()?);
            match lines.last_mut() {
                _ if !line.parts.is_empty() => lines.push((line, self.since(start))),
                Some((above, _)) => above.conditions.extend(line.conditions),
                None if line.conditions.is_empty() => {}
                None => {
                    return Err(Mistake::new(self.since(start), say!("describe-lone-condition")));
                }
            }
            if !self.takes(";") {
                break;
            }
        }
        let own_slots = self.names.close_group();
        let row = match lines.len() {
            0 => return self.refuse(say!("describe-unexpected")),
            1 if !is_whole => lines.remove(0).0,
            _ => {
                let parts = lines.into_iter().map(|(line, span)| Part::new(Kind::Row(line), span));
                Row { parts: parts.collect(), holds_lines: true, ..Row::default() }
            }
        };
        Ok(Part::new(Kind::Row(Row { own_slots, ..row }), self.since(first)))
    }

    fn line(&mut self) -> Parsed<Row> {
        let mut row = Row::default();
        while !matches!(self.next(), Token::End | Token::Sign(";" | ")" | "|")) {
            if self.takes("where") {
                row.conditions = self.conditions()?;
                break;
            }
            // Parts need a space between them, or `1..2(n)` would be read as two values.
            if !row.parts.is_empty() && !self.ahead(0).follows_a_blank {
                return self.refuse(say!("describe-unexpected"));
            }
            let (written, part) = (self.next(), self.part(None, false)?);
            if matches!(written, Token::Letters(inside) if inside.chars().count() > 1 && !inside.contains('-'))
            {
                return Err(Mistake::new(part.span, say!("describe-letter-or-word")));
            }
            // In `[m] 1..n 1..n`, the second range may be meant for each item, or to follow them all.
            let is_a_range = matches!(&part.kind, Kind::Atom(range, _) if !self.names.slots[range.slot].name.is_empty());
            if is_a_range && row.parts.last().is_some_and(is_a_list_of_numbers) {
                return Err(Mistake::new(part.span, say!("describe-after-a-list")));
            }
            // A letter outside a list is treated as a string of length 1.
            row.parts.push(if part.is_letter() { self.single(part) } else { part });
        }
        Ok(row)
    }

    fn name(&mut self) -> Option<(&'s str, Span)> {
        let (Token::Name(name), Token::Sign("=")) = (self.next(), self.ahead(1).token) else {
            return None;
        };
        self.at += 2;
        Some((name, self.lexemes[self.at - 2].span.clone()))
    }

    /// Parses one part. A name before a list, as in `a=[n] 1..9`, names the list's values.
    fn part(&mut self, name: Option<(&'s str, Span)>, is_in_a_list: bool) -> Parsed<Part> {
        let (first, name) = (self.at, name.or_else(|| self.name()));
        let kind = match self.next() {
            _ if self.takes("[") => self.list(name, is_in_a_list)?,
            Token::Sign("(") | Token::Letters(_) | Token::Words(_)
                if let Some((_, span)) = name =>
            {
                return Err(Mistake::new(span, say!("describe-named-text")));
            }
            _ if self.takes("(") => self.enclosed(")", Self::alternatives)?,
            Token::Letters(_) | Token::Words(_) => {
                let spelling = self.spelling()?;
                Kind::Atom(self.fixed_range(0, spelling.count() - 1), spelling)
            }
            _ => {
                let (start, range) = (self.at, self.range()?);
                if !matches!(range.low, Formula::Number(_) | Formula::Name(_))
                    && self.is_one_value(start)
                {
                    return Err(Mistake::new(self.since(start), say!("describe-computed")));
                }
                name.map_or(Ok(()), |name| self.names.define(name, range.slot, is_in_a_list))?;
                Kind::Atom(range, Spelling::Digits)
            }
        };
        Ok(Part::new(kind, self.since(first)))
    }

    fn alternatives(&mut self) -> Parsed<Kind> {
        let mut parts = vec![self.lines()?];
        while self.takes("|") {
            parts.push(self.lines()?);
        }
        Ok(if parts.len() == 1 { parts.remove(0).kind } else { Kind::Choice(parts) })
    }

    fn is_one_value(&self, first: usize) -> bool {
        self.lexemes[first..self.at].iter().all(|lexeme| lexeme.token != Token::Sign(".."))
    }

    /// Parses `LOW..HIGH`, or a single value.
    fn range(&mut self) -> Parsed<Range> {
        let (first, low) = (self.at, self.number()?);
        let high = if self.takes("..") { self.number()? } else { low.clone() };
        let span = self.since(first);
        let constant = |end: &Formula| {
            end.names().is_empty().then(|| end.value(&[]).and_then(|end| i64::try_from(end).ok()))
        };
        match [&low, &high].map(constant) {
            [Some(None), _] | [_, Some(None)] => {
                return Err(Mistake::new(span, say!("describe-overflow")));
            }
            [Some(low), Some(high)] if low > high => {
                return Err(Mistake::new(span, say!("describe-backwards")));
            }
            _ => {}
        }
        let name = if self.is_one_value(first) { "" } else { &self.source[span] };
        Ok(Range { low, high, slot: self.names.new_slot(name) })
    }

    fn fixed_range(&mut self, low: usize, high: usize) -> Range {
        let [low, high] = [low, high].map(|end| Formula::Number(end as i128));
        Range { low, high, slot: self.names.new_slot("") }
    }
}

fn is_a_list_of_numbers(part: &Part) -> bool {
    matches!(&part.kind, Kind::List(list) if matches!(list.element.kind, Kind::Atom(_, Spelling::Digits)))
}
