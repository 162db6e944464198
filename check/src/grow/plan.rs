//! Choosing how each site draws.

use std::{collections::BTreeMap, fmt::Write};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, seq::IndexedRandom};

use super::sites::{Format, Kind, Site};

const MOST_BYTES: usize = 24 << 20;
const MOST_BYTES_OF_A_SMALL_TEST: usize = 20 << 10;
/// With the largest sizes in each, more test cases than this might be more than a judge ever gave.
const CASES_OF_A_LARGE_TEST: i64 = 2;

/// How a site draws a number. For text, `Random` takes the pattern's letters, `Highest` and
/// `Lowest` one letter, `Distinct` counts in letters, and the other numeric draws the samples' letters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draw {
    Random,
    Highest,
    Lowest,
    /// Near the bottom of the range.
    Small,
    /// The bottom or the top.
    Extreme,
    /// A random number of bits.
    AnyScale,
    Rising,
    Falling,
    Distinct,
    /// Together, these give a path, and then every other edge once.
    EdgeFrom,
    EdgeTo,
    /// Together, these give a random tree.
    Parent,
    Child,
    /// Above the number that was read last, where there is room.
    Above,
    /// One of the values of the problem's own inputs.
    Sample,
    /// Those values in their order.
    Replay,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub draw: Draw,
    /// How the length of a text is drawn.
    pub length: Draw,
    /// These narrow the range of a number or a length.
    pub floor: i64,
    pub ceiling: i64,
}

impl Choice {
    pub const FREE: Self =
        Self { draw: Draw::Random, length: Draw::Random, floor: i64::MIN, ceiling: i64::MAX };
}

#[derive(Clone)]
pub struct Plan {
    seed: u64,
    most_bytes: usize,
    /// How far from the bottom [`Draw::Small`] goes.
    small_span: u64,
    /// How many test cases come before the input's ending.
    cases: i64,
    /// Any other site draws at random.
    pub choices: BTreeMap<usize, Choice>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            seed: 0,
            most_bytes: MOST_BYTES_OF_A_SMALL_TEST,
            small_span: 2,
            cases: 1,
            choices: BTreeMap::new(),
        }
    }
}

impl Plan {
    /// What the stand-in reads. Whatever the plan, each site stays within what it is allowed.
    pub fn written(&self, format: &Format) -> String {
        let mut plan = self.clone();
        for (&id, site) in &format.sites {
            let (choice, (low, high)) =
                (plan.choices.entry(id).or_insert(Choice::FREE), site.allowed());
            let low = if format.cases_site == Some(id) { low.min(1) } else { low };
            (choice.floor, choice.ceiling) =
                (choice.floor.clamp(low, high), choice.ceiling.clamp(low, high));
            // A number that is read as text can be too large without being too long.
            if site.is_held && site.is_numeric_text() && choice.draw != Draw::Replay {
                choice.draw = Draw::Sample;
            }
        }
        plan.written_as_it_is(format)
    }

    /// What the stand-in reads for the values of the own inputs, but for this one at one site.
    pub fn probe(format: &Format, probed: usize, value: i64) -> String {
        let choice = |(&id, site): (&usize, &Site)| match id == probed {
            true => {
                (id, Choice { draw: Draw::Small, floor: value, ceiling: value, ..Choice::FREE })
            }
            false if site.samples.is_empty() => {
                (id, Choice { draw: Draw::Small, ceiling: 1, ..Choice::FREE })
            }
            false => (id, Choice { draw: Draw::Replay, ceiling: 1, ..Choice::FREE }),
        };
        let choices = format.sites.iter().map(choice).collect();
        Self { most_bytes: MOST_BYTES, choices, ..Self::default() }.written_as_it_is(format)
    }

    /// The fields in their order, and each list after its length.
    fn written_as_it_is(&self, format: &Format) -> String {
        let list = |lines: &[String]| {
            lines.iter().fold(format!("{}\n", lines.len()), |text, line| text + line + "\n")
        };
        let Self { seed, most_bytes, small_span, cases, .. } = self;
        let mut text = format!("{seed} {most_bytes} {small_span} {cases} {}", list(&format.ending));
        for (id, Choice { draw, length, floor, ceiling }) in &self.choices {
            let site = format.sites.get(id);
            let length_site = site.and_then(|site| site.length_site).unwrap_or(0);
            let (marks, samples) = site.map_or(("", &[][..]), |site| (&site.marks, &site.samples));
            let _ = write!(
                text,
                "{id} {draw:?} {length:?} {floor} {ceiling} {length_site}\n{marks}\n{}",
                list(samples)
            );
        }
        text
    }

    /// Each size at its highest, and the values at random.
    pub fn largest(format: &Format) -> Self {
        let choice = |site: &Site| {
            let draw = if site.is_single && site.kind == Kind::Number {
                Draw::Highest
            } else {
                Draw::Random
            };
            Choice { draw, length: Draw::Highest, ..Choice::FREE }
        };
        let choices = format.sites.iter().map(|(&id, site)| (id, choice(site))).collect();
        Self { most_bytes: MOST_BYTES, choices, ..Self::default() }
            .with_cases(format, CASES_OF_A_LARGE_TEST)
    }

    fn with_cases(mut self, format: &Format, cases: i64) -> Self {
        self.cases = cases.min(format.most_cases);
        if let Some(choice) = format.cases_site.and_then(|id| self.choices.get_mut(&id)) {
            (choice.draw, choice.floor, choice.ceiling) = (Draw::Highest, i64::MIN, self.cases);
        }
        self
    }

    pub fn with(&self, id: usize, change: impl FnOnce(&mut Choice)) -> Self {
        let mut plan = self.clone();
        change(plan.choices.entry(id).or_insert(Choice::FREE));
        plan
    }

    /// Changes the choices of the sites, all but the one that counts the test cases.
    fn changed(&self, format: &Format, mut change: impl FnMut(&Site, &mut Choice)) -> Self {
        let mut plan = self.clone();
        for (id, choice) in
            plan.choices.iter_mut().filter(|(id, _)| Some(**id) != format.cases_site)
        {
            format.sites.get(id).into_iter().for_each(|site| change(site, choice));
        }
        plan.seed += 1;
        plan
    }

    /// The values that no condition has tied down are drawn in this way.
    fn with_values(&self, format: &Format, draw: Draw) -> Self {
        self.changed(format, |_, choice| {
            choice.draw = if choice.draw == Draw::Random { draw } else { choice.draw }
        })
    }

    /// The same sizes in other shapes: all equal, sorted, a path, a tree, and other parameters.
    pub fn shapes(&self, format: &Format) -> Vec<Self> {
        let values = [Draw::Highest, Draw::Lowest, Draw::Rising, Draw::Falling, Draw::Extreme];
        let mut shapes = Vec::from(values.map(|draw| self.with_values(format, draw)));
        let repeated: Vec<_> = format
            .sites
            .iter()
            .filter(|(_, site)| !site.is_single && site.kind == Kind::Number)
            .collect();
        if let Some(pair) = repeated.windows(2).find(|pair| pair[0].1.bounds == pair[1].1.bounds) {
            let graph = |(from, to)| {
                self.with(*pair[0].0, |one| one.draw = from)
                    .with(*pair[1].0, |other| other.draw = to)
            };
            shapes.splice(
                1..1,
                [(Draw::EdgeFrom, Draw::EdgeTo), (Draw::Parent, Draw::Child)].map(graph),
            );
        }
        let mut sizes = 0;
        shapes.push(self.changed(format, |site, choice| {
            sizes += usize::from(site.is_single);
            if sizes > 1 && choice.draw == Draw::Highest {
                choice.draw = Draw::Random;
            }
        }));
        shapes
    }

    /// Every size is drawn in this way, for a small test.
    fn with_sizes(&self, format: &Format, mut draw: impl FnMut() -> Draw) -> Self {
        let plan = self.changed(format, |site, choice| {
            choice.length = draw();
            if site.is_single && site.kind == Kind::Number {
                choice.draw = choice.length;
            }
        });
        Self { most_bytes: MOST_BYTES_OF_A_SMALL_TEST, ..plan }
    }

    /// The smallest sizes, with the values at the edges of their ranges.
    pub fn edges(&self, format: &Format) -> Vec<Self> {
        let edge = |(sizes, values)| self.with_values(format, values).with_sizes(format, || sizes);
        let values = [Draw::Lowest, Draw::Highest, Draw::Extreme];
        [Draw::Lowest, Draw::Small]
            .into_iter()
            .flat_map(|sizes| values.map(|values| edge((sizes, values))))
            .collect()
    }

    pub fn random(&self, format: &Format, random: &mut ChaCha8Rng) -> Self {
        let mut any = |draws: &[Draw]| *draws.choose(random).expect("there are draws");
        let values =
            [Draw::Random, Draw::Random, Draw::Small, Draw::AnyScale, Draw::Extreme, Draw::Sample];
        let plan = self.changed(format, |site, choice| {
            let other = any(&values);
            // A choice that a condition forced on a large test may not be needed in a small one.
            let is_free = choice.draw == Draw::Random || any(&values) == Draw::Small;
            if is_free && (other != Draw::Sample || !site.samples.is_empty()) {
                choice.draw = other;
            }
        });
        let plan = plan.with_sizes(format, || {
            any(&[Draw::Small, Draw::Small, Draw::Small, Draw::AnyScale, Draw::Random])
        });
        let (seed, small_span) = (random.random(), random.random_range(2..12));
        Self { seed, small_span, ..plan }.with_cases(format, random.random_range(1..=4))
    }
}
