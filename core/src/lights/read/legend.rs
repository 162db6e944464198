//! What the symbols of a grid mean.

use crate::error::{Result, quote, refuse};

const HOLE: char = '_';
const RINGS: [char; 2] = ['O', 'o'];
/// Dark beside `O`, and lit beside `.`.
const CROSSES: [char; 3] = ['#', 'X', 'x'];
const NAME_THE_LIT: &str = "name the lit symbols with --on, as in --on '#'";

pub fn is_digit_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == HOLE
}

pub fn is_symbol_cell(symbol: char) -> bool {
    RINGS.contains(&symbol) || CROSSES.contains(&symbol) || matches!(symbol, '*' | '.' | HOLE)
}

pub enum Legend {
    Digits { states: u32 },
    Symbols { cross: Option<u8>, seen: Seen },
    Named { lit: Vec<char> },
}

/// The kinds of symbol met so far. All three together have no one meaning.
#[derive(Default)]
pub struct Seen {
    lit: bool,
    dot: bool,
    cross: bool,
}

impl Legend {
    /// Goes by the first symbols of `body` that tell. [`Self::read`] holds the rest to them.
    pub fn guess(body: &str, states: u32) -> Self {
        let first = body
            .chars()
            .find(|&symbol| symbol != HOLE && (is_digit_cell(symbol) || is_symbol_cell(symbol)));
        if first.is_some_and(|symbol| symbol.is_ascii_digit()) {
            return Self::Digits { states };
        }
        let anchor = body.chars().find(|symbol| RINGS.contains(symbol) || *symbol == '.');
        Self::Symbols { cross: anchor.map(|anchor| u8::from(anchor == '.')), seen: Seen::default() }
    }

    pub fn bulbs() -> Self {
        Self::Symbols { cross: Some(0), seen: Seen { lit: true, ..Seen::default() } }
    }

    pub fn named(symbols: &str) -> Result<Self> {
        if symbols.is_empty() || symbols.contains(HOLE) {
            refuse!("--on needs the symbols that mean lit, such as --on '#'; `_` is always a hole");
        }
        Ok(Self::Named { lit: symbols.chars().collect() })
    }

    /// The state of a cell, `None` for a hole, or what is wrong with it.
    pub fn read(&mut self, cell: &str) -> std::result::Result<Option<u8>, String> {
        let mut symbols = cell.chars();
        let Some(symbol) = symbols.next() else {
            return Err("this cell is empty; write 0 for a dark light, or _ for a hole".into());
        };
        if symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER {
            return Err(format!("{} is not text; save the grid as UTF-8", quote(cell)));
        }
        let is_single = symbols.next().is_none();
        let state = match self {
            _ if is_single && symbol == HOLE => return Ok(None),
            Self::Digits { states }
                if is_single || *states > 10 || cell.contains(|c| !is_digit_cell(c)) =>
            {
                read_number(cell, *states)?
            }
            Self::Symbols { cross, seen } if is_single => read_symbol(symbol, *cross, seen)?,
            Self::Named { lit } if is_single => lit.contains(&symbol).into(),
            _ => {
                return Err(format!(
                    "{} is more than one cell; separate all the cells of a row, or none, and put each row on its own line",
                    quote(cell)
                ));
            }
        };
        Ok(Some(state))
    }
}

fn read_number(cell: &str, states: u32) -> std::result::Result<u8, String> {
    let top = states - 1;
    match cell.parse::<u32>() {
        Ok(state) if state < states => Ok(state as u8),
        Ok(_) => Err(format!(
            "expected a state from 0 to {top}, found {cell}; if lights have more states, set --states"
        )),
        Err(_) => Err(format!(
            "expected a state from 0 to {top} or `_`, found {}; correct it, or {NAME_THE_LIT}",
            quote(cell)
        )),
    }
}

fn read_symbol(
    symbol: char,
    cross: Option<u8>,
    seen: &mut Seen,
) -> std::result::Result<u8, String> {
    let (kind, state) = match symbol {
        'O' | 'o' | '*' => (&mut seen.lit, Some(1)),
        '.' => (&mut seen.dot, Some(0)),
        _ if CROSSES.contains(&symbol) => (&mut seen.cross, cross),
        _ => {
            return Err(format!(
                "expected one of `O`, `*`, `.`, `#`, `X` or `_`, found {}; correct it, or {NAME_THE_LIT}",
                quote(symbol)
            ));
        }
    };
    *kind = true;
    if seen.lit && seen.dot && seen.cross {
        return Err(format!(
            "with {} the grid has three kinds of symbol for lit and dark; {NAME_THE_LIT}",
            quote(symbol)
        ));
    }
    state.ok_or_else(|| {
        format!(
            "with no `O` or `.` beside it, {} could be lit or dark; {NAME_THE_LIT}",
            quote(symbol)
        )
    })
}
