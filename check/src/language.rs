//! The languages: how each is built and run.

use std::{path::Path, str::FromStr};

/// One row of the table of languages. `build` and `run` are templates of command lines, in which
/// `build/recipe.rs` fills in the names in braces.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// The names that `--language` accepts. They also identify a command's language by its name.
    pub names: &'static [&'static str],
    /// The language's file extensions. A copy of a source file is given the first of them.
    pub extensions: &'static [&'static str],
    pub family: Family,
    /// The standards that the user may ask for. If the user names none, `usual_versions` are tried
    /// in order, starting with the one that the judge uses.
    versions: &'static [&'static str],
    pub usual_versions: &'static [&'static str],
    /// The environment variable that may name the compiler. `tools` has the compiler's usual names.
    pub variable: Option<&'static str>,
    pub tools: &'static [&'static str],
    /// The compiler's arguments. For a scripting language they only check the syntax.
    pub build: &'static str,
    pub run: &'static str,
    /// A minimal program. If even this fails to build, the toolchain is broken.
    pub trivial: &'static str,
    /// The lowest memory limit to apply. With less, the runtime could fail to start the program.
    pub least_megabytes: u64,
}

/// Languages whose sources are treated alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    C,
    Java,
    Python,
    Node,
    Other,
}

const C: Row = Row {
    names: &["c"],
    extensions: &["c"],
    family: Family::C,
    versions: &["90", "99", "11", "17"],
    usual_versions: &["11"],
    variable: Some("CC"),
    tools: &["gcc"],
    build: "-std=gnu{version} {c-flags} {file} -o {binary} -lm",
    run: "{built}/{binary}",
    trivial: "#include <stdio.h>\nint main(void) { return 0; }",
    least_megabytes: 16,
};
/// C++. C++17 is tried before C++20, which rejects some valid C++17 programs and changes the
/// behaviour of others.
const CPP: Row = Row {
    names: &["c++", "cpp"],
    extensions: &["cpp", "cc", "cxx", "c++"],
    versions: &["98", "11", "14", "17", "20", "23"],
    usual_versions: &["17", "20", "23"],
    variable: Some("CXX"),
    tools: &["g++"],
    build: "-std=gnu++{version} {c-flags} {file} -o {binary} -lm",
    trivial: "#include <vector>\nint main() { return std::vector<int>().size(); }",
    ..C
};
const UNVERSIONED: Row =
    Row { family: Family::Other, versions: &[], usual_versions: &[""], variable: None, ..C };
const RUST: Row = Row {
    names: &["rust"],
    extensions: &["rs"],
    versions: &["2015", "2018", "2021", "2024"],
    usual_versions: &["2021"],
    tools: &["rustc"],
    build: "-O {rust-macros} --edition {version} -A warnings {file} -o {binary}",
    trivial: "fn main() {}",
    ..UNVERSIONED
};
const GO: Row = Row {
    names: &["go", "golang"],
    extensions: &["go"],
    tools: &["go"],
    build: "build -o {binary} {file}",
    trivial: "package main\nfunc main() {}",
    least_megabytes: 64,
    ..UNVERSIONED
};
const JAVA: Row = Row {
    names: &["java"],
    extensions: &["java"],
    family: Family::Java,
    tools: &["javac"],
    build: "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -nowarn -d . {file}",
    run: "{java} -cp {built} {class}",
    trivial: "class Main {}",
    least_megabytes: 128,
    ..UNVERSIONED
};
const KOTLIN: Row = Row {
    names: &["kotlin"],
    extensions: &["kt"],
    family: Family::Other,
    tools: &["kotlinc"],
    build: "-J-Xmx1024m -nowarn -include-runtime -d main.jar {file}",
    run: "{java} -jar {built}/main.jar",
    trivial: "fun main() {}",
    ..JAVA
};
pub const PYTHON: Row = Row {
    names: &["python", "py"],
    extensions: &["py"],
    family: Family::Python,
    versions: &["3"],
    // On Windows, `python` may be a stub that opens the Microsoft Store, so `py` is tried first.
    tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    build: "-X utf8 -m py_compile {file}",
    run: "{tool} -X utf8 -B {script}",
    trivial: "",
    least_megabytes: 32,
    ..UNVERSIONED
};
pub const PYPY: Row =
    Row { names: &["pypy"], tools: &["pypy3", "pypy"], least_megabytes: 128, ..PYTHON };
const NODE: Row = Row {
    names: &["node", "nodejs", "js", "javascript"],
    extensions: &["js", "cjs"],
    family: Family::Node,
    versions: &[],
    tools: &["node"],
    build: "--check {file}",
    run: "{node} {script}",
    ..PYPY
};
const NODE_MODULE: Row = Row { extensions: &["mjs"], ..NODE };

static LANGUAGES: [Row; 10] = [C, CPP, RUST, GO, JAVA, KOTLIN, PYTHON, PYPY, NODE, NODE_MODULE];

/// A language, perhaps with a version. Parsed from a name such as `c++17`, `pypy` or `kotlin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub(crate) row: &'static Row,
    /// The year of a standard or an edition.
    pub(crate) version: Option<&'static str>,
}

impl From<&'static Row> for Language {
    fn from(row: &'static Row) -> Self {
        Self { row, version: None }
    }
}

impl Language {
    /// The language that a file's extension indicates. The browser extension BaekjoonHub can save
    /// solutions in a folder for each language, so a Python file under `PyPy3` is taken to be PyPy.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let row = LANGUAGES.iter().find(|row| row.extensions.contains(&extension.as_str()))?;
        let is_for_pypy = *row == PYTHON && path.iter().any(|folder| folder == "PyPy3");
        Some(if is_for_pypy { &PYPY } else { row }.into())
    }

    /// The language of a command, judged by the program's name. An unknown program is treated as C,
    /// and so gets C's limits.
    pub(crate) fn of_command(program: &Path) -> Self {
        let name = program.file_stem().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.iter().find(|row| row.names.contains(&name)).unwrap_or(&C).into()
    }

    /// Whether this language is a possible choice for a file, judging by the file's extension. A
    /// file with an unknown extension may be in any language.
    pub fn suits(self, file: &Path) -> bool {
        Self::of_file(file).is_none_or(|own| {
            own.row == self.row
                || own.family() == self.family()
                    && !matches!(own.family(), Family::Node | Family::Other)
        })
    }

    pub(crate) fn family(self) -> Family {
        self.row.family
    }

    pub(crate) fn is_script(self) -> bool {
        matches!(self.family(), Family::Python | Family::Node)
    }
}

pub fn asks_for_python_2(first_line: &str) -> bool {
    first_line.starts_with("#!") && first_line.contains("python2")
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.to_ascii_lowercase().replace([' ', '.'], "");
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let known = LANGUAGES.iter().find(|row| row.names.contains(&stem)).and_then(|row| {
            let version = row.versions.iter().copied().find(|&year| year == &name[stem.len()..]);
            (version.is_some() || stem == name).then_some(Self { row, version })
        });
        known.ok_or(
            "expected c, c99, c11, c++, c++14, c++17, c++20, c++23, rust, go, java, kotlin, python, pypy or node",
        )
    }
}
