//! Notes and advice for the user. They refer to settings as `Setting` values, so that each front
//! end can use its own name for a setting, such as an option or the label of a control.

use std::fmt;

use crate::message::{Locale, Message, say};

/// A setting of one of the builders, such as `Setup` or `Display`. It prints as the name of the
/// builder's method.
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

/// A function that gives a front end's name for a setting, together with the advised value if there
/// is one. It returns `None` if the front end does not offer that setting.
pub type Spelling = fn(Setting, Option<&str>) -> Option<String>;

pub(crate) fn as_method(setting: Setting, value: Option<&str>) -> Option<String> {
    Some(value.map_or_else(|| format!("`{setting}`"), |value| format!("`{setting}`: {value}")))
}

/// Advice on how to resolve an error or a note, with the settings to change.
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

    /// The value to give the setting, if it can be worked out from the input. It may contain text
    /// that the user wrote.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

/// A one-line remark for the user, such as which part of the input a parser skipped.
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

    /// The whole note with its fix. `spell` gives the front end's name for each setting.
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
