//! What each part of an explanation costs: roughly the bits that it takes to describe, with common
//! slips made cheap. Two exchanged wires or digits cost less than a single faulty segment.

pub const FAULT: u32 = 8;
/// The same segment of every digit.
pub const WIRE_FAULT: u32 = 7;
pub const INVERSION: u32 = 5;
/// An order that is reversed or shifted, as a whole or in groups.
pub const PATTERN: u32 = 5;
/// Any other order costs this, and 1 more for each digit out of place or 2 for each exchange of wires.
pub const DISORDER: u32 = 4;

/// The orders of `len` digits or wires that a slip in a program or a header gives.
pub fn patterns(len: usize) -> Vec<Vec<usize>> {
    let order = |place: &dyn Fn(usize) -> usize| (0..len).map(place).collect();
    let mut patterns: Vec<Vec<usize>> = vec![
        order(&|at| len - 1 - at),
        order(&|at| (at + 1) % len),
        order(&|at| (at + len - 1) % len),
    ];
    for group in (2..len).filter(|&group| len.is_multiple_of(group)) {
        patterns.push(order(&|at| at / group * group + group - 1 - at % group));
        patterns.push(order(&|at| len - group - at / group * group + at % group));
    }
    patterns.retain(|pattern| !pattern.is_sorted());
    patterns
}

/// The cycles of an order, without the places that it leaves alone.
pub fn cycles(order: &[usize]) -> Vec<Vec<usize>> {
    let cycle = |start: usize| {
        std::iter::successors(Some(start), |&at| Some(order[at]).filter(|&next| next != start))
            .collect::<Vec<_>>()
    };
    (0..order.len())
        .map(cycle)
        .filter(|cycle| cycle.len() > 1 && cycle.iter().min() == cycle.first())
        .collect()
}

pub fn of_wires(wires: &[usize]) -> u32 {
    let len = wires.len();
    let is = |pattern: &dyn Fn(usize) -> usize| (0..len).all(|at| wires[at] == pattern(at));
    // Each place is counted once, at the lowest place of its cycle.
    let leads_cycle = |&start: &usize| {
        std::iter::successors(Some(wires[start]), |&at| Some(wires[at])).find(|&at| at <= start)
            == Some(start)
    };
    match len - (0..len).filter(leads_cycle).count() {
        0 => 0,
        _ if is(&|at| len - 1 - at)
            || is(&|at| if at < 7 { 6 - at } else { at })
            || is(&|at| (at + 1) % len)
            || is(&|at| (at + len - 1) % len) =>
        {
            PATTERN + 1
        }
        exchanges => DISORDER + 2 * exchanges as u32,
    }
}
