//! Form fields, which hold what was typed.

use std::str::FromStr;

use fewest_core::Error;

use crate::{
    Result,
    wording::{self, translate, translate_with},
};

pub fn about(label: &str, error: &Error) -> String {
    format!("{}: {}", translate(label), wording::cause(error))
}

/// Passes a field on to a builder, unless it is empty.
pub fn given<B, T: FromStr<Err = Error>>(
    builder: B,
    label: &str,
    field: &str,
    set: impl FnOnce(B, T) -> B,
) -> Result<B> {
    match field.trim() {
        "" => Ok(builder),
        text => Ok(set(builder, text.parse().map_err(|error| about(label, &error))?)),
    }
}

/// The same for a small whole number.
pub fn whole<B, T: FromStr>(
    builder: B,
    label: &str,
    field: &str,
    set: impl FnOnce(B, T) -> B,
) -> Result<B> {
    let refusal = |_| {
        translate_with(
            "{0}: expected a whole number of a usual size, such as 3",
            &[&translate(label)],
        )
    };
    match field.trim() {
        "" => Ok(builder),
        text => Ok(set(builder, text.parse().map_err(refusal)?)),
    }
}
