//! `fewest check`.

mod naming;
mod round;
mod solutions;
pub mod subject;
pub mod voice;
mod watch;

use std::{
    collections::HashMap,
    ffi::OsString,
    path::{Path, PathBuf},
    sync::atomic::Ordering::SeqCst,
    time::Duration,
};

use anyhow::Result;
use clap::value_parser;
use fewest_check::{Check, Error, Language, Locale, Message, Program, Scope};

use self::{
    round::{Entry, Round},
    subject::{Parts, Subject},
};
use super::Configure;
use crate::{
    input, interrupt, monitor,
    output::{self, Out, Status},
};

const BUDGET: Duration = Duration::from_secs(30);
/// The default budget for each program with `--all`. It is small, as there may be hundreds.
const BUDGET_FOR_EACH_OF_ALL: Duration = Duration::from_secs(3);
const MAX_INPUT_BYTES: u64 = 256 << 20;
const EXAMPLES: &str = "\
This is not a sandbox: your program, and a problem's own programs, run with your rights.

Examples:
  fewest check 1107 solution.py
  fewest check 14939 Main.java other.cpp --budget 10
  fewest check problems/1260 my.py
  fewest check 2579.py --samples --watch
  fewest check --all my-solutions
  fewest check 1260 my.py --problems testcase-ac
  fewest check my.py --reference slow.py --inputs \"n=1..1000; [n] -50..50\"
  fewest check my.py --function --reference slow.py --inputs \"[2..20] 0..99 distinct\"
  fewest check my.py --reference slow.py --generator gen.py
  fewest check 22251 -- ruby solution.rb
  fewest check 1107 --export tests";

/// Find a small input that breaks your solution to a problem
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(
    override_usage = "fewest check [OPTIONS] [PROBLEM] <FILE... | -- COMMAND... | --all DIR | --export DIR | --forget>"
)]
pub struct Args {
    /// The problem: a folder, a number, or the built-in 22251 (display), 1107 (remote) or 14939
    /// (lights). Then your sources: .c, .cpp, .rs, .go, .java, .kt, .py or .js, or an .exe. The problem
    /// may be left out if its number is in the source's name or its folder's, or if a statement from
    /// Programmers is saved beside the source
    #[arg(value_name = "PROBLEM|FILE", required_unless_present_any = ["command", "all", "forget"])]
    words: Vec<PathBuf>,
    /// For any other language, the command that runs your program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Check every source under this folder whose path names a problem
    #[arg(long, value_name = "DIR", conflicts_with_all = ["words", "command", "input", "watch"])]
    all: Option<PathBuf>,
    /// Run only the fixed tests and the kept ones
    #[arg(long)]
    samples: bool,
    /// Run one input of your own, and show the output beside the reference's; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "samples")]
    input: Option<PathBuf>,
    /// Check again whenever a source is saved
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    /// Do not keep a counterexample for the next check
    #[arg(long)]
    no_keep: bool,
    /// Set the problem's kept counterexamples aside, and check nothing
    #[arg(long, conflicts_with_all = ["command", "all", "export", "samples", "input", "watch"])]
    forget: bool,
    /// Write a built-in problem's tests to this folder as .in and .ans files, and check nothing
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "language", "budget", "time_limit", "memory_limit", "jobs", "last_line", "all", "samples", "input", "watch"])]
    export: Option<PathBuf>,
    /// With --export: name the answers .out, as `oj test` needs
    #[arg(long, requires = "export")]
    for_oj: bool,
    /// Seconds for testing and shrinking together [default: 30, or 3 for each program of --all]
    #[arg(long, value_name = "S", value_parser = positive_seconds)]
    budget: Option<Duration>,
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
    /// A compiler or version, such as c++17, c99 or pypy
    #[arg(long, value_name = "NAME")]
    language: Option<Language>,
    /// Print one JSON object for each program, always in English
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    parts: Parts,
}

fn positive_seconds(text: &str) -> Result<Duration, String> {
    monitor::seconds(text).and_then(|time| {
        if time.is_zero() { Err("expected more than 0 seconds".into()) } else { Ok(time) }
    })
}

fn refusal<T>(message: Message) -> Result<T, Error> {
    Err(Error::Setup(message))
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let locale = crate::language::locale();
        let status = match &self.export {
            Some(folder) => self.export(out, folder, locale),
            None if self.forget => self.forget(out, locale),
            None => self.check(out, locale),
        };
        status.or_else(|error| Ok(voice::refuse(&error.downcast()?, locale)))
    }

    fn export(&self, out: &mut Out, folder: &Path, locale: Locale) -> Result<Status> {
        let [name] = &self.words[..] else { return Ok(refusal(Message::new("no-program"))?) };
        let Subject::Builtin(problem) = self.parts.named(name)? else {
            return Ok(refusal(Message::new("export-builtin"))?);
        };
        let tests = fewest_check::export(
            problem,
            folder,
            if self.for_oj { "out" } else { "ans" },
            self.seed,
        )?;
        if self.json {
            output::json(out, &serde_json::json!({ "tests": tests }))?;
        } else {
            let message = Message::new("exported").with("tests", tests).with("folder", folder);
            writeln!(out, "{}", message.text(locale))?;
        }
        Ok(Status::Answered)
    }

    fn forget(&self, out: &mut Out, locale: Locale) -> Result<Status> {
        let subject = match &self.words[..] {
            [name] if !is_program(name) => self.parts.named(name)?,
            [] if self.parts.has_programs() => Subject::Parts,
            [_] => self.entries()?.swap_remove(0).subject?,
            _ => return Ok(refusal(Message::new("forget-alone"))?),
        };
        let (count, folder) = self.parts.load(&subject, vec![])?.forget()?;
        if self.json {
            output::json(
                out,
                &serde_json::json!({ "forgotten": count, "folder": folder.to_string_lossy() }),
            )?;
        } else {
            let message =
                Message::new("forgotten").with("count", count).with("folder", folder.as_path());
            writeln!(out, "{}", message.text(locale))?;
        }
        Ok(Status::Answered)
    }

    fn check(&self, out: &mut Out, locale: Locale) -> Result<Status> {
        fewest_check::start();
        let entries = match &self.all {
            Some(folder) => self.entries_under(folder, locale)?,
            None => self.entries()?,
        };
        if entries.iter().any(|entry| {
            matches!(entry.subject, Ok(Subject::Folder(_) | Subject::Number(_) | Subject::Parts))
        }) {
            voice::note(&Message::new("rights"), locale);
        }
        let (check, parts, juries) = (self.settings()?, &self.parts, HashMap::new());
        let (is_json, is_all) = (self.json, self.all.is_some());
        let mut round = Round { check, parts, entries, locale, is_json, is_all, juries };
        interrupt::install()?;
        interrupt::wind_up(true);
        if self.watch {
            return watch::watch(&mut round, out);
        }
        let status = round.run(out, &|| interrupt::requested().load(SeqCst))?;
        if status == Status::Interrupted {
            output::note(Error::Stopped.message().text(locale));
        }
        Ok(status)
    }

    fn settings(&self) -> Result<Check> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Check {
            budget: self.budget.unwrap_or(if self.all.is_some() {
                BUDGET_FOR_EACH_OF_ALL
            } else {
                BUDGET
            }),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            jobs: self.jobs.map_or_else(cores, usize::from),
            seed: self.seed,
            last_line: self.last_line,
            scope: match &self.input {
                Some(path) => Scope::Input(own_input(path)?),
                None if self.samples => Scope::Samples,
                None => Scope::Everything,
            },
            keeps: !self.no_keep,
        })
    }

    /// The programs to check, from the positional arguments. The first argument names the problem,
    /// unless it looks like a program's file.
    fn entries(&self) -> Result<Vec<Entry>, Error> {
        let (subject, files) = match &self.words[..] {
            [first, files @ ..] if !is_program(first) => (Some(self.parts.named(first)?), files),
            [] => (self.parts.has_programs().then_some(Subject::Parts), &[][..]),
            files => (None, files),
        };
        match (subject, files, &self.command[..]) {
            (Some(subject), [], [_, ..]) => {
                let program =
                    Program::command(&self.command).given(self.language, Program::language);
                Ok(vec![Entry {
                    path: "command".into(),
                    files: self.command.iter().map(Into::into).collect(),
                    program,
                    number: None,
                    subject: Ok(subject),
                }])
            }
            _ if files.is_empty() || !self.command.is_empty() => {
                refusal(Message::new("no-program"))
            }
            _ if self
                .language
                .is_some_and(|language| !files.iter().any(|file| language.suits(file))) =>
            {
                refusal(Message::new("language-unused"))
            }
            (subject, ..) => {
                Ok(files.iter().map(|file| self.entry(file, subject.clone())).collect())
            }
        }
    }

    fn entries_under(&self, folder: &Path, locale: Locale) -> Result<Vec<Entry>, Error> {
        let sources = naming::sources_under(folder)?;
        let mut entries: Vec<Entry> =
            sources.iter().map(|source| self.entry(source, None)).collect();
        entries.retain(|entry| !entry.subject.as_ref().is_err_and(naming::names_none));
        if entries.is_empty() {
            return refusal(Message::new("no-sources").with("path", folder));
        }
        if entries.len() < sources.len() {
            voice::note(
                &Message::new("skipped-sources").with("count", sources.len() - entries.len()),
                locale,
            );
        }
        Ok(entries)
    }

    /// The entry for one source. If no problem is `given`, it is worked out from the file's path.
    fn entry(&self, file: &Path, given: Option<Subject>) -> Entry {
        let language = self.language.filter(|language| language.suits(file));
        let program = Program::file(file).given(language, Program::language);
        let (number, subject) =
            given.map_or_else(|| self.parts.of_source(file), |subject| (None, Ok(subject)));
        Entry { path: file.into(), files: vec![file.into()], program, number, subject }
    }
}

fn is_program(word: &Path) -> bool {
    !word.is_dir() && word.extension().is_some()
}

pub fn own_input(path: &Path) -> Result<String> {
    let bytes = input::read(path, MAX_INPUT_BYTES).map_err(|error| match error.downcast_ref() {
        Some(cause) => Error::cannot("read", path, cause),
        None => Error::Setup(
            Message::new("too-large").with("path", path).with("limit", MAX_INPUT_BYTES >> 20),
        ),
    })?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into()),
        _ => Ok(refusal(Message::new("not-utf8").with("path", path))?),
    }
}
