//! How each language is built and run, and what the judge allows it.

use std::{ffi::OsString, path::Path, time::Duration};

use crate::{java, os, process::Limits};

pub const EXTENSIONS: &str = ".c, .cpp, .java, .py, .js or .rs";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    JavaScript {
        is_module: bool,
    },
    /// A command that gets no allowances.
    Other,
}

/// The steps that turn a source into runs, all within one folder.
pub struct Recipe {
    pub file: String,
    pub source: String,
    pub build: Vec<OsString>,
    pub run: Vec<OsString>,
}

impl Language {
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" => Self::JavaScript { is_module: false },
            "mjs" => Self::JavaScript { is_module: true },
            _ => return None,
        })
    }

    pub fn of_command(program: &Path) -> Self {
        match program.file_stem().and_then(|name| name.to_str()).unwrap_or_default() {
            name if name.starts_with("python") || name.starts_with("pypy") => Self::Python,
            "java" | "kotlin" => Self::Java,
            "node" => Self::JavaScript { is_module: false },
            _ => Self::Other,
        }
    }

    pub fn allowance(self, stated: Limits) -> Limits {
        let (time_factor, seconds, memory_factor, megabytes) = match self {
            Self::Java => (2, 1, 2, 16),
            Self::Python => (3, 2, 2, 32),
            Self::JavaScript { .. } => (3, 2, 2, 0),
            Self::C | Self::Cpp | Self::Rust | Self::Other => (1, 0, 1, 0),
        };
        Limits {
            time: stated.time * time_factor + Duration::from_secs(seconds),
            megabytes: stated.megabytes * memory_factor + megabytes,
        }
    }

    pub fn recipe(self, source: &str, folder: &Path, megabytes: u64) -> Recipe {
        let words = |line: &str| line.split_whitespace().map(OsString::from).collect::<Vec<_>>();
        let recipe = |file: &str, build: &str, run: Vec<OsString>| Recipe {
            file: file.into(),
            source: source.into(),
            build: words(build),
            run,
        };
        let binary = format!("main{}", std::env::consts::EXE_SUFFIX);
        let native = |file: &str, compiler: &str, after: &str| {
            recipe(
                file,
                &format!("{compiler} {file} -o {binary} {after}"),
                vec![folder.join(&binary).into()],
            )
        };
        // Runtimes refuse larger stacks, and need some room beyond what they are told.
        let stack = (megabytes.min(1024) * 7 / 8).max(1);
        match self {
            Self::C | Self::Other => native(
                "main.c",
                "gcc -O2 -DONLINE_JUDGE -std=gnu11",
                &format!("-lm {}", os::stack_flag(megabytes)),
            ),
            Self::Cpp => native(
                "main.cpp",
                "g++ -O2 -DONLINE_JUDGE -std=gnu++20",
                &os::stack_flag(megabytes),
            ),
            Self::Rust => {
                native("main.rs", "rustc -O --cfg ONLINE_JUDGE --edition 2021 -A warnings", "")
            }
            Self::Java => {
                let java::Names { file, main_class } = java::names(source);
                let run = format!(
                    "java -Xmx{megabytes}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -cp . {main_class}"
                );
                recipe(&file, &format!("javac -encoding UTF-8 -nowarn -d . {file}"), words(&run))
            }
            Self::Python => {
                let build = format!("{} -m py_compile main.py", os::PYTHON);
                Recipe {
                    source: without_coding_line(source),
                    ..recipe("main.py", &build, words(&format!("{} -X utf8 main.py", os::PYTHON)))
                }
            }
            Self::JavaScript { is_module } => {
                let file = if is_module { "main.mjs" } else { "main.js" };
                let run = format!(
                    "node --max-old-space-size={megabytes} {} {file}",
                    os::node_stack_flag(stack)
                );
                Recipe {
                    source: os::with_portable_stdin(source),
                    ..recipe(file, &format!("node --check {file}"), words(&run))
                }
            }
        }
    }
}

/// The copy is UTF-8, whatever encoding the original declares in its first two lines.
fn without_coding_line(source: &str) -> String {
    let lines = source.split_inclusive('\n').enumerate();
    lines
        .map(
            |(index, line)| {
                if index < 2 && line.trim_start().starts_with('#') { "\n" } else { line }
            },
        )
        .collect()
}
