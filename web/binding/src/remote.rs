//! Answering the page's remote view: the fewest keys that reach a channel.

use fewest_core::remote::{Answer, Direction, Keys, Remote};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    Result,
    field::{about, given, whole},
    wording::{translate, worded},
};

/// The state of the remote view. Its strings hold the form's fields as the user typed them.
#[derive(Deserialize, Serialize, Tsify)]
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

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Journey {
    Route { presses: String, digits: String, steps: String, up: bool, words: String },
    Unreachable { reason: String },
}

fn with_key(keys: Keys, key: &str) -> Result<Keys> {
    Ok(match key {
        "up" => keys.with_direction(Direction::Up),
        "down" => keys.with_direction(Direction::Down),
        digit => {
            keys.with_digit(digit.parse().map_err(|_| translate("the remote has no such key"))?)?
        }
    })
}

impl RemoteState {
    /// Validates a stored state. Its fields may hold any text, so a state that deserialises is
    /// valid.
    pub fn checked(self) -> Result<Self> {
        Ok(self)
    }

    pub fn answer(self) -> Result<Journey> {
        let mut remote = Remote::new()
            .broken(self.broken.iter().try_fold(Keys::new(), |keys, key| with_key(keys, key))?)
            .wrap(self.wrap)
            .confirm(self.confirm);
        remote = given(remote, "Current channel", &self.from, Remote::current)?;
        remote = given(remote, "Lowest channel", &self.min, Remote::min)?;
        remote = given(remote, "Highest channel", &self.max, Remote::max)?;
        remote = given(remote, "Channel list", &self.channels, Remote::channels)?;
        remote = whole(remote, "Digits to type", &self.width, Remote::width)?;
        let target = self.target.parse().map_err(|error| about("Channel to reach", &error))?;
        Ok(match remote.route(&target)? {
            Answer::Reachable(route) => Journey::Route {
                presses: route.presses().to_string(),
                digits: route.digits().unwrap_or_default().into(),
                steps: route.steps().to_string(),
                up: route.direction() == Some(Direction::Up),
                words: worded(&route.in_words()),
            },
            Answer::Unreachable(reason) => Journey::Unreachable { reason: worded(&reason) },
        })
    }
}
