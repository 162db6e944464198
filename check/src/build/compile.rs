//! Running a compiler, and deciding whether a failure is the fault of the source or the toolchain.

use std::{path::Path, process::Command, time::Duration};

use super::{
    Source,
    recipe::{self, Attempt, Purpose},
    source::TESTLIB,
    tools,
};
use crate::{
    Error, Result,
    limits::{Limits, Stop},
    os,
    process::{self, Ending},
    profile::Profile,
    say,
    scratch::Scratch,
};

const LIMITS: Limits = Limits::new(Duration::from_secs(120), 4096);
const SHOWN_LINES: usize = 25;
/// How compilers say that the disk is full.
const FULL_DISK: [&str; 4] =
    ["no space left on device", "not enough space on the disk", "quota exceeded", "file too large"];

/// The result of a build, or the compiler's error messages if the source does not compile.
pub type Built<T> = Result<T, String>;

#[derive(Clone, Copy)]
pub struct Compiler<'a> {
    pub purpose: Purpose,
    pub profile: &'static Profile,
    /// The memory limit that the program will run under.
    pub megabytes: u64,
    pub stop: Stop<'a>,
}

impl Compiler<'_> {
    pub(super) fn attempts(self, source: &Source) -> Result<Vec<Attempt>> {
        recipe::attempts(source, self.purpose, self.profile, self.megabytes)
    }

    /// Builds a source in a folder, and returns the version of the language that worked. A failure
    /// is blamed on the source only if the toolchain can build a trivial program.
    pub(super) fn compile(self, source: &Source, folder: &Path) -> Result<Built<&'static str>> {
        let mut complaints = vec![];
        for attempt in self.attempts(source)? {
            match self.attempt(source, &attempt, folder)? {
                Ok(()) => return Ok(Ok(attempt.version)),
                Err(complaint) => complaints.push(complaint),
            }
            missing_library(source, &complaints[0]).map_or(Ok(()), Err)?;
        }
        let trivial =
            Source { caller: None, ..source.with_text(source.language.row.trivial.into()) };
        let attempt = self.attempts(&trivial)?.swap_remove(0);
        if let Err(complaint) = self.attempt(&trivial, &attempt, &Scratch::new()?.path)? {
            let tool: &Path = attempt.line[0].as_ref();
            return Err(Error::Setup(say!("broken-toolchain", tool = tool, complaint = complaint)));
        }
        // Show the attempt with the fewest errors, as that is probably the standard that the source
        // was written for. Output that never names the source is skipped: it comes from a standard
        // that the compiler does not know.
        let about_it = complaints.iter().filter(|complaint| complaint.contains(&source.file()));
        let least = about_it.min_by_key(|complaint| complaint.matches("error").count());
        let shown: Vec<&str> = least.unwrap_or(&complaints[0]).lines().take(SHOWN_LINES).collect();
        Ok(Err(shown.join("\n").replace(&source.file(), &source.name())))
    }

    pub(super) fn attempt(
        self,
        source: &Source,
        attempt: &Attempt,
        folder: &Path,
    ) -> Result<Built<()>> {
        source.copy_to(folder)?;
        recipe::supply(source, folder)?;
        // A compiler that is killed cannot remove its temporary files, so they are directed to a
        // scratch folder that we remove.
        let scratch = Scratch::new()?;
        let mut command = Command::new(&attempt.line[0]);
        command.args(&attempt.line[1..]).current_dir(folder).envs(os::UTF8_LOCALE);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, &scratch.path)));
        command.envs(tools::header_variables());
        let run = process::run(command, "", LIMITS, folder, self.stop)?;
        if run.is_success() {
            return Ok(Ok(()));
        }
        let has_exited = matches!(run.ending, Ending::Exited(status) if status.code().is_some());
        let complaint = (run.stderr + &run.stdout).trim_end().to_owned();
        if FULL_DISK.iter().any(|sign| complaint.to_lowercase().contains(sign)) {
            let full = std::io::ErrorKind::StorageFull.into();
            return Err(Error::cannot("write", folder.parent().unwrap_or(folder), &full));
        }
        if !has_exited || complaint.contains("Killed signal terminated") {
            return Err(Error::Setup(say!("compiler-ended", file = source.name())));
        }
        Ok(Err(complaint))
    }
}

fn missing_library(source: &Source, complaint: &str) -> Option<Error> {
    let mut causes = complaint.lines().filter_map(|line| line.split_once("fatal error: "));
    let cause = causes.next()?.1.trim_start_matches('\'');
    if cause.starts_with("boost/") {
        return Some(Error::Setup(say!("no-boost", file = source.name())));
    }
    if cause.starts_with("ext/") {
        return Some(Error::Setup(say!("needs-gcc", file = source.name())));
    }
    let message = || say!("no-testlib", file = source.name(), folder = source.folder());
    cause.starts_with(TESTLIB).then(|| Error::Problem(message()))
}
