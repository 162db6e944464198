//! Detecting code that works on a learner's own machine, but not on an online judge.

use super::{Source, java};
use crate::{Error, Message, language::Family, profile::Profile, say};

/// Warnings about Java code that builds here, but that the judge would reject: a `package` line, or
/// a class with the wrong name.
pub fn warnings(source: &Source, profile: &Profile) -> Vec<Message> {
    let (Family::Java, Some(demanded)) = (source.language.family(), profile.java_class) else {
        return vec![];
    };
    let names = java::names(&source.text);
    let (package, class) = names.main_class.rsplit_once('.').unwrap_or(("", &names.main_class));
    let class = Some(names.file.trim_end_matches(".java"))
        .filter(|&public| public != demanded)
        .unwrap_or(class);
    let package = (!package.is_empty()).then(|| say!("java-package", package = package));
    package
        .into_iter()
        .chain((class != demanded).then(|| say!("java-class", class = class)))
        .collect()
}

/// A hint for a compile error that comes from a function or header that only Visual Studio has.
pub fn compile_hint(complaint: &str) -> Option<Message> {
    let own =
        ["scanf_s", "printf_s", "gets_s", "strcpy_s", "fopen_s", "freopen_s", "stdafx.h", "pch.h"];
    own.into_iter()
        .find(|name| complaint.contains(name))
        .map(|name| say!("visual-studio", name = name))
}

/// The error to report if the output of a compiler or a runtime says that a module is missing, and
/// that module lies beside the source. A judge takes one file, so programs are built alone.
pub fn missing_neighbour(source: &Source, complaint: &str) -> Option<Error> {
    let signs = [
        "No module named '",
        "Cannot find module '",
        "not found for module `",
        "symbol:   class ",
        "symbol:   variable ",
    ];
    let starts = signs.into_iter().flat_map(|sign| complaint.split(sign).skip(1));
    let names = starts.filter_map(|start| start.split(['\'', '`', '\r', '\n']).next());
    let paths = names.map(|name| source.folder().join(name));
    let mut paths =
        paths.flat_map(|path| [path.with_extension(source.language.row.extensions[0]), path]);
    let module = paths.find(|path| path.exists())?;
    Some(Error::Setup(say!("missing-neighbour", file = source.name(), module = module.as_path())))
}
