//! Recognising and removing the labels of rows and columns. Labels must be consecutive, and start
//! at 0, 1 or A.

use crate::{
    error::Result,
    lights::read::{
        alphabet::{Alphabet, Naming},
        row::{Row, Split},
        source::Source,
        symbol::{is_bar, is_number, is_separator, unquoted},
    },
    message::say,
};

fn count<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let mut first = None;
    labels.enumerate().all(|(at, label)| {
        let (start, is_letter) = *first.get_or_insert(match label {
            "0" | "1" => (Some(usize::from(label == "1")), false),
            _ => (matches!(label, "A" | "a").then_some(0), true),
        });
        let value = match label.as_bytes() {
            [letter] if is_letter => {
                usize::from(letter.to_ascii_lowercase()).checked_sub(b'a'.into())
            }
            _ => label.parse().ok().filter(|_| is_number(label) && !is_letter),
        };
        start.is_some_and(|start| value == Some(start + at))
    })
}

/// Whether `labels` are consecutive, like `1 2 3` or `A B C`, and cannot be cells. If the user
/// named the lit symbols, any symbol could be a dark cell, so three consecutive labels are taken as
/// enough.
pub fn are_counted<'a>(labels: impl Iterator<Item = &'a str> + Clone, alphabet: &Alphabet) -> bool {
    let is_any_dark = matches!(alphabet.naming, Naming::Lit(_));
    let has = |count: usize| labels.clone().nth(count - 1).is_some();
    count(labels.clone())
        && has(2)
        && (is_any_dark && has(3) || labels.into_iter().any(|label| !alphabet.is_cell(label)))
}

/// A row's first word without its quotes or its colon, whether it had a colon, and the rest.
fn split_label<'a>(row: &Row<'a>) -> Option<(&'a str, bool, &'a str)> {
    let text = row.text.trim_start();
    let (word, rest) = if row.split == Split::Bars {
        text.split_once(is_bar)?
    } else {
        text.split_at(text.find(|symbol| is_separator(symbol) || symbol == ':')?)
    };
    let word = unquoted(word.trim()).unwrap_or(word.trim());
    let (bare, rest_after_colon) = (word.strip_suffix([':', ')']), rest.strip_prefix(':'));
    Some((
        bare.unwrap_or(word),
        bare.or(rest_after_colon).is_some(),
        rest_after_colon.unwrap_or(rest),
    ))
}

/// Removes the labels from the rows. Returns whether the first row holds the column labels, and
/// whether the rows had labels. `is_ruled` says that a table's ruled line lies under the first row.
pub fn remove<'a>(
    rows: &mut [Row<'a>],
    is_ruled: bool,
    source: &Source<'a>,
) -> Result<(bool, bool)> {
    let (alphabet, top) = (source.alphabet, rows[0]);
    if source.setup.is_hex()
        || top.split == Split::Touching && rows[rows.len() - 1].split == Split::Touching
    {
        return Ok((false, false));
    }
    let heads = top.cells().skip_while(|cell| cell.is_empty());
    let has_labels = |rows: &[Row<'a>], is_sure: bool| {
        let labels = rows.iter().map(|row| split_label(row).map_or("", |(label, ..)| label));
        let have_colons =
            rows.iter().all(|row| split_label(row).is_some_and(|(_, has_colon, _)| has_colon));
        if is_sure || have_colons { count(labels) } else { are_counted(labels, alphabet) }
    };
    // A header with one cell fewer than the rows suggests that each row starts with a label.
    let has_corner = rows.len() > 1
        && count(heads.clone())
        && heads.clone().count() + 1 == rows[1].width
        && has_labels(&rows[1..], true);
    let is_blank = heads.clone().next().is_none();
    let has_header = rows.len() > 1
        && (has_corner && rows.len() > 2
            || is_blank && is_ruled
            || are_counted(heads.clone(), alphabet));
    let body = &mut rows[usize::from(has_header)..];
    let has_labels = has_labels(body, has_corner && has_header);
    if has_labels {
        source.pass_over(
            say::the_row_labels(),
            split_label(&body[0]).map_or(top.text, |(label, ..)| label),
        );
        for row in &mut *body {
            let rest = split_label(row).map_or(row.text, |(.., rest)| rest);
            *row = if row.split == Split::Bars && rest.contains(is_bar) {
                Row::split(rest, Split::Bars)
            } else {
                Row::new(rest, alphabet)
            };
        }
    }
    let is_digits = |row: &Row<'_>| row.cells().all(is_number);
    if has_header
        && !is_blank
        && (heads.count() != body[0].width
            || !is_ruled && !has_labels && is_digits(&top) && is_digits(&body[0]))
    {
        // The first row is not a header after all. It is read as cells, so that the error points at
        // what is wrong with it.
        return Ok((false, has_labels));
    }
    if has_header && !is_blank {
        source.pass_over(say::the_column_labels(), top.text);
    }
    Ok((has_header, has_labels))
}
