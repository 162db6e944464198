//! Finds the small input that breaks a learner's program.
//!
//! The problem is one of the three that are built in, or a [`Folder`] of tests and programs. Fixed
//! tests run first, and then generated ones. The first failure is shrunk and explained. **This is
//! not a sandbox**: the program, and a folder's programs, run with the caller's rights.

mod build;
mod check;
mod error;
mod language;
mod message;
mod os;
mod problem;
mod process;
mod program;
mod reduce;
mod report;
mod session;
mod testing;
mod text;

pub use check::Check;
pub use error::Error;
pub use language::Language;
pub use message::{Locale, Message};
pub use problem::Folder;
pub use program::Program;
pub use report::{Coverage, Failure, Report, Verdict};

use error::{Result, cannot};
use message::say;

/// A panic in another thread ends the check anyway, so a poisoned lock needs no handling.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
