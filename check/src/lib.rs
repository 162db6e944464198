//! Finds the small input that breaks a learner's program.
//!
//! A [`Problem`] is loaded, a [`Jury`] prepares it once, and a [`Check`] judges any number of
//! programs against it. Fixed tests run first, and then generated ones. The first failure is shrunk
//! and explained. This crate serves the `fewest` command, and promises no API of its own.

#![doc(hidden)]

mod build;
mod compare;
mod describe;
mod error;
mod fault;
mod grow;
mod judge;
mod jury;
mod language;
mod limits;
mod message;
mod once;
mod os;
mod pool;
mod problem;
mod process;
mod profile;
mod program;
mod reduce;
mod report;
mod scratch;
mod text;

pub use self::{
    compare::Comparison,
    error::Error,
    judge::{Check, Group, Observer, Scope},
    jury::Jury,
    language::Language,
    message::{Locale, Message},
    problem::{
        Identity, Inventory, Parts, Problem, export, folders_named, own_problems, problem_folders,
        saved_statement,
    },
    program::Program,
    report::{Bound, Coverage, Failure, Most, Outputs, Reach, Report, Verdict},
};
use self::{
    error::{Result, cannot},
    message::say,
};

/// Call this once, before any check. It also removes the temporary folders of killed checks.
pub fn start() {
    os::prepare();
    for parent in build::cache_folder().into_iter().chain([scratch::system_folder()]) {
        scratch::clear_leftovers(&parent);
    }
}

/// Locks a mutex, even a poisoned one: a panic in another thread ends the check anyway.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    /// The modules from the lowest layer to the highest. Each may import only those before it.
    const LAYERS: &str = "message error text once pool limits scratch report os process fault \
        language profile program build compare reduce describe grow problem jury judge";

    #[test]
    fn no_import_points_back_up() {
        let layers: Vec<&str> = LAYERS.split(' ').collect();
        let root = include_str!("lib.rs");
        let exports =
            root.split("pub use self::{").nth(1).unwrap().split("/// Call").next().unwrap();
        // A name that the crate root re-exports counts as an import of the module that defines it.
        let mut homes: Vec<(&str, &str)> = layers.iter().map(|&layer| (layer, layer)).collect();
        for word in exports
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty())
        {
            homes.push((word, if layers.contains(&word) { word } else { homes.last().unwrap().1 }));
        }
        let rank = |module: &str| layers.iter().position(|&layer| layer == module);
        for file in walkdir::WalkDir::new("src")
            .into_iter()
            .flatten()
            .filter(|file| file.file_type().is_file())
        {
            let top =
                file.path().with_extension("").iter().nth(1).unwrap().to_str().unwrap().to_owned();
            let text = std::fs::read_to_string(file.path()).unwrap();
            if top == "lib" || file.file_name() == "tests.rs" {
                continue;
            }
            for path in
                text.split("#[cfg(test)]\nmod tests {").next().unwrap().split("crate::").skip(1)
            {
                let path =
                    path.split(if path.starts_with('{') { ';' } else { '(' }).next().unwrap();
                let is_word = |c: char| c.is_alphanumeric() || c == '_';
                let mut depth = 0;
                for item in path.strip_prefix('{').unwrap_or(path).split(',') {
                    let name = item.trim_start().split(|c| !is_word(c)).next().unwrap();
                    if let Some((_, home)) =
                        homes.iter().find(|(known, _)| depth == 0 && *known == name)
                    {
                        assert!(rank(home) <= rank(&top), "{} names {name}", file.path().display());
                    }
                    depth += item.matches('{').count() as i32 - item.matches('}').count() as i32;
                }
            }
        }
    }
}
