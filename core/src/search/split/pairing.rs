//! Trying pairs of words from the two classes of one half.
//!
//! A pair fixes the words of the two *far* classes. Weighing those is slow, and nearly always shows
//! that they are ordinary. So each far class has a small table, indexed by the low bits of a
//! message, of how far below its shortlist's limit a word with those bits can be. The table never
//! understates that, so a pair that it rejects is truly too heavy. Before the tables comes a
//! [`Sieve`], which fits the cache.

use std::ops::Range;

use super::{Half, scale::Scale, shortlist::Shortlist, sieve::Sieve};
use crate::search::{
    Effort,
    linear::Preimages,
    walsh::{Landscape, Sink, Word},
};

pub const WORK_A_PAIR: f64 = 1.5;
const WORK_A_WEIGHING: f64 = 100.0;
const PAIRS_A_TASK: usize = 1 << 17;

/// A whole solution, ordered by weight and then by message, which is how ties are broken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub weight: i64,
    pub message: u128,
}

/// The low bits of a word's share of the far classes' messages.
type Probe = [u32; 2];

pub struct Pairing<'a> {
    half: &'a Half,
    classes: [&'a Landscape; 2],
    lists: [&'a Shortlist; 2],
    probes: [Vec<Probe>; 2],
    scales: [&'a Scale; 2],
    far_lists: [&'a Shortlist; 2],
    far_scales: [&'a Scale; 2],
    /// The least weight of a far word that is not listed.
    far_unlisted: [i64; 2],
    /// How many `unit`s below that a far word can be, rounded up. The lengths are powers of two.
    far_discounts: [Vec<u8>; 2],
    unit: i64,
}

impl<'a> Pairing<'a> {
    pub fn new(
        half: &'a Half,
        classes: &'a [Landscape],
        lists: &'a [Shortlist],
        scales: &'a [Scale],
    ) -> Self {
        let far = half.far.map(|class| &lists[class]);
        let deepest = far.iter().map(|list| list.limit + 1 - list.least()).max().unwrap_or(0);
        let unit = deepest / 255 + 1;
        let far_discounts = far.map(|list| {
            let mut table = vec![0; list.words.len().next_power_of_two()];
            let mask = table.len() - 1;
            // The lightest word is written last.
            for word in list.words.iter().rev() {
                table[word.message as usize & mask] = ((list.limit - word.weight) / unit + 1) as u8;
            }
            table
        });
        let mut pairing = Self {
            half,
            classes: half.near.map(|class| &classes[class]),
            lists: half.near.map(|class| &lists[class]),
            probes: [vec![], vec![]],
            scales: half.near.map(|class| &scales[class]),
            far_lists: far,
            far_scales: half.far.map(|class| &scales[class]),
            far_unlisted: far.map(|list| list.limit + 1),
            far_discounts,
            unit,
        };
        pairing.probes = [0, 1].map(|side| {
            pairing.lists[side].words.iter().map(|&word| pairing.probe(side, word)).collect()
        });
        pairing
    }

    fn probe(&self, side: usize, word: Word) -> Probe {
        self.half.far_messages(side, word.message).map(|message| message as u32)
    }

    /// If a pair weighs at least `least` and its solution at most `goal`, one far word is among these.
    fn telling_words(&self, least: i64, goal: i64) -> Option<[&[Word]; 2]> {
        let discount = least + self.far_unlisted[0] + self.far_unlisted[1] - goal;
        let half = (discount + 1) / 2;
        (discount > 0).then(|| {
            self.far_lists.map(|list| &list.words[..list.count_up_to(list.limit + 1 - half)])
        })
    }

    /// No pair weighs less.
    pub fn least(&self) -> i64 {
        self.lists[0].least() + self.lists[1].least()
    }

    /// Up to this weight, both words of a pair are listed.
    pub fn both_listed_up_to(&self) -> i64 {
        let [first, second] = self.lists;
        (first.limit + second.least()).min(second.limit + first.least())
    }

    /// Up to this weight, at least one word of a pair is listed.
    pub fn one_listed_up_to(&self) -> i64 {
        self.lists[0].limit + self.lists[1].limit + 1
    }

    /// About how many pairs [`Self::try_listed`] tries up to this weight.
    pub fn listed_pairs_up_to(&self, weight: i64) -> u64 {
        self.lists[0].pairs_up_to(self.lists[1], weight)
            / (1 + self.classes[0].symmetries.len() as u64)
    }

    /// The best solution of at most `goal` among listed pairs that weigh more than `above` and at
    /// most `up_to`.
    pub fn try_listed(
        &self,
        above: i64,
        up_to: i64,
        goal: i64,
        effort: &Effort<'_>,
    ) -> Option<Candidate> {
        let (mut batches, mut pairs) = (vec![], 0.0);
        for group in self.lists[0].groups() {
            let partners_up_to = |sum: i64| self.lists[1].count_up_to(sum - group[0].weight);
            let partners = partners_up_to(above)..partners_up_to(up_to);
            if !partners.is_empty() {
                pairs += group.len() as f64 * partners.len() as f64;
                let words_a_task = PAIRS_A_TASK.div_ceil(partners.len());
                batches.extend(group.chunks(words_a_task).map(|words| (words, partners.clone())));
            }
        }
        let sieve = Sieve::new(self.telling_words(above + 1, goal));
        let found = effort.share(batches.len() as u64, pairs * WORK_A_PAIR, |tasks| {
            let mut finder = Finder { pairing: self, goal, found: None };
            while let Some(task) = tasks.take() {
                let (words, partners) = &batches[task as usize];
                let mut pairs = 0;
                // A symmetry keeps all weights, so one image of each solution is enough.
                for &word in words.iter().filter(|word| self.classes[0].is_scanned(word.message)) {
                    finder.try_partners(&sieve, 0, word, partners.clone());
                    pairs += partners.len();
                }
                effort.proceed(pairs as f64 * WORK_A_PAIR);
            }
            finder.found
        });
        found.into_iter().flatten().min()
    }

    /// Whether a pair of at most `up_to` can have an unlisted word on this side.
    pub fn has_unlisted(&self, side: usize, up_to: i64) -> bool {
        up_to - self.lists[1 - side].least() > self.lists[side].limit
    }

    /// The same for pairs of at most `up_to` whose word on one side is not listed. That side's
    /// class is scanned again, unless the far words can tell its word for less work.
    pub fn try_unlisted(
        &self,
        side: usize,
        up_to: i64,
        goal: i64,
        effort: &Effort<'_>,
    ) -> Option<Candidate> {
        let telling =
            self.telling_words(self.lists[side].limit + 1 + self.lists[1 - side].least(), goal);
        let preimages = [0, 1].map(|far| {
            Preimages::new(self.classes[side].dimension, |message| {
                self.half.far_messages(side, message)[far].into()
            })
        });
        let partners = &self.lists[1 - side].words
            [..self.lists[1 - side].count_up_to(up_to - self.lists[side].limit - 1)];
        let work = |telling: [&[Word]; 2]| {
            (0..2)
                .map(|far| telling[far].len() as f64 * preimages[far].count() * WORK_A_WEIGHING)
                .sum::<f64>()
                * partners.len() as f64
        };
        if let Some(work) = telling
            .map(work)
            .filter(|&work| work < self.half.rescan_price * self.classes[side].scan_work())
        {
            let found = effort.share(partners.len() as u64, work, |tasks| {
                let mut finder = Finder { pairing: self, goal, found: None };
                while let Some(task) = tasks.take() {
                    finder.try_far_words(side, partners[task as usize], &preimages);
                    effort.proceed(work / partners.len() as f64);
                }
                finder.found
            });
            return found.into_iter().flatten().min();
        }
        let sieve = &Sieve::new(telling);
        let new_sink =
            || Stream { finder: Finder { pairing: self, goal, found: None }, sieve, side, up_to };
        self.classes[side]
            .scan(effort, new_sink)
            .into_iter()
            .filter_map(|sink| sink.finder.found)
            .min()
    }
}

/// One thread's best solution. Ties with it are still tried, so the order of trying cannot matter.
struct Finder<'a> {
    pairing: &'a Pairing<'a>,
    goal: i64,
    found: Option<Candidate>,
}

impl Finder<'_> {
    /// Pairs a word of one side with a range of the other side's list.
    fn try_partners(&mut self, sieve: &Sieve, side: usize, word: Word, partners: Range<usize>) {
        let pairing = self.pairing;
        let own = pairing.probe(side, word);
        sieve.each_passing(own, &pairing.probes[1 - side][partners.clone()], |index, far| {
            let discount = |class: usize| {
                let table = &pairing.far_discounts[class];
                i64::from(table[far[class] as usize & (table.len() - 1)]) * pairing.unit
            };
            let mut pair = [word, pairing.lists[1 - side].words[partners.start + index]];
            let least = [0, 1].map(|class| pairing.far_unlisted[class] - discount(class));
            if pair[0].weight + pair[1].weight + least[0] + least[1] <= self.goal {
                pair.swap(0, side);
                self.weigh(pair, least[1]);
            }
        });
    }

    /// Finds the unlisted words of one side that, with this partner, give a light far word.
    fn try_far_words(&mut self, side: usize, partner: Word, preimages: &[Preimages; 2]) {
        let pairing = self.pairing;
        let (share, limit) =
            (pairing.half.far_messages(1 - side, partner.message), pairing.lists[side].limit);
        let telling = pairing
            .telling_words(limit + 1 + partner.weight, self.goal)
            .expect("the lightest partner has some");
        for far in 0..2 {
            for message in telling[far]
                .iter()
                .flat_map(|word| preimages[far].of((word.message ^ share[far]).into()))
            {
                let mut pair =
                    [Word { weight: pairing.scales[side].weigh(message), message }, partner];
                if pair[0].weight > limit {
                    pair.swap(0, side);
                    self.weigh(pair, 0);
                }
            }
        }
    }

    #[inline(never)]
    fn weigh(&mut self, pair: [Word; 2], second_at_least: i64) {
        let Pairing { half, far_scales, .. } = self.pairing;
        let shares = [0, 1].map(|side| half.far_messages(side, pair[side].message));
        let far_weight =
            |class: usize| far_scales[class].weigh(shares[0][class] ^ shares[1][class]);
        let three_classes = pair[0].weight + pair[1].weight + far_weight(0);
        if three_classes + second_at_least > self.goal {
            return;
        }
        let weight = three_classes + far_weight(1);
        if weight <= self.goal {
            let candidate =
                Candidate { weight, message: half.whole_message(pair.map(|word| word.message)) };
            self.found = Some(self.found.map_or(candidate, |found| found.min(candidate)));
            self.goal = weight;
        }
    }
}

/// Pairs the unlisted words of a scan with the other side's list.
struct Stream<'a> {
    finder: Finder<'a>,
    sieve: &'a Sieve,
    side: usize,
    up_to: i64,
}

impl Sink for Stream<'_> {
    fn limit(&self) -> i64 {
        self.up_to - self.finder.pairing.lists[1 - self.side].least()
    }

    fn accept(&mut self, word: Word) {
        let lists = self.finder.pairing.lists;
        if word.weight > lists[self.side].limit {
            let partners = lists[1 - self.side].count_up_to(self.up_to - word.weight);
            self.finder.try_partners(self.sieve, self.side, word, 0..partners);
        }
    }
}
