//! Search by increasing weight over disjoint information sets (Brouwer and Zimmermann).
//!
//! An *information set* is a set of places whose entries determine the whole solution, or *word*.
//! *Level* `t` of a set is the solutions whose entries on the set add up to `t`. Once all levels
//! below `t` are searched, every other solution weighs at least `t` on that set. The bounds of
//! disjoint sets add up, so a short answer is proven after a few levels.

#[cfg(test)]
mod tests;

use rand::{RngExt, seq::SliceRandom};

use super::{Best, Effort, Found, coset::Coset};
use crate::{
    Random,
    algebra::{Row, Vector},
    seeded,
};

/// The generator matrices of all the information sets together hold at most this many entries.
const MAX_STORED_ENTRIES: usize = 1 << 28;
/// More solutions than any search could visit. Counts of solutions are not followed beyond this.
const ASTRONOMICAL: f64 = 1e30;
/// When work is estimated, solutions are counted only up to this weight on an information set.
const MAX_PLANNED_LEVEL: usize = 4096;

struct Proof {
    work: f64,
    sets: usize,
}

pub(super) struct ByWeight<'a, V> {
    coset: &'a Coset<V>,
    sets: Vec<InformationSet<V>>,
    max_sets: usize,
    /// The places that are not yet in any information set.
    unused: Vec<usize>,
    /// Entry `t` is the number of solutions that weigh less than `t` on one information set.
    words_below: Vec<f64>,
    random: Random,
}

impl<'a, V: Vector> ByWeight<'a, V> {
    pub fn new(coset: &'a Coset<V>) -> Self {
        let (generators, places) = (coset.generators.len(), coset.places.len());
        let storable = MAX_STORED_ENTRIES / generators / coset.offset.len();
        Self {
            coset,
            sets: vec![],
            max_sets: (places / generators).min(storable).max(1),
            unused: coset.places.clone(),
            words_below: words_below(generators, coset.offset.modulus() as usize, 1.0),
            random: seeded(0),
        }
    }

    pub fn work_left(&self, best: &Best<V>) -> f64 {
        self.cheapest_proof(best).work
    }

    /// The cheapest way to raise the lower bound to the best weight: how many information sets to
    /// use, and the work that it would take.
    fn cheapest_proof(&self, best: &Best<V>) -> Proof {
        let work_with = |sets: usize| {
            let level = (best.weight as usize).div_ceil(sets);
            let to_build = sets.saturating_sub(self.sets.len()) as f64;
            sets as f64 * self.work_below(level) + to_build * self.coset.systematic_work()
        };
        let plans = (1..=self.max_sets).map(|sets| Proof { work: work_with(sets), sets });
        plans.min_by(|a, b| a.work.total_cmp(&b.work)).expect("there is at least one set")
    }

    fn work_below(&self, level: usize) -> f64 {
        self.words_below[level.min(self.words_below.len() - 1)] * self.coset.word_work()
    }

    /// Searches one level after another, until the minimum is proven or the next step would exceed
    /// the budget. A level is the solutions that have one given weight on one information set.
    pub fn advance(&mut self, best: &mut Best<V>, mut budget: f64, effort: &Effort<'_>) {
        while !best.is_proven() && !effort.is_stopped() {
            let Proof { work: work_left, sets: planned } = self.cheapest_proof(best);
            if budget.is_infinite() {
                effort.forecast(best.weight, work_left);
            }
            // If a proof would take far too long, use as many information sets as possible:
            // searching the low levels of many sets gives the highest lower bound for the work.
            let wanted = if work_left >= ASTRONOMICAL { self.max_sets } else { planned };
            if self.sets.len() < wanted {
                budget -= self.coset.systematic_work();
                if budget < 0.0 {
                    return;
                }
                self.add_set();
                effort.proceed(self.coset.systematic_work());
                continue;
            }
            let index = (0..wanted).min_by_key(|&index| self.sets[index].level).unwrap_or(0);
            let level = self.sets[index].level;
            let work = self.work_below(level + 1) - self.work_below(level);
            budget -= work;
            if budget < 0.0 {
                return;
            }
            let set = &mut self.sets[index];
            set.search_level(self.coset, best, work, effort);
            if set.level > set.top_level() {
                best.raise_bound(i64::MAX);
            }
            best.raise_bound(self.sets.iter().map(|set| set.level as i64).sum());
            self.coset.round_bound(best);
        }
    }

    fn add_set(&mut self) {
        self.unused.shuffle(&mut self.random);
        let used = self.sets.iter().flat_map(|set| &set.counted).map(|row| row.lead);
        let order: Vec<usize> = self.unused.iter().copied().chain(used).collect();
        let set = InformationSet::new(self.coset, &order);

        let mut is_pivot = vec![false; self.coset.offset.len()];
        set.counted.iter().for_each(|row| is_pivot[row.lead] = true);
        let unused_before = self.unused.len();
        self.unused.retain(|&place| !is_pivot[place]);
        if unused_before - self.unused.len() < set.counted.len() {
            self.max_sets = self.sets.len();
            return;
        }
        if self.sets.is_empty() {
            let modulus = self.coset.offset.modulus() as usize;
            self.words_below = words_below(set.counted.len(), modulus, set.words_per_choice());
        }
        self.sets.push(set);
    }

    /// Looks for a lighter solution, without proof. Each try starts from the solution that is zero
    /// on a random information set, and adds generators greedily. A light solution is nearly zero
    /// on some such sets.
    pub fn guess(&self, best: &mut Best<V>, budget: f64, effort: &Effort<'_>) {
        let coset = self.coset;
        let work =
            coset.systematic_work() + 2.0 * coset.generators.len() as f64 * coset.word_work();
        best.guess_on_all_threads(budget, work, effort, |best, random| {
            let mut order = coset.places.clone();
            order.shuffle(random);
            let (mut word, rows) = coset.systematic(&order);
            let (mut weight, mut trial) = (coset.weight(&word), word.clone());
            for row in rows.iter().chain(&rows) {
                trial.assign_sum(&word, &row.vector, random.random_range(1..word.modulus()));
                let trial_weight = coset.weight(&trial);
                if trial_weight < weight {
                    weight = trial_weight;
                    std::mem::swap(&mut word, &mut trial);
                }
            }
            best.offer(weight, || word);
            work
        });
    }
}

/// Entry `t`: `factor` times the number of ways that `entries` residues add up to less than `t`.
fn words_below(entries: usize, modulus: usize, factor: f64) -> Vec<f64> {
    let top_level = entries * (modulus - 1);
    let mut ways = vec![factor];
    for _ in 0..entries {
        let levels = (ways.len() + modulus - 1).min(MAX_PLANNED_LEVEL);
        let ending_at = |level: usize| {
            ways[(level + 1).saturating_sub(modulus)..ways.len().min(level + 1)].iter().sum()
        };
        // Stop at the first level whose count reaches `ASTRONOMICAL`. No search gets past that
        // level, and further entries only make its count larger.
        let cut = ways.iter().position(|&count| count >= ASTRONOMICAL);
        ways = (0..cut.map_or(levels, |level| level + 1)).map(ending_at).collect();
    }
    let mut below = vec![0.0];
    ways.iter().for_each(|count| below.push(below[below.len() - 1] + count));
    if ways.len() <= top_level {
        below.push(ASTRONOMICAL);
    }
    below
}

struct InformationSet<V> {
    /// The solution that is zero on the information set.
    offset: V,
    /// The echelon rows whose pivot is 1. A solution's entry in such a row's leading column is the
    /// number of times that the row was added.
    counted: Vec<Row<V>>,
    /// Rows with other pivots, which only composite moduli have. All their multiples are tried.
    uncounted: Vec<Row<V>>,
    /// The next level to search. All solutions whose entries on the set add up to less than this
    /// have been seen.
    level: usize,
}

impl<V: Vector> InformationSet<V> {
    fn new(coset: &Coset<V>, order: &[usize]) -> Self {
        let (offset, rows) = coset.systematic(order);
        let (counted, uncounted) = rows.into_iter().partition(|row| row.pivot() == 1);
        Self { offset, counted, uncounted, level: 0 }
    }

    fn top_level(&self) -> usize {
        self.counted.len() * (self.offset.modulus() as usize - 1)
    }

    fn words_per_choice(&self) -> f64 {
        self.uncounted.iter().map(|row| f64::from(row.order())).product::<f64>().min(ASTRONOMICAL)
    }

    /// Weighs every solution of the next level, and keeps the lightest in `best`. The solutions are
    /// divided into tasks by the first row that has a non-zero coefficient.
    fn search_level(
        &mut self,
        coset: &Coset<V>,
        best: &mut Best<V>,
        work: f64,
        effort: &Effort<'_>,
    ) {
        let first_rows = if self.level == 0 { 1 } else { self.counted.len() };
        let found = effort.share(first_rows as u64, work, |tasks| {
            let mut walk =
                Walk { set: self, coset, effort, to_beat: best.weight, lightest: None, words: 0 };
            let mut scratch = vec![self.offset.clone(); self.level.min(self.counted.len())];
            let mut lightest = None;
            while let Some(first) = tasks.take() {
                match self.level {
                    0 => walk.finish(&self.offset),
                    level => walk.use_row(&self.offset, first as usize, level, &mut scratch),
                }
                lightest = walk
                    .lightest
                    .take()
                    .map(|word| Found { weight: walk.to_beat, task: first, word })
                    .or(lightest);
            }
            effort.proceed(walk.words as f64 * coset.word_work());
            lightest
        });
        best.offer_first(found);
        self.level += usize::from(!effort.is_stopped());
    }
}

/// The state of one thread as it enumerates the solutions of a level.
struct Walk<'a, V> {
    set: &'a InformationSet<V>,
    coset: &'a Coset<V>,
    effort: &'a Effort<'a>,
    to_beat: i64,
    lightest: Option<V>,
    /// The number of solutions weighed since the last report of progress.
    words: u32,
}

impl<V: Vector> Walk<'_, V> {
    /// Visits every solution that adds to `word` a positive multiple of `row` and any multiples of
    /// later rows, where the coefficients add up to `left`.
    fn use_row(&mut self, word: &V, row: usize, left: usize, scratch: &mut [V]) {
        let rows = &self.set.counted;
        let largest = word.modulus() as usize - 1;
        let least = left.saturating_sub((rows.len() - row - 1) * largest).max(1);
        let Some((sum, scratch)) = scratch.split_first_mut() else { return };
        for factor in least..=left.min(largest) {
            sum.assign_sum(word, &rows[row].vector, factor as u32);
            if factor == left {
                self.finish(sum);
            } else if !self.effort.is_stopped() {
                (row + 1..rows.len())
                    .for_each(|next| self.use_row(sum, next, left - factor, scratch));
            }
        }
    }

    /// Weighs `word` plus each combination of the rows whose pivot is not 1. Their coefficients
    /// count up like the digits of an odometer.
    fn finish(&mut self, word: &V) {
        let rows = &self.set.uncounted;
        self.weigh(word);
        if rows.is_empty() {
            return;
        }
        let (mut word, mut dials) = (word.clone(), vec![0; rows.len()]);
        while let Some(turning) = (0..rows.len()).find(|&row| dials[row] + 1 < rows[row].order()) {
            for row in 0..turning {
                word.subtract_multiple(&rows[row].vector, std::mem::take(&mut dials[row]));
            }
            dials[turning] += 1;
            word.add_multiple(&rows[turning].vector, 1);
            self.weigh(&word);
            if self.effort.is_stopped() {
                return;
            }
        }
    }

    fn weigh(&mut self, word: &V) {
        let weight = self.coset.weight(word);
        if weight < self.to_beat {
            (self.to_beat, self.lightest) = (weight, Some(word.clone()));
        }
        self.words += 1;
        if self.words == 4096 {
            self.effort
                .proceed(f64::from(std::mem::take(&mut self.words)) * self.coset.word_work());
        }
    }
}
