//! Turning the core's messages into text for the page, in its language and with its controls'
//! labels.

use std::fmt::Display;

use fewest_core::{Locale, Message, Setting};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Looks an English text up in the page's dictionary, so that labels are translated in one
    /// place.
    pub fn translate(english: &str) -> String;
}

/// Translates a text, and puts the values in place of `{0}`, `{1}` and so on.
pub fn translate_with(english: &str, values: &[&dyn Display]) -> String {
    let fill = |text: String, (index, value): (usize, &&dyn Display)| {
        text.replace(&format!("{{{index}}}"), &value.to_string())
    };
    values.iter().enumerate().fold(translate(english), fill)
}

pub fn malformed() -> String {
    translate("it does not describe a puzzle of this page")
}

/// The quoted label of the page's control for a setting, followed by `value` if there is one.
/// `None` if the setting has no label here.
pub fn label(setting: Setting, value: Option<&str>) -> Option<String> {
    let label = match setting {
        Setting::States => "States",
        Setting::LitSymbols => "Lit symbols",
        Setting::Symbols => "Symbols in order",
        Setting::Format => "Written as",
        Setting::Counters => "Counters that never wrap",
        Setting::Size => "Size",
        Setting::Rule => "Rules",
        Setting::Min => "Lowest",
        Setting::Max => "Highest",
        Setting::Current => "Current channel",
        Setting::Channels => "Channel list",
        Setting::Width => "Digits to type",
        Setting::Clock => "It is a 24-hour clock",
        Setting::Faults => "Most faults",
        Setting::Step => "Step per frame",
        Setting::Kind => "Kind of fault",
        Setting::Font => "Font",
        Setting::BlankZeros => "Leading zeros are dark",
        Setting::Signed => "A minus sign may lead",
        Setting::Scrambled => "The wires are in an unknown order",
        Setting::BitOrder => "Order of bits",
        Setting::ActiveLow => "A 0 bit is lit",
        Setting::Decimal => "Bytes are decimal",
        _ => return None,
    };
    let label = translate(label);
    Some(value.map_or_else(|| format!("“{label}”"), |value| format!("“{label}”: {value}")))
}

/// A message of the core in the page's language. The backticks that the core quotes with are
/// replaced by quotation marks.
pub fn worded(message: &Message) -> String {
    let locale: Locale = translate("en").parse().unwrap_or_default();
    let marks = std::iter::once("").chain(["“", "”"].into_iter().cycle());
    marks.zip(message.text(locale).split('`')).flat_map(|(mark, piece)| [mark, piece]).collect()
}

pub fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    let own = error.downcast_ref::<fewest_core::Error>();
    own.map_or_else(|| error.to_string(), |error| worded(&error.worded(label)))
}
