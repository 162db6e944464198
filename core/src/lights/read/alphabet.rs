//! Deciding which symbols are cells, and which lines are titles. Both depend only on the settings,
//! and not on the rest of the input.

use super::claims::claims_in;
use super::symbol::{
    DELIMITERS, HOLE, is_hole, is_mark, is_number, is_one_symbol, is_separator, is_structure,
    is_unprintable, plain, symbols, truth,
};
use crate::{
    Setting,
    error::{Error, Result, quote},
    lights::{Setup, Target, limits::COUNTER_STATES},
    message::{Message, say},
};

const DARK_WORDS: [&str; 5] = ["off", "no", "dark", "unlit", "false"];

/// Whether a text contains a fragment of a list or an object, such as `[[` or an unpaired bracket.
/// Such a text is not a title.
pub fn has_code(text: &str) -> bool {
    let is_unpaired = |open, close| text.matches(open).count() != text.matches(close).count();
    let pieces = ["[[", "],", "[\"", "['", "\"]", "']", "{\"", "\":", "},", "{{"];
    text.contains(['[', ']', '{', '}', '"'])
        && (is_unpaired('[', ']')
            || is_unpaired('{', '}')
            || pieces.iter().any(|piece| text.contains(piece)))
}

/// Which symbols the user's settings name as cells.
#[derive(Clone)]
pub enum Naming {
    Unnamed,
    /// The symbols that mean lit. The last entry is the setting's whole text, in case it is a word
    /// such as `on`.
    Lit(Vec<String>),
    /// The symbol for each state, from 0 up.
    States(Vec<String>),
}

#[derive(Clone)]
pub struct Alphabet {
    pub naming: Naming,
    pub states: u32,
}

impl Setup {
    /// The target that a word names: one of the [`symbols`](Self::symbols), a number for counters,
    /// or `off`, `on` or `uniform`.
    pub fn target_named(&self, word: &str) -> Result<Target> {
        if self.is_counting() {
            let level = word.trim().parse().ok().filter(|&level| level < COUNTER_STATES);
            return level.map(Target::Level).or(word.parse().ok()).ok_or_else(|| {
                Error::new(say::not_a_counter_target(quote(word), COUNTER_STATES - 1))
            });
        }
        let Naming::States(symbols) = Alphabet::new(self)?.naming else { return word.parse() };
        match (symbols.iter().position(|symbol| symbol == plain(word.trim())), word.parse()) {
            (Some(level), _) => Ok(Target::Level(level as u32)),
            (None, Ok(target)) if target != Target::On || symbols.len() == 2 => Ok(target),
            _ => {
                let cause = say::target_not_a_symbol(quote(word), symbols.len());
                Err(Error::in_settings(
                    cause,
                    say::aim_at_a_symbol(quote(symbols.join(" "))),
                    &[Setting::Target],
                ))
            }
        }
    }
}

impl Alphabet {
    pub fn new(setup: &Setup) -> Result<Self> {
        let each_symbol = |text| {
            symbols(text)
                .filter(|symbol| !symbol.starts_with(is_separator))
                .map(|symbol| plain(symbol).to_owned())
        };
        let refuse = |cause: Message, advice, settings: &[Setting]| {
            Err(Error::in_settings(cause, advice, settings))
        };
        let states = setup.states.unwrap_or(2);
        match (&setup.lit_symbols, &setup.symbols) {
            (None, None) => Ok(Self { naming: Naming::Unnamed, states }),
            (Some(_), Some(_)) => refuse(
                say::lit_and_symbols(),
                say::keep_one(),
                &[Setting::LitSymbols, Setting::Symbols],
            ),
            (Some(text), None) if each_symbol(text).next().is_none() || text.contains(HOLE) => {
                refuse(say::reserved_symbols(), say::name_what_means_lit(), &[Setting::LitSymbols])
            }
            (Some(text), None) => Ok(Self {
                naming: Naming::Lit(each_symbol(text).chain([text.trim().into()]).collect()),
                states,
            }),
            (None, Some(text)) => {
                let words: Vec<String> = text
                    .split(is_separator)
                    .filter(|word| !word.is_empty())
                    .map(|word| plain(word).into())
                    .collect();
                let cells = if words.len() > 1 { words } else { each_symbol(text).collect() };
                let is_unfit =
                    |(at, cell): (usize, &String)| cell == HOLE || cells[..at].contains(cell);
                if !(2..=256).contains(&cells.len()) || cells.iter().enumerate().any(is_unfit) {
                    let cause = say::symbol_for_each_state();
                    return refuse(cause, say::list_the_symbols(), &[Setting::Symbols]);
                }
                if setup.states.is_some_and(|states| states as usize != cells.len()) {
                    let cause = say::symbols_and_states_differ(cells.len(), states);
                    return refuse(
                        cause,
                        say::make_them_agree(),
                        &[Setting::Symbols, Setting::States],
                    );
                }
                Ok(Self { states: cells.len() as u32, naming: Naming::States(cells) })
            }
        }
    }

    /// Whether the user's settings list `cell` as a lit symbol or as the symbol of a state.
    pub fn names(&self, cell: &str) -> bool {
        match &self.naming {
            Naming::Unnamed => false,
            Naming::Lit(cells) => cells
                .iter()
                .any(|lit| lit == cell || cell.len() > 1 && lit.eq_ignore_ascii_case(cell)),
            Naming::States(cells) => cells.iter().any(|named| named == cell),
        }
    }

    pub fn names_char(&self, symbol: char) -> bool {
        self.names(symbol.encode_utf8(&mut [0; 4]))
    }

    /// Whether the text `written` is a valid cell, or a hole, under these settings.
    pub fn is_cell(&self, written: &str) -> bool {
        let cell = plain(written);
        is_hole(cell)
            || self.names(cell)
            || match &self.naming {
                Naming::Unnamed => {
                    self.number(cell).is_some() || is_mark(cell) || truth(cell).is_some()
                }
                Naming::States(_) => false,
                Naming::Lit(lit) => {
                    // If the lit symbol is a word such as `on`, words such as `off` are dark cells.
                    let is_word =
                        |text: &str| !is_one_symbol(text) && text.chars().all(char::is_alphabetic);
                    let is_dark_word = |lit: &String| {
                        is_word(lit)
                            && DARK_WORDS.iter().any(|dark| dark.eq_ignore_ascii_case(cell))
                    };
                    lit.last().is_some_and(is_dark_word)
                        || is_one_symbol(cell)
                            && !cell.starts_with(|c| is_structure(c) || is_unprintable(c))
                }
            }
    }

    pub fn number(&self, cell: &str) -> Option<u32> {
        let is_fit = |&state: &u32| {
            state < self.states && is_number(cell) && (cell.len() == 1 || self.states > 10)
        };
        cell.parse().ok().filter(is_fit)
    }

    /// Whether a text contains a word, which is a run of letters of which at least two different
    /// ones are not cells. `Level` is a word, and `OXXO` is not.
    pub fn has_word(&self, text: &str) -> bool {
        text.split(|symbol: char| !symbol.is_alphabetic()).filter(|run| run.len() > 1).any(|run| {
            // In `Box` and `No`, the capital shows that the `o` is a letter and not a cell.
            let is_capitalised =
                run.starts_with(|first: char| first.is_uppercase() && !matches!(first, 'O' | 'X'));
            let is_a_mark = |letter| {
                matches!(letter, 'O' | 'X') || !is_capitalised && matches!(letter, 'o' | 'x')
            };
            let is_strange = |&letter: &char| !self.names_char(letter) && !is_a_mark(letter);
            let mut strange = run.chars().filter(is_strange);
            strange.next().is_some_and(|first| strange.any(|other| other != first))
                && !self.is_cell(run)
        })
    }

    /// Whether a text with words also has so many cells that it is more likely a damaged board than
    /// a title.
    fn has_rows(&self, text: &str) -> bool {
        // Most titles are two words with one space, like `Level 12`, and cannot hold rows.
        if text.bytes().filter(|byte| !byte.is_ascii_alphanumeric()).eq([b' ']) {
            return false;
        }
        let is_sure =
            |cell: &str| self.names(cell) || is_mark(cell) || self.number(plain(cell)).is_some();
        let is_possible = |cell: &str| {
            is_sure(cell) || self.is_cell(cell) && !cell.contains(char::is_alphanumeric)
        };
        let cells = |token: &str| match truth(token) {
            Some(_) => 2,
            None if symbols(token).all(is_possible) => symbols(token).count().min(3),
            None => 0,
        };
        // Decoration such as `#` and `*` at the ends of a title does not count as cells. With six
        // or more states the answer is always no, as most digits in a title would be valid cells.
        let inside = text.trim_matches(['#', '*', '=', '-', '~', ' ']);
        let starts_so = symbols(text).next().is_some_and(is_possible) && !text.contains(' ');
        let found =
            if starts_so { text } else { inside }.split(is_structure).map(cells).sum::<usize>();
        self.states < 6 && found >= if starts_so { 3 } else { 6 }
    }

    /// Whether a line is a title, such as `Level 3`, and not a part of a board.
    ///
    /// A title contains a word, does not start with cells, and holds no list of cells. These are
    /// titles too: a number such as `# 3`, a legend such as `X is on`, and MATLAB's `>> A` and
    /// `A =`.
    pub fn is_title(&self, text: &str) -> bool {
        let variable = text.strip_suffix(" =").filter(|name| name.starts_with(char::is_alphabetic));
        if text.starts_with(">> ")
            && text[3..].starts_with(char::is_alphabetic)
            && !self.is_cell(&text[3..text.ceil_char_boundary(4)])
            || variable.is_some_and(|name| !name.contains(' ') && !self.is_cell("="))
            || !claims_in(text).is_empty()
        {
            return true;
        }
        if has_code(text) {
            return false;
        } else if !self.has_word(text) {
            let number = text.strip_prefix('#').map(|rest| rest.trim_start_matches(['#', ' ']));
            return number.is_some_and(is_number) && !self.names("#");
        }
        // If the user named the lit symbols, any character could be a dark cell. So only clear
        // cases count here: named symbols, digits, standard marks such as `#`, and words such as
        // `false`.
        let cells_in = |token: &str| {
            let is_cell = |cell: &str| {
                self.is_cell(cell)
                    && (self.names(cell) || is_mark(cell) || is_number(cell) || cell.len() > 4)
            };
            if is_cell(token) {
                1
            } else if symbols(token).all(is_cell) {
                symbols(token).count()
            } else {
                0
            }
        };
        let tokens = || text.split(is_separator).filter(|token| !token.is_empty()).map(cells_in);
        // A heading or a bullet starts with one or two groups of `#` or `*`, as in `## Easy`. Three
        // or more, as in `# # #`, are cells.
        let start = &text[..text.len() - text.trim_start_matches(['#', '*', ' ']).len()];
        let is_heading = matches!(start.split_whitespace().count(), 1 | 2);
        let starts_so = !is_heading
            && tokens().take_while(|&cells| cells > 0).sum::<usize>() >= 2
            && !text.starts_with(|c| ('2'..='9').contains(&c));
        let after_colon = text.rsplit_once(':').map_or(0, |(_, last)| cells_in(last.trim()));
        let fields = text
            .split(DELIMITERS)
            .filter(|field| cells_in(field.trim()) == 1 && !field.trim().is_empty());
        !starts_so
            && !self.has_rows(text)
            && fields.count() < 2
            && after_colon < 3
            && tokens().rev().take_while(|&cells| cells > 0).count() < 3
    }
}
