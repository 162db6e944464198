//! The lightest words of one class. A *word* is the part of a solution in that class, and the
//! *landscape* is the function that gives each word its weight.

use std::{
    f64::consts::{LN_2, TAU},
    ops::RangeInclusive,
};

use crate::search::{
    Effort,
    linear::AffineMap,
    walsh::{Landscape, Sink, Word},
};

/// Sets how fast the groups from `Shortlist::runs` grow: a group that starts at index `i` has more
/// than `i / RANKS_A_RUN` words, unless the list ends first.
const RANKS_A_RUN: usize = 16;

/// All the words (partial solutions) of one class that weigh at most `limit`, lightest first.
pub struct Shortlist {
    pub words: Vec<Word>,
    pub limit: i64,
    /// Whether this list was made by mirroring the list of a class with a lower number.
    pub is_copy: bool,
}

impl Shortlist {
    /// Scans a class for its lightest words. The list has at most `capacity` words, and at least a
    /// quarter of `capacity` unless the class has too few words or too many of equal weight. The
    /// result does not depend on how threads shared the scan. `None` if the search is stopped.
    pub fn scan(landscape: &Landscape, capacity: usize, effort: &Effort<'_>) -> Option<Self> {
        // Starting near the final limit spares the scan most of the words that it would later drop.
        let likely = likely_limit(landscape, capacity);
        let list = Self::scan_up_to(likely, landscape, capacity, effort)?;
        if 4 * list.words.len() < capacity && list.limit == likely && likely < landscape.total {
            return Self::scan_up_to(landscape.total, landscape, capacity, effort);
        }
        Some(list)
    }

    /// Lists the words within a weight limit, which is `limit` lowered as far as is needed to admit
    /// at most `capacity` words.
    fn scan_up_to(
        limit: i64,
        landscape: &Landscape,
        capacity: usize,
        effort: &Effort<'_>,
    ) -> Option<Self> {
        let new_keeper = || Keeper { words: vec![], limit, capacity, landscape };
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
        Some(Self { words, limit, is_copy: false })
    }

    /// The shortlist of this class's mirror image. `map` turns this class's messages into the
    /// image's.
    pub fn mirrored(&self, map: &AffineMap) -> Self {
        let image = |&word: &Word| Word { message: map.apply(word.message), ..word };
        let mut words: Vec<Word> = self.words.iter().map(image).collect();
        words.sort_unstable();
        Self { words, limit: self.limit, is_copy: true }
    }

    /// A lower bound on the weight of every word of the class, listed or not.
    pub fn least(&self) -> i64 {
        self.words.first().map_or(self.limit + 1, |word| word.weight)
    }

    /// How far a word's weight lies below `limit + 1`. This is at least 1 for a listed word, and at
    /// most 0 for any other.
    pub fn depth(&self, word: Word) -> i64 {
        self.limit + 1 - word.weight
    }

    /// The depth of the word at index `rank`, or 0 if the list ends before it. Only the first
    /// `rank` words can be deeper.
    pub fn depth_after(&self, rank: usize) -> i64 {
        self.words.get(rank).map_or(0, |&word| self.depth(word))
    }

    /// The listed words at these depths.
    pub fn at(&self, depths: RangeInclusive<i64>) -> &[Word] {
        let deep = &self.words[..self.words.partition_point(|&w| self.depth(w) >= *depths.start())];
        &deep[deep.partition_point(|&word| self.depth(word) > *depths.end())..]
    }

    /// The list, cut into consecutive groups of words of similar weight. Later groups are longer,
    /// so there are few groups even if all weights differ.
    pub fn runs(&self) -> impl Iterator<Item = &[Word]> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let rest = &self.words[start..];
            let last = rest.get(start / RANKS_A_RUN).or(rest.last())?;
            let run = &rest[..rest.partition_point(|word| word.weight <= last.weight)];
            start += run.len();
            Some(run)
        })
    }
}

/// An estimate of the weight limit that admits about `count` words, assuming that weights follow a
/// normal distribution.
fn likely_limit(landscape: &Landscape, count: usize) -> i64 {
    let halvings = landscape.dimension.saturating_sub(count.ilog2() as usize);
    if halvings < 3 {
        return landscape.total;
    }
    // The share of a normal distribution that lies more than z standard deviations below the mean
    // is about exp(−z²/2) / (z √2π).
    let rough_square = 2.0 * LN_2 * halvings as f64;
    let deviations = (rough_square - (TAU * rough_square).ln()).sqrt();
    let squares: f64 = landscape.bundles.iter().map(|bundle| (bundle.gain as f64).powi(2)).sum();
    ((landscape.total as f64 - deviations * squares.sqrt()) / 2.0).max(0.0) as i64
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
