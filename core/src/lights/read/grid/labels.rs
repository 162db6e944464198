//! Numbered or lettered rows and columns. Labels count without a gap, from 0, 1 or A. Those that
//! could all be cells are labels only if the shape of the table shows it.

use crate::{
    Note,
    lights::read::{
        alphabet::Alphabet,
        row::{Row, Split},
        source::Source,
        symbol::{
            DELIMITERS, is_bar, is_one_symbol, is_separator, is_space, plain, symbols, unquoted,
        },
    },
};

/// The place that a label stands for: `3`, `C`, `c3`, `Row 3` or `**3**`.
fn ordinal(label: &str) -> Option<usize> {
    let label =
        plain(unquoted(label).unwrap_or(label)).trim_matches('*').trim_end_matches(['.', ':', ')']);
    let number = label.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let prefix = &label[..label.len() - number.len()];
    let is_prefix = ["", "r", "c", "v", "row", "col", "column"]
        .iter()
        .any(|known| prefix.eq_ignore_ascii_case(known));
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => number.trim_start_matches([' ', '_']).parse().ok().filter(|_| is_prefix),
    }
}

/// Columns of one digit each start again after 9.
fn counts_up<'a>(mut labels: impl Iterator<Item = &'a str>) -> bool {
    let Some(first) = labels.next() else { return false };
    let Some(start @ 0..=1) = ordinal(first) else { return false };
    let is_alike = |label: &str| {
        label.contains(|c: char| c.is_numeric()) == first.contains(|c: char| c.is_numeric())
    };
    (start + 1..).zip(labels).all(|(place, label)| {
        is_alike(label) && ordinal(label).is_some_and(|n| n == place || n == place % 10)
    })
}

pub struct Header {
    pub columns: usize,
    /// Whether a cell stands above the rows' labels.
    has_corner: bool,
}

pub fn header(row: &Row<'_>) -> Option<Header> {
    let corner = [0, 1]
        .into_iter()
        .find(|&corner| row.width >= corner + 2 && counts_up(row.cells().skip(corner)))?;
    Some(Header { columns: row.width - corner, has_corner: corner == 1 })
}

pub fn is_long_header(row: &Row<'_>) -> bool {
    header(row).is_some_and(|header| header.columns > 2)
}

/// Whether the row is a header with two or more labels that are no states.
pub fn is_clear_header(row: &Row<'_>, alphabet: &Alphabet) -> bool {
    header(row).is_some() && strays(row.cells(), alphabet) >= 2
}

fn strays<'a>(labels: impl Iterator<Item = &'a str>, alphabet: &Alphabet) -> usize {
    labels.filter(|label| !label.is_empty() && !alphabet.is_state(plain(label))).count()
}

/// What could be a row's label, and the row after it.
fn split_label<'a>(row: Row<'a>, alphabet: &Alphabet) -> Option<(&'a str, Row<'a>)> {
    const LONGEST: usize = 16;
    let text = row.text.trim_start_matches(is_space);
    let start = &text[..text.floor_char_boundary(LONGEST)];
    let word = start.get(..4).filter(|word| word.eq_ignore_ascii_case("row ")).map_or(0, str::len);
    let len = match start[word..].find(|c| is_separator(c) || is_bar(c) || matches!(c, ':' | ')')) {
        Some(end) => word + end + usize::from(start[word + end..].starts_with([':', ')'])),
        None => symbols(start)
            .next()
            .filter(|_| !alphabet.is_digits() && row.split == Split::Touching)?
            .len(),
    };
    let (label, rest) = text.split_at(len);
    let label = unquoted(label).unwrap_or(label);
    ordinal(label)?;
    let rest = rest.trim_start_matches(is_space);
    let is_framed = !row.is_delimited && rest.starts_with(is_bar) && rest.ends_with(is_bar);
    let cells = if is_framed {
        rest
    } else {
        rest.strip_prefix(|c| is_bar(c) || DELIMITERS.contains(&c)).unwrap_or(rest)
    };
    // Blank cells at the ends of a table's or a sheet's row must stay.
    let keeps_blanks = row.is_delimited && cells.contains(|c| is_bar(c) || DELIMITERS.contains(&c));
    let rest = if keeps_blanks { Row::split(cells, row.split) } else { Row::new(cells, alphabet) };
    Some((label, rest.delimited()))
}

/// The row without a label that stands apart from it, or the row itself.
pub fn without_label<'a>(row: Row<'a>, alphabet: &Alphabet) -> Row<'a> {
    let is_apart = |label: &str| row.split != Split::Touching || label.ends_with([':', ')']);
    split_label(row, alphabet)
        .filter(|(label, rest)| is_apart(label) && rest.width >= 2)
        .map_or(row, |(_, rest)| rest)
}

/// As [`without_label`], but states, and letters past the last of `rows`, are taken for cells.
pub fn without_likely_label<'a>(row: Row<'a>, rows: usize, alphabet: &Alphabet) -> Row<'a> {
    let is_likely = |(label, rest): (&str, Row<'_>)| {
        label.len() > 1 && !is_one_symbol(label)
            || rest.split != row.split
            || ordinal(label).is_some_and(|place| (2..=rows).contains(&place))
                && !label.parse().is_ok_and(|state: u32| state < alphabet.states)
    };
    if split_label(row, alphabet).is_some_and(is_likely) {
        without_label(row, alphabet)
    } else {
        row
    }
}

struct Labelled<'a> {
    labels: Vec<&'a str>,
    rows: Vec<Row<'a>>,
}

/// The rows without their labels, if those count up or down.
fn labelled<'a>(rows: &[Row<'a>], alphabet: &Alphabet) -> Option<Labelled<'a>> {
    let is_end = |row: &Row<'a>| {
        split_label(*row, alphabet).is_some_and(|(label, _)| ordinal(label) <= Some(1))
    };
    if !is_end(rows.first()?) && !is_end(rows.last()?) {
        return None;
    }
    let (labels, mut rows): (Vec<_>, Vec<_>) =
        rows.iter().map(|&row| split_label(row, alphabet)).collect::<Option<_>>()?;
    if !counts_up(labels.iter().copied()) && !counts_up(labels.iter().rev().copied()) {
        return None;
    }
    let without_repeat = |(row, label): (&Row<'a>, &&str)| {
        let rest = row
            .text
            .trim_end()
            .strip_suffix(label)
            .filter(|rest| rest.ends_with(|c| is_separator(c) || is_bar(c)))?;
        let rest = rest.trim_end();
        Some(
            Row::new(
                if rest.starts_with(is_bar) { rest } else { rest.trim_end_matches(is_bar) },
                alphabet,
            )
            .delimited(),
        )
    };
    if let Some(shorter) = rows
        .iter()
        .zip(&labels)
        .map(without_repeat)
        .collect::<Option<Vec<_>>>()
        .filter(|_| strays(labels.iter().copied(), alphabet) > 0)
    {
        rows = shorter;
    }
    Some(Labelled { labels, rows })
}

/// Takes the labels off a board. `is_ruled_off` says that a rule stands under its first row alone.
pub fn strip<'a>(
    rows: &mut Vec<Row<'a>>,
    is_ruled_off: bool,
    source: &Source<'a>,
    alphabet: &Alphabet,
) {
    let mut heading = None;
    if let Some(footer) =
        rows.last().copied().filter(|last| rows.len() > 2 && is_footer(last, rows, alphabet))
    {
        source.pass_over("the column labels", footer.text);
        heading = rows.pop();
    }
    if rows.len() > 1 && is_header(&rows[0], &rows[1..], is_ruled_off, alphabet) {
        source.pass_over("the column labels", rows[0].text);
        heading = Some(rows.remove(0));
    }
    let Some(Labelled { labels, rows: cells }) = labelled(rows, alphabet) else { return };
    let (strays, is_square) =
        (strays(labels.iter().copied(), alphabet), cells.len() == cells[0].width);
    // A label that is a cell takes exactly one cell's room.
    let is_set_apart =
        rows.iter().zip(&cells).any(|(row, rest)| row.split != rest.split && rest.width > 1)
            || labels[0].ends_with([':', ')']);
    let are_labels = is_set_apart
        || heading.is_some_and(|heading| {
            strays > 0 || header(&heading).is_some_and(|header| header.columns == cells[0].width)
        })
        || strays >= 2 && (cells.len() > 3 || !alphabet.is_digits())
        || strays >= 1 && is_square && cells.len() > 2;
    if are_labels {
        source.pass_over("the row labels, starting with", labels[0]);
        *rows = cells;
    } else if labels.len() > 2 && strays == 0 && is_square {
        source.note("counting column", || Note::new("the first column counts like labels, but was read as cells; put a colon after each label"));
    }
}

/// A footer that could be a row would make the board ragged, or has labels that are no states.
fn is_footer(last: &Row<'_>, rows: &[Row<'_>], alphabet: &Alphabet) -> bool {
    let is_repeat = last.cells().eq(rows[0].cells()) && last.width != rows[1].width;
    header(last).is_some_and(|_| is_repeat)
        || is_clear_header(last, alphabet) && fits(last, &rows[1..rows.len() - 1], alphabet)
}

fn fits(row: &Row<'_>, body: &[Row<'_>], alphabet: &Alphabet) -> bool {
    let widths = [
        body[0].width,
        without_label(body[0], alphabet).width,
        body[0].width - 1,
        body[0].width.saturating_sub(2),
    ];
    header(row).is_some_and(|header| widths.contains(&header.columns))
}

fn is_header(first: &Row<'_>, body: &[Row<'_>], is_ruled_off: bool, alphabet: &Alphabet) -> bool {
    let is_blank = first.cells().all(str::is_empty);
    let Some(header) = header(first) else { return is_ruled_off && is_blank };
    let strays = strays(first.cells(), alphabet);
    if let Some(Labelled { rows, .. }) =
        labelled(body, alphabet).filter(|labelled| labelled.rows[0].width == header.columns)
    {
        // Over labelled rows, a header is a cell short, or has a corner that is no cell.
        let is_short = !header.has_corner || first.cells().next() == Some("");
        return strays > 0 || is_short && rows.len() > 1;
    }
    let is_square = body.len() == header.columns;
    first.width == body[0].width
        && !header.has_corner
        && (strays >= 2 || strays == 1 && is_square || is_ruled_off && (strays == 1 || is_square))
}
