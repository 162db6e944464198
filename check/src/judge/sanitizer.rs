//! Naming the line of a fault in C or C++, with the address and undefined-behaviour sanitizers.

use std::time::Duration;

use crate::{
    Error, Message, Result,
    build::{Compiler, Files, Purpose, Runnable, Source},
    language::Family,
    limits::Limits,
    limits::Stop,
    say,
};

/// Sanitized code is several times slower and larger. Above a gigabyte, its stack may not fit.
const LIMITS: Limits = Limits::new(Duration::from_secs(5), 1024);

pub struct Sanitizer(Runnable);

impl Sanitizer {
    /// `None` for other languages, and where the compiler has no sanitizers.
    pub fn build(source: &Source, stop: Stop<'_>) -> Result<Option<Self>> {
        if source.language.family() != Family::C {
            return Ok(None);
        }
        let builder = Compiler {
            purpose: Purpose::Sanitizing,
            profile: &crate::profile::NUMBERED,
            megabytes: LIMITS.megabytes,
            stop,
        };
        match builder.build(source) {
            Err(Error::Stopped) => Err(Error::Stopped),
            Ok(Ok(runnable)) => Ok(Some(Self(runnable))),
            _ => Ok(None),
        }
    }

    /// The first fault on this input, if it lies in the source.
    pub fn fault(&self, input: &str, files: &Files, stop: Stop<'_>) -> Result<Option<Message>> {
        let run = self.0.run_with(&[], files, input, LIMITS, stop)?;
        Ok(read_report(&run.stderr, &self.0.name()).filter(|_| !run.is_success()))
    }
}

fn read_report(stderr: &str, name: &str) -> Option<Message> {
    let after = |mark: &str| stderr.split_once(mark).and_then(|(_, rest)| rest.lines().next());
    let undefined = after(": runtime error: ");
    let assertion = || after("Assertion '").map(|_| "a failed bounds check or assertion");
    let cause =
        undefined.or_else(assertion).or_else(|| after("AddressSanitizer: ")?.split(' ').next())?;
    let is_placed =
        |line: &&str| line.contains(": runtime error: ") || line.trim_start().starts_with('#');
    let number = |line: &str| {
        let (_, rest) = line.split_once(&format!("{name}:"))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()
    };
    let line = stderr.lines().filter(is_placed).find_map(number)?;
    Some(say!("fault-at", place = format!("{name}:{line}"), cause = cause))
}
