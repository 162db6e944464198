//! A filter that finds which of 512 fixed vectors (*moves*) may give a light enough solution when
//! added to another vector (the *base*).
//!
//! Each overflow takes one modulus off the weight, so weights are rounded down to multiples of the
//! modulus. A base's entries are grouped into a few ranges, called *grades*, and each entry counts
//! as the top of its range. Both roundings can only make a solution seem lighter, so no light
//! solution is lost.

use fearless_simd::dispatch;

use super::tally::{self, BATCH, LANES, Mask};
use crate::{
    algebra::{Residues, Vector, simd},
    search::coset::Coset,
};

/// The fewest ranges that entries are grouped into, if the modulus has that many values. With this
/// many, the masks for one batch of places fill half of the first-level cache.
const MIN_GRADES: usize = 16;

pub struct Moves<'a> {
    coset: &'a Coset<Residues>,
    pub vectors: Vec<Residues>,
    /// The weight of the heaviest move, divided by the modulus and rounded down.
    heaviest: i64,
    /// The starting value of each move's overflow counter: how much lighter the move is than
    /// `heaviest`, in units of the modulus.
    head_start: Vec<Mask>,
    /// Masks of the moves that overflow, indexed by the batch of places, then by the grade of the
    /// base's entry, and then by the place within the batch.
    overflowing: Vec<Vec<[Mask; BATCH]>>,
    /// The factor that turns an entry into its grade (the number of its range):
    /// `entry * scale / 256`.
    scale: u16,
}

#[inline(always)]
fn grade(entry: u8, scale: u16) -> u8 {
    (u16::from(entry) * scale / 256) as u8
}

fn overflow_masks(moves: &[Residues], scale: u16) -> Vec<Vec<[Mask; BATCH]>> {
    let (places, modulus) = (moves[0].len(), moves[0].modulus());
    let grades = usize::from(grade((modulus - 1) as u8, scale)) + 1;
    let mut batches = vec![vec![[Mask::default(); BATCH]; grades]; places.div_ceil(BATCH)];
    for place in 0..places {
        let (masks, at) = (&mut batches[place / BATCH], place % BATCH);
        for lane in (0..LANES).filter(|&lane| moves[lane].entry(place) != 0) {
            let least_to_overflow = (modulus - moves[lane].entry(place)) as u8;
            masks[usize::from(grade(least_to_overflow, scale))][at].insert(lane);
        }
        for grade in 1..grades {
            masks[grade][at] = masks[grade][at].union(masks[grade - 1][at]);
        }
    }
    batches
}

impl<'a> Moves<'a> {
    /// Prepares the 512 moves that are the subset sums of the nine vectors in `parts`.
    pub fn new(coset: &'a Coset<Residues>, parts: &[Residues]) -> Self {
        let (places, modulus) = (coset.offset.len(), coset.offset.modulus());
        let mut vectors = vec![Residues::zero(places, modulus)];
        for part in parts {
            let half = vectors.len();
            vectors.extend_from_within(..);
            vectors[half..].iter_mut().for_each(|vector| vector.add_multiple(part, 1));
        }
        let weight = |vector| coset.weight(vector) / i64::from(modulus);
        let heaviest = vectors.iter().map(weight).fold(0, i64::max);
        let leads: Vec<i64> = vectors.iter().map(|vector| heaviest - weight(vector)).collect();
        // Rounding entries up counts some overflows that do not happen. With √places grades, the
        // error stays under two standard deviations of the number of overflows.
        let grades = places.isqrt().max(MIN_GRADES);
        let scale = (256 * grades / modulus as usize).min(256) as u16;
        let (head_start, overflowing) =
            (tally::new(&leads, places), overflow_masks(&vectors, scale));
        Self { coset, vectors, heaviest, head_start, overflowing, scale }
    }

    /// For each base, a mask of the moves whose sum with that base may weigh less than `to_beat`.
    pub fn promising(&self, bases: &[Residues], to_beat: i64) -> Vec<Mask> {
        let modulus = self.coset.offset.modulus().into();
        let goal =
            |base| self.heaviest - (to_beat - 1 - self.coset.weight(base)).div_euclid(modulus);
        let goals: Vec<i64> = bases.iter().map(goal).collect();
        let (batches, digits) = (self.overflowing.len(), self.head_start.len());
        let mut grades = vec![[0; BATCH]; bases.len() * batches];
        let mut tallies = self.head_start.repeat(bases.len());
        let mut lanes = Vec::with_capacity(bases.len());
        dispatch!(simd::level(), simd => {
            let mut row = vec![[0; BATCH]; batches];
            for (index, base) in bases.iter().enumerate() {
                for (own, &entry) in row.as_flattened_mut().iter_mut().zip(base.entries()) {
                    *own = grade(entry, self.scale);
                }
                for (batch, &own) in row.iter().enumerate() {
                    grades[batch * bases.len() + index] = own;
                }
            }
            // One batch of places is done for all bases before the next batch, so that the batch's
            // masks stay in the cache.
            for (masks, grades) in self.overflowing.iter().zip(grades.chunks(bases.len())) {
                for (tally, grades) in tallies.chunks_exact_mut(digits).zip(grades) {
                    tally::add(simd, tally, masks, grades);
                }
            }
            for (tally, &goal) in tallies.chunks_exact(digits).zip(&goals) {
                lanes.push(tally::reaching(simd, tally, goal));
            }
        });
        lanes
    }
}
