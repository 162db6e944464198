//! The page's way into `fewest-core`: a request in JSON, and a reply in JSON.
//! `web/src/core.ts` has the same types.

mod display;
mod lights;
mod remote;
mod wording;

use std::str::FromStr;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{display::DisplayState, lights::LightsState, remote::RemoteState};

type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "camelCase")]
enum Request {
    CheckLights { state: LightsState },
    CheckDisplay { state: DisplayState },
    CheckRemote { state: RemoteState },
    Read { state: LightsState, text: String, lit: String },
    Press { state: LightsState, button: usize },
    Solve { state: LightsState, seconds: Option<f64> },
    Generate { state: LightsState, presses: u64, seed: u64 },
    Display { state: DisplayState },
    Remote { state: RemoteState },
}

/// Answers a request, or throws an error whose message is for the user.
#[wasm_bindgen]
pub fn call(request: &str) -> Result<String, JsError> {
    reply(request)
        .map(|reply| reply.to_string())
        .map_err(|error| JsError::new(&wording::cause(&*error)))
}

fn reply(request: &str) -> Result<Value> {
    Ok(match serde_json::from_str(request)? {
        Request::CheckLights { state } => json!(state.checked()?),
        Request::CheckDisplay { state } => json!(state.checked()?),
        Request::CheckRemote { state } => json!(state),
        Request::Read { state, text, lit } => json!(state.read(&text, &lit)?),
        Request::Press { state, button } => json!(state.press(button)?),
        Request::Solve { state, seconds } => state.solve(seconds)?,
        Request::Generate { state, presses, seed } => json!(state.generate(presses, seed)?),
        Request::Display { state } => state.answer()?,
        Request::Remote { state } => state.answer()?,
    })
}

/// Passes a form field on to a builder, unless it is empty.
fn given<B, T: FromStr<Err: std::fmt::Display>>(
    builder: B,
    label: &str,
    field: &str,
    set: impl FnOnce(B, T) -> B,
) -> Result<B> {
    match field.trim() {
        "" => Ok(builder),
        text => Ok(set(builder, text.parse().map_err(|error| format!("{label}: {error}"))?)),
    }
}
