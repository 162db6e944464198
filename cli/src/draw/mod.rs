//! Printing answers for people: first the answer, then a picture that is clear even without colour.

pub mod check;
pub mod diagnosis;
pub mod display;
pub mod lights;
pub mod players;
mod segments;

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = count.to_string();
    let noun = if count == "1" { one } else { many };
    format!("{count} {noun}")
}

/// A long number with its middle left out.
pub fn shortened(digits: &str) -> String {
    match digits.len() {
        ..=60 => digits.to_owned(),
        len => format!(
            "{}…{} ({len} digits)",
            &digits[..digits.floor_char_boundary(20)],
            &digits[digits.floor_char_boundary(len - 20)..]
        ),
    }
}

/// Makes untrusted text safe for a terminal, by replacing every control character except line ends
/// and tabs.
pub fn printable(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() && !matches!(symbol, '\n' | '\t'), "\u{fffd}")
}

/// Makes a name safe to print on one line, by escaping control characters, line separators and the
/// Unicode characters that change the direction of text.
pub fn one_line(name: &str) -> String {
    let is_active = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let spelt = |symbol: char| {
        if is_active(symbol) { symbol.escape_default().to_string() } else { symbol.into() }
    };
    name.chars().map(spelt).collect()
}
