//! Finding the cells of an input before its form is known. Most rows of a board have one width and
//! two symbols, so a count over the first lines shows them.

use std::collections::BTreeMap;

use super::{
    alphabet::{Alphabet, Naming},
    grid::{border, inline, labels},
    row::Row,
    source::Source,
    symbol::{is_hole, is_number, is_one_symbol, is_separator, is_structure, is_unprintable},
};

const SAMPLED_LINES: usize = 200;
const SAMPLED_BYTES: usize = 1_000;

/// What may be rows on the first lines, without their brackets and labels.
pub fn sample<'a>(source: &Source<'a>, alphabet: &Alphabet) -> Vec<Row<'a>> {
    let lines = source
        .lines()
        .filter(|line| !line.trim_matches(is_separator).is_empty() && !border::is_fence(line));
    let (unlikely, others): (Vec<_>, Vec<_>) = lines
        .take(SAMPLED_LINES)
        .partition(|line| is_ruling(line, alphabet) || is_size(line, alphabet));
    let lines = if others.is_empty() { unlikely } else { others };
    let (mut rows, count) = (vec![], lines.len());
    let mut labelled_columns = None;
    for line in lines {
        let line = &line[..line.floor_char_boundary(SAMPLED_BYTES)];
        let is_bracket =
            |brackets: &'static str| move |c| brackets.contains(c) && !alphabet.names(c);
        let line = line.rfind(is_bracket("]}")).map_or(line, |end| &line[..=end]);
        let lists = line
            .split_inclusive(is_bracket("]}"))
            .map(|list| list.trim_end_matches(is_bracket("]}")));
        for list in
            lists.filter_map(|list| list.rsplit(is_bracket("[{")).next()).take(SAMPLED_LINES / 10)
        {
            let parts = inline::parts(inline::split_name(list).1, alphabet);
            rows.extend(parts.unwrap_or_else(|| {
                let row = Row::new(list, alphabet);
                if labels::is_long_header(&row) {
                    labelled_columns = labels::header(&row).map(|header| header.columns);
                }
                let bare = labels::without_label(row, alphabet);
                let is_labelled = Some(bare.width) == labelled_columns;
                vec![if is_labelled {
                    bare
                } else {
                    labels::without_likely_label(row, count, alphabet)
                }]
            }));
        }
    }
    rows.retain(|row| row.width > 0);
    rows
}

/// The commonest first.
pub fn common_cells<'a>(sample: &[Row<'a>], alphabet: &Alphabet) -> Vec<&'a str> {
    let could_be_cell = |cell: &&str| {
        !cell.is_empty()
            && !is_hole(cell)
            && !cell.contains(|c| is_unprintable(c) || is_structure(c) && !alphabet.names(c))
    };
    let rows = sample.iter().filter(|row| !labels::is_long_header(row));
    let rows: Vec<_> =
        rows.map(|row| (row, by_frequency(row.cells().filter(could_be_cell)))).collect();

    let is_short =
        |cell: &str| is_one_symbol(cell) || is_number(cell) || alphabet.is_word_cell(cell);
    // Rules and prose must not outvote a short board.
    let is_likely = |(row, kinds): &&(&Row<'a>, Vec<(&str, usize)>)| {
        let are_short = kinds.iter().all(|(cell, _)| is_short(cell));
        !kinds.is_empty()
            && !border::is_border(row.text)
            && (are_short && kinds.len() <= 3
                || kinds.iter().all(|(cell, _)| is_number(cell))
                || 2 * kinds.len() <= row.width + 1 && row.width > 1)
    };
    let has_likely = rows.iter().any(|row| is_likely(&row));
    let widths = rows.iter().filter(|row| !has_likely || is_likely(row)).map(|(row, _)| row.width);
    let Some(&(width, _)) = by_frequency(widths).first() else { return vec![] };

    let kinds: Vec<_> =
        rows.iter().filter(|(row, _)| row.width == width).map(|(_, kinds)| kinds).collect();
    let simple: Vec<_> = kinds.iter().filter(|kinds| kinds.len() <= 2).collect();
    if 2 * simple.len() >= kinds.len() {
        let cells = simple
            .into_iter()
            .copied()
            .flatten()
            .flat_map(|&(cell, count)| std::iter::repeat_n(cell, count));
        let is_lone_word = |&(cell, count): &(&str, usize)| count == 1 && !is_short(cell);
        return by_frequency(cells)
            .into_iter()
            .filter(|kind| !is_lone_word(kind))
            .take(2)
            .map(|(cell, _)| cell)
            .collect();
    }
    let in_rows = by_frequency(kinds.into_iter().flatten().map(|&(cell, _)| cell));
    in_rows.into_iter().filter(|&(_, rows)| rows >= 2).map(|(cell, _)| cell).collect()
}

/// `4x5`, or numbers above a board whose lit symbols are none.
fn is_size(line: &str, alphabet: &Alphabet) -> bool {
    let is_side = |side: &str| is_number(side) && !side.starts_with('0');
    let are_cells = !matches!(&alphabet.naming, Naming::Lit(lit) if !is_number(&lit[0]));
    let line = line.trim_matches(is_separator);
    line.split_once('x').is_some_and(|(rows, columns)| is_side(rows) && is_side(columns))
        || !are_cells && line.splitn(2, is_separator).all(is_side)
}

/// A table's rule, whose dashes are too long to be cells.
fn is_ruling(line: &str, alphabet: &Alphabet) -> bool {
    let line = &line[..line.floor_char_boundary(SAMPLED_BYTES)];
    border::is_border(line) && !Row::new(line, alphabet).cells().all(is_one_symbol)
}

/// Each value with its count, the commonest first and then the greatest.
pub fn by_frequency<T: Ord>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().rev().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
