//! Checks for ambiguous input, which could be read as two different puzzles. The reader does not
//! guess: it gives an error that shows both readings, and says how to choose one.

use super::{
    row::{Row, Split},
    source::Source,
    symbol::{DELIMITERS, is_mark, is_number, plain, truth},
};
use crate::{
    Fix, Setting,
    error::{Error, Result, quote},
    message::say,
};

/// Fails if a row's commas may be inside numbers, and not between cells. That is so if the row also
/// has another separator, as in `1,0 0,0`, or if it looks like thousands, as in `1,000`.
pub fn check_separators(row: &Row<'_>, source: &Source<'_>) -> Result<()> {
    if row.split != Split::Separated || memchr::memchr(b',', row.text.as_bytes()).is_none() {
        return Ok(());
    }
    let commas = memchr::memchr_iter(b',', row.text.as_bytes()).count();
    let has_others = commas + 1 < row.width && commas + 1 < row.cells().count();
    let is_padded = |cell: &str| cell.len() == 3 && cell.starts_with('0') && is_number(cell);
    let has_thousands =
        || row.cells().next().is_some_and(|first| first.len() < 3) && row.cells().any(is_padded);
    if !has_others && (source.alphabet.states <= 10 || !has_thousands()) {
        return Ok(());
    }
    let numbers =
        row.text.split(|symbol| symbol == ' ' || symbol != ',' && DELIMITERS.contains(&symbol));
    let numbers = numbers.filter(|number| !number.is_empty()).count();
    let cause = say::commas_in_numbers(row.cells().count(), numbers);
    Err(source.error(row.text, cause))
}

/// Fails if a punctuation mark may be decoration and not cells: an underline, bullets, a frame or
/// the `>` of a quotation. Such a mark is in a corner, fills whole rows or columns, and appears
/// nowhere else. The check applies only if the board starts with `>`, or if two symbols were read
/// as the same state (`has_synonyms`).
pub fn check_edges(rows: &[Row<'_>], has_synonyms: bool, source: &Source<'_>) -> Result<()> {
    let (height, width) = (rows.len(), rows[0].width);
    if height < 2 || width < 2 || !has_synonyms && !rows[0].text.starts_with('>') {
        return Ok(());
    }
    let corners = [rows[0].cells().next(), rows[height - 1].cells().last()];
    let is_a_mark = |cell: &&str| {
        cell.len() == 1 && cell.starts_with(|mark: char| mark.is_ascii_punctuation() && mark != '_')
    };
    for mark in corners.into_iter().flatten().filter(is_a_mark) {
        let (mut in_columns, mut full_rows) = (vec![0; width], 0);
        for row in rows {
            let marked = in_columns.iter_mut().zip(row.cells()).filter(|(_, cell)| *cell == mark);
            full_rows += usize::from(marked.map(|(count, _)| *count += 1).count() == width);
        }
        let inner_width = in_columns.iter().filter(|&&count| count < height).count();
        let inner_height = height - full_rows;
        let is_nowhere_else = in_columns.iter().all(|count| [full_rows, height].contains(count));
        if inner_height * inner_width > 0 && is_nowhere_else {
            return Err(decoration(
                rows[0].text,
                mark,
                [(inner_height, inner_width), (height, width)],
                source,
            ));
        }
    }
    Ok(())
}

/// Fails if the first row may be the title's underline: a line of `-`, `=` or `~` that is exactly
/// as long as the title.
pub fn check_underline(title: &str, rows: &[Row<'_>], source: &Source<'_>) -> Result<()> {
    let (first, width) = (rows[0].text, rows[0].width);
    let is_stroked =
        ["-", "=", "~"].into_iter().find(|stroke| first.trim_start_matches(stroke).is_empty());
    match is_stroked.filter(|_| rows.len() > 1 && title.trim().chars().count() == width) {
        Some(stroke) => {
            Err(decoration(first, stroke, [(rows.len() - 1, width), (rows.len(), width)], source))
        }
        None => Ok(()),
    }
}

fn decoration(
    at: &str,
    mark: &str,
    [without, with]: [(usize, usize); 2],
    source: &Source<'_>,
) -> Error {
    let cause = say::decoration_or_cells(quote(mark), without.0, without.1, with.0, with.1);
    source.error(at, cause).with_fix(Fix::new(say::remove_the_decoration(), &[Setting::Size]))
}

/// Fails if a title may be a damaged row: it is as wide as the `row` next to it, and most of its
/// symbols are cells of the same kind as that row's.
pub fn check_title(title: &str, row: Row<'_>, source: &Source<'_>) -> Result<()> {
    if row.split == Split::Touching && title.trim_ascii().contains(' ')
        || title.trim_ascii().strip_prefix('#').map(str::trim).is_some_and(is_number)
    {
        return Ok(());
    }
    let alphabet = source.alphabet;
    let kind = |cell: &str| {
        [
            alphabet.names(cell),
            alphabet.number(plain(cell)).is_some(),
            is_mark(cell),
            truth(cell).is_some(),
        ]
    };
    let (own, wanted) =
        (Row::new(title, alphabet), row.cells().map(kind).find(|kind| kind.contains(&true)));
    if own.width != row.width
        || 2 * own.cells().filter(|cell| Some(kind(cell)) == wanted).count() <= own.width
    {
        return Ok(());
    }
    Err(source.error(title, say::title_or_damaged_row()))
}

/// The error for single rows of equal width with blank lines between them, in a pack. They may be
/// separate boards, or the spaced-out rows of one board.
pub fn lone_row(line: &str, width: usize, source: &Source<'_>) -> Error {
    let cause = say::row_or_board(width);
    let fix = Fix::new(say::remove_blank_lines(), &[Setting::Size]);
    source.error(line, cause).with_fix(fix)
}

/// Fails unless the bracketed rows are all on one line, or each on its own line, or a size is
/// given. In any other layout, each line might be a separate board.
pub fn check_lines(rows: &[Row<'_>], source: &Source<'_>) -> Result<()> {
    let between =
        |pair: &[Row<'_>]| &source.text[source.offset(pair[0].text)..source.offset(pair[1].text)];
    let lines = 1 + rows.windows(2).filter(|pair| between(pair).contains(['\n', '\r'])).count();
    if lines == 1 || lines == rows.len() || source.setup.size.is_some() {
        return Ok(());
    }
    let cause = say::one_board_or_several(rows.len(), lines);
    let fix = Fix::new(say::bracket_each_board(), &[Setting::Size]);
    Err(source.error(rows[0].text, cause).with_fix(fix))
}
