//! Finding compilers and interpreters.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::PathBuf,
    process::{Command, Stdio},
    sync::OnceLock,
};

use super::Kind;
use crate::{Error, Result, os, say};

pub fn not_found(tool: &OsStr) -> Error {
    Error::Setup(say!("not-found", tool = tool.as_ref() as &std::path::Path))
}

fn find(tool: &OsStr) -> Result<OsString> {
    which::which(tool).map(Into::into).map_err(|_| not_found(tool))
}

/// The full path of the program that builds a language, and any words that go with it.
pub fn compiler(kind: Kind) -> Result<Vec<OsString>> {
    let name = match kind {
        Kind::C => return chosen("CC", "gcc"),
        Kind::Cpp => return chosen("CXX", "g++"),
        Kind::Python | Kind::PyPy => return Ok(vec![python(kind)?.program.clone().into()]),
        Kind::Rust => "rustc",
        Kind::Go => "go",
        Kind::Java => "javac",
        Kind::Kotlin => "kotlinc",
        Kind::Node | Kind::NodeModule => "node",
    };
    Ok(vec![find(name.as_ref())?])
}

/// The variable may hold a path with spaces, or several words such as `ccache gcc`.
fn chosen(variable: &str, usual: &str) -> Result<Vec<OsString>> {
    let line = env::var(variable).ok().filter(|line| !line.trim().is_empty());
    let line = line.as_deref().unwrap_or(usual);
    if let Ok(whole) = find(line.as_ref()) {
        return Ok(vec![whole]);
    }
    let mut words: Vec<OsString> = line.split_whitespace().map(Into::into).collect();
    words[0] = find(&words[0])?;
    Ok(words)
}

pub struct Python {
    program: PathBuf,
    /// Where it finds modules.
    pub path: Vec<PathBuf>,
}

/// The Python 3 behind a name, which may be a launcher that takes longer than a test, or a stub.
pub fn python(kind: Kind) -> Result<&'static Python> {
    static FOUND: [OnceLock<Option<Python>>; 2] = [OnceLock::new(), OnceLock::new()];
    let (found, names) = if kind == Kind::PyPy {
        (&FOUND[1], &["pypy3", "pypy"][..])
    } else {
        (&FOUND[0], os::PYTHONS)
    };
    let ask = |name: &&str| {
        let mut query = Command::new(find(name.as_ref()).ok()?);
        query.args([
            "-X",
            "utf8",
            "-c",
            "import sys; print(sys.executable, *sys.path[1:], sep=chr(10))",
        ]);
        let answer = String::from_utf8(query.stdin(Stdio::null()).output().ok()?.stdout).ok()?;
        let mut paths = answer.lines().map(PathBuf::from);
        Some(Python {
            program: paths.next().filter(|program| program.is_file())?,
            path: paths.collect(),
        })
    };
    let found = found.get_or_init(|| names.iter().find_map(ask));
    found.as_ref().ok_or_else(|| Error::Setup(say!("no-python", tool = names[0])))
}
