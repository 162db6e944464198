//! Classifying one line of a grid. The result never depends on the lines around it.

use crate::{
    algebra::simd::vectorized,
    lights::read::{
        alphabet::{Alphabet, Naming},
        row::{Row, Split, on_one_line},
        source::Source,
        symbol::{DELIMITERS, is_bar, is_box, is_fence, is_number, is_separator, is_space},
    },
};

pub enum Line<'a> {
    Blank,
    /// A Markdown code fence, or a line of only `-` and `=`. It ends a board.
    Break,
    /// The top or bottom of a frame, or a ruled line in a table, such as `+---+---+`.
    Rule,
    Title,
    /// A row of digits after `#` or `//`, and whether the line could also be a title.
    Comment(Row<'a>, bool),
    /// A row of cells. Its width is 0 if the line is a spreadsheet's blank row, such as `,,,`.
    Row(Row<'a>),
    /// A whole board, perhaps after its name and a colon.
    Board(Option<&'a str>, Vec<Row<'a>>),
}

impl<'a> Line<'a> {
    pub fn of(line: &'a str, source: &Source<'_>) -> Self {
        let (text, alphabet) = (line.trim_matches(is_separator), source.alphabet);
        let board = |text| on_one_line(text, source.setup.size, alphabet);
        if is_plain(text, alphabet) {
            Self::Row(Row { text, split: Split::Touching, width: text.len() })
        } else if text.is_empty() {
            let is_in_a_sheet = line.contains(DELIMITERS);
            if is_in_a_sheet {
                Self::Row(Row { text, split: Split::Separated, width: 0 })
            } else {
                Self::Blank
            }
        } else if is_fence(text) {
            Self::Break
        } else if let Some(row) = commented_row(text, alphabet) {
            Self::Comment(row, alphabet.is_title(text))
        } else if let Some(kind) = strokes(text, alphabet) {
            kind
        } else if let Some((name, rest)) = text.split_once(':')
            && !alphabet.has_word(rest)
            && let Some(rows) = board(rest.trim_start())
                .filter(|rows| rows.iter().all(|row| row.is_valid(alphabet)))
            && !may_be_rows(name, rest, rows[0].width, alphabet)
        {
            Self::Board(Some(name), rows)
        } else if alphabet.is_title(text) {
            Self::Title
        } else {
            board(text)
                .map_or_else(|| Self::Row(Row::new(line, alphabet)), |rows| Self::Board(None, rows))
        }
    }
}

/// A quick test for the rows that most large boards have: at most two different symbols, with no
/// separators.
fn is_plain(text: &str, alphabet: &Alphabet) -> bool {
    let bytes = text.as_bytes();
    let Some(&one) = bytes.first().filter(|_| alphabet.states <= 10) else { return false };
    let other = bytes.iter().copied().find(|&byte| byte != one).unwrap_or(one);
    let is_sure =
        |byte: u8| matches!(byte, b'0'..=b'9' | b'O' | b'o' | b'X' | b'x' | b'.' | b'*' | b'#');
    let has_no_other = |bytes: &[u8]| {
        bytes.iter().fold(true, |all, &byte| all & ((byte == one) | (byte == other)))
    };
    let (start, rest) = bytes.split_at(bytes.len().min(64));
    let is_numbered = one == b'#' && other.is_ascii_digit();
    let is_fit = |byte| {
        is_sure(byte)
            || bytes.len() > 64
                && !matches!(byte, b'=' | b'+')
                && alphabet.is_cell(char::from(byte).encode_utf8(&mut [0; 4]))
    };
    !is_numbered
        && is_fit(one)
        && is_fit(other)
        && (is_sure(one) || is_sure(other))
        && has_no_other(start)
        && (rest.is_empty() || vectorized!(has_no_other(rest)))
}

/// Whether the `name` in a line `name: rest` may really be the board's first rows. That happens when
/// a colon is typed for a semicolon, as in `110: 011; 101`.
///
/// A word is always a name, and so is a mix of digits and other symbols, such as `#10`. A plain
/// number is a name if `rest` has no semicolon, so that a pack may number its levels.
fn may_be_rows(name: &str, rest: &str, width: usize, alphabet: &Alphabet) -> bool {
    let first = Row::new(name.split(['/', '|', ';']).next().unwrap_or(name), alphabet);
    first.width == width
        && first.is_valid(alphabet)
        && !alphabet.has_word(name)
        && (first.cells().all(is_number) || !first.cells().any(is_number))
        && (!is_number(name) || rest.contains(';'))
}

fn commented_row<'a>(text: &'a str, alphabet: &Alphabet) -> Option<Row<'a>> {
    let rest = text.strip_prefix("//").or_else(|| {
        text.strip_prefix('#').filter(|_| matches!(alphabet.naming, Naming::Unnamed))
    })?;
    let row = Row::new(rest, alphabet);
    (row.width > 1 && row.cells().all(|cell| alphabet.number(cell).is_some())).then_some(row)
}

/// Whether a line is the rule under a Markdown table's header, such as `|:--|---|`. Each column is
/// dashes, perhaps with a colon at either end. A line of single dashes is no rule, as they may be
/// cells.
fn is_markdown_rule(text: &str) -> bool {
    let is_dashes = |column: &str| !column.is_empty() && column.bytes().all(|byte| byte == b'-');
    // The first test spares an ordinary row from being searched for bars.
    text.starts_with(|first: char| "|-:".contains(first) || first.is_whitespace())
        && text
            .trim_matches('|')
            .split('|')
            .all(|column| is_dashes(column.trim().trim_matches(':')))
        && (text.contains("--") || text.contains(":-:"))
}

/// Classifies a line that is drawn with strokes, such as `-----` or `+--+--+`, as a break or a
/// rule. `None` for any other line, or if the user's settings make the strokes valid cells.
fn strokes<'a>(text: &str, alphabet: &Alphabet) -> Option<Line<'a>> {
    let is_markdown = is_markdown_rule(text);
    let is_table = is_markdown && text.starts_with(is_bar) && text.matches(is_bar).count() > 2;
    let is_stroke = |symbol| {
        matches!(symbol, '-' | '=' | '+')
            || symbol == ':' && text.contains('|') && (is_markdown || !alphabet.is_cell("-"))
            || is_box(symbol) && !is_bar(symbol)
    };
    let is_drawn =
        text.chars().all(|symbol| is_stroke(symbol) || is_bar(symbol) || is_space(symbol));
    let is_cell =
        |symbol: char| alphabet.names_char(symbol) || symbol == '-' && alphabet.is_cell("-");
    if !is_drawn
        || text.matches(is_stroke).count() < 2
        || !is_table && text.matches(is_stroke).flat_map(str::chars).all(is_cell)
    {
        return None;
    }
    Some(if text.chars().all(|symbol| matches!(symbol, '-' | '=')) {
        Line::Break
    } else {
        Line::Rule
    })
}

/// Parses a line that could be a board's size: `4`, `4 5` or `4x5`. The rows and columns may be in
/// either order.
pub fn size(text: &str) -> Option<[usize; 2]> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) =
            text.split_at(text.bytes().take(12).take_while(u8::is_ascii_digit).count());
        Some((digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'))?, rest))
    }
    let (rows, rest) = number(text)?;
    if rest.is_empty() {
        return Some([rows; 2]);
    }
    let second = rest.trim_start_matches(|symbol| is_separator(symbol) || is_times(symbol));
    let (columns, _) =
        number(second).filter(|(_, after)| after.is_empty() && second.len() < rest.len())?;
    (!rest.contains(is_times) || rows.min(columns) > 0).then_some([rows, columns])
}

pub fn is_times(symbol: char) -> bool {
    matches!(symbol, 'x' | 'X' | '×')
}
