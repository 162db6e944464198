//! Describing an explanation in sentences, for the person who has to repair the display.

use super::{
    colon::Colon,
    miswiring::Miswiring,
    price::{cycles, is_reversed},
};
use crate::{
    display::font::SEGMENTS,
    message::{Locale, Message, listed, say},
    sorting::Sorting,
};

/// The phrase `digit 2 is` or `digits 2 and 3 are`. `places` counts from 0, and the phrase from 1.
fn digits_are(places: &[usize]) -> Message {
    let numbers = listed(places.iter().map(|place| place + 1));
    if places.len() == 1 { say::digit_is(numbers) } else { say::digits_are(numbers) }
}

fn exchanges(order: &[usize]) -> Vec<Message> {
    let (len, cycles) = (order.len(), cycles(order));
    let is_reversed_in = |&group: &usize| {
        len.is_multiple_of(group)
            && (0..len).all(|at| order[at] == at / group * group + group - 1 - at % group)
    };
    match (2..=len).find(is_reversed_in) {
        Some(group) if group == len => vec![say::digits_reversed()],
        Some(group) => vec![say::groups_reversed(group)],
        None if cycles.len() <= 2 && cycles.iter().all(|cycle| cycle.len() == 2) => {
            cycles.iter().map(|pair| say::digits_exchanged(pair[0] + 1, pair[1] + 1)).collect()
        }
        None => vec![say::digits_in_order(listed(order.iter().map(|digit| digit + 1)))],
    }
}

fn wire_causes(sources: &[usize]) -> Vec<Message> {
    let is_reversed = |len: usize| (0..len).all(|at| sources.get(at) == Some(&(len - 1 - at)));
    if let Some(len) = [8, 7].into_iter().find(|&len| is_reversed(len)) {
        return vec![say::wires_reversed(SEGMENTS[len - 1])];
    }
    let cause = |cycle: Vec<usize>| match cycle[..] {
        [one, other] => say::wires_exchanged(SEGMENTS[one], SEGMENTS[other]),
        _ => {
            let mut links: Vec<Message> = cycle
                .iter()
                .map(|&segment| say::wire_lights(SEGMENTS[sources[segment]], SEGMENTS[segment]))
                .collect();
            links.order_by_key(|link| link.text(Locale::English));
            say::wire_links(listed(links))
        }
    };
    cycles(sources).into_iter().map(cause).collect()
}

impl Miswiring {
    pub(super) fn has_a_colon_slot(&self) -> bool {
        self.layout.order == [Some(0), Some(1), Some(3), None]
            && self.digits == 4
            && self.rotated().is_empty()
    }

    fn digit_causes(&self) -> Vec<Message> {
        if self.has_a_colon_slot() {
            return vec![say::colon_slot()];
        }
        let (order, rotated, joined) =
            (&self.layout.order, self.rotated(), self.showing_one_digit());
        let is_whole_display = self.is_all_rotated() && is_reversed(order);
        let mut causes = match rotated.len() {
            0 => vec![],
            _ if is_whole_display => vec![say::display_upside_down()],
            _ if self.is_all_rotated() => vec![say::each_digit_upside_down()],
            _ => vec![say::digits_upside_down(digits_are(&rotated))],
        };
        let is_at_home = |place: usize| order[place] == Some(place);
        let is_explained = |place| {
            is_at_home(place)
                || joined
                    .iter()
                    .any(|group| group.contains(&place) && group.iter().any(|&at| is_at_home(at)))
        };
        if !is_whole_display && !self.lit_places().all(is_explained) {
            causes.extend(self.order_causes());
        }
        causes.extend(joined.iter().map(|group| say::digits_joined(digits_are(group))));
        let dark: Vec<usize> = (0..order.len()).filter(|&place| order[place].is_none()).collect();
        causes.extend((!dark.is_empty()).then(|| say::digits_dark(digits_are(&dark))));
        causes
    }

    fn order_causes(&self) -> Vec<Message> {
        let order = &self.layout.order;
        let whole: Vec<usize> = order.iter().flatten().copied().collect();
        if whole.len() == order.len() && (0..whole.len()).all(|digit| whole.contains(&digit)) {
            return exchanges(&whole);
        }
        let shift = |place: usize| order[place].map_or(0, |digit| digit as isize - place as isize);
        let moved: Vec<usize> = self.lit_places().filter(|&place| shift(place) != 0).collect();
        let (first, by) = (moved[0], shift(moved[0]));
        let is_shifted =
            self.lit_places().all(|place| shift(place) == if place < first { 0 } else { by });
        let side = if by > 0 { say::left() } else { say::right() };
        vec![match by {
            _ if is_shifted && moved.len() == whole.len() => say::digits_shifted(by.abs(), side),
            1 if is_shifted => say::digit_skipped(first + 1),
            -1 if is_shifted => say::later_digits_shifted(first),
            _ => {
                let digits =
                    order.iter().map(|digit| digit.map_or(say::none(), |at| say::verbatim(at + 1)));
                say::digits_in_order(listed(digits))
            }
        }]
    }

    /// What is wrong, as clauses such as "wires f and g are exchanged". The list is empty for a
    /// display that works correctly.
    pub fn causes(&self) -> Vec<Message> {
        if self.lit_places().next().is_none() {
            return vec![say::nothing_lights()];
        }
        if self.stuck().iter().all(|stuck| stuck & 0x7f == 0x7f) {
            return vec![say::everything_lit()];
        }
        let mut causes = Vec::from_iter(self.is_transposed.then(say::roles_exchanged));
        causes.extend(self.quirk.iter().flat_map(|quirk| quirk.causes(&self.format)));
        causes.extend(self.colon.map(Colon::cause));
        causes.extend(self.digit_causes());
        causes.extend(wire_causes(&self.layout.sources));
        causes.extend(self.is_inverted().then(say::polarity_inverted));
        for (is_stuck, state) in [(false, say::dead()), (true, say::stuck_on())] {
            let (everywhere, own) = self.faults(is_stuck);
            let of_all =
                if self.digit_order().len() > 1 { say::of_every_digit() } else { say::nothing() };
            let places = [(of_all, everywhere)]
                .into_iter()
                .chain((1..).map(|place: usize| say::of_digit(place)).zip(own));
            causes.extend(places.filter(|&(_, bits)| bits != 0).map(|(place, bits)| {
                let names = listed(
                    (0..8)
                        .filter(|segment| bits >> segment & 1 == 1)
                        .map(|segment| SEGMENTS[segment]),
                );
                if bits.count_ones() == 1 {
                    say::segment_is(names, place, &state)
                } else {
                    say::segments_are(names, place, &state)
                }
            }));
        }
        causes
    }
}
