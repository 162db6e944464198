//! Choosing how frames are explained: scrambled wires are undone, a sign is set apart, and the digits remain.

use super::{
    Display, Frame, counter::Counter, dial::Dial, explanations::Explanations, lead::Lead,
    scrambled, sign, still::Still,
};
use crate::error::Result;

/// The frames have one length.
pub(super) fn explain(display: &Display, frames: &[Frame]) -> Result<Box<dyn Explanations>> {
    if display.scrambled {
        scrambled::explain(display, frames, explain)
    } else if display.signed {
        sign::explain(display, frames, explain_digits)
    } else {
        explain_digits(display, frames, Lead::default())
    }
}

/// Explains the places after the lead.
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
