//! Making one input by a plan.
//!
//! Values are drawn from left to right. A row that breaks its conditions is drawn again with more
//! varied values, and if that does not help, the whole input is drawn again with smaller sizes.

mod graph;

use std::{collections::HashSet, ops::RangeInclusive};

use rand::{
    RngExt,
    rngs::ChaCha8Rng,
    seq::{SliceRandom, index},
};

use super::{
    Description, MOST_VALUES,
    plan::{Choosing, Pick, Plan, any_magnitude},
    scope::{Scope, simplest},
    syntax::{Kind, List, Part, Range, Row, Slot, Value, atoms_of},
};

const TRIES_OF_AN_INPUT: usize = 60;
const TRIES_OF_A_ROW: usize = 25;
/// Each list item that is made adds this many to the budget of failed tries. So a long list may
/// fail often, while work that makes no progress ends soon.
const FAILURES_FOR_AN_ITEM: usize = 20;
const FAILURES_AT_FIRST: usize = 2_000;
/// The most values that may be drawn for one input, over all the tries to make it.
const MOST_DRAWS: usize = 6 * MOST_VALUES;

struct Maker<'a> {
    slots: &'a [Slot],
    scope: Scope<'a>,
    random: &'a mut ChaCha8Rng,
    values_left: usize,
    draws_left: usize,
    failures_left: usize,
    /// A stack of values that the next atoms must take: the two ends of the edge being made.
    forced: Vec<i64>,
}

impl Description {
    pub(super) fn make(&self, mut plan: Plan, random: &mut ChaCha8Rng) -> Option<String> {
        let (slots, scope, forced) = (&self.slots, self.scope(), vec![]);
        let mut maker = Maker {
            slots,
            scope,
            random,
            values_left: 0,
            draws_left: MOST_DRAWS,
            failures_left: 0,
            forced,
        };
        let most = plan.sizes.reach.clamp(20, MOST_VALUES as u64);
        for _ in 0..TRIES_OF_AN_INPUT {
            (maker.values_left, maker.failures_left) = (MOST_VALUES, FAILURES_AT_FIRST);
            if let Some(input) =
                maker.part(&self.whole, plan).and_then(|value| self.checked(&value))
            {
                return Some(input);
            }
            let sizes = Choosing { pick: Pick::Evenly, reach: any_magnitude(most, maker.random) };
            plan = Plan { sizes, order: None, ..maker.loosened(plan) };
        }
        None
    }
}

impl Maker<'_> {
    fn part(&mut self, part: &Part, plan: Plan) -> Option<Value> {
        match &part.kind {
            Kind::Atom(range, _) => {
                let allowed = self.scope.allowed(range)?;
                let value = self.forced.pop().unwrap_or_else(|| self.choose(range, &allowed, plan));
                allowed.contains(&value).then(|| self.atom(range, value))?
            }
            Kind::List(list) => self.list(list, plan).map(Value::List),
            Kind::Row(row) => self.row(row, plan).map(Value::List),
            Kind::Choice(parts) => {
                let index = self.random.random_range(0..parts.len());
                Some(Value::Chosen(index, self.part(&parts[index], plan)?.into()))
            }
        }
    }

    fn atom(&mut self, range: &Range, value: i64) -> Option<Value> {
        self.spend()?;
        self.scope.set(range.slot, value);
        Some(Value::Atom(value))
    }

    fn spend(&mut self) -> Option<()> {
        (self.values_left, self.draws_left) =
            (self.values_left.checked_sub(1)?, self.draws_left.checked_sub(1)?);
        Some(())
    }

    fn choosing(&self, range: &Range, plan: Plan) -> Choosing {
        match plan.pinned {
            Some((slot, pick)) if slot == range.slot => Choosing { pick, reach: u64::MAX },
            _ if self.slots[range.slot].is_size => plan.sizes,
            _ => plan.values,
        }
    }

    fn choose(&mut self, range: &Range, allowed: &RangeInclusive<i64>, plan: Plan) -> i64 {
        let Choosing { pick, reach } = self.choosing(range, plan);
        let (low, high) = within(allowed, reach).into_inner();
        match pick {
            Pick::Lowest => low,
            Pick::Highest => high,
            Pick::OftenLowest if self.random.random_ratio(2, 5) => low,
            Pick::OftenHighest if self.random.random_ratio(2, 5) => high,
            Pick::Evenly | Pick::OftenLowest | Pick::OftenHighest => {
                self.random.random_range(low..=high)
            }
            Pick::Edges => {
                let edges =
                    [low, low, low.saturating_add(1), 0, high.saturating_sub(1), high, high];
                edges[self.random.random_range(0..edges.len())].clamp(low, high)
            }
        }
    }

    /// A plan with random ranges and evenly spread values, to use after `plan` broke a condition.
    fn loosened(&mut self, plan: Plan) -> Plan {
        let sizes = match self.random.random() {
            true => plan.sizes.reach.max(4),
            false => any_magnitude(plan.sizes.reach.clamp(4, MOST_VALUES as u64), self.random),
        };
        let most =
            if self.random.random_ratio(3, 4) { plan.values.reach.max(16) } else { u64::MAX };
        let [sizes, values] = [sizes, any_magnitude(most, self.random)]
            .map(|reach| Choosing { pick: Pick::Evenly, reach });
        Plan {
            sizes,
            values,
            pinned: plan.pinned.filter(|_| self.random.random_ratio(7, 8)),
            ..plan
        }
    }

    /// Runs `attempt`. If that returns `None`, restores the state and counts one failed try.
    fn tried<T>(&mut self, attempt: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = (self.scope.clone(), self.values_left, self.forced.clone());
        let made = attempt(self);
        if made.is_none() {
            (self.scope, self.values_left, self.forced) = before;
            self.failures_left = self.failures_left.saturating_sub(1);
        }
        made
    }

    fn has_hope(&self) -> bool {
        self.failures_left > 0 && self.draws_left > 0
    }

    fn row(&mut self, row: &Row, plan: Plan) -> Option<Vec<Value>> {
        // A row of lines or an edge gets one try here, as `make` and `edges` do their own retries.
        let tries = if self.forced.is_empty() && !row.holds_lines { TRIES_OF_A_ROW } else { 1 };
        (0..tries).find_map(|done| {
            let plan = if done == 0 { plan } else { self.loosened(plan) };
            self.has_hope().then_some(())?;
            self.tried(|maker| {
                maker.scope.enter(row);
                let items: Vec<_> =
                    row.parts.iter().map(|part| maker.part(part, plan)).collect::<Option<_>>()?;
                maker.scope.broken(row).is_none().then_some(items)
            })
        })
    }

    fn list(&mut self, list: &List, plan: Plan) -> Option<Vec<Value>> {
        let allowed = self.scope.allowed_length(&list.length)?;
        let length = self.choose(&list.length, &allowed, plan);
        self.scope.set(list.length.slot, length);
        let length = usize::try_from(length).ok().filter(|&length| length <= self.values_left)?;
        let mut items = match (list.demands.graph, &list.element.kind) {
            _ if length == 0 => self.spend().map(|()| vec![])?,
            (Some(graph), _) => self.edges(list, graph, length, plan)?,
            (None, Kind::Atom(range, _)) if list.demands.is_distinct => {
                self.distinct_atoms(range, length, plan)?
            }
            (None, _) => self.items(list, length, plan)?,
        };
        self.place_once(list, &mut items)?;
        if let Some(order) = list.demands.order.or(plan.order) {
            order.sort(&mut items);
        }
        list.is_met_by(&items, &self.scope).then_some(items)
    }

    fn items(&mut self, list: &List, length: usize, mut plan: Plan) -> Option<Vec<Value>> {
        let (mut items, mut seen) = (vec![], HashSet::new());
        while items.len() < length {
            let item = match list.demands.is_distinct {
                true if !self.has_hope() => return None,
                true => self.tried(|maker| {
                    maker.part(&list.element, plan).filter(|item| seen.insert(item.clone()))
                }),
                false => Some(self.part(&list.element, plan)?),
            };
            match item {
                Some(item) => {
                    items.push(item);
                    self.failures_left += FAILURES_FOR_AN_ITEM;
                }
                // A repeated item suggests that there are too few values to pick from,
                // so allow more.
                None => {
                    let wider = |own: Choosing| Choosing {
                        pick: Pick::Evenly,
                        reach: own.reach.saturating_add(1),
                    };
                    plan = Plan {
                        sizes: wider(plan.sizes),
                        values: wider(plan.values),
                        pinned: None,
                        ..plan
                    };
                }
            }
        }
        Some(items)
    }

    fn distinct_atoms(&mut self, range: &Range, length: usize, plan: Plan) -> Option<Vec<Value>> {
        let Choosing { pick, reach } = self.choosing(range, plan);
        let (low, high) =
            within(&self.scope.allowed(range)?, reach.max(length as u64)).into_inner();
        let count = usize::try_from(high.abs_diff(low)).unwrap_or(usize::MAX).saturating_add(1);
        let mut steps: Vec<usize> = match pick {
            _ if count < length => return None,
            Pick::Lowest => (0..length).collect(),
            Pick::Highest => (count - length..count).collect(),
            _ => index::sample(self.random, count, length).into_vec(),
        };
        steps.shuffle(self.random);
        steps
            .into_iter()
            .map(|step| self.atom(range, low.saturating_add_unsigned(step as u64)))
            .collect()
    }

    /// Makes each letter that the list demands `once` occur exactly once, at a random position.
    fn place_once(&mut self, list: &List, items: &mut [Value]) -> Option<()> {
        let once = &list.demands.once;
        if once.is_empty() {
            return Some(());
        }
        let mut places = atoms_of(items);
        let usual = (0..).find(|value| !once.contains(value))?;
        let others: Vec<i64> = places
            .iter()
            .map(|place| **place)
            .filter(|value| !once.contains(value))
            .chain([usual])
            .collect();
        for place in places.iter_mut().filter(|place| once.contains(place)) {
            **place = others[self.random.random_range(0..others.len())];
        }
        let chosen = (places.len() >= once.len())
            .then(|| index::sample(self.random, places.len(), once.len()))?;
        chosen.into_iter().zip(once).for_each(|(index, &value)| *places[index] = value);
        Some(())
    }
}

/// The allowed values that are at most `reach` away from the allowed value nearest to zero.
fn within(allowed: &RangeInclusive<i64>, reach: u64) -> RangeInclusive<i64> {
    let middle = simplest(allowed);
    middle.saturating_sub_unsigned(reach).max(*allowed.start())
        ..=middle.saturating_add_unsigned(reach).min(*allowed.end())
}
