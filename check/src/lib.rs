//! Finds the small input that breaks a learner's program.
//!
//! A [`Problem`] is loaded, a [`Jury`] prepares it once, and a [`Check`] judges any number of
//! programs against it. Fixed tests run first, and then generated ones. The first failure is shrunk
//! and explained. This crate serves the `fewest` command, and promises no API of its own.

#![doc(hidden)]

mod build;
mod compare;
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

/// A panic in another thread ends the check anyway, so a poisoned lock needs no handling.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
