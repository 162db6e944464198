//! `fewest check`.

mod subject;
pub mod voice;

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::atomic::Ordering::SeqCst,
    time::Duration,
};

use anyhow::{Result, ensure};
use clap::value_parser;
use fewest_check::{
    Check, Error, Jury, Language, Locale, Message, Observer, Problem, Program, Report, Verdict,
};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use self::subject::{Parts, Subject};
use super::Configure;
use crate::{
    draw::{self, STRONG, paint},
    input, interrupt,
    output::{self, Out, Status},
    save, watch,
};

const EXAMPLES: &str = "\
This is not a sandbox: your program, and a problem's own programs, run with your rights.

Examples:
  fewest check 1107 solution.py
  fewest check 14939 Main.java other.cpp --budget 10
  fewest check problems/1260 my.py
  fewest check 1260 my.py --problems testcase-ac
  fewest check my.py --reference slow.py --generator gen.py
  fewest check 22251 -- ruby solution.rb
  fewest check 1107 --export tests";

/// Find a small input that breaks your solution to a problem
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(
    override_usage = "fewest check [OPTIONS] [PROBLEM] <FILE... | -- COMMAND... | --export DIR>"
)]
pub struct Args {
    /// The problem: a folder, a number, or the built-in 22251 (display), 1107 (remote) or 14939
    /// (lights). Then your sources: .c, .cpp, .rs, .go, .java, .kt, .py or .js, or an .exe
    #[arg(value_name = "PROBLEM|FILE", required_unless_present = "command")]
    words: Vec<PathBuf>,
    /// For any other language, the command that runs your program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Write a built-in problem's tests to this folder as .in and .ans files, and check nothing
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "language", "budget", "time_limit", "memory_limit", "jobs", "last_line"])]
    export: Option<PathBuf>,
    /// With --export: name the answers .out, as `oj test` needs
    #[arg(long, requires = "export")]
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
    /// A compiler or version, such as c++17, c99 or pypy
    #[arg(long, value_name = "NAME")]
    language: Option<Language>,
    /// The language of the output: en or ko [default: the system's]
    #[arg(long)]
    lang: Option<Locale>,
    /// Print one JSON object for each program, always in English
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    parts: Parts,
}

fn positive_seconds(text: &str) -> Result<Duration, String> {
    watch::seconds(text).and_then(|time| {
        if time.is_zero() { Err("expected more than 0 seconds".into()) } else { Ok(time) }
    })
}

#[derive(Serialize)]
struct Labelled<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    result: T,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let locale = voice::locale(self.lang, self.json);
        self.run_in(out, locale).or_else(|error| Ok(voice::refuse(&error.downcast()?, locale)))
    }

    fn run_in(&self, out: &mut Out, locale: Locale) -> Result<Status> {
        let (subject, files) = self.parts.subject(&self.words)?;
        let ways = [!files.is_empty(), !self.command.is_empty(), self.export.is_some()];
        ensure!(
            ways.iter().filter(|&&is_given| is_given).count() == 1,
            Error::Setup(Message::new("no-program"))
        );
        if !matches!(subject, Subject::Builtin(_)) {
            voice::note(&Message::new("rights"), locale);
        }
        let problem = self.parts.load(&subject)?;
        match &self.export {
            Some(folder) => self.export(out, &problem, folder, locale),
            None => self.check_each(out, &Jury::new(problem), files, locale),
        }
    }

    fn check(&self) -> Check {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Check {
            budget: self.budget,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            jobs: self.jobs.map_or_else(cores, usize::from),
            seed: self.seed,
            last_line: self.last_line,
        }
    }

    fn export(
        &self,
        out: &mut Out,
        problem: &Problem,
        folder: &Path,
        locale: Locale,
    ) -> Result<Status> {
        let tests = problem.export(folder, if self.for_oj { "out" } else { "ans" }, self.seed)?;
        if self.json {
            output::json(out, &serde_json::json!({ "tests": tests }))?;
        } else {
            writeln!(
                out,
                "{}",
                Message::new("exported").with("tests", tests).with("folder", folder).text(locale)
            )?;
        }
        Ok(Status::Answered)
    }

    fn programs<'f>(&self, files: &'f [PathBuf]) -> Result<Vec<(&'f Path, Program)>> {
        if files.is_empty() {
            return Ok(vec![(
                "command".as_ref(),
                Program::command(&self.command).given(self.language, Program::language),
            )]);
        }
        let language_of = |file: &Path| self.language.filter(|language| language.suits(file));
        ensure!(
            self.language.is_none() || files.iter().any(|file| language_of(file).is_some()),
            Error::Setup(Message::new("language-unused"))
        );
        Ok(files
            .iter()
            .map(|file| {
                (file.as_path(), Program::file(file).given(language_of(file), Program::language))
            })
            .collect())
    }

    /// A program that cannot be checked hides no other.
    fn check_each(
        &self,
        out: &mut Out,
        jury: &Jury,
        files: &[PathBuf],
        locale: Locale,
    ) -> Result<Status> {
        interrupt::install()?;
        interrupt::wind_up(true);
        let (is_group, mut results, mut worst) = (files.len() > 1, vec![], Status::Answered);
        for (path, program) in self.programs(files)? {
            let file = is_group.then(|| path.to_string_lossy().into_owned());
            if is_group && !self.json {
                writeln!(out, "{}", paint(STRONG, format!("── {}", input::name(path))))?;
            }
            out.flush()?;
            let report = match run(&self.check(), jury, &program, locale) {
                Err(Error::Stopped) => {
                    output::note(Message::new("stopped").text(locale));
                    worst = Status::Interrupted;
                    break;
                }
                Err(error) if is_group => {
                    if self.json {
                        output::json(
                            out,
                            &Labelled {
                                file,
                                result: serde_json::json!({ "error": error.to_string() }),
                            },
                        )?;
                    }
                    worst = worst.max(voice::refuse(&error, locale));
                    None
                }
                report => {
                    let report = report?;
                    self.show(out, path, &Labelled { file, result: &report }, locale)?;
                    worst = worst.max(match report.verdict {
                        Verdict::Passed => Status::Answered,
                        Verdict::NotJudged => Status::NotProven,
                        _ => Status::No,
                    });
                    Some(report)
                }
            };
            results.push((input::name(path), report));
        }
        if is_group && !self.json {
            draw::check::table(out, &results, locale)?;
        }
        Ok(worst)
    }

    fn show(
        &self,
        out: &mut Out,
        path: &Path,
        labelled: &Labelled<&Report>,
        locale: Locale,
    ) -> Result<()> {
        if self.json {
            return Ok(output::json(out, labelled)?);
        }
        let large =
            labelled.result.failure.as_ref().filter(|failure| !draw::check::fits(&failure.input));
        let stem = format!("{}-input", path.file_stem().unwrap_or_default().display());
        let saved = large
            .map(|failure| {
                save::beside_others(&stem, &failure.input)
                    .map_err(|error| Error::cannot("write", format!("{stem}.txt").as_ref(), &error))
            })
            .transpose()?;
        draw::check::report(out, labelled.result, saved.as_deref(), locale)?;
        Ok(out.write_all(if labelled.file.is_some() { b"\n" } else { b"" })?)
    }
}

fn run(check: &Check, jury: &Jury, program: &Program, locale: Locale) -> Result<Report, Error> {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    let stop = &|| interrupt::requested().load(SeqCst);
    let progress = &|line: Message| spinner.set_message(line.text(locale));
    check.run(jury, program, Observer { stop, progress })
}
