//! What the cells of one board mean.

use super::advice;
use crate::{
    Fix, Note, Setting,
    error::{Error, Result, quote},
    lights::read::{
        alphabet::{Alphabet, Naming},
        draft::Drawing,
        grid::{size_fix, writes_dark},
        row::{Row, Split},
        source::Source,
        symbol::{is_hole, is_number, is_one_symbol, is_structure, is_unprintable, plain, truth},
    },
};

/// `#`, `X` and `x` are dark beside a ring, and lit beside a dot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Ring,
    Dot,
    /// Problem 14939 has rings, even on a board that shows none.
    AlwaysRing,
}

fn anchors<'r>(rows: &'r [Row<'_>]) -> impl Iterator<Item = &'r str> {
    rows.iter().flat_map(|row| row.text.matches(['O', 'o', '.']))
}

pub fn anchor(rows: &[Row<'_>]) -> Option<Anchor> {
    anchors(rows).next().map(|symbol| if symbol == "." { Anchor::Dot } else { Anchor::Ring })
}

enum Meaning<'r> {
    Digits,
    Truths,
    Marks { anchor: Option<Anchor>, seen: Seen },
    Lit(&'r [String]),
    States(&'r [String]),
}

/// The kinds of mark met so far. All three together have no one meaning.
#[derive(Default)]
struct Seen {
    lit: bool,
    dot: bool,
    cross: bool,
}

pub struct Legend<'r, 'a> {
    meaning: Meaning<'r>,
    states: u32,
    blank_is_dark: bool,
    /// The first two different cells read as dark, and as lit.
    used: [Vec<&'a str>; 2],
    rows: &'r [Row<'a>],
    source: &'r Source<'a>,
    alphabet: &'r Alphabet,
}

impl<'r, 'a> Legend<'r, 'a> {
    /// Without a naming it goes by the first cell. [`Self::read`] holds the rest to that.
    pub fn new(
        drawing: &'r Drawing<'a>,
        states: u32,
        fallback: Option<Anchor>,
        source: &'r Source<'a>,
        alphabet: &'r Alphabet,
    ) -> Self {
        let rows = drawing.rows.as_slice();
        let cells = || rows.iter().flat_map(Row::cells);
        let is_table = rows[0].split == Split::Bars && rows[0].is_delimited;
        let blank_is_dark = drawing.size.is_some() && rows[0].split != Split::Items
            || is_table && !writes_dark(rows.iter().copied(), alphabet);
        let has_blanks = || {
            blank_is_dark
                && rows.iter().any(|row| {
                    row.split != Split::Touching
                        && row.cells().take(row.width).filter(|cell| !cell.is_empty()).count()
                            < row.width
                })
        };
        let is_telling =
            |cell: &&str| !is_hole(cell) && (is_number(cell) || alphabet.is_cell(cell));
        let meaning = match (&alphabet.naming, cells().find(is_telling)) {
            (Naming::Lit(cells), _) => Meaning::Lit(cells),
            (Naming::States(cells), _) => Meaning::States(cells),
            _ if fallback == Some(Anchor::AlwaysRing) => {
                Meaning::Marks { anchor: fallback, seen: Seen { lit: true, ..Seen::default() } }
            }
            (_, Some(cell)) if is_number(cell) => Meaning::Digits,
            (_, Some(cell)) if truth(cell).is_some() => Meaning::Truths,
            _ => Meaning::Marks {
                anchor: anchor(rows).or_else(|| has_blanks().then_some(Anchor::Dot)).or(fallback),
                seen: Seen::default(),
            },
        };
        Self { meaning, states, blank_is_dark, used: Default::default(), rows, source, alphabet }
    }

    /// The state of a cell, or `None` for a hole.
    pub fn read(&mut self, written: &'a str) -> Result<Option<u8>> {
        let cell = plain(written);
        let state = self.state(cell).map_err(|error| self.source.locate(written, error))?;
        if let Some(used) = state.and_then(|state| self.used.get_mut(usize::from(state)))
            && used.len() < 2
            && !cell.is_empty()
            && !used
                .iter()
                .any(|used| used == &cell || cell.len() > 1 && used.eq_ignore_ascii_case(cell))
        {
            used.push(cell);
        }
        Ok(state)
    }

    fn state(&mut self, cell: &str) -> Result<Option<u8>> {
        let known = match &mut self.meaning {
            _ if cell.is_empty() => return self.blank(),
            Meaning::States(cells) => {
                cells.iter().position(|named| named == cell).map(|state| state as u8)
            }
            Meaning::Lit(cells)
                if cells
                    .iter()
                    .any(|lit| lit == cell || cell.len() > 1 && lit.eq_ignore_ascii_case(cell)) =>
            {
                Some(1)
            }
            Meaning::Lit(_) => (!is_hole(cell) && self.may_be_dark(cell)).then_some(0),
            Meaning::Digits => cell
                .parse::<u32>()
                .ok()
                .filter(|&state| {
                    is_number(cell) && state < self.states && (cell.len() == 1 || self.states > 10)
                })
                .map(|state| state as u8),
            Meaning::Truths => truth(cell).map(u8::from),
            Meaning::Marks { anchor, seen } => read_mark(cell, *anchor, seen)?,
        };
        if known.is_some() || is_hole(cell) {
            return Ok(known);
        }
        Err(advice::unknown_cell(cell, &self.expected(), self.rows, self.states, self.alphabet))
    }

    fn blank(&self) -> Result<Option<u8>> {
        if !self.blank_is_dark {
            let fix = (self.rows[0].split != Split::Items).then(size_fix);
            return Err(Error::new(
                "this cell is empty; write 0 for a dark light, or _ for a hole",
            )
            .with_fix(fix));
        }
        self.source.note("blanks", || Note::new("read the blank cells as dark"));
        Ok(Some(0))
    }

    /// Any symbol but structure is dark. A word is, if a word was named as lit.
    fn may_be_dark(&self, cell: &str) -> bool {
        let Meaning::Lit([.., whole]) = self.meaning else { return false };
        let is_word = |text: &str| !is_one_symbol(text) && text.chars().all(char::is_alphabetic);
        let is_word_cell = is_word(whole)
            && is_word(cell)
            && (self.alphabet.is_common(cell) || truth(cell).is_some() && truth(whole).is_some());
        is_word_cell
            || is_one_symbol(cell) && !cell.starts_with(|c| is_structure(c) || is_unprintable(c))
    }

    fn expected(&self) -> String {
        match self.meaning {
            Meaning::Digits => format!("a state from 0 to {} or `_`", self.states - 1),
            Meaning::Truths => "true or false".into(),
            Meaning::Marks { .. } => "one of `O`, `*`, `.`, `#`, `X` or `_`".into(),
            Meaning::Lit(_) => "a symbol".into(),
            Meaning::States(cells) => format!("one of {}", quote(cells.join(" "))),
        }
    }

    /// Checks what only the whole board shows.
    pub fn finish(&self) -> Result<()> {
        let source = self.source;
        let refuse = |cause: String, fix| Err(source.error(self.rows[0].text, cause).with_fix(fix));
        let alike = |one, other, state| {
            format!("{} and {} both read as {state}, and nothing differs", quote(one), quote(other))
        };
        match (&self.meaning, &self.used[0][..], &self.used[1][..]) {
            (Meaning::Lit(_), [one, other], []) => {
                return refuse(alike(one, other, "dark"), Some(name_the_lit()));
            }
            (Meaning::Marks { .. }, [], [one, other]) => {
                return refuse(alike(one, other, "lit"), Some(name_the_lit()));
            }
            (Meaning::Lit(lit), [one, other], _) => {
                advice::refuse_foreign_edges(self.rows, lit, source)?;
                source.note("darks", || {
                    Note::new(format!(
                        "read several symbols as dark, among them {} and {}",
                        quote(one),
                        quote(other)
                    ))
                });
            }
            (Meaning::Lit(_), [dark], []) if !source.is_pack => source
                .note("unlit", || Note::new(format!("no cell is lit; all are {}", quote(dark)))),
            (
                Meaning::Marks {
                    anchor: Some(anchor @ (Anchor::Ring | Anchor::Dot)),
                    seen: Seen { cross: true, .. },
                },
                ..,
            ) if anchors(self.rows).take(2).count() == 1 => {
                let (state, beside) =
                    if *anchor == Anchor::Dot { ("lit", "`.`") } else { ("dark", "`O`") };
                source.note("anchor", || {
                    Note::new(format!("read `#` and `X` as {state}, because of a single {beside}"))
                        .with_fix(Fix::new(
                            "if that is wrong, name the lit symbols",
                            &[Setting::LitSymbols],
                        ))
                });
            }
            (Meaning::Digits, ..) if self.rows.iter().all(|row| self.could_be_one_state(row)) => {
                return refuse("this could be one number or a cell for each digit; put a comma after each cell".into(), None);
            }
            _ => {}
        }
        Ok(())
    }

    fn could_be_one_state(&self, row: &Row<'_>) -> bool {
        row.width > 1
            && !row.text.starts_with('0')
            && row.text.len() <= 3
            && row.text.parse().is_ok_and(|state: u32| state < self.states)
    }
}

pub fn name_the_lit() -> Fix {
    Fix::new("name the lit symbols", &[Setting::LitSymbols])
}

fn read_mark(cell: &str, anchor: Option<Anchor>, seen: &mut Seen) -> Result<Option<u8>> {
    let (kind, state) = match cell {
        "O" | "o" | "*" => (&mut seen.lit, 1),
        "." => (&mut seen.dot, 0),
        // With no anchor, the advice looks at the whole board.
        "#" | "X" | "x" if anchor.is_some() => {
            (&mut seen.cross, u8::from(anchor == Some(Anchor::Dot)))
        }
        _ => return Ok(None),
    };
    *kind = true;
    if seen.lit && seen.dot && seen.cross {
        let cause =
            format!("with {} the grid has three kinds of symbol for lit and dark", quote(cell));
        return Err(Error::new(cause).with_fix(Fix::new(
            "correct it, or list a symbol for each state, dark first",
            &[Setting::Symbols],
        )));
    }
    Ok(Some(state))
}
