//! Seven-segment displays with faulty segments.
//!
//! ```text
//!  aaa      A dead segment is always dark, and a stuck one is always lit.
//! f   b
//!  ggg      `misread` goes from the true reading to those that faults can show.
//! e   c     `recover` goes from the lit segments to the true readings.
//!  ddd  p   `diagnose` goes from what was sent and what is seen to the wiring.
//! ```
//!
//! `misread` and `recover` give each digit at each position a cost, which is the number of faulty
//! segments that it needs, and count the valid readings by their total cost.
//!
//! A *reading* is the number or time that a display is meant to show. A *frame* is what it shows at
//! one moment, and a *glyph* is the lit segments of one digit. A *place* is the position of a digit
//! on the display. A *still* display has the same reading in all frames, and a display that
//! *counts* changes its reading by a fixed step from each frame to the next.
//!
//! ```
//! use fewest_core::display::{Display, Faults, FrameFormat, Kind};
//!
//! let lift = Display::new().min(1.into()).max(48.into()).faults(Faults::AtMost(5));
//! assert_eq!(lift.misread("35")?.count().to_u64(), Some(30));
//!
//! let frame = FrameFormat::new().parse("acfg bc")?;
//! let meter = Display::new().kind(Kind::Dead).recover(&[frame])?;
//! assert_eq!(meter.readings().listed()[0].text(), "51");
//! # Ok::<(), fewest_core::Error>(())
//! ```

mod bound;
mod counter;
mod diagnose;
mod dial;
mod explain;
mod explanations;
mod font;
mod frame;
mod lattice;
mod lead;
mod misfit;
mod misread;
mod readings;
mod recover;
mod scrambled;
mod settings;
mod sign;
mod still;
mod suggest;
mod verdict;

pub use bound::Bound;
pub use diagnose::{Diagnosis, Miswiring};
pub use font::{Font, Glyph};
pub use frame::{Frame, FrameFormat};
pub use readings::{Reading, Readings};
pub use recover::Recovery;
pub use settings::{Display, Faults, Kind};
pub use suggest::{Change, Suggestion};
pub use verdict::Verdict;

/// The most digits that a display may have.
const MAX_DIGITS: usize = 2_000;
