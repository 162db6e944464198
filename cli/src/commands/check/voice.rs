//! Notes and errors of `fewest check`, in the reader's language.

use clap::error::{ContextKind, ErrorKind};
use fewest_check::{Error, Locale, Message};

use crate::{
    draw::{BAD, NOTABLE, one_line, paint, printable},
    output::{self, Status},
};

pub fn note(message: &Message, locale: Locale) {
    let label = paint(NOTABLE, Message::new("label-note").text(locale));
    output::note(format_args!("{label} {}", printable(&message.text(locale))));
}

pub fn refuse(error: &Error, locale: Locale) -> Status {
    let label = paint(BAD, Message::new("label-error").text(locale));
    output::note(format_args!("{label} {}", printable(&error.message().text(locale))));
    Status::BadInput
}

/// Prints a usage error of `fewest check` or `fewest problems` in Korean, as clap has only English.
/// `None` if clap should print the error itself.
pub fn refuse_usage(error: &clap::Error) -> Option<Status> {
    let locale = crate::language::locale();
    let is_check = std::env::args_os().any(|word| word == "check" || word == "problems");
    if !is_check || locale == Locale::English || !error.use_stderr() {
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
