//! Reading puzzles. The input is looked at only to choose a form. That form's grammar then accounts
//! for every character, or refuses; whatever it passes over gets a note.
//!
//! ```text
//! reader.rs ┬ scanner.rs ─ choose.rs ─┬ grid/ ┐ rows that are  ┌ drawing.rs folds or staggers them
//! pack.rs ──┘                         ├ code/ ┘ slices of text └ legend.rs gives each cell a state
//!                                     └ flip.rs, machine.rs, graph.rs, graph6.rs and pbm.rs
//! ```
//!
//! `doubt.rs` has the texts that read as two puzzles, and `claims.rs` the words that say what is lit.

mod alphabet;
mod choose;
mod claims;
mod code;
mod doubt;
mod drawing;
mod flip;
mod foreign;
mod graph;
pub(super) mod graph6;
mod grid;
mod hex;
mod legend;
mod literal;
mod machine;
mod pack;
mod pbm;
mod reader;
mod row;
mod scanner;
mod source;
mod symbol;

pub(crate) use self::reader::read_bulbs;
pub use self::{pack::Pack, reader::Reader, source::Entry};
