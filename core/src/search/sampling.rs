//! A heuristic that looks for better plans when a puzzle with more than two states is too large for
//! a proof (after Lee and Brickell).
//!
//! An *information set* is a set of places whose entries determine the whole solution. A light
//! solution is nearly zero on some such sets. So each *trial* draws a random set, and enumerates
//! the solutions that weigh least on it. Only a *sample* of 64 places is computed, which fits a
//! vector register, and the whole solution is computed only if its sample is light. About half of
//! the sets favour places where the best solution has small entries, which finds its neighbours.
//!
//! A *carry* is a row of the echelon form whose pivot is greater than 1.

use rand::{RngExt, seq::SliceRandom};

use super::{Best, Effort, coset::Coset};
use crate::{
    Random,
    algebra::{Residues, Row, Vector, simd::vectorized},
    sorting::Sorting,
};

const WORK_PER_SAMPLE: f64 = 6.0;
/// A trial plans to spend at most this many times as much work on enumerating solutions as on its
/// Gaussian elimination.
const WALK_PER_SETUP: f64 = 12.0;

type Sample = [u8; 64];

pub(super) fn guess(
    coset: &Coset<Residues>,
    best: &mut Best<Residues>,
    budget: f64,
    effort: &Effort<'_>,
) {
    let trial_work = coset.systematic_work() * (1.0 + WALK_PER_SETUP);
    best.guess_on_all_threads(budget, trial_work, effort, |best, random| {
        let mut order = coset.places.clone();
        order.shuffle(random);
        if random.random() {
            let spread = coset.offset.modulus();
            order.order_by_key(|&place| best.vector.entry(place) + random.random_range(0..spread));
        }
        Trial::new(coset, &order, random).walk(best, trial_work)
    });
}

struct Trial<'a> {
    coset: &'a Coset<Residues>,
    offset: Residues,
    /// The echelon rows whose pivot is 1. The other rows, which occur only with a composite
    /// modulus, are in `carries`.
    units: Vec<Row<Residues>>,
    carries: Vec<Row<Residues>>,
    /// The places, at most 64, that are computed for every candidate. The leading columns of
    /// `carries` come first.
    sampled: Vec<usize>,
}

#[inline(always)]
fn difference(one: &Sample, other: &Sample, modulus: u8) -> Sample {
    std::array::from_fn(|at| {
        one[at].wrapping_sub(other[at]).wrapping_add(if one[at] < other[at] { modulus } else { 0 })
    })
}

impl<'a> Trial<'a> {
    fn new(coset: &'a Coset<Residues>, order: &[usize], random: &mut Random) -> Self {
        let (offset, rows) = coset.systematic(order);
        let mut is_lead = vec![false; offset.len()];
        rows.iter().for_each(|row| is_lead[row.lead] = true);
        let (units, carries): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.pivot() == 1);
        let mut others: Vec<usize> =
            order.iter().copied().filter(|&place| !is_lead[place]).collect();
        let others = others.partial_shuffle(random, 64).0.iter().copied();
        let sampled = carries.iter().map(|row| row.lead).chain(others).take(64).collect();
        Self { coset, offset, units, carries, sampled }
    }

    fn sample(&self, word: &Residues) -> Sample {
        std::array::from_fn(|at| self.sampled.get(at).map_or(0, |&place| word.entry(place) as u8))
    }

    /// Tries adding to the offset every sum of a few rows of `units`, with as many rows in a sum as
    /// `most_work` allows. Returns the work that this took.
    fn walk(&self, best: &mut Best<Residues>, most_work: f64) -> f64 {
        let (modulus, rows) = (self.offset.modulus(), self.units.len());
        let negated = |row: &Row<Residues>| self.sample(&row.vector.times(modulus - 1));
        let steps: Vec<Sample> = self.units.iter().map(negated).collect();
        // For each value in a row's leading column, the multiple of the row to subtract so that the
        // smallest possible value is left in that column.
        let multiples = |row: &Row<Residues>| -> Vec<Sample> {
            (0..modulus).map(|entry| self.sample(&row.vector.times(entry / row.pivot()))).collect()
        };
        let carries: Vec<_> = self.carries.iter().take(64).map(multiples).collect();
        let (mut work, sample_work) =
            (self.coset.systematic_work(), WORK_PER_SAMPLE * (1 + carries.len()) as f64);
        let (mut depth, mut words) = (0, 1.0);
        while depth < 8
            && words * (rows + depth + 1) as f64 / (depth + 1) as f64 * sample_work < most_work
        {
            depth += 1;
            words *= (rows + depth) as f64 / depth as f64;
        }
        let heaviest = |weight: i64| {
            let mean = weight as f64 * self.sampled.len() as f64 / self.coset.places.len() as f64;
            (mean + mean.sqrt()) as u32
        };
        let (mut limit, mut added) = (heaviest(best.weight), vec![]);
        let mut sums = [self.sample(&self.offset); 9];
        vectorized!(while work < 2.0 * most_work {
            let mut sample = sums[added.len()];
            for (at, multiples) in carries.iter().enumerate() {
                sample = difference(&sample, &multiples[usize::from(sample[at])], modulus as u8);
            }
            work += sample_work;
            if sample.iter().map(|&entry| u32::from(entry)).sum::<u32>() <= limit {
                work += self.offer(&added, best);
                limit = heaviest(best.weight);
            }
            // Rows are added in non-decreasing order of index, so each sum is visited once.
            let next = if added.len() < depth && rows > 0 {
                Some(added.last().copied().unwrap_or(0))
            } else {
                std::iter::from_fn(|| added.pop()).map(|last| last + 1).find(|&next| next < rows)
            };
            let Some(next) = next else { break };
            sums[added.len() + 1] = difference(&sums[added.len()], &steps[next], modulus as u8);
            added.push(next);
        });
        work
    }

    fn offer(&self, added: &[usize], best: &mut Best<Residues>) -> f64 {
        let mut word = self.offset.clone();
        added.iter().for_each(|&row| word.add_multiple(&self.units[row].vector, 1));
        self.carries.iter().for_each(|row| row.reduce(&mut word));
        best.offer(self.coset.weight(&word), || word);
        (2 + added.len() + self.carries.len()) as f64 * self.coset.word_work() / 3.0
    }
}
