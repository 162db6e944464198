//! Spreadsheets whose dark cells are blank.
//!
//! A saved spreadsheet may have margins of blank cells, and loses its last blank rows and columns,
//! so the board's edges are unknown. Blank cells are therefore read as dark only if the size is
//! given.

use super::labels::are_counted;
use crate::{
    Note,
    error::Result,
    lights::{
        limits,
        read::{
            alphabet::{Alphabet, Naming},
            legend::give_the_size,
            row::{Row, Split},
            source::{self, Source},
            symbol::{DELIMITERS, is_hole, is_number, is_space, plain, truth},
        },
    },
    message::say,
};

/// Whether any cell has an explicit symbol for dark. If none has, the blank cells may be the dark
/// ones.
fn writes_dark(rows: &[Row<'_>], alphabet: &Alphabet) -> bool {
    let mut first_mark = None;
    let cells = rows
        .iter()
        .flat_map(Row::cells)
        .map(plain)
        .filter(|cell| !is_hole(cell) && alphabet.is_cell(cell));
    cells.into_iter().any(|cell| match &alphabet.naming {
        Naming::Lit(_) => !alphabet.names(cell),
        Naming::States(cells) => cells[0] == cell,
        Naming::Unnamed if is_number(cell) || cell == "." => matches!(cell, "0" | "."),
        Naming::Unnamed => {
            truth(cell).map_or_else(|| *first_mark.get_or_insert(cell) != cell, |is_lit| !is_lit)
        }
    })
}

/// The rows of a spreadsheet, padded with blank cells to the size that the user gave. `lines` are
/// the whole lines that `rows` came from. `None` if there is no blank cell that could be dark.
pub fn read<'a>(
    rows: &[Row<'a>],
    lines: &[&'a str],
    source: &Source<'a>,
) -> Result<Option<Vec<Row<'a>>>> {
    let fields = |line: &'a str| {
        let row = Row::new(line, source.alphabet);
        if row.split == Split::Bars {
            row
        } else {
            Row::split(line.trim_matches(is_space), Split::Separated)
        }
    };
    let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return Ok(None) };
    // Two kinds of blank are not cells: the one after a comma that ends a row (if no size is
    // given), and the corner before the column labels.
    let ends = usize::from(source.setup.size.is_none());
    let has_blanks = |line: &&&'a str| {
        let row = fields(line);
        row.cells().take(row.width - ends.min(row.width - 1)).any(str::is_empty)
            && !are_counted(row.cells().skip(1), source.alphabet)
    };
    let is_delimited =
        lines.iter().any(|line| line.contains(DELIMITERS) || fields(line).split == Split::Bars);
    if !is_delimited || rows.iter().any(|row| row.split == Split::Touching && row.width > 1) {
        return Ok(None);
    }
    let is_dark_written = writes_dark(rows, source.alphabet);
    let Some((height, width)) = source.setup.size else {
        let blank = lines.iter().find(has_blanks).filter(|_| !is_dark_written);
        let is_header = |line| rows[0].split == Split::Bars && line == first;
        return blank.filter(|line| !is_header(*line)).map_or(Ok(None), |line| {
            Err(source.error(line, say::sheet_edges_unknown()).with_fix(give_the_size()))
        });
    };
    let has_inner_blanks = rows.iter().any(|row| row.width > 0 && row.cells().any(str::is_empty));
    let drawn = || rows.iter().filter(|row| row.width > 0);
    let is_whole = drawn().all(|row| row.width == width) && drawn().count() == height
        || drawn().map(|row| row.width).eq([height * width]);
    if !has_inner_blanks
        && (is_whole || is_dark_written && !lines.iter().any(|line| has_blanks(&line)))
    {
        return Ok(None);
    }
    let whole = &source.onward(first)[..source.offset(last) + last.len() - source.offset(first)];
    let mut rows: Vec<Row<'a>> = source::lines(whole).map(fields).collect();
    let (height, width) = if rows.len() == 1 && rows[0].width == height * width {
        (1, height * width)
    } else {
        (height, width)
    };
    for (at, row) in rows.iter().enumerate() {
        if let Some(cell) =
            row.cells().skip(if at < height { width } else { 0 }).find(|cell| !cell.is_empty())
        {
            return Err(source
                .error(cell, say::cell_outside_sheet(height, width))
                .with_fix(give_the_size()));
        }
    }
    if rows.len() < height || rows.iter().all(|row| row.width < width) {
        source.note("filled", || Note::new(say::sheet_filled_up(height, width)));
    }
    limits::check_other_board(height * width, 1)?;
    rows.resize(height, fields(&last[last.len()..]));
    Ok(Some(rows.into_iter().map(|row| Row { width, ..row }).collect()))
}
