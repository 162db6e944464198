//! The library's messages in the command line's terms.

use fewest_core::{Locale, Message, Setting};

use crate::{draw::one_line, language::locale};

/// The command-line option for a library setting, with its value quoted so that it is safe to paste
/// into a shell.
pub fn option(setting: Setting, value: Option<&str>) -> Option<String> {
    let name = match setting {
        Setting::LitSymbols => "on".into(),
        Setting::ActiveLow if value == Some("false") => return Some("--active-high".into()),
        Setting::BitOrder => "bits".into(),
        Setting::Current => "from".into(),
        _ => setting.to_string().replace('_', "-"),
    };
    Some(match value {
        None => format!("--{name}"),
        Some(word)
            if !word.starts_with('-')
                && word.chars().all(|own| own.is_alphanumeric() || matches!(own, '-' | ',')) =>
        {
            format!("--{name} {word}")
        }
        Some(text) => {
            let joint = if text.starts_with('-') { '=' } else { ' ' };
            format!("--{name}{joint}'{}'", one_line(text).replace('\'', r"'\''"))
        }
    })
}

/// The text of one error in a chain of causes. An error from `fewest-core` is given in the user's
/// language, with its settings named as options.
pub fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    let own = error.downcast_ref::<fewest_core::Error>();
    own.map_or_else(|| error.to_string(), |error| error.worded(option).text(locale()))
}

/// A message in English. Answers are always printed in English, whatever the language of errors.
pub fn english(message: &Message) -> String {
    message.text(Locale::English)
}
