//! Saying why no reading fits.

use std::ops::RangeInclusive;

use super::{Display, Frame, Kind, verdict::Evidence};
use crate::{Fix, Note, Setting};

/// The cause, when no number of faults gets past the digit at `position`.
pub(super) fn at_digit(display: &Display, frames: &[Frame], position: usize) -> Note {
    let (digit, first) = (position + 1, frames[0].0[position]);
    let (faults, fix) = match display.kind {
        Kind::Any => ("whichever segments are faulty".into(), None),
        kind => (
            format!("with only {kind} segments"),
            Some(Fix::set("allow both kinds", Setting::Kind, Kind::Any)),
        ),
    };
    let changed = (1..).zip(frames).find(|(_, frame)| frame.0[position] != first);
    match (display.step, changed) {
        (0, Some((number, frame))) => Note::new(format!(
            "digit {digit} changes from {first} to {} in frame {number}, which lasting faults cannot do",
            frame.0[position]
        )).with_fix(Fix::new("if the reading counts, give its step", &[Setting::Step])),
        (0, None) => Note::new(format!("digit {digit} shows {first}, which no valid reading can, {faults}")).with_fix(fix),
        (step, _) => Note::new(format!(
            "digit {digit} does not follow any valid reading that gains {step} a frame, {faults}"
        )).with_fix(fix),
    }
}

/// The cause, when readings fit but none with an allowed number of faults.
/// `nearest` is the evidence of those that need the fewest.
pub(super) fn in_count(
    fewest: usize,
    allowed: &RangeInclusive<usize>,
    nearest: &[Evidence],
) -> Note {
    const NAMED: usize = 8;
    if fewest < *allowed.start() {
        return Note::new(format!(
            "none needs exactly that many faults; the fewest needed is {fewest}"
        ));
    }
    let faulty = (1..).zip(nearest).filter(|(_, digit)| digit.sometimes_faulty != 0);
    let mut digits: Vec<String> =
        faulty.map(|(digit, _)| format!("digit {digit}")).take(NAMED + 1).collect();
    if let Some(unnamed) = digits.get_mut(NAMED) {
        *unnamed = "others".into();
    }
    Note::new(format!(
        "the fewest faults that explain the frames is {fewest} ({}), but the most allowed is {}",
        digits.join(", "),
        allowed.end()
    ))
    .with_fix(Fix::set("allow more", Setting::Faults, fewest))
}
