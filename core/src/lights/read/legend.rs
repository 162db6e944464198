//! What the symbols of a grid mean.

use crate::error::{Result, quote, refuse};

const HOLE: char = '_';
const RINGS: [char; 2] = ['O', 'o'];
/// Dark beside `O`, and lit beside `.`.
const CROSSES: [char; 3] = ['#', 'X', 'x'];
const FRAMING: [char; 6] = ['[', ']', '(', ')', '|', '│'];
const NAME_THE_LIT: &str = "name the lit symbols with --on, as in --on '#'";

pub fn is_digit_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == HOLE
}

pub fn is_symbol_cell(symbol: char) -> bool {
    RINGS.contains(&symbol) || CROSSES.contains(&symbol) || matches!(symbol, '*' | '.' | HOLE)
}

pub struct Legend {
    meaning: Meaning,
    /// The first two different symbols read as dark, and as lit.
    used: [Vec<char>; 2],
}

enum Meaning {
    Digits { states: u32 },
    Symbols { cross: Option<u8>, seen: Seen },
    Named { lit: Vec<char> },
}

/// The kinds of symbol met so far. All three together have no one meaning.
#[derive(Default)]
struct Seen {
    lit: bool,
    dot: bool,
    cross: bool,
}

impl Legend {
    fn new(meaning: Meaning) -> Self {
        Self { meaning, used: Default::default() }
    }

    /// Goes by the first symbols of `body` that tell. [`Self::read`] holds the rest to them.
    pub fn guess(body: &str, states: u32) -> Self {
        let first = body
            .chars()
            .find(|&symbol| symbol != HOLE && (is_digit_cell(symbol) || is_symbol_cell(symbol)));
        if first.is_some_and(|symbol| symbol.is_ascii_digit()) {
            return Self::new(Meaning::Digits { states });
        }
        let anchor = body.chars().find(|symbol| RINGS.contains(symbol) || *symbol == '.');
        Self::new(Meaning::Symbols {
            cross: anchor.map(|anchor| u8::from(anchor == '.')),
            seen: Seen::default(),
        })
    }

    pub fn bulbs() -> Self {
        Self::new(Meaning::Symbols { cross: Some(0), seen: Seen { lit: true, ..Seen::default() } })
    }

    pub fn named(symbols: &str) -> Result<Self> {
        if symbols.is_empty() || symbols.contains(HOLE) {
            refuse!("--on needs the symbols that mean lit, such as --on '#'; `_` is always a hole");
        }
        Ok(Self::new(Meaning::Named { lit: symbols.chars().collect() }))
    }

    pub fn is_digits(&self) -> bool {
        matches!(self.meaning, Meaning::Digits { .. })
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
        let state = match &mut self.meaning {
            _ if is_single && symbol == HOLE => return Ok(None),
            Meaning::Named { lit } if is_single => lit.contains(&symbol).into(),
            _ if cell.contains(FRAMING) => {
                return Err(format!(
                    "found {}; remove brackets and borders, and put each row on its own line",
                    quote(cell)
                ));
            }
            Meaning::Digits { states }
                if is_single || *states > 10 || cell.contains(|c| !is_digit_cell(c)) =>
            {
                return read_number(cell, *states).map(Some);
            }
            Meaning::Symbols { cross, seen } if is_single => read_symbol(symbol, *cross, seen)?,
            _ => {
                return Err(format!(
                    "{} is more than one cell; separate all the cells of a row, or none, and put each row on its own line",
                    quote(cell)
                ));
            }
        };
        let used = &mut self.used[usize::from(state)];
        if used.len() < 2 && !used.contains(&symbol) {
            used.push(symbol);
        }
        Ok(Some(state))
    }

    /// A grid of two symbols that mean the same was surely meant to have lit and dark cells.
    pub fn check_use(&self) -> std::result::Result<(), String> {
        let (one, other, state) = match (&self.meaning, &self.used[0][..], &self.used[1][..]) {
            (Meaning::Named { .. }, [one, other], []) => (one, other, "dark"),
            (Meaning::Symbols { .. }, [], [one, other]) => (one, other, "lit"),
            _ => return Ok(()),
        };
        Err(format!(
            "{} and {} both read as {state}, and nothing differs; {NAME_THE_LIT}",
            quote(one),
            quote(other)
        ))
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
