//! What the puzzles of a pack add up to.

use std::ops::AddAssign;

use serde::{Serialize, Serializer};

use super::Answer;

/// Counts of puzzles by their answers. It serializes to the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Totals {
    /// The number of puzzles in all.
    pub puzzles: u64,
    /// The puzzles whose fewest presses are proven.
    pub proven: u64,
    /// The puzzles whose search did not finish.
    pub unproven: u64,
    /// The puzzles that have no plan.
    pub unsolvable: u64,
    /// The puzzles that were refused with an error.
    pub bad: u64,
    /// The total presses of all plans, proven or not.
    #[serde(serialize_with = "as_text")]
    pub presses: u128,
    /// How many puzzles have nullity 0, 1 and so on. `None` if any puzzle's nullity is undefined.
    pub by_nullity: Option<Vec<u64>>,
}

fn as_text<S: Serializer>(number: &u128, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

impl Default for Totals {
    fn default() -> Self {
        Self::of_proven(0, &[])
    }
}

impl Totals {
    pub(super) fn of_proven(presses: u64, by_nullity: &[u64]) -> Self {
        let len = by_nullity.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        let (puzzles, by_nullity) = (by_nullity.iter().sum(), Some(by_nullity[..len].to_vec()));
        let (proven, presses) = (puzzles, presses.into());
        Self { puzzles, proven, unproven: 0, unsolvable: 0, bad: 0, presses, by_nullity }
    }

    /// Counts one more puzzle.
    pub fn count(&mut self, answer: &Answer) {
        let (kind, presses, nullity) = match answer {
            Answer::Fewest(own) => (&mut self.proven, own.presses, own.nullity),
            Answer::BestSoFar(own) => (&mut self.unproven, own.presses, own.nullity),
            Answer::Unsolvable(own) => (&mut self.unsolvable, 0, own.nullity),
        };
        *kind += 1;
        self.puzzles += 1;
        self.presses += u128::from(presses);
        match nullity {
            Some(nullity) => self.count_nullity(nullity, 1),
            None => self.by_nullity = None,
        }
    }

    fn count_nullity(&mut self, nullity: usize, puzzles: u64) {
        if let Some(counts) = &mut self.by_nullity {
            counts.resize(counts.len().max(nullity + 1), 0);
            counts[nullity] += puzzles;
        }
    }
}

impl AddAssign<&Self> for Totals {
    fn add_assign(&mut self, other: &Self) {
        self.puzzles += other.puzzles;
        self.proven += other.proven;
        self.unproven += other.unproven;
        self.unsolvable += other.unsolvable;
        self.bad += other.bad;
        self.presses += other.presses;
        match &other.by_nullity {
            Some(counts) => {
                (0..).zip(counts).for_each(|(at, &count)| self.count_nullity(at, count))
            }
            None => self.by_nullity = None,
        }
    }
}
