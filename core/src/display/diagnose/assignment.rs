//! The cheapest way to give each place a digit of its own, by the Hungarian method: O(digits³).

use super::price::{self, Order};

pub const MAX_DIGITS: usize = 16;

/// The price of each digit at each place.
pub type Prices = [[u8; MAX_DIGITS]; MAX_DIGITS];
pub const IMPOSSIBLE: u8 = u8::MAX;

/// A quick lower bound: each place's cheapest digit.
#[inline(always)]
pub fn lower_bound(prices: &Prices, places: usize) -> Option<u32> {
    let (mut total, mut dearest) = (0, 0);
    for row in &prices[..places] {
        let least = row.iter().copied().fold(IMPOSSIBLE, u8::min);
        (total, dearest) = (total + u32::from(least), dearest.max(least));
    }
    (dearest < IMPOSSIBLE).then_some(total)
}

/// The cheapest order if it may cost less than `room`. Each digit out of its place costs 1. A place may
/// also be joined to the one that has its best digit, and then holds a spare digit in the assignment.
pub fn cheapest_with_joins(
    prices: &Prices,
    places: usize,
    digits: usize,
    room: u32,
) -> Option<Order> {
    let displaced =
        |place: usize, digit: usize| prices[place][digit].saturating_add((place != digit).into());
    let (mut capped, mut favourites) = ([[IMPOSSIBLE; MAX_DIGITS]; MAX_DIGITS], [0; MAX_DIGITS]);
    let mut bound = 0;
    for place in 0..places {
        let favourite = (0..digits).min_by_key(|&digit| displaced(place, digit))?;
        let joined = displaced(place, favourite).saturating_add(price::JOIN as u8);
        (0..digits).for_each(|digit| capped[place][digit] = displaced(place, digit).min(joined));
        bound += u32::from(capped[place][favourite]);
        favourites[place] = favourite;
    }
    (bound < room).then_some(())?;
    let order = cheapest(&capped, places, digits)?.into_iter().enumerate();
    let order: Vec<_> = order.map(|(place, digit)| (place, digit, capped[place][digit])).collect();
    let is_cheap = order.iter().map(|own| u32::from(own.2)).sum::<u32>() < room;
    let shown = |&(place, digit, paid): &(usize, usize, u8)| {
        Some(if paid < displaced(place, digit) { favourites[place] } else { digit })
    };
    is_cheap.then(|| order.iter().map(shown).collect())
}

/// The digit of each place. Places join one at a time, each along its cheapest path of displacements.
fn cheapest(prices: &Prices, places: usize, len: usize) -> Option<Vec<usize>> {
    const FAR: i32 = 1 << 20;
    let (mut place_discount, mut digit_discount) = ([0; MAX_DIGITS], [0; MAX_DIGITS]);
    let (mut holder, mut order) = ([None::<usize>; MAX_DIGITS], vec![0; places]);
    for newcomer in 0..places {
        let (mut distance, mut reached_from, mut is_settled) =
            ([FAR; MAX_DIGITS], [newcomer; MAX_DIGITS], [false; MAX_DIGITS]);
        let (mut place, mut so_far) = (newcomer, 0);
        let mut free = loop {
            for digit in
                (0..len).filter(|&digit| !is_settled[digit] && prices[place][digit] < IMPOSSIBLE)
            {
                let through = so_far + i32::from(prices[place][digit])
                    - place_discount[place]
                    - digit_discount[digit];
                if through < distance[digit] {
                    (distance[digit], reached_from[digit]) = (through, place);
                }
            }
            let nearest = (0..len)
                .filter(|&digit| !is_settled[digit] && distance[digit] < FAR)
                .min_by_key(|&digit| distance[digit])?;
            (is_settled[nearest], so_far) = (true, distance[nearest]);
            let Some(displaced) = holder[nearest] else { break nearest };
            place = displaced;
        };
        // The discounts keep every price at or above 0, and those of held digits at 0.
        place_discount[newcomer] += so_far;
        for digit in (0..len).filter(|&digit| is_settled[digit]) {
            holder[digit]
                .iter()
                .for_each(|&place| place_discount[place] += so_far - distance[digit]);
            digit_discount[digit] -= so_far - distance[digit];
        }
        loop {
            let place = reached_from[free];
            holder[free] = Some(place);
            free = std::mem::replace(&mut order[place], free);
            if place == newcomer {
                break;
            }
        }
    }
    Some(order)
}
