//! Tests of growing, with a fake validator that reads one number.

use std::sync::{Arc, Mutex};

use rand::RngExt;

use super::*;
use crate::{
    build::fake::{Clock, Fake},
    lock,
    report::Reach,
};

/// A grower that has learnt from the inputs 3 and 8. Its validator reads a number from 1 to
/// `read_high`, and afterwards rejects any number above `checked_high`.
fn grower(read_high: i64, checked_high: i64) -> Grower {
    let (clock, random) = (Clock::new(), Arc::new(Mutex::new(ChaCha8Rng::seed_from_u64(0))));
    let forwards = Forwards(Fake::new(&clock, move |mode, input| {
        let value = match input.lines().nth(1).map(|line| line.split(' ').collect::<Vec<_>>()) {
            Some(choice) if mode == "draw" => {
                let high = choice[4].parse::<i64>().unwrap().clamp(1, read_high);
                let low = choice[3].parse::<i64>().unwrap().clamp(1, high);
                if choice[1] == "Highest" { high } else { lock(&random).random_range(low..=high) }
            }
            _ => input.trim().parse().unwrap(),
        };
        let summary = format!("1 9\nn 1000 1 1 {read_high} {value} {value} {value} n\n");
        let output = if mode == "draw" { format!("{value}\n") } else { format!("1000 {value}\n") };
        if value <= checked_high { Ok(format!("{summary}\x01{output}")) } else { Err(summary) }
    }));
    let validator = Fake::new(&clock, |_, _| Ok(String::new()));
    let validator = validator.with_variant(Variant::WithTestlib(""), forwards);
    let own = ["3\n", "8\n"].map(String::from);
    Grower::new(&validator, &own, &|| false).unwrap().unwrap()
}

/// Wraps the fake, and moves the summary that it prints from standard output to standard error.
struct Forwards(Fake);

impl Runner for Forwards {
    fn run(
        &self,
        arguments: &[std::ffi::OsString],
        input: &str,
        limits: Limits,
        stop: Stop<'_>,
    ) -> Result<Run> {
        let mut run = self.0.run(arguments, input, limits, stop)?;
        if let Some((summary, output)) = run.stdout.clone().split_once('\x01') {
            (run.stderr, run.stdout) = (summary.into(), output.into());
        }
        Ok(run)
    }
}

fn inputs(grower: &Grower) -> Vec<String> {
    let random = (0..50).filter_map(|seed| grower.random(seed, &|| false).unwrap());
    grower.extremes.iter().cloned().chain(random).map(|grown| grown.input).collect()
}

fn reach(grower: &Grower) -> Reach {
    Reach::of(inputs(grower).iter().flat_map(|input| grower.bounds(input, &|| false).unwrap()))
}

#[test]
fn the_limits_are_reached_only_when_a_test_has_the_highest_value() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..20 {
        let high = random.random_range(20..1_000_000);
        let whole = reach(&grower(high, high));
        assert_eq!((whole.reaches_limits, whole.bounds[0].most), (Some(true), high));
        let short = reach(&grower(high, high / 2));
        assert_eq!((short.reaches_limits, short.bounds[0].high), (Some(false), high));
        assert!(short.bounds[0].most <= high / 2);
    }
}

#[test]
fn a_value_with_no_bound_stays_within_the_own_inputs() {
    let grower = grower(i64::MAX, i64::MAX);
    assert!(inputs(&grower).iter().all(|input| (3..=8).contains(&input.trim().parse().unwrap())));
    let reach = reach(&grower);
    assert_eq!((reach.reaches_limits, reach.unbounded), (None, vec!["n".to_owned()]));
}
