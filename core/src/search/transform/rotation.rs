//! The transform for a large prime number of states. Here the SIMD lanes hold the costs of one key
//! for all values of key · message. (A place's *key* lists the generators' entries at that place.)
//!
//! Every key but zero is a multiple of a key whose last non-zero entry is 1, and fixing the first
//! digit of the message keeps that form. So fixing a digit only rotates each key's list of costs.
//! The list is stored twice in a row, as a *ring*, so that any rotation is a plain slice. The
//! tables are 1/32 of the size of the general transform's, which has 64 starting words, and stay in
//! the cache.

use std::collections::BTreeMap;

use super::{LANES, Lane};
use crate::{
    algebra::{Residues, Vector, simd::vectorized},
    search::{
        Best, Effort, Found,
        coset::{Coset, MAX_WORDS},
    },
};

const MAX_TABLE_ENTRIES: usize = 1 << 24;
const WORK_AN_ADDITION: f64 = 2.0;

pub(in crate::search) struct Rotation<'a> {
    coset: &'a Coset<Residues>,
    modulus: usize,
    /// For each key, in the order of the first table, the places whose keys are multiples of it.
    /// The zero key is always included.
    members: Vec<Vec<Member>>,
    /// The steps from table to table: one for each generator except the last.
    levels: Vec<Level>,
}

/// A place whose key is `factor` times the key under which its costs are stored.
struct Member {
    place: usize,
    factor: usize,
}

/// How to compute the next table from the current one, when one digit of the message is fixed.
struct Level {
    /// How far each ring (a key's cyclic list of costs) rotates when the digit goes up by 1.
    turns: Vec<usize>,
    /// For each ring of the next table, how many consecutive rings of this table are added to make
    /// it.
    families: Vec<usize>,
}

impl<'a> Rotation<'a> {
    /// Prepares the scan. `None` unless the modulus is prime, there are at least two generators,
    /// and the solutions and the table are within their size limits. The generators must be
    /// independent.
    pub fn new(coset: &'a Coset<Residues>) -> Option<Self> {
        let (modulus, digits) = (coset.offset.modulus() as usize, coset.generators.len());
        if (2..modulus).any(|factor| modulus.is_multiple_of(factor))
            || digits < 2
            || (modulus as f64).powi(digits as i32) > MAX_WORDS
        {
            return None;
        }
        let inverse = |unit: usize| (1..modulus).find(|other| other * unit % modulus == 1);
        let inverses: Vec<usize> = (0..modulus).map(|unit| inverse(unit).unwrap_or(0)).collect();
        // Keys are stored reversed, so that keys which differ only in their first entries sort next
        // to each other.
        let mut members = BTreeMap::from([(vec![0; digits], vec![])]);
        for place in 0..coset.places.len() {
            let entries = coset.generators.iter().rev().map(|vector| vector.entry(place) as usize);
            let factor = entries.clone().find(|&entry| entry != 0).unwrap_or(0);
            let key = entries.map(|entry| entry * inverses[factor] % modulus).collect();
            members.entry(key).or_default().push(Member { place, factor });
        }
        let mut keys: Vec<&[usize]> = members.keys().map(Vec::as_slice).collect();
        let level = |last: usize| {
            let turns = keys.iter().map(|key| key[last]).collect();
            keys.iter_mut().for_each(|key| *key = &key[..last]);
            let families = keys.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
            keys.dedup();
            Level { turns, families }
        };
        let levels = (1..digits).rev().map(level).collect();
        let rotation = Self { coset, modulus, members: members.into_values().collect(), levels };
        (rotation.members.len() * rotation.ring_len() <= MAX_TABLE_ENTRIES).then_some(rotation)
    }

    /// How many costs are computed for each key: the modulus, rounded up to whole SIMD vectors. The
    /// extra costs repeat the first ones.
    fn width(&self) -> usize {
        self.modulus.next_multiple_of(LANES)
    }

    fn ring_len(&self) -> usize {
        self.modulus + self.width()
    }

    /// The work from this level on, for one choice of the digits before it.
    fn work_from(&self, level: usize) -> f64 {
        self.levels[level..].iter().rev().fold(0.0, |below, level| {
            let additions = (level.turns.len() + 2 * level.families.len()) * self.width() / LANES;
            self.modulus as f64 * (below + WORK_AN_ADDITION * additions as f64)
        })
    }

    pub fn work(&self) -> f64 {
        self.work_from(0) + 10.0 * (self.coset.places.len() * self.modulus) as f64
    }

    pub fn search(&self, best: &mut Best<Residues>, effort: &Effort<'_>) {
        let cost = |members: &[Member], value: usize| -> i64 {
            let entry = |member: &Member| {
                (self.coset.offset.entry(member.place) as usize + member.factor * value)
                    % self.modulus
            };
            members.iter().map(|member| entry(member) as i64).sum()
        };
        // Each key's least cost is paid by every solution, so it is moved into `floor`. That lets
        // 16-bit lanes serve larger boards.
        let (mut table, mut floor) = (vec![], 0);
        for members in &self.members {
            let costs: Vec<i64> = (0..self.modulus).map(|value| cost(members, value)).collect();
            let least = costs.iter().copied().fold(i64::MAX, i64::min);
            floor += least;
            table.extend(costs.iter().cycle().take(self.ring_len()).map(|cost| cost - least));
        }
        let found = if best.weight - floor <= i64::from(u16::MAX) {
            self.scan::<u16>(&table, floor, best.weight, effort)
        } else {
            self.scan::<u32>(&table, floor, best.weight, effort)
        };
        best.conclude(found, effort);
    }

    /// Weighs all solutions, and returns each thread's lightest that is below `to_beat`. Each value
    /// of the first generator's coefficient is one task.
    fn scan<T: Lane>(
        &self,
        first: &[i64],
        floor: i64,
        to_beat: i64,
        effort: &Effort<'_>,
    ) -> Vec<Option<Found<Residues>>> {
        let first: Vec<T> = first.iter().copied().map(T::clamped).collect();
        let last = self.levels.len() - 1;
        let work_a_report =
            self.work_from(last) / if last == 0 { self.modulus as f64 } else { 1.0 };
        effort.share(self.modulus as u64, self.work(), |tasks| {
            let table = |level: &Level| vec![T::default(); level.families.len() * self.ring_len()];
            let mut tables: Vec<Vec<T>> = self.levels.iter().map(table).collect();
            let mut shifts: Vec<Vec<usize>> = vec![vec![]; self.levels.len()];
            let (mut to_beat, mut found) = (to_beat, None);
            while let Some(task) = tasks.take() {
                let (mut digits, mut stale) = (vec![0; self.levels.len()], 0);
                digits[0] = task as usize;
                vectorized!(loop {
                    for level in stale..=last {
                        let (before, after) = tables.split_at_mut(level);
                        self.turn(level, digits[level], &mut shifts[level]);
                        self.descend(
                            level,
                            &shifts[level],
                            before.last().unwrap_or(&first),
                            &mut after[0],
                        );
                    }
                    // Only two keys are left. Key 0 has the same cost whatever the last digit is,
                    // and key 1 has a cost for each value of that digit.
                    let (zero, one) = tables[last].split_at(self.ring_len());
                    let least = one[..self.width()].iter().copied().fold(one[0], T::min);
                    let weight = floor + zero[0].plus(least).into();
                    if weight < to_beat {
                        let lane = one.iter().position(|&cost| cost == least).unwrap_or(0);
                        found = Some(Found { weight, task, word: self.word(&digits, lane) });
                        to_beat = weight;
                    }
                    let turning = (1..=last).rfind(|&level| digits[level] + 1 < self.modulus);
                    if turning != Some(last) && !effort.proceed(work_a_report) {
                        break;
                    }
                    let Some(turning) = turning else { break };
                    digits[turning] += 1;
                    digits[turning + 1..].fill(0);
                    stale = turning;
                });
            }
            found
        })
    }

    /// Sets `shifts` to how far each ring is rotated at this value of the digit. After the first
    /// level, a digit only counts up from 0, so the previous shifts are updated by an addition.
    #[inline(always)]
    fn turn(&self, level: usize, digit: usize, shifts: &mut Vec<usize>) {
        let turns = &self.levels[level].turns;
        if level == 0 || digit == 0 {
            shifts.clear();
            shifts.extend(turns.iter().map(|turn| turn * digit % self.modulus));
        } else {
            for (shift, turn) in shifts.iter_mut().zip(turns) {
                *shift += turn;
                *shift -= if *shift >= self.modulus { self.modulus } else { 0 };
            }
        }
    }

    #[inline(always)]
    fn descend<T: Lane>(
        &self,
        level: usize,
        mut shifts: &[usize],
        mut table: &[T],
        next: &mut [T],
    ) {
        let (ring_len, width) = (self.ring_len(), self.width());
        for (sums, &count) in next.chunks_exact_mut(ring_len).zip(&self.levels[level].families) {
            let (rings, own);
            (rings, table) = table.split_at(count * ring_len);
            (own, shifts) = shifts.split_at(count);
            for (index, part) in sums[..width].as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
                let (mut sum, mut start) = ([T::default(); LANES], index * LANES);
                for shift in own {
                    let costs = &rings[start + shift..][..LANES];
                    for lane in 0..LANES {
                        sum[lane] = sum[lane].plus(costs[lane]);
                    }
                    start += ring_len;
                }
                *part = sum;
            }
            if level + 1 < self.levels.len() {
                sums.copy_within(..width, self.modulus);
            }
        }
    }

    fn word(&self, digits: &[usize], last_digit: usize) -> Residues {
        let mut word = self.coset.offset.clone();
        for (generator, &digit) in
            self.coset.generators.iter().zip(digits.iter().chain([&last_digit]))
        {
            word.add_multiple(generator, digit as u32);
        }
        word
    }
}
