//! Reading puzzles. The reader first detects the input's format. The parser for that format then
//! accounts for every character, or refuses the input. Text that it *passes over* (skips), such as
//! a title, is reported in a note.
//!
//! ```text
//! reader.rs ┬ scanner.rs ─ choose.rs ─┬ grid/ ┐ rows that are  ┌ drawing.rs folds or staggers them
//! pack.rs ──┘                         ├ code/ ┘ slices of text └ legend.rs gives each cell a state
//!                                     └ flip.rs, machine.rs, graph.rs, graph6.rs and pbm.rs
//! ```
//!
//! `doubt.rs` refuses input that could be read as two different puzzles, and `claims.rs` handles
//! phrases that say which symbol is lit.
//!
//! These words are used throughout the module:
//!
//! - A *title* is a line of text, such as `Level 3`, that is not a part of a board.
//! - The *marks* are the symbols other than digits that need no setting: the *rings* `O` and `o`,
//!   the *dot* `.`, the *crosses* `#`, `X` and `x`, and `*`.
//! - Cells *touch* if nothing separates them, as in `010`.
//! - A *bar* is a vertical line such as `|`. In a drawing, a *rule* is a horizontal line such as
//!   `+---+`.
//! - A *sheet* is a spreadsheet that is saved as text.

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
