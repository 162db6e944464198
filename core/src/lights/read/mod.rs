//! Reading puzzles. Every character is a cell, or structure that a known form accounts for, or an
//! error; and whatever is passed over gets a note.
//!
//! ```text
//!            ┌ grid/ ┐ rows that are    ┌ draft.rs cuts them to size
//! format.rs ─┤ code/ ┘ slices of text ──┤ hex.rs places staggered rows ── a puzzle
//!            │                          └ cells/ gives each cell a state
//!            └ flip.rs, machine.rs, wiring.rs and pbm.rs make their puzzles directly
//! ```

mod alphabet;
mod cells;
mod census;
mod code;
mod draft;
mod flip;
mod foreign;
mod format;
mod grid;
mod hex;
mod machine;
mod pbm;
mod reader;
mod row;
mod source;
mod symbol;
mod wiring;

pub(crate) use self::reader::read_bulbs;
use self::{
    alphabet::Alphabet,
    cells::Anchor,
    draft::{Draft, Drawing},
    source::Source,
};
pub use self::{
    format::Format,
    reader::{Entry, Reader},
};
use super::{Puzzle, Rule, limits};
use crate::{
    Fix, Setting,
    error::{Result, refuse},
};

/// One puzzle of the input, as a format finds it.
#[expect(clippy::large_enum_variant, reason = "each becomes a puzzle, which is as large")]
enum Found<'a> {
    Drawn(Draft<'a>),
    Made { name: Option<String>, start: &'a str, puzzle: Result<Puzzle> },
}

impl<'a> Found<'a> {
    /// Gives it a name, unless it has one.
    fn named(mut self, given: Option<String>) -> Self {
        let (Self::Drawn(Draft { name, .. }) | Self::Made { name, .. }) = &mut self;
        *name = name.take().or(given);
        self
    }

    fn start(&self) -> &'a str {
        let (Self::Drawn(Draft { start, .. }) | Self::Made { start, .. }) = self;
        start
    }

    fn is_fault(&self) -> bool {
        matches!(
            self,
            Self::Drawn(Draft { drawing: Err(_), .. }) | Self::Made { puzzle: Err(_), .. }
        )
    }
}

/// The puzzles of a text: one or more if it is a pack, and otherwise exactly one.
/// `anchor` fixes what `#` means.
fn entries(source: &Source<'_>, anchor: Option<Anchor>) -> Result<Vec<Entry>> {
    let alphabet = Alphabet::new(source)?;
    let found = match source.setup.format.unwrap_or_else(|| Format::of(source, &alphabet)) {
        Format::Code => code::read(source, &alphabet)?,
        Format::Flip => flip::read(source),
        Format::Machine => machine::read(source),
        Format::Grid | Format::Pbm => {
            grid::read(source, &alphabet)?.into_iter().map(Found::Drawn).collect()
        }
    };
    let is_alone = found.len() == 1;
    let cut = |found| match found {
        Found::Drawn(draft) => draft.cut(source, is_alone).into_iter().map(Found::Drawn).collect(),
        made @ Found::Made { .. } => vec![made],
    };
    let mut found: Vec<Found<'_>> = found.into_iter().flat_map(cut).collect();
    match found.len() {
        0 if source.text.trim().is_empty() => {
            refuse!("the input is empty; expected a grid, such as rows of 0s and 1s")
        }
        0 => refuse!(
            "found no {} here; a grid is rows of cells, such as 010",
            source
                .setup
                .format
                .map_or("board".into(), |format| format!("puzzle in the format `{format}`"))
        ),
        1 => {}
        count if count > limits::MAX_PUZZLES => {
            refuse!(Limit: "this pack has {count} puzzles; the limit is {}", limits::MAX_PUZZLES)
        }
        _ if source.is_pack => {}
        // A fault in the second puzzle may be all that makes it one.
        2 if found[1].is_fault() => drop(found.remove(0)),
        count => {
            let cause = format!("the input has {count} puzzles, and the second starts here");
            let fix = Fix::new(
                "if they are one, remove what divides them, or else solve each",
                &[Setting::Each],
            );
            return Err(source.error(found[1].start(), cause).with_fix(fix));
        }
    }

    let anchor = anchor.or_else(|| {
        found.iter().filter(|_| source.is_pack).find_map(|found| match found {
            Found::Drawn(Draft { drawing: Ok(drawing), .. }) => cells::anchor(&drawing.rows),
            _ => None,
        })
    });
    let entry = |found| match found {
        Found::Made { name, puzzle, .. } => Entry { name, puzzle },
        Found::Drawn(Draft { name, drawing, .. }) => Entry {
            name,
            puzzle: drawing.and_then(|drawing| puzzle(&drawing, anchor, source, &alphabet)),
        },
    };
    Ok(found.into_iter().map(entry).collect())
}

fn puzzle<'a>(
    drawing: &Drawing<'a>,
    anchor: Option<Anchor>,
    source: &Source<'a>,
    alphabet: &Alphabet,
) -> Result<Puzzle> {
    let mut setup = source.setup.clone();
    if let Some(own) = drawing.states {
        limits::check_states(own)?;
        setup.require_states(own, &format!("this level has {own} states"))?;
    }
    setup.states = Some(drawing.states.unwrap_or(alphabet.states));
    let stagger = setup.is_hex().then(|| hex::read(&drawing.rows, source)).transpose()?;
    if let Some(stagger) = &stagger {
        setup.rule = Some(Rule::hex(stagger.starts_indented));
    }
    setup.puzzle(cells::read(drawing, stagger.as_ref(), anchor, source, alphabet)?)
}
