//! The values that a description's names have, at some point while an input is read or made.

use std::ops::RangeInclusive;

use super::{
    formula::Formula,
    syntax::{Kind, Part, Range, Row, Slot, Span, Total, Value},
};

#[derive(Clone)]
pub struct Scope<'d> {
    slots: &'d [Slot],
    values: Vec<Option<i128>>,
    /// Whether the reader is only counting a list's items, and does not know its length yet. The
    /// end of a range that depends on an unknown value is then open, and no condition or demand is
    /// checked.
    pub is_counting: bool,
}

/// One number, letter, word or list length in an input, with the range that is allowed for it.
pub struct Site {
    pub slot: usize,
    pub allowed: RangeInclusive<i64>,
    pub value: i64,
}

/// The value of a range that is nearest to zero.
pub fn simplest(allowed: &RangeInclusive<i64>) -> i64 {
    0.clamp(*allowed.start(), *allowed.end())
}

impl<'d> Scope<'d> {
    pub fn new(slots: &'d [Slot]) -> Self {
        Self { slots, values: vec![None; slots.len()], is_counting: false }
    }

    pub fn value(&self, formula: &Formula) -> Option<i64> {
        formula.value(&self.values)?.try_into().ok()
    }

    /// The latest value of each slot.
    pub fn latest(&self) -> &[Option<i128>] {
        &self.values
    }

    /// The values that a range allows at this point of the input, or `None` if it allows none.
    pub fn allowed(&self, range: &Range) -> Option<RangeInclusive<i64>> {
        let end = |formula, open| self.value(formula).or(self.is_counting.then_some(open));
        match self.values[range.slot].filter(|_| self.slots[range.slot].is_chosen_once) {
            Some(chosen) => Some(chosen as i64..=chosen as i64),
            None => Some(end(&range.low, i64::MIN)?..=end(&range.high, i64::MAX)?)
                .filter(|ends| !ends.is_empty()),
        }
    }

    pub fn allowed_length(&self, range: &Range) -> Option<RangeInclusive<i64>> {
        let (low, high) = self.allowed(range)?.into_inner();
        (high >= 0).then_some(low.max(0)..=high)
    }

    pub fn set(&mut self, slot: usize, value: i64) {
        let value = i128::from(value);
        self.values[slot] = Some(value);
        for &(total, how) in &self.slots[slot].totals {
            self.values[total] = match (how, self.values[total]) {
                (Total::Count, count) => Some(count.unwrap_or(0) + 1),
                (Total::Fold(operator), Some(so_far)) => operator.apply(so_far, value),
                (Total::Fold(_), None) => Some(value),
            };
        }
    }

    pub fn enter(&mut self, row: &Row) {
        row.own_slots.iter().for_each(|&slot| self.values[slot] = None);
    }

    /// The span of the first of a row's conditions that does not hold.
    pub fn broken<'r>(&self, row: &'r Row) -> Option<&'r Span> {
        let fails = |(condition, _): &&(Formula, Span)| {
            self.value(condition).is_none_or(|truth| truth == 0)
        };
        row.conditions.iter().find(fails).map(|(_, span)| span)
    }

    /// Calls `see` for each number, letter, word and list length of a valid value, in input order.
    pub fn visit(&mut self, part: &Part, value: &Value, see: &mut impl FnMut(Site)) {
        let mut site = |scope: &mut Self, range: &Range, value| {
            see(Site {
                slot: range.slot,
                allowed: scope.allowed(range).unwrap_or(value..=value),
                value,
            });
            scope.set(range.slot, value);
        };
        match (&part.kind, value) {
            (Kind::Atom(range, _), Value::Atom(value)) => site(self, range, *value),
            (Kind::List(list), Value::List(items)) => {
                site(self, &list.length, items.len() as i64);
                items.iter().for_each(|item| self.visit(&list.element, item, see));
            }
            (Kind::Row(row), Value::List(items)) => {
                self.enter(row);
                row.parts.iter().zip(items).for_each(|(part, item)| self.visit(part, item, see));
            }
            (Kind::Choice(parts), Value::Chosen(index, value)) => {
                self.visit(&parts[*index], value, see)
            }
            _ => unreachable!("a value has the form of its part"),
        }
    }

    /// How many values a part has when everything is at its highest. An empty list counts as one.
    pub fn most_values(&mut self, part: &Part) -> i128 {
        let mut highest = |range: &Range| {
            self.values[range.slot] = range.high.value(&self.values);
            self.values[range.slot].unwrap_or(0)
        };
        let length = match &part.kind {
            Kind::Atom(range, _) => {
                highest(range);
                return 1;
            }
            Kind::List(list) => highest(&list.length),
            Kind::Row(_) | Kind::Choice(_) => 1,
        };
        let inside = part.children().iter().map(|child| self.most_values(child));
        let each = match part.kind {
            Kind::Choice(_) => inside.max().unwrap_or(0),
            _ => inside.fold(0, i128::saturating_add),
        };
        length.saturating_mul(each).max(1)
    }
}
