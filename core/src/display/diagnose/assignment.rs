//! The cheapest way to assign a different sent digit to each place of the display, by the Hungarian
//! method. It takes O(digits³) time.

use super::price::{self, Order};

pub const MAX_DIGITS: usize = 16;

/// The price of showing each sent digit at each place, indexed by place and then by digit.
pub type Prices = [[u8; MAX_DIGITS]; MAX_DIGITS];
pub const IMPOSSIBLE: u8 = u8::MAX;

/// A quick lower bound on the price of any assignment: the sum of each place's lowest price. `None`
/// if some place can show no digit.
#[inline(always)]
pub fn lower_bound(prices: &Prices, places: usize) -> Option<u32> {
    let (mut total, mut dearest) = (0, 0);
    for row in &prices[..places] {
        let least = row.iter().copied().fold(IMPOSSIBLE, u8::min);
        (total, dearest) = (total + u32::from(least), dearest.max(least));
    }
    (dearest < IMPOSSIBLE).then_some(total)
}

/// The cheapest order of digits, or `None` if its price is not below `room`. Each digit that is out
/// of its own place adds 1. For `price::JOIN` more, a place may show its cheapest digit even if
/// another place shows that digit too. The assignment then gives it an unused digit as a
/// placeholder.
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

/// The digit of each place in the cheapest assignment. Places are added one at a time, each by a
/// shortest augmenting path, along which earlier places move to other digits.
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
        // The discounts are the method's potentials. After both are subtracted, every price is at
        // least 0, and the price of each place's assigned digit is exactly 0.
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
