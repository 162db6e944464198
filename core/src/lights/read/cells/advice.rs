//! Why a cell cannot be read. A setting is advised only if the whole board would read rightly with it.

use super::legend::name_the_lit;
use crate::{
    Fix, Setting,
    error::{Error, Result, quote},
    lights::read::{
        alphabet::{Alphabet, Naming},
        census::by_frequency,
        row::{Row, Split},
        source::Source,
        symbol::{
            is_hole, is_mark, is_number, is_one_symbol, is_structure, is_unprintable, symbols,
            truth,
        },
    },
};

const SAMPLED_CELLS: usize = 100_000;
/// Beside one of these, the other symbol is surely the lit one.
const FAINT: [&str; 6] = ["-", ".", "0", "·", "–", "~"];
const WRITE_IT_OUT: &str = "write the cells out, a row to a line, as in 010";

pub fn unknown_cell(
    cell: &str,
    expected: &str,
    rows: &[Row<'_>],
    states: u32,
    alphabet: &Alphabet,
) -> Error {
    let found = quote(cell);
    let cells = rows.iter().flat_map(Row::cells).take(SAMPLED_CELLS);
    let kinds = by_frequency(cells.filter(|cell| !cell.is_empty() && !is_hole(cell)));
    let is_rectangle = rows.iter().all(|row| row.width == rows[0].width);
    let is_unnamed = matches!(alphabet.naming, Naming::Unnamed);
    let is_word = |cell: &str| cell.chars().all(char::is_alphabetic) && !symbols(cell).all(is_mark);
    if cell.contains(is_unprintable) {
        return Error::new(format!("{found} is not text; save the board as UTF-8"));
    }
    if cell == "..." && rows[0].split == Split::Items {
        return Error::new("`...` stands for cells that were left out; print the whole array");
    }
    if cell.contains(is_structure) {
        return Error::new(format!(
            "{found} has a bracket, bar or quote that frames no row; match it or remove it"
        ));
    }
    if truth(cell).is_some() && !is_unnamed {
        let fix = Fix::new("name no symbols", &[Setting::LitSymbols, Setting::Symbols]);
        return Error::new(format!("{found} is read as it is")).with_fix(fix);
    }
    if is_unnamed && kinds.iter().all(|(cell, _)| is_number(cell)) {
        return too_high(cell, expected, rows, &kinds, states);
    }
    if !(is_one_symbol(cell) || is_word(cell) && is_rectangle && rows.len() > 1) {
        return Error::new(format!(
            "{found} is not one cell; separate all the cells of a row or none, and keep other words off its line"
        ));
    }
    let is_hex = |row: &Row<'_>| {
        row.text.bytes().all(|byte| byte.is_ascii_hexdigit())
            && row.text.contains(|c: char| c.is_ascii_digit())
    };
    if is_unnamed && kinds.len() > 3 && rows.len() == 1 && is_hex(&rows[0]) {
        return Error::new(format!(
            "this seems to be a bit mask in hex, whose order of cells cannot be known; {WRITE_IT_OUT}"
        ));
    }
    let cause = format!("expected {expected}, found {found}");
    let is_usual = |cell: &str| is_number(cell) || is_mark(cell);
    let is_typo = kinds.iter().any(|&(kind, count)| kind == cell && count == 1)
        && (kinds.iter().filter(|(kind, _)| is_usual(kind)).count() >= 2
            || alphabet.is_digits() && kinds.len() == 2);
    let are_cells = kinds.iter().all(|(kind, _)| {
        !kind.contains(|c| is_structure(c) || is_unprintable(c))
            && (is_one_symbol(kind) || is_word(kind))
    });
    if !is_unnamed || !is_rectangle || is_typo || !are_cells {
        return Error::new(cause);
    }
    match kinds[..] {
        [(only, _)] => {
            Error::new(format!("all cells are {}, which could be lit or dark", quote(only)))
                .with_fix(name_the_lit())
        }
        [(one, _), (other, _)] => {
            let lit = [(one, other), (other, one)]
                .into_iter()
                .find(|(dark, lit)| FAINT.contains(dark) && !FAINT.contains(lit));
            let fix = lit.map_or_else(name_the_lit, |(_, lit)| {
                Fix::set("name the lit one", Setting::LitSymbols, lit)
            });
            Error::new(format!("the cells are {} and {}", quote(one), quote(other))).with_fix(fix)
        }
        _ => Error::new(cause).with_fix(Fix::new(
            "correct it, or list a symbol for each state, dark first",
            &[Setting::Symbols],
        )),
    }
}

/// Numbers that are no states may be more states, states from 1, or no cells at all.
fn too_high(
    cell: &str,
    expected: &str,
    rows: &[Row<'_>],
    kinds: &[(&str, usize)],
    states: u32,
) -> Error {
    let cause = format!("expected {expected}, found {}", quote(cell));
    let values: Vec<u64> = kinds.iter().map(|(cell, _)| cell.parse().unwrap_or(u64::MAX)).collect();
    let top = values.iter().copied().max().unwrap_or(0);
    if cell.len() > 1 && kinds.iter().any(|(cell, _)| cell.len() > 1 && cell.starts_with('0'))
        || kinds.iter().all(|(cell, _)| cell.len() > 1 && cell.bytes().all(|digit| digit <= b'1'))
    {
        let fix = (rows.len() == 1).then(|| {
            Fix::set(
                "if each group is a row, give the size",
                Setting::Size,
                format_args!("{}x{}", rows[0].width, cell.len()),
            )
        });
        return Error::new(format!("{} is more than one cell", quote(cell))).with_fix(fix);
    }
    let is_rectangle = rows.iter().all(|row| row.width == rows[0].width);
    let are_pairs = rows[0].width == 2 && rows.len() > 3 && rows[0].split != Split::Touching;
    let is_varied_row = rows.len() == 1 && kinds.len() > 4 || rows.len() == 1 && top > 9;
    if top > 255 || !is_rectangle || are_pairs && states == 2 || is_varied_row && states == 2 {
        return Error::new(format!(
            "{cause}; if these numbers are bit masks or the places of lit cells, {WRITE_IT_OUT}"
        ));
    }
    if !values.contains(&0) && top <= 9 && (states == 2 || top == u64::from(states)) {
        let from_one: String = (1..=top).map(|state| state.to_string()).collect();
        return Error::new(format!("{cause}, and no cell is 0")).with_fix(Fix::set(
            "if states count from 1, list them all",
            Setting::Symbols,
            from_one,
        ));
    }
    Error::new(cause)
        .with_fix(Fix::new("if lights have more states, give their number", &[Setting::States]))
}

/// `0x1f` and `0b101` are numbers, whatever symbols are named.
pub fn refuse_masks(rows: &[Row<'_>], source: &Source<'_>) -> Result<()> {
    let is_mask = |row: &&Row<'_>| {
        let digits = ["0x", "0X", "0b"].iter().find_map(|prefix| row.text.strip_prefix(prefix));
        digits.is_some_and(|digits| {
            let number =
                digits.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
            number.bytes().all(|byte| byte.is_ascii_hexdigit())
                && number.contains(|c: char| c != '0' && !row.text[..2].contains(c))
        })
    };
    rows.iter().find(is_mask).map_or(Ok(()), |row| {
        Err(source.error(
            row.text,
            format!(
                "this seems to be a bit mask, whose order of cells cannot be known; {WRITE_IT_OUT}"
            ),
        ))
    })
}

/// With the lit symbols named, a frame, a title or labels would pass as an edge of dark cells.
pub fn refuse_foreign_edges(rows: &[Row<'_>], lit: &[String], source: &Source<'_>) -> Result<()> {
    let (bottom, right) = (rows.len() - 1, rows[0].width - 1);
    let placed = || {
        rows.iter().enumerate().flat_map(|(down, row)| {
            row.cells().enumerate().map(move |(across, cell)| ((down, across), cell))
        })
    };
    let edges: [&dyn Fn((usize, usize)) -> bool; 4] =
        [&|at| at.0 == 0, &|at| at.0 == bottom, &|at| at.1 == 0, &|at| at.1 == right];
    for is_on_edge in edges.into_iter().filter(|_| bottom > 0 && right > 0) {
        let is_inside = |at| {
            if bottom > 2 && right > 2 {
                !edges.iter().any(|edge| edge(at))
            } else {
                !is_on_edge(at)
            }
        };
        let inside: std::collections::BTreeSet<&str> =
            placed().filter(|&(at, _)| is_inside(at)).map(|(_, cell)| cell).collect();
        let edge: Vec<&str> =
            placed().filter(|&(at, _)| is_on_edge(at)).map(|(_, cell)| cell).collect();
        let is_foreign = |cell: &&str| {
            !inside.contains(cell) && !is_hole(cell) && !lit.iter().any(|lit| lit == cell)
        };
        let foreign: Vec<&str> = edge.iter().copied().filter(is_foreign).collect();
        let is_prose = 2 * foreign.len() > edge.len()
            && foreign.iter().any(|cell| cell.starts_with(char::is_lowercase));
        if foreign.len() == edge.len() || is_prose {
            let cause = format!(
                "the edge {} is unlike the cells inside; remove it if it is a frame, a title or labels, or end a title with a colon",
                quote(edge.concat())
            );
            return Err(source.error(rows[0].text, cause));
        }
    }
    Ok(())
}
