//! The `fewest` command: arguments in, answers out. The solving is `fewest-core`'s.

mod commands;
mod draw;
mod help;
mod input;
mod interrupt;
mod language;
mod monitor;
mod output;
mod picture;
mod save;
mod wording;

use std::{io::Write, process::ExitCode};

use clap::{CommandFactory, Parser, error::ErrorKind};
use fewest_core::Locale;

use crate::commands::Cli;

fn main() -> ExitCode {
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(error) if is_help(&error) && language::locale() == Locale::Korean => {
            let korean = help::in_korean(Cli::command()).try_get_matches().err();
            output::exit_for_usage(&korean.unwrap_or(error))
        }
        Err(error) => {
            return commands::check::voice::refuse_usage(&error)
                .unwrap_or_else(|| output::exit_for_usage(&error))
                .into();
        }
    };
    let mut out = output::stdout();
    let status = command.run(&mut out).and_then(|status| Ok(out.flush().map(|()| status)?));
    match status {
        Ok(status) => status.into(),
        Err(error) => output::report(&error).into(),
    }
}

fn is_help(error: &clap::Error) -> bool {
    [ErrorKind::DisplayHelp, ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand]
        .contains(&error.kind())
}
