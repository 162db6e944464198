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
/// How the sanitizers name a read or a write outside an array or a block.
const OUTSIDE: [&str; 5] =
    ["buffer-overflow", "buffer-underflow", "container-overflow", "use-after-", "out of bounds"];

/// The first fault on this input, if it lies in the source and is of a kind that is sought.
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
