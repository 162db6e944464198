//! All the plans in whole numbers, if a button could also be pressed a negative number of times.
//!
//! Each button starts as a vector: what it adds to each light, 1 for its cost, and 1 for itself.
//! For one light after another, Euclid's algorithm leaves a single vector that changes that light.
//! A whole multiple of it must settle the light. The vectors that remain at the end change no light.

use super::Search;
use crate::search::Allowance;

/// The plans `start + Σ tᵢ·stepᵢ`, for whole numbers `t`.
pub struct Lattice {
    /// Each vector is a cost, and then the presses of each button. The first is the start. Of the
    /// steps after it, only the first may have a cost, which is not negative.
    pub vectors: Vec<i64>,
    pub len: usize,
}

struct Vectors {
    entries: Vec<i64>,
    len: usize,
}

/// `None` if a number overflows.
#[inline]
fn subtract_multiple(vector: &mut [i64], other: &[i64], factor: i64) -> Option<()> {
    let mut has_overflowed = false;
    for (entry, other) in vector.iter_mut().zip(other) {
        let (product, is_large) = other.overflowing_mul(factor);
        let (rest, is_far) = entry.overflowing_sub(product);
        has_overflowed |= is_large | is_far | (rest == i64::MIN);
        *entry = rest;
    }
    (!has_overflowed).then_some(())
}

impl Vectors {
    /// Leaves only the last vector with an entry at `place`. Earlier places must be all zero.
    fn isolate(&mut self, place: usize, allowance: &mut Allowance<'_>) -> Option<()> {
        let len = self.len;
        let Some(last) = self.entries.len().checked_sub(len) else { return Some(()) };
        loop {
            let starts = (0..=last).step_by(len).filter(|start| self.entries[start + place] != 0);
            let Some(least) = starts.min_by_key(|start| self.entries[start + place].abs()) else {
                return Some(());
            };
            let (others, pivot) = self.entries.split_at_mut(last);
            if least < last {
                others[least..][..len].swap_with_slice(pivot);
            }
            let (mut is_alone, mut work) = (true, last / len);
            for other in others.chunks_exact_mut(len).filter(|other| other[place] != 0) {
                let factor = other[place] / pivot[place];
                subtract_multiple(&mut other[place..], &pivot[place..], factor)?;
                is_alone &= other[place] == 0;
                work += len;
            }
            allowance.spend(work as f64)?;
            if is_alone {
                return Some(());
            }
        }
    }
}

/// The outer `None` is a search that gave up, and the inner means that there is no such plan.
pub fn find(search: &Search<'_>, allowance: &mut Allowance<'_>) -> Option<Option<Lattice>> {
    let (lights, buttons) = (search.wanted.len(), search.buttons.len());
    let len = lights + 1 + buttons;
    allowance.spend((len * buttons) as f64)?;
    let mut vectors = Vectors { entries: vec![0; len * buttons], len };
    for (at, vector) in vectors.entries.chunks_exact_mut(len).enumerate() {
        search
            .wiring
            .gains_of(search.buttons[at])
            .for_each(|(light, gain)| vector[light] = gain.into());
        (vector[lights], vector[lights + 1 + at]) = (1, 1);
    }
    let mut start = vec![0; len];
    start.iter_mut().zip(search.wanted).for_each(|(entry, wanted)| *entry = -wanted);
    for light in 0..lights {
        vectors.isolate(light, allowance)?;
        let last = vectors.entries.len().saturating_sub(len);
        if let Some(pivot @ &[lead, ..]) = vectors.entries.get(last + light..)
            && lead != 0
        {
            let factor = start[light] / lead;
            subtract_multiple(&mut start[light..], pivot, factor)?;
            vectors.entries.truncate(last);
        }
        if start[light] != 0 {
            return Some(None);
        }
    }
    vectors.isolate(lights, allowance)?;
    start.drain(..lights);
    for step in vectors.entries.rchunks_exact(len) {
        let sign = if step[lights] < 0 { -1 } else { 1 };
        start.extend(step[lights..].iter().map(|entry| sign * entry));
    }
    Some(Some(Lattice { vectors: start, len: 1 + buttons }))
}
