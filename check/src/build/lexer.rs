//! Just enough of a source's syntax to tell its code from its comments and literals.

use crate::language::Family;

#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// An identifier, a keyword, a number, or a single punctuation character.
    Code(&'a str),
    /// The text between the quotes of a string or character literal.
    Literal(&'a str),
}

impl<'a> Token<'a> {
    pub fn code(self) -> Option<&'a str> {
        if let Self::Code(code) = self { Some(code) } else { None }
    }

    pub fn text(self) -> &'a str {
        let (Self::Code(text) | Self::Literal(text)) = self;
        text
    }
}

pub fn is_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || matches!(symbol, '_' | '$')
}

pub fn tokens(mut rest: &str, family: Family) -> impl Iterator<Item = Token<'_>> {
    const QUOTES: [&str; 5] = ["\"\"\"", "'''", "\"", "'", "`"];
    let comments: &[_] =
        if family == Family::Python { &[("#", "\n")] } else { &[("//", "\n"), ("/*", "*/")] };
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let Some(end) = comments.iter().find(|(open, _)| rest.starts_with(open)) else {
                break;
            };
            rest = rest.split_once(end.1).map_or("", |(_, after)| after);
        }
        let Some(quote) = QUOTES.into_iter().find(|quote| rest.starts_with(quote)) else {
            let word_end = rest.find(|symbol| !is_word(symbol)).unwrap_or(rest.len());
            let code;
            (code, rest) = rest.split_at(word_end.max(rest.chars().next()?.len_utf8()));
            return Some(Token::Code(code));
        };
        let inside = &rest[quote.len()..];
        // A literal with a one-character quote ends at the end of its line. Otherwise an unmatched
        // quote, as in a Rust lifetime or C++'s 1'000, would swallow the lines below.
        let ends = |at: &str| at.starts_with(quote) || quote.len() == 1 && at.starts_with('\n');
        let mut after = inside.chars();
        while !after.as_str().is_empty() && !ends(after.as_str()) {
            if after.next() == Some('\\') {
                after.next();
            }
        }
        rest = after.as_str().strip_prefix(quote).unwrap_or(after.as_str());
        Some(Token::Literal(&inside[..inside.len() - after.as_str().len()]))
    })
}
