//! Working out which state each symbol of one board stands for.

use super::{
    alphabet::{Alphabet, Naming},
    row::Row,
    source::{Anchor, Source},
    symbol::{is_hole, is_mark, is_number, is_one_symbol, is_unprintable, plain, truth},
};
use crate::{
    Fix, Note, Setting,
    error::{Error, Result, quote},
    message::{Message, say},
};

/// The kind of symbols that a board is drawn with. All its cells must be of the same kind as the
/// first.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Digits,
    Truths,
    Marks,
}

pub struct Legend<'r, 'a> {
    alphabet: &'r Alphabet,
    rows: &'r [Row<'a>],
    source: &'r Source<'a>,
    is_sheet: bool,
    kind: Option<Kind>,
    anchor: Option<Anchor>,
    /// The first two different cells that were read as dark, and as lit.
    used: [[Option<&'a str>; 2]; 2],
}

/// Finds the first `O`, `o` or `.` in the rows, which decides whether `#`, `X` and `x` are dark or
/// lit.
pub fn anchor<'a>(mut rows: impl Iterator<Item = &'a str>) -> Option<Anchor> {
    let first = rows.find_map(|text| {
        memchr::memchr3(b'O', b'o', b'.', text.as_bytes()).map(|at| text.as_bytes()[at])
    })?;
    Some(if first == b'.' { Anchor::Dot } else { Anchor::Ring })
}

fn name_the_lit() -> Fix {
    Fix::new(say::name_the_lit_symbols(), &[Setting::LitSymbols])
}

pub fn give_the_size() -> Fix {
    Fix::new(say::give_size_for_blanks(), &[Setting::Size])
}

fn is_cross(cell: &str) -> bool {
    matches!(cell, "#" | "X" | "x")
}

impl<'r, 'a> Legend<'r, 'a> {
    /// The legend for a board with these rows. With `is_sheet`, blank cells are read as dark.
    pub fn new(
        rows: &'r [Row<'a>],
        is_sheet: bool,
        alphabet: &'r Alphabet,
        source: &'r Source<'a>,
    ) -> Self {
        let (kind, anchor) =
            source.memory.has_only_rings.then_some((Kind::Marks, Anchor::Ring)).unzip();
        Self { alphabet, rows, source, is_sheet, kind, anchor, used: Default::default() }
    }

    /// The state of a cell, or `None` for a hole.
    pub fn read(&mut self, written: &'a str) -> Result<Option<u32>> {
        let cell = plain(written);
        if is_hole(cell) && !self.alphabet.names(cell) {
            return Ok(None);
        }
        let state = self.state(cell).map_err(|error| self.source.locate(written, error))?;
        let is_same =
            |used: &str| used == cell || cell.len() > 1 && used.eq_ignore_ascii_case(cell);
        let used = self.used.get_mut(state as usize).filter(|_| !cell.is_empty());
        if let Some(place) = used.into_iter().flatten().find(|used| used.is_none_or(is_same)) {
            *place = Some(cell);
        }
        Ok(Some(state))
    }

    fn state(&mut self, cell: &str) -> Result<u32> {
        if cell.is_empty() && self.is_sheet {
            self.source.note("blanks", || Note::new(say::blanks_read_as_dark()));
            return Ok(0);
        } else if cell.is_empty() {
            return Err(Error::new(say::empty_cell()).with_fix(give_the_size()));
        }
        let state = match &self.alphabet.naming {
            Naming::States(cells) => {
                cells.iter().position(|named| named == cell).map(|state| state as u32)
            }
            Naming::Lit(_) => self.alphabet.is_cell(cell).then(|| self.alphabet.names(cell).into()),
            Naming::Unnamed => {
                let own = [
                    (is_number(cell), Kind::Digits),
                    (truth(cell).is_some(), Kind::Truths),
                    (is_mark(cell), Kind::Marks),
                ];
                self.kind =
                    self.kind.or(own.into_iter().find(|(is_so, _)| *is_so).map(|(_, kind)| kind));
                match self.kind {
                    Some(Kind::Digits) => self.alphabet.number(cell),
                    Some(Kind::Truths) => truth(cell).map(u32::from),
                    Some(Kind::Marks) if is_mark(cell) => Some(self.mark(cell)?),
                    _ => None,
                }
            }
        };
        state.ok_or_else(|| self.unknown(cell))
    }

    fn mark(&mut self, cell: &str) -> Result<u32> {
        if self.anchor.is_none() && is_cross(cell) {
            let own = anchor(self.rows.iter().map(|row| row.text));
            self.anchor =
                own.or(self.is_sheet.then_some(Anchor::Dot)).or(self.source.memory.anchor.get());
        }
        let has = |test: fn(&str) -> bool| {
            self.used.as_flattened().iter().flatten().copied().chain([cell]).any(test)
        };
        if has(is_cross)
            && has(|used| used == ".")
            && (self.source.memory.has_only_rings || has(|used| matches!(used, "O" | "o" | "*")))
        {
            let cause = say::three_kinds_of_symbol(quote(cell));
            let fix = Fix::new(say::correct_or_list_symbols(), &[Setting::Symbols]);
            return Err(Error::new(cause).with_fix(fix));
        }
        match (cell, self.anchor) {
            (".", _) => Ok(0),
            ("O" | "o" | "*", _) => Ok(1),
            (_, Some(anchor)) => {
                self.source.memory.claims.is_cross_lit.set(Some(anchor == Anchor::Dot));
                Ok((anchor == Anchor::Dot).into())
            }
            (_, None) => Err(Error::new(say::lit_or_dark(quote(cell))).with_fix(name_the_lit())),
        }
    }

    fn unknown(&self, cell: &str) -> Error {
        let found = quote(cell);
        let expected = match (&self.alphabet.naming, self.kind) {
            _ if cell == "..." => {
                return Error::new(say::cells_left_out());
            }
            (Naming::States(cells), _) => say::one_of(quote(cells.join(" "))),
            (Naming::Lit(_), _) => say::one_symbol(),
            (_, Some(Kind::Digits)) => say::a_state_up_to(self.alphabet.states - 1),
            (_, Some(Kind::Truths)) => say::true_or_false(),
            (_, Some(Kind::Marks)) => say::one_of_the_marks(),
            (_, None) => say::a_digit_or_mark(),
        };
        let fix = match (&self.alphabet.naming, is_one_symbol(cell)) {
            (Naming::Unnamed, true) if self.kind == Some(Kind::Digits) && is_number(cell) => {
                Some(Fix::new(say::give_states_or_symbols(), &[Setting::States, Setting::Symbols]))
            }
            (Naming::Unnamed, true) if !cell.starts_with(is_unprintable) => Some(Fix::new(
                say::correct_or_name_symbols(),
                &[Setting::LitSymbols, Setting::Symbols],
            )),
            (_, false) if is_number(cell) => Some(Fix::new(say::several_cells(), &[Setting::Size])),
            _ => None,
        };
        Error::new(say::expected(expected, found)).with_fix(fix)
    }

    /// Whether two different symbols were read as the same state.
    pub fn has_synonyms(&self) -> bool {
        self.used.iter().any(|[_, second]| second.is_some())
    }

    /// Makes the checks that need the whole board to have been read. If the reader chose which of
    /// two letters is lit, this returns the lit letter and the dark letter.
    pub fn finish(&self) -> Result<Option<[char; 2]>> {
        let refuse =
            |cause: Message, fix| Err(self.source.error(self.rows[0].text, cause).with_fix(fix));
        let alike =
            |one, other, state: Message| say::symbols_read_alike(quote(one), quote(other), state);
        let could_be_one_number = |row: &Row<'_>| {
            row.width > 1 && !row.text.starts_with('0') && self.alphabet.number(row.text).is_some()
        };
        let letter = |cells: &[Option<&str>; 2]| {
            cells
                .iter()
                .flatten()
                .find_map(|cell| cell.parse().ok().filter(char::is_ascii_alphabetic))
        };
        match (&self.alphabet.naming, self.kind, self.used) {
            (Naming::Lit(_), _, [[Some(one), Some(other)], [None, _]]) => {
                return refuse(alike(one, other, say::dark()), Some(name_the_lit()));
            }
            (_, Some(Kind::Marks), [[None, _], [Some(one), Some(other)]]) => {
                return refuse(alike(one, other, say::lit()), Some(name_the_lit()));
            }
            (_, Some(Kind::Marks), [dark, lit]) => {
                return Ok(letter(&lit).zip(letter(&dark)).map(Into::into));
            }
            (Naming::Lit(_), _, [[Some(one), Some(other)], _]) => self
                .source
                .note("darks", || Note::new(say::several_dark_symbols(quote(one), quote(other)))),
            (Naming::Lit(_), _, [[Some(dark), _], [None, _]]) if !self.source.is_pack => {
                self.source.note("unlit", || Note::new(say::no_cell_lit(quote(dark))));
            }
            (_, Some(Kind::Digits), _)
                if (11..=256).contains(&self.alphabet.states)
                    && self.rows.iter().all(could_be_one_number) =>
            {
                return refuse(say::number_or_digits(), None);
            }
            _ => {}
        }
        Ok(None)
    }
}
