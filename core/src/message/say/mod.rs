//! The catalogue. Each entry is a function that takes the values for its blanks.

/// `name(blank, ...) => "English", "Korean";`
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

        // The compiler refuses a text that lacks one of the blanks, or has another.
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
