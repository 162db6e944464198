//! The cheapest way to give each place a digit of its own, by the Hungarian method: O(digits³).

use super::MAX_DIGITS;

/// The price of each digit at each place.
pub type Prices = [[u8; MAX_DIGITS]; MAX_DIGITS];
pub const IMPOSSIBLE: u8 = u8::MAX;

/// A quick lower bound: each place's cheapest digit, and then what each digit's cheapest place adds.
#[inline]
pub fn lower_bound(prices: &Prices, len: usize) -> Option<u32> {
    let (mut total, mut extras) = (0, [IMPOSSIBLE; MAX_DIGITS]);
    for row in &prices[..len] {
        let least = row.iter().copied().min().filter(|&least| least < IMPOSSIBLE)?;
        total += u32::from(least);
        extras.iter_mut().zip(row).for_each(|(extra, price)| *extra = (*extra).min(price - least));
    }
    Some(total + extras[..len].iter().copied().map(u32::from).sum::<u32>())
}

pub fn price_of(prices: &Prices, order: impl Iterator<Item = usize>) -> Option<u32> {
    prices
        .iter()
        .zip(order)
        .map(|(row, digit)| (row[digit] < IMPOSSIBLE).then_some(u32::from(row[digit])))
        .sum()
}

/// The digit of each place. Places join one at a time, each along its cheapest path of displacements.
pub fn cheapest(prices: &Prices, len: usize) -> Option<Vec<usize>> {
    const FAR: i32 = 1 << 20;
    let (mut place_discount, mut digit_discount) = ([0; MAX_DIGITS], [0; MAX_DIGITS]);
    let (mut holder, mut order) = ([None::<usize>; MAX_DIGITS], vec![0; len]);
    for newcomer in 0..len {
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
