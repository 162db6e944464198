//! Finds the small input that breaks a learner's program.
//!
//! The problem is one of the three that are built in, or a [`Folder`] of tests and programs. Fixed
//! tests run first, and then generated ones. The first failure is shrunk and explained. **This is
//! not a sandbox**: the program, and a folder's programs, run with the caller's rights.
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

mod build;
mod check;
mod message;
mod os;
mod problem;
mod process;
mod program;
mod reduce;
mod report;
mod runnable;
mod session;
mod testing;

pub use build::Language;
pub use check::Check;
pub use message::Locale;
/// The command line words its own lines from the same catalogue. This is no part of the API.
#[doc(hidden)]
pub use message::Message;
pub use problem::Folder;
pub use program::Program;
pub use report::{Coverage, Failure, Report, Verdict};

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
    /// The problem's own files or programs are at fault, whatever program is checked.
    #[error("{0}")]
    Problem(String),
}

/// An [`Error`] that is not yet worded.
#[derive(Debug)]
enum Halt {
    Cancelled,
    Setup(Message),
    Problem(Message),
}

impl Halt {
    fn worded(self, locale: Locale) -> Error {
        match self {
            Self::Cancelled => Error::Stopped { tests: 0 },
            Self::Setup(cause) => Error::Setup(cause.text(locale)),
            Self::Problem(cause) => Error::Problem(cause.text(locale)),
        }
    }
}

type Result<T> = std::result::Result<T, Halt>;

/// Says what was being done to a file when the system refused.
fn cannot(action: &'static str, path: &std::path::Path) -> impl FnOnce(std::io::Error) -> Halt {
    move |error| {
        Halt::Setup(say!("cannot", action = action, path = path, cause = error.to_string()))
    }
}

/// A panic in another thread ends the check anyway, so a poisoned lock needs no handling.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
