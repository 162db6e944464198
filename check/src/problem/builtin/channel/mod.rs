//! Problem 1107: the fewest presses from channel 100.

mod mistakes;

use std::{collections::HashSet, fmt, time::Duration};

use fewest_core::{
    judge::Problem,
    remote::{Direction, Keys, Remote, Route},
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::{Bound, Input, Mistake, Random, digit, length, lower_values, numbers, without_digit};
use crate::{Message, limits::Limits, say};

const MAX_TARGET: u32 = 500_000;
const ALL_KEYS: u16 = (1 << 10) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel {
    target: u32,
    /// Bit `d` is set if digit `d` is broken.
    broken: u16,
    /// How the broken digits are listed: ascending, descending, or shuffled with this seed.
    order: u8,
}

const ASCENDING: u8 = 0;
const DESCENDING: u8 = 1;

impl Channel {
    fn new(target: u32, broken: u16) -> Self {
        Self { target, broken, order: ASCENDING }
    }

    fn with_working(target: u32, digits: &str) -> Self {
        Self::new(
            target,
            digits.bytes().fold(ALL_KEYS, |broken, digit| broken & !(1 << (digit - b'0'))),
        )
    }

    fn listed(self, order: u8) -> Self {
        Self { order: if self.broken.count_ones() > 1 { order } else { ASCENDING }, ..self }
    }

    fn works(&self, digit: u32) -> bool {
        self.broken >> digit & 1 == 0
    }

    fn broken_digits(&self) -> String {
        let mut digits: Vec<_> =
            (0..10).filter(|&digit| !self.works(digit)).map(|digit| digit.to_string()).collect();
        match self.order {
            ASCENDING => {}
            DESCENDING => digits.reverse(),
            seed => digits.shuffle(&mut Random::seed_from_u64(seed.into())),
        }
        digits.join(" ")
    }

    fn broken_keys(&self) -> Keys {
        let mut broken = (0..10).filter(|&digit| !self.works(digit.into()));
        broken.try_fold(Keys::new(), Keys::with_digit).expect("these are digits")
    }

    fn route(&self, remote: &Remote) -> Option<Route> {
        remote.route(&u64::from(self.target).into()).ok()?.into_route()
    }

    fn best_route(&self) -> Route {
        let remote = Remote::new().broken(self.broken_keys()).current(100.into());
        self.route(&remote).expect("up and down work")
    }

    /// The nearest channels that can be typed, at or below the target and at or above it.
    fn neighbours(&self) -> [Option<u32>; 2] {
        [(Direction::Down, -1), (Direction::Up, 1)].map(|(broken, side)| {
            let route =
                self.route(&Remote::new().broken(self.broken_keys().with_direction(broken)))?;
            self.target.checked_add_signed(side * i32::try_from(route.steps().to_u64()?).ok()?)
        })
    }

    /// Moves the target to `offset` from the midpoint of the nearest typable channels below and
    /// above. Ties and near ties between those two channels occur there.
    fn midway(self, offset: i32) -> Self {
        let [below, above] = self.neighbours();
        let middle = below.zip(above).map_or(self.target, |(below, above)| below.midpoint(above));
        Self { target: middle.saturating_add_signed(offset).min(MAX_TARGET), ..self }
    }
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.target, self.broken.count_ones())?;
        if self.broken == 0 { Ok(()) } else { writeln!(f, "{}", self.broken_digits()) }
    }
}

impl Input for Channel {
    const PROBLEM: Problem = Problem::Remote;
    const LIMITS: Limits = Limits::new(Duration::from_secs(2), 256);
    const TOO_SLOW: &'static str = "channel-too-slow";

    fn parse(text: &str) -> Option<Self> {
        let [target @ ..=MAX_TARGET, count, ref digits @ ..] = numbers(text)?[..] else {
            return None;
        };
        let add = |broken: u16, &digit: &u32| (digit < 10).then(|| broken | 1 << digit);
        let channel = Self::new(target, digits.iter().try_fold(0, add)?);
        let listed = digits.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        let mut orders = (0..=u8::MAX).map(|order| channel.listed(order));
        (channel.broken.count_ones() == count && digits.len() == count as usize)
            .then(|| orders.find(|other| other.broken_digits() == listed).unwrap_or(channel))
    }

    fn answer(&self) -> i64 {
        self.best_route().presses().to_u64().expect("stepping takes under a million") as i64
    }

    fn bounds(&self) -> Vec<Bound> {
        let broken = Bound::of("M", 0..=10, self.broken.count_ones());
        vec![Bound::of("N", 0..=MAX_TARGET, self.target), broken]
    }

    fn why(&self) -> Message {
        let route = self.best_route();
        let digits = route
            .digits()
            .map(|digits| digits.split_inclusive(|_| true).collect::<Vec<_>>().join(" "));
        let key = if route.direction() == Some(Direction::Up) { "+" } else { "-" };
        let steps = say!("channel-steps", key = key, count = route.steps().to_u64().unwrap_or(0));
        let way = match (&digits, route.direction()) {
            (None, None) => "none",
            (Some(_), None) => "digits",
            (None, Some(_)) => "steps",
            (Some(_), Some(_)) => "both",
        };
        say!("channel-why", way = way, digits = digits.unwrap_or_default(), steps = steps)
    }

    fn size(&self) -> [u32; 4] {
        [self.target, self.broken.count_ones(), self.order.into(), 0]
    }

    fn moves(&self) -> Vec<Self> {
        let Self { target, broken, order } = *self;
        let shorter = (0..length(target)).rev().map(|place| without_digit(target, place));
        let mut moves: Vec<Self> = shorter
            .chain(lower_values(target, 0))
            .map(|target| Self::new(target, broken))
            .collect();
        moves.push(Self::new(target, 0));
        moves.extend((0..10).map(|key| Self::new(target, broken & !(1 << key))));
        // Also lower the target by one while changing the broken keys, as a smaller target may fail
        // only with other keys.
        let shifted = [broken >> 1 | 1 << 9, broken >> 1];
        let rekeyed = shifted.into_iter().chain((0..10).map(|key| broken ^ 1 << key));
        moves.extend(rekeyed.map(|broken| Self::new(target.saturating_sub(1), broken)));
        let reordered = [ASCENDING, DESCENDING].map(|order| self.listed(order));
        reordered.into_iter().chain(moves.into_iter().map(|next| next.listed(order))).collect()
    }

    fn plainer(&self) -> Option<(Self, Message)> {
        (self.order != ASCENDING).then(|| (self.listed(ASCENDING), say!("channel-order")))
    }

    /// For each small target, one input for each possible pair of nearest typable channels, with as
    /// few broken keys as give that pair.
    fn sweep() -> impl Iterator<Item = Self> {
        let mut key_sets: Vec<u16> = (0..=ALL_KEYS).collect();
        key_sets.sort_by_key(|broken| broken.count_ones());
        (0..=120).flat_map(move |target| {
            let mut seen = HashSet::new();
            let inputs = key_sets.iter().map(|&broken| Self::new(target, broken));
            inputs.filter(|input| seen.insert(input.neighbours())).collect::<Vec<_>>()
        })
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }

    fn aimed() -> Vec<Self> {
        const ALL: &str = "0123456789";
        let ascending = [
            (101, ALL),         // no third input line; pressing + beats typing
            (6, "012"),         // 2 and 10 are equally near
            (500_000, "8"),     // needs 888,888
            (0, "0"),           // channel 0 itself
            (1, "23456789"),    // 0 is broken; type 2, then press -
            (999, "01"),        // the best channel has more digits
            (500_000, ""),      // nothing can be typed; the largest answer
            (98, ""),           // only - is pressed
            (2, "9"),           // the best channel is far above a small target
            (100_000, "9"),     // the best channel has fewer digits
            (102, "012345678"), // can be typed, but pressing + is shorter
            (97, "79"),         // can be typed, and pressing - is longer
            (100, "56789"),     // already there
            (0, ALL),
            (1_555, "1369"), // an earlier digit must change
            (500_000, ALL),  // the most work for a search
            (0, "123456789"),
            (1, "0"),
            (5_457, "0123459"), // the statement's first sample
            (199_999, "02"),    // a carry through every digit
            (0, ""),
            (10, "0"),
            (21_000, "0129"),
            (499_999, "05"),
        ]
        .map(|(target, working)| Self::with_working(target, working));
        let unsorted = [
            (5_457, "0123459", DESCENDING),
            (90_817, "2356", 2),
            (1_555, "1369", 3),
            (380_246, "179", DESCENDING),
        ];
        let unsorted = unsorted
            .map(|(target, working, order)| Self::with_working(target, working).listed(order));
        [&ascending[..], &unsorted].concat()
    }

    fn boundaries() -> Vec<Self> {
        let round =
            [10, 100, 1_000, 10_000, 100_000, 499_999].into_iter().flat_map(|n| [n - 1, n, n + 1]);
        let targets = (0..=5).chain(96..=104).chain([55, 555, 5_555, 55_555, 455_555]).chain(round);
        let one_key = (0..10).flat_map(|key| [1 << key, ALL_KEYS ^ 1 << key]);
        let runs = (2..9).flat_map(|count| [(1 << count) - 1, ALL_KEYS >> count << count]);
        let key_sets: Vec<u16> = [0, ALL_KEYS, 0b01_1111_1110, 0b10_0000_0001]
            .into_iter()
            .chain(one_key)
            .chain(runs)
            .collect();
        let inputs = targets
            .flat_map(|target| key_sets.iter().map(move |&broken| Self::new(target, broken)));
        let orders = [ASCENDING, DESCENDING, 2].into_iter().cycle();
        inputs
            .flat_map(|input| [input, input.midway(0)])
            .zip(orders)
            .map(|(input, order)| input.listed(order))
            .collect()
    }

    fn random(random: &mut Random) -> Self {
        let top = 10_u32.pow(random.random_range(1..=6)).min(MAX_TARGET);
        let target = random.random_range(0..=top);
        let share = random.random_range(0.0..1.0);
        let broken =
            (0..10).filter(|_| random.random_bool(share)).fold(0, |broken, key| broken | 1 << key);
        let input = match random.random_range(0..3) {
            0 => Self::new(target, broken).midway(random.random_range(-1..=1)),
            // The keys of all but the target's last two digits work, so the best channel to type
            // shares a long prefix with the target.
            1 => Self::new(
                target,
                (2..6).fold(broken, |broken, place| broken & !(1 << digit(target, place))),
            ),
            _ => Self::new(target, broken),
        };
        input.listed(random.random())
    }
}
