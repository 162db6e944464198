//! Rules, frames and code fences. Their dashes may also be cells, so the neighbours decide.

use super::{Kind, Line};
use crate::lights::read::{
    alphabet::Alphabet,
    row::Split,
    source::Source,
    symbol::{is_bar, is_box, is_space},
};

fn is_stroke(symbol: char) -> bool {
    "-=_~–—‾".contains(symbol) || is_box(symbol) && !is_bar(symbol)
}

pub fn is_border(text: &str) -> bool {
    text.contains(is_stroke)
        && text.chars().all(|c| is_stroke(c) || is_bar(c) || is_space(c) || matches!(c, '+' | ':'))
}

/// Markdown's, with or without a language, or the quotes around a long string.
pub fn is_fence(text: &str) -> bool {
    let is_language = |rest: &str| rest.chars().all(|c| c.is_ascii_lowercase() || c == ' ');
    text.strip_prefix("```").is_some_and(is_language)
        || ["\"\"\"", "'''", "`"].contains(&text)
        || text.strip_prefix("~~~").is_some_and(|rest| !rest.is_empty() && is_language(rest))
}

/// Finds the borders that are made of cells' symbols, beside rows between bars.
pub(super) fn settle(lines: &mut [Line<'_>], alphabet: &Alphabet) {
    let is_barred = |line: &Line<'_>| line.kind != Kind::Inline && line.text().contains(is_bar);
    for at in 0..lines.len() {
        let (line, above) = (&lines[at], at.checked_sub(1).map(|above| &lines[above]));
        let mut beside =
            above.into_iter().chain(lines.get(at + 1)).filter(|other| other.kind != Kind::Border);
        let is_rule = matches!(line.kind, Kind::Row | Kind::Inline)
            && is_border_quickly(line.text())
            && match line.kind {
                Kind::Inline => {
                    beside.any(|other| is_barred(other) && other.row.split == Split::Bars)
                }
                _ if !is_barred(line) => beside.any(is_barred),
                _ => {
                    line.row.split == Split::Bars
                        && above.is_some_and(|above| is_table_head(above, alphabet))
                }
            };
        if is_rule {
            lines[at].kind = Kind::Border;
        }
    }
}

/// Spares a huge row the search for a stroke.
fn is_border_quickly(text: &str) -> bool {
    is_border(&text[..text.floor_char_boundary(16)]) && is_border(text)
}

fn is_table_head(line: &Line<'_>, alphabet: &Alphabet) -> bool {
    let is_label = |cell: &str| !alphabet.is_state(cell);
    line.kind != Kind::Border && line.row.split == Split::Bars && line.row.cells().all(is_label)
}

/// A frame or a fence is plainly no row. A bare rule might have been meant as one.
pub(super) fn note<'a>(section: &[Line<'a>], source: &Source<'a>) {
    let is_bare = |line: &&Line<'_>| line.kind == Kind::Border && !is_fence(line.text());
    let mut rules = section.iter().filter(is_bare).peekable();
    let is_framed = |line: &Line<'_>| line.kind == Kind::Row && line.whole.contains(is_bar);
    if rules.peek().is_some() && !section.iter().any(is_framed) {
        rules.for_each(|rule| source.pass_over("the rule", rule.text()));
    }
}
