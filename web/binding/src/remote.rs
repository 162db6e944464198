//! The remote view's question.

use fewest_core::remote::{Direction, Keys, Remote};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Result, given};

/// Links store this, so its fields can be added to but never changed. Texts are as typed.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RemoteState {
    target: String,
    from: String,
    broken: Vec<String>,
    min: String,
    max: String,
    channels: String,
    width: String,
    wrap: bool,
    confirm: bool,
}

fn with_key(keys: Keys, key: &str) -> Result<Keys> {
    Ok(match key {
        "up" => keys.with_direction(Direction::Up),
        "down" => keys.with_direction(Direction::Down),
        digit => keys.with_digit(digit.parse().map_err(|_| "the remote has no such key")?)?,
    })
}

impl RemoteState {
    pub fn answer(&self) -> Result<Value> {
        let mut remote = Remote::new()
            .broken(self.broken.iter().try_fold(Keys::new(), |keys, key| with_key(keys, key))?)
            .wrap(self.wrap)
            .confirm(self.confirm);
        remote = given(remote, "Current channel", &self.from, Remote::current)?;
        remote = given(remote, "Lowest channel", &self.min, Remote::min)?;
        remote = given(remote, "Highest channel", &self.max, Remote::max)?;
        remote = given(remote, "Channel list", &self.channels, Remote::channels)?;
        remote = given(remote, "Digits to type", &self.width, Remote::width)?;
        let answer = remote
            .route(&self.target.parse().map_err(|error| format!("Channel to reach: {error}"))?)?;
        let mut reply = json!(answer);
        reply["words"] = json!(answer.into_route().map(|route| route.to_string()));
        Ok(reply)
    }
}
