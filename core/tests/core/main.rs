//! The public API against naive solvers that share no code with it.

mod diagnosis;
mod display;
mod forms;
mod frames;
mod graphs;
mod judge;
mod lights;
mod naive_lights;
mod players;
mod published;
mod quirks;
mod reading;
mod remote;
mod rules;
mod stopping;
mod values;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn english(message: &fewest_core::Message) -> String {
    message.text(fewest_core::Locale::English)
}

fn causes(miswiring: &fewest_core::display::Miswiring) -> Vec<String> {
    miswiring.causes().iter().map(english).collect()
}
