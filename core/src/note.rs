//! Sentences for the user, which name settings and leave their spelling to the front end.

use std::fmt;

use crate::message::{Locale, Message, say};

/// A choice that a builder takes. It prints as the name of the builder's method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is documented at the method of its name")]
pub enum Setting {
    States,
    Counters,
    Rule,
    Wrap,
    Locked,
    Target,
    LitSymbols,
    Symbols,
    Size,
    Format,
    /// Reading with a [`Pack`](crate::lights::Pack).
    Each,
    Digits,
    Min,
    Max,
    Faults,
    Kind,
    Font,
    BlankZeros,
    Signed,
    Scrambled,
    Clock,
    Step,
    List,
    BitOrder,
    ActiveLow,
    Decimal,
    Current,
    Channels,
    Width,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = format!("{self:?}");
        let words = name.char_indices().flat_map(|(at, letter)| {
            let gap = (at > 0 && letter.is_uppercase()).then_some('_');
            gap.into_iter().chain([letter.to_ascii_lowercase()])
        });
        f.pad(&words.collect::<String>())
    }
}

/// How a front end spells a setting, with a value if one is advised. `None` if it has no such control.
pub type Spelling = fn(Setting, Option<&str>) -> Option<String>;

pub(crate) fn as_method(setting: Setting, value: Option<&str>) -> Option<String> {
    Some(value.map_or_else(|| format!("`{setting}`"), |value| format!("`{setting}`: {value}")))
}

/// A way forward that involves settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    advice: Message,
    settings: Vec<Setting>,
    value: Option<String>,
}

impl Fix {
    pub(crate) fn new(advice: Message, settings: &[Setting]) -> Self {
        Self { advice, settings: settings.to_vec(), value: None }
    }

    pub(crate) fn set(advice: Message, setting: Setting, value: impl fmt::Display) -> Self {
        Self { value: Some(value.to_string()), ..Self::new(advice, &[setting]) }
    }

    /// The settings that the advice is about.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// The value to give the setting, if the input shows it. It may be the user's own text.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

/// One line for the user, such as what a reader passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    message: Message,
    fix: Option<Fix>,
}

impl Note {
    pub(crate) fn new(message: Message) -> Self {
        Self { message, fix: None }
    }

    pub(crate) fn with_fix(self, fix: impl Into<Option<Fix>>) -> Self {
        Self { fix: fix.into(), ..self }
    }

    /// The note as a clause, without its fix.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// What to set, if the user meant something else.
    pub fn fix(&self) -> Option<&Fix> {
        self.fix.as_ref()
    }

    /// The whole note, with settings spelt as a front end has them.
    pub fn worded(&self, spell: Spelling) -> Message {
        let Some(fix) = &self.fix else { return self.message.clone() };
        let names: Vec<String> =
            fix.settings.iter().filter_map(|&setting| spell(setting, fix.value())).collect();
        let advised = say::with_advice(&self.message, &fix.advice);
        if names.is_empty() { advised } else { say::with_settings(advised, names.join(", ")) }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(as_method).text(Locale::English))
    }
}
