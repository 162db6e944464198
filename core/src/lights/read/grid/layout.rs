//! Where a board's rows start. Indents that differ are a hex board's, or may hide dark cells.

use super::{Kind, Line, labels, sheet};
use crate::{
    Fix, Note, Setting,
    error::Result,
    lights::read::{
        alphabet::Alphabet,
        draft::Drawing,
        hex,
        row::{Row, Split},
        source::Source,
        symbol::{DELIMITERS, is_number},
    },
};

/// A block of lines as a board's rows.
pub(super) fn drawing<'a>(
    block: &[Line<'a>],
    source: &Source<'a>,
    alphabet: &Alphabet,
) -> Result<Drawing<'a>> {
    let mut rows: Vec<Row<'a>> =
        block.iter().filter(|line| line.kind == Kind::Row).map(|line| line.row).collect();
    let is_ruled = |at: usize| block.get(at).is_some_and(|line| line.kind == Kind::Border);
    if !source.setup.is_hex()
        || labels::is_clear_header(&rows[0], alphabet)
        || rows[0].text.contains(':')
    {
        labels::strip(&mut rows, is_ruled(1) && !is_ruled(3), source, alphabet);
    }
    if let Some(blank) = block.iter().find(|line| line.kind == Kind::Blank) {
        source.pass_over("the blank line between rows", blank.whole);
    }
    sheet::fit(&mut rows, source, alphabet)?;
    if !source.setup.is_hex() {
        check_stagger(&rows, source)?;
        check_indents(&rows, source, alphabet)?;
    }
    Ok(Drawing::new(rows, source))
}

fn check_stagger(rows: &[Row<'_>], source: &Source<'_>) -> Result<()> {
    if rows.len() < 2 || rows[0].split == Split::Touching || hex::indents(rows, source).is_err() {
        return Ok(());
    }
    let cause = "the rows are staggered, like a hex board's";
    let fix = Fix::set("line them up, or solve it as one", Setting::Rule, "hex");
    let is_even = rows.iter().all(|row| row.width == rows[0].width);
    if is_even && (rows.len() == 2 || source.setup.rule.is_some()) {
        source.note("stagger", || {
            Note::new(format!("{cause}, but were read as a square grid")).with_fix(fix)
        });
        return Ok(());
    }
    Err(source.error(rows[1].text, cause).with_fix(fix))
}

/// Where cells touch, or all are alike, a space could stand for a dark cell.
fn check_indents(rows: &[Row<'_>], source: &Source<'_>, alphabet: &Alphabet) -> Result<()> {
    let first = rows[0];
    let (indent, are_alike) = (source.before(first.text), alphabet.is_incomplete());
    let lines_up = |row: &&Row<'_>| {
        let own = source.before(row.text);
        if are_alike
            && row.split == Split::Separated
            && row.text.contains(' ')
            && !row.text.contains(DELIMITERS)
        {
            return own.chars().count() == indent.chars().count()
                && row.width == first.width
                && !row.text.contains("  ")
                || own == indent && row.text == first.text;
        }
        let cells_show = row.split != Split::Touching || row.width == 1 && is_number(row.text);
        row.is_delimited && (!are_alike || row.split != Split::Touching)
            || own == indent
            || own.matches(DELIMITERS).count() == indent.matches(DELIMITERS).count()
                && (cells_show || row.is_delimited && row.width == first.width)
    };
    let Some(row) = rows.iter().find(|row| !lines_up(row)) else { return Ok(()) };
    let cause = "this row starts in another column than the first, or is spaced otherwise; a space is no cell, so write 0 or `.` for dark and `_` for a hole";
    let is_sheet = source.before(row.text).contains(DELIMITERS) || indent.contains(DELIMITERS);
    Err(source.error(row.text, cause).with_fix(is_sheet.then(sheet::size_fix)))
}
