//! Checking each program in turn, and showing the results.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Mutex,
    time::{Duration, Instant},
};

use anyhow::Result;
use fewest_check::{
    Check, Error, Group, Jury, Locale, Message, Observer, Program, Report, Scope, Verdict,
};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use super::{
    subject::{Parts, Subject},
    voice,
};
use crate::{
    draw::{self, STRONG, check::Row, paint},
    input,
    output::{self, Out, Status},
    save,
};

/// A program, and the problem that it is for.
pub struct Entry {
    pub path: PathBuf,
    /// The files that the program may consist of: its source, or the words of its command.
    pub files: Vec<PathBuf>,
    pub program: Program,
    /// The problem's number, if that came from the path.
    pub number: Option<String>,
    pub subject: Result<Subject, Error>,
}

pub struct Round<'a> {
    pub check: Check,
    pub parts: &'a Parts,
    pub entries: Vec<Entry>,
    pub locale: Locale,
    pub is_json: bool,
    /// Whether the entries come from `--all`, which checks every source under a folder.
    pub is_all: bool,
    /// The loaded problems that are still needed, each with the accepted solutions that it was
    /// given to use as references.
    pub juries: HashMap<Subject, (Vec<PathBuf>, Rc<Jury>)>,
}

#[derive(Serialize)]
struct Line<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'a str>,
    #[serde(flatten)]
    result: T,
}

impl Round<'_> {
    fn is_group(&self) -> bool {
        self.is_all || self.entries.len() > 1
    }

    /// Checks every program in turn, and returns the worst status. An error with one program does
    /// not stop the others from being checked.
    pub fn run(&mut self, out: &mut Out, stop: &(dyn Fn() -> bool + Sync)) -> Result<Status> {
        let (mut groups, mut rows, mut worst) = (HashMap::new(), vec![], Status::Answered);
        for index in 0..self.entries.len() {
            let name = input::name(&self.entries[index].path);
            if self.is_group() && !self.is_json {
                let place = if self.is_all {
                    format!("{}/{} ", index + 1, self.entries.len())
                } else {
                    String::new()
                };
                writeln!(out, "{}", paint(STRONG, format!("── {place}{name}")))?;
            }
            out.flush()?;
            let outcome = self.check_one(index, &mut groups, stop);
            if matches!(outcome, Err(Error::Stopped))
                || outcome.is_ok() && stop() && self.is_group() && index + 1 < self.entries.len()
            {
                worst = Status::Interrupted;
            }
            if !matches!(outcome, Err(Error::Stopped)) {
                let entry = &self.entries[index];
                worst = worst.max(self.show(out, entry, &outcome)?);
                rows.push(Row::new(name, entry.number.clone(), outcome.as_ref().ok()));
            }
            if worst == Status::Interrupted || output::is_closed() {
                break;
            }
        }
        if self.is_group() && !self.is_json {
            draw::check::table(out, &rows, self.locale)?;
        }
        Ok(worst)
    }

    fn check_one(
        &mut self,
        index: usize,
        groups: &mut HashMap<Subject, Rc<Group>>,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Report, Error> {
        let subject = self.entries[index].subject.clone()?;
        let is_peer = |entry: &&Entry| entry.subject.as_ref().is_ok_and(|other| *other == subject);
        let stand_ins = self.parts.stand_ins(&subject, &self.entries[index].files)?;
        let jury = match self.juries.get(&subject) {
            Some((borrowed, jury)) if *borrowed == stand_ins => Rc::clone(jury),
            _ => Rc::new(Jury::new(self.parts.load(&subject, stand_ins.clone())?)),
        };
        let peers = || {
            Group::new(self.entries.iter().filter(is_peer).map(|entry| entry.program.clone()))
                .into()
        };
        let group = groups.remove(&subject).unwrap_or_else(peers);
        // With `--all` the problems would not all fit in memory, so each is dropped after its last
        // program.
        if self.is_all && !self.entries[index + 1..].iter().any(|entry| is_peer(&entry)) {
            self.juries.remove(&subject);
        } else {
            self.juries.insert(subject.clone(), (stand_ins, Rc::clone(&jury)));
            groups.insert(subject.clone(), Rc::clone(&group));
        }

        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(120));
        }
        let (locale, last_count) = (self.locale, Mutex::new(None));
        let progress = &|line: Message| {
            if !spinner.is_hidden() {
                spinner.set_message(line.text(locale));
            }
            if let (Ok(mut last), "progress-testing") = (last_count.lock(), line.id()) {
                *last = Some(line);
            }
        };
        let member = self.entries[..index].iter().filter(is_peer).count();
        let outcome = self.check.run(
            &jury,
            &group,
            member,
            Observer { stop, progress, clock: &Instant::now },
        );
        spinner.finish_and_clear();
        if let (Err(Error::Stopped), Ok(Some(count))) = (&outcome, last_count.into_inner()) {
            voice::note(&count, locale);
        }
        outcome
    }

    fn show(
        &self,
        out: &mut Out,
        entry: &Entry,
        outcome: &Result<Report, Error>,
    ) -> Result<Status> {
        let file = self.is_group().then(|| entry.path.to_string_lossy().into_owned());
        let problem = entry.number.as_deref();
        match outcome {
            Ok(result) if self.is_json => output::json(out, &Line { file, problem, result })?,
            Ok(report) => {
                let saved = self.saved(&entry.path, report);
                let is_full = self.check.scope == Scope::Everything;
                let view = draw::check::View {
                    number: problem,
                    saved: saved.as_deref(),
                    is_full,
                    locale: self.locale,
                };
                view.report(out, report)?;
                out.write_all(if self.is_group() { b"\n" } else { b"" })?;
            }
            Err(error) if self.is_json && self.is_group() => {
                output::json(
                    out,
                    &Line {
                        file,
                        problem,
                        result: serde_json::json!({ "error": error.to_string() }),
                    },
                )?;
            }
            Err(_) => {}
        }
        out.flush()?;
        Ok(match outcome.as_ref().map(|report| report.verdict) {
            Ok(Verdict::Passed) => Status::Answered,
            Ok(Verdict::NotJudged) => Status::NotProven,
            Ok(_) => Status::No,
            Err(error) => voice::refuse(error, self.locale),
        })
    }

    /// Saves a failing input that is too long to show, and returns the file's path. If saving
    /// fails, that is only a note, and the verdict is still shown.
    fn saved(&self, source: &Path, report: &Report) -> Option<PathBuf> {
        let failure =
            report.failure.as_ref().filter(|failure| !draw::check::fits(&failure.input))?;
        let stem = format!("{}-input", source.file_stem().unwrap_or_default().display());
        let tell = |error: &_| {
            voice::note(&Error::cannot("write", stem.as_ref(), error).message(), self.locale)
        };
        save::beside_others(&stem, &failure.input).inspect_err(tell).ok()
    }
}
