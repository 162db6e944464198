//! The page's way into `fewest-core`: a request in JSON, and a reply in JSON.
//! The page's TypeScript types are generated from the types here.

mod display;
mod field;
mod lights;
mod picture;
mod remote;
mod state;
mod wording;

use tsify::Tsify;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{
    display::{DisplayAnswer, DisplayState, TestBytes},
    lights::{
        Counted, Counters, Game, Lights, NewPuzzle, Outcome, Paste, Pasted, Position, Search,
    },
    picture::{Colours, Grid, Look, Snapshot},
    remote::{Journey, RemoteState},
    state::State,
};

type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// Declares each operation once, for the dispatch and for TypeScript.
macro_rules! operations {
    ($($name:ident: $request:ident::$method:ident -> $reply:ident,)*) => {
        /// The request and the reply of each operation.
        #[derive(Tsify)]
        #[expect(dead_code, reason = "only its TypeScript type is used")]
        pub struct Operations {
            $($name: ($request, $reply),)*
        }

        fn reply(operation: &str, request: &str) -> Result<String> {
            match operation {
                $(stringify!($name) => {
                    let request: $request = serde_json::from_str(request).map_err(|_| wording::MALFORMED)?;
                    Ok(serde_json::to_string::<$reply>(&request.$method()?)?)
                })*
                _ => Err(wording::MALFORMED.into()),
            }
        }
    };
}

operations! {
    check: State::checked -> State,
    position: Game::position -> Position,
    solve: Search::run -> Outcome,
    generate: NewPuzzle::make -> Lights,
    read: Paste::read -> Pasted,
    count: Counters::solve -> Counted,
    grid: Snapshot::find_grid -> Grid,
    colours: Look::colours -> Colours,
    display: DisplayState::answer -> DisplayAnswer,
    tests: DisplayState::test_bytes -> TestBytes,
    remote: RemoteState::answer -> Journey,
}

/// Answers a request, or throws an error whose message is for the user.
#[wasm_bindgen]
pub fn call(operation: &str, request: &str) -> Result<String, JsError> {
    reply(operation, request).map_err(|error| JsError::new(&wording::cause(&*error)))
}
