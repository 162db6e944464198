//! Which inputs to try: small ones, the edges of each range, ever larger ones, and the largest.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{Description, syntax::Order};

/// How many small inputs come first, and about how far above the minimum their sizes grow.
const SMALL: (u64, u64) = (24, 6);
/// The sizes of the inputs between the small ones and the largest. They rise in steps, so that a
/// slow reference can answer some before it runs out of time.
const LADDER: [u64; 9] = [8, 12, 16, 24, 64, 256, 1 << 10, 1 << 13, 1 << 16];
/// The most ranges that get inputs of their own, in which that range's value is at an extreme.
const MOST_PINNED: usize = 8;
const ANY: u64 = u64::MAX;

/// How to choose the values of one input.
#[derive(Clone, Copy)]
pub struct Plan {
    /// How to choose the lengths of lists, and the numbers that those lengths depend on.
    pub sizes: Choosing,
    /// How to choose all other numbers, letters and words.
    pub values: Choosing,
    /// How to sort the lists for which the description demands no order.
    pub order: Option<Order>,
    /// One slot that ignores `sizes` and `values`, and how to pick its value from its whole range.
    pub pinned: Option<(usize, Pick)>,
}

#[derive(Clone, Copy)]
pub struct Choosing {
    pub pick: Pick,
    /// How far a value may be from the value of its range that is nearest to zero.
    pub reach: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Lowest,
    Highest,
    /// At an end of the range or next to one, or zero.
    Edges,
    Evenly,
    /// Four values in ten are the lowest, and the others are spread evenly. A grid of 0 and 1 then
    /// has long paths, which an even mix seldom has.
    OftenLowest,
    OftenHighest,
}

impl Plan {
    const fn new(sizes: (Pick, u64), values: (Pick, u64)) -> Self {
        let (sizes, values) = (
            Choosing { pick: sizes.0, reach: sizes.1 },
            Choosing { pick: values.0, reach: values.1 },
        );
        Self { sizes, values, order: None, pinned: None }
    }

    /// A random plan whose sizes are at most `most` above their minimum.
    fn random(most: u64, random: &mut ChaCha8Rng) -> Self {
        let picks =
            [Pick::Evenly, Pick::Evenly, Pick::Edges, Pick::OftenLowest, Pick::OftenHighest];
        let pick = *picks.choose(random).unwrap_or(&Pick::Evenly);
        let reaches = [1, 2, 4, 10, 100, any_magnitude(ANY, random), ANY, ANY];
        let orders =
            [None, None, None, None, None, None, Some(Order::Ascending), Some(Order::Descending)];
        let sizes = if random.random() { Pick::Evenly } else { Pick::Highest };
        let plan = Self::new((sizes, most), (pick, *reaches.choose(random).unwrap_or(&ANY)));
        Self { order: orders.choose(random).copied().flatten(), ..plan }
    }
}

/// `most` halved a random number of times, so that every order of magnitude is as likely.
pub fn any_magnitude(most: u64, random: &mut ChaCha8Rng) -> u64 {
    most >> random.random_range(0..=most.max(1).ilog2())
}

impl Description {
    /// The inputs that every check tries, the smallest first.
    pub fn required(&self, seed: u64) -> impl Iterator<Item = String> + Send {
        use Pick::{Edges, Evenly, Highest, Lowest};
        let small = (0..SMALL.0)
            .map(|step| step * SMALL.1 / SMALL.0)
            .map(|size| Plan::new((Evenly, size), (Evenly, 2 * size + 1)));
        let edges = [Lowest, Highest, Edges, Edges, Evenly, Evenly]
            .map(|pick| Plan::new((Highest, 3), (pick, ANY)));
        let pinned = move |is_size: bool, picks: &'static [Pick]| {
            let slots = self
                .slots
                .iter()
                .enumerate()
                .filter(move |(_, slot)| slot.is_size == is_size && !slot.name.is_empty());
            let pins = slots
                .take(MOST_PINNED)
                .flat_map(move |(slot, _)| picks.iter().map(move |&pick| Some((slot, pick))));
            // With a limit on a sum or a product, one size can be highest only if the others are lowest.
            let others = if is_size { Lowest } else { Evenly };
            pins.map(move |pinned| Plan { pinned, ..Plan::new((others, 3), (Evenly, 9)) })
        };
        // A step of `LADDER` at or above the highest size would only repeat the largest inputs.
        let highest = self.highest_number();
        let rungs = LADDER.into_iter().take_while(move |&size| size < highest);
        let ladder = rungs.map(|size| Plan::new((Highest, size), (Evenly, size)));
        let largest = [Evenly, Highest, Lowest].map(|pick| Plan::new((Highest, ANY), (pick, ANY)));
        let ordered = [Order::Ascending, Order::Descending]
            .map(|order| Plan { order: Some(order), ..largest[0] });
        let plans = small.chain(edges).chain(pinned(false, &[Lowest, Highest])).chain(ladder);
        let plans = plans.chain(pinned(true, &[Highest])).chain(largest).chain(ordered);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        plans.filter_map(move |plan| self.make(plan, &mut random))
    }

    /// Small random inputs. The iterator ends only if an input cannot be made.
    pub fn small(&self, seed: u64) -> impl Iterator<Item = String> + Send {
        let mut random = ChaCha8Rng::seed_from_u64(seed ^ 1 << 62);
        std::iter::from_fn(move || {
            self.make(Plan::random(random.random_range(1..=10), &mut random), &mut random)
        })
    }

    /// Random inputs of any size. The iterator ends only if an input cannot be made.
    pub fn any(&self, seed: u64) -> impl Iterator<Item = String> + Send {
        let (mut random, highest) =
            (ChaCha8Rng::seed_from_u64(seed ^ 1 << 63), self.highest_number());
        let most = highest.min(super::MOST_VALUES as u64);
        std::iter::from_fn(move || {
            self.make(Plan::random(any_magnitude(most, &mut random), &mut random), &mut random)
        })
    }

    /// The highest value that any size can have. If no size can vary, the highest of any number.
    fn highest_number(&self) -> u64 {
        let mut scope = self.scope();
        scope.most_values(&self.whole);
        let highest = |only_sizes: bool| {
            let slots = self
                .slots
                .iter()
                .zip(scope.latest())
                .filter(|(slot, _)| !slot.name.is_empty() && (slot.is_size || !only_sizes));
            slots.filter_map(|(_, value)| u64::try_from((*value)?).ok()).max()
        };
        highest(true).or(highest(false)).unwrap_or(0)
    }
}
