//! Reading a wiring in JSON.

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    error::{Error, Result, refuse},
    lights::{Board, Puzzle, Setup, Target, limits, puzzle::Buttons, wiring::Wiring},
};

const EXAMPLE: &str =
    r#"{"states": 4, "lights": [0, 1, 3], "buttons": [[1, 2], [1, 2, 3], [2, 3]]}"#;

/// Unknown fields are refused, because a misspelt `states` would change the puzzle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    states: Option<u32>,
    lights: Vec<u8>,
    buttons: Vec<Vec<u32>>,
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

/// `json` is the end of `text`, from the opening brace on.
pub fn read(text: &str, json: &str, setup: &Setup) -> Result<Puzzle> {
    let file: File = serde_json::from_str(json).map_err(|error| explain(&error, text, json))?;
    limits::check_wired(file.lights.len(), "lights")?;
    limits::check_wired(file.buttons.len(), "buttons")?;
    limits::check_connections(file.buttons.iter().map(|lights| lights.len() as u64).sum())?;

    let states = match (file.states, setup.states) {
        (Some(own), Some(given)) if own != given => {
            refuse!("--states {given} contradicts the file's \"states\": {own}; leave --states out")
        }
        (Some(own @ (..2 | 257..)), _) => refuse!("\"states\" must be from 2 to 256, not {own}"),
        (own, given) => own.or(given).unwrap_or(2),
    };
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
        Ok(Board::from_bytes(1, count, values))
    };
    let own_target = match file.target {
        None => Target::Off,
        Some(FileTarget::Word(word)) => word.parse()?,
        Some(FileTarget::States(values)) => Target::Board(row("target", values)?),
    };

    let mut wiring = Wiring::new();
    for (button, mut lights) in (1..).zip(file.buttons) {
        if let Some(light) = lights.iter().find(|&&light| light == 0 || light as usize > count) {
            refuse!("button {button} names light {light}, but the lights count from 1 to {count}");
        }
        lights.iter_mut().for_each(|light| *light -= 1);
        wiring.push(&mut lights);
    }
    let target = setup.target.clone().unwrap_or(own_target);
    Ok(Puzzle {
        board: row("lights", file.lights)?,
        states,
        buttons: Buttons::Listed(wiring),
        target,
        locked: vec![],
        is_inverted: false,
    })
}

fn explain(error: &serde_json::Error, text: &str, json: &str) -> Error {
    let full = error.to_string();
    let cause = full.rsplit_once(" at line ").map_or(full.as_str(), |(cause, _)| cause);
    let cause = cause
        .replace("u8", "a state from 0 to 255")
        .replace("u32", "a whole number")
        .replace(char::is_control, " ");
    let line_start: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = json.floor_char_boundary(line_start + error.column().saturating_sub(1));
    Error::new(format!("{cause}; a wiring looks like {EXAMPLE}")).within(text, &json[at..])
}
