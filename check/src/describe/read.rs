//! Reading an input against a description. This module alone decides whether an input is valid.

use std::ops::RangeInclusive;

use super::{
    Description, Layout,
    scope::Scope,
    syntax::{Kind, List, Part, Range, Span, Spelling, Value},
};
use crate::{Message, say};

const SHOWN_CHARACTERS: usize = 20;

/// The reader's position and state, which are saved and restored when it backtracks.
#[derive(Clone)]
struct Place<'a> {
    rest: &'a str,
    follows_a_value: bool,
    scope: Scope<'a>,
}

#[derive(Clone)]
struct Reader<'a> {
    layout: Layout,
    place: Place<'a>,
    /// The failure that lies furthest into the input, for the error message: the span of the part
    /// that did not fit, and the input from there on.
    misfit: (Span, &'a str),
}

impl Description {
    pub(super) fn read(&self, input: &str) -> Result<Value, Message> {
        let place = Place { rest: input, follows_a_value: false, scope: self.scope() };
        let mut reader =
            Reader { layout: self.layout, place, misfit: (self.whole.span.clone(), input) };
        let (value, rest) = (reader.part(&self.whole), reader.place.rest.trim_start());
        let (cause, rest) = match value {
            Some(value) if rest.is_empty() => return Ok(value),
            Some(_) if reader.misfit.1.len() > rest.len() => (say!("described-more"), rest),
            _ => (say!("described-misfit", part = &self.source[reader.misfit.0]), reader.misfit.1),
        };
        let line = input[..input.len() - rest.len()].matches('\n').count() + 1;
        let found: String =
            rest.lines().next().unwrap_or_default().chars().take(SHOWN_CHARACTERS).collect();
        Err(cause.with("line", line).with("found", found))
    }
}

impl<'a> Reader<'a> {
    fn part(&mut self, part: &Part) -> Option<Value> {
        let (start, value) = (self.place.rest, self.marked(part));
        let stop = if matches!(part.kind, Kind::Atom(..)) { start } else { self.place.rest };
        if value.is_none() && stop.len() < self.misfit.1.len() {
            self.misfit = (part.span.clone(), stop);
        }
        value
    }

    fn marked(&mut self, part: &Part) -> Option<Value> {
        if part.is_led_by_a_gap() && std::mem::take(&mut self.place.follows_a_value) {
            self.pass(self.layout.gap())?;
        }
        self.pass(part.marks[0])?;
        let start = self.place.rest;
        let value = match &part.kind {
            Kind::Atom(range, spelling) => Value::Atom(self.atom(range, spelling)?),
            Kind::List(list) => {
                let items = self.items(list)?;
                let scope = &self.place.scope;
                self.demand(scope.is_counting || list.is_met_by(&items, scope), &part.span, start)?;
                Value::List(items)
            }
            Kind::Row(row) => {
                self.place.scope.enter(row);
                let items = row.parts.iter().map(|part| self.part(part)).collect::<Option<_>>()?;
                let broken = self.place.scope.broken(row).filter(|_| !self.place.scope.is_counting);
                self.demand(broken.is_none(), broken.unwrap_or(&part.span), start)?;
                Value::List(items)
            }
            // The alternative that consumes the most input wins, so their order does not matter.
            Kind::Choice(parts) => {
                let before = self.place.clone();
                let readings = parts.iter().enumerate().filter_map(|(index, part)| {
                    let (value, after) =
                        (self.part(part), std::mem::replace(&mut self.place, before.clone()));
                    Some((Value::Chosen(index, value?.into()), after))
                });
                let value;
                (value, self.place) = readings.min_by_key(|(_, after)| after.rest.len())?;
                value
            }
        };
        self.pass(part.marks[1])?;
        self.place.follows_a_value = part.is_followed_by_a_gap(self.place.follows_a_value);
        Some(value)
    }

    /// Fails unless a demand or condition `holds`. The failure is reported at `start`, where the
    /// part begins, however far the part was read.
    fn demand(&mut self, holds: bool, span: &Span, start: &'a str) -> Option<()> {
        if !holds {
            (self.misfit, self.place.rest) = ((span.clone(), start), start);
        }
        holds.then_some(())
    }

    /// Consumes a separator, bracket, quote or line end, and the whitespace allowed around it.
    fn pass(&mut self, mark: &str) -> Option<()> {
        let rest = self.place.rest;
        let after_spaces = rest.trim_start_matches([' ', '\t']);
        self.place.rest = match mark {
            "" => rest,
            " " => Some(after_spaces).filter(|after| after.len() < rest.len())?,
            // The end of the input counts as a line end, as empty last lines are often left out.
            "\n" => after_spaces.strip_prefix('\n').or(after_spaces.is_empty().then_some(""))?,
            "\"" => rest.strip_prefix(mark)?,
            _ => rest.trim_start().strip_prefix(mark.trim_end())?.trim_start(),
        };
        Some(())
    }

    /// Reads a list's items, and records its length.
    fn items(&mut self, list: &List) -> Option<Vec<Value>> {
        let allowed = self.place.scope.allowed_length(&list.length)?;
        if list.do_items_use_the_length && !self.place.scope.is_counting {
            // The items cannot be checked before the length is known, so a copy of the reader
            // counts them first. The count is exact, as only a list in brackets can get here.
            let mut counter = self.clone();
            counter.place.scope.is_counting = true;
            let length = counter.most_items(list, allowed)?.len() as i64;
            self.place.scope.set(list.length.slot, length);
            return self.most_items(list, length..=length);
        }
        let items = self.most_items(list, allowed)?;
        self.place.scope.set(list.length.slot, items.len() as i64);
        Some(items)
    }

    /// Reads as many items as it can, up to the highest `allowed` length.
    fn most_items(&mut self, list: &List, allowed: RangeInclusive<i64>) -> Option<Vec<Value>> {
        let mut items = vec![];
        while (items.len() as i64) < (*allowed.end()).min(super::MOST_VALUES as i64) {
            let before = (items.len() as i64 >= *allowed.start()).then(|| self.place.clone());
            match (self.part(&list.element), before) {
                (Some(item), None) => items.push(item),
                (Some(item), Some(before)) if self.place.rest.len() < before.rest.len() => {
                    items.push(item)
                }
                (None, None) => return None,
                (_, Some(before)) => {
                    self.place = before;
                    break;
                }
            }
        }
        allowed.contains(&(items.len() as i64)).then_some(items)
    }

    fn atom(&mut self, range: &Range, spelling: &Spelling) -> Option<i64> {
        let (rest, is_json) = (self.place.rest, self.layout == Layout::Arguments);
        let ends_a_word =
            |symbol: char| symbol.is_whitespace() || is_json && matches!(symbol, ',' | ']');
        let (value, after) = match spelling {
            Spelling::Digits => {
                let (digits, after) = rest.split_at(rest.find(ends_a_word).unwrap_or(rest.len()));
                (digits.parse().ok()?, after)
            }
            Spelling::Words(words) => words.iter().zip(0..).find_map(|(word, value)| {
                let after = rest.strip_prefix(word.as_str())?;
                after.chars().next().is_none_or(ends_a_word).then_some((value, after))
            })?,
            Spelling::Letters(letters) => {
                let mut after = rest.chars();
                let letter = match after.next()? {
                    '"' if is_json => return None,
                    '\\' if is_json => {
                        after.next().filter(|letter| matches!(letter, '"' | '\\'))?
                    }
                    letter => letter,
                };
                (letters.binary_search(&letter).ok()? as i64, after.as_str())
            }
        };
        self.place.scope.allowed(range).filter(|allowed| allowed.contains(&value))?;
        self.place.scope.set(range.slot, value);
        self.place.rest = after;
        Some(value)
    }
}
