//! Finding the cheapest explanations. Branch and bound chooses a wire for each segment, and then
//! the sent digits are assigned to the places.
//!
//! The search keeps two tables of the price of showing each digit at each place, one for each way
//! up that the place can be. Choosing a segment's wire adds a precomputed table to each. Orders of
//! digits are not enumerated, because finding the cheapest is an assignment problem. The tables
//! only guide the search: each layout that it picks is then priced by [`Miswiring::new`].

use super::{
    assignment::{self, IMPOSSIBLE, MAX_DIGITS, Prices},
    miswiring::{Layout, Miswiring},
    price::{self, Order},
    record::{ROTATED, Record},
};
use crate::algebra::simd::vectorized;

/// The most explanations that are kept. The next test is chosen to tell them apart.
const KEPT: usize = 12;
/// The most misplaced wires that are tried for a display that is upside down. With more, an upright
/// display with a different wiring is an equally simple explanation.
const MAX_MOVED_WIRES_IF_ROTATED: usize = 4;

/// Two tables of prices: one for a place that is the same way up as most places, and one for a
/// place that is the other way up.
type BothWays = [Prices; 2];

/// The prices that are added by connecting one wire to one segment.
struct Link {
    prices: BothWays,
    /// The part of the price that does not depend on the order of digits. It is paid if the segment
    /// must be dead, or stuck, in every place.
    fixed: u32,
}

impl Link {
    fn new(record: &Record, segments: [usize; 2], wire: usize, is_inverted: bool) -> Self {
        let (digits, driven) = (record.sent.len(), |digit| record.driven(digit, wire, is_inverted));
        let unseen = digits - record.lit_places().count();
        let whole_wire = record.steady_everywhere(segments[0]).filter(|&is_lit| {
            let differs =
                |&digit: &usize| !record.is_steady(driven(digit)) || (driven(digit) != 0) != is_lit;
            (0..digits).filter(differs).count() > unseen
        });
        let table = |segment: usize| {
            let held = record.steady_everywhere(segment).filter(|_| whole_wire.is_some());
            let price =
                |place: usize, digit: usize| match record.seen.get(place).map(|own| own[segment]) {
                    None => IMPOSSIBLE,
                    Some(_) if digit >= digits => IMPOSSIBLE,
                    Some(seen)
                        if seen.agrees_with(driven(digit))
                            || held.is_some_and(|own| seen.may_stay(own)) =>
                    {
                        0
                    }
                    Some(seen) if seen.may_stay(false) || seen.may_stay(true) => price::FAULT as u8,
                    Some(_) => IMPOSSIBLE,
                };
            std::array::from_fn(|place| std::array::from_fn(|digit| price(place, digit)))
        };
        Self { prices: segments.map(table), fixed: whole_wire.map_or(0, |_| price::WIRE_FAULT) }
    }
}

/// The cheapest explanations so far, no two of which behave alike.
#[derive(Default)]
struct Found(Vec<Miswiring>);

impl Found {
    /// An explanation must cost less than this to be kept.
    fn limit(&self) -> u32 {
        self.0.get(KEPT - 1).map_or(u32::MAX, |last| last.price)
    }

    fn offer(&mut self, new: Option<Miswiring>) {
        let is_outdone = |new: &Miswiring| {
            self.0.iter().any(|known| known.price <= new.price && known.behaves_as(new))
        };
        if let Some(new) = new.filter(|new| new.price < self.limit() && !is_outdone(new)) {
            self.0.retain(|known| !known.behaves_as(&new));
            self.0.insert(self.0.partition_point(|known| known.price <= new.price), new);
            self.0.truncate(KEPT);
        }
    }
}

struct Search<'a> {
    record: &'a Record,
    patterns: &'a [Order],
    is_inverted: bool,
    /// Whether most places are upside down.
    is_rotated: bool,
    /// The price of each connection, indexed by segment and then by wire.
    links: Vec<Vec<Link>>,
    /// For each place, the price of its showing no digit. It is `IMPOSSIBLE` unless the place was
    /// always dark.
    darkness: [u8; MAX_DIGITS],
    /// The wires chosen so far, one for each of the first segments.
    sources: Vec<usize>,
    found: &'a mut Found,
}

/// The explanations without quirks that fit the record, cheapest first. If some test could tell the
/// first from another explanation that fits, the list includes at least one such other explanation.
/// `bits` has each segment's bit position in the bytes that were sent.
pub fn explanations(plain: &Record, bits: [usize; 8]) -> Vec<Miswiring> {
    let (mut found, transposed) = (Found::default(), plain.transposed(bits));
    let patterns = |record: &Record| price::patterns(record.seen.len(), record.sent.len());
    for record in [plain].into_iter().chain(&transposed) {
        let patterns = patterns(record);
        for (is_inverted, is_rotated) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            let links = |upright: usize| {
                let seen = if is_rotated {
                    [ROTATED[upright], upright]
                } else {
                    [upright, ROTATED[upright]]
                };
                (0..record.wires).map(|wire| Link::new(record, seen, wire, is_inverted)).collect()
            };
            let is_dark = |place| place < record.seen.len() && record.is_dark(place);
            let mut search = Search {
                record,
                patterns: &patterns,
                is_inverted,
                is_rotated,
                links: (0..record.wires).map(links).collect(),
                darkness: std::array::from_fn(|place| {
                    if is_dark(place) { price::DARK as u8 } else { IMPOSSIBLE }
                }),
                sources: vec![],
                found: &mut found,
            };
            let spent = price::INVERSION * u32::from(is_inverted)
                + price::TRANSPOSITION * u32::from(record.transposed.is_some())
                + u32::from(is_rotated);
            search.extend(
                &[0, price::ROTATION as u8].map(|own| [[own; MAX_DIGITS]; MAX_DIGITS]),
                spent,
            );
        }
    }
    if let Some(best) = found.0.first().cloned() {
        let record = transposed.as_ref().filter(|_| best.is_transposed).unwrap_or(plain);
        let patterns = patterns(record);
        neighbours(&best).for_each(|layout| found.offer(Miswiring::new(record, layout, &patterns)));
    }
    found.0
}

/// The layouts that have the wires of `best` and differ from it slightly: one place shows another
/// digit or is turned over, or two places have exchanged their digits.
fn neighbours(best: &Miswiring) -> impl Iterator<Item = Layout> {
    let changed = move |place: usize, digit: Option<usize>| {
        let (mut one, holder) =
            (best.layout.clone(), best.layout.order.iter().position(|&own| own == digit));
        (one.order[place], one.rotated[place]) = (digit, one.rotated[place] && digit.is_some());
        let (mut turned, mut exchanged) = (one.clone(), best.layout.clone());
        turned.rotated[place] ^= digit.is_some();
        exchanged.order.swap(place, holder.unwrap_or(place));
        [one, turned, exchanged]
    };
    let digits = (0..best.digits).map(Some).chain([None]);
    (0..best.layout.order.len())
        .flat_map(move |place| digits.clone().flat_map(move |digit| changed(place, digit)))
}

#[inline(always)]
fn table(price: impl Fn(usize, usize) -> u8) -> Prices {
    let mut table = [[0; MAX_DIGITS]; MAX_DIGITS];
    for (place, row) in table.iter_mut().enumerate() {
        row.iter_mut().enumerate().for_each(|(digit, own)| *own = price(place, digit));
    }
    table
}

impl Search<'_> {
    fn extend(&mut self, prices: &BothWays, spent: u32) {
        let (segment, wires) = (self.sources.len(), self.record.wires);
        // The segment's own wire is tried first, so that cheap explanations are found early.
        for wire in (segment..wires).chain(0..segment) {
            let moved = self
                .sources
                .iter()
                .chain([&wire])
                .enumerate()
                .filter(|&(at, &own)| at != own)
                .count();
            if self.sources.contains(&wire) || self.is_rotated && moved > MAX_MOVED_WIRES_IF_ROTATED
            {
                continue;
            }
            let (link, darkness, places) =
                (&self.links[segment][wire], &self.darkness, self.record.seen.len());
            let (prices, least, bound) = vectorized!({
                let sum = |way: usize| {
                    table(|at, digit| {
                        prices[way][at][digit].saturating_add(link.prices[way][at][digit])
                    })
                };
                let prices = [sum(0), sum(1)];
                let least = table(|at, digit| {
                    prices[0][at][digit].min(prices[1][at][digit]).min(darkness[at])
                });
                (prices, least, assignment::lower_bound(&least, places))
            });
            let Some(bound) = bound else { continue };
            let spent = spent + link.fixed;
            self.sources.push(wire);
            if spent + bound + if moved > 0 { price::PATTERN + 1 } else { 0 } < self.found.limit() {
                if segment + 1 < wires {
                    self.extend(&prices, spent);
                } else if let Some(room) =
                    self.found.limit().checked_sub(spent + price::of_wires(&self.sources))
                {
                    self.finish(&prices, &least, room, bound);
                }
            }
            self.sources.pop();
        }
    }

    /// Once every segment has a wire, offers up to three orders of digits: the correct order, the
    /// cheapest common pattern, and the cheapest order of any kind. An order must cost less than
    /// `room`, and none costs less than `bound`. `least` has the lowest price of each digit at each
    /// place, whichever way up the place is.
    fn finish(&mut self, prices: &BothWays, least: &Prices, room: u32, bound: u32) {
        let (places, digits) = (self.record.seen.len(), self.record.sent.len());
        let any = (bound + price::DISORDER < room).then(|| {
            assignment::cheapest_with_joins(least, places, digits, room - price::DISORDER)
        });
        let straight: Order = (0..places).map(Some).collect();
        let own_price = |order: &Order, extra: u32| {
            order.iter().enumerate().try_fold(extra, |sum, (place, digit)| {
                let own = digit.map_or(self.darkness[place], |digit| least[place][digit]);
                Some(sum + u32::from(own) * u32::from(digit.is_some()))
                    .filter(|&sum| own < IMPOSSIBLE && sum < room)
            })
        };
        let pattern = self
            .patterns
            .iter()
            .filter_map(|order| Some((own_price(order, price::PATTERN)?, order)))
            .min_by_key(|own| own.0);
        let straight = own_price(&straight, 0).map(|_| &straight);
        for order in
            straight.into_iter().chain(pattern.map(|own| own.1)).chain(any.iter().flatten())
        {
            let is_lit = |place: usize, digit: usize| {
                prices[0][place][digit].min(prices[1][place][digit]) <= self.darkness[place]
            };
            let order: Order = (0..)
                .zip(order)
                .map(|(place, digit)| digit.filter(|&digit| is_lit(place, digit)))
                .collect();
            let is_rotated = |(place, digit): (usize, &Option<usize>)| {
                digit.is_some_and(|digit| {
                    self.is_rotated != (prices[1][place][digit] < prices[0][place][digit])
                })
            };
            let rotated = order.iter().enumerate().map(is_rotated).collect();
            let layout = Layout {
                order,
                rotated,
                sources: self.sources.clone(),
                is_inverted: self.is_inverted,
            };
            self.found.offer(Miswiring::new(self.record, layout, self.patterns));
        }
    }
}
