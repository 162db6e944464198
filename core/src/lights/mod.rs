//! Lights Out: the fewest presses that bring every light to its target.
//!
//! A press adds to each light that it reaches, modulo the number of states. A [`Setup`] reads
//! or makes a [`Puzzle`], and solving it gives an [`Answer`].
//!
//! These words are used throughout the module:
//!
//! - A light's *gain* is what a press or a plan adds to it. A *change* is what each light must gain
//!   to reach the target.
//! - A *level* is the state that all lights end in. A *uniform* target accepts any level.
//! - A plan's *weight* is its number of presses, so the *lightest* plan has the fewest.
//! - A *plain* board has two states, the cross rule, and no holes, locked cells or wrapping.
//!
//! ```
//! use fewest_core::lights::{Answer, Board, Setup};
//!
//! let classic = Setup::new().puzzle(Board::all_on(5, 5)?)?;
//! let Answer::Fewest(solution) = classic.solve()? else { unreachable!() };
//! assert_eq!(solution.presses(), 15);
//!
//! // One lit corner cannot be darkened, and the certificate shows why.
//! let corner = Setup::new().read(b"10000\n00000\n00000\n00000\n00000")?;
//! let Answer::Unsolvable(certificate) = corner.solve()? else { unreachable!() };
//! assert_eq!(certificate.weights().and_then(|weights| weights.get(0, 0)), Some(1));
//! # Ok::<(), fewest_core::Error>(())
//! ```

mod answer;
mod board;
mod chase;
mod chase_table;
mod closest;
mod counters;
mod format;
mod generate;
mod hardest;
mod levels;
mod limits;
mod method;
mod names;
mod puzzle;
mod read;
mod rectangle;
mod replay;
mod rule;
mod setup;
mod solver;
mod totals;
mod wiring;
mod words;

pub use answer::{Answer, Certificate, Solution};
pub use board::Board;
pub use chase_table::{ChaseEntry, ChaseTable};
pub use closest::Closest;
pub use format::Format;
pub use hardest::Hardest;
pub use names::Names;
pub use puzzle::{Puzzle, Target};
pub(crate) use read::read_bulbs;
pub use read::{Entry, Pack, Reader};
pub use rule::Rule;
pub use setup::Setup;
pub use solver::Solver;
pub use totals::Totals;

pub use crate::search::{Monitor, Progress};
