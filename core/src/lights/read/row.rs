//! One row of a board, as a slice of the text that splits into cells when asked.

use super::{
    alphabet::Alphabet,
    literal,
    symbol::{
        DELIMITERS, is_bar, is_number, is_one_symbol, is_separator, is_space, symbols, unquoted,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// `010`
    Touching,
    /// `0 1 0` or `0,1,0`. Two delimiters in a row, as in `0,,1`, have a blank cell between them.
    Separated,
    /// `0 | 1 | 0`
    Bars,
    /// `[0][1] [0]`
    Brackets,
    /// The items of a list in code, over any number of lines.
    Items,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    pub split: Split,
    /// The number of cells. If the text has fewer, the rest are blank.
    pub width: usize,
}

impl<'a> Row<'a> {
    /// The row on a line, without its frame, its quotes and the blanks at its ends.
    pub fn new(line: &'a str, alphabet: &Alphabet) -> Self {
        let text = line.trim_matches(is_separator);
        if let Some(row) = bracketed_cells(text, alphabet) {
            return row;
        }
        let is_bar = |symbol| is_bar(symbol) && !alphabet.names_char(symbol);
        let framed = text.strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
        let inside = framed.unwrap_or(text);
        if inside.contains(is_bar) {
            return Self::split(inside, Split::Bars);
        }
        let inside = unquoted(inside)
            .filter(|_| !inside.starts_with(|quote| alphabet.names_char(quote)))
            .unwrap_or(inside);
        let inside = inside.trim_matches(is_space);
        // A lone number such as `12` is one cell, and not two, if its line has a comma or a
        // semicolon.
        let is_one_cell = inside.len() > 1
            && alphabet.is_cell(inside)
            && (!is_number(inside) || line.contains([',', ';']));
        Self::split(
            inside,
            if is_one_cell || inside.contains(is_separator) {
                Split::Separated
            } else {
                Split::Touching
            },
        )
    }

    pub fn split(text: &'a str, split: Split) -> Self {
        let row = Self { text, split, width: 0 };
        Self { width: row.cells().count(), ..row }
    }

    /// The cells as they are written, but without quotes. A blank cell is an empty slice.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let (split, mut rest) = (self.split, Some(self.text));
        let mut items = literal::items(if split == Split::Items { self.text } else { "" });
        std::iter::from_fn(move || {
            let text = rest?;
            let cell = match split {
                Split::Touching => {
                    return symbols(text)
                        .next()
                        .inspect(|symbol| rest = Some(&text[symbol.len()..]));
                }
                Split::Items => items.next().map(|item| item.key.map_or(item.value, |_| text))?,
                Split::Separated => {
                    let text = text.trim_start_matches(is_space);
                    let (word, after) =
                        text.split_at(text.find(is_separator).unwrap_or(text.len()));
                    let after = after.trim_start_matches(is_space);
                    rest = after.strip_prefix(DELIMITERS).or((!after.is_empty()).then_some(after));
                    word
                }
                Split::Brackets => {
                    let (cell, after) = text.trim_start().strip_prefix('[')?.split_once(']')?;
                    rest = Some(after);
                    cell.trim_matches(is_space)
                }
                Split::Bars => {
                    let field;
                    (field, rest) = text
                        .split_once(is_bar)
                        .map_or((text, None), |(field, after)| (field, Some(after)));
                    field.trim_matches(|symbol| is_space(symbol) || symbol == '\t')
                }
            };
            Some(if cell.len() < 2 { cell } else { unquoted(cell).unwrap_or(cell) })
        })
    }

    pub fn is_valid(&self, alphabet: &Alphabet) -> bool {
        self.cells().all(|cell| alphabet.is_cell(cell))
    }
}

/// Reads a row such as `[0][1][ ]`: two or more pairs of brackets that each hold one cell or none.
/// `None` for any other text.
pub fn bracketed_cells<'a>(text: &'a str, alphabet: &Alphabet) -> Option<Row<'a>> {
    let is_bracketed = text.starts_with('[') && text.ends_with(']') && !alphabet.names("[");
    let row = is_bracketed.then(|| Row::split(text, Split::Brackets))?;
    let is_one = |cell: &str| cell.is_empty() || is_one_symbol(cell) || alphabet.is_cell(cell);
    (row.width > 1 && row.width == text.matches(']').count() && row.cells().all(is_one))
        .then_some(row)
}

/// Splits a board that is written on one line, such as `100/011`, into its rows. `|` and `;`
/// separate rows only if the parts between them are more than single cells. Spaces separate rows
/// only if the parts match the given `size`.
pub fn on_one_line<'a>(
    text: &'a str,
    size: Option<(usize, usize)>,
    alphabet: &Alphabet,
) -> Option<Vec<Row<'a>>> {
    ['/', '|', ';', ' ']
        .into_iter()
        .filter(|&divider| text.contains(divider) && !alphabet.names_char(divider))
        .find_map(|divider| {
            let parts = text.strip_prefix(divider).unwrap_or(text).split_terminator(divider);
            let rows = parts.map(|part| Row::new(part, alphabet));
            let is_board = match divider {
                '/' => true,
                ' ' => size.is_some_and(|(height, width)| {
                    width > 1
                        && rows.clone().all(|row| row.width == width && !alphabet.is_cell(row.text))
                        && rows.clone().count() == height
                }),
                _ => rows.clone().skip(1).any(|row| row.width > 1 && !alphabet.is_cell(row.text)),
            };
            // `#N/A,0,1` and `1;inf;0` are single rows with a bad cell.
            let are_rows = |rows: &Vec<Row<'_>>| {
                rows.iter().all(|row| row.width == rows[0].width)
                    || rows.iter().any(|row| row.width > 1 && row.is_valid(alphabet))
            };
            is_board.then(|| rows.collect()).filter(are_rows).filter(|rows| rows.len() > 1)
        })
}
