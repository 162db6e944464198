//! The lightest of 2^d solutions in about 2^(d/2) steps.
//!
//! ```text
//! 0 1 0 1     Cells fall into four classes by the parity of their row and column. On a
//! 2 3 2 3     rectangle each class sees only about d/2 bits of the message, and the two classes
//! 0 1 0 1     of a *half*, {0, 3} or {1, 2}, see independent bits that together fix all d.
//! 2 3 2 3     This is checked for each board, never assumed.
//! ```
//!
//! So a solution is a free pair of words, one from each class of a half. If `reach₀ + reach₁ + 1`
//! is at least `goal`, a solution that weighs at most `goal` weighs at most `reach₀` on the first
//! half or at most `reach₁` on the second. Trying all such light pairs therefore finds it.
//!
//! 1. Scan each class, and keep a shortlist of its lightest words.
//! 2. Try pairs of listed words in rounds of growing reach. Each better solution lowers the goal.
//!    The reaches are chosen from the lists to give both halves the same number of pairs.
//! 3. Find the pairs within reach that have one unlisted word, from the lightest far words or by
//!    scanning again. The reach is never so high that both could be unlisted.
//!
//! On a symmetric board each step handles only one of a word's mirror images.

mod pairing;
mod scale;
mod shortlist;
mod sieve;

#[cfg(test)]
mod tests;

use self::{
    pairing::{Candidate, Pairing, WORK_A_PAIR},
    scale::Scale,
    shortlist::Shortlist,
};
use super::{
    Best, Effort,
    coset::Coset,
    linear::{Basis, ByteMap, parities},
    merged::{Merged, word_of},
    symmetry::{self, Symmetry},
    walsh::{Bundle, Landscape},
};
use crate::algebra::Bits;

const MAX_LISTED_WORDS: usize = 1 << 23;

pub(super) struct Split {
    dimension: usize,
    pub(super) classes: [Landscape; 4],
    halves: [Half; 2],
}

/// Two classes whose words fix the whole message.
struct Half {
    near: [usize; 2],
    far: [usize; 2],
    /// From each near class's message to its share of both far classes' messages.
    to_far: [ByteMap; 2],
    /// The keys that give each bit of the whole message from the two near messages, joined.
    to_whole: Vec<u128>,
    first_bits: usize,
    /// A scan counts this many times its work, when it is weighed against using the far words.
    rescan_price: f64,
}

impl Half {
    fn new(
        dimension: usize,
        bases: &[Basis; 4],
        near: [usize; 2],
        far: [usize; 2],
    ) -> Option<Self> {
        let bits = near.map(|class| bases[class].keys().len());
        let joined = Basis::of(near.iter().flat_map(|&class| bases[class].keys()).copied());
        if bits[0] + bits[1] != dimension || joined.keys().len() != dimension {
            return None;
        }
        let far_keys: [Vec<u128>; 2] =
            far.map(|class| bases[class].keys().iter().map(|&key| joined.express(key)).collect());
        let to_far = [0, 1].map(|side| {
            ByteMap::new(bits[side], |message| {
                let both = u128::from(message) << (side * bits[0]);
                parities(&far_keys[0], both) | parities(&far_keys[1], both) << 64
            })
        });
        let to_whole = (0..dimension).map(|bit| joined.express(1 << bit)).collect();
        Some(Self { near, far, to_far, to_whole, first_bits: bits[0], rescan_price: 1.0 })
    }

    #[inline]
    fn far_messages(&self, side: usize, message: u64) -> [u64; 2] {
        let both = self.to_far[side].apply(message);
        [both as u64, (both >> 64) as u64]
    }

    fn whole_message(&self, near: [u64; 2]) -> u128 {
        parities(&self.to_whole, u128::from(near[0]) | u128::from(near[1]) << self.first_bits)
    }
}

impl Split {
    /// `None` if the bundles do not split in this way.
    pub fn new(dimension: usize, merged: &[Merged], symmetries: &[Symmetry]) -> Option<Self> {
        if dimension > 2 * Landscape::MAX_DIMENSION {
            return None;
        }
        let members = |class: usize| merged.iter().filter(move |bundle| bundle.class == class);
        // These map the class's half to itself, so its shortlists hold the images of all their pairs.
        let keeping = |class: usize| -> Vec<_> {
            symmetries
                .iter()
                .filter(|symmetry| symmetry.keeps(class) && symmetry.keeps(3 - class))
                .collect()
        };
        let bases = [0, 1, 2, 3].map(|class| {
            symmetry::triangular_basis(
                &Basis::of(members(class).map(Merged::short_key)),
                &keeping(class),
            )
        });
        if bases.iter().any(|basis| basis.keys().len() > Landscape::MAX_DIMENSION) {
            return None;
        }
        let halves = [
            Half::new(dimension, &bases, [0, 3], [1, 2])?,
            Half::new(dimension, &bases, [1, 2], [0, 3])?,
        ];
        let classes = [0, 1, 2, 3].map(|class| {
            let basis = &bases[class];
            let bundle =
                |m: &Merged| Bundle { key: basis.express(m.short_key()) as u64, gain: m.gain };
            let symmetries =
                keeping(class).iter().map(|symmetry| symmetry.on_messages_of(basis)).collect();
            Landscape {
                symmetries,
                ..Landscape::new(basis.keys().len(), members(class).map(bundle))
            }
        });
        Some(Self { dimension, classes, halves })
    }

    #[cfg(test)]
    pub fn price_rescans(&mut self, price: f64) {
        self.halves.iter_mut().for_each(|half| half.rescan_price = price);
    }

    fn scans_work(&self) -> f64 {
        self.classes.iter().map(Landscape::scan_work).sum()
    }

    /// On a random board the pairs number a little under 2^(d/2).
    pub fn work(&self) -> f64 {
        let pairs =
            (1_u64 << (self.dimension / 2)) as f64 / (1 + self.classes[1].symmetries.len()) as f64;
        3e5 + 2.0 * self.scans_work() + WORK_A_PAIR * pairs
    }

    /// Proves the minimum, unless the search is stopped or the longest lists are too short.
    pub fn search(&self, coset: &Coset<Bits>, best: &mut Best<Bits>, effort: &Effort<'_>) {
        // A random board needs about 2^(d/4) words of each class. Longer lists filter pairs better.
        let mut capacity = 1 << (self.dimension / 4 + 4).min(MAX_LISTED_WORDS.ilog2() as usize);
        loop {
            self.search_with(capacity, coset, best, effort);
            if best.is_proven() || effort.is_stopped() || capacity == MAX_LISTED_WORDS {
                return;
            }
            capacity = (16 * capacity).min(MAX_LISTED_WORDS);
        }
    }

    pub fn search_with(
        &self,
        capacity: usize,
        coset: &Coset<Bits>,
        best: &mut Best<Bits>,
        effort: &Effort<'_>,
    ) {
        let mut lists: Vec<Shortlist> = vec![];
        for class in &self.classes {
            let Some(list) = Shortlist::scan(class, capacity, effort) else { return };
            lists.push(list);
            best.raise_bound(lists.iter().map(Shortlist::least).sum());
        }
        let scales = self.classes.each_ref().map(Scale::new);
        let halves =
            self.halves.each_ref().map(|half| Pairing::new(half, &self.classes, &lists, &scales));
        let goal = |best: &Best<Bits>| best.weight - coset.stride;
        let offer = |best: &mut Best<Bits>, found: Option<Candidate>| {
            if let Some(Candidate { weight, message }) = found {
                best.offer(weight, || word_of(coset, message));
            }
        };
        // A solution not yet seen is heavier on each half than all the pairs that were tried.
        let bound = |tried: [i64; 2]| (0..2).map(|h| halves[h].least().max(tried[h] + 1)).sum();

        let (mut tried, mut pairs) = ([-1; 2], capacity as u64);
        let reach = loop {
            let reach = choose_reach(&halves, pairs, goal(best));
            for h in 0..2 {
                if reach[h] > tried[h] {
                    offer(best, halves[h].try_listed(tried[h], reach[h], goal(best), effort));
                    tried[h] = reach[h];
                }
            }
            if effort.is_stopped() {
                return;
            }
            best.raise_bound(bound([0, 1].map(|h| tried[h].min(halves[h].both_listed_up_to()))));
            if tried[0] + tried[1] + 1 >= goal(best) {
                break trim_reach(&halves, tried, goal(best));
            }
            if (0..2).all(|h| tried[h] == halves[h].one_listed_up_to()) {
                return;
            }
            let pairs_left =
                pairs_between(&halves, tried, choose_reach(&halves, u64::MAX, goal(best)));
            effort.forecast(best.weight, self.scans_work() + WORK_A_PAIR * pairs_left);
            pairs = pairs.saturating_mul(2);
        };

        effort.forecast(best.weight, self.scans_work());
        for (h, side) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if halves[h].has_unlisted(side, reach[h]) && !best.is_proven() {
                offer(best, halves[h].try_unlisted(side, reach[h], goal(best), effort));
            }
        }
        if !effort.is_stopped() {
            best.raise_bound(i64::MAX);
        }
    }
}

/// The highest reach with at most `pairs` listed pairs on each half, but no more than `goal` needs.
fn choose_reach(halves: &[Pairing<'_>; 2], pairs: u64, goal: i64) -> [i64; 2] {
    let affordable = halves.each_ref().map(|half| {
        last_where(-1, half.one_listed_up_to(), |reach| half.listed_pairs_up_to(reach) <= pairs)
    });
    trim_reach(halves, affordable, goal)
}

/// Lowers a reach that is more than `goal` needs, keeping the halves' numbers of pairs level.
fn trim_reach(halves: &[Pairing<'_>; 2], reach: [i64; 2], goal: i64) -> [i64; 2] {
    let needed = goal - 1;
    if reach[0] + reach[1] <= needed {
        return reach;
    }
    let first = last_where(needed - reach[1], reach[0], |first| {
        halves[0].listed_pairs_up_to(first) <= halves[1].listed_pairs_up_to(needed - first)
    });
    [first, needed - first]
}

fn pairs_between(halves: &[Pairing<'_>; 2], from: [i64; 2], to: [i64; 2]) -> f64 {
    let pairs = |h: usize, reach: [i64; 2]| halves[h].listed_pairs_up_to(reach[h]);
    (0..2).map(|h| pairs(h, to).saturating_sub(pairs(h, from)) as f64).sum()
}

/// The last of `low..=high` that passes a test which never passes after failing; else `low`.
fn last_where(mut low: i64, mut high: i64, passes: impl Fn(i64) -> bool) -> i64 {
    while low < high {
        let middle = low + (high - low + 1) / 2;
        (low, high) = if passes(middle) { (middle, high) } else { (low, middle - 1) };
    }
    low
}
