//! The keys to press, in words and as JSON.

use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{
    Natural,
    message::{Locale, Message, say},
};

/// Whether a channel can be reached. It serializes to the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The route with the fewest presses.
    Reachable(Route),
    /// Why no route exists, as a clause.
    Unreachable(Message),
}

impl Answer {
    /// The route, if there is one.
    pub fn into_route(self) -> Option<Route> {
        match self {
            Self::Reachable(route) => Some(route),
            Self::Unreachable(_) => None,
        }
    }
}

/// One of the two stepping keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// The `+` key.
    Up,
    /// The `-` key.
    Down,
}

/// Digits to type, and then steps to take. It prints as `5 4 5 5, then + twice`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(super) presses: Natural,
    pub(super) digits: Option<String>,
    pub(super) confirm: bool,
    pub(super) steps: Natural,
    pub(super) direction: Option<Direction>,
}

impl Route {
    /// All the presses, OK included.
    pub fn presses(&self) -> &Natural {
        &self.presses
    }

    /// What to type, with any leading zeros.
    pub fn digits(&self) -> Option<&str> {
        self.digits.as_deref()
    }

    /// How often to press the stepping key.
    pub fn steps(&self) -> &Natural {
        &self.steps
    }

    /// The stepping key, if there are steps.
    pub fn direction(&self) -> Option<Direction> {
        self.direction
    }
}

impl Route {
    /// The keys to press, as in "5 4 5 5, then + twice". A route prints as this, in English.
    pub fn in_words(&self) -> Message {
        let typing = self.digits.as_ref().map(|digits| {
            let mut keys: Vec<&str> = digits.split_inclusive(|_| true).collect();
            keys.extend(self.confirm.then_some("OK"));
            say::verbatim(keys.join(" "))
        });
        let stepping = self.direction.map(|direction| {
            let key = if direction == Direction::Up { '+' } else { '-' };
            match self.steps.to_u64() {
                Some(1) => say::key_once(key),
                Some(2) => say::key_twice(key),
                _ => say::key_times(key, &self.steps),
            }
        });
        match (typing, stepping) {
            (Some(typing), Some(stepping)) => say::typing_then_stepping(typing, stepping),
            (typing, stepping) => typing.or(stepping).unwrap_or_else(say::already_there),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words().text(Locale::English))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let route = if let Self::Reachable(route) = self { Some(route) } else { None };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("reachable", &route.is_some())?;
        map.serialize_entry("presses", &route.map(Route::presses))?;
        map.serialize_entry("digits", &route.and_then(Route::digits))?;
        map.serialize_entry("steps", &route.map(Route::steps))?;
        map.serialize_entry("direction", &route.and_then(Route::direction))?;
        if let Self::Unreachable(reason) = self {
            map.serialize_entry("reason", reason)?;
        }
        map.end()
    }
}
