//! A program that is ready to run, with a working folder for each job.

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use crate::{
    Error, Result,
    build::{Source, read_text, tools},
    cannot, os,
    process::{self, Ending, Limits, Run},
};

pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

/// One of the runs that go on at once.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub index: usize,
    pub is_cancelled: Cancel<'a>,
}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub input: &'a str,
    pub arguments: &'a [OsString],
    pub limits: Limits,
    /// Whether files that the source names stand in for its streams.
    pub supplies_files: bool,
}

impl<'a> Call<'a> {
    pub fn new(input: &'a str, limits: Limits) -> Self {
        Self { input, arguments: &[], limits, supplies_files: true }
    }
}

pub struct Runnable {
    home: TempDir,
    line: Vec<OsString>,
    /// A command has none, and runs in the current folder.
    pub source: Option<Source>,
    pub python_path: Option<OsString>,
}

const ENVIRONMENT: [(&str, &str); 3] = [
    ("RUST_BACKTRACE", "0"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub fn new_home() -> Result<TempDir> {
    TempDir::with_prefix("fewest-").map_err(cannot("write", &std::env::temp_dir()))
}

/// Runs a command whose processes are marked as `owner`'s.
pub fn start(
    command: Command,
    limits: Limits,
    owner: &Path,
    is_cancelled: Cancel<'_>,
) -> Result<Run> {
    let program = command.get_program().to_owned();
    match process::run(command, limits, owner, is_cancelled) {
        Ok(Run { ending: Ending::Cancelled, .. }) => Err(Error::Stopped),
        Ok(run) => Ok(run),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(tools::not_found(&program)),
        Err(error) => Err(cannot("run", program.as_ref())(error)),
    }
}

impl Runnable {
    pub fn new(home: TempDir, line: Vec<OsString>, source: Option<Source>) -> Self {
        Self { home, line, source, python_path: None }
    }

    /// What the user calls it.
    pub fn name(&self) -> String {
        self.source.as_ref().map(Source::name).unwrap_or_default()
    }

    fn folder(&self, job: Job<'_>) -> Result<PathBuf> {
        let folder = self.home.path().join(format!("job-{}", job.index));
        if !folder.exists() {
            fs::create_dir(&folder).map_err(cannot("write", &folder))?;
            self.source
                .iter()
                .filter(|source| source.kind().is_script())
                .try_for_each(|script| script.copy_to(&folder))?;
        }
        Ok(folder)
    }

    /// Writes a file where this job runs.
    pub fn place(&self, job: Job<'_>, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder(job)?.join(name);
        // Some file systems flush a file that is truncated and rewritten, which takes milliseconds.
        let _ = fs::remove_file(&path);
        fs::write(&path, text).map_err(cannot("write", &path))?;
        Ok(path)
    }

    /// The input is a file, as on a judge, so `/dev/stdin` can be opened and nothing blocks on it.
    pub fn run(&self, call: Call<'_>, job: Job<'_>) -> Result<Run> {
        let stdin = self.place(job, ".stdin", call.input)?;
        let mut command = Command::new(&self.line[0]);
        command.args(&self.line[1..]).args(call.arguments);
        command.stdin(File::open(&stdin).map_err(cannot("read", &stdin))?);
        let Some(source) = &self.source else {
            return start(command, call.limits, self.home.path(), job.is_cancelled);
        };
        let folder = self.folder(job)?;
        command.current_dir(&folder).envs(ENVIRONMENT).envs(os::UTF8_LOCALE);
        command.envs(self.python_path.iter().map(|path| ("PYTHONPATH", path)));
        for name in source.files.names() {
            let _ = fs::remove_file(folder.join(name));
        }
        for name in source.files.inputs.iter().filter(|_| call.supplies_files) {
            self.place(job, name, call.input)?;
        }
        let mut run = start(command, call.limits, self.home.path(), job.is_cancelled)?;
        if call.supplies_files && run.stdout.is_empty() {
            let read = |name| read_text(&folder.join(name), call.limits.output_megabytes).ok();
            run.stdout = source.files.outputs.iter().find_map(read).unwrap_or_default();
        }
        // Tracebacks name the user's file, and not its copy.
        let copy = source.file();
        for place in [folder.join(&copy), self.home.path().join(&copy)] {
            run.stderr = run.stderr.replace(&*place.to_string_lossy(), &copy);
        }
        run.stderr = run.stderr.replace(&copy, &source.name());
        Ok(run)
    }
}

impl Drop for Runnable {
    fn drop(&mut self) {
        os::kill_strays(self.home.path());
    }
}
