//! Symbols, which are graphemes, and the characters that give a board its structure.

use unicode_segmentation::UnicodeSegmentation;

pub const HOLE: &str = "_";
/// Each of these ends a cell. Spaces only keep cells apart.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];

/// What a person sees as one character each.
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

/// A cell without what does not change its meaning: an emoji's style, a keycap, a digit's width,
/// or the `.0` of a whole number.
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

/// `true` or `false`, in any case.
pub fn truth(cell: &str) -> Option<bool> {
    [true, false]
        .into_iter()
        .find(|&value| cell.eq_ignore_ascii_case(if value { "true" } else { "false" }))
}

pub fn is_hole(cell: &str) -> bool {
    matches!(cell, HOLE | "null" | "None")
}

/// The symbols that are read without being named.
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

/// These are cells only where they are named as such.
pub fn is_structure(symbol: char) -> bool {
    "()[]{}/".contains(symbol)
        || is_bar(symbol)
        || is_box(symbol)
        || is_quote(symbol)
        || is_separator(symbol)
}

/// Control characters, bytes that were not UTF-8, and marks that take no room.
pub fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{fffd}' | '\u{ad}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The inside of a text that is one quotation.
pub fn unquoted(text: &str) -> Option<&str> {
    QUOTES.into_iter().find_map(|(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    })
}

pub fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

/// A title without its decoration.
pub fn name(title: &str) -> String {
    let is_decoration = |c| is_separator(c) || is_quote(c) || "#/*=-:".contains(c);
    let bare = title.trim_matches(is_decoration);
    let inside = bare.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(bare);
    if inside.is_empty() { title } else { inside }.to_owned()
}
