//! Finding compilers and interpreters.

use std::{
    collections::BTreeMap,
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Mutex,
};

use crate::{
    Error, Result,
    language::{Family, Row},
    lock, say,
};

const PATH_FLAGS: [&str; 5] = ["-I", "-L", "-isystem", "-iquote", "-idirafter"];

fn find(tool: &OsStr) -> Result<OsString> {
    let missing = |_| Error::Setup(say!("not-found", tool = Path::new(tool)));
    which::which(tool).map(Into::into).map_err(missing)
}

/// The command that builds a language: the full path of the compiler or interpreter, followed by
/// any arguments that the user's environment variable, such as `CC`, gives it.
pub fn compiler(row: &Row) -> Result<Vec<OsString>> {
    if row.family == Family::Python {
        let found = row.tools.iter().find_map(|name| python_behind(name.as_ref()));
        return Ok(vec![
            found.ok_or_else(|| Error::Setup(say!("no-python", tool = row.tools[0])))?,
        ]);
    }
    // The environment variable may hold a path with spaces, or a command such as `ccache gcc`.
    let line =
        row.variable.and_then(|name| env::var(name).ok()).filter(|line| !line.trim().is_empty());
    let line = line.as_deref().unwrap_or(row.tools[0]);
    if let Ok(whole) = find(line.as_ref()) {
        return Ok(vec![whole]);
    }
    let mut words: Vec<OsString> = line.split_whitespace().map(Into::into).collect();
    words[0] = find(&words[0])?;
    // The compiler runs in another folder, so the paths in its options are made absolute.
    for at in 1..words.len() {
        let word = words[at].to_string_lossy().into_owned();
        let follows_a_flag = PATH_FLAGS.iter().any(|flag| words[at - 1] == *flag);
        let own_flag = PATH_FLAGS.into_iter().find(|flag| word.starts_with(flag));
        if let Some(flag) = own_flag.or(follows_a_flag.then_some(""))
            && let Ok(path) = std::path::absolute(&word[flag.len()..])
        {
            words[at] = [flag.as_ref(), path.as_os_str()].into_iter().collect();
        }
    }
    Ok(words)
}

/// The environment variables that list header folders, with each folder made absolute.
pub fn header_variables() -> impl Iterator<Item = (&'static str, OsString)> {
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].into_iter().filter_map(|name| {
        let folders = env::var_os(name)?;
        Some((
            name,
            env::join_paths(env::split_paths(&folders).flat_map(std::path::absolute)).ok()?,
        ))
    })
}

/// The path of the `java` that is installed beside `javac`, or else of the first on the `PATH`. The
/// first on the `PATH` may be an older version, which cannot run what this `javac` compiles.
pub fn java() -> Result<OsString> {
    let javac = which::which("javac").ok().map(|javac| javac.canonicalize().unwrap_or(javac));
    let beside =
        javac.map(|javac| javac.with_file_name(format!("java{}", env::consts::EXE_SUFFIX)));
    beside
        .filter(|java| java.is_file())
        .map_or_else(|| find("java".as_ref()), |java| Ok(plain(java)))
}

/// Removes the `\\?\` that Windows puts before a canonical path. Java fails to start from a path
/// with that prefix.
fn plain(path: PathBuf) -> OsString {
    let stripped = path.to_str().and_then(|path| path.strip_prefix(r"\\?\")).map(OsString::from);
    stripped.unwrap_or(path.into())
}

/// The path of the real Python 3 interpreter that a command name starts, if there is one. The
/// command itself may be a launcher that takes longer than a test, or a stub that runs nothing.
pub fn python_behind(name: &OsStr) -> Option<OsString> {
    static FOUND: Mutex<BTreeMap<OsString, Option<OsString>>> = Mutex::new(BTreeMap::new());
    let ask = || {
        let query = ["-X", "utf8", "-c", "import sys; print(sys.executable)"];
        let answer = printed_by(&[find(name).ok()?], &query)?;
        Path::new(answer.trim_end()).is_file().then(|| answer.trim_end().into())
    };
    lock(&FOUND).entry(name.into()).or_insert_with(ask).clone()
}

/// Whether this compiler's `long` has 32 bits, as on Windows. On the online judge it had 64.
pub fn has_narrow_long(row: &Row) -> bool {
    let macros =
        compiler(row).ok().and_then(|line| printed_by(&line, &["-dM", "-E", "-x", "c", "-"]));
    macros.is_some_and(|macros| macros.contains("#define __SIZEOF_LONG__ 4"))
}

fn printed_by(line: &[OsString], arguments: &[&str]) -> Option<String> {
    let output =
        Command::new(&line[0]).args(&line[1..]).args(arguments).stdin(Stdio::null()).output();
    String::from_utf8(output.ok()?.stdout).ok()
}
