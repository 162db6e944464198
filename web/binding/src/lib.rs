//! The page's way into `fewest-core`: a request in JSON, and a reply in JSON.
//! The page's TypeScript types are generated from the types here.

#![cfg_attr(
    not(feature = "whole"),
    allow(dead_code, unused_imports, reason = "the first module has few operations")
)]

mod display;
mod field;
mod lights;
#[cfg(feature = "whole")]
mod picture;
mod remote;
mod state;
mod wording;

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{
    display::DisplayState,
    lights::{Game, Outcome, Paste, Position, Search},
    remote::RemoteState,
    state::LightsState,
};
#[cfg(feature = "whole")]
use crate::{
    display::{DisplayAnswer, TestBytes},
    lights::{Chase, Counted, Counters, HardBoard, Hardest, Lights, Nearest, NewPuzzle, Pasted},
    picture::{Colours, Grid, Look, Snapshot},
    remote::Journey,
};

type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// Declares each operation once, and generates both the dispatch on its name and its TypeScript
/// type. The `first` operations are in every build, including the small one for the page's first
/// view. The `whole` operations need the feature of that name.
macro_rules! operations {
    (
        first { $($first:ident: $its_request:ident::$its_method:ident -> $its_reply:ident,)* }
        whole { $($name:ident: $request:ident::$method:ident -> $reply:ident,)* }
    ) => {
        /// The request and the reply of each operation.
        #[cfg(feature = "whole")]
        #[derive(tsify::Tsify)]
        #[expect(dead_code, reason = "only its TypeScript type is used")]
        pub struct Operations {
            $($first: ($its_request, $its_reply),)*
            $($name: ($request, $reply),)*
        }

        fn reply(operation: &str, request: &str) -> Result<String> {
            match operation {
                $(stringify!($first) => answer::<_, $its_reply>(request, $its_request::$its_method),)*
                $(
                    #[cfg(feature = "whole")]
                    stringify!($name) => answer::<_, $reply>(request, $request::$method),
                )*
                _ => Err(wording::malformed().into()),
            }
        }
    };
}

operations! {
    first {
        check_lights: LightsState::checked -> LightsState,
        check_display: DisplayState::checked -> DisplayState,
        check_remote: RemoteState::checked -> RemoteState,
        check_paste: Paste::checked -> Paste,
        position: Game::position -> Position,
        solve: Search::run -> Outcome,
    }
    whole {
        generate: NewPuzzle::make -> Lights,
        hardest: Hardest::find -> HardBoard,
        closest: Search::closest -> Nearest,
        chase: Lights::chase -> Chase,
        read: Paste::read -> Pasted,
        count: Counters::solve -> Counted,
        grid: Snapshot::find_grid -> Grid,
        colours: Look::colours -> Colours,
        display: DisplayState::answer -> DisplayAnswer,
        tests: DisplayState::test_bytes -> TestBytes,
        remote: RemoteState::answer -> Journey,
    }
}

fn answer<Q: DeserializeOwned, A: Serialize>(
    request: &str,
    reply: fn(Q) -> Result<A>,
) -> Result<String> {
    let request = serde_json::from_str(request).map_err(|_| wording::malformed())?;
    Ok(serde_json::to_string(&reply(request)?)?)
}

/// Answers a request, or throws an error whose message is for the user.
#[wasm_bindgen]
pub fn call(operation: &str, request: &str) -> Result<String, JsError> {
    reply(operation, request).map_err(|error| JsError::new(&wording::cause(&*error)))
}
