//! An explanation in the words of someone who has to mend it.

use super::{Miswiring, price::cycles};
use crate::display::frame::SEGMENTS;

/// `a, b and c`
fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

fn digit_causes(order: &[usize]) -> Vec<String> {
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
            links.sort();
            format!("wire {}", listed(links))
        }
    };
    cycles(sources).into_iter().map(cause).collect()
}

impl Miswiring {
    /// What is wrong, as clauses such as "wires f and g are exchanged". A sound display has none.
    pub fn causes(&self) -> Vec<String> {
        let mut causes = [digit_causes(&self.order), wire_causes(&self.sources)].concat();
        causes.extend(self.is_inverted().then(|| {
            "the polarity is inverted, as when common anode is taken for common cathode".into()
        }));
        for (is_stuck, state) in [(false, "dead"), (true, "stuck on")] {
            let (everywhere, own) = self.faults(is_stuck);
            let of_all = if self.order.len() > 1 { " of every digit" } else { "" };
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
