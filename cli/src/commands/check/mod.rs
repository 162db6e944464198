//! `fewest check`.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf, time::Duration};

use anyhow::Result;
use clap::{ArgGroup, value_parser};
use fewest_check::{Check, Error, Program, Verdict};
use fewest_core::judge::Problem;
use indicatif::{ProgressBar, ProgressFinish};

use super::Configure;
use crate::{
    draw, input, interrupt,
    output::{self, Out, Status},
    watch,
};

const EXAMPLES: &str = "\
The program runs with your rights: this is not a sandbox.

Examples:
  fewest check 1107 solution.py
  fewest check 14939 Main.java --budget 10
  fewest check 22251 -- ruby solution.rb
  fewest check 1107 --export tests";

/// Find a small input that breaks your solution to a problem
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(group(ArgGroup::new("subject").required(true).args(["file", "command", "export"])))]
#[command(
    override_usage = "fewest check [OPTIONS] <PROBLEM> <FILE | -- COMMAND... | --export DIR>"
)]
pub struct Args {
    /// 22251 (display), 1107 (remote) or 14939 (lights)
    problem: Problem,
    /// Your source: .c, .cpp, .java, .py, .js or .rs
    file: Option<PathBuf>,
    /// For any other language, the command that runs your program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Write the tests to this folder as .in and .ans files, and check nothing
    #[arg(long, value_name = "DIR", conflicts_with_all = ["budget", "time_limit", "memory_limit", "jobs", "last_line"])]
    export: Option<PathBuf>,
    /// With --export: name the answers .out, as `oj test` needs
    #[arg(long, conflicts_with_all = ["file", "command"])]
    for_oj: bool,
    /// Seconds for testing and shrinking together
    #[arg(long, value_name = "S", default_value = "30", value_parser = positive_seconds)]
    budget: Duration,
    /// Seconds of processor time for one run [default: the judge's for the language]
    #[arg(long, value_name = "S", value_parser = positive_seconds)]
    time_limit: Option<Duration>,
    /// Megabytes for one run [default: the judge's for the language]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(16..=1 << 20))]
    memory_limit: Option<u64>,
    /// How many tests run at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// The seed of the random tests
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Judge only the last line, for programs that print debug lines
    #[arg(long)]
    last_line: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn positive_seconds(text: &str) -> Result<Duration, String> {
    watch::seconds(text).and_then(|time| {
        if time.is_zero() { Err("expected more than 0 seconds".into()) } else { Ok(time) }
    })
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let check = Check::new(self.problem)
            .budget(self.budget)
            .given(self.time_limit, Check::time_limit)
            .given(self.memory_limit, Check::memory_limit)
            .given(self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into())), Check::jobs)
            .seed(self.seed)
            .last_line(self.last_line);
        if let Some(folder) = &self.export {
            let tests =
                if self.for_oj { check.export_for_oj(folder) } else { check.export(folder) }?;
            if self.json {
                output::json(out, &serde_json::json!({ "tests": tests }))?;
            } else {
                writeln!(out, "{tests} tests are in {}.", input::name(folder))?;
            }
            return Ok(Status::Answered);
        }

        interrupt::install()?;
        interrupt::wind_up(true);
        let program = self.file.map_or_else(|| Program::command(self.command), Program::file);
        let message = format!("Testing for up to {} s (Ctrl-C stops)", self.budget.as_secs_f64());
        let spinner =
            ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(120));
        let outcome = check.run(&program, interrupt::requested());
        drop(spinner);
        match outcome {
            Err(stopped @ Error::Stopped { .. }) => {
                output::note(stopped);
                Ok(Status::Interrupted)
            }
            Err(error) => Err(error.into()),
            Ok(report) => {
                if self.json {
                    output::json(out, &report)?
                } else {
                    draw::check::report(out, &report)?
                }
                Ok(Status::answered_if(report.verdict() == Verdict::Passed))
            }
        }
    }
}
