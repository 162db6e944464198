//! Lines of one or two numbers: a board's size, a pack's count, its numbering, or its closing zero.
//! Each must agree with the boards. If it does not, it stays a row.

use super::{Kind, Line, blocks, labels, sections};
use crate::{
    error::Result,
    lights::read::{
        alphabet::Alphabet,
        row::Split,
        source::Source,
        symbol::{is_number, is_separator},
    },
};

/// `4`, `4 5` or `4x5`.
fn numbers(line: &Line<'_>) -> Option<(usize, Option<usize>)> {
    const LONGEST: usize = 30;
    let text = line.text();
    if text.len() > LONGEST
        || !text.starts_with(|c: char| matches!(c, '1'..='9' | '"'))
        || text.ends_with(['x', 'X'])
        || line.row.cells().any(str::is_empty)
    {
        return None;
    }
    let words = text.split(|c| is_separator(c) || matches!(c, 'x' | 'X' | '×' | '"'));
    let number =
        |word: &str| word.parse().ok().filter(|_| is_number(word) && !word.starts_with('0'));
    let mut numbers = words.filter(|word| !word.is_empty()).map(number);
    match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(first), None, _] => Some((first?, None)),
        [Some(first), Some(second), None] => Some((first?, Some(second?))),
        _ => None,
    }
}

/// Whether the line is numbers that are not all states.
pub(super) fn is_no_row(line: &Line<'_>, alphabet: &Alphabet) -> bool {
    numbers(line).is_some() && !line.row.cells().all(|cell| alphabet.is_state(cell))
}

fn lone_number(line: &Line<'_>) -> Option<usize> {
    numbers(line)
        .filter(|(_, second)| second.is_none() && line.kind == Kind::Row)
        .map(|(number, _)| number)
}

fn next_row<'l, 'a>(lines: &'l [Line<'a>]) -> Option<&'l Line<'a>> {
    lines.iter().find(|line| matches!(line.kind, Kind::Row | Kind::Inline))
}

pub(super) fn settle(
    lines: &mut [Line<'_>],
    source: &Source<'_>,
    alphabet: &Alphabet,
) -> Result<()> {
    find_numbering(lines);
    find_closing_zero(lines);
    find_sizes(lines, source, alphabet)
}

/// Boards under the lines 1, 2, 3 and so on have those as their names.
fn find_numbering(lines: &mut [Line<'_>]) {
    let mut numbered = vec![];
    for (at, line) in lines.iter().enumerate() {
        let is_narrower = |row: &Line<'_>| row.row.width > line.row.width;
        if lone_number(line) == Some(numbered.len() + 1)
            && next_row(&lines[at + 1..]).is_some_and(is_narrower)
        {
            numbered.push(at);
        }
    }
    if numbered.len() > 1 {
        numbered.into_iter().for_each(|at| lines[at].kind = Kind::Words);
    }
}

/// Programming problems end a list of sized boards with a size of 0.
fn find_closing_zero(lines: &mut [Line<'_>]) {
    let mut rows = lines.iter_mut().filter(|line| line.kind == Kind::Row);
    if let (Some(first), Some(last), Some(above)) =
        (rows.next(), rows.next_back(), rows.next_back())
        && let Some((_, second)) = numbers(first)
        && last.text() == if second.is_some() { "0 0" } else { "0" }
        && last.row.width != above.row.width
    {
        last.kind = Kind::Numbers;
    }
}

/// The rows under a line.
#[derive(Default)]
struct Below<'a> {
    first: Option<Line<'a>>,
    /// Up to the next words or size.
    rows: usize,
    /// Up to the first gap.
    unbroken_rows: usize,
    is_after_gap: bool,
    is_after_words: bool,
}

fn find_sizes(lines: &mut [Line<'_>], source: &Source<'_>, alphabet: &Alphabet) -> Result<()> {
    let mut below = Below::default();
    for at in (0..lines.len()).rev() {
        let line = lines[at];
        let size = numbers(&line).filter(|_| line.kind != Kind::Inline);
        if let (Some(size), Some(first)) = (size, below.first) {
            let could_be_row = line.row.width == first.row.width && !is_no_row(&line, alphabet);
            let rows_above = || {
                lines[..at]
                    .iter()
                    .rev()
                    .find(|line| !matches!(line.kind, Kind::Blank | Kind::Words | Kind::Border))
            };
            let is_size = fits(size, &first, &below, source, alphabet);
            if is_size && !could_be_row {
                lines[at].kind = Kind::Numbers;
                below = Below::default();
                continue;
            }
            let (rows, width) = (below.rows, first.row.width);
            if size.1.is_some()
                && rows_above().is_none()
                && is_size == could_be_row
                && (is_size || line.row.width != width && is_no_row(&line, alphabet))
                && !source.is_pack
            {
                let cause = if is_size {
                    format!(
                        "this line could be the size or the first row; write a size as {rows}x{width}, or put {}x{width} above a first row",
                        rows + 1
                    )
                } else {
                    format!(
                        "as a size, this line does not match the {rows} rows of {width} below it; correct it or remove it"
                    )
                };
                return Err(source.error(line.text(), cause));
            }
            // A size that does not fit must not pass as a title.
            lines[at].kind = Kind::Row;
        }
        match lines[at].kind {
            Kind::Row | Kind::Inline => {
                let unbroken_rows = if below.is_after_gap { 1 } else { below.unbroken_rows + 1 };
                let rows = if below.is_after_words { 1 } else { below.rows + 1 };
                below = Below {
                    first: Some(line),
                    rows,
                    unbroken_rows,
                    is_after_gap: false,
                    is_after_words: false,
                };
            }
            Kind::Blank => below.is_after_gap = true,
            Kind::Words | Kind::Numbers => {
                (below.is_after_gap, below.is_after_words) = (true, true)
            }
            Kind::Border => {}
        }
    }
    Ok(())
}

fn fits(
    (one, other): (usize, Option<usize>),
    first: &Line<'_>,
    below: &Below<'_>,
    source: &Source<'_>,
    alphabet: &Alphabet,
) -> bool {
    let is_size = |(rows, columns)| match other {
        Some(other) => (one, other) == (rows, columns) || (other, one) == (rows, columns),
        None => (one, one) == (rows, columns),
    };
    if source.setup.size.is_some_and(|given| !is_size(given)) {
        return false;
    }
    if first.kind == Kind::Inline {
        let rows = super::inline::read(first.text(), alphabet).unwrap_or_default().1;
        return is_size((rows.len(), rows.first().map_or(0, |row| row.width)));
    }
    let (header, width) = match labels::header(&first.row)
        .filter(|_| labels::is_clear_header(&first.row, alphabet))
    {
        Some(header) => (1, header.columns),
        None => (0, first.row.width),
    };
    let unlabelled = labels::without_label(first.row, alphabet).width;
    let drawn = [below.rows, below.unbroken_rows]
        .map(|rows| [(rows - header, width), (rows - header, unlabelled)]);
    drawn.into_iter().flatten().any(is_size)
        || other.is_some() && source.setup.size.is_some() && width > 2
}

/// Takes away a first line that counts the boards. Returns the count if they have no dividers, and
/// so are equal parts of one block.
pub(super) fn take_count<'a>(
    lines: &mut [Line<'a>],
    source: &Source<'a>,
    alphabet: &Alphabet,
) -> Option<usize> {
    let at = lines
        .iter()
        .position(|line| matches!(line.kind, Kind::Row | Kind::Inline | Kind::Numbers))?;
    let (line, rest) = (lines[at], &lines[at + 1..]);
    let count = lone_number(&line).filter(|&count| count <= rest.len())?;
    let first = next_row(rest)?;
    let could_be_row =
        !is_no_row(&line, alphabet) && (first.row.split == Split::Touching || first.row.width < 3);

    let mut heights = vec![];
    for section in sections(rest) {
        heights.extend((section[0].kind == Kind::Inline).then_some(1));
        let rows = |block: &&[Line<'_>]| block.iter().filter(|line| line.kind == Kind::Row).count();
        heights.extend(blocks(section, source, alphabet).iter().map(rows));
    }
    let boards_in = |height: usize| match source.setup.size {
        Some((rows, columns)) if Some(first.row.width) == rows.checked_mul(columns) => Some(height),
        Some((rows, _)) if height > 1 => {
            height.checked_div(rows).filter(|_| height.is_multiple_of(rows))
        }
        _ => Some(1),
    };
    let is_counted =
        heights.iter().map(|&height| boards_in(height)).sum::<Option<usize>>() == Some(count);
    let is_clear = !could_be_row
        || source.is_pack
            && (line.row.width != first.row.width
                || count > 1 && heights.iter().all(|&height| height == heights[0]));
    let is_cut = source.setup.size.is_none()
        && !could_be_row
        && matches!(heights[..], [height] if height > count && height.is_multiple_of(count));
    if is_counted && is_clear || is_cut {
        lines[at].kind = Kind::Blank;
        lines[at].whole = &line.whole[..0];
        source.pass_over("the count", line.text());
    }
    (is_cut && !is_counted).then_some(count)
}
