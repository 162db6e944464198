//! Which slot a name stands for, at some point of a description.
//!
//! A *group* is a pair of parentheses, or the whole description. It is the scope of its names.

use super::Parsed;
use crate::{
    describe::{
        formula::Formula,
        mistake::Mistake,
        syntax::{Slot, Span, Total},
    },
    say,
};

#[derive(Default)]
pub struct Names<'s> {
    pub slots: Vec<Slot>,
    defined: Vec<Name<'s>>,
    /// The groups that are still open, the outermost first. The first is the whole description.
    groups: Vec<Group>,
    opened: usize,
}

struct Name<'s> {
    text: &'s str,
    slot: usize,
    /// The IDs of the groups that enclose the name's definition, the outermost first.
    groups: Vec<usize>,
    is_in_a_list: bool,
}

struct Group {
    number: usize,
    own_slots: Vec<usize>,
}

impl<'s> Names<'s> {
    pub fn open_group(&mut self) {
        self.opened += 1;
        self.groups.push(Group { number: self.opened, own_slots: vec![] });
    }

    /// Ends the innermost group. Returns the slots to empty each time an input enters that group.
    pub fn close_group(&mut self) -> Vec<usize> {
        self.groups.pop().map(|group| group.own_slots).unwrap_or_default()
    }

    pub fn new_slot(&mut self, name: &str) -> usize {
        self.slots.push(Slot { name: name.into(), ..Slot::default() });
        self.slots.len() - 1
    }

    pub fn define(
        &mut self,
        (text, span): (&'s str, Span),
        slot: usize,
        is_in_a_list: bool,
    ) -> Parsed<()> {
        if self.find(text, &span).is_ok_and(|(name, shared)| shared == name.groups.len()) {
            return Err(Mistake::new(span, say!("describe-name-taken")));
        }
        self.slots[slot].name = text.into();
        self.groups.last_mut().into_iter().for_each(|group| group.own_slots.push(slot));
        let groups = self.groups.iter().map(|group| group.number).collect();
        self.defined.push(Name { text, slot, groups, is_in_a_list });
        Ok(())
    }

    /// The latest definition of a name, and how many of the groups around it are still open.
    fn find(&self, text: &str, span: &Span) -> Parsed<(&Name<'s>, usize)> {
        let unknown = || Mistake::new(span.clone(), say!("describe-unknown-name"));
        let name = self.defined.iter().rfind(|name| name.text == text).ok_or_else(unknown)?;
        let shared =
            name.groups.iter().zip(&self.groups).take_while(|(own, open)| **own == open.number);
        Ok((name, shared.count()))
    }

    /// The formula for a name that must have a single value here. It is an error if the name
    /// belongs to a list's items, or to a group that has been closed.
    pub fn single(&mut self, text: &str, span: Span) -> Parsed<Formula> {
        match self.find(text, &span)? {
            (name, shared) if shared == name.groups.len() && !name.is_in_a_list => {
                let slot = name.slot;
                self.slots[slot].is_used = true;
                Ok(Formula::Name(slot))
            }
            _ => Err(Mistake::new(span, say!("describe-many-values"))),
        }
    }

    /// The formula for a total such as `sum(a)`. It covers the values that the name takes within
    /// the innermost group that encloses both the name's definition and the total.
    pub fn total(&mut self, text: &str, span: Span, how: Total) -> Parsed<Formula> {
        let (gathered, shared) =
            self.find(text, &span).map(|(name, shared)| (name.slot, shared))?;
        let total = self.new_slot("");
        self.slots[gathered].is_used = true;
        self.slots[gathered].totals.push((total, how));
        self.groups[shared - 1].own_slots.push(total);
        Ok(Formula::Total(total))
    }

    pub fn mark_as_sizes(&mut self, slots: impl IntoIterator<Item = usize>) {
        slots.into_iter().for_each(|slot| self.slots[slot].is_size = true);
    }
}
