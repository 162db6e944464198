//! What works on a learner's own machine, and not on a judge.

use std::collections::BTreeSet;

use super::{
    Kind, Source, java,
    lexer::{Token, tokens},
};
use crate::{Message, say};

/// The files that a source names in place of its standard streams.
#[derive(Clone, Default)]
pub struct Files {
    pub inputs: BTreeSet<String>,
    pub outputs: BTreeSet<String>,
}

impl Files {
    /// Takes the folders off such names, so that the files can be supplied where the program runs.
    pub fn redirect(text: &str, kind: Kind) -> (String, Self) {
        let (mut files, mut redirected, mut copied) = (Self::default(), String::new(), 0);
        let mut follows_a_folder = false;
        for token in tokens(text, if kind.is_python() { "#" } else { "//" }) {
            if let Token::Literal(path) = token
                && let Some(new) = files.add(path, follows_a_folder)
            {
                let start = path.as_ptr().addr() - text.as_ptr().addr();
                redirected.extend([&text[copied..start], &new]);
                copied = start + path.len();
            }
            follows_a_folder = token.code() == Some("+");
        }
        (redirected + &text[copied..], files)
    }

    /// The path to use instead, if this is one of such a file.
    fn add(&mut self, path: &str, follows_a_folder: bool) -> Option<String> {
        // The judge ran programs in the root folder.
        if path.trim_start_matches(['.', '/']) == "dev/stdin" {
            return Some("/dev/stdin".into());
        }
        let name = path.rsplit(['/', '\\']).next()?;
        let (stem, extension) =
            name.to_lowercase().rsplit_once('.').map(|(a, b)| (a.to_owned(), b.to_owned()))?;
        let is_name = !stem.is_empty() && !name.contains(['%', '{', '}', ':', '*', '?', '\n']);
        if !is_name || !["txt", "in", "inp", "dat", "out"].contains(&extension.as_str()) {
            return None;
        }
        let is_output = extension == "out" || stem.starts_with("out") || stem.ends_with("output");
        (if is_output { &mut self.outputs } else { &mut self.inputs }).insert(name.into());
        Some(if follows_a_folder && path.starts_with(['/', '\\']) {
            format!("/{name}")
        } else {
            name.into()
        })
    }

    pub fn names(&self) -> Vec<&str> {
        self.inputs.iter().chain(&self.outputs).map(String::as_str).collect()
    }
}

/// What builds here, but would be rejected.
pub fn warnings(source: &Source) -> Vec<Message> {
    if source.kind() != Kind::Java {
        return vec![];
    }
    let names = java::names(&source.text);
    let (package, class) = names.main_class.rsplit_once('.').unwrap_or(("", &names.main_class));
    let class = Some(names.file.trim_end_matches(".java"))
        .filter(|&public| public != "Main")
        .unwrap_or(class);
    let package = (!package.is_empty()).then(|| say!("java-package", package = package));
    package
        .into_iter()
        .chain((class != "Main").then(|| say!("java-class", class = class)))
        .collect()
}

/// The cause of a compile error that only Visual Studio's users get.
pub fn compile_hint(complaint: &str) -> Option<Message> {
    let own =
        ["scanf_s", "printf_s", "gets_s", "strcpy_s", "fopen_s", "freopen_s", "stdafx.h", "pch.h"];
    own.into_iter()
        .find(|name| complaint.contains(name))
        .map(|name| say!("visual-studio", name = name))
}
