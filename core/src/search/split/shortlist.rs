//! The lightest words of one class.

use crate::search::{
    Effort,
    walsh::{Landscape, Sink, Word},
};

/// Exactly the words that weigh at most `limit`, lightest first.
pub struct Shortlist {
    pub words: Vec<Word>,
    pub limit: i64,
    steps: Vec<Step>,
}

/// A weight that occurs, and how many words have it or less.
struct Step {
    weight: i64,
    count: usize,
}

impl Shortlist {
    /// Takes the highest limit that admits at most `capacity` words. That depends on the landscape
    /// alone, and not on how threads shared it. Returns `None` if the search is stopped.
    pub fn scan(landscape: &Landscape, capacity: usize, effort: &Effort<'_>) -> Option<Self> {
        let new_keeper = || Keeper { words: vec![], limit: landscape.total, capacity, landscape };
        let mut all = new_keeper();
        for keeper in landscape.scan(effort, new_keeper) {
            all.limit = all.limit.min(keeper.limit);
            all.words.extend(keeper.words);
        }
        if effort.is_stopped() {
            return None;
        }
        all.cut();
        let Keeper { mut words, limit, .. } = all;
        words.shrink_to_fit();
        words.sort_unstable();
        let mut count = 0;
        let groups = words.chunk_by(|a, b| a.weight == b.weight).map(|group| {
            count += group.len();
            Step { weight: group[0].weight, count }
        });
        Some(Self { steps: groups.collect(), words, limit })
    }

    /// No word of the class weighs less.
    pub fn least(&self) -> i64 {
        self.words.first().map_or(self.limit + 1, |word| word.weight)
    }

    /// How many listed words weigh at most `weight`.
    pub fn count_up_to(&self, weight: i64) -> usize {
        let steps = self.steps.partition_point(|step| step.weight <= weight);
        steps.checked_sub(1).map_or(0, |last| self.steps[last].count)
    }

    /// The words, in runs of one weight.
    pub fn groups(&self) -> impl Iterator<Item = &[Word]> {
        let starts = std::iter::once(0).chain(self.steps.iter().map(|step| step.count));
        starts.zip(&self.steps).map(|(start, step)| &self.words[start..step.count])
    }

    /// How many pairs of a word from each list weigh at most `weight` together.
    pub fn pairs_up_to(&self, other: &Self, weight: i64) -> u64 {
        let partners = |group: &[Word]| other.count_up_to(weight - group[0].weight) as u64;
        self.groups().map(|group| group.len() as u64 * partners(group)).sum()
    }
}

struct Keeper<'a> {
    landscape: &'a Landscape,
    words: Vec<Word>,
    limit: i64,
    capacity: usize,
}

impl Keeper<'_> {
    fn cut(&mut self) {
        if self.words.len() > self.capacity {
            let first_too_many =
                self.words.select_nth_unstable_by_key(self.capacity, |word| word.weight).1;
            self.limit = self.limit.min(first_too_many.weight - 1);
        }
        self.words.retain(|word| word.weight <= self.limit);
    }
}

impl Sink for Keeper<'_> {
    fn limit(&self) -> i64 {
        self.limit
    }

    fn accept(&mut self, word: Word) {
        self.landscape.with_images(word, &mut self.words);
        if self.words.len() > 2 * self.capacity {
            self.cut();
        }
    }
}
