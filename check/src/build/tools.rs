//! Finding compilers and interpreters.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::PathBuf,
    process::{Command, Stdio},
    sync::OnceLock,
};

use super::Kind;
use crate::{Halt, Result, os, say};

pub fn not_found(tool: &OsStr) -> Halt {
    Halt::Setup(say!("not-found", tool = tool.as_ref() as &std::path::Path))
}

fn find(tool: &OsStr) -> Result<OsString> {
    which::which(tool).map(Into::into).map_err(|_| not_found(tool))
}

/// The full path of the program that builds a language, and any words that go with it.
pub fn compiler(kind: Kind) -> Result<Vec<OsString>> {
    static PYTHON: OnceLock<Option<OsString>> = OnceLock::new();
    static PYPY: OnceLock<Option<OsString>> = OnceLock::new();
    let python = |found: &OnceLock<Option<OsString>>, names: &[&str]| {
        let path = found.get_or_init(|| names.iter().copied().find_map(interpreter));
        Ok(vec![path.clone().ok_or_else(|| Halt::Setup(say!("no-python", tool = names[0])))?])
    };
    let name = match kind {
        Kind::C => return chosen("CC", "gcc"),
        Kind::Cpp => return chosen("CXX", "g++"),
        Kind::Python => return python(&PYTHON, os::PYTHONS),
        Kind::PyPy => return python(&PYPY, &["pypy3", "pypy"]),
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

/// The Python 3 behind a name, which may be a launcher that takes longer than a test, or a stub.
fn interpreter(name: &str) -> Option<OsString> {
    let mut query = Command::new(find(name.as_ref()).ok()?);
    query.args(["-X", "utf8", "-c", "import sys; print(sys.executable, flush=True)"]);
    let path = PathBuf::from(
        String::from_utf8(query.stdin(Stdio::null()).output().ok()?.stdout).ok()?.trim(),
    );
    path.is_file().then(|| path.into())
}
