//! Reading puzzles. The input is looked at only to choose a form. That form's grammar then accounts
//! for every character, or refuses; whatever it passes over gets a note.
//!
//! ```text
//! reader.rs ─ pack.rs ─ choose.rs ─┬ grid/ ┐ rows that are  ┌ drawing.rs folds or staggers them
//!                                  ├ code/ ┘ slices of text └ legend.rs gives each cell a state
//!                                  └ flip.rs, machine.rs, graph.rs and pbm.rs make puzzles directly
//! ```

mod alphabet;
mod choose;
mod code;
mod drawing;
mod flip;
mod foreign;
mod graph;
mod grid;
mod hex;
mod legend;
mod literal;
mod machine;
mod pack;
mod pbm;
mod reader;
mod row;
mod source;
mod symbol;

pub(crate) use self::reader::read_bulbs;
pub use self::{pack::Pack, reader::Reader, source::Entry};
