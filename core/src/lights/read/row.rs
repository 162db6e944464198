//! One row of a board, as a slice of the text that splits into cells when asked.

use super::{
    alphabet::Alphabet,
    symbol::{DELIMITERS, is_bar, is_number, is_separator, is_space, plain, symbols, unquoted},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// `010`
    Touching,
    /// `0 1 0` or `0,1,0`, where two delimiters leave a blank cell.
    Separated,
    /// `0 | 1 | 0`
    Bars,
    /// The items of a list in code, over any number of lines.
    Items,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    pub split: Split,
    /// The number of cells. If the text has fewer, the rest are blank.
    pub width: usize,
    /// Whether bars, quotes, brackets or a label show where the row starts.
    pub is_delimited: bool,
}

impl<'a> Row<'a> {
    /// The quick way, for touching cells of the two commonest kinds.
    pub fn plain(text: &'a str, alphabet: &Alphabet) -> Option<Self> {
        let row = Self { text, split: Split::Touching, width: text.len(), is_delimited: false };
        (!alphabet.has_long_numbers() && alphabet.is_plain(text)).then_some(row)
    }

    /// The row on a line, without its frame or quotes.
    pub fn new(line: &'a str, alphabet: &Alphabet) -> Self {
        let text = line.trim_matches(is_separator);
        if let Some(row) = Self::plain(text, alphabet) {
            return row;
        }
        let is_bar = |symbol| is_bar(symbol) && !alphabet.names(symbol);
        if let Some(inside) = text.strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar)) {
            let has_fields = inside.contains(is_bar) || inside.trim().is_empty();
            return if has_fields {
                Self::split(inside, Split::Bars)
            } else {
                Self::unframed(inside, alphabet)
            }
            .delimited();
        }
        if text.contains(is_bar) {
            return Self::split(text, Split::Bars);
        }
        match unquoted(text).filter(|_| !text.starts_with(|quote| alphabet.names(quote))) {
            Some(inside) => Self::unframed(inside, alphabet).delimited(),
            None => Self::unframed(line, alphabet),
        }
    }

    fn unframed(line: &'a str, alphabet: &Alphabet) -> Self {
        let text = line.trim_matches(is_separator);
        // A comma after a lone number shows that it is one cell.
        let is_long_number = alphabet.has_long_numbers()
            && text.len() <= 3
            && is_number(text)
            && line.contains([',', ';']);
        let is_separated =
            text.contains(is_separator) || is_long_number || alphabet.is_word_cell(text);
        Self::split(text, if is_separated { Split::Separated } else { Split::Touching })
    }

    pub fn split(text: &'a str, split: Split) -> Self {
        let row = Self { text, split, width: 0, is_delimited: false };
        Self { width: row.written().count(), ..row }
    }

    pub fn delimited(self) -> Self {
        Self { is_delimited: true, ..self }
    }

    /// The cells as they are written, but without quotes. A blank cell is an empty slice.
    pub fn written(&self) -> Cells<'a> {
        Cells { rest: Some(self.text), split: self.split }
    }

    /// The cells in their [`plain`] form.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.written().map(plain)
    }
}

#[derive(Clone)]
pub struct Cells<'a> {
    rest: Option<&'a str>,
    split: Split,
}

impl<'a> Cells<'a> {
    /// The next word, and then at most one delimiter.
    #[inline]
    fn word(
        &mut self,
        rest: &'a str,
        is_space: fn(char) -> bool,
        is_delimiter: fn(char) -> bool,
    ) -> &'a str {
        let rest = rest.trim_start_matches(is_space);
        let (word, after) =
            rest.split_at(rest.find(|c| is_space(c) || is_delimiter(c)).unwrap_or(rest.len()));
        let after = after.trim_start_matches(is_space);
        self.rest = after.strip_prefix(is_delimiter).or((!after.is_empty()).then_some(after));
        if word.len() < 2 { word } else { unquoted(word).unwrap_or(word) }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        match self.split {
            Split::Touching => {
                symbols(rest).next().inspect(|symbol| self.rest = Some(&rest[symbol.len()..]))
            }
            Split::Separated => Some(self.word(rest, is_space, |c| DELIMITERS.contains(&c))),
            Split::Items => Some(self.word(rest, char::is_whitespace, |c| c == ',')),
            Split::Bars => {
                let (field, after) = rest
                    .split_once(is_bar)
                    .map_or((rest, None), |(field, after)| (field, Some(after)));
                self.rest = after;
                let field = field.trim_matches(|c| is_space(c) || c == '\t');
                Some(unquoted(field).unwrap_or(field))
            }
        }
    }
}
