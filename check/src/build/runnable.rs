//! A program that is ready to run. Each run starts in an empty folder.

use std::{ffi::OsString, path::Path, process::Command};

use super::{Files, Runner, Shared, Source, Variant, function, room::Rooms};
use crate::{
    Result,
    limits::{Limits, Stop},
    os,
    process::{self, Run},
    profile::Profile,
    scratch::Scratch,
};

const ENVIRONMENT: [(&str, &str); 3] = [
    ("RUST_BACKTRACE", "0"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// Environment variables that change how a program runs and that the judge did not set, so they are
/// removed. `PYTHONUNBUFFERED`, for example, makes printing ten times slower.
const NOT_ON_THE_JUDGE: [&str; 5] =
    ["PYTHONUNBUFFERED", "PYTHONOPTIMIZE", "PYTHONDEVMODE", "PYTHONINSPECT", "NODE_OPTIONS"];

/// How a program was built.
pub struct Making {
    pub source: Source,
    pub profile: &'static Profile,
    pub megabytes: u64,
    /// Whether the build went through the cache, as a problem's own programs do.
    pub is_cached: bool,
}

pub struct Runnable {
    /// The scratch folder that holds the runs' working folders. Its path also marks the processes
    /// that the runs start, so that stray ones can be killed.
    home: Scratch,
    rooms: Rooms,
    pub(super) line: Vec<OsString>,
    /// How the program was built. `None` for a command that the user gave, which runs in the
    /// current folder.
    making: Option<Making>,
    files: Files,
    /// Whether each run gets its own copy of the script, so that a script that opens files beside
    /// itself finds that run's files.
    pub(super) copies_script: bool,
    /// Whether a Python script can import the modules beside its source.
    pub(super) imports_siblings: bool,
}

impl Runnable {
    pub(super) fn new(
        home: Scratch,
        line: Vec<OsString>,
        making: Option<Making>,
        files: Files,
    ) -> Self {
        let rooms = Rooms::default();
        Self { home, rooms, line, making, files, copies_script: false, imports_siblings: false }
    }

    pub fn command(line: Vec<OsString>) -> Result<Self> {
        Ok(Self::new(Scratch::new()?, line, None, Files::default()))
    }
}

impl Runner for Runnable {
    fn source(&self) -> Option<&Source> {
        self.making.as_ref().map(|making| &making.source)
    }

    fn variant(&self, variant: Variant, stop: Stop<'_>) -> Result<Option<Shared>> {
        self.making.as_ref().map_or(Ok(None), |making| making.variant(variant, stop))
    }

    fn run(
        &self,
        arguments: &[OsString],
        input: &str,
        limits: Limits,
        stop: Stop<'_>,
    ) -> Result<Run> {
        let home = &self.home.path;
        let mut command = Command::new(&self.line[0]);
        command.args(&self.line[1..]);
        // The user's own `PYTHONIOENCODING` would override Python's UTF-8 mode.
        command.args(arguments).env("PYTHONIOENCODING", "utf-8");
        let Some(source) = self.source() else {
            return process::run(command, input, limits, home, stop);
        };
        command.envs(ENVIRONMENT).envs(os::UTF8_LOCALE);
        for variable in NOT_ON_THE_JUDGE {
            command.env_remove(variable);
        }
        if self.imports_siblings {
            command.env("PYTHONPATH", source.folder());
        }
        self.rooms.lend(home, |room| {
            if self.copies_script {
                source.copy_to(room)?;
            }
            self.files.lay_out(room, input)?;
            command.current_dir(room);
            let mut run = process::run(command, input, limits, home, stop)?;
            if source.caller.is_some() {
                function::keep_the_answer(&mut run, source, input)?;
            } else if run.stdout.is_empty() {
                run.stdout = self.files.answer(room, limits).unwrap_or_default();
            }
            if !run.stderr.is_empty() {
                run.stderr = naming_the_original(run.stderr, source, [room, home]);
            }
            Ok(run)
        })
    }
}

/// Rewrites standard error so that tracebacks name the user's file, and not our copy of that file
/// in one of `folders`.
fn naming_the_original(mut stderr: String, source: &Source, folders: [&Path; 2]) -> String {
    let copy = source.file();
    for folder in folders {
        stderr = stderr.replace(&*folder.join(&copy).to_string_lossy(), &copy);
    }
    stderr.replace(&copy, &source.name())
}

impl Drop for Runnable {
    fn drop(&mut self) {
        os::kill_strays(&self.home.path);
    }
}
