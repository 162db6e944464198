//! Finds the small input that breaks a learner's program.
//!
//! The program is built once and run on inputs that aim at known mistakes, then on boundary cases,
//! then on random ones. The first failure is shrunk and explained. **This is not a sandbox**: the
//! program runs with the caller's rights.
//!
//! ```no_run
//! use std::sync::atomic::AtomicBool;
//! use fewest_check::{Check, Program};
//! use fewest_core::judge::Problem;
//!
//! let report = Check::new(Problem::Remote).run(&Program::file("my.py"), &AtomicBool::new(false))?;
//! if let Some(failure) = report.failure() {
//!     println!("{}gives {}, not {}", failure.input(), failure.got(), failure.expected());
//! }
//! # Ok::<(), fewest_check::Error>(())
//! ```

mod check;
mod export;
mod hint;
mod java;
mod language;
mod os;
mod process;
mod program;
mod report;
mod shrink;
mod tasks;
mod tester;

pub use check::Check;
pub use program::Program;
pub use report::{Failure, Report, Verdict};

/// Why a program could not be checked. A program that fails gives a [`Report`] instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The check was stopped before any test failed.
    #[error("stopped; the {tests} tests that ran had passed")]
    #[non_exhaustive]
    Stopped {
        /// How many tests ran.
        tests: usize,
    },
    /// A file, a compiler or a setting is at fault. The text says which, and what to do.
    #[error("{0}")]
    Setup(String),
}

type Result<T> = std::result::Result<T, Error>;

/// Says what was being done when the system refused.
fn cannot(action: impl std::fmt::Display) -> impl FnOnce(std::io::Error) -> Error {
    move |error| Error::Setup(format!("cannot {action}: {error}"))
}
