//! All the plans in whole numbers, if a button could also be pressed a negative number of times.
//!
//! Each button starts as a vector: what it adds to each light, then its cost of 1, then a 1 in the
//! button's own position. For one light after another, Euclid's algorithm combines the vectors
//! until only one of them changes that light. A whole multiple of that vector must bring the light
//! to its target, and the vector is then dropped. The vectors that remain at the end change no
//! light, and are called *steps*.

use super::Search;
use crate::search::Allowance;

/// The plans `start + Σ tᵢ·stepᵢ`, for whole numbers `t`.
pub struct Lattice {
    /// The start plan and then the steps, `len` entries each. A vector is a cost followed by the
    /// presses of each button. Every step has a cost of 0 except perhaps the first, whose cost is
    /// not negative.
    pub vectors: Vec<i64>,
    pub len: usize,
}

struct Vectors {
    entries: Vec<i64>,
    len: usize,
}

/// `number / divisor`. Nearly every divisor is 1 or −1, and those cases avoid a slow division.
#[inline]
fn quotient(number: i64, divisor: i64) -> i64 {
    if divisor.abs() == 1 { number * divisor } else { number / divisor }
}

/// Subtracts `factor` times `other` from `vector`. `None` if an entry reaches 2^60 in size. While
/// entries stay below that, the subtractions cannot overflow, so they need no checks of their own.
#[inline]
fn subtract_multiple(vector: &mut [i64], other: &[i64], factor: i64) -> Option<()> {
    let mut sizes = 0;
    let mut subtract = |entry: &mut i64, product: i64| {
        *entry -= product;
        sizes |= *entry ^ *entry >> 63;
    };
    let pairs = vector.iter_mut().zip(other);
    match factor {
        1 => pairs.for_each(|(entry, &other)| subtract(entry, other)),
        -1 => pairs.for_each(|(entry, &other)| subtract(entry, -other)),
        _ => pairs.for_each(|(entry, other)| {
            subtract(entry, other.saturating_mul(factor).clamp(-1 << 62, 1 << 62))
        }),
    }
    (sizes < 1 << 60).then_some(())
}

impl Vectors {
    /// Runs Euclid's algorithm on the vectors until only the last can have a non-zero entry at
    /// index `place`. All entries before that index must already be zero.
    fn isolate(&mut self, place: usize, allowance: &mut Allowance<'_>) -> Option<()> {
        let len = self.len;
        let Some(last) = self.entries.len().checked_sub(len) else { return Some(()) };
        loop {
            // Subtracting 1 wraps zero round to `u64::MAX`, so the least size is that of the
            // smallest non-zero entry.
            let size = |start: usize| self.entries[start + place].unsigned_abs().wrapping_sub(1);
            let (mut least, mut start) = (last, last);
            while size(least) > 0 && start > 0 {
                start -= len;
                least = if size(start) < size(least) { start } else { least };
            }
            if size(least) == u64::MAX {
                return Some(());
            }
            let (others, pivot) = self.entries.split_at_mut(last);
            if least < last {
                others[least..][..len].swap_with_slice(pivot);
            }
            let (mut is_alone, mut work) = (true, last / len);
            for other in others.chunks_exact_mut(len).filter(|other| other[place] != 0) {
                let factor = quotient(other[place], pivot[place]);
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

/// Finds the lattice of all integer plans. `None` if the search gave up, and `Some(None)` if there
/// is no such plan.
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
            let factor = quotient(start[light], lead);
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
