//! Exact answers to three puzzles about lights and buttons.
//!
//! - [`lights`]: the fewest presses that darken a Lights Out board, of any shape and wiring.
//! - [`display`]: what a seven-segment reading can turn into, and what a faulty display says.
//! - [`remote`]: the fewest keys that reach a channel when some keys are broken.
//! - [`judge`]: the three as programming problems, with their own input formats.
//!
//! The crate uses no files, terminal or clock, and builds for WebAssembly.
//!
//! ```
//! use fewest_core::lights::Setup;
//!
//! let puzzle = Setup::new().read(b"O.O\n...\nO.O")?;
//! assert_eq!(puzzle.solve()?.solution().map(|solution| solution.presses()), Some(4));
//! # Ok::<(), fewest_core::Error>(())
//! ```

mod algebra;
pub mod display;
mod error;
pub mod judge;
pub mod lights;
mod message;
mod natural;
mod note;
pub mod remote;
mod search;
#[doc(hidden)]
pub mod sorting;
#[doc(hidden)]
pub mod threads;

/// Includes the library guide, so that its examples are compiled and run as doctests of this crate.
#[cfg(doctest)]
#[doc = include_str!("../../docs/guides/library.md")]
struct Guide;

pub use error::{Error, ErrorKind};
pub use message::{Locale, Message};
pub use natural::Natural;
pub use note::{Fix, Note, Setting, Spelling};

/// The crate's random number generator. A seed gives the same stream on every platform.
type Random = rand::rngs::ChaCha8Rng;

fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}
