//! The weights of all solutions of a coset modulo any number, in exact integers.
//!
//! A solution, or *word*, is named by its *message*, whose *digits* say how often each generator is
//! added. A place's *key* lists the generators' entries at that place. An *axis* is the vector that
//! one digit multiplies.
//!
//! What a place costs depends only on the dot product key · message. So a *table* holds, for each
//! key and each value of that product, the cost of all places with that key. Fixing the message's
//! first digit shifts each key's costs, and keys that differ only in their first entry can then be
//! added up. That step from one table to the next is a *level*. Tables shrink as fast as the
//! choices of digits multiply, so a word takes a few additions for each level, however many places
//! there are.
//!
//! ```text
//! key   costs for 0 1 2          first digit 1      key
//! 1 1       0 1 2           ─┐   shifted by 1
//! 2 1       2 0 1           ─┴── shifted by 2  ──    1      2 4 0
//! ```
//!
//! Only the last digits of a message, the *inner* ones, are fixed like this. The first digits pick
//! a starting word for each of 64 SIMD lanes, which all make the same additions. The words reached
//! from one set of 64 starts are a *block*. For large primes, [`rotation`] fills the lanes in
//! another way.

mod program;
mod rotation;

use self::program::{Axis, Level, Program};
pub(super) use self::rotation::Rotation;
use super::{Best, Effort, Found, coset::Coset, schedule::Prover};
use crate::algebra::{Residues, Vector, simd::vectorized};

const LANES: usize = 64;
/// The fewest states for which the `rotation` method is used. With fewer, it would leave too many
/// SIMD lanes idle.
const MIN_STATES_TO_ROTATE: u32 = 64;
const MAX_TABLE_ENTRIES: f64 = 1e6;
const MAX_SOURCES: f64 = 3e7;
/// Filling a block's first table takes one step for each place and state. Blocks are made larger
/// until each lane covers this many solutions for each such step, if the other limits allow.
const WORDS_PER_COST: f64 = 16.0;
const WORK_PER_ADDITION: f64 = 1.0;
/// Tables with more entries than this do not fit a core's own cache, and their additions take twice
/// the time.
const MAX_CACHED_ENTRIES: f64 = 16e3;

/// The integer type of a cost in a SIMD lane. `u16` is enough whenever the weight to beat fits in
/// it, because a sum that saturates is too heavy anyway.
trait Lane: Copy + Ord + Default + From<u8> + Into<i64> + Send + Sync {
    fn clamped(cost: i64) -> Self;

    fn plus(self, other: Self) -> Self;
}

impl Lane for u16 {
    fn clamped(cost: i64) -> Self {
        cost.try_into().unwrap_or(Self::MAX)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.saturating_add(other)
    }
}

/// Plain addition is safe here: no puzzle has enough places for a weight to overflow a `u32`.
impl Lane for u32 {
    fn clamped(cost: i64) -> Self {
        cost.try_into().unwrap_or(Self::MAX)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Entry<T>([T; LANES]);

/// The variant of the transform that suits the modulus, or `None` if there are too many solutions.
pub(super) fn prover<'a>(
    coset: &'a Coset<Residues>,
    effort: &'a Effort<'_>,
) -> Option<Prover<'a, Residues>> {
    if coset.offset.modulus() >= MIN_STATES_TO_ROTATE
        && let Some(scan) = Rotation::new(coset)
    {
        return Some(Prover::new(scan.work(), move |best| scan.search(best, effort)));
    }
    let scan = Transform::new(coset)?;
    Some(Prover::new(scan.work(), move |best| scan.search(best, effort)))
}

pub(super) struct Transform<'a> {
    coset: &'a Coset<Residues>,
    axes: Vec<Axis>,
    /// The index of the first axis that the tables handle. The earlier axes pick each lane's
    /// starting solution.
    pub(super) first_inner: usize,
}

fn size(axes: &[Axis]) -> f64 {
    axes.iter().map(|axis| f64::from(axis.radix)).product()
}

impl<'a> Transform<'a> {
    pub fn new(coset: &'a Coset<Residues>) -> Option<Self> {
        let (modulus, mut axes) = (coset.offset.modulus(), vec![]);
        for (generator, mut order) in coset.generators.iter().zip(coset.orders()?) {
            let mut vector = generator.clone();
            while let Some(radix) = (2..=order).find(|&radix| order.is_multiple_of(radix)) {
                let next = vector.times(radix % modulus);
                axes.push(Axis { vector: std::mem::replace(&mut vector, next), radix });
                order /= radix;
            }
        }
        let mut transform = Self { coset, first_inner: axes.len(), axes };
        while transform.first_inner > 0 && transform.wants_an_inner_axis() {
            transform.first_inner -= 1;
        }
        Some(transform)
    }

    fn costs(&self) -> f64 {
        self.coset.places.len() as f64 * f64::from(self.coset.offset.modulus())
    }

    /// An estimate of the table's length when the digits from `axis` on have not yet been fixed.
    fn entries(&self, axis: usize) -> f64 {
        (2.0 * size(&self.axes[axis..])).min(self.costs())
    }

    fn wants_an_inner_axis(&self) -> bool {
        let next = self.first_inner - 1;
        size(&self.axes[self.first_inner..]) < WORDS_PER_COST * self.costs()
            && size(&self.axes[..next]) >= LANES as f64
            && self.entries(next) <= MAX_TABLE_ENTRIES
            && self.entries(next) * f64::from(self.axes[next].radix) <= MAX_SOURCES
    }

    fn blocks(&self) -> u64 {
        (size(&self.axes[..self.first_inner]) as u64).div_ceil(LANES as u64)
    }

    fn block_work(&self) -> f64 {
        let levels = (self.first_inner..self.axes.len())
            .map(|axis| size(&self.axes[self.first_inner..=axis]) * (self.entries(axis) + 4.0));
        let is_cached = self.entries(self.first_inner) <= MAX_CACHED_ENTRIES;
        WORK_PER_ADDITION
            * if is_cached { 1.0 } else { 2.0 }
            * (levels.sum::<f64>() + 3.0 * self.costs() + (LANES * self.coset.places.len()) as f64)
    }

    pub fn work(&self) -> f64 {
        self.blocks() as f64 * self.block_work() + 100.0 * self.costs()
    }

    pub fn search(&self, best: &mut Best<Residues>, effort: &Effort<'_>) {
        let program = Program::new(
            &self.axes[self.first_inner..],
            self.coset.places.len(),
            self.coset.offset.modulus(),
        );
        let found = effort.share(self.blocks(), self.work(), |tasks| {
            let blocks = std::iter::from_fn(|| tasks.take());
            if best.weight <= i64::from(u16::MAX) {
                self.scan::<u16>(&program, blocks, best.weight, effort)
            } else {
                self.scan::<u32>(&program, blocks, best.weight, effort)
            }
        });
        best.conclude(found, effort);
    }

    /// The starting solution with this number, whose digits are the coefficients of the axes before
    /// `first_inner`. Numbers that are too large wrap round.
    fn start(&self, mut number: u64) -> Residues {
        let mut word = self.coset.offset.clone();
        for Axis { vector, radix } in &self.axes[..self.first_inner] {
            word.add_multiple(vector, (number % u64::from(*radix)) as u32);
            number /= u64::from(*radix);
        }
        word
    }

    fn scan<T: Lane>(
        &self,
        program: &Program,
        blocks: impl Iterator<Item = u64>,
        mut to_beat: i64,
        effort: &Effort<'_>,
    ) -> Option<Found<Residues>> {
        let lens = [program.len].into_iter().chain(program.levels.iter().map(|level| level.len));
        let mut tables: Vec<Vec<Entry<T>>> =
            lens.map(|len| vec![Entry([T::default(); LANES]); len]).collect();
        let (depth, mut found) = (program.levels.len(), None);
        let work_per_branch =
            self.block_work() / f64::from(program.levels.first().map_or(1, |level| level.radix));
        for block in blocks {
            let starts: Vec<Residues> =
                (0..LANES as u64).map(|lane| self.start(block * LANES as u64 + lane)).collect();
            let (mut digits, mut stale) = (vec![0; depth], 0);
            let mut offer = |weights: &[T; LANES], digits: &[u32]| {
                let (lane, &weight) = weights
                    .iter()
                    .enumerate()
                    .min_by_key(|&(_, weight)| weight)
                    .expect("there are lanes");
                let mut word = starts[lane].clone();
                self.axes[self.first_inner..]
                    .iter()
                    .zip(digits)
                    .for_each(|(axis, &digit)| word.add_multiple(&axis.vector, digit));
                found = Some(Found { weight: weight.into(), task: block, word });
                weight.into()
            };
            vectorized!({
                fill(&mut tables[0], program, &starts);
                loop {
                    for level in stale..depth {
                        let (before, after) = tables.split_at_mut(level + 1);
                        descend(
                            &program.levels[level],
                            digits[level],
                            &before[level],
                            &mut after[0],
                        );
                    }
                    let weights = &tables[depth][0].0;
                    if weights.iter().copied().fold(weights[0], T::min).into() < to_beat {
                        to_beat = offer(weights, &digits);
                    }
                    let turning =
                        (0..depth).rfind(|&level| digits[level] + 1 < program.levels[level].radix);
                    if turning.is_none_or(|level| level == 0) && !effort.proceed(work_per_branch) {
                        break;
                    }
                    let Some(turning) = turning else { break };
                    digits[turning] += 1;
                    digits[turning + 1..].fill(0);
                    stale = turning;
                }
            });
        }
        found
    }
}

#[inline(always)]
fn fill<T: Lane>(table: &mut [Entry<T>], program: &Program, starts: &[Residues]) {
    table.fill(Entry([T::default(); LANES]));
    let modulus = starts[0].modulus() as u16;
    for (place, run) in program.places.iter().enumerate() {
        let mut values: [u16; LANES] = std::array::from_fn(|lane| starts[lane].entry(place) as u16);
        for Entry(costs) in &mut table[run.start as usize..][..run.len as usize] {
            for (cost, value) in costs.iter_mut().zip(&mut values) {
                *cost = cost.plus(T::from(*value as u8));
                let sum = *value + run.step as u16;
                *value = sum.min(sum.wrapping_sub(modulus));
            }
        }
    }
}

#[inline(always)]
fn descend<T: Lane>(level: &Level, digit: u32, table: &[Entry<T>], mut next: &mut [Entry<T>]) {
    let each_digit = level.sources.len() / level.radix as usize;
    let mut sources = &level.sources[digit as usize * each_digit..];
    for stretch in &level.stretches {
        let (entries, own);
        (entries, next) = next.split_at_mut(stretch.entries);
        (own, sources) = sources.split_at(stretch.entries * stretch.sources_each);
        // With a constant count, the inner loop is unrolled.
        match stretch.sources_each {
            2 => add_up(entries, own, 2, table),
            3 => add_up(entries, own, 3, table),
            count => add_up(entries, own, count, table),
        }
    }
}

#[inline(always)]
fn add_up<T: Lane>(entries: &mut [Entry<T>], sources: &[u32], count: usize, table: &[Entry<T>]) {
    for (entry, sources) in entries.iter_mut().zip(sources.chunks_exact(count)) {
        let mut sum = table[sources[0] as usize].0;
        for &source in &sources[1..] {
            let more = &table[source as usize].0;
            for lane in 0..LANES {
                sum[lane] = sum[lane].plus(more[lane]);
            }
        }
        entry.0 = sum;
    }
}
