//! The commands, one to a file.

mod chase;
pub mod check;
mod display;
mod game;
mod generate;
mod hardest;
mod judge;
pub mod problems;
mod remote;
mod solve;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    input,
    output::{Out, Status},
};

const EXAMPLES: &str = "\
Examples:
  fewest lights solve board.txt                    fewest presses, drawn on the board
  fewest lights generate 5x5 --presses 12          a board that needs exactly that many
  fewest display diagnose --sent 123 --seen 321    why a display shows the wrong thing
  fewest display misread 35 --max 48 --faults 5    what a reading can turn into
  fewest display recover 'acfg bc' --kind dead     what a faulty display really says
  fewest remote 5457 --from 100 --broken 6,7,8     the keys to press
  fewest judge 1107 < input.txt                    the problem's own input and output
  fewest check 1107 solution.py                    a small input that breaks your program

Exit codes:
  0 answered; 1 the answer is no; 2 bad input; 3 a plan that is not proven the fewest, or
  a check that judged nothing; 70 a bug in fewest; 130 Ctrl-C before any answer";

/// Exact answers to three puzzles about lights and buttons, and why they are right
#[derive(Parser)]
#[command(name = "fewest", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// The language of errors, help, `check` and `problems`: en or ko [default: the system's]
    #[arg(long, global = true, value_name = "LANGUAGE", display_order = 900)]
    lang: Option<fewest_core::Locale>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Lights Out: solve boards, or make them
    #[command(subcommand)]
    Lights(Lights),
    /// Seven-segment displays with faulty segments or wrong wiring
    #[command(subcommand)]
    Display(display::Command),
    Remote(remote::Args),
    Judge(judge::Args),
    Check(Box<check::Args>),
    Problems(problems::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  fewest completions bash > ~/.local/share/bash-completion/completions/fewest"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, or write one for each command
    #[command(
        after_help = "Examples:\n  fewest man | man -l -\n  fewest man ~/.local/share/man/man1"
    )]
    Man {
        /// A folder to write all the pages to
        folder: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub enum Lights {
    Solve(Box<solve::Args>),
    Generate(generate::Args),
    Hardest(hardest::Args),
    Chase(chase::Args),
}

impl Command {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        match self {
            Self::Lights(Lights::Solve(args)) => return args.run(out),
            Self::Lights(Lights::Generate(args)) => return args.run(out),
            Self::Lights(Lights::Hardest(args)) => return args.run(out),
            Self::Lights(Lights::Chase(args)) => return args.run(out),
            Self::Display(command) => return command.run(out),
            Self::Remote(args) => return args.run(out),
            Self::Judge(args) => return args.run(out),
            Self::Check(args) => return args.run(out),
            Self::Problems(args) => return args.run(out),
            Self::Completions { shell } => {
                // `clap_complete` panics if a write fails, so it writes to a buffer and not to
                // standard output, which may be a closed pipe.
                let mut script = vec![];
                clap_complete::generate(shell, &mut Cli::command(), "fewest", &mut script);
                out.write_all(&script)?;
            }
            Self::Man { folder: None } => clap_mangen::Man::new(Cli::command()).render(out)?,
            Self::Man { folder: Some(folder) } => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .with_context(|| format!("cannot write to {}", input::name(&folder)))?,
        }
        Ok(Status::Answered)
    }
}

/// Adds `given` to any builder, which calls a setter only if the option has a value.
trait Configure: Sized {
    fn given<T>(self, option: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match option {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> Configure for Builder {}
