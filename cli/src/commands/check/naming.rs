//! Working out from a source's path which problem it solves.

use std::path::{Path, PathBuf};

use fewest_check::{Error, Language, Message};
use walkdir::WalkDir;

/// The problem's number is looked for in the file's name and in this many folders above the file,
/// as in `1260/src/Main.java`.
const FOLDERS: usize = 3;
/// Words in a path that show that the problem is from a judge other than Baekjoon, so its number is
/// not a Baekjoon number. The BaekjoonHub extension saves such problems too.
const OTHER_JUDGES: [&str; 7] =
    ["프로그래머스", "programmers", "swea", "goormlevel", "leetcode", "codeforces", "jungol"];

/// The runs of four or five digits in a name, each of which could be a problem's number.
fn numbers(name: &str) -> Vec<&str> {
    let runs = name.split(|symbol: char| !symbol.is_ascii_digit());
    let mut numbers: Vec<&str> =
        runs.filter(|run| (4..=5).contains(&run.len()) && !run.starts_with('0')).collect();
    numbers.dedup();
    numbers
}

pub fn problem_of(source: &Path) -> Result<String, Error> {
    let refuse = |message: Message| Err(Error::Setup(message.with("path", source)));
    let whole = std::path::absolute(source).unwrap_or(source.into()).with_extension("");
    let names: Vec<String> = whole.iter().rev().map(|name| name.to_string_lossy().into()).collect();
    let words = names
        .iter()
        .take(1 + FOLDERS)
        .flat_map(|name| name.split(|symbol: char| !symbol.is_alphabetic()));
    if let Some(word) = words.into_iter().find(|word| OTHER_JUDGES.contains(&&*word.to_lowercase()))
    {
        return refuse(Message::new("other-judge").with("word", word));
    }
    // A name of the form `NUMBER. TITLE` wins, as a title may hold a number too. The problem of
    // `12100. 2048 (Easy)/2048 (Easy).py` is 12100.
    let titled = names.iter().take(2).rev().find_map(|name| {
        let (number, title) = name.split_once('.')?;
        (numbers(number) == [number] && title.starts_with(char::is_whitespace))
            .then(|| vec![number])
    });
    let nearest =
        || names.iter().take(1 + FOLDERS).map(|name| numbers(name)).find(|found| !found.is_empty());
    match titled.or_else(nearest).as_deref() {
        Some([number]) => Ok((*number).into()),
        Some(several) => {
            refuse(Message::new("several-numbers").with("numbers", several.join(", ")))
        }
        None => refuse(Message::new("no-number")),
    }
}

pub fn folder_of(source: &Path) -> &Path {
    source.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether an error means that a path names no problem that we know, as opposed to being ambiguous.
pub fn names_none(error: &Error) -> bool {
    ["no-number", "other-judge"].contains(&error.message().id())
}

/// The sources under a folder, in the order of their paths.
pub fn sources_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let is_own = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && name != "node_modules"
    };
    let mut sources = vec![];
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_own) {
        let path = entry.map_err(|error| Error::cannot("read", folder, &error.into()))?.into_path();
        sources.extend((Language::of_file(&path).is_some() && path.is_file()).then_some(path));
    }
    Ok(sources)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_is_the_files_or_the_nearest_folders() {
        for (path, number) in [
            ("/a/2579.py", Some("2579")),
            ("/1000/boj_2579_v2.py", Some("2579")),
            ("/2024/1260/src/Main.java", Some("1260")),
            ("/백준/Gold/12100.\u{2005}2048 （Easy）/2048 （Easy）.py", Some("12100")),
            ("/a/2024_1260.py", None),
            ("/a/20240101.py", None),
            ("/a/SWEA_1929.py", None),
            ("/a/sweater/1929.py", Some("1929")),
            ("/SWEA/D2/1204. 최빈수/a.py", None),
        ] {
            assert_eq!(problem_of(path.as_ref()).ok().as_deref(), number, "{path}");
        }
    }
}
