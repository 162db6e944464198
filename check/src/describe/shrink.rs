//! Making a failing input smaller, while it still fits its description.
//!
//! An edit lowers one size or some values. The rest of the input is then fitted to it: a list that
//! is now too long loses items, and a value that is now out of its range moves into it.
//!
//! A *site* is one number, letter, word or list length in the input. Sites are numbered in order.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    ops::{Range as Sites, RangeInclusive},
};

use super::{
    Description,
    formula::Formula,
    scope::{Scope, Site, simplest},
    syntax::{Kind, List, Part, Range, Value, atoms_of},
};
use crate::{Result, limits::Stop};

/// A callback that runs the program on inputs, and returns the index of the first that fails.
pub type FirstFailing<'a> =
    &'a dyn Fn(&mut (dyn Iterator<Item = String> + Send)) -> Result<Option<usize>>;

/// One way to make an input smaller. `sites` are indices into its values and lengths, in order.
#[derive(Clone)]
enum Edit {
    /// Lowers the size in `slot` by `count`, at those `sites` where it equals `from`. The lists of
    /// that length lose `count` items, from index `start` on. With `renumbers`, values that the
    /// size bounds, such as vertex numbers, are taken to refer to those items, and are renumbered.
    Cut { sites: Sites<usize>, slot: usize, from: i64, start: i64, count: i64, renumbers: bool },
    /// Sets the values at these sites, except sizes, to the allowed value nearest to zero.
    Clear(Sites<usize>),
    /// Replaces the value `from` by `to` at these sites, except in sizes.
    Change { sites: Sites<usize>, from: i64, to: i64 },
}

impl Description {
    /// Passes ever smaller inputs to `first_failing`, until no edit gives a smaller one that fails.
    pub fn shrink(
        &self,
        failed: &str,
        first_failing: FirstFailing<'_>,
        stop: Stop<'_>,
    ) -> Result<()> {
        let Ok(mut best) = self.read(failed) else { return Ok(()) };
        let (hasher, mut tried) = (RandomState::new(), HashSet::new());
        // After an edit succeeds, resume from it, as the edits before it have just been tried.
        let mut resume = 0;
        loop {
            let (sites, mut offered) = (self.sites(&best), vec![]);
            let edits = self.edits(&sites).enumerate().skip(resume).take_while(|_| !stop());
            let mut inputs = edits.filter_map(|(order, edit)| {
                let value =
                    self.edited(&best, &edit).filter(|value| weight(value) < weight(&best))?;
                let input =
                    self.checked(&value).filter(|input| tried.insert(hasher.hash_one(input)))?;
                offered.push((order, edit, hasher.hash_one(&input)));
                Some(input)
            });
            let found = first_failing(&mut inputs)?;
            drop(inputs);
            match found {
                Some(index) => {
                    // The inputs after the failing one may not have run, so allow them again.
                    offered[index + 1..].iter().for_each(|(.., hash)| _ = tried.remove(hash));
                    let (order, edit, _) = &offered[index];
                    (best, resume) = (self.edited(&best, edit).unwrap_or(best), *order);
                }
                None if resume == 0 || stop() => return Ok(()),
                None => resume = 0,
            }
        }
    }

    fn sites(&self, value: &Value) -> Vec<Site> {
        let mut sites = vec![];
        self.scope().visit(&self.whole, value, &mut |site| sites.push(site));
        sites
    }

    /// All the edits to try, with the largest changes first.
    fn edits<'a>(&'a self, sites: &'a [Site]) -> impl Iterator<Item = Edit> + Send {
        let movable = move |is_size: bool| {
            let can_move = move |site: &Site| {
                self.slots[site.slot].is_size == is_size && site.value != simplest(&site.allowed)
            };
            sites.iter().enumerate().filter(move |(_, site)| can_move(site))
        };
        let all = sites.len();
        let cuts = movable(true).flat_map(move |(site, &Site { slot, value, ref allowed })| {
            halves(value.saturating_sub(simplest(allowed))).flat_map(move |count| {
                let starts = (0..(value - 1) / count + 1)
                    .rev()
                    .map(move |step| (step * count).min(value - count));
                starts.flat_map(move |start| {
                    // A failure may need two lists to stay equal, so also cut lists of
                    // one length together.
                    let ways =
                        [(site..site + 1, false), (site..site + 1, true), (site..all, false)];
                    ways.map(|(sites, renumbers)| Edit::Cut {
                        sites,
                        slot,
                        from: value,
                        start,
                        count,
                        renumbers,
                    })
                })
            })
        });
        let clearings = halves(all as i64).map(|count| count as usize).flat_map(move |count| {
            (0..all).step_by(count).map(move |start| Edit::Clear(start..start + count))
        });
        let changes =
            movable(false).flat_map(move |(site, &Site { value: from, ref allowed, .. })| {
                let goal = simplest(allowed);
                let steps = halves((from - goal).saturating_abs())
                    .map(move |step| from - step * from.signum());
                let values = [goal + from.signum(), from.saturating_abs()].into_iter().chain(steps);
                values.flat_map(move |to| {
                    [0..all, site..site + 1].map(|sites| Edit::Change { sites, from, to })
                })
            });
        cuts.chain(clearings).chain(changes)
    }

    fn edited(&self, value: &Value, edit: &Edit) -> Option<Value> {
        let fitted = |lowered| {
            let (scope, latest_sites) = (self.scope(), vec![0; self.slots.len()]);
            let mut fitter = Fitter {
                description: self,
                scope,
                edit,
                lowered,
                site: 0,
                latest_sites,
                renumbered: None,
            };
            (fitter.part(&self.whole, value), fitter.lowered)
        };
        match fitted(None) {
            (None, lowered @ Some(_)) => fitted(lowered).0,
            (value, _) => value,
        }
    }
}

/// A positive number, its half, and so on to 1.
fn halves(first: i64) -> impl Iterator<Item = i64> + Send {
    std::iter::successors(Some(first), |number| Some(number / 2)).take_while(|&number| number > 0)
}

/// The measure that shrinking lowers: the number of values, and then their magnitudes.
/// Every edit that is kept lowers it, so shrinking ends. A negative number weighs a
/// little more than its opposite.
fn weight(value: &Value) -> (usize, u128) {
    match value {
        Value::Atom(number) => (1, 2 * u128::from(number.unsigned_abs()) + u128::from(*number < 0)),
        _ => {
            value.items().iter().map(weight).fold((1, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1))
        }
    }
}

struct Fitter<'a> {
    description: &'a Description,
    scope: Scope<'a>,
    edit: &'a Edit,
    /// The site of a count that must be lowered too, and its new value. For example, removing a
    /// vertex removes its edges, and so lowers the count of edges.
    lowered: Option<(usize, i64)>,
    site: usize,
    /// For each slot, the index of the site that last set it.
    latest_sites: Vec<usize>,
    /// The slot of the size that was cut, if the values that it bounds are being renumbered.
    renumbered: Option<usize>,
}

impl Fitter<'_> {
    /// The value with the edit applied, and fitted to its part again. `None` if the value refers to
    /// a removed item, such as a vertex, or cannot be fitted.
    fn part(&mut self, part: &Part, value: &Value) -> Option<Value> {
        match (&part.kind, value) {
            (Kind::Atom(range, _), &Value::Atom(value)) => {
                self.number(range, self.scope.allowed(range)?, value).map(Value::Atom)
            }
            (Kind::List(list), _) => self.items(list, value.items()).map(Value::List),
            (Kind::Row(row), _) => {
                self.scope.enter(row);
                let items =
                    row.parts.iter().zip(value.items()).map(|(part, item)| self.part(part, item));
                items.collect::<Option<_>>().map(Value::List)
            }
            (Kind::Choice(parts), Value::Chosen(index, value)) => {
                Some(Value::Chosen(*index, self.part(&parts[*index], value)?.into()))
            }
            _ => unreachable!("a value has the form of its part"),
        }
    }

    fn number(&mut self, range: &Range, allowed: RangeInclusive<i64>, old: i64) -> Option<i64> {
        let (here, is_size) = (self.site, self.description.slots[range.slot].is_size);
        let is_label =
            !is_size && self.renumbered.is_some_and(|size| range.high.names().contains(&size));
        let wanted = match *self.edit {
            _ if let Some((_, value)) = self.lowered.filter(|&(site, _)| site == here) => value,
            Edit::Cut { ref sites, slot, from, count, renumbers, .. }
                if sites.contains(&here) && (slot, from) == (range.slot, old) =>
            {
                self.renumbered = renumbers.then_some(slot);
                old - count
            }
            Edit::Cut { start, count, .. } if is_label => {
                // Item numbers start at the range's low end, or at 1 if that end is not a constant.
                let first = range.low.value(&[]).map_or(1, |low| low as i64);
                match old.saturating_sub(first).saturating_sub(start) {
                    ..0 => old,
                    place if place < count => return None,
                    _ => old - count,
                }
            }
            Edit::Clear(ref sites) if sites.contains(&here) && !is_size => 0,
            Edit::Change { ref sites, from, to }
                if sites.contains(&here) && old == from && !is_size =>
            {
                to
            }
            _ => old,
        };
        let value = wanted.clamp(*allowed.start(), *allowed.end());
        (self.latest_sites[range.slot], self.site) = (here, here + 1);
        self.scope.set(range.slot, value);
        Some(value)
    }

    fn items(&mut self, list: &List, old: &[Value]) -> Option<Vec<Value>> {
        let allowed = self.scope.allowed_length(&list.length)?;
        let length = self.number(&list.length, allowed.clone(), old.len() as i64)? as usize;
        let fitted = old.iter().filter_map(|item| self.part(&list.element, item));
        let mut items: Vec<Value> = fitted.collect();
        if let (Some(excess), &Edit::Cut { start, .. }) =
            (items.len().checked_sub(length), self.edit)
        {
            let start = length.min(start as usize);
            items.drain(start..start + excess);
        }
        items.truncate(length);
        if !allowed.contains(&(items.len() as i64)) {
            if let Formula::Name(slot) = list.length.low {
                self.lowered = Some((self.latest_sites[slot], items.len() as i64));
            }
            return None;
        }
        // If a letter that must occur once was cut out, put it at another position.
        let once = &list.demands.once;
        for &letter in once {
            let atoms = atoms_of(&mut items);
            if atoms.iter().all(|atom| **atom != letter) {
                *atoms.into_iter().find(|atom| !once.contains(atom))? = letter;
            }
        }
        if let Some(order) = list.demands.order {
            order.sort(&mut items);
        }
        Some(items)
    }
}
