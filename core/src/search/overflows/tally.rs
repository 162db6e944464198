//! A *tally* is 512 counters, one for each *lane*, in bit-sliced form: mask `i` holds binary digit
//! `i` of every counter.

use fearless_simd::{prelude::*, u64x8};

pub const LANES: usize = 512;
/// Masks are added this many at a time.
pub const BATCH: usize = 16;

/// One bit for each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Mask([u64; LANES / 64]);

impl Mask {
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    pub fn lanes(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (index, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
            let lane = 64 * index + bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            Some(lane)
        })
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u64x8<S> {
        u64x8::from_slice(simd, &self.0)
    }
}

/// A tally of these counts: one mask for each binary digit, lowest first, with enough digits for
/// each count to grow by `room`.
pub fn new(counts: &[i64], room: usize) -> Vec<Mask> {
    let unreachable = counts.iter().copied().fold(0, i64::max) + room as i64 + 1;
    let digit = |power: u32| {
        let mut digit = Mask::default();
        let lanes = (0..LANES).filter(|&lane| counts[lane] >> power & 1 == 1);
        lanes.for_each(|lane| digit.insert(lane));
        digit
    };
    (0..=unreachable.ilog2().max(BATCH.ilog2())).map(digit).collect()
}

/// Adds two masks to a digit, and gives the carry.
#[inline(always)]
fn add_two<S: Simd>(digit: &mut u64x8<S>, left: u64x8<S>, right: u64x8<S>) -> u64x8<S> {
    let carry = left & right | (left ^ right) & *digit;
    *digit ^= left ^ right;
    carry
}

/// Adds four masks to the two lowest digits, and gives the carry.
#[inline(always)]
fn add_four<S: Simd>(simd: S, [ones, twos]: &mut [u64x8<S>; 2], masks: [&Mask; 4]) -> u64x8<S> {
    let left = add_two(ones, masks[0].load(simd), masks[1].load(simd));
    let right = add_two(ones, masks[2].load(simd), masks[3].load(simd));
    add_two(twos, left, right)
}

/// Adds `masks[picks[i]][i]` for each i, by a tree of carry-save adders (Harley and Seal).
#[inline(always)]
pub fn add<S: Simd>(simd: S, tally: &mut [Mask], masks: &[[Mask; BATCH]], picks: &[u8; BATCH]) {
    let mask = |index: usize| &masks[usize::from(picks[index])][index];
    let four = |first: usize| [mask(first), mask(first + 1), mask(first + 2), mask(first + 3)];
    let (mut low, mut fours) = ([tally[0].load(simd), tally[1].load(simd)], tally[2].load(simd));
    let left =
        add_two(&mut fours, add_four(simd, &mut low, four(0)), add_four(simd, &mut low, four(4)));
    let right =
        add_two(&mut fours, add_four(simd, &mut low, four(8)), add_four(simd, &mut low, four(12)));
    let mut eights = tally[3].load(simd);
    let mut carry = add_two(&mut eights, left, right);
    for (mask, digit) in tally.iter_mut().zip([low[0], low[1], fours, eights]) {
        digit.store_slice(&mut mask.0);
    }
    for mask in &mut tally[4..] {
        let digit = mask.load(simd);
        (digit ^ carry).store_slice(&mut mask.0);
        carry &= digit;
    }
}

/// The lanes whose counts are `goal` or more.
#[inline(always)]
pub fn reaching<S: Simd>(simd: S, tally: &[Mask], goal: i64) -> Mask {
    let goal = goal.clamp(0, (1 << tally.len()) - 1);
    let mut reached = u64x8::splat(simd, u64::MAX);
    for (power, mask) in tally.iter().enumerate() {
        let digit = mask.load(simd);
        let is_spare = u64x8::splat(simd, if goal >> power & 1 == 0 { u64::MAX } else { 0 });
        reached = reached & digit | (reached | digit) & is_spare;
    }
    Mask(reached.into())
}
