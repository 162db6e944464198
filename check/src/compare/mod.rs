//! The rules for comparing an output with an answer.
//!
//! A *blank* is a whitespace character, and a *gap* is the whitespace between two words.

mod json;

use std::ops::Range;

/// How an output is compared with an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub(crate) blanks: Blanks,
    pub(crate) notation: Notation,
    pub(crate) ignores_case: bool,
    /// The errors allowed in a number. It is accepted if it is within either of the two.
    pub(crate) absolute_error: Option<f64>,
    pub(crate) relative_error: Option<f64>,
}

/// Which whitespace between the words must match.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Blanks {
    /// All whitespace must match, except at the ends of lines and of the output. A space and a line
    /// break count as equal.
    #[default]
    AsOnTheJudge,
    Ignored,
    Exact,
}

/// How an answer is split into the words that are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    /// The words are separated by whitespace.
    #[default]
    Plain,
    /// The words are the numbers, strings and punctuation of a JSON value.
    Json,
    /// Like `Json`, for an answer from a statement's table, where a string of digits may lack its quotes.
    JsonOfATable,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mismatch {
    Words,
    Blanks,
}

/// The byte ranges, in the answer and in the output, at which the two first differ.
pub type Difference = [Range<usize>; 2];

impl Comparison {
    /// A comparison of the words alone, which ignores whitespace.
    pub fn words() -> Self {
        Self { blanks: Blanks::Ignored, ..Self::default() }
    }

    /// A comparison of the words alone that allows this absolute or relative error in numbers.
    pub fn within(error: f64) -> Self {
        Self { absolute_error: Some(error), relative_error: Some(error), ..Self::words() }
    }

    /// This comparison with the same tolerance, adapted to the JSON values that a function returns.
    pub(crate) fn for_json(self) -> Self {
        let notation =
            if self.notation == Notation::Plain { Notation::Json } else { self.notation };
        Self { notation, blanks: Blanks::Ignored, ..self }
    }

    pub(crate) fn mismatch(self, answer: &str, output: &str) -> Option<Mismatch> {
        if answer == output
            || self.notation != Notation::Plain && json::are_equal_objects(answer, output)
        {
            None
        } else if self.first_word_to_differ(answer, output).is_some() {
            Some(Mismatch::Words)
        } else {
            let [answer, output] = [answer, output].map(|text| self.what_counts(text));
            self.first_gap_to_differ(&answer, &output).map(|_| Mismatch::Blanks)
        }
    }

    /// The text without whitespace at the ends of its lines and at its end, unless that must match.
    pub(crate) fn what_counts(self, text: &str) -> String {
        if self.blanks == Blanks::Exact { text.into() } else { without_trailing_blanks(text) }
    }

    /// Where the first pair of differing words is. A missing word is an empty range at the end.
    pub(crate) fn first_word_to_differ(self, answer: &str, output: &str) -> Option<Difference> {
        let differ = |[a, b]: &Difference| !self.are_alike(&answer[a.clone()], &output[b.clone()]);
        match self.notation {
            Notation::Plain => words(answer).zip(words(output)).map(Into::into).find(differ),
            _ => json::tokens(answer).zip(json::tokens(output)).map(Into::into).find(differ),
        }
    }

    /// Where the whitespace between words first differs, in two texts whose words already match.
    pub(crate) fn first_gap_to_differ(self, answer: &str, output: &str) -> Option<Difference> {
        let spaced = |gap: &str| gap.replace('\n', " ");
        let are_alike = |a: &str, b: &str| match self.blanks {
            Blanks::AsOnTheJudge => a == b || spaced(a) == spaced(b),
            Blanks::Ignored => true,
            Blanks::Exact => a == b,
        };
        let pairs = gaps(answer).zip(gaps(output));
        pairs.map(<[_; 2]>::from).find(|[a, b]| !are_alike(&answer[a.clone()], &output[b.clone()]))
    }

    fn are_alike(self, answer: &str, output: &str) -> bool {
        let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
        let is_within = |error: Option<f64>, scale: fn(f64) -> f64| {
            let (error, answer, output) = (error?, number(answer)?, number(output)?);
            Some((answer - output).abs() <= error * scale(answer))
        };
        answer == output
            || self.ignores_case && answer.eq_ignore_ascii_case(output)
            || is_within(self.absolute_error, |_| 1.0) == Some(true)
            || is_within(self.relative_error, f64::abs) == Some(true)
            || self.notation != Notation::Plain && json::are_alike(answer, output)
            || self.notation == Notation::JsonOfATable
                && output.trim_matches('"') == answer
                && number(answer).is_some()
    }
}

pub fn without_trailing_blanks(text: &str) -> String {
    text.trim_ascii_end().lines().map(str::trim_ascii_end).collect::<Vec<_>>().join("\n")
}

/// The byte range of each word, followed by an empty range at the end of the text.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let words =
        text.split_ascii_whitespace().map(move |word| start(word)..start(word) + word.len());
    words.chain(std::iter::once(text.len()..text.len()))
}

/// The byte range of the whitespace before each word, and of that after the last word.
fn gaps(text: &str) -> impl Iterator<Item = Range<usize>> {
    words(text).scan(0, |end, word| Some(std::mem::replace(end, word.end)..word.start))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_judges_rule_agrees_with_a_plain_reading_of_it() {
        let mut random = rand::rngs::ChaCha8Rng::seed_from_u64(0);
        let mut text = || -> String {
            let length = random.random_range(0..6);
            (0..length).map(|_| ['a', 'b', ' ', '\n', '\t'][random.random_range(0..5)]).collect()
        };
        let plain = |text: &str| {
            text.split('\n').map(str::trim_end).collect::<Vec<_>>().join(" ").trim_end().to_owned()
        };
        for (a, b) in (0..50_000).map(|_| (text(), text())) {
            let expected = if !a.split_whitespace().eq(b.split_whitespace()) {
                Some(Mismatch::Words)
            } else {
                (plain(&a) != plain(&b)).then_some(Mismatch::Blanks)
            };
            assert_eq!(Comparison::default().mismatch(&a, &b), expected, "{a:?} {b:?}");
        }
    }

    #[test]
    fn json_is_compared_by_its_values() {
        for (answer, output, is_right) in [
            ("[1, [2]]", "[1,[2]]\n", true),
            ("[1, [2]]", "[[1], 2]", false),
            ("[1]", "[1, 1]", false),
            (r#""a  b""#, r#""a b""#, false),
            (r#""가\"""#, r#""\uac00\"""#, true),
            ("3", "3.0", true),
            ("100000000000000001", "1e17", false),
            ("100000000000000000000001", "100000000000000000000002", false),
            ("0.3", "0.30000000000000004", true),
            ("0.3", "0.3001", false),
            ("1", "true", true),
            ("11", r#""11""#, false),
            ("0", "null", false),
            (r#"{"a": 1, "b": 2}"#, r#"{"b": 2, "a": 1}"#, true),
        ] {
            let mismatch = Comparison::default().for_json().mismatch(answer, output);
            assert_eq!(mismatch.is_none(), is_right, "{answer} {output}");
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
        for (answer, output, is_right) in [
            ("0.0000001", "-0", true),
            ("1000000 x", "1.0000005e6\nx", true),
            ("1", "1.00001", false),
            ("1", "nan", false),
            ("inf", "infinity", false),
            ("1 2", "1", false),
        ] {
            let mismatch = Comparison::within(1e-6).mismatch(answer, output);
            assert_eq!(mismatch.is_none(), is_right, "{answer} {output}");
        }
    }
}
