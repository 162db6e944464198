//! *Claims*: phrases in the input that say which symbol is lit, such as `X is on` or
//! `1 = on, 0 = off`. If a claim contradicts how the board would be read, the reader reports an
//! error and does not ignore the claim.

use std::cell::{Cell, RefCell};

use super::symbol::{is_mark, is_quote};
use crate::{
    Fix, Setting,
    error::{Error, quote},
    message::say,
};

const LIT: [&str; 6] = ["on", "lit", "light", "켜짐", "켜진", "켬"];
const DARK: [&str; 6] = ["off", "dark", "unlit", "꺼짐", "꺼진", "끔"];
const LINKS: [&str; 9] =
    ["=", "is", "are", "means", "mean", "for", "represents", "denotes", "stands"];

/// Each symbol that a text calls lit or dark, and whether it is lit.
pub fn claims_in(text: &str) -> Vec<(char, bool)> {
    let is_any =
        |words: &[&str], word: &str| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    let state =
        |word: &str| is_any(&DARK, word).then_some(false).or(is_any(&LIT, word).then_some(true));
    // A quick test for the first two letters of any word for lit or dark. Most titles have no such
    // word, and a pack may have millions of titles.
    let may_start_one = |pair: &[u8]| {
        matches!(
            [pair[0] | 32, pair[1] | 32],
            [b'o', b'n' | b'f'] | [b'l', b'i'] | [b'd', b'a'] | [0x80..=0xff, _]
        )
    };
    if !text.as_bytes().windows(2).any(may_start_one) {
        return vec![];
    }
    let pair = |symbol: &str, word: &str| {
        let is_cell = is_mark(symbol) || ["0", "1"].contains(&symbol);
        Some((symbol.parse().ok().filter(|_| is_cell)?, state(word.trim_end_matches(['.', '!']))?))
    };
    let spaced =
        text.replace('=', " = ").replace(':', " : ").replace(is_quote, " ").replace(" and ", ",");
    // Reads a clause with a linking word such as `=` or `is`. The symbol is next to that word. If
    // there are several words for a state, as in `0 = light on`, the last one decides.
    let linked = |words: &[&str]| {
        let link = words.iter().position(|word| is_any(&LINKS, word))?;
        let (before, after) = (&words[..link], &words[link + 1..]);
        let claim = |symbol: &str, rest: &[&str]| {
            rest.iter()
                .rev()
                .find_map(|word| pair(symbol.trim_end_matches('.'), word).or(pair(symbol, word)))
        };
        let (symbol, is_lit) =
            claim(before.last()?, after).or_else(|| claim(after.first()?, before))?;
        Some((symbol, is_lit != words.iter().any(|word| is_any(&["not"], word))))
    };
    let claim = |clause: &str| match clause.split_whitespace().collect::<Vec<_>>()[..] {
        ref words if words.iter().any(|word| is_any(&LINKS, word)) => linked(words),
        // These patterns do not match `Level 1: Dark`, where the `1` is not a cell's symbol.
        [one, ":" | "-", other] | [.., ":" | "#" | "//", one, ":" | "-", other] | [one, other] => {
            pair(one, other).or(pair(other, one).filter(|_| clause.contains(':')))
        }
        _ => None,
    };
    spaced.split([',', ';', '(', ')', '\t', '\n']).filter_map(claim).collect()
}

/// A line and a column.
type Place = (usize, usize);

/// What the input's text has said so far about which symbols are lit, and how its boards were read.
#[derive(Default)]
pub struct Claims {
    /// The latest claim about each symbol: the symbol, whether it is said to be lit, and where.
    said: RefCell<Vec<(char, bool, Place)>>,
    /// Whether `#`, `X` and `x` were read as lit on the last board that contained any of them.
    pub is_cross_lit: Cell<Option<bool>>,
    has_asked: Cell<bool>,
}

impl Claims {
    pub fn add(&self, text: &str, place: impl Fn() -> Place) {
        for (symbol, is_lit) in claims_in(text) {
            let mut said = self.said.borrow_mut();
            said.retain(|claim| claim.0 != symbol);
            said.push((symbol, is_lit, place()));
        }
    }

    /// An error if the input says that a symbol is lit but it is read as dark, or the other way
    /// round.
    pub fn question(&self) -> Option<Error> {
        let reads_lit = |symbol| match symbol {
            '#' | 'X' | 'x' => self.is_cross_lit.get(),
            _ => Some(!matches!(symbol, '0' | '.')),
        };
        let differs = |claim: &&(char, bool, _)| reads_lit(claim.0) == Some(!claim.1);
        let &(symbol, is_lit, (line, column)) = self.said.borrow().iter().find(differs)?;
        let [said, usual] =
            if is_lit { [say::lit(), say::dark()] } else { [say::dark(), say::lit()] };
        let cause = say::words_contradict(quote(symbol), said, usual);
        self.has_asked.set(true);
        Some(
            Error::new(cause)
                .at(line, column)
                .with_fix(Fix::new(say::name_the_lit_symbols(), &[Setting::LitSymbols])),
        )
    }

    pub fn has_asked(&self) -> bool {
        self.has_asked.get()
    }
}
