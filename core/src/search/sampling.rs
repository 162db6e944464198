//! Better plans where no proof is in reach, for more than two states (after Lee and Brickell).
//!
//! A light word is nearly zero on some information sets. So each trial draws a set, and walks through
//! the words that weigh least on it. Only a *sample* of 64 places is followed, which fits a vector
//! register, and a word is made whole only if its sample is light. Every second set is drawn where the
//! best word is light, which finds that word's neighbours.

use rand::{RngExt, seq::SliceRandom};

use super::{Best, Effort, coset::Coset};
use crate::{
    Random,
    algebra::{Residues, Row, Vector, simd::vectorized},
    sorting::Sorting,
};

const WORK_PER_SAMPLE: f64 = 6.0;
/// A trial's walk takes at most this many times the work of its elimination.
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
    /// The rows with a pivot of 1, and the others, which only composite moduli have.
    units: Vec<Row<Residues>>,
    carries: Vec<Row<Residues>>,
    /// The places of a sample. The leads of the carries come first.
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

    /// Adds up as many unit rows as the work allows, in every way. Returns the work that it took.
    fn walk(&self, best: &mut Best<Residues>, most_work: f64) -> f64 {
        let (modulus, rows) = (self.offset.modulus(), self.units.len());
        let negated = |row: &Row<Residues>| self.sample(&row.vector.times(modulus - 1));
        let steps: Vec<Sample> = self.units.iter().map(negated).collect();
        // For each entry at a carry's lead, what to subtract so that the least is left there.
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
            // The rows that are added never descend, so each sum comes once.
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
