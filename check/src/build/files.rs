//! The files that a program finds in the folder where it runs, which is otherwise empty.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use super::{
    lexer::Token,
    source::{self, Source, stays_inside},
};
use crate::{Result, cannot, limits::Limits, text};

/// A relative path that reached standard input on the online judge, which ran programs in the root
/// folder. Some solutions rely on that.
const RELATIVE_STDIN: &str = "dev/stdin";

#[derive(Clone, Default)]
pub struct Files {
    /// The names of the files that are filled with the test's input.
    inputs: BTreeSet<String>,
    /// The names of output files. If the program prints nothing, its answer is taken from the first
    /// of these files that it wrote.
    outputs: BTreeSet<String>,
    /// Files to copy in: the name of each copy, and the path of its original.
    copies: BTreeMap<String, PathBuf>,
}

impl Files {
    /// The files that the online judge would have given a solution: only `dev/stdin`, and only if
    /// the source names it.
    pub fn as_on_the_judge(source: &Source) -> Self {
        let opens_it = literals(source).any(|path| path.trim_start_matches("./") == RELATIVE_STDIN);
        Self {
            inputs: opens_it.then(|| RELATIVE_STDIN.into()).into_iter().collect(),
            ..Self::default()
        }
    }

    /// The files for one of a problem's own programs, which also gets copies of the files beside it
    /// that its source names. If it names `input.txt` or `output.txt`, as a user's reference may,
    /// those files stand for standard input and output.
    pub fn beside(source: &Source) -> Self {
        let mut files = Self::as_on_the_judge(source);
        for name in literals(source).filter(|name| stays_inside(name)) {
            let sibling = source.folder().join(name);
            match name.trim_start_matches("./") {
                "input.txt" => drop(files.inputs.insert(name.into())),
                "output.txt" => drop(files.outputs.insert(name.into())),
                _ if sibling.is_file() => drop(files.copies.insert(name.into(), sibling)),
                _ => {}
            }
        }
        let siblings = fs::read_dir(source.folder()).into_iter().flatten().flatten();
        for sibling in siblings.filter(|sibling| source.owns_its_folder && sibling.path().is_file())
        {
            files.copies.insert(sibling.file_name().to_string_lossy().into(), sibling.path());
        }
        files
    }

    /// The files that a solution seems to use on its author's machine in place of standard input
    /// and output, or `None` if there are none. Also returns a copy of the source in which paths
    /// such as `C:\Users\me\input.txt` are rewritten to point into the folder where it runs.
    pub fn as_at_home(source: &Source) -> Option<(Self, Source)> {
        let (mut files, mut adapted, mut copied) = (Self::default(), String::new(), 0);
        let mut follows_a_folder = false;
        for token in source.tokens() {
            if let Token::Literal(path) = token
                && let Some(new) = files.add(path, follows_a_folder)
            {
                let start = path.as_ptr().addr() - source.text.as_ptr().addr();
                adapted.extend([&source.text[copied..start], &new]);
                copied = start + path.len();
            }
            follows_a_folder = token.code() == Some("+");
        }
        adapted += &source.text[copied..];
        let copy = if adapted == source.text { source.clone() } else { source.with_text(adapted) };
        (!files.names().is_empty()).then_some((files, copy))
    }

    /// If `path` looks like a data file, records it as an input or an output, and returns the
    /// relative path that should replace it in the source.
    fn add(&mut self, path: &str, follows_a_folder: bool) -> Option<String> {
        let name = path.rsplit(['/', '\\']).next()?;
        let lower = name.to_lowercase();
        let (stem, extension) = lower.rsplit_once('.')?;
        let is_name = !stem.is_empty() && !name.contains(['%', '{', '}', ':', '*', '?', '\n']);
        if !is_name || !["txt", "in", "inp", "dat", "out"].contains(&extension) {
            return None;
        }
        let slash = if follows_a_folder && path.starts_with(['/', '\\']) { "/" } else { "" };
        let inside = Some(&path[slash.len()..]).filter(|path| stays_inside(path)).unwrap_or(name);
        let is_output = extension == "out" || stem.starts_with("out") || stem.ends_with("output");
        (if is_output { &mut self.outputs } else { &mut self.inputs }).insert(inside.into());
        Some(format!("{slash}{inside}"))
    }

    /// The names of the files that stand for standard input and output.
    pub fn names(&self) -> Vec<&str> {
        self.inputs.iter().chain(&self.outputs).map(String::as_str).collect()
    }

    pub fn lay_out(&self, folder: &Path, input: &str) -> Result<()> {
        for name in &self.inputs {
            source::write(&folder.join(name), input.as_bytes())?;
        }
        for above in self.outputs.iter().filter_map(|name| Path::new(name).parent()) {
            fs::create_dir_all(folder.join(above)).map_err(cannot("write", folder))?;
        }
        self.copies.iter().try_for_each(|(name, original)| {
            source::write(
                &folder.join(name),
                &fs::read(original).map_err(cannot("read", original))?,
            )
        })
    }

    pub fn answer(&self, folder: &Path, limits: Limits) -> Option<String> {
        let read = |name| text::read(&folder.join(name), limits.output_megabytes).ok();
        self.outputs.iter().find_map(read)
    }
}

fn literals(source: &Source) -> impl Iterator<Item = &str> {
    source.tokens().filter(|token| token.code().is_none()).map(Token::text)
}
