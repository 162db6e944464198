//! The price of each part of an explanation: roughly the number of bits needed to describe it, with
//! common mistakes made cheaper. Two exchanged wires or digits cost less than one faulty segment.

pub const FAULT: u32 = 8;
/// The price of one segment that is dead, or stuck, in every digit.
pub const WIRE_FAULT: u32 = 7;
pub const INVERSION: u32 = 5;
/// The price of an order that follows a common pattern: reversed or shifted, as a whole or in
/// groups.
pub const PATTERN: u32 = 5;
/// The base price of a wrong order that follows no pattern. Each digit out of place adds 1, and
/// each exchange of two wires adds 2.
pub const DISORDER: u32 = 4;

/// The price of each place that shows no digit.
pub const DARK: u32 = 4;
/// The price of each place that shows the same digit as another place. It is added to the price of
/// being out of order.
pub const JOIN: u32 = 2;
/// The price of each place that is upside down. It is paid only once if all places are.
pub const ROTATION: u32 = 5;
pub const TRANSPOSITION: u32 = 6;

/// For each place, the index of the sent digit that it shows, or `None` if it shows no digit.
pub type Order = Vec<Option<usize>>;

/// The wrong orders that common mistakes in a program or a connector produce, for a display of
/// `places` places that is sent `len` digits.
pub fn patterns(places: usize, len: usize) -> Vec<Order> {
    let mut patterns: Vec<Order> = vec![];
    let mut add = |digit: &dyn Fn(usize) -> usize| {
        let order = (0..places).map(|at| Some(digit(at)).filter(|&digit| digit < len)).collect();
        if !patterns.contains(&order) {
            patterns.push(order);
        }
    };
    add(&|at| at);
    add(&|at| places - 1 - at);
    add(&|at| len - 1 - at);
    add(&|at| (at + 1) % len);
    add(&|at| (at + len - 1) % len);
    for group in (2..len).filter(|&group| len.is_multiple_of(group)) {
        add(&|at| at / group * group + group - 1 - at % group);
        add(&|at| len - group - at / group * group + at % group);
    }
    for own in 0..len {
        // In turn: a shift to the left, a shift to the right, a skipped digit, a skipped place, and
        // the same digit in every place.
        add(&|at| at + own);
        add(&|at| at.wrapping_sub(own));
        add(&|at| at + usize::from(at >= own));
        add(&|at| if at == own { len } else { at - usize::from(at > own) });
        add(&|_| own);
    }
    patterns.split_off(1)
}

pub fn of_places(order: &Order, rotated: &[bool], patterns: &[Order]) -> u32 {
    let count =
        |is_so: &dyn Fn(usize) -> bool| (0..order.len()).filter(|&at| is_so(at)).count() as u32;
    let (dark, turned) = (count(&|at| order[at].is_none()), count(&|at| rotated[at]));
    let displaced = count(&|at| order[at].is_some_and(|digit| digit != at));
    let joined = count(&|at| order[at].is_some() && order[..at].contains(&order[at]));
    let as_pattern = |pattern: &Order| {
        let fits = order.iter().zip(pattern).all(|(own, usual)| own.is_none() || own == usual);
        fits.then(|| PATTERN + DARK * count(&|at| order[at] != pattern[at]))
    };
    let plainly =
        DARK * dark + if displaced > 0 { DISORDER + displaced + JOIN * joined } else { 0 };
    let of_order =
        patterns.iter().filter(|_| displaced > 0).filter_map(as_pattern).fold(plainly, u32::min);
    let upright = order.len() as u32 - dark - turned;
    // Turning the whole display upside down also reverses its digits. That is a single cause, so
    // the rotation adds only 1 to the price of the order.
    if upright == 0 && displaced > 0 && is_reversed(order) {
        return of_order + 1;
    }
    of_order + ROTATION * turned.min(1 + upright)
}

pub fn is_reversed(order: &Order) -> bool {
    order.iter().rev().enumerate().all(|(at, digit)| digit.is_none_or(|digit| digit == at))
}

/// The cycles of a permutation, without its fixed points.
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
    // Each cycle is counted once, at its lowest index. The permutation takes as many exchanges as
    // its length minus its number of cycles.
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
