//! A source file and its headers, ready to be copied to where they are built.

use std::{
    collections::BTreeMap,
    fs,
    path::{Component, Path, PathBuf},
};

use super::{
    java,
    lexer::{self, Token},
    tools,
};
use crate::{Language, Result, cannot, language::Family, message, text};

const MAX_MEBIBYTES: u64 = 4;
pub const TESTLIB: &str = "testlib.h";

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    pub encoding: Encoding,
    /// The text of each local header that is included, by its path from the source's folder.
    pub headers: BTreeMap<String, String>,
    /// Dummy folders, such as `_/`, in which the copy of the source is put, so that a header such
    /// as `../lib/a.h` still lands inside the build folder.
    pub nest: String,
    /// Whether every file in the source's folder belongs to the program. If so, those files are
    /// copied to the folder where the program runs.
    pub owns_its_folder: bool,
    /// The wrapper that calls the source, if the source is a function and not a whole program.
    pub caller: Option<Caller>,
}

/// A wrapper program that is built beside a source that only defines a function, and calls that
/// function.
#[derive(Clone)]
pub struct Caller {
    pub file: &'static str,
    pub text: String,
}

/// How the file's bytes became [`Source::text`].
#[derive(Clone, PartialEq)]
pub enum Encoding {
    /// The bytes were plain UTF-8, and are unchanged.
    Plain,
    /// The bytes were UTF-16, or had a byte order mark, or were invalid UTF-8 only inside comments.
    Converted,
    /// The Python source names its own encoding, so Python is given these bytes.
    Declared(Vec<u8>),
    /// Some of this file's code is not UTF-8, so the program may not do what its author wrote.
    Lossy(PathBuf),
}

impl Source {
    /// Reads a source and the local headers that it includes. Headers are looked for beside the
    /// file and in `libraries`, and `testlib.h` also in the folders above those.
    pub fn read(path: &Path, language: Language, libraries: &[PathBuf]) -> Result<Self> {
        let (text, encoding) = read_code(path, language)?;
        let path = std::path::absolute(path).map_err(cannot("read", path))?;
        let (headers, nest, owns_its_folder, caller) = Default::default();
        let mut source =
            Self { path, language, text, encoding, headers, nest, owns_its_folder, caller };
        if language.family() == Family::C {
            source.gather_headers(libraries)?;
        }
        Ok(source)
    }

    /// A copy with different code, but the same path, language and headers.
    pub fn with_text(&self, text: String) -> Self {
        Self { text, encoding: Encoding::Converted, ..self.clone() }
    }

    /// The name of the user's file, as messages show it.
    pub fn name(&self) -> String {
        message::name(self.path.file_name().unwrap_or_default().as_ref())
    }

    /// The path of the source's copy, relative to the build folder.
    pub fn file(&self) -> String {
        match self.language.family() {
            Family::Java => java::names(&self.text).file,
            _ => format!("{}main.{}", self.nest, self.language.row.extensions[0]),
        }
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token<'_>> {
        lexer::tokens(&self.text, self.language.family())
    }

    /// The relative path and the contents of each file that a build reads.
    pub fn contents(&self) -> impl Iterator<Item = (String, &[u8])> {
        let own = match &self.encoding {
            Encoding::Declared(bytes) => bytes,
            _ => self.text.as_bytes(),
        };
        let headers =
            self.headers.iter().map(|(name, text)| (joined(&self.nest, name), text.as_bytes()));
        let caller =
            self.caller.as_ref().map(|caller| (caller.file.into(), caller.text.as_bytes()));
        headers.chain([(self.file(), own)]).chain(caller)
    }

    pub fn copy_to(&self, folder: &Path) -> Result<()> {
        self.contents().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))
    }

    /// Whether the source uses `long` and the local compiler gives that type 32 bits. On the online
    /// judge it had 64.
    pub fn has_narrow_long(&self) -> bool {
        self.uses_long() && tools::has_narrow_long(self.language.row)
    }

    /// Whether the source uses the C type `long`, or a literal such as `1L`. The width of that type
    /// depends on the platform.
    fn uses_long(&self) -> bool {
        let words: Vec<&str> = self.tokens().filter_map(Token::code).collect();
        let is_literal = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_digit()) && word.matches(['l', 'L']).count() == 1
        };
        // Each item is a run of keywords that names one type, such as `unsigned long long`.
        let mut types = words.split(|word| !["long", "double", "int", "unsigned"].contains(word));
        let is_long = |name: &[&str]| {
            name.iter().filter(|&&word| word == "long").count() == 1 && !name.contains(&"double")
        };
        let is_whole = |pair: &[&str]| pair[0] != "." && is_literal(pair[1]);
        self.language.family() == Family::C
            && (types.any(is_long) || words.windows(2).any(is_whole))
    }

    fn gather_headers(&mut self, libraries: &[PathBuf]) -> Result<()> {
        let homes = [&[self.folder().to_owned()], libraries].concat();
        let mut wanted = includes("", &self.text);
        while let Some(name) = wanted.pop() {
            let beside = homes.iter().map(|home| home.join(&name)).find(|path| path.is_file());
            let above = || homes.iter().find_map(|home| find_testlib(home));
            let found = beside.or_else(|| (name == TESTLIB).then(above)?);
            if let Some(path) = found.filter(|_| !self.headers.contains_key(&name)) {
                let (text, encoding) = read_code(&path, self.language)?;
                if matches!(encoding, Encoding::Lossy(_)) {
                    self.encoding = encoding;
                }
                wanted.extend(includes(name.rsplit_once('/').unwrap_or_default().0, &text));
                self.nest = "_/".repeat(name.matches("../").count()).max(self.nest.clone());
                self.headers.insert(name, text);
            }
        }
        Ok(())
    }
}

/// Writes a file, and creates any missing folders above it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, bytes)).map_err(cannot("write", path))
}

/// Whether a relative path cannot leave the folder that it starts in.
pub fn stays_inside(path: &str) -> bool {
    let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    !path.is_empty() && !path.contains(['\\', ':']) && Path::new(path).components().all(is_inside)
}

fn read_code(path: &Path, language: Language) -> Result<(String, Encoding)> {
    let bytes = text::read_bytes(path, MAX_MEBIBYTES)?;
    let (text, is_lossy) = text::decode(&bytes);
    let mut tokens = lexer::tokens(&text, language.family());
    let encoding = if text.as_bytes() == bytes {
        Encoding::Plain
    } else if is_lossy && language.family() == Family::Python && declares_an_encoding(&text) {
        Encoding::Declared(bytes)
    } else if is_lossy && tokens.any(|token| token.text().contains(is_misread)) {
        Encoding::Lossy(path.into())
    } else {
        Encoding::Converted
    };
    drop(tokens);
    Ok((text, encoding))
}

/// Whether a character is probably the result of reading another encoding as UTF-8. Two-byte
/// characters count too, as some byte pairs, such as CP949's 홀 and 짝, happen to be valid UTF-8.
fn is_misread(symbol: char) -> bool {
    symbol == char::REPLACEMENT_CHARACTER || symbol.len_utf8() == 2
}

/// Whether a Python source has a `coding` comment (PEP 263) that names a non-UTF encoding.
fn declares_an_encoding(python: &str) -> bool {
    let comments = python.lines().take(2).filter(|line| line.trim_start().starts_with('#'));
    let mut names =
        comments.filter_map(|line| line.split_once("coding")?.1.strip_prefix([':', '=']));
    names.next().is_some_and(|name| !name.trim_start().to_lowercase().starts_with("utf"))
}

/// The candidate paths of the headers that `text` includes. Each header may be relative to
/// `folder`, which holds the including file, or to the main source's folder.
fn includes(folder: &str, text: &str) -> Vec<String> {
    let places = |line: &'_ str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let name = rest.trim_start().strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
        let is_relative = !name.starts_with(['/', '\\']) && !name.contains(':');
        is_relative.then(|| [joined(folder, name), joined("", name)])
    };
    text.lines().filter_map(places).flatten().filter(|name| name.contains('.')).collect()
}

/// Joins two paths and normalises the result, so that it has no `.`, and `..` only at its start.
fn joined(folder: &str, name: &str) -> String {
    let mut parts = vec![];
    for part in folder.split('/').chain(name.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn find_testlib(home: &Path) -> Option<PathBuf> {
    let home = home.canonicalize().ok()?;
    let places = |above: &Path| {
        ["", "testlib", "third_party/testlib"].map(|place| above.join(place).join(TESTLIB))
    };
    home.ancestors().flat_map(places).find(|path| path.is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_is_told_from_wider_types() {
        for (text, uses_long) in [
            ("long sum;", true),
            ("vector<unsigned long int> v;", true),
            ("x = 1L << 40;", true),
            ("unsigned long long int a = 1LL; long double b = 1.0L; // long", false),
            ("int along; puts(\"long\");", false),
        ] {
            let (path, language) = (PathBuf::new(), "c".parse().unwrap());
            let (encoding, headers) = (Encoding::Plain, BTreeMap::new());
            let source = Source {
                path,
                language,
                text: text.into(),
                encoding,
                headers,
                nest: String::new(),
                owns_its_folder: false,
                caller: None,
            };
            assert_eq!(source.uses_long(), uses_long, "{text}");
        }
    }
}
