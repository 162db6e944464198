//! Plans, which say how each site (a call in the validator that reads) draws its values.

use std::{collections::BTreeMap, fmt::Write};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, seq::IndexedRandom};

use super::sites::{Format, Kind, Site};

const MOST_BYTES: usize = 24 << 20;
const MOST_BYTES_OF_A_SMALL_TEST: usize = 20 << 10;
/// The most test cases in a large test. Each has the largest sizes, so more of them might make an
/// input larger than any that the judge used.
const CASES_OF_A_LARGE_TEST: i64 = 2;

/// How a site draws a number. For text, `Random` picks from the letters that the validator's
/// pattern allows, `Highest` and `Lowest` repeat one letter, and `Distinct` spells out a counter so
/// that the texts differ. The other numeric draws pick from the letters of the own inputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draw {
    Random,
    Highest,
    Lowest,
    /// Near the bottom of the range.
    Small,
    /// The bottom or the top of the range, at random.
    Extreme,
    /// A value with a random number of bits, so that every order of magnitude is as likely.
    AnyScale,
    Rising,
    Falling,
    Distinct,
    /// With `EdgeTo`, the two ends of an edge: first a path, and then each remaining edge once.
    EdgeFrom,
    EdgeTo,
    /// With `Child`, the two ends of an edge in a random tree.
    Parent,
    Child,
    /// Greater than the previous number in the input, if the range allows that.
    Above,
    /// A random one of the values that this site read in the problem's own inputs.
    Sample,
    /// The values that this site read in the problem's own inputs, in their original order.
    Replay,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub draw: Draw,
    /// How the length of a text is drawn.
    pub length: Draw,
    /// `floor` and `ceiling` narrow the range from which a number or a text's length is drawn.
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
    /// How far above the bottom of a range [`Draw::Small`] may go.
    small_span: u64,
    /// How many test cases to draw, in a format that ends with a terminator such as `0 0`.
    cases: i64,
    /// The choice for each site, by the site's ID. A site that is not listed draws at random.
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
    /// The plan as text for the stand-in `testlib.h` to read. Each site's range is first narrowed
    /// to what `Site::allowed` permits.
    pub fn written(&self, format: &Format) -> String {
        let mut plan = self.clone();
        for (&id, site) in &format.sites {
            let (choice, (low, high)) =
                (plan.choices.entry(id).or_insert(Choice::FREE), site.allowed());
            let low = if format.cases_site == Some(id) { low.min(1) } else { low };
            (choice.floor, choice.ceiling) =
                (choice.floor.clamp(low, high), choice.ceiling.clamp(low, high));
            // For a number read as text, a limit on length does not bound the value, so reuse the
            // values of the problem's own inputs.
            if site.is_held && site.is_numeric_text() && choice.draw != Draw::Replay {
                choice.draw = Draw::Sample;
            }
        }
        plan.written_as_it_is(format)
    }

    /// The text of a plan that tests one bound: the site `probed` draws `value`, and the other
    /// sites repeat their values from the problem's own inputs.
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

    /// The plan as text, with no range narrowed. The fields are written in order, and each list is
    /// preceded by its length.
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

    /// The plan for the largest test: each size at its highest, and the other values at random.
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

    /// A copy of the plan with a new seed, and with `change` applied to the choice of every site
    /// except the one that counts the test cases.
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

    /// A copy of the plan in which every site that drew at random uses `draw` instead.
    fn with_values(&self, format: &Format, draw: Draw) -> Self {
        self.changed(format, |_, choice| {
            choice.draw = if choice.draw == Draw::Random { draw } else { choice.draw }
        })
    }

    /// Variants of this plan with other values: all equal, sorted, at the ends of their ranges, a
    /// path and a tree. The last variant keeps the first size, and draws the other sizes at random.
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

    /// A copy of the plan for a small test, in which `draw` picks how each size and
    /// length is drawn.
    fn with_sizes(&self, format: &Format, mut draw: impl FnMut() -> Draw) -> Self {
        let plan = self.changed(format, |site, choice| {
            choice.length = draw();
            if site.is_single && site.kind == Kind::Number {
                choice.draw = choice.length;
            }
        });
        Self { most_bytes: MOST_BYTES_OF_A_SMALL_TEST, ..plan }
    }

    /// Plans with the smallest sizes, and with the other values at the ends of their ranges.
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
            // A draw that the validator's conditions forced on the large test may not be needed in
            // a small one, so sometimes replace such a draw too.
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
