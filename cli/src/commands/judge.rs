//! `fewest judge`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fewest_core::judge::Problem;

use crate::{
    input,
    output::{self, Out, Status},
};

const EXAMPLES: &str = "\
Examples:
  echo 9 1 2 5 | fewest judge 22251
  echo 5457 3 6 7 8 | fewest judge 1107
  fewest judge 14939 bulbs.txt";

/// Answer a programming problem, in its own input and output format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// 22251 (display), 1107 (remote) or 14939 (lights)
    problem: Problem,
    /// The problem's input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print {"answer": "..."} instead of the number alone
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let limit = if self.problem == Problem::Lights {
            input::MAX_BOARD_BYTES
        } else {
            input::MAX_NUMBER_BYTES
        };
        let answer = input::read(&self.file, limit)
            .and_then(|bytes| Ok(self.problem.answer(&bytes)?))
            .with_context(|| input::name(&self.file))?;
        if self.json {
            output::json(out, &serde_json::json!({ "answer": answer }))?;
        } else {
            writeln!(out, "{answer}")?;
        }
        Ok(Status::Answered)
    }
}
