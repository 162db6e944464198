//! Symbols, which are graphemes, and the characters that give a board its structure.

use unicode_segmentation::UnicodeSegmentation;

pub const HOLE: &str = "_";
/// The characters that end a cell, so that two in a row have a blank cell between them. Spaces also
/// separate cells, but never make a blank one.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// Splits a text into graphemes, each of which a person sees as one character.
pub fn symbols(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let len = match text.as_bytes() {
            [0..0x80] | [0..0x80, 0..0x80, ..] => 1,
            _ => text.graphemes(true).next()?.len(),
        };
        let symbol;
        (symbol, text) = text.split_at(len);
        Some(symbol)
    })
}

pub fn is_one_symbol(text: &str) -> bool {
    symbols(text).next() == Some(text)
}

/// Normalises a cell: removes an emoji's variation selector or keycap and the `.0` of a whole
/// number, and turns a full-width digit into ASCII.
pub fn plain(cell: &str) -> &str {
    if cell.len() == 1 {
        return cell;
    }
    let cell = cell.trim_end_matches(['\u{fe0e}', '\u{fe0f}', '\u{20e3}']);
    if let Ok(wide @ '０'..='９') = cell.parse::<char>() {
        let digit = wide as usize - '０' as usize;
        return &"0123456789"[digit..=digit];
    }
    let is_zero =
        |fraction: &str| fraction.trim_end_matches("e+00").bytes().all(|byte| byte == b'0');
    match cell.split_once('.') {
        Some((whole, fraction)) if is_number(whole) && is_zero(fraction) => whole,
        _ => cell,
    }
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Parses `true` or `false`, in upper or lower case.
pub fn truth(cell: &str) -> Option<bool> {
    [true, false]
        .into_iter()
        .find(|&value| cell.eq_ignore_ascii_case(if value { "true" } else { "false" }))
}

pub fn is_hole(cell: &str) -> bool {
    matches!(cell, HOLE | "null" | "None")
}

/// Whether a cell is one of the standard symbols for lit or dark, which need no setting to name
/// them.
pub fn is_mark(cell: &str) -> bool {
    matches!(cell, "O" | "o" | "*" | "." | "#" | "X" | "x")
}

pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() && !symbol.is_control() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

pub fn is_separator(symbol: char) -> bool {
    DELIMITERS.contains(&symbol) || is_space(symbol)
}

pub fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '｜' | '┆' | '┊')
}

pub fn is_box(symbol: char) -> bool {
    matches!(symbol, '\u{2500}'..='\u{2570}')
}

pub fn is_quote(symbol: char) -> bool {
    QUOTES.iter().any(|&(open, close)| symbol == open || symbol == close)
}

/// Whether a character is a bracket, slash, frame, quote or separator. Such a character is a cell
/// only if the settings name it as one.
pub fn is_structure(symbol: char) -> bool {
    "()[]{}/".contains(symbol)
        || is_bar(symbol)
        || is_box(symbol)
        || is_quote(symbol)
        || is_separator(symbol)
}

/// Whether a character is a control character, the replacement for bytes that were not UTF-8, or an
/// invisible formatting mark.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{fffd}' | '\u{ad}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The text between the quotes, if the whole text is a single quotation.
pub fn unquoted(text: &str) -> Option<&str> {
    QUOTES.into_iter().find_map(|(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    })
}

pub fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

/// The name that a title gives its puzzle: the title without surrounding punctuation such as `#`,
/// `=` or brackets.
pub fn name(title: &str) -> String {
    let is_decoration = |c| is_separator(c) || is_quote(c) || "#/*=-:".contains(c);
    let bare = title.trim_matches(is_decoration);
    let inside = bare.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(bare);
    if inside.is_empty() { title } else { inside }.to_owned()
}
