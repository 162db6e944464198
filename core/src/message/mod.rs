//! What the library says, as data. The *catalogue*, [`say`], has every sentence in English and in
//! Korean. A *blank* is a named placeholder in a sentence.
//!
//! A [`Message`] does not implement `Display`. So it cannot be pasted into another text by mistake,
//! and the only way to make a longer message from it is another entry of the catalogue.

pub(crate) mod say;

use std::{fmt, str::FromStr};

/// The language of a message. It is parsed from a tag such as `en`, `ko` or `ko_KR.UTF-8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    /// The default, and the language of all JSON.
    #[default]
    English,
    /// Korean.
    Korean,
}

impl FromStr for Locale {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        match tag.to_ascii_lowercase().split(['-', '_', '.']).next() {
            Some("en" | "english") => Ok(Self::English),
            Some("ko" | "kr" | "korean") => Ok(Self::Korean),
            _ => Err("expected en or ko"),
        }
    }
}

/// One entry of the catalogue. Its texts have `{blank}` where a value goes.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    name: &'static str,
    blanks: &'static [&'static str],
    /// In the order of [`Locale`].
    texts: [&'static str; 2],
}

/// Something to tell the user: which sentence it is, and the values in it. It serializes as its
/// English text.
///
/// ```
/// use fewest_core::{Locale, lights::Setup};
///
/// let error = Setup::new().states(1).read(b"01").unwrap_err();
/// let message = error.message();
/// assert_eq!((message.name(), message.value("states")), ("number_of_states", Some("1".into())));
/// assert!(message.text(Locale::Korean).ends_with("1가지입니다"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    entry: &'static Entry,
    values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Text(String),
    Message(Message),
}

/// What can fill a blank: anything that prints, or another message.
pub(crate) trait Blank {
    fn into_value(self) -> Value;
}

impl<T: fmt::Display> Blank for T {
    fn into_value(self) -> Value {
        Value::Text(self.to_string())
    }
}

impl Blank for Message {
    fn into_value(self) -> Value {
        Value::Message(self)
    }
}

impl Blank for &Message {
    fn into_value(self) -> Value {
        Value::Message(self.clone())
    }
}

impl Value {
    fn text(&self, locale: Locale) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Message(message) => message.text(locale),
        }
    }
}

impl Message {
    /// The name of the sentence, which is the same in every language.
    pub fn name(&self) -> &'static str {
        self.entry.name
    }

    /// The value that fills the blank of this name, in English.
    pub fn value(&self, blank: &str) -> Option<String> {
        Some(self.filling(blank)?.text(Locale::English))
    }

    /// The sentence in a language. Values go in as they are, even if they hold braces.
    pub fn text(&self, locale: Locale) -> String {
        let mut pieces = self.entry.texts[locale as usize].split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (blank, rest) = piece.split_once('}').expect("each blank is closed");
            text += &self.filling(blank).expect("each blank has a value").text(locale);
            text += rest;
        }
        text
    }

    fn filling(&self, blank: &str) -> Option<&Value> {
        self.values.get(self.entry.blanks.iter().position(|own| *own == blank)?)
    }
}

impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text(Locale::English))
    }
}

/// Joins the items into one message, two at a time, with a catalogue entry such as [`say::list`].
pub(crate) fn joined(
    items: impl IntoIterator<Item = impl Blank>,
    join: fn(Message, Message) -> Message,
) -> Message {
    items.into_iter().map(say::verbatim).reduce(join).unwrap_or_else(|| say::verbatim(""))
}

/// Joins the items into a list of the form `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Blank>) -> Message {
    let mut items: Vec<Message> = items.into_iter().map(say::verbatim).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => say::list_with_last(joined(items, say::list), last),
        last => joined(last, say::list),
    }
}
