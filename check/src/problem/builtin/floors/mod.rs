//! Problem 22251: how many other floors a lift's display can be turned into.

mod mistakes;

use std::{fmt, time::Duration};

use fewest_core::{
    display::{Display, Faults, Readings},
    judge::Problem,
};
use rand::RngExt;

use super::{Bound, Input, Mistake, Random, length, lower_values, numbers, without_digit};
use crate::{Message, limits::Limits, say};

const MAX_DIGITS: u32 = 6;
const MAX_FLIPS: u32 = 42;

/// The statement's N, K, P and X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Floors {
    top: u32,
    digits: u32,
    flips: u32,
    floor: u32,
}

impl Floors {
    fn new([top, digits, flips, floor]: [u32; 4]) -> Self {
        Self { top, digits, flips, floor }
    }

    fn shown(&self) -> String {
        format!("{:01$}", self.floor, self.digits as usize)
    }

    fn misreadings(&self, listed: usize) -> Readings {
        let display = Display::new().min(1.into()).max(u64::from(self.top).into()).list(listed);
        display
            .faults(Faults::AtMost(self.flips as usize))
            .misread(&self.shown())
            .expect("inputs are within the ranges")
    }

    /// The nearest input within the statement's ranges.
    fn clamped(self) -> Self {
        let digits = self.digits.clamp(1, MAX_DIGITS);
        let top = self.top.clamp(1, 10_u32.pow(digits) - 1);
        Self { top, digits, flips: self.flips.clamp(1, MAX_FLIPS), floor: self.floor.clamp(1, top) }
    }
}

impl fmt::Display for Floors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {} {}", self.top, self.digits, self.flips, self.floor)
    }
}

impl Input for Floors {
    const PROBLEM: Problem = Problem::Display;
    const LIMITS: Limits = Limits::new(Duration::from_secs(1), 512);
    const TOO_SLOW: &'static str = "floors-too-slow";

    fn parse(text: &str) -> Option<Self> {
        let [top, digits @ 1..=6, flips @ 1..=42, floor @ 1..=u32::MAX] = numbers(text)?[..] else {
            return None;
        };
        (floor <= top && length(top) <= digits).then_some(Self { top, digits, flips, floor })
    }

    fn answer(&self) -> i64 {
        self.misreadings(0).count().to_u64().expect("there are under a million floors") as i64
    }

    fn bounds(&self) -> Vec<Bound> {
        vec![
            Bound::of("N", 1..=999_999, self.top),
            Bound::of("K", 1..=6, self.digits),
            Bound::of("P", 1..=42, self.flips),
            Bound::of("X", 1..=999_999, self.floor),
        ]
    }

    fn why(&self) -> Message {
        const LISTED: usize = 20;
        let (shown, readings) = (self.shown(), self.misreadings(LISTED));
        let floors: Vec<_> = readings
            .listed()
            .iter()
            .map(|floor| format!("{} ({})", floor.text(), floor.faults()))
            .collect();
        let more = if *readings.count() > (LISTED as u64).into() { ", …" } else { "" };
        if floors.is_empty() {
            return say!("floors-why-none", top = self.top, flips = self.flips, shown = shown);
        }
        say!("floors-why", shown = shown, floors = floors.join(", ") + more)
    }

    fn size(&self) -> [u32; 4] {
        [self.digits, self.top, self.flips, self.floor]
    }

    fn moves(&self) -> Vec<Self> {
        let Self { top, digits, flips, floor } = *self;
        let mut moves = vec![];
        for place in (0..digits).rev() {
            let [top, floor] = [top, floor].map(|number| without_digit(number, place));
            moves.extend(
                [flips, flips.saturating_sub(3)].map(|flips| [top, digits - 1, flips, floor]),
            );
        }
        moves.extend(lower_values(top, floor).map(|top| [top, digits, flips, floor]));
        moves.extend(lower_values(top, 1).map(|top| [top, digits, flips, floor]));
        moves.extend(lower_values(flips, 1).map(|flips| [top, digits, flips, floor]));
        moves.extend(lower_values(floor, 1).map(|floor| [top, digits, flips, floor]));
        moves.into_iter().map(|numbers| Self::new(numbers).clamped()).collect()
    }

    /// P goes up to only 6 for each digit of N, as no digit is more than 6 flips from another.
    fn sweep() -> impl Iterator<Item = Self> {
        let displays = [(1, 9), (2, 22), (3, 11)]
            .into_iter()
            .flat_map(|(digits, top)| (1..=top).map(move |top| (top, digits)));
        displays.flat_map(|(top, digits)| {
            (1..=6 * length(top)).flat_map(move |flips| {
                (1..=top).map(move |floor| Self { top, digits, flips, floor })
            })
        })
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }

    fn aimed() -> Vec<Self> {
        [
            [9, 1, 2, 5],            // the statement's first sample
            [20, 3, 6, 8],           // N and X need padding; floors 0, N and N + 1 are in reach
            [99_999, 5, 11, 12_345], // this test and the next use every pair of digits
            [99_999, 5, 10, 67_890],
            [999_999, 6, 42, 111_111], // the most work, and the most flips that any floor needs
            [1, 1, 4, 1],              // no other floor
            [543_210, 6, 13, 70_809],  // N is not a round number; zeros inside X
            [100, 3, 5, 100],          // X is the top floor
            [999_999, 6, 16, 111_111], // the flips from 1 to every digit, at every place
            [9, 6, 3, 8],              // far more digits than N needs
            [99, 2, 11, 16],           // only 61, the farthest floor, is out of reach
            [999_999, 6, 35, 666_666], // one flip too few to reach 111,111
            [999_999, 6, 42, 123_456],
            [999_999, 6, 36, 616_161],
            [48, 2, 5, 35], // the statement's second sample
            [999_999, 6, 1, 888_888],
            [999_999, 6, 30, 1],
            [100_000, 6, 42, 99_999],
        ]
        .map(Self::new)
        .into()
    }

    fn boundaries() -> Vec<Self> {
        let mut inputs: Vec<_> =
            (1..=9).flat_map(|floor| (1..=6).map(move |flips| [9, 1, flips, floor])).collect();
        for digits in 1..=MAX_DIGITS {
            let limit = 10_u32.pow(digits);
            for top in [
                1,
                2,
                10,
                limit / 10 - 1,
                limit / 10,
                limit / 10 + 1,
                limit / 2,
                limit - 2,
                limit - 1,
            ] {
                for flips in [1, 2, 2 * digits, 5 * digits, 6 * digits - 1, 7 * digits, MAX_FLIPS] {
                    let ones = (limit - 1) / 9;
                    inputs.extend(
                        [1, top / 2, top, ones, 6 * ones].map(|floor| [top, digits, flips, floor]),
                    );
                }
            }
        }
        inputs.into_iter().map(|numbers| Self::new(numbers).clamped()).collect()
    }

    fn random(random: &mut Random) -> Self {
        let digits = random.random_range(1..=MAX_DIGITS);
        let mut up_to = |most: u32| {
            let length = random.random_range(1..=length(most) + 2).min(MAX_DIGITS);
            random.random_range(1..=most.min(10_u32.pow(length)))
        };
        let top = up_to(10_u32.pow(digits) - 1);
        let floor = up_to(top);
        let most_flips = if random.random_bool(0.9) { 4 * digits } else { MAX_FLIPS };
        Self { top, digits, flips: random.random_range(1..=most_flips), floor }
    }
}
