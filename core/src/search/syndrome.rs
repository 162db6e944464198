//! The lightest solution of a two-state coset that has few places outside an information set, which
//! is a set of places whose entries determine the whole solution.
//!
//! A solution's entries outside the set are its *syndrome*. In systematic form, adding a generator
//! changes the syndrome and costs one place of the set. So the answer is a shortest path in a table
//! with an entry for every syndrome. This suits wirings with few lights and many buttons, however
//! long their answer is.

use fearless_simd::{dispatch, prelude::*, u8x16};

use super::{Best, Effort, coset::Coset};
use crate::algebra::{Bits, simd};

const MAX_SYNDROME_BITS: usize = 28;
const WORK_PER_ENTRY: f64 = 0.08;

/// The work of [`search`], if the table is small enough.
pub(super) fn work(coset: &Coset<Bits>) -> Option<f64> {
    let generators = coset.generators.len();
    let bits = coset.places.len().saturating_sub(generators);
    (bits <= MAX_SYNDROME_BITS).then(|| {
        coset.systematic_work() + WORK_PER_ENTRY * (generators + 8) as f64 * f64::from(1 << bits)
    })
}

pub(super) fn search(coset: &Coset<Bits>, best: &mut Best<Bits>, effort: &Effort<'_>) {
    let (mut word, rows) = coset.systematic(&coset.places);
    let mut in_set = Bits::zeros(64 * coset.scales.len());
    rows.iter().for_each(|row| in_set.set(row.lead, true));
    let outside: Vec<usize> = coset.places.iter().copied().filter(|&c| !in_set.get(c)).collect();
    let cost = |place: usize| coset.scales[place / 64].min(255) as u8;
    let dearest: u32 = outside.iter().map(|&place| u32::from(cost(place))).sum();
    if outside.len() > MAX_SYNDROME_BITS || dearest >= 255 {
        return;
    }
    let syndrome = |word: &Bits| {
        outside.iter().rev().fold(0, |bits, &place| bits << 1 | usize::from(word.get(place)))
    };

    // With no generators, a syndrome costs its own weight.
    let mut distances = vec![0_u8];
    for &place in &outside {
        let (half, cost) = (distances.len(), cost(place));
        distances.extend_from_within(..);
        distances[half..].iter_mut().for_each(|distance| *distance += cost);
    }
    distances.resize(distances.len().max(16), u8::MAX);
    for row in &rows {
        let (step, cost) = (syndrome(&row.vector), cost(row.lead));
        dispatch!(simd::level(), simd => relax(simd, distances.as_chunks_mut().0, step, cost));
        if !effort.proceed(WORK_PER_ENTRY * distances.len() as f64) {
            return;
        }
    }

    let leads_down = |from: usize, step: usize, cost: u8| {
        distances[from ^ step].checked_add(cost) == Some(distances[from])
    };
    while let Some(row) =
        rows.iter().find(|row| leads_down(syndrome(&word), syndrome(&row.vector), cost(row.lead)))
    {
        word.xor(&row.vector);
    }
    best.offer(coset.weight(&word), || word);
    best.raise_bound(i64::MAX);
}

/// For every syndrome `s`, sets `distance[s] = min(distance[s], distance[s ^ step] + cost)`.
/// Updating in place is safe, as taking a step twice leads back to the start at a higher cost.
#[inline(always)]
fn relax<S: Simd>(simd: S, distances: &mut [[u8; 16]], step: usize, cost: u8) {
    let shuffle = u8x16::from_fn(simd, |lane| (lane ^ (step % 16)) as u8);
    for index in 0..distances.len() {
        let across = u8x16::from_slice(simd, &distances[index ^ (step / 16)]);
        let stepped = across.swizzle_dyn_within_blocks(shuffle).saturating_add(cost);
        u8x16::from_slice(simd, &distances[index]).min(stepped).store_slice(&mut distances[index]);
    }
}
