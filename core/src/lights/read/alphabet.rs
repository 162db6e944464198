//! Which symbols are the cells of this input. It tells rows from prose; what a cell means is the
//! legend's job.

use super::{
    census::{self, by_frequency},
    source::Source,
    symbol::{
        HOLE, is_bar, is_hole, is_mark, is_number, is_quote, is_separator, plain, symbols, truth,
    },
};
use crate::{
    Setting,
    algebra::simd::vectorized,
    error::{Error, Result},
    lights::Setup,
};

/// How the user named the cells.
pub enum Naming {
    Unnamed,
    /// These are lit. The last is the whole setting, which may be a word.
    Lit(Vec<String>),
    /// One for each state.
    States(Vec<String>),
}

pub struct Alphabet {
    pub naming: Naming,
    pub states: u32,
    /// The cells that the census found, the commonest first.
    common: Vec<String>,
    is_digits: bool,
    /// Two bytes that are cells. Most huge boards have no others.
    plain_bytes: [u8; 2],
}

impl Alphabet {
    pub fn new(source: &Source<'_>) -> Result<Self> {
        let (naming, states) = naming(source.setup)?;
        // No UTF-8 text holds this byte.
        let mut alphabet =
            Self { naming, states, common: vec![], is_digits: false, plain_bytes: [0xff; 2] };
        let sample = census::sample(source, &alphabet);
        alphabet.common =
            census::common_cells(&sample, &alphabet).into_iter().map(str::to_owned).collect();
        alphabet.is_digits = match (&alphabet.naming, alphabet.common.first()) {
            (Naming::States(cells), _) => is_number(&cells[0]),
            (_, Some(commonest)) => is_number(commonest),
            (_, None) => {
                sample.iter().any(|row| row.cells().all(is_number))
                    || sample.last().is_some_and(|row| row.cells().any(is_number))
            }
        };
        let bytes = alphabet.common.iter().filter(|cell| cell.len() == 1 && alphabet.is_cell(cell));
        let bytes: Vec<u8> = bytes.map(|cell| cell.as_bytes()[0]).collect();
        alphabet.plain_bytes.iter_mut().zip(bytes).for_each(|(plain, byte)| *plain = byte);
        Ok(alphabet)
    }

    fn named(&self) -> &[String] {
        match &self.naming {
            Naming::Unnamed => &[],
            Naming::Lit(cells) | Naming::States(cells) => cells,
        }
    }

    /// Whether the user named this character as a cell.
    pub fn names(&self, symbol: char) -> bool {
        self.named().iter().any(|cell| cell.chars().eq([symbol]))
    }

    pub fn is_common(&self, cell: &str) -> bool {
        self.common.iter().any(|common| common == cell)
    }

    pub fn is_digits(&self) -> bool {
        self.is_digits
    }

    /// Whether fewer than two kinds of cell were found, so that a line of a third may be a row.
    pub fn is_incomplete(&self) -> bool {
        self.common.len() < 2 && !self.is_digits() && !matches!(self.naming, Naming::States(_))
    }

    /// Whether a cell may have several digits.
    pub fn has_long_numbers(&self) -> bool {
        self.states > 10 && matches!(self.naming, Naming::Unnamed)
    }

    /// Whether a plain cell is of this input's kind, even if it is past the last state.
    pub fn is_cell(&self, cell: &str) -> bool {
        is_hole(cell)
            || match &self.naming {
                Naming::States(cells) => cells.iter().any(|named| named == cell),
                Naming::Lit(cells) => {
                    cells.iter().any(|named| named == cell) || self.is_common(cell)
                }
                Naming::Unnamed if self.is_common(cell) || truth(cell).is_some() => true,
                Naming::Unnamed if self.is_digits() => is_number(cell),
                Naming::Unnamed => is_mark(cell),
            }
    }

    /// Whether a plain cell can stand on the board.
    pub fn is_state(&self, cell: &str) -> bool {
        match (&self.naming, cell.parse::<u32>()) {
            (Naming::Unnamed, Ok(state)) => state < self.states && self.is_digits(),
            _ => self.is_cell(cell),
        }
    }

    /// Whether several characters are one cell, such as `TRUE`.
    pub fn is_word_cell(&self, text: &str) -> bool {
        let is_listed =
            matches!(&self.naming, Naming::States(cells) if cells.iter().any(|cell| cell == text));
        let is_float = plain(text) != text && text.contains(".0") && !self.is_common(".");
        text.len() > 1 && (truth(text).is_some() || is_hole(text) || is_listed || is_float)
    }

    /// The quick test for a row of touching cells.
    pub fn is_plain(&self, text: &str) -> bool {
        let [one, other] = self.plain_bytes;
        let is_plain = |bytes: &[u8]| {
            vectorized!(
                bytes.iter().fold(true, |all, &byte| all & ((byte == one) | (byte == other)))
            )
        };
        let (start, rest) = text.as_bytes().split_at(text.len().min(64));
        !text.is_empty() && is_plain(start) && is_plain(rest)
    }

    /// The symbols of a text that are not cells.
    pub fn strangers<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let is_stranger = |symbol: &&str| !self.is_cell(plain(symbol));
        self.tokens(text).filter(is_stranger).flat_map(symbols).filter(is_stranger)
    }

    /// The runs of symbols between separators, bars and quotes.
    pub fn tokens<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let ends = |c| is_separator(c) || (is_bar(c) || is_quote(c)) && !self.names(c);
        text.split(ends).filter(|token| !token.is_empty())
    }

    /// Whether the text has a token of which half or more is not cells.
    pub fn has_word(&self, text: &str) -> bool {
        let is_word = |token: &str| {
            !self.is_cell(plain(token))
                && 2 * self.strangers(token).count() >= symbols(token).count()
        };
        self.tokens(text).any(is_word)
    }
}

/// The naming, and the number of states.
fn naming(setup: &Setup) -> Result<(Naming, u32)> {
    let each_symbol = |text: &str| -> Vec<String> {
        symbols(text)
            .filter(|symbol| !symbol.starts_with(is_separator))
            .map(|symbol| plain(symbol).into())
            .collect()
    };
    let states = setup.states.unwrap_or(2);
    match (&setup.lit_symbols, &setup.symbols) {
        (None, None) => Ok((Naming::Unnamed, states)),
        (Some(_), Some(_)) => Err(Error::in_settings(
            "the lit symbols and a symbol for each state are both named",
            "keep one",
            &[Setting::LitSymbols, Setting::Symbols],
        )),
        (Some(text), None) => {
            let mut lit = each_symbol(text);
            if lit.is_empty() || text.contains(HOLE) {
                let cause = "`_` is always a hole, and spaces and commas are never cells";
                return Err(Error::in_settings(
                    cause,
                    "name the symbols that mean lit",
                    &[Setting::LitSymbols],
                ));
            }
            lit.push(text.trim().into());
            Ok((Naming::Lit(lit), states))
        }
        (None, Some(text)) => {
            let words: Vec<String> = text
                .split(is_separator)
                .filter(|word| !word.is_empty())
                .map(|word| plain(word).into())
                .collect();
            let cells = if words.len() > 1 { words } else { each_symbol(text) };
            let count = cells.len();
            if !(2..=256).contains(&count)
                || by_frequency(cells.iter()).len() < count
                || cells.iter().any(|cell| cell == HOLE)
            {
                let cause =
                    "each state needs a symbol of its own, which is neither `_` nor a space";
                return Err(Error::in_settings(
                    cause,
                    "list from 2 to 256, dark first",
                    &[Setting::Symbols],
                ));
            }
            if setup.states.is_some_and(|states| states as usize != count) {
                let cause = format!("there are {count} symbols for {states} states");
                return Err(Error::in_settings(
                    cause,
                    "make them agree",
                    &[Setting::Symbols, Setting::States],
                ));
            }
            Ok((Naming::States(cells), count as u32))
        }
    }
}
