//! Trying pairs of shortlisted words, from two classes, as the two deepest words of a solution. A
//! *word* is the part of a solution in one class, and its *depth* is how far its weight lies below
//! the cut-off of that class's shortlist.
//!
//! Weighing a pair's solutions is slow, and nearly always shows that the words of the other two
//! classes, the *far* words, are too heavy. In a better solution, the deeper far word must supply
//! at least half of the depth that the pair lacks. If that is deep enough to put the word on its
//! shortlist, a [`Sieve`] of the listed words that are so deep rejects nearly every pair with one
//! lookup.

use super::{
    class::Class,
    link::Link,
    sieve::{Partners, Sieve},
};
use crate::{
    algebra::simd::vectorized,
    search::{Effort, walsh::Word},
};

pub const WORK_PER_PAIR: f64 = 2.0;
const WORK_PER_WEIGHING: f64 = 100.0;
const WORK_PER_SIEVE_WORD: f64 = 20.0;
const WORK_PER_REPORT: f64 = if cfg!(test) { 50.0 } else { 2e5 };
/// The work is cut into about this many tasks. Large tasks make the best use of the cache, and
/// small ones keep the threads evenly loaded.
const TASKS: f64 = 32.0;
const MIN_WORK_A_TASK: f64 = if cfg!(test) { 200.0 } else { 1e6 };
const MAX_WORK_A_TASK: f64 = 1e9;

/// A whole solution, ordered by weight and then by message, which is how ties are broken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub weight: i64,
    pub message: u128,
}

/// A range of pairs of words: those whose depths (their distances below the shortlists' cut-offs)
/// add up to more than `above` and at most `up_to`.
#[derive(Clone, Copy)]
pub struct Band {
    pub above: i64,
    pub up_to: i64,
}

/// A set of pairs to try: each of `firsts`, which are words of the class `near[side]`, with each of
/// `seconds`, which are words of the other near class.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub side: usize,
    pub firsts: &'a [Word],
    pub seconds: &'a [Word],
}

pub struct Pairing<'a> {
    link: &'a Link,
    near: [&'a Class<'a>; 2],
    far: [&'a Class<'a>; 2],
    goal: i64,
    batches: Vec<Batch<'a>>,
    /// For each of the two other classes, the words that could be a solution's third deepest.
    /// `None` if some such word may be missing from the shortlist, or if building sieves would not
    /// pay.
    pub thirds: Option<[&'a [Word]; 2]>,
}

/// The sum of the four shortlists' cut-offs, each the least weight that is too heavy to be listed.
/// A solution weighs this sum minus the depths of its four words.
pub fn surface(classes: &[Class<'_>]) -> i64 {
    classes.iter().map(|class| class.list.limit + 1).sum()
}

impl<'a> Pairing<'a> {
    /// Plans a search of the solutions that weigh at most `goal`, and whose two deepest words
    /// belong to the near classes of `link` and form a pair in `band`.
    pub fn new(classes: &'a [Class<'a>], link: &'a Link, band: Band, goal: i64) -> Self {
        let [near, far] = [link.near, link.far].map(|pair| pair.map(|class| &classes[class]));
        let needed = surface(classes) - goal;
        let mut batches = vec![];
        for side in (0..2).filter(|&side| !near[side].list.is_copy) {
            let (list, other) = (&near[side].list, &near[1 - side].list);
            let (first, second) = (link.near[side], link.near[1 - side]);
            // Of two equally deep words, the one whose class has the lower number counts as the
            // deeper. So a far class numbered below `second` must have a strictly shallower word.
            let ties_lost = link.far.iter().filter(|&&far| far < second).count() as i64;
            for firsts in list.runs().take_while(|run| 4 * list.depth(run[0]) >= needed) {
                let [most, least] = [0, firsts.len() - 1].map(|end| list.depth(firsts[end]));
                let from = (band.above + 1 - most).max(share_of(needed + ties_lost - most, 3));
                let to = (band.up_to - least).min(most - i64::from(second < first));
                batches.push(Batch { side, firsts, seconds: other.at(from..=to) });
            }
        }
        batches.retain(|batch| !batch.seconds.is_empty());

        let mut pairing = Self { link, near, far, goal, batches, thirds: None };
        let depths = share_of(needed - band.up_to, 2)..=band.up_to / 2;
        let thirds = far.map(|class| class.list.at(depths.clone()));
        let sieves_work = WORK_PER_SIEVE_WORD * (thirds[0].len() + thirds[1].len()) as f64;
        pairing.thirds = (*depths.start() > 0 && sieves_work < pairing.work()).then_some(thirds);
        pairing
    }

    /// About how many pairs are tried.
    pub fn pairs(&self) -> f64 {
        let pairs = |batch: &Batch<'_>| {
            let images = 1 + self.near[batch.side].landscape.symmetries.len();
            batch.firsts.len() as f64 * batch.seconds.len() as f64 / images as f64
        };
        self.batches.iter().map(pairs).sum()
    }

    fn work_a_pair(&self) -> f64 {
        if self.thirds.is_some() { WORK_PER_PAIR } else { WORK_PER_WEIGHING }
    }

    pub fn work(&self) -> f64 {
        self.pairs() * self.work_a_pair()
    }

    /// The work of weighing pairs that no sieve has filtered first. It is zero if sieves are used.
    pub fn unsieved_work(&self) -> f64 {
        if self.thirds.is_some() { 0.0 } else { self.work() }
    }

    pub fn lightest(&self, effort: &Effort<'_>) -> Option<Candidate> {
        let pieces = self.pieces();
        let pass = |sieve: Option<(&Sieve, usize)>| {
            let found = effort.share(pieces.len() as u64, self.work(), |tasks| {
                let mut finder =
                    Finder { pairing: self, effort, goal: self.goal, found: None, unreported: 0.0 };
                while let Some(task) = tasks.take() {
                    finder.try_batch(pieces[task as usize], sieve);
                    effort.proceed(std::mem::take(&mut finder.unreported));
                }
                finder.found
            });
            found.into_iter().flatten().min()
        };
        let Some(thirds) = self.thirds else { return pass(None) };
        let sieved_pass = |far: usize| {
            let left_out = self.link.far[1 - far];
            let probes: Vec<u32> =
                thirds[far].iter().map(|&word| self.far[far].probe(word, left_out)).collect();
            pass(Some((&Sieve::new(&probes), left_out)))
        };
        (0..2).filter(|&far| !thirds[far].is_empty()).filter_map(sieved_pass).min()
    }

    /// The batches, cut into tasks of about as many first words as second words.
    pub fn pieces(&self) -> Vec<Batch<'a>> {
        let work = (self.work() / TASKS).clamp(MIN_WORK_A_TASK, MAX_WORK_A_TASK);
        let pairs = (work / self.work_a_pair()) as usize;
        let mut pieces = vec![];
        for &batch in &self.batches {
            for seconds in batch.seconds.chunks(2 * pairs.isqrt()) {
                let firsts = batch.firsts.chunks(pairs.div_ceil(seconds.len()));
                pieces.extend(firsts.map(|firsts| Batch { firsts, seconds, ..batch }));
            }
        }
        pieces
    }
}

/// If `parts` numbers add up to `sum` or more, the greatest is at least this.
fn share_of(sum: i64, parts: i64) -> i64 {
    (sum + parts - 1).div_euclid(parts)
}

/// The state of one thread as it tries pairs, with its best solution so far. Solutions of equal
/// weight are still compared with that one, so the result does not depend on the order of trying.
struct Finder<'a> {
    pairing: &'a Pairing<'a>,
    effort: &'a Effort<'a>,
    goal: i64,
    found: Option<Candidate>,
    unreported: f64,
}

impl Finder<'_> {
    /// Tries the pairs of a batch. If a sieve is given, only the pairs that pass it are weighed.
    /// The number beside the sieve is the class that its hashes do not cover.
    fn try_batch(&mut self, batch: Batch<'_>, sieve: Option<(&Sieve, usize)>) {
        let (Batch { side, firsts, seconds }, near) = (batch, self.pairing.near);
        // A symmetry preserves weights, so it is enough to try one mirror image of each solution.
        let firsts = firsts.iter().filter(|word| near[side].landscape.is_scanned(word.message));
        let Some((sieve, left_out)) = sieve else {
            for &first in firsts {
                seconds.iter().for_each(|&second| self.weigh(side, [first, second]));
                if !self.proceed(WORK_PER_WEIGHING * seconds.len() as f64) {
                    return;
                }
            }
            return;
        };
        let firsts: Vec<_> = firsts.map(|&word| (word, near[side].probe(word, left_out))).collect();
        let mut partners =
            Partners::new(sieve, seconds.iter().map(|&word| near[1 - side].probe(word, left_out)));
        let work = WORK_PER_PAIR / 2.0 * seconds.len() as f64 / partners.regions() as f64;
        vectorized!(for region in 0..partners.regions() {
            for &(first, own) in &firsts {
                partners
                    .each_passing(own, region, |index| self.weigh(side, [first, seconds[index]]));
                if !self.proceed(work) {
                    return;
                }
            }
        });
    }

    /// Counts `work` as done, and says whether to go on. Small amounts are saved up, so that the
    /// shared counter is seldom locked.
    #[inline(always)]
    fn proceed(&mut self, work: f64) -> bool {
        self.unreported += work;
        self.unreported < WORK_PER_REPORT
            || self.effort.proceed(std::mem::take(&mut self.unreported))
    }

    #[inline(never)]
    fn weigh(&mut self, side: usize, mut pair: [Word; 2]) {
        let Pairing { link, near, far, .. } = self.pairing;
        pair.swap(0, side);
        let joined = link.join(pair.map(|word| word.message));
        if near[1].message_in(joined) != pair[1].message {
            return;
        }
        for message in link.alike(joined) {
            let three_classes = pair[0].weight + pair[1].weight + far[0].weight_in(message);
            if three_classes + far[1].list.least() > self.goal {
                continue;
            }
            let candidate =
                Candidate { weight: three_classes + far[1].weight_in(message), message };
            if candidate.weight <= self.goal {
                self.found = Some(self.found.map_or(candidate, |found| found.min(candidate)));
                self.goal = candidate.weight;
            }
        }
    }
}
