//! A board on one line: `010/111/010`, with `|` or `;` as well, and perhaps a name before it.

use crate::lights::read::{
    alphabet::Alphabet,
    row::{Row, Split},
    symbol::{is_number, is_quote, is_separator, is_space, unquoted},
};

/// The name and the rows.
pub fn read<'a>(line: &'a str, alphabet: &Alphabet) -> Option<(Option<&'a str>, Vec<Row<'a>>)> {
    let (name, board) = split_name(line);
    let rows = parts(board, alphabet)?;
    let worded = rows.iter().filter(|row| alphabet.has_word(row.text)).count();
    (2 * worded < rows.len()).then_some((name, rows))
}

/// Splits off `name:`, `name =`, or a word and a space or comma before rows whose cells touch.
pub fn split_name(line: &str) -> (Option<&str>, &str) {
    let line = line.trim_matches(is_separator);
    let Some(first_end) = line.find(['/', '|', ';']) else { return (None, line) };
    let head = line[..first_end].trim_end();
    let is_name = |name: &str| {
        name.chars().filter(|c| c.is_alphabetic() && !"OoXx".contains(*c)).count() >= 2
    };
    let cells_touch = || !line[first_end + 1..].trim().contains([' ', ',']);
    let by_sign =
        head.rsplit_once([':', '=']).filter(|(name, _)| name.contains(char::is_alphanumeric));
    let by_space = || {
        head.rsplit_once(is_separator).filter(|(name, row)| {
            (is_name(name) || is_number(name.trim_end_matches(['.', ')'])) && row.len() > 1)
                && cells_touch()
        })
    };
    match by_sign.or_else(by_space) {
        Some((name, row)) => (Some(name.trim()), line[head.len() - row.len()..].trim_start()),
        None => (None, line),
    }
}

/// The rows, unless the parts are the cells of one row, or a label and its row.
pub fn parts<'a>(board: &'a str, alphabet: &Alphabet) -> Option<Vec<Row<'a>>> {
    let board = unquoted(board).unwrap_or(board);
    let is_used = |&end: &char| board.contains(end) && !alphabet.names(end);
    let end =
        ['/', '|', ';'].into_iter().find(is_used).or(board.starts_with(is_quote).then_some(','))?;
    let inside = board.strip_prefix(end).unwrap_or(board);
    let parts = inside.strip_suffix(end).unwrap_or(inside).split(end);
    let row = |part: &'a str| {
        let cell = part.trim_matches(|c| is_space(c) || is_quote(c));
        let is_one_cell =
            end != '/' && alphabet.has_long_numbers() && is_number(cell) && cell.len() <= 3;
        if is_one_cell { Row::split(cell, Split::Separated) } else { Row::new(part, alphabet) }
            .delimited()
    };
    let first = parts.clone().next().map(row).filter(|first| end == '/' || first.width > 1)?;
    let rows: Vec<Row<'a>> = parts.map(row).collect();
    let is_labelled =
        end == '|' && rows.len() == 2 && is_number(first.text) && rows[1].width > first.width;
    let are_rows = end == '/' || 2 * rows.iter().filter(|row| row.width > 1).count() > rows.len();
    (rows.len() > 1 && are_rows && !is_labelled).then_some(rows)
}
