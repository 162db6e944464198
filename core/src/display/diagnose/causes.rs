//! An explanation in the words of someone who has to mend it.

use super::{
    colon::Colon,
    miswiring::Miswiring,
    price::{cycles, is_reversed},
};
use crate::{display::frame::SEGMENTS, sorting::Sorting};

/// `a, b and c`
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// `digit 2 is` or `digits 2 and 3 are`, from places counted from 0.
fn digits_are(places: &[usize]) -> String {
    let numbers = listed(places.iter().map(|place| place + 1));
    if places.len() == 1 { format!("digit {numbers} is") } else { format!("digits {numbers} are") }
}

fn exchanges(order: &[usize]) -> Vec<String> {
    let (len, cycles) = (order.len(), cycles(order));
    let is_reversed_in = |&group: &usize| {
        len.is_multiple_of(group)
            && (0..len).all(|at| order[at] == at / group * group + group - 1 - at % group)
    };
    match (2..=len).find(is_reversed_in) {
        Some(group) if group == len => vec!["the digits are in reverse order".into()],
        Some(group) => vec![format!("each group of {group} digits is in reverse order")],
        None if cycles.len() <= 2 && cycles.iter().all(|cycle| cycle.len() == 2) => cycles
            .iter()
            .map(|pair| format!("digits {} and {} are exchanged", pair[0] + 1, pair[1] + 1))
            .collect(),
        None => vec![format!(
            "the places show the sent digits {}, in that order",
            listed(order.iter().map(|digit| digit + 1))
        )],
    }
}

fn wire_causes(sources: &[usize]) -> Vec<String> {
    let is_reversed = |len: usize| (0..len).all(|at| sources.get(at) == Some(&(len - 1 - at)));
    if let Some(len) = [8, 7].into_iter().find(|&len| is_reversed(len)) {
        return vec![format!("wires a to {} are in reverse order", SEGMENTS[len - 1])];
    }
    let cause = |cycle: Vec<usize>| match cycle[..] {
        [one, other] => format!("wires {} and {} are exchanged", SEGMENTS[one], SEGMENTS[other]),
        _ => {
            let mut links: Vec<String> = cycle
                .iter()
                .map(|&segment| {
                    format!("{} lights {}", SEGMENTS[sources[segment]], SEGMENTS[segment])
                })
                .collect();
            links.order_by(Ord::cmp);
            format!("wire {}", listed(links))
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

    fn digit_causes(&self) -> Vec<String> {
        if self.has_a_colon_slot() {
            return vec!["sent digit 3 goes to the colon, as on a four-digit HT16K33 board: its digits are at positions 1, 2, 4 and 5 of its memory".into()];
        }
        let (order, rotated, joined) =
            (&self.layout.order, self.rotated(), self.showing_one_digit());
        let is_whole_display = self.is_all_rotated() && is_reversed(order);
        let mut causes = match rotated.len() {
            0 => vec![],
            _ if is_whole_display => vec!["the display is upside down".into()],
            _ if self.is_all_rotated() => vec!["each digit is upside down".into()],
            _ => vec![format!("{} upside down", digits_are(&rotated))],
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
        causes.extend(
            joined.iter().map(|group| format!("{} joined, and show the same", digits_are(group))),
        );
        let dark: Vec<usize> = (0..order.len()).filter(|&place| order[place].is_none()).collect();
        causes.extend(
            (!dark.is_empty())
                .then(|| format!("{} dark: no sent digit shows there", digits_are(&dark))),
        );
        causes
    }

    fn order_causes(&self) -> Vec<String> {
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
        let side = if by > 0 { "left" } else { "right" };
        vec![match by {
            _ if is_shifted && moved.len() == whole.len() => {
                format!("the digits are shifted {} to the {side}", by.abs())
            }
            1 if is_shifted => format!(
                "sent digit {} is skipped, as by the HT16K33's slot for the colon",
                first + 1
            ),
            -1 if is_shifted => format!(
                "the digits from sent digit {first} on are shifted 1 to the right, as by a slot for a colon"
            ),
            _ => {
                let digits = order
                    .iter()
                    .map(|digit| digit.map_or("none".into(), |at| (at + 1).to_string()));
                format!("the places show the sent digits {}, in that order", listed(digits))
            }
        }]
    }

    /// What is wrong, as clauses such as "wires f and g are exchanged". A sound display has none.
    pub fn causes(&self) -> Vec<String> {
        if self.lit_places().next().is_none() {
            return vec!["nothing lights at all: check the power, the ground and the common pin first, and then the enable or shutdown setting and the brightness".into()];
        }
        if self.stuck().iter().all(|stuck| stuck & 0x7f == 0x7f) {
            return vec!["everything stays lit: check first whether the driver is in its test mode, or gets no data".into()];
        }
        let mut causes = Vec::from_iter(self.is_transposed.then(|| {
            "digits and segments have changed roles, as on common-anode TM1638 and HT16K33 boards".to_owned()
        }));
        causes.extend(self.quirk.iter().flat_map(|quirk| quirk.causes(&self.format)));
        causes.extend(self.colon.map(Colon::cause));
        causes.extend(self.digit_causes());
        causes.extend(wire_causes(&self.layout.sources));
        causes.extend(self.is_inverted().then(|| {
            "the polarity is inverted, as when common anode is taken for common cathode".into()
        }));
        for (is_stuck, state) in [(false, "dead"), (true, "stuck on")] {
            let (everywhere, own) = self.faults(is_stuck);
            let of_all = if self.digit_order().len() > 1 { " of every digit" } else { "" };
            let places = [(of_all.to_owned(), everywhere)]
                .into_iter()
                .chain((1..).map(|place: usize| format!(" of digit {place}")).zip(own));
            causes.extend(places.filter(|&(_, bits)| bits != 0).map(|(place, bits)| {
                let names = listed(
                    (0..8)
                        .filter(|segment| bits >> segment & 1 == 1)
                        .map(|segment| SEGMENTS[segment]),
                );
                if bits.count_ones() == 1 {
                    format!("segment {names}{place} is {state}")
                } else {
                    format!("segments {names}{place} are {state}")
                }
            }));
        }
        causes
    }
}
