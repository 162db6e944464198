//! The help in Korean. The English is in the doc comments of each command's arguments.

use clap::{Arg, Command};

/// The translations, as lines of `key = text`. A key is a command's name, `--option`, or
/// `command.argument` for an argument whose help differs between commands. A key of the form
/// `> English text` replaces that text wherever it appears in the help below the options.
const KOREAN: &str = include_str!("ko.txt");
const TEMPLATE: &str = "{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}";

fn entries() -> impl Iterator<Item = (&'static str, &'static str)> {
    KOREAN.lines().filter_map(|line| line.split_once(" = "))
}

fn text(key: &str) -> Option<&'static str> {
    entries().find(|(own, _)| *own == key).map(|(_, text)| text)
}

fn help_of(command: &str, argument: &Arg) -> Option<&'static str> {
    let name = argument.get_long().unwrap_or(argument.get_id().as_str());
    text(&format!("{command}.{name}")).or_else(|| text(&format!("--{name}")))
}

/// Translates the help of a command and all its subcommands into Korean, including the parts that
/// clap adds, such as `--help`.
pub fn in_korean(mut command: Command) -> Command {
    command.build();
    translated(command)
}

fn translated(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let mut below = command.get_after_help().map(ToString::to_string);
    for (key, korean) in entries() {
        if let (Some(english), Some(below)) = (key.strip_prefix("> "), &mut below) {
            *below = below.replace(english, korean);
        }
    }
    let command = command.mut_args(|argument| {
        let heading = match (argument.is_positional(), argument.get_help_heading()) {
            (true, _) => "인자",
            (_, None) => "옵션",
            (_, Some(own)) => text(own).unwrap_or("옵션"),
        };
        let help = help_of(&name, &argument).unwrap_or_default();
        argument
            .help(help)
            .long_help(None)
            .help_heading(heading)
            .hide_default_value(true)
            .hide_possible_values(true)
    });
    let command = command.about(text(&name).unwrap_or_default()).long_about(None);
    let command = below.into_iter().fold(command, Command::after_help);
    command.help_template(TEMPLATE).subcommand_help_heading("명령").mut_subcommands(translated)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn assert_translated(command: &Command) {
        let name = command.get_name();
        assert!(text(name).is_some(), "{name}");
        for argument in command.get_arguments() {
            assert!(help_of(name, argument).is_some(), "{name}: {}", argument.get_id());
        }
        let below = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let is_prose =
            |line: &&str| !line.is_empty() && line.is_ascii() && !line.contains("fewest ");
        assert_eq!(below.lines().find(is_prose), None, "{name}");
        command.get_subcommands().for_each(assert_translated);
    }

    #[test]
    fn every_command_and_argument_has_korean_help() {
        assert_translated(&in_korean(crate::commands::Cli::command()));
    }
}
