//! What works on a learner's own machine, and not on a judge.

use super::{Source, java};
use crate::{Message, language::Family, profile::Profile, say};

/// What builds here, but would be rejected.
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

/// The cause of a compile error that only Visual Studio's users get.
pub fn compile_hint(complaint: &str) -> Option<Message> {
    let own =
        ["scanf_s", "printf_s", "gets_s", "strcpy_s", "fopen_s", "freopen_s", "stdafx.h", "pch.h"];
    own.into_iter()
        .find(|name| complaint.contains(name))
        .map(|name| say!("visual-studio", name = name))
}
