//! Choosing how frames are explained. Scrambled wires are undone first, then any sign is separated,
//! and the remaining digits are recovered as a still display or as one that counts.

use super::{
    Display, Frame, counter::Counter, dial::Dial, explanations::Explanations, lead::Lead,
    scrambled, sign, still::Still,
};
use crate::error::Result;

/// Finds the readings that explain the frames, which must all have the same length.
pub(super) fn explain(display: &Display, frames: &[Frame]) -> Result<Box<dyn Explanations>> {
    if display.scrambled {
        scrambled::explain(display, frames, explain)
    } else if display.signed {
        sign::explain(display, frames, explain_digits)
    } else {
        explain_digits(display, frames, Lead::default())
    }
}

/// Explains the digits that follow `lead`, the places taken by a sign or left dark for one.
fn explain_digits(
    display: &Display,
    frames: &[Frame],
    lead: Lead,
) -> Result<Box<dyn Explanations>> {
    let dial = Dial::showing(display, &frames[0], lead)?;
    Ok(match display.step {
        0 => Box::new(Still::new(dial, display, frames)),
        _ => Box::new(Counter::new(dial, display, frames)?),
    })
}
