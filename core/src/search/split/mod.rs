//! The lightest of 2^d solutions in about 2^(d/2) steps.
//!
//! ```text
//! 0 1 0 1     Cells fall into four classes by the parity of their row and column. On a
//! 2 3 2 3     rectangle each class sees only about d/2 bits of the message. The two classes of a
//! 0 1 0 1     diagonal, {0, 3} or {1, 2}, see independent bits that together fix all d, and any
//! 2 3 2 3     other two fix nearly all. This is checked for each board, never assumed.
//! ```
//!
//! The *message* has a bit for each kernel generator that is added. A class's *word* is the part of
//! a solution that lies in that class, so a solution has four words and weighs their sum. A class's
//! *landscape* gives the weight of each of its words.
//!
//! Each class is scanned for a *shortlist* of its lightest words. A word's *depth* is how far its
//! weight lies below the least weight that is too heavy for the list. To beat the best so far, a
//! solution's four depths must add up to at least a certain amount, the *need*. Take its words
//! deepest first, and there are three cases:
//!
//! 1. The first two words are listed. Then the first depth plus three times the second must reach
//!    the need, which few pairs do. The pairs are tried in bands, deepest first, and each better
//!    solution raises the need.
//! 2. Only the first word is listed. Then its depth alone must reach the need, and all solutions
//!    that contain that word are scanned.
//! 3. No word is listed. This is impossible if the need is positive. If the need is not positive,
//!    the lists are too short for a proof.
//!
//! A *band* is the pairs whose summed depths lie in some range.
//!
//! On a symmetric board, only one mirror image of each first word is tried. A class that mirrors a
//! class with a lower number is a *copy*: its list needs no scan, and its words are never first.

mod class;
mod link;
mod pairing;
mod scale;
mod shortlist;
mod sieve;

#[cfg(test)]
mod tests;

use self::{
    class::Class,
    link::{Link, PAIRS},
    pairing::{Band, Candidate, Pairing, WORK_PER_PAIR, surface},
    shortlist::Shortlist,
};
use super::{
    Best, Effort,
    conditions::Conditions,
    coset::Coset,
    linear::{AffineMap, Basis},
    merged::{Merged, word_of},
    symmetry::{self, Symmetry},
    walsh::{Bundle, Landscape},
};
use crate::algebra::Bits;

const MAX_LISTED_WORDS: usize = 1 << 24;
/// The most bits of the message that two classes may leave undetermined. Every value of those bits
/// has to be tried for each pair of words.
const MAX_UNSEEN_BITS: usize = 12;

pub(super) struct Split<'a> {
    coset: &'a Coset<Bits>,
    merged: &'a [Merged],
    symmetries: &'a [Symmetry],
    /// For each class, a basis of its bundles' keys. The parities of the whole message with these
    /// keys make up the class's own, shorter message.
    bases: [Basis; 4],
    pub(super) landscapes: [Landscape; 4],
    /// For each class that is the mirror image of a class with a lower number, where to copy it
    /// from.
    originals: [Option<Original>; 4],
}

/// The lowest-numbered class of which another class is a mirror image, and the map from the
/// messages of this original to those of the image.
struct Original {
    class: usize,
    map: AffineMap,
}

/// The limits of one attempt at a proof. `capacity` is the most words in a class's shortlist.
#[derive(Clone, Copy)]
pub(super) struct Lists {
    pub capacity: usize,
    /// The attempt gives up before any step that would take more work than this, if longer
    /// shortlists would avoid that step.
    pub patience: f64,
}

impl<'a> Split<'a> {
    /// Prepares the search. `None` if the four classes do not each depend on about half of the
    /// message in the way that the module's comment describes, or if the message is too long.
    pub fn new(
        coset: &'a Coset<Bits>,
        merged: &'a [Merged],
        symmetries: &'a [Symmetry],
    ) -> Option<Self> {
        let dimension = coset.generators.len();
        if dimension > 2 * Landscape::MAX_DIMENSION {
            return None;
        }
        let members = |class: usize| merged.iter().filter(move |bundle| bundle.class == class);
        let keeping = |class: usize| -> Vec<_> {
            symmetries.iter().filter(|symmetry| symmetry.source_of(class) == class).collect()
        };
        let bases = [0, 1, 2, 3].map(|class| {
            symmetry::triangular_basis(
                &Basis::of(members(class).map(Merged::short_key)),
                &keeping(class),
            )
        });
        let fits = |&(near, _): &([usize; 2], _)| {
            let [first, second] = near.map(|class| bases[class].keys());
            let unseen = dimension - Basis::of([first, second].concat()).keys().len();
            if near[0] + near[1] == 3 {
                unseen == 0 && first.len() + second.len() == dimension
            } else {
                unseen <= MAX_UNSEEN_BITS
            }
        };
        if bases.iter().any(|basis| basis.keys().len() > Landscape::MAX_DIMENSION)
            || !PAIRS.iter().all(fits)
        {
            return None;
        }
        let landscapes = [0, 1, 2, 3].map(|class| {
            let basis = &bases[class];
            let bundle =
                |m: &Merged| Bundle { key: basis.express(m.short_key()) as u64, gain: m.gain };
            let symmetries =
                keeping(class).iter().map(|symmetry| symmetry.onto(class, &bases)).collect();
            Landscape {
                symmetries,
                ..Landscape::new(basis.keys().len(), members(class).map(bundle))
            }
        });
        let originals = [0, 1, 2, 3].map(|class| {
            let symmetry = symmetries.iter().min_by_key(|symmetry| symmetry.source_of(class))?;
            let source = symmetry.source_of(class);
            (source < class).then(|| Original { class: source, map: symmetry.onto(class, &bases) })
        });
        Some(Self { coset, merged, symmetries, bases, landscapes, originals })
    }

    fn dimension(&self) -> usize {
        self.coset.generators.len()
    }

    fn scans_work(&self) -> f64 {
        let scanned = (0..4).filter(|&class| self.originals[class].is_none());
        scanned.map(|class| self.landscapes[class].scan_work()).sum()
    }

    /// The estimated work of the search. On a random board, about 2^(d/2) / 4 pairs of words are
    /// tried, where d is the dimension of the kernel.
    pub fn work(&self) -> f64 {
        let images = 1 + self.symmetries.len();
        let pairs = (1_u64 << (self.dimension() / 2)) as f64 / 4.0 / images as f64;
        3e5 + 1.5 * self.scans_work() + WORK_PER_PAIR * pairs
    }

    /// Proves the minimum, unless the search is stopped or the longest lists are too short.
    pub fn search(&self, best: &mut Best<Bits>, effort: &Effort<'_>) {
        // Start with lists of about 2^(d/4) words. On a random board that leaves little for the
        // slow paths: solutions with only one listed word, and pairs that are weighed without a
        // sieve.
        let mut capacity = 1 << (self.dimension() / 4 + 3).min(MAX_LISTED_WORDS.ilog2() as usize);
        loop {
            let is_last = capacity == MAX_LISTED_WORDS;
            let patience = if is_last { f64::INFINITY } else { self.work() };
            self.search_with(Lists { capacity, patience }, best, effort);
            if best.is_proven() || effort.is_stopped() || is_last {
                return;
            }
            capacity = (8 * capacity).min(MAX_LISTED_WORDS);
        }
    }

    pub fn search_with(&self, lists: Lists, best: &mut Best<Bits>, effort: &Effort<'_>) {
        let links = self.links();
        let Some(classes) = self.scan_classes(lists.capacity, &links, best, effort) else { return };
        if self.try_pairs(&classes, &links, lists.patience, best, effort) {
            self.try_lone_words(&classes, lists.patience, best, effort);
        }
    }

    fn links(&self) -> [Link; 6] {
        PAIRS.map(|(near, far)| Link::new(self.dimension(), &self.bases, near, far))
    }

    /// The greatest weight that a solution can have and still be lighter than `best`.
    fn goal(&self, best: &Best<Bits>) -> i64 {
        best.weight - self.coset.stride
    }

    fn scan_classes(
        &self,
        capacity: usize,
        links: &[Link; 6],
        best: &mut Best<Bits>,
        effort: &Effort<'_>,
    ) -> Option<Vec<Class<'_>>> {
        let mut classes: Vec<Class<'_>> = vec![];
        for (class, landscape) in self.landscapes.iter().enumerate() {
            let list = match &self.originals[class] {
                Some(Original { class, map }) => classes[*class].list.mirrored(map),
                None => Shortlist::scan(landscape, capacity, effort)?,
            };
            classes.push(Class::new(class, landscape, list, &self.bases, [&links[0], &links[1]]));
            best.raise_bound(classes.iter().map(|class| class.list.least()).sum());
        }
        Some(classes)
    }

    /// Tries the solutions that have at least two words on the shortlists (case 1 in the module's
    /// comment). Returns whether it finished.
    fn try_pairs(
        &self,
        classes: &[Class<'_>],
        links: &[Link; 6],
        patience: f64,
        best: &mut Best<Bits>,
        effort: &Effort<'_>,
    ) -> bool {
        let depth_after = |rank, class: usize| classes[class].list.depth_after(rank);
        let deepest = (0..4).map(|class| depth_after(0, class)).fold(0, i64::max);
        let (mut untried, mut rank, mut spent) = (2 * deepest, 0, 0.0);
        // A solution's two deepest words make up at least half of its total depth. So the loop can
        // end once twice the depth of the deepest untried pair is less than the depth needed.
        while 2 * untried >= (surface(classes) - self.goal(best)).max(1) && !best.is_proven() {
            // The band is chosen so that each of its pairs includes one of the `rank` lightest
            // words of some class. So the first bands are small even if one class is far deeper
            // than the others.
            rank += rank / 2 + 1;
            let deepest_pair = |link: &Link| link.near.map(|c| depth_after(rank, c)).iter().sum();
            let band =
                Band { above: links.iter().map(deepest_pair).fold(0, i64::max), up_to: untried };
            for link in links.iter().filter(|_| band.above < band.up_to) {
                let pairing = Pairing::new(classes, link, band, self.goal(best));
                if pairing.unsieved_work() > patience {
                    return false;
                }
                if let Some(Candidate { weight, message }) = pairing.lightest(effort) {
                    best.offer(weight, || word_of(self.coset, message));
                }
                if effort.is_stopped() {
                    return false;
                }
                spent += pairing.work();
            }
            untried = band.above;
            best.raise_bound(surface(classes) - deepest.max(2 * untried));

            let rest = Band { above: 0, up_to: untried };
            let pairs = |link| Pairing::new(classes, link, rest, self.goal(best)).pairs();
            let work_left = WORK_PER_PAIR * links.iter().map(pairs).sum::<f64>();
            // The first bands soon find better solutions, which rules out most pairs. Until then
            // the count of pairs left is far too high, so the forecast is capped.
            effort.forecast(best.weight, work_left.min(self.work() + 100.0 * spent));
        }
        true
    }

    /// Tries the solutions that have only one word on a shortlist, and then raises the lower bound
    /// to cover those that have none (cases 2 and 3 in the module's comment).
    fn try_lone_words(
        &self,
        classes: &[Class<'_>],
        patience: f64,
        best: &mut Best<Bits>,
        effort: &Effort<'_>,
    ) {
        let needed = |best: &Best<Bits>| surface(classes) - self.goal(best);
        let mut lone = vec![];
        for (index, Class { list, landscape, .. }) in classes.iter().enumerate() {
            let deep = list.at(needed(best)..=i64::MAX).iter();
            let firsts = deep.filter(|word| !list.is_copy && landscape.is_scanned(word.message));
            lone.extend(firsts.map(|&word| (index, word)));
        }
        // Fixing one class's word leaves one solution for each word of the diagonally opposite
        // class, so scanning those solutions costs as much as scanning that class without its
        // symmetries.
        let work_in = |class: usize| {
            let across = &self.landscapes[3 - class];
            across.scan_work() * (1 + across.symmetries.len()) as f64
        };
        let mut work_left: f64 = lone.iter().map(|&(class, _)| work_in(class)).sum();
        if work_left > patience {
            return;
        }
        for (class, word) in lone {
            if best.is_proven() || effort.is_stopped() {
                return;
            }
            effort.forecast(best.weight, work_left);
            work_left -= work_in(class);
            if classes[class].list.depth(word) >= needed(best) {
                let mut conditions = Conditions::default();
                for (bit, &key) in self.bases[class].keys().iter().enumerate() {
                    conditions.add(key, word.message >> bit & 1 == 1);
                }
                conditions.scan(self.coset, self.merged, best, effort);
            }
        }
        if !effort.is_stopped() {
            best.raise_bound(if needed(best) > 0 { i64::MAX } else { surface(classes) });
        }
    }
}
