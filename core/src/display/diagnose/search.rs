//! The cheapest explanations: branch and bound over the wires, with the digits assigned at the end.
//!
//! Giving a segment its wire adds a fixed table to the price of each digit at each place. The digit
//! orders are never walked, as the cheapest is an assignment problem.

use super::{
    MAX_DIGITS, Miswiring,
    assignment::{self, IMPOSSIBLE, Prices},
    price,
    record::Record,
};
use crate::algebra::simd::vectorized;

/// So many orders of the wires are kept, to choose the next test by.
const KEPT: usize = 12;

/// What it costs to have one wire behind one segment.
struct Link {
    prices: Prices,
    /// A segment that never changes anywhere costs the same in any digit order.
    fixed: u32,
}

impl Link {
    fn new(record: &Record, segment: usize, wire: usize, is_inverted: bool) -> Self {
        let driven = |digit| record.driven(digit, wire, is_inverted);
        let steady = record.steady_everywhere(segment);
        let price = |place: usize, digit: usize| match record.seen[place][segment] {
            seen if seen == driven(digit) || steady.is_some() => 0,
            seen if record.is_steady(seen) => price::FAULT as u8,
            _ => IMPOSSIBLE,
        };
        let at = |place, digit| {
            if place < record.digits && digit < record.digits {
                price(place, digit)
            } else {
                IMPOSSIBLE
            }
        };
        let is_faulty =
            steady.is_some_and(|seen| (0..record.digits).any(|digit| driven(digit) != seen));
        Self {
            prices: std::array::from_fn(|place| std::array::from_fn(|digit| at(place, digit))),
            fixed: if is_faulty { price::WIRE_FAULT } else { 0 },
        }
    }
}

#[inline]
fn sum(one: &Prices, other: &Prices) -> Prices {
    std::array::from_fn(|place| {
        std::array::from_fn(|digit| one[place][digit].saturating_add(other[place][digit]))
    })
}

struct Search<'a> {
    record: &'a Record,
    is_inverted: bool,
    /// By segment and wire.
    links: Vec<Vec<Link>>,
    digit_patterns: Vec<Vec<usize>>,
    /// 1 for each digit that is out of its place.
    displacement: Prices,
    /// The wire behind each segment so far.
    sources: Vec<usize>,
    found: &'a mut Vec<(Miswiring, Prices)>,
}

/// The cheapest first. If another that fits can be told from the first, at least one such is there.
pub fn explanations(record: &Record) -> Vec<Miswiring> {
    let mut found = vec![];
    let displacement =
        std::array::from_fn(|place| std::array::from_fn(|digit| u8::from(place != digit)));
    for is_inverted in [false, true] {
        let links = |segment| {
            (0..record.wires).map(|wire| Link::new(record, segment, wire, is_inverted)).collect()
        };
        let mut search = Search {
            record,
            is_inverted,
            links: (0..record.wires).map(links).collect(),
            digit_patterns: price::patterns(record.digits),
            displacement,
            sources: vec![],
            found: &mut found,
        };
        search
            .extend(&[[0; MAX_DIGITS]; MAX_DIGITS], if is_inverted { price::INVERSION } else { 0 });
    }
    let mut all: Vec<Miswiring> = found.iter().map(|(miswiring, _)| miswiring.clone()).collect();
    // Other digit orders for the best wires: each place in turn is denied its digit.
    if let Some((best, prices)) = found.first() {
        let apart_from_digits =
            best.price - order_price(prices, &best.order, &price::patterns(record.digits));
        for (place, &digit) in best.order.iter().enumerate() {
            let mut denied = sum(prices, &displacement);
            denied[place][digit] = IMPOSSIBLE;
            let rival = assignment::cheapest(&denied, record.digits).map(|order| {
                let price = apart_from_digits
                    + order_price(prices, &order, &price::patterns(record.digits));
                Miswiring::new(record, order, &best.sources, best.is_inverted(), price)
            });
            all.extend(rival.filter(|rival| all.iter().all(|known| !known.behaves_as(rival))));
        }
    }
    all.sort_by_key(|miswiring| miswiring.price);
    all
}

/// The faults that an order needs, and its own price.
fn order_price(prices: &Prices, order: &[usize], patterns: &[Vec<usize>]) -> u32 {
    let own =
        match order.iter().enumerate().filter(|&(place, &digit)| place != digit).count() as u32 {
            0 => 0,
            _ if patterns.iter().any(|pattern| pattern == order) => price::PATTERN,
            displaced => price::DISORDER + displaced,
        };
    assignment::price_of(prices, order.iter().copied()).unwrap_or(0) + own
}

impl Search<'_> {
    /// An explanation must cost less than this to be kept.
    fn limit(&self) -> u32 {
        self.found.get(KEPT - 1).map_or(u32::MAX, |(last, _)| last.price)
    }

    fn extend(&mut self, prices: &Prices, spent: u32) {
        let (segment, wires, digits) = (self.sources.len(), self.record.wires, self.record.digits);
        if segment == wires {
            return self.finish(prices, spent + price::of_wires(&self.sources));
        }
        // The right wire comes first, so that cheap explanations are met early.
        for wire in (segment..wires).chain(0..segment) {
            if self.sources.contains(&wire) {
                continue;
            }
            let link = &self.links[segment][wire];
            let (prices, bound) = vectorized!({
                let prices = sum(prices, &link.prices);
                (prices, assignment::lower_bound(&prices, digits))
            });
            let spent = spent + link.fixed;
            self.sources.push(wire);
            let disorder =
                if self.sources.iter().copied().eq(0..=segment) { 0 } else { price::PATTERN + 1 };
            if bound.is_some_and(|bound| spent + disorder + bound < self.limit()) {
                self.extend(&prices, spent);
            }
            self.sources.pop();
        }
    }

    fn finish(&mut self, prices: &Prices, spent: u32) {
        let (digits, room) = (self.record.digits, self.limit().saturating_sub(spent));
        let displaced = sum(prices, &self.displacement);
        let is_promising = assignment::lower_bound(&displaced, digits)
            .is_some_and(|bound| bound + price::DISORDER < room);
        let any = is_promising.then(|| assignment::cheapest(&displaced, digits)).flatten();
        let straight: Vec<usize> = (0..digits).collect();
        let orders = [&straight].into_iter().chain(&self.digit_patterns).chain(&any);
        let fitting = orders.filter(|order| {
            assignment::price_of(prices, order.iter().copied()).is_some_and(|faults| faults < room)
        });
        let priced = fitting.map(|order| (order_price(prices, order, &self.digit_patterns), order));
        let Some((price, order)) =
            priced.min_by_key(|&(price, _)| price).filter(|&(price, _)| price < room)
        else {
            return;
        };

        let new = Miswiring::new(
            self.record,
            order.clone(),
            &self.sources,
            self.is_inverted,
            spent + price,
        );
        if self.found.iter().any(|(known, _)| known.price <= new.price && known.behaves_as(&new)) {
            return;
        }
        self.found.retain(|(known, _)| !known.behaves_as(&new));
        let at = self.found.partition_point(|(known, _)| known.price <= new.price);
        self.found.insert(at, (new, *prices));
        self.found.truncate(KEPT);
    }
}
