//! The command lines that build and run each language.

use std::{ffi::OsString, path::Path};

use super::{Kind, Source, java, tools};
use crate::{Result, os};

pub const BINARY: &str = if cfg!(windows) { "main.exe" } else { "main" };
const JAR: &str = "main.jar";

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A learner's program or a reference.
    Solving,
    /// Finding the line of a fault in C or C++.
    Sanitizing,
    /// A generator, validator or checker. With `testlib.h`, optimizing doubles the time to build.
    Helping,
}

/// One way to build a source, in the folder that holds it.
pub struct Attempt {
    pub line: Vec<OsString>,
    pub version: &'static str,
}

fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}

/// What the copy of a source is called.
pub fn file(kind: Kind, text: &str) -> String {
    let extension = match kind {
        Kind::Java => return java::names(text).file,
        Kind::C => "c",
        Kind::Cpp => "cpp",
        Kind::Rust => "rs",
        Kind::Go => "go",
        Kind::Kotlin => "kt",
        Kind::Python | Kind::PyPy => "py",
        Kind::Node => "js",
        Kind::NodeModule => "mjs",
    };
    format!("main.{extension}")
}

/// The file that shows that a build is complete.
pub fn product(source: &Source) -> String {
    match source.kind() {
        Kind::Java => java::names(&source.text).main_class.replace('.', "/") + ".class",
        Kind::Kotlin => JAR.into(),
        _ => BINARY.into(),
    }
}

/// A program that any working toolchain builds.
pub fn trivial(kind: Kind) -> &'static str {
    match kind {
        Kind::C => "#include <stdio.h>\nint main(void) { return 0; }",
        Kind::Cpp => "#include <vector>\nint main() { return std::vector<int>().size(); }",
        Kind::Rust => "fn main() {}",
        Kind::Go => "package main\nfunc main() {}",
        Kind::Java => "class Main {}",
        Kind::Kotlin => "fun main() {}",
        Kind::Python | Kind::PyPy | Kind::Node | Kind::NodeModule => "",
    }
}

/// The judge's way comes first. C++20 refuses some valid C++17, and runs some differently.
pub fn attempts(source: &Source, purpose: Purpose, megabytes: u64) -> Result<Vec<Attempt>> {
    let (kind, file) = (source.kind(), source.file());
    let usual: &[&str] = match kind {
        Kind::C => &["11"],
        Kind::Cpp => &["17", "20", "23"],
        Kind::Rust => &["2021"],
        _ => &[""],
    };
    let flags = match purpose {
        Purpose::Solving => "-O2",
        Purpose::Sanitizing => {
            "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
        }
        // Without the macro, testlib on Windows demands CR LF.
        Purpose::Helping => "-O0 -DFOR_LINUX",
    };
    let stack = os::stack_flag(megabytes);
    let native = format!("{flags} -DONLINE_JUDGE -DBOJ -I. {file} -o {BINARY} -lm {stack}");
    let attempt = |version: &'static str| {
        let arguments = match kind {
            Kind::C => format!("-std=gnu{version} {native}"),
            // Older compilers know C++23 only by its working name.
            Kind::Cpp => format!("-std=gnu++{} {native}", version.replace("23", "2b")),
            Kind::Rust => {
                format!("-O --cfg ONLINE_JUDGE --edition {version} -A warnings {file} -o {BINARY}")
            }
            Kind::Go => format!("build -o {BINARY} {file}"),
            Kind::Java => format!("-encoding UTF-8 -nowarn -d . {file}"),
            Kind::Kotlin => format!("-J-Xmx1024m -nowarn -include-runtime -d {JAR} {file}"),
            Kind::Python | Kind::PyPy => format!("-X utf8 -m py_compile {file}"),
            Kind::Node | Kind::NodeModule => format!("--check {file}"),
        };
        Ok(Attempt { line: [tools::compiler(kind)?, words(&arguments)].concat(), version })
    };
    let chosen = source.language.version.map(|version| [version]);
    chosen.as_ref().map_or(usual, |chosen| chosen).iter().copied().map(attempt).collect()
}

/// `built` holds what was compiled. A script is in the folder where it runs.
pub fn run_line(source: &Source, built: &Path, megabytes: u64) -> Result<Vec<OsString>> {
    let (kind, file) = (source.kind(), source.file());
    // Runtimes refuse larger stacks, and need some room beyond what they are told.
    let stack = (megabytes.min(1024) * 7 / 8).max(1);
    let java = || {
        let flags =
            "-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";
        words(&format!("java -Xmx{megabytes}m -Xss{stack}m {flags}"))
    };
    let script =
        |flags: &str| Ok([tools::compiler(kind)?, words(flags), vec![(&file).into()]].concat());
    Ok(match kind {
        Kind::C | Kind::Cpp | Kind::Rust | Kind::Go => vec![built.join(BINARY).into()],
        Kind::Java => {
            let class = java::names(&source.text).main_class;
            [java(), vec!["-cp".into(), built.into(), class.into()]].concat()
        }
        Kind::Kotlin => [java(), vec!["-jar".into(), built.join(JAR).into()]].concat(),
        Kind::Python | Kind::PyPy => return script("-X utf8 -B"),
        Kind::Node | Kind::NodeModule => {
            return script(&format!(
                "--max-old-space-size={megabytes} {}",
                os::node_stack_flag(stack)
            ));
        }
    })
}
