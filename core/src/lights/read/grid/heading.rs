//! Telling titles from mistyped rows.
//!
//! Dropping a row would change the puzzle, so a line that resembles the rows beside it is one of
//! them, and reading it gives the error.

use super::{Kind, Line, border, labels, numbers};
use crate::lights::read::{
    alphabet::{Alphabet, Naming},
    census::by_frequency,
    row::{Row, Split},
    source::Source,
    symbol::{is_number, plain, symbols},
};

/// The rows next to a line.
#[derive(Clone, Copy)]
struct Beside<'a> {
    row: Row<'a>,
    /// How many of them there are.
    count: usize,
    /// Whether a blank line comes between.
    is_apart: bool,
}

impl Beside<'_> {
    /// Whether one more row would bring the board nearer to a square.
    fn wants_a_row(self) -> bool {
        self.count < self.row.width
    }
}

pub(super) fn settle(lines: &mut [Line<'_>], source: &Source<'_>, alphabet: &Alphabet) {
    let is_sure = |line: &Line<'_>| line.kind == Kind::Row && !numbers::is_no_row(line, alphabet);
    if !lines.iter().any(|line| is_sure(line) || line.kind == Kind::Inline) {
        // With no board in sight, reading the lines as rows shows best what is wrong.
        let last =
            lines.iter().rev().find(|line| line.kind == Kind::Words).map(|line| line.row.width);
        let rows = lines
            .iter_mut()
            .filter(|line| line.kind == Kind::Words && Some(line.row.width) == last);
        return rows.for_each(|line| line.kind = Kind::Row);
    }
    let mut rows = vec![];
    for downward in [true, false] {
        let (mut beside, mut is_adjacent) = (None::<Beside<'_>>, false);
        for step in 0..lines.len() {
            let at = if downward { step } else { lines.len() - 1 - step };
            let line = &lines[at];
            if is_sure(line) {
                let count = beside.filter(|_| is_adjacent).map_or(0, |beside| beside.count);
                (beside, is_adjacent) =
                    (Some(Beside { row: line.row, count: count + 1, is_apart: false }), true);
            } else if line.kind == Kind::Blank {
                beside = beside.map(|beside| Beside { is_apart: true, ..beside });
            } else if matches!(line.kind, Kind::Words | Kind::Border) {
                if beside
                    .is_some_and(|beside| is_adjacent && resembles(line, beside, source, alphabet))
                {
                    rows.push(at);
                } else if line.kind == Kind::Words {
                    is_adjacent = false;
                }
            }
        }
    }
    rows.into_iter().for_each(|at| lines[at].kind = Kind::Row);
}

fn resembles(
    line: &Line<'_>,
    beside: Beside<'_>,
    source: &Source<'_>,
    alphabet: &Alphabet,
) -> bool {
    let (row, width) = (line.row, beside.row.width);
    let cells = row.cells().filter(|cell| alphabet.is_state(cell)).count();
    let is_near = row.width.abs_diff(width) <= 1;
    if line.kind == Kind::Border {
        let is_alike = (row.width == width || is_near && beside.row.split == Split::Bars)
            && row.is_delimited == beside.row.is_delimited
            && !border::is_fence(line.text());
        // A table's rule may be made wholly of cells' symbols.
        let is_rule = beside.row.split == Split::Bars && (cells, row.width) == (width, width);
        return is_alike
            && !is_rule
            && (2 * cells >= width
                || alphabet.is_incomplete() && !row.is_delimited && row.split == beside.row.split);
    }
    if beside.is_apart {
        return row.width == width && 2 * cells > width;
    }
    if row.width.abs_diff(width) <= 2 && labels::header(&row).is_some() {
        return true;
    }
    if is_numbered_name(line.text(), beside, source.is_pack) {
        return false;
    }
    is_near && row.split == beside.row.split && 2 * cells >= row.width.max(width)
        || row.width == width && !is_wordy(row, beside, source, alphabet)
        || holds_a_row(row.text, beside.row, alphabet)
}

/// Whether a line as wide as the rows has too many other symbols to be one of them.
fn is_wordy(row: Row<'_>, beside: Beside<'_>, source: &Source<'_>, alphabet: &Alphabet) -> bool {
    let strangers: Vec<&str> = alphabet.strangers(row.text).collect();
    let all = alphabet.tokens(row.text).flat_map(symbols).count();
    let is_varied = by_frequency(strangers.iter()).len() > 2 && 3 * strangers.len() > 2 * all;
    // Two words in turn, such as YES and NO, are cells of an unknown kind.
    let is_two_words = row.width > 2 && by_frequency(row.cells()).len() <= 2;
    // Where symbols are named, any letter may be a cell.
    let is_cut_off = !matches!(alphabet.naming, Naming::Unnamed)
        && !source.is_pack
        && beside.wants_a_row()
        && strangers.len() == row.width;
    is_varied && !is_two_words && !is_cut_off
}

/// Whether a whole row stands among other words, as in `011 # top`.
pub fn holds_a_row(text: &str, model: Row<'_>, alphabet: &Alphabet) -> bool {
    let is_state = |cell: &str| alphabet.is_state(plain(cell));
    if model.split == Split::Touching {
        let mut runs = alphabet
            .tokens(text)
            .flat_map(|token| token.split([':', '=', '#', '/', '`']).chain([token]));
        return model.width > 1
            && runs.any(|run| symbols(run).count() == model.width && symbols(run).all(is_state));
    }
    let tokens: Vec<&str> = alphabet.tokens(text).collect();
    tokens.split(|token| !is_state(token)).any(|run| run.len() >= 2 && 2 * run.len() > model.width)
}

/// `Level 101` is a name above whole boards, though its number could be a row.
fn is_numbered_name(text: &str, beside: Beside<'_>, is_pack: bool) -> bool {
    let text = text.trim_end_matches([':', '.', ')', ']']);
    let words = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_named = words.chars().filter(|c| c.is_alphabetic()).count() >= 2
        && !words.contains([':', '=', ','])
        && !words.contains(|c: char| c.is_ascii_digit());
    let is_marked = words.trim_end().chars().all(|c| c == '#')
        && !words.is_empty()
        && !(beside.row.split == Split::Touching
            && text.len() == beside.row.width
            && !text.contains(' '));
    is_number(&text[words.len()..])
        && (is_named || is_marked)
        && (!beside.wants_a_row() || is_pack || is_marked)
}
