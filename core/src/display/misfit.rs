//! Saying why no reading fits.

use std::ops::RangeInclusive;

use super::{Display, Frame, Kind, verdict::Evidence};

/// The cause, when no number of faults gets past the digit at `position`.
pub(super) fn at_digit(display: &Display, frames: &[Frame], position: usize) -> String {
    let (digit, first) = (position + 1, frames[0].0[position]);
    let faults = match display.kind {
        Kind::Any => "whichever segments are faulty",
        Kind::Dead => "with only dead segments (--kind dead)",
        Kind::Stuck => "with only stuck segments (--kind stuck)",
    };
    let quoting = if frames[0].0.len() == 1 {
        ", and if these are digits of one frame, put them in one quoted argument"
    } else {
        ""
    };
    let changed = (1..).zip(frames).find(|(_, frame)| frame.0[position] != first);
    match (display.step, changed) {
        (0, Some((number, frame))) => format!(
            "digit {digit} changes from {first} to {} in frame {number}, which lasting faults cannot do; if the reading counts, set --step{quoting}",
            frame.0[position]
        ),
        (0, None) => format!("digit {digit} shows {first}, which no valid reading can, {faults}"),
        (step, _) => format!(
            "digit {digit} does not follow any valid reading that gains {step} a frame, {faults}"
        ),
    }
}

/// The cause, when readings fit but none with an allowed number of faults.
/// `nearest` is the evidence of those that need the fewest.
pub(super) fn in_count(
    fewest: usize,
    allowed: &RangeInclusive<usize>,
    nearest: &[Evidence],
) -> String {
    const NAMED: usize = 8;
    if fewest < *allowed.start() {
        return format!(
            "none needs exactly that many faults (--exactly); the fewest needed is {fewest}"
        );
    }
    let faulty = (1..).zip(nearest).filter(|(_, digit)| digit.sometimes_faulty != 0);
    let mut digits: Vec<String> =
        faulty.map(|(digit, _)| format!("digit {digit}")).take(NAMED + 1).collect();
    if let Some(unnamed) = digits.get_mut(NAMED) {
        *unnamed = "others".into();
    }
    format!(
        "the fewest faults that explain the frames is {fewest} ({}), but --faults is {}",
        digits.join(", "),
        allowed.end()
    )
}
