//! The languages, and what the judge allowed each.

use std::{path::Path, str::FromStr, time::Duration};

use crate::process::Limits;

/// A language, perhaps with a version. It is parsed from a name such as `c++17`, `pypy` or `kotlin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub(crate) kind: Kind,
    /// The year of a standard or an edition, as its compiler writes it.
    pub(crate) version: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    C,
    Cpp,
    Rust,
    Go,
    Java,
    Kotlin,
    Python,
    PyPy,
    Node,
    NodeModule,
}

impl From<Kind> for Language {
    fn from(kind: Kind) -> Self {
        Self { kind, version: None }
    }
}

impl Kind {
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "js" | "cjs" => Self::Node,
            "mjs" => Self::NodeModule,
            _ => return None,
        })
    }

    pub fn of_command(program: &Path) -> Option<Self> {
        Some(match program.file_stem()?.to_str()? {
            name if name.starts_with("pypy") => Self::PyPy,
            name if name.starts_with("python") || name == "py" => Self::Python,
            "java" | "kotlin" => Self::Java,
            "node" => Self::Node,
            _ => return None,
        })
    }

    pub fn is_python(self) -> bool {
        matches!(self, Self::Python | Self::PyPy)
    }

    pub fn is_script(self) -> bool {
        self.is_python() || matches!(self, Self::Node | Self::NodeModule)
    }

    pub fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn allowance(self, stated: Limits) -> Limits {
        let (time_factor, seconds, memory_factor, megabytes) = match self {
            Self::C | Self::Cpp | Self::Rust => (1, 0, 1, 0),
            Self::Go => (1, 2, 1, 512),
            Self::Java | Self::Kotlin => (2, 1, 2, 16),
            Self::Python => (3, 2, 2, 32),
            Self::PyPy => (3, 2, 2, 128),
            Self::Node | Self::NodeModule => (3, 2, 2, 0),
        };
        let time = stated.time * time_factor + Duration::from_secs(seconds);
        Limits::new(time, stated.megabytes * memory_factor + megabytes)
    }
}

impl Language {
    /// Whether a file of this name can be in the language. One with an unknown extension can.
    pub fn suits(self, file: &Path) -> bool {
        Kind::of_file(file).is_none_or(|own| {
            own == self.kind
                || own.is_python() && self.kind.is_python()
                || own.is_c() && self.kind.is_c()
        })
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.to_ascii_lowercase().replace([' ', '.'], "");
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let (kind, versions): (_, &[&'static str]) = match stem {
            "c" => (Some(Kind::C), &["90", "99", "11", "17"]),
            "c++" | "cpp" => (Some(Kind::Cpp), &["98", "11", "14", "17", "20", "23"]),
            "rust" => (Some(Kind::Rust), &["2015", "2018", "2021", "2024"]),
            "python" | "py" => (Some(Kind::Python), &["3"]),
            "pypy" => (Some(Kind::PyPy), &["3"]),
            "go" | "golang" => (Some(Kind::Go), &[]),
            "java" => (Some(Kind::Java), &[]),
            "kotlin" => (Some(Kind::Kotlin), &[]),
            "node" | "nodejs" | "js" | "javascript" => (Some(Kind::Node), &[]),
            _ => (None, &[]),
        };
        let version = versions.iter().copied().find(|&version| version == &name[stem.len()..]);
        let kind = kind.filter(|_| version.is_some() || stem == name).ok_or_else(|| {
            let names = "c, c99, c11, c++, c++14, c++17, c++20, c++23, rust, go, java, kotlin, python, pypy or node";
            format!("expected {names}")
        })?;
        Ok(Self { kind, version })
    }
}
