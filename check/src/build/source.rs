//! A source file, made ready to build somewhere else.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Read,
    path::{Component, Path, PathBuf},
};

use super::{Kind, Language, habits::Files, recipe};
use crate::{Error, Result, cannot, message, os, say};

const MAX_SOURCE_MEBIBYTES: usize = 4;
pub const TESTLIB: &str = "testlib.h";

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// It has the original's lines, so that places in it hold for both.
    pub text: String,
    pub files: Files,
    headers: BTreeMap<String, String>,
}

/// A text file of up to a size. UTF-16 needs its byte order mark.
pub fn read_text(path: &Path, mebibytes: usize) -> Result<String> {
    let (mut bytes, limit) = (vec![], mebibytes << 20);
    let read =
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(cannot("read", path))? > limit {
        return Err(Error::Setup(say!("too-large", path = path, limit = mebibytes)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Bytes that are not UTF-8, such as comments in CP949, become `_`, which every compiler takes.
fn read_code(path: &Path) -> Result<String> {
    Ok(read_text(path, MAX_SOURCE_MEBIBYTES)?.replace(char::REPLACEMENT_CHARACTER, "_"))
}

impl Source {
    /// `testlib.h` is looked for beside and above the file, and then beside and above `homes`.
    pub fn read(path: &Path, language: Language, homes: &[PathBuf]) -> Result<Self> {
        let (text, files) = Files::redirect(&read_code(path)?, language.kind);
        let text = match language.kind {
            Kind::Python | Kind::PyPy => without_coding_line(&text),
            Kind::Node | Kind::NodeModule => os::with_portable_stdin(&text),
            _ => text,
        };
        let path = std::path::absolute(path).map_err(cannot("read", path))?;
        let mut source = Self { path, language, text, files, headers: BTreeMap::new() };
        if language.kind.is_c() {
            source.gather_headers(homes)?;
        }
        Ok(source)
    }

    pub fn trivial(&self) -> Self {
        Self { text: recipe::trivial(self.kind()).into(), ..self.clone() }
    }

    pub fn kind(&self) -> Kind {
        self.language.kind
    }

    /// What the user calls it.
    pub fn name(&self) -> String {
        message::name(self.path.file_name().unwrap_or_default().as_ref())
    }

    /// What its copy is called.
    pub fn file(&self) -> String {
        recipe::file(self.kind(), &self.text)
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// All that a build reads, by name.
    pub fn contents(&self) -> impl Iterator<Item = (String, &str)> {
        let headers = self.headers.iter().map(|(name, text)| (name.clone(), text.as_str()));
        headers.chain([(self.file(), self.text.as_str())])
    }

    pub fn copy_to(&self, folder: &Path) -> Result<()> {
        self.contents().try_for_each(|(name, text)| {
            let path = folder.join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(folder));
            made.and_then(|()| fs::write(&path, text)).map_err(cannot("write", &path))
        })
    }

    fn gather_headers(&mut self, homes: &[PathBuf]) -> Result<()> {
        let mut wanted = includes(&self.text);
        while let Some(name) = wanted.pop() {
            let beside = Some(self.folder().join(&name)).filter(|path| path.is_file());
            let homes = [self.folder()].into_iter().chain(homes.iter().map(PathBuf::as_path));
            let found = beside.or_else(|| homes.filter(|_| name == TESTLIB).find_map(find_testlib));
            if let Some(path) = found.filter(|_| !self.headers.contains_key(&name)) {
                let text = read_code(&path)?;
                wanted.extend(includes(&text));
                self.headers.insert(name, text);
            }
        }
        Ok(())
    }
}

/// The included names that stay within a folder.
fn includes(text: &str) -> Vec<String> {
    let name = |line: &'_ str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let name = rest.trim_start().strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        (is_inside && name.contains('.')).then(|| name.to_owned())
    };
    text.lines().filter_map(name).collect()
}

fn find_testlib(home: &Path) -> Option<PathBuf> {
    let home = home.canonicalize().ok()?;
    let places = |above: &Path| {
        ["", "testlib", "third_party/testlib"].map(|place| above.join(place).join(TESTLIB))
    };
    home.ancestors().flat_map(places).find(|path| path.is_file())
}

/// The copy is UTF-8, whatever encoding the original declares in its first two lines.
fn without_coding_line(text: &str) -> String {
    let is_kept = |index: usize, line: &str| index >= 2 || !line.trim_start().starts_with('#');
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if is_kept(index, line) { line } else { "\n" }).collect()
}
