//! Reading a wiring in JSON.

use std::collections::BTreeSet;

use serde::{Deserialize, de::IgnoredAny};

use super::source::Source;
use crate::{
    Note,
    error::{Error, Result, refuse},
    lights::{Board, Puzzle, Target},
};

const EXAMPLE: &str =
    r#"{"states": 4, "lights": [0, 1, 3], "buttons": [[1, 2], [1, 2, 3], [2, 3]]}"#;

/// Unknown fields are refused, because a misspelt `states` would change the puzzle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    states: Option<u32>,
    lights: Vec<u8>,
    buttons: Option<Vec<Vec<usize>>>,
    matrix: Option<Vec<Vec<i64>>>,
    target: Option<FileTarget>,
    #[serde(rename = "name")]
    _name: Option<IgnoredAny>,
    #[serde(rename = "comment")]
    _comment: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected the target to be off, on, uniform or a list of states")]
enum FileTarget {
    Word(String),
    States(Vec<u8>),
}

/// `json` is one object.
pub fn read<'a>(json: &'a str, source: &Source<'a>) -> Result<Puzzle> {
    let file: File = serde_json::from_str(json).map_err(|error| explain(&error, json, source))?;
    if let Some(own @ (..2 | 257..)) = file.states {
        refuse!("\"states\" must be from 2 to 256, not {own}");
    }
    source.setup.refuse_drawing("a wiring lists its own lights and their states", file.states)?;
    let mut setup = source.setup.clone();
    let states = *setup.states.get_or_insert(file.states.unwrap_or(2));
    let count = file.lights.len();
    let row = |name: &str, values: Vec<u8>| {
        if values.len() != count {
            refuse!("\"{name}\" lists {} states, but there are {count} lights", values.len());
        }
        if let Some((light, state)) =
            (1..).zip(&values).find(|&(_, &state)| u32::from(state) >= states)
        {
            refuse!(
                "light {light} of \"{name}\" is {state}, but states run from 0 to {}; correct it, or raise \"states\"",
                states - 1
            );
        }
        Ok(values)
    };
    let own_target = match file.target {
        None => Target::Off,
        Some(FileTarget::Word(word)) => word.parse()?,
        Some(FileTarget::States(values)) => {
            Target::Board(Board::from_bytes(1, count, row("target", values)?))
        }
    };
    setup.target.get_or_insert(own_target);
    let lights = row("lights", file.lights)?;

    match (file.buttons, file.matrix) {
        (None, Some(matrix)) => setup.matrix(&lights, &matrix),
        (Some(mut buttons), None) => {
            for (button, lights) in (1..).zip(&mut buttons) {
                if let Some(light) = lights.iter().find(|&&light| light == 0 || light > count) {
                    refuse!(
                        "button {button} names light {light}, but the lights count from 1 to {count}"
                    );
                }
                lights.iter_mut().for_each(|light| *light -= 1);
            }
            note_repeats(&buttons, source);
            setup.wiring(&lights, &buttons)
        }
        _ => Err(source.error(
            json,
            format!("expected either \"buttons\" or \"matrix\"; a wiring looks like {EXAMPLE}"),
        )),
    }
}

pub fn note_repeats(buttons: &[Vec<usize>], source: &Source<'_>) {
    let has_repeat = |lights: &Vec<usize>| {
        !lights.is_sorted_by(|a, b| a < b)
            && lights.iter().collect::<BTreeSet<_>>().len() < lights.len()
    };
    if let Some(button) = buttons.iter().position(has_repeat) {
        source.note("repeat", || Note::new(format!(
            "button {} names a light twice, and it counts once; to turn a light further, write a \"matrix\"", button + 1
        )));
    }
}

fn explain(error: &serde_json::Error, json: &str, source: &Source<'_>) -> Error {
    let full = error.to_string();
    let cause = full.rsplit_once(" at line ").map_or(full.as_str(), |(cause, _)| cause);
    let cause = cause
        .replace("u8", "a state from 0 to 255")
        .replace("u32", "a whole number")
        .replace("usize", "a light's number")
        .replace("i64", "a whole number")
        .replace(char::is_control, " ");
    let line_start: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = json.floor_char_boundary(line_start + error.column().saturating_sub(1));
    source.error(&json[at..], format!("{cause}; a wiring looks like {EXAMPLE}"))
}
