//! An input as lines of words, and a copy of it to edit.

use std::{borrow::Cow, ops::Range};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub word: usize,
}

/// An input as lines of words. Lines are split at every single space, so the spacing is preserved.
pub struct Page<'a> {
    pub lines: Vec<Vec<&'a str>>,
}

impl<'a> Page<'a> {
    pub fn new(text: &'a str) -> Self {
        let words =
            |line: &'a str| if line.is_empty() { vec![] } else { line.split(' ').collect() };
        Self { lines: text.lines().map(words).collect() }
    }

    pub fn word(&self, place: Place) -> Option<&'a str> {
        self.lines.get(place.line)?.get(place.word).copied()
    }

    /// The word as a number, if it could be a count or a label: no sign, and no leading zero.
    pub fn count(&self, place: Place) -> Option<usize> {
        self.word(place)
            .filter(|word| word.len() == 1 || !word.starts_with(['0', '+']))?
            .parse::<u32>()
            .ok()
            .map(|count| count as usize)
    }

    pub fn places(&self, lines: Range<usize>) -> impl Iterator<Item = Place> + Clone {
        lines.flat_map(|line| (0..self.lines[line].len()).map(move |word| Place { line, word }))
    }

    pub fn draft(&self) -> Draft<'a> {
        Draft(
            self.lines
                .iter()
                .map(|words| Some(words.iter().map(|&word| Some(word.into())).collect()))
                .collect(),
        )
    }
}

/// An editable copy of a page. A dropped line or word leaves a `None`, so that every `Place` on the
/// page still refers to the same word.
pub struct Draft<'a>(Vec<Option<Vec<Option<Cow<'a, str>>>>>);

impl Draft<'_> {
    pub fn set(&mut self, place: Place, value: impl std::fmt::Display) {
        if let Some(Some(word)) = self.0[place.line].as_mut().map(|words| &mut words[place.word]) {
            *word = value.to_string().into();
        }
    }

    pub fn drop_word(&mut self, place: Place) {
        self.0[place.line].iter_mut().for_each(|words| words[place.word] = None);
    }

    pub fn drop_lines(&mut self, lines: Range<usize>) {
        self.0[lines].fill(None);
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for words in self.0.iter().flatten() {
            text += &words.iter().flatten().map(AsRef::as_ref).collect::<Vec<&str>>().join(" ");
            text.push('\n');
        }
        text
    }
}

pub fn without_characters(word: &str, dropped: &Range<usize>) -> String {
    word.chars()
        .enumerate()
        .filter(|(at, _)| !dropped.contains(at))
        .map(|(_, symbol)| symbol)
        .collect()
}
