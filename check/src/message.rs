//! What a check says, in the reader's language. The sentences are in `locales/`.
//!
//! A *catalogue* holds all the sentences of one language, each as an *entry* with an ID. A *blank*
//! is a named placeholder in an entry.

use std::{path::Path, sync::LazyLock};

pub use fewest_core::Locale;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

const CATALOGUES: [(&str, [&str; 2]); 2] = [
    ("en", [include_str!("../locales/en/check.ftl"), include_str!("../locales/en/mistakes.ftl")]),
    ("ko", [include_str!("../locales/ko/check.ftl"), include_str!("../locales/ko/mistakes.ftl")]),
];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    CATALOGUES.map(|(tag, files)| {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(files.concat()).expect("the catalogue parses");
        bundle.add_resource(resource).expect("no entry comes twice");
        bundle
    })
});

/// A sentence for the user: the ID of a catalogue entry, and the values for its placeholders. It
/// serializes as its English text.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(f64),
    Message(Message),
}

/// Builds a message from an entry's ID and named values, as in `say!("not-found", tool = "g++")`.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use say;

impl Message {
    /// The message for the catalogue entry with this ID, with no placeholder filled in yet.
    pub fn new(id: &'static str) -> Self {
        Self { id, values: vec![] }
    }

    /// The ID of the message's catalogue entry.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Gives a value to the placeholder named `blank`.
    pub fn with(mut self, blank: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((blank, value.into()));
        self
    }

    /// A message that shows text as it is, untranslated, such as another program's output.
    pub fn verbatim(text: impl std::fmt::Display) -> Self {
        say!("verbatim", text = text.to_string())
    }

    /// This message, with another on the next line.
    pub(crate) fn above(self, next: impl Into<Value>) -> Self {
        say!("two-lines", first = self, second = next)
    }

    /// The sentence in a language.
    pub fn text(&self, locale: Locale) -> String {
        let bundle = &BUNDLES[locale as usize];
        let value = |value: &Value| match value {
            Value::Text(text) => FluentValue::from(text.clone()),
            Value::Number(number) => number.into(),
            Value::Message(message) => message.text(locale).into(),
        };
        let values: FluentArgs<'_> =
            self.values.iter().map(|(name, given)| (*name, value(given))).collect();
        let pattern = bundle.get_message(self.id).and_then(|entry| entry.value());
        let mut errors = vec![];
        let text = pattern.map(|text| bundle.format_pattern(text, Some(&values), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{}: {errors:?}", self.id);
        text.unwrap_or(self.id.into()).trim_end().to_owned()
    }
}

impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text(Locale::English))
    }
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        say!(id)
    }
}

macro_rules! values {
    ($($kind:ty: |$given:ident| $value:expr;)*) => {$(
        impl From<$kind> for Value {
            fn from($given: $kind) -> Self {
                $value
            }
        }
    )*};
}

values! {
    String: |text| Self::Text(text);
    &str: |text| Self::Text(text.into());
    &Path: |path| Self::Text(name(path));
    usize: |number| Self::Number(number as f64);
    u64: |number| Self::Number(number as f64);
    u32: |number| Self::Number(number.into());
    f64: |number| Self::Number(number);
    Message: |message| Self::Message(message);
}

/// A path as one line of text, with control characters escaped so that a terminal just shows them.
pub fn name(path: &Path) -> String {
    let spelt = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    path.to_string_lossy().chars().map(spelt).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Maps the ID of each entry in a catalogue to the names of the entry's placeholders.
    fn entries(files: [&str; 2]) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut entries, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in files.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap();
            }
            let blanks = line.split('$').skip(1).flat_map(|rest| rest.split(' ').next());
            entries.entry(id).or_default().extend(blanks);
        }
        entries
    }

    #[test]
    fn the_catalogues_have_the_same_entries_and_blanks() {
        let [english, korean] = CATALOGUES.map(|(_, files)| entries(files));
        assert_eq!(english, korean);
        assert_eq!(say!("verdict-passed").text(Locale::Korean), "맞았습니다!!");
    }

    #[test]
    fn every_entry_that_the_code_names_exists() {
        let known = entries(CATALOGUES[0].1);
        let files = ["src", "../cli/src"].into_iter().flat_map(walkdir::WalkDir::new).flatten();
        for source in files.flat_map(|file| std::fs::read_to_string(file.path())) {
            let source = source.replace(concat!("Message::new", "("), concat!("say!", "("));
            let calls = source.split(concat!("say!", "(")).skip(1);
            for id in calls.flat_map(|call| call.trim_start().strip_prefix('"')?.split('"').next())
            {
                assert!(known.contains_key(id), "{id}");
            }
        }
    }
}
