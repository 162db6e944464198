//! Notes and errors of `fewest check`, in the reader's language.

use clap::error::{ContextKind, ErrorKind};
use fewest_check::{Error, Locale, Message};

use crate::{
    draw::{BAD, NOTABLE, one_line, paint, printable},
    output::{self, Status},
};

/// The chosen language, or else the system's. JSON and what goes with it are always English.
pub fn locale(chosen: Option<Locale>, is_json: bool) -> Locale {
    chosen
        .or_else(|| sys_locale::get_locale()?.parse().ok())
        .filter(|_| !is_json)
        .unwrap_or_default()
}

pub fn note(message: &Message, locale: Locale) {
    let label = paint(NOTABLE, Message::new("label-note").text(locale));
    output::note(format_args!("{label} {}", printable(&message.text(locale))));
}

pub fn refuse(error: &Error, locale: Locale) -> Status {
    let label = paint(BAD, Message::new("label-error").text(locale));
    output::note(format_args!("{label} {}", printable(&error.message().text(locale))));
    Status::BadInput
}

/// Words a usage error of `fewest check` for a reader of Korean, as the parser knows only English.
pub fn refuse_usage(error: &clap::Error) -> Option<Status> {
    let words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let words: Vec<&str> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let chosen =
        words.windows(2).find(|pair| pair[0] == "--lang").and_then(|pair| pair[1].parse().ok());
    let locale = locale(chosen, words.contains(&"--json"));
    if !matches!(words.first(), Some(&("check" | "problems")))
        || locale == Locale::English
        || !error.use_stderr()
    {
        return None;
    }
    let context =
        |kind| error.get(kind).map(|value| one_line(&value.to_string())).unwrap_or_default();
    let option = |kind| context(kind).split(' ').next().unwrap_or_default().to_owned();
    let message = match error.kind() {
        ErrorKind::UnknownArgument => Message::new("usage-unknown"),
        ErrorKind::ArgumentConflict => {
            Message::new("usage-conflict").with("other", option(ContextKind::PriorArg))
        }
        ErrorKind::MissingRequiredArgument
            if !context(ContextKind::InvalidArg).starts_with("--") =>
        {
            Message::new("no-program")
        }
        ErrorKind::MissingRequiredArgument => Message::new("usage-missing"),
        _ => Message::new("usage-value").with("value", context(ContextKind::InvalidValue)),
    };
    Some(refuse(&Error::Setup(message.with("option", option(ContextKind::InvalidArg))), locale))
}
