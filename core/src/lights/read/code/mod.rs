//! Boards in code: lists of rows, lists of those, and objects that hold them.

mod level;
mod literal;
mod shape;

use self::{
    literal::{CLOSERS, OPENERS, Parser, is_name_part},
    shape::{Shape, Shaper},
};
use super::{
    Found,
    alphabet::Alphabet,
    grid::{self, border, labels},
    row::Row,
    source::Source,
    symbol::is_separator,
};
use crate::error::{Result, quote};

/// The start of a statement: the name that it assigns to, and its literal with the rest of the line.
fn statement(line: &str) -> Option<(Option<&str>, &str)> {
    let first = line.find(OPENERS)?;
    let is_in_declaration =
        |sign: usize| sign < first || !line[..sign].contains(['"', '\'', '{', '(']);
    let sign =
        line.find('=').filter(|&sign| is_in_declaration(sign)).or_else(|| line[..first].find(':'));
    let (declaration, value) = match (sign, line[..first].split_once("<-")) {
        (Some(sign), _) => (&line[..sign], line[sign + 1..].trim_start()),
        (None, Some((name, _))) => (name, line[name.len() + 2..].trim_start()),
        (None, None) => ("", line.trim_start()),
    };
    let keywords = ["return ", "export default ", "- ", "&"];
    let value = keywords.into_iter().find_map(|word| value.strip_prefix(word)).unwrap_or(value);
    // In `new int[][] {`, the square brackets are a type.
    let value = if value.starts_with("new ") { &value[value.find('{')?..] } else { value };
    let words =
        declaration.split(':').next().unwrap_or_default().split(|c: char| c.is_whitespace());
    let name = words.filter_map(|word| word.split('[').next()).rfind(|word| !word.is_empty());
    value.trim_start_matches(is_name_part).starts_with(OPENERS).then_some((name, value))
}

/// Whether a line begins a literal with cells in it, and not a remark in brackets.
pub fn is_start(line: &str, alphabet: &Alphabet) -> bool {
    let Some((name, literal)) = statement(line) else { return false };
    let literal = literal.trim_start_matches(is_name_part);
    let inside = literal[1..].trim_start();
    let first = inside.split(CLOSERS).next().unwrap_or_default();
    let is_nested = inside.trim_start_matches(is_name_part).starts_with(OPENERS);
    let is_object = literal.starts_with('{') && first.contains(':');
    let is_row = || {
        let row = Row::new(first.split(';').next().unwrap_or_default(), alphabet);
        (row.width > 1 || first.contains(';'))
            && !(name.is_some() && literal.starts_with('('))
            && row.cells().all(|cell| {
                cell.chars().count() == 1 || alphabet.is_cell(cell) || !alphabet.has_word(cell)
            })
            && (first.contains(is_separator) || row.width > 2 && !alphabet.has_word(first))
    };
    !inside.contains(CLOSERS)
        || inside.starts_with(['"', '\''])
        || is_nested
        || is_object
        || is_row()
}

pub fn read<'a>(source: &Source<'a>, alphabet: &Alphabet) -> Result<Vec<Found<'a>>> {
    let shaper = Shaper { source, alphabet };
    let mut parser = Parser { rest: source.text, source, alphabet };
    let mut found = vec![];
    // Lists of cells on lines that follow one another are the rows of one board.
    let mut loose: (Option<String>, Vec<Row<'a>>) = (None, vec![]);
    let finish = |found: &mut Vec<_>, (name, rows): (_, Vec<_>)| {
        found.extend(shaper.board(rows).map(|board| board.named(name)))
    };
    loop {
        let before = parser.rest;
        parser.skip(|c| c.is_whitespace() || matches!(c, ',' | ';'));
        let skipped = &before[..before.len() - parser.rest.len()];
        if skipped.matches('\n').count() > 1 {
            finish(&mut found, std::mem::take(&mut loose));
        }
        if parser.rest.is_empty() {
            finish(&mut found, loose);
            return Ok(found);
        }
        let line = line_start(parser.rest);
        let is_next_row = !loose.1.is_empty() && line.starts_with(OPENERS);
        let Some((name, literal)) =
            statement(line).filter(|_| is_next_row || is_start(line, alphabet))
        else {
            finish(&mut found, std::mem::take(&mut loose));
            pass_over(parser.take_line().trim_end(), source, alphabet)?;
            continue;
        };
        if name.is_some() {
            source.pass_over(
                "the name",
                line[..line.len() - literal.len()].trim_end_matches([' ', '=', ':']),
            );
        }
        parser.rest = source.onward(literal);
        let item = parser.list(0)?;
        check_end(&mut parser)?;
        let name = name.filter(|name| !name.to_lowercase().starts_with("row")).map(str::to_owned);
        match shaper.shape(&item, true) {
            Shape::Row(row) if name.is_none() => loose.1.push(row),
            Shape::Row(row) => finish(&mut found, std::mem::replace(&mut loose, (name, vec![row]))),
            Shape::Boards(boards) => {
                finish(&mut found, std::mem::take(&mut loose));
                let name = name.filter(|_| boards.len() == 1);
                found.extend(boards.into_iter().map(|board| board.named(name.clone())));
            }
        }
    }
}

/// Enough of a line to tell what it begins.
pub fn line_start(text: &str) -> &str {
    const LOOKED_AT: usize = 400;
    text[..text.floor_char_boundary(LOOKED_AT)].split(['\n', '\r']).next().unwrap_or_default()
}

/// Code after a literal, such as `.T` or `* 5`, may change the board.
fn check_end(parser: &mut Parser<'_, '_>) -> Result<()> {
    let before = parser.rest;
    parser.skip(|c| matches!(c, ' ' | '\t'));
    let after = parser.rest;
    if after.is_empty()
        || after.starts_with([',', ';', '\n', '\r'])
        || after.starts_with(OPENERS) && after.len() < before.len()
    {
        return Ok(());
    }
    let cause = format!(
        "{} follows the closing bracket, and may change the board; give the cells alone",
        quote(line_start(after))
    );
    Err(parser.source.error(after, cause))
}

fn pass_over<'a>(line: &'a str, source: &Source<'a>, alphabet: &Alphabet) -> Result<()> {
    let row = labels::without_label(Row::new(line, alphabet), alphabet);
    if border::is_fence(line) {
        return Ok(());
    }
    if grid::is_row(row, alphabet) && row.cells().all(|cell| alphabet.is_state(cell))
        || line.starts_with(CLOSERS)
    {
        return Err(
            source.error(line, "this stands outside the brackets, but looks like part of a board")
        );
    }
    source.pass_over("the words", line);
    Ok(())
}
