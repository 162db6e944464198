//! Parsing the text that the user typed into form fields.

use std::str::FromStr;

use fewest_core::Error;

use crate::{
    Result,
    wording::{self, translate, translate_with},
};

pub fn about(label: &str, error: &Error) -> String {
    format!("{}: {}", translate(label), wording::cause(error))
}

/// Parses `field` and passes the value to the builder's method `set`. An empty field leaves the
/// builder unchanged, and an error names the field by `label`.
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

/// Like `given`, for a field that holds a primitive integer.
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
