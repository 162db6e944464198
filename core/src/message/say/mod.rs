//! The catalogue of messages. Each entry is a function that takes a value for each of the message's
//! blanks, which are its `{placeholders}`.

/// Defines a function for each entry, which is written `name(blank, ...) => "English", "Korean";`.
macro_rules! messages {
    ($($name:ident($($blank:ident),*) => $english:literal, $korean:literal;)*) => {
        $(pub fn $name($($blank: impl crate::message::Blank),*) -> crate::Message {
            crate::Message {
                entry: &crate::message::Entry {
                    name: stringify!($name),
                    blanks: &[$(stringify!($blank)),*],
                    texts: [$english, $korean],
                },
                values: vec![$($blank.into_value()),*],
            }
        }

        // This makes it a compile error for a text to omit a declared blank, or to use an
        // undeclared one.
        const _: fn() = || {
            let _ = format_args!($english, $($blank = ""),*);
            let _ = format_args!($korean, $($blank = ""),*);
        };)*
    };
}

mod code;
mod common;
mod diagnosis;
mod display;
mod judge;
mod lights;
mod reading;
mod remote;

pub use self::{
    code::*, common::*, diagnosis::*, display::*, judge::*, lights::*, reading::*, remote::*,
};
