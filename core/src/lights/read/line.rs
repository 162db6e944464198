//! One line of a grid, and its cells.

use crate::error::Error;

/// Each of these ends a cell. Spaces only keep cells apart.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// These follow an emoji to choose its style, and are not seen.
pub const STYLE_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

pub fn is_separator(symbol: char) -> bool {
    DELIMITERS.contains(&symbol) || is_space(symbol)
}

fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() && !symbol.is_control()
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    whole: &'a str,
    /// The line without separators at its ends.
    pub content: &'a str,
}

/// The lines of `text` that hold more than separators.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.split(line_end(text))).filter_map(|(number, whole)| Line::new(number, whole))
}

/// The last of [`lines`], without its number.
pub fn last_line(text: &str) -> Option<Line<'_>> {
    text.rsplit(line_end(text)).find_map(|whole| Line::new(0, whole))
}

fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

impl<'a> Line<'a> {
    fn new(number: usize, whole: &'a str) -> Option<Self> {
        let content = whole.trim_matches(|symbol| is_separator(symbol) || symbol == '\r');
        (!content.is_empty()).then_some(Self { number, whole, content })
    }

    fn before(&self, part: &str) -> &'a str {
        &self.whole[..part.as_ptr().addr() - self.whole.as_ptr().addr()]
    }

    /// The text that this line is from, starting at the line's content.
    pub fn onward_in(&self, text: &'a str) -> &'a str {
        &text[self.content.as_ptr().addr() - text.as_ptr().addr()..]
    }

    /// An error at `part`, a slice of this line.
    pub fn error(&self, part: &str, message: String) -> Error {
        Error::new(message).at(self.number, self.before(part).chars().count() + 1)
    }

    /// Whether the rows start in one column. Where cells touch, a space could stand for a cell.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        let (own, others) = (self.before(self.content), other.before(other.content));
        own == others
            || own.matches(DELIMITERS).count() == others.matches(DELIMITERS).count()
                && (self.is_separated()
                    || self.content.parse::<u8>().is_ok_and(|number| number < 10))
    }

    pub fn is_separated(&self) -> bool {
        let is_number = || self.content.bytes().all(|byte| byte.is_ascii_digit());
        self.content.contains(is_separator)
            || self.content.len() <= 3 && is_number() && self.whole.contains([',', ';'])
    }

    /// The cells' texts, without the quotes that spreadsheets add. An empty text is a missing cell.
    pub fn cells(&self) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let unquote = |text: &'a str| {
            text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
        };
        if !self.is_separated() {
            let symbols = unquote(self.content).split_inclusive(|_| true);
            return Box::new(symbols.filter(|symbol| !symbol.starts_with(STYLE_SELECTORS)));
        }
        Box::new(self.content.split(DELIMITERS).flat_map(move |field| {
            let words = field.split(is_space).filter(|word| !word.is_empty());
            let missing = words.clone().next().is_none().then_some(&field[..0]);
            words.map(move |word| unquote(word).trim_end_matches(STYLE_SELECTORS)).chain(missing)
        }))
    }
}
