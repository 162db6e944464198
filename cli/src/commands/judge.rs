//! `fewest judge`.

use std::{path::PathBuf, sync::atomic::Ordering::SeqCst};

use anyhow::{Context, Result};
use fewest_check::{Jury, Message};
use fewest_core::judge::Problem;

use super::check::{
    own_input,
    subject::{Parts, Subject},
    voice,
};
use crate::{
    input, interrupt,
    output::{self, Out, Status},
};

const EXAMPLES: &str = "\
Examples:
  echo 9 1 2 5 | fewest judge 22251
  echo 5457 3 6 7 8 | fewest judge 1107
  fewest judge 14939 bulbs.txt
  fewest judge 1260 input.txt --problems testcase-ac";

/// Answer a programming problem, in its own input and output format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// 22251 (display), 1107 (remote) or 14939 (lights), or the folder or number of any problem that
    /// has a reference
    problem: PathBuf,
    /// The problem's input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// A collection in which to find the problem by its number [default: $FEWEST_PROBLEMS]
    #[arg(long, value_name = "DIR")]
    problems: Option<PathBuf>,
    /// Print {"answer": "..."} instead of the number alone
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let answer = match self.answer() {
            Ok(answer) => answer,
            Err(error) => {
                return Ok(voice::refuse(&error.downcast()?, crate::language::locale()));
            }
        };
        if self.json {
            output::json(out, &serde_json::json!({ "answer": answer }))?;
        } else {
            writeln!(out, "{answer}")?;
        }
        Ok(Status::Answered)
    }

    fn answer(&self) -> Result<String> {
        let parts = Parts::of_collection(self.problems.clone());
        let subject = parts.named(&self.problem)?;
        if let Subject::Builtin(problem) = subject {
            let limit = if problem == Problem::Lights {
                input::MAX_BOARD_BYTES
            } else {
                input::MAX_NUMBER_BYTES
            };
            let answer =
                input::read(&self.file, limit).and_then(|bytes| Ok(problem.answer(&bytes)?));
            return answer.with_context(|| input::name(&self.file));
        }
        voice::note(&Message::new("rights"), crate::language::locale());
        let problem = parts.load(&subject, parts.stand_ins(&subject, &[])?)?;
        let (jury, input) = (Jury::new(problem), own_input(&self.file)?);
        fewest_check::start();
        interrupt::install()?;
        interrupt::wind_up(true);
        Ok(jury.answer(&input, &|| interrupt::requested().load(SeqCst))?.trim_end().into())
    }
}
