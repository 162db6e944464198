//! The weights of all 2^d solutions of a two-state coset, by the Walsh–Hadamard transform.
//!
//! A solution, or *word*, is named by its *message*, which has a bit for each generator that is
//! added. A *bundle* is a set of positions that always flip together. Its *key* is the mask of the
//! generators that flip it, and its *gain* is what flipping it adds to the weight. A *landscape* is
//! the function from messages to weights.
//!
//! Let `T(m) = Σ gain · (−1)^|key & m|` over the bundles. The weight of message `m` is
//! `(Σ|gain| − T(m)) / 2`, and `T` is the transform of the table that holds each gain at its key.
//! The table is never built whole. A message's bits are dealt out like this:
//!
//! ```text
//! high  [ block ][ chunk: 3 ][ slot ][ lane ]  low
//! ```
//!
//! A *block* is the messages that share their high bits, and one block is transformed at a time.
//! Its table has eight *chunks*, each small enough for the first-level cache. A *slot* of a chunk
//! holds one SIMD vector, with a *lane* for each value of the lowest bits.
//!
//! The block bits only change each bundle's sign, and the lane bits select a precomputed vector of
//! signs, so the butterflies only ever add whole vectors. The last three rounds of the transform
//! combine the chunks and store nothing: they only look for a light solution.

use std::collections::HashMap;

use fearless_simd::{dispatch, i16x16, i32x8, i64x4, prelude::*};

use super::{Effort, effort::Tasks, linear::AffineMap};
use crate::algebra::simd;

const CHUNK_BITS: usize = 3;
/// A thread takes consecutive blocks with about `2^TASK_BITS` solutions in all as one task.
const TASK_BITS: usize = 19;

#[derive(Clone, Copy, Debug)]
pub(super) struct Bundle {
    pub key: u64,
    pub gain: i64,
}

/// A solution, as its weight and its message (the mask of generators that are added). Solutions are
/// ordered by weight and then by message, which is how ties are broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word {
    pub weight: i64,
    pub message: u64,
}

/// Receives the solutions that a scan finds within a weight limit, in no fixed order.
pub(super) trait Sink: Send {
    /// The greatest weight that is still wanted. It never rises.
    fn limit(&self) -> i64;

    fn accept(&mut self, word: Word);
}

/// The function that gives each message (a mask of generators to add) the weight of its solution.
/// It is stored as bundles, and evaluated for all messages by a scan.
pub(super) struct Landscape {
    pub dimension: usize,
    pub bundles: Vec<Bundle>,
    /// The sum of the bundles' `|gain|`. No solution weighs more.
    pub total: i64,
    pub slot_bits: usize,
    /// Maps of messages that preserve weights, and that form a group together with the identity.
    /// Each output bit may depend only on the same and higher input bits, so that blocks map to
    /// blocks.
    pub symmetries: Vec<AffineMap>,
}

impl Landscape {
    pub const MAX_DIMENSION: usize = 63;

    pub fn new(dimension: usize, bundles: impl Iterator<Item = Bundle>) -> Self {
        let bundles: Vec<Bundle> = bundles.filter(|bundle| bundle.gain != 0).collect();
        let total = bundles.iter().map(|bundle| bundle.gain.abs()).sum();
        let mut landscape = Self { dimension, bundles, total, slot_bits: 0, symmetries: vec![] };
        // Each block costs one step for each bundle before its transform can start, so a block
        // should have about as many SIMD vectors as there are bundles.
        let wanted =
            (landscape.bundles.len().max(1).ilog2() as usize + 1).saturating_sub(CHUNK_BITS);
        let available = dimension.saturating_sub(landscape.lane_bits() + CHUNK_BITS);
        landscape.slot_bits = wanted.clamp(6, 18).min(available);
        landscape
    }

    /// The base-2 logarithm of the number of SIMD lanes. The lanes are the narrowest that no sum
    /// can overflow: 16 lanes of 16 bits, 8 of 32 bits or 4 of 64 bits.
    fn lane_bits(&self) -> usize {
        match self.total {
            ..0x7fff => 4,
            0x7fff..0x7fff_ffff => 3,
            _ => 2,
        }
    }

    /// How many low bits of a message vary within a block.
    pub fn block_bits(&self) -> usize {
        self.lane_bits() + self.slot_bits + CHUNK_BITS
    }

    fn blocks(&self) -> u64 {
        1 << self.dimension.saturating_sub(self.block_bits())
    }

    fn block_work(&self) -> f64 {
        let vectors = f64::from(1 << (self.slot_bits + CHUNK_BITS));
        self.bundles.len() as f64 + 0.25 * vectors * (self.slot_bits + CHUNK_BITS) as f64
    }

    pub fn scan_work(&self) -> f64 {
        let scanned = (self.blocks() as f64 / (1 + self.symmetries.len()) as f64).max(1.0);
        scanned * self.block_work() + 50.0 * self.bundles.len() as f64
    }

    /// Whether the scan visits this message. Of the blocks that the symmetries map to each other,
    /// only the lowest is scanned, so every solution has a mirror image that is visited.
    pub fn is_scanned(&self, message: u64) -> bool {
        let bits = self.block_bits();
        self.symmetries.iter().all(|map| map.apply(message) >> bits >= message >> bits)
    }

    /// Appends to `words` a scanned solution, and one mirror image of it in each other block that
    /// has any. Doing this for a whole scan lists each solution exactly once.
    pub fn with_images(&self, word: Word, words: &mut Vec<Word>) {
        let (first, bits) = (words.len(), self.block_bits());
        words.push(word);
        for message in self.symmetries.iter().map(|map| map.apply(word.message)) {
            if words[first..].iter().all(|known| known.message >> bits != message >> bits) {
                words.push(Word { message, ..word });
            }
        }
    }

    /// The lightest solution that weighs at most `limit`.
    pub fn lightest(&self, limit: i64, effort: &Effort<'_>) -> Option<Word> {
        let sinks = self.scan(effort, || Lightest { limit, word: None });
        sinks.into_iter().filter_map(|sink| sink.word).min()
    }

    /// Runs the scan with one sink for each thread, and returns the sinks. Unless the search is
    /// stopped, each scanned solution goes to its thread's sink if it is within that sink's limit.
    pub fn scan<K: Sink>(&self, effort: &Effort<'_>, new_sink: impl Fn() -> K + Sync) -> Vec<K> {
        let blocks_a_task = self.blocks().min(1 << TASK_BITS.saturating_sub(self.block_bits()));
        effort.share(self.blocks() / blocks_a_task, self.scan_work(), |tasks| {
            let mut sink = new_sink();
            self.scan_tasks(&Share { tasks, blocks_a_task, effort }, &mut sink);
            sink
        })
    }

    fn scan_tasks(&self, share: &Share<'_>, sink: &mut dyn Sink) {
        dispatch!(simd::level(), simd => match self.lane_bits() {
            4 => Scanner::<_, i16x16<_>>::new(simd, self).run(share, sink),
            3 => Scanner::<_, i32x8<_>>::new(simd, self).run(share, sink),
            _ => Scanner::<_, i64x4<_>>::new(simd, self).run(share, sink),
        });
    }
}

struct Lightest {
    limit: i64,
    word: Option<Word>,
}

impl Sink for Lightest {
    fn limit(&self) -> i64 {
        self.word.map_or(self.limit, |word| word.weight)
    }

    fn accept(&mut self, word: Word) {
        self.word = Some(self.word.map_or(word, |lightest| lightest.min(word)));
    }
}

/// The blocks that one thread takes.
struct Share<'a> {
    tasks: &'a Tasks<'a>,
    blocks_a_task: u64,
    effort: &'a Effort<'a>,
}

/// A bundle prepared for the scan, with its key split into block, slot and lane bits.
struct Term {
    block: u64,
    slot: u32,
    /// The index in `patterns` of the vector that holds the bundle's gain, with the right sign in
    /// each lane. The vector at the next index is its negation.
    pattern: u32,
}

struct Scanner<'a, S, V> {
    simd: S,
    landscape: &'a Landscape,
    terms_by_chunk: [Vec<Term>; 1 << CHUNK_BITS],
    patterns: Vec<V>,
    table: Vec<V>,
}

impl<'a, S: Simd, V: SimdInt<S>> Scanner<'a, S, V>
where
    V::Element: TryFrom<i64, Error: std::fmt::Debug> + Into<i64>,
{
    #[inline(always)]
    fn new(simd: S, landscape: &'a Landscape) -> Self {
        let (lane_bits, slot_bits) = (landscape.lane_bits(), landscape.slot_bits);
        let mut terms_by_chunk: [Vec<Term>; 1 << CHUNK_BITS] = Default::default();
        let (mut patterns, mut pattern_of) = (vec![], HashMap::new());
        for &Bundle { key, gain } in &landscape.bundles {
            let field = |low: usize, bits: usize| (key >> low) as u32 & ((1 << bits) - 1);
            let lanes = field(0, lane_bits);
            let pattern = *pattern_of.entry((lanes, gain)).or_insert_with(|| {
                let sign = |lane: usize| 1 - 2 * i64::from((lanes & lane as u32).count_ones() % 2);
                for gain in [gain, -gain] {
                    patterns.push(V::from_fn(simd, |lane| Self::narrow(gain * sign(lane))));
                }
                patterns.len() as u32 - 2
            });
            let term = Term {
                block: key >> landscape.block_bits(),
                slot: field(lane_bits, slot_bits),
                pattern,
            };
            terms_by_chunk[field(lane_bits + slot_bits, CHUNK_BITS) as usize].push(term);
        }
        let table = vec![V::splat(simd, Self::narrow(0)); 1 << (slot_bits + CHUNK_BITS)];
        Self { simd, landscape, terms_by_chunk, patterns, table }
    }

    #[inline(always)]
    fn narrow(value: i64) -> V::Element {
        value.try_into().expect("the lanes are chosen to hold every sum")
    }

    #[inline(always)]
    fn run(mut self, share: &Share<'_>, sink: &mut dyn Sink) {
        while let Some(task) = share.tasks.take() {
            let mut work = 0.0;
            for block in task * share.blocks_a_task..(task + 1) * share.blocks_a_task {
                if self.landscape.is_scanned(block << self.landscape.block_bits()) {
                    self.transform_chunks(block);
                    self.join_chunks(block, sink);
                    work += self.landscape.block_work();
                }
            }
            share.effort.proceed(work);
        }
    }

    #[inline(always)]
    fn transform_chunks(&mut self, block: u64) {
        let slots = 1 << self.landscape.slot_bits;
        for (chunk, terms) in self.table.chunks_exact_mut(slots).zip(&self.terms_by_chunk) {
            chunk.fill(V::splat(self.simd, Self::narrow(0)));
            for term in terms {
                let negated = (term.block & block).count_ones() % 2;
                chunk[term.slot as usize] += self.patterns[(term.pattern + negated) as usize];
            }
            let mut stride = 1;
            while stride < slots {
                stride *= match slots / stride {
                    2 => Self::rounds::<2>(chunk, stride),
                    4 | 16 => Self::rounds::<4>(chunk, stride),
                    _ => Self::rounds::<8>(chunk, stride),
                };
            }
        }
    }

    /// Applies the transform, in registers, to each group of `RADIX` entries that lie `stride`
    /// apart. Returns `RADIX`.
    #[inline(always)]
    fn rounds<const RADIX: usize>(chunk: &mut [V], stride: usize) -> usize {
        for group in chunk.chunks_exact_mut(RADIX * stride) {
            for index in 0..stride {
                let sums = Self::butterflies::<RADIX>(group, index, stride);
                for row in 0..RADIX {
                    group[index + row * stride] = sums[row];
                }
            }
        }
        RADIX
    }

    #[inline(always)]
    fn butterflies<const RADIX: usize>(table: &[V], first: usize, stride: usize) -> [V; RADIX] {
        let mut values = [table[first]; RADIX];
        for row in 1..RADIX {
            values[row] = table[first + row * stride];
        }
        for half in [1, 2, 4] {
            for low in 0..RADIX {
                if half < RADIX && low & half == 0 {
                    let (a, b) = (values[low], values[low + half]);
                    (values[low], values[low + half]) = (a + b, a - b);
                }
            }
        }
        values
    }

    #[inline(always)]
    fn join_chunks(&self, block: u64, sink: &mut dyn Sink) {
        let slots = 1 << self.landscape.slot_bits;
        let (lower, upper) = self.table.split_at(4 * slots);
        let mut threshold = self.threshold(sink);
        for slot in 0..slots {
            let lower = Self::butterflies::<4>(lower, slot, slots);
            let upper = Self::butterflies::<4>(upper, slot, slots);
            // The last round would give `a + b` and `a − b`, and the greater is `a + |b|`.
            let mut highest = lower[0] + upper[0].abs();
            for chunk in 1..4 {
                highest = highest.max(lower[chunk] + upper[chunk].abs());
            }
            if highest.simd_gt(threshold).any_true() {
                std::hint::cold_path();
                self.report(block, slot, threshold, sink);
                threshold = self.threshold(sink);
            }
        }
    }

    /// The sink's weight limit as a threshold on transformed values: a solution is within the limit
    /// when its value is above the threshold.
    #[inline(always)]
    fn threshold(&self, sink: &dyn Sink) -> V {
        let total = self.landscape.total;
        V::splat(self.simd, Self::narrow((total - 2 * sink.limit().min(total) - 1).min(total)))
    }

    /// Finishes the transform for this slot of all eight chunks, and gives the sink the solutions
    /// that are within its limit.
    #[inline(always)]
    fn report(&self, block: u64, slot: usize, threshold: V, sink: &mut dyn Sink) {
        let Landscape { total, slot_bits, dimension, .. } = *self.landscape;
        let sums = Self::butterflies::<8>(&self.table, slot, 1 << slot_bits);
        let mut light = 0_u128;
        for (chunk, sums) in sums.iter().enumerate() {
            light |= u128::from(sums.simd_gt(threshold).to_bitmask()) << (chunk * V::LEN);
        }
        while light != 0 {
            let index = light.trailing_zeros() as usize;
            light &= light - 1;
            let (chunk, lane) = (index / V::LEN, index % V::LEN);
            let weight = (total - sums[chunk].as_slice()[lane].into()) / 2;
            let vector = (block << CHUNK_BITS | chunk as u64) << slot_bits | slot as u64;
            let message = vector * V::LEN as u64 + lane as u64;
            // Even the smallest block can have more entries than there are messages. Skip the extra
            // entries.
            if message >> dimension == 0 && weight <= sink.limit() {
                sink.accept(Word { weight, message });
            }
        }
    }
}
