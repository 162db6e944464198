//! Building a learner's program, once, in a temporary folder.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    Error, Result, cannot,
    language::{EXTENSIONS, Language},
    os,
    process::{self, Ending, Limits, Run},
};

const MAX_SOURCE_BYTES: u64 = 4 << 20;
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), megabytes: 4096 };
const SHOWN_COMPILER_LINES: usize = 25;

/// A program to check.
#[derive(Clone, Debug)]
pub struct Program(Origin);

#[derive(Clone, Debug)]
enum Origin {
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Program {
    /// A source file in C, C++, Java, Python, JavaScript or Rust, told by its extension.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self(Origin::File(path.into()))
    }

    /// A command and its arguments. It runs in the current folder, and never through a shell.
    pub fn command(words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self(Origin::Command(words.into_iter().map(Into::into).collect()))
    }

    pub(crate) fn language(&self) -> Result<Language> {
        match &self.0 {
            Origin::File(path) => Language::of_file(path).ok_or_else(|| {
                let path = path.display();
                Error::Setup(format!("{path} does not end in {EXTENSIONS}; for anything else, give the command that runs it after `--`"))
            }),
            Origin::Command(words) => match words.first() {
                Some(program) => Ok(Language::of_command(Path::new(program))),
                None => Err(Error::Setup("the command is empty".into())),
            },
        }
    }

    pub(crate) fn build(&self, limits: Limits, stop: &AtomicBool) -> Result<Built> {
        let folder = TempDir::with_prefix("fewest-").map_err(cannot("make a temporary folder"))?;
        let path = match &self.0 {
            Origin::File(path) => path,
            Origin::Command(words) => {
                return Ok(Built::Ready(Runnable { folder, words: words.clone(), source: None }));
            }
        };
        let language = self.language()?;
        let recipe = language.recipe(&read_source(path)?, folder.path(), limits.megabytes);
        fs::write(folder.path().join(&recipe.file), &recipe.source)
            .map_err(cannot("copy the source"))?;
        let mut runnable = Runnable { folder, words: recipe.run, source: Some(recipe.source) };

        let tool = |words: &[OsString]| {
            runnable.start(words, Stdio::null(), BUILD_LIMITS, &|| stop.load(SeqCst))
        };
        let build = tool(&recipe.build)?;
        match build.ending {
            Ending::Cancelled => return Err(Error::Stopped { tests: 0 }),
            Ending::Exited(status) if status.success() => {}
            Ending::Exited(_) => {
                let message =
                    build.stderr.lines().chain(build.stdout.lines()).take(SHOWN_COMPILER_LINES);
                return Ok(Built::Rejected(message.collect::<Vec<_>>().join("\n")));
            }
            _ => return Ok(Built::Rejected("The compiler ran out of time or memory.".into())),
        }
        // `python3` is often a launcher script that takes longer than a test.
        if language == Language::Python {
            let query = tool(
                &[os::PYTHON, "-X", "utf8", "-c", "import sys; print(sys.executable)"]
                    .map(OsString::from),
            )?;
            if Path::new(query.stdout.trim()).is_file() {
                runnable.words[0] = query.stdout.trim().into();
            }
        }
        Ok(Built::Ready(runnable))
    }
}

/// Bytes that are not UTF-8, such as comments in CP949, become `_`, which every compiler takes.
fn read_source(path: &Path) -> Result<String> {
    let mut bytes = vec![];
    let read =
        File::open(path).and_then(|file| file.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(cannot(format!("read {}", path.display())))? as u64 > MAX_SOURCE_BYTES {
        return Err(Error::Setup(format!(
            "{} is past the limit of {} MiB for a source",
            path.display(),
            MAX_SOURCE_BYTES >> 20
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace(char::REPLACEMENT_CHARACTER, "_"))
}

pub(crate) enum Built {
    Ready(Runnable),
    /// The compiler's message.
    Rejected(String),
}

pub(crate) struct Runnable {
    folder: TempDir,
    words: Vec<OsString>,
    /// `None` for a command.
    source: Option<String>,
}

impl Runnable {
    pub fn source(&self) -> &str {
        self.source.as_deref().unwrap_or_default()
    }

    /// The input is a file, as on a judge, so `/dev/stdin` can be opened and nothing blocks on it.
    pub fn run(
        &self,
        input: &str,
        job: usize,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let path = self.folder.path().join(format!(".stdin-{job}"));
        // Some file systems flush a file that is truncated and rewritten, which takes milliseconds.
        let _ = fs::remove_file(&path);
        let stdin = fs::write(&path, input)
            .and_then(|()| File::open(&path))
            .map_err(cannot("write a test"))?;
        self.start(&self.words, stdin.into(), limits, is_cancelled)
    }

    fn start(
        &self,
        words: &[OsString],
        stdin: Stdio,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(stdin);
        if self.source.is_some() {
            command.current_dir(&self.folder).env("RUST_BACKTRACE", "0").envs(os::UTF8_LOCALE);
        }
        let name = words[0].display();
        process::run(command, limits, self.folder.path(), is_cancelled).map_err(|error| match error
            .kind()
        {
            io::ErrorKind::NotFound => Error::Setup(format!(
                "`{name}` was not found; install it, or add its folder to PATH"
            )),
            _ => cannot(format!("run `{name}`"))(error),
        })
    }
}

impl Drop for Runnable {
    fn drop(&mut self) {
        os::kill_strays(self.folder.path());
    }
}
