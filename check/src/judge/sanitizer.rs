//! Undefined behaviour in C or C++, as the address and undefined-behaviour sanitizers find it.

use std::time::Duration;

use crate::{
    Message, Result,
    build::{SANITIZED_MEGABYTES, Shared},
    fault,
    limits::{Limits, Stop},
    say,
};

const LIMITS: Limits = Limits::new(Duration::from_secs(5), SANITIZED_MEGABYTES);
/// The phrases by which the sanitizers report a memory error, such as an out-of-bounds access.
const OUTSIDE: [&str; 5] =
    ["buffer-overflow", "buffer-underflow", "container-overflow", "use-after-", "out of bounds"];

/// Runs a sanitized program on the input, and describes the first fault. `None` unless the fault
/// can be traced to a line of the program's source and `is_sought` accepts its cause.
pub fn fault(
    program: &Shared,
    input: &str,
    is_sought: fn(&str) -> bool,
    stop: Stop<'_>,
) -> Result<Option<Message>> {
    let run = program.run(&[], input, LIMITS, stop)?;
    let found = fault::undefined(&run)
        .filter(|cause| is_sought(cause))
        .zip(fault::place(&run.stderr, &program.name()));
    Ok(found.map(|(cause, place)| say!("fault-at", place = place, cause = cause)))
}

pub fn memory_error(bounded: &Shared, input: &str, stop: Stop<'_>) -> Result<Option<Message>> {
    fault(bounded, input, |cause| OUTSIDE.iter().any(|kind| cause.contains(kind)), stop)
}
