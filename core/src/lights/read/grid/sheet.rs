//! Spreadsheets whose dark cells are blank.
//!
//! A saved sheet has margins of blank cells, and loses its last blank rows and columns. So blanks
//! are dark only where the size is given.

use std::ops::Range;

use super::{Kind, Line, labels};
use crate::{
    Fix, Note, Setting,
    error::Result,
    lights::read::{
        alphabet::{Alphabet, Naming},
        row::{Row, Split},
        source::Source,
        symbol::{DELIMITERS, is_hole, is_number, is_space, truth},
    },
};

pub fn size_fix() -> Fix {
    Fix::new("if blank cells are dark, give the board's size", &[Setting::Size])
}

/// Whether any cell is written as dark. If none is, blank cells may be.
pub fn writes_dark<'a>(rows: impl Iterator<Item = Row<'a>>, alphabet: &Alphabet) -> bool {
    let rows = rows.filter(|row| !labels::is_clear_header(row, alphabet));
    let mut cells = rows
        .flat_map(|row| row.cells())
        .filter(|cell| !cell.is_empty() && !is_hole(cell) && alphabet.is_state(cell));
    let mut symbol = None;
    cells.any(|cell| match cell {
        _ if let Naming::Lit(lit) = &alphabet.naming => {
            !lit.iter().any(|lit| lit.eq_ignore_ascii_case(cell))
        }
        "0" | "." => true,
        _ if is_number(cell) => false,
        _ => truth(cell).map_or_else(|| *symbol.get_or_insert(cell) != cell, |is_lit| !is_lit),
    })
}

/// A line with the blank cells at its ends.
fn fields<'a>(line: &Line<'a>) -> Row<'a> {
    Row::split(line.whole.trim_matches(is_space), Split::Separated).delimited()
}

/// Makes the blank cells of a sheet part of its rows, or refuses to guess at them.
pub(super) fn settle<'a>(
    lines: &mut [Line<'a>],
    source: &Source<'a>,
    alphabet: &Alphabet,
) -> Result<()> {
    let rows = || {
        lines
            .iter()
            .filter(|line| line.kind == Kind::Row && !labels::is_clear_header(&line.row, alphabet))
    };
    if rows().any(|line| {
        line.row.split == Split::Bars || line.row.split == Split::Touching && line.row.width > 1
    }) {
        return Ok(());
    }
    let has_margin = |line: &&Line<'_>| {
        let is_delimited = |end: Option<char>| end.is_some_and(|end| DELIMITERS.contains(&end));
        let text = line.whole.trim_matches(is_space);
        matches!(line.kind, Kind::Row | Kind::Blank)
            && (is_delimited(text.chars().next()) || is_delimited(text.chars().next_back()))
    };
    let Some(width) = rows().next().map(|line| line.row.width) else { return Ok(()) };
    let margin = lines.iter().find(has_margin);

    let Some((height, columns)) = source.setup.size else {
        let Some(margin) = margin else { return Ok(()) };
        let ends_rows = |line: &Line<'_>| {
            line.kind == Kind::Row
                && fields(line).width == width + 1
                && line.whole.trim_start_matches(is_space).starts_with(line.row.text)
        };
        // One delimiter after each row is punctuation, unless it would complete a square.
        let is_punctuation = (rows().count() != width + 1 || width == 1 || alphabet.states > 2)
            && lines.iter().filter(has_margin).all(ends_rows);
        let has_size = lines.iter().any(|line| line.kind == Kind::Numbers);
        if !is_punctuation && !has_size && !writes_dark(rows().map(|line| line.row), alphabet) {
            let cause = "no cell is written as dark, so the blank ones may be dark or a margin";
            return Err(source.error(margin.whole, cause).with_fix(size_fix()));
        }
        if !is_punctuation || margin.whole.ends_with('\t') {
            source.pass_over("the blank cells around the board", &margin.whole[..0]);
        }
        return Ok(());
    };
    let is_full = |line: &Line<'_>| {
        labels::without_label(line.row, alphabet).width == columns
            || line.row.width == columns
            || Some(line.row.width) == height.checked_mul(columns)
    };
    let is_whole =
        rows().all(is_full) && (rows().count().is_multiple_of(height) || width > columns + 1);
    let is_sparse = !writes_dark(rows().map(|line| line.row), alphabet)
        && lines.iter().any(|line| line.whole.contains(DELIMITERS));
    if is_whole && !(is_sparse && source.is_pack) || margin.is_none() && !is_sparse {
        return Ok(());
    }
    let is_drawn = |line: &Line<'_>| {
        line.kind == Kind::Row || line.kind == Kind::Blank && line.whole.contains(DELIMITERS)
    };
    let drawn =
        lines.iter().position(is_drawn).unwrap_or(0)..lines.iter().rposition(is_drawn).unwrap_or(0);
    for (at, line) in lines.iter_mut().enumerate() {
        // An editor that trims lines leaves nothing of a dark row.
        if is_drawn(line) || line.kind == Kind::Blank && !source.is_pack && drawn.contains(&at) {
            (line.row, line.kind) = (fields(line), Kind::Row);
        }
    }
    Ok(())
}

/// Trims or pads a sheet's blank cells to the given size.
pub(super) fn fit<'a>(
    rows: &mut Vec<Row<'a>>,
    source: &Source<'a>,
    alphabet: &Alphabet,
) -> Result<()> {
    let is_sheet = |row: &Row<'_>| {
        row.is_delimited
            && row.split != Split::Bars
            && (row.width <= 1 || row.text.contains(DELIMITERS))
    };
    let has_blank = |row: &Row<'_>| row.width == 0 || row.cells().any(str::is_empty);
    let Some((height, width)) = source.setup.size else { return Ok(()) };
    let is_trimmed = || {
        rows.iter().all(|row| row.width <= width) && !writes_dark(rows.iter().copied(), alphabet)
    };
    if !rows.iter().all(is_sheet) || !rows.iter().any(has_blank) && !is_trimmed() {
        return Ok(());
    }
    let start = rows[0].text;
    let misfit = |side: &str| {
        let cause = format!(
            "the sheet's {side} do not show where a {height}×{width} board lies; put it in the top left corner"
        );
        source.error(start, cause).with_fix(Fix::new("or give another size", &[Setting::Size]))
    };
    let used = |row: &Row<'_>| extent(row.cells().map(|cell| !cell.is_empty()));
    let columns =
        rows.iter().filter_map(used).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
    let widest = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let left = margin(columns, widest, width).ok_or_else(|| misfit("columns"))?;
    let is_short = widest < width || rows.len() < height;
    if !(source.is_pack && rows.len().is_multiple_of(height)) {
        let top = margin(extent(rows.iter().map(|row| used(row).is_some())), rows.len(), height)
            .ok_or_else(|| misfit("rows"))?;
        crate::lights::limits::check_memory(height as u64 * size_of::<Row<'_>>() as u64)?;
        rows.drain(..top);
        rows.resize(height, Row::split(&start[..0], Split::Separated).delimited());
    }
    for row in rows {
        let text = row.text.splitn(left + 1, DELIMITERS).last().unwrap_or(row.text);
        *row = Row { text, width, split: Split::Separated, is_delimited: true };
    }
    if is_short {
        source.note("padding", || Note::new("the sheet is smaller than the size, so dark cells were added on the right and below"));
    }
    Ok(())
}

/// From the first place that is used to the last.
fn extent(is_used: impl Iterator<Item = bool>) -> Option<Range<usize>> {
    let mut used = is_used.enumerate().filter(|&(_, is_used)| is_used).map(|(at, _)| at);
    let first = used.next()?;
    Some(first..used.last().unwrap_or(first) + 1)
}

/// How many of `len` places come before a board of `wanted`, if only one position holds all those used.
fn margin(used: Option<Range<usize>>, len: usize, wanted: usize) -> Option<usize> {
    let Some(used) = used.filter(|_| len > wanted) else { return Some(0) };
    let (least, most) = (used.end.saturating_sub(wanted), used.start.min(len - wanted));
    (least == most).then_some(least)
}
