//! From a source to something that runs.

mod cache;
pub mod habits;
mod java;
mod language;
mod lexer;
mod recipe;
mod source;
pub mod tools;

use std::{path::Path, process::Command, time::Duration};

pub use self::{
    language::{Kind, Language},
    recipe::Purpose,
    source::{Source, read_text},
};
use self::{recipe::Attempt, source::TESTLIB};
use crate::{
    Error, Result,
    process::{Ending, Limits},
    runnable::{self, Cancel, Runnable},
    say,
};

const BUILD_LIMITS: Limits = Limits::new(Duration::from_secs(120), 4096);
const SHOWN_COMPILER_LINES: usize = 25;

/// A build, or the compiler's complaint about the source.
pub type Built<T> = std::result::Result<T, String>;

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub purpose: Purpose,
    /// What the program may use when it runs.
    pub megabytes: u64,
    pub is_cancelled: Cancel<'a>,
}

impl Builder<'_> {
    /// Builds afresh. With the program comes the version of its language that worked.
    pub fn build(self, source: &Source) -> Result<Built<(Runnable, &'static str)>> {
        let home = runnable::new_home()?;
        let version = match self.compile(source, home.path())? {
            Ok(version) => version,
            Err(complaint) => return Ok(Err(complaint)),
        };
        let line = recipe::run_line(source, home.path(), self.megabytes)?;
        Ok(Ok((Runnable::new(home, line, Some(source.clone())), version)))
    }

    /// Builds once for all checks. A script's faults show when it runs.
    pub fn build_cached(self, source: &Source) -> Result<Built<Runnable>> {
        let ready = |built: &Path| {
            let line = recipe::run_line(source, built, self.megabytes)?;
            Ok(Ok(Runnable::new(runnable::new_home()?, line, Some(source.clone()))))
        };
        if source.kind().is_python() {
            return self.quick_python(source).map(Ok);
        }
        if source.kind().is_script() {
            return ready(source.folder());
        }
        let attempts = recipe::attempts(source, self.purpose, self.megabytes)?;
        if let Some(entry) = cache::Entry::new(source, &attempts) {
            if entry.is_built() {
                return ready(&entry.folder);
            }
            if let Some(draft) = entry.draft() {
                match self.compile(source, draft.path())? {
                    Err(complaint) => return Ok(Err(complaint)),
                    Ok(_) if entry.keep(draft.path()) => return ready(&entry.folder),
                    Ok(_) => {}
                }
            }
        }
        Ok(self.build(source)?.map(|(runnable, _)| runnable))
    }

    /// Finding the installed packages can take most of a short run, so their folders are handed
    /// over, with the script's own. Only the names `exit` and `quit` are lost by that.
    fn quick_python(self, source: &Source) -> Result<Runnable> {
        let mut line = recipe::run_line(source, source.folder(), self.megabytes)?;
        let words: Vec<&str> =
            lexer::tokens(&source.text, "#").filter_map(lexer::Token::code).collect();
        let is_bare =
            |at: usize| matches!(words[at], "exit" | "quit") && (at == 0 || words[at - 1] != ".");
        if !(0..words.len()).any(is_bare) {
            line.insert(1, "-S".into());
        }
        let installed = tools::python(source.kind())?.path.iter().map(AsRef::as_ref);
        let path = std::env::join_paths([source.folder()].into_iter().chain(installed));
        let mut runnable = Runnable::new(runnable::new_home()?, line, Some(source.clone()));
        runnable.python_path = path.ok();
        Ok(runnable)
    }

    /// A failure is blamed on the source only if the toolchain can build a trivial one.
    fn compile(self, source: &Source, folder: &Path) -> Result<Built<&'static str>> {
        let mut complaints = vec![];
        for attempt in recipe::attempts(source, self.purpose, self.megabytes)? {
            match self.attempt(source, &attempt, folder)? {
                Ok(()) => return Ok(Ok(attempt.version)),
                Err(complaint) => complaints.push(complaint),
            }
        }
        let lacks = |header: &str| {
            let is_about_it = |line: &str| {
                line.contains("error")
                    && line.rsplit("error").next().is_some_and(|cause| cause.contains(header))
            };
            complaints[0].lines().any(is_about_it)
        };
        if lacks("bits/stdc++.h") {
            return Err(Error::Setup(say!("no-bits-header")));
        }
        if lacks(TESTLIB) {
            return Err(Error::Problem(say!(
                "no-testlib",
                file = source.name(),
                folder = source.folder()
            )));
        }
        let trivial = source.trivial();
        let attempt = recipe::attempts(&trivial, self.purpose, self.megabytes)?.swap_remove(0);
        if let Err(complaint) = self.attempt(&trivial, &attempt, runnable::new_home()?.path())? {
            let tool: &Path = attempt.line[0].as_ref();
            return Err(Error::Setup(say!("broken-toolchain", tool = tool, complaint = complaint)));
        }
        // The standard that the source was written for has the least to say, and one that the
        // compiler does not know says nothing about the source.
        let first = complaints[0].clone();
        complaints.retain(|complaint| complaint.contains(&source.file()));
        let least =
            complaints.into_iter().min_by_key(|complaint| complaint.matches("error").count());
        let shown: Vec<&str> =
            least.as_ref().unwrap_or(&first).lines().take(SHOWN_COMPILER_LINES).collect();
        Ok(Err(shown.join("\n").replace(&source.file(), &source.name())))
    }

    fn attempt(self, source: &Source, attempt: &Attempt, folder: &Path) -> Result<Built<()>> {
        source.copy_to(folder)?;
        let mut command = Command::new(&attempt.line[0]);
        command.args(&attempt.line[1..]).stdin(std::process::Stdio::null());
        command.current_dir(folder).envs(crate::os::UTF8_LOCALE);
        let run = runnable::start(command, BUILD_LIMITS, folder, self.is_cancelled)?;
        Ok(match run.ending {
            _ if run.is_success() => Ok(()),
            Ending::Exited(_) => Err((run.stderr + &run.stdout).trim_end().into()),
            _ => Err("The compiler ran out of time or memory.".into()),
        })
    }
}
