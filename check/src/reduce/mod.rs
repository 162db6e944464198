//! Making a failing input smaller without knowing its format.
//!
//! Edits come in *families*, each built on one guess about the format: "this 5 counts the words of
//! that line". The [`Oracle`] runs a validator on each edited input, so a wrong guess only costs
//! time. If a sample of a family's edits are all invalid, the family is *set aside* and skipped.
//!
//! A *bold* edit removes much, and a *timid* one little. A *tier* is all the families of one kind,
//! and a *lap* is one pass over a tier. When no edit helps, *shaking* tries random values in
//! shorter inputs.
//!
//! ```text
//! 4 3         outline.rs   3 counts the lines below
//! 1 2         counted.rs   drop one of those lines, and write 2
//! 2 3         labels.rs    merge node 3 into 2, renumber 4, drop the loop, and write 3 2
//! 3 4         values.rs    lower numbers, simplify characters, or draw them afresh
//! ```

mod cases;
mod counted;
mod dimension;
mod labels;
mod outline;
mod page;
#[cfg(test)]
mod tests;
mod uncounted;
mod values;

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, RandomState},
    ops::Range,
};

use rand::rngs::ChaCha8Rng;
use rand::{SeedableRng, seq::IndexedRandom};

use self::page::Page;
use crate::Result;

/// How many of a family's edits are sampled. If all are invalid, the family is skipped. `HASTY`
/// applies to the first pass over each starting input, and `PATIENT` to the later passes.
const HASTY: usize = 3;
const PATIENT: usize = 24;
/// How many random inputs `shake` tries before it gives up.
const SHAKES: usize = 300;
const MAX_NEAR_MISSES: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Invalid,
    Passes,
    Fails,
}

/// Tries inputs, and keeps the smallest that fails.
pub trait Oracle {
    fn batch_size(&self) -> usize;

    /// Tries the inputs, and returns the outcome of each. The inputs after one that fails may be
    /// left untried, with `None` as their outcome. An error ends the reduction.
    fn try_in_order(&self, texts: &[String]) -> Result<Vec<Option<Outcome>>>;
}

/// A family of edits that rest on one guess about the format, with the largest changes first.
struct Edits<'a> {
    /// A name for the guess, which stays the same as the input shrinks, so that a wrong guess can
    /// be remembered. A family with no name is never skipped.
    guess: Option<String>,
    len: usize,
    edit: Box<dyn Fn(usize) -> Option<String> + 'a>,
}

impl<'a> Edits<'a> {
    fn new<T: 'a>(
        guess: Option<String>,
        choices: Vec<T>,
        edit: impl Fn(&T) -> Option<String> + 'a,
    ) -> Self {
        Self { guess, len: choices.len(), edit: Box::new(move |index| edit(&choices[index])) }
    }
}

/// Ranges that cover halves of `0..len`, then quarters, and so on, each size starting from the end.
/// For a long list, the smallest sizes are left out.
fn chunks(len: usize) -> Vec<Range<usize>> {
    const MAX_CHUNKS: usize = 600;
    let sizes = std::iter::successors(Some(len.div_ceil(2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    // In a short list, a chunk may start at any position, and not only at a multiple of its size.
    let of_size = |size: usize| {
        (0..len)
            .step_by(if len <= 8 { 1 } else { size })
            .rev()
            .map(move |start| start..len.min(start + size))
    };
    let all = sizes.flat_map(|size| of_size(size).filter(move |chunk| 2 * chunk.len() > size));
    all.take(MAX_CHUNKS).collect()
}

/// The measure that shrinking lowers: the length in bytes, and then the sum of the bytes, so that
/// lower digits and earlier letters count as smaller.
pub fn size(text: &str) -> (usize, u64) {
    (text.len(), text.bytes().map(u64::from).sum())
}

/// Shrinks each of `starts`, and then works harder on the smallest result. The program must fail on
/// all of `starts`, and the smallest comes first. The oracle keeps the best input.
pub fn reduce(starts: Vec<String>, oracle: &impl Oracle) -> Result<()> {
    let mut reducer = Reducer {
        oracle,
        best: String::new(),
        hasher: RandomState::new(),
        tried: HashMap::new(),
        set_aside: HashSet::new(),
        near_misses: vec![],
    };
    let mut ends = vec![];
    for start in starts {
        reducer.best = start;
        reducer.descend(HASTY)?;
        ends.push(std::mem::take(&mut reducer.best));
    }
    reducer.best = ends.into_iter().min_by_key(|end| size(end)).unwrap_or_default();
    let mut random = ChaCha8Rng::seed_from_u64(0);
    loop {
        reducer.descend(PATIENT)?;
        if !reducer.shake(&mut random)? {
            return Ok(());
        }
    }
}

struct Reducer<'a, O> {
    oracle: &'a O,
    best: String,
    hasher: RandomState,
    tried: HashMap<u64, Outcome>,
    set_aside: HashSet<String>,
    /// The latest valid inputs that were shorter than the best, but on which the program passed.
    near_misses: Vec<String>,
}

/// The position that a pass over the families of edits has reached.
#[derive(Clone, Copy, Default)]
struct Cursor {
    family: usize,
    edit: usize,
}

impl<O: Oracle> Reducer<'_, O> {
    /// Applies edits until none gives a smaller failing input. Each kind of edit in `TIERS` is
    /// tried only when the kinds before it no longer help.
    fn descend(&mut self, patience: usize) -> Result<()> {
        type Tier = for<'p> fn(&'p Page<'p>) -> Vec<Edits<'p>>;
        const TIERS: [Tier; 5] =
            [cases::edits, counted::edits, uncounted::edits, values::edits, cases::blind_edits];
        let mut tier = 0;
        self.set_aside.clear();
        while let Some(families) = TIERS.get(tier) {
            let (before, mut cursor) = (size(&self.best), Cursor::default());
            loop {
                let text = self.best.clone();
                let page = Page::new(&text);
                let Some(next) = self.advance(&families(&page), cursor, patience)? else { break };
                cursor = next;
            }
            tier = if size(&self.best) < before { 0 } else { tier + 1 };
        }
        Ok(())
    }

    /// Applies the first edit, from the cursor on, that gives a smaller failing input, and returns
    /// its position. The edits before the cursor wait for the next pass.
    fn advance(
        &mut self,
        families: &[Edits<'_>],
        from: Cursor,
        patience: usize,
    ) -> Result<Option<Cursor>> {
        let limit = size(&self.best);
        for (index, family) in families.iter().enumerate().skip(from.family) {
            if family.guess.as_ref().is_some_and(|guess| self.set_aside.contains(guess)) {
                continue;
            }
            let first =
                if index == from.family { from.edit.min(family.len.saturating_sub(1)) } else { 0 };
            let smaller =
                |edit| Some((edit, (family.edit)(edit).filter(|text| size(text) < limit)?));
            if let Some(guess) = &family.guess
                && first == 0
                && !self.is_plausible(
                    (0..family.len).filter_map(smaller),
                    (0..family.len).rev().filter_map(smaller),
                    patience,
                )?
            {
                // The guess is only skipped until `descend` is next called, as a rejected edit may
                // be valid once the input is smaller.
                self.set_aside.insert(guess.clone());
                continue;
            }
            let mut edits = (first..family.len).filter_map(smaller);
            loop {
                let (places, texts): (Vec<usize>, Vec<String>) =
                    edits.by_ref().take(self.oracle.batch_size()).unzip();
                if texts.is_empty() {
                    break;
                }
                if let Some(at) = self
                    .outcomes(&texts)?
                    .iter()
                    .position(|&outcome| outcome == Some(Outcome::Fails))
                {
                    self.best.clone_from(&texts[at]);
                    return Ok(Some(Cursor { family: index, edit: places[at] }));
                }
            }
        }
        Ok(None)
    }

    /// Whether a family's guess seems right: one of its few largest or smallest edits is valid.
    fn is_plausible(
        &mut self,
        bold: impl Iterator<Item = (usize, String)>,
        timid: impl Iterator<Item = (usize, String)>,
        patience: usize,
    ) -> Result<bool> {
        let probes: Vec<String> = bold
            .take(patience.div_ceil(2))
            .chain(timid.take(patience / 2))
            .map(|(_, text)| text)
            .collect();
        for pair in probes.chunks(2) {
            if self
                .outcomes(pair)?
                .iter()
                .any(|outcome| matches!(outcome, Some(Outcome::Passes | Outcome::Fails)))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The outcome of each text, from the oracle or from a cache, so that no text is tried twice.
    fn outcomes(&mut self, texts: &[String]) -> Result<Vec<Option<Outcome>>> {
        let hashes: Vec<u64> = texts.iter().map(|text| self.hasher.hash_one(text)).collect();
        let before_failure =
            hashes.iter().take_while(|hash| self.tried.get(hash) != Some(&Outcome::Fails)).count();
        let is_fresh = |&at: &usize| {
            !self.tried.contains_key(&hashes[at]) && !hashes[..at].contains(&hashes[at])
        };
        let fresh: Vec<String> =
            (0..before_failure).filter(is_fresh).map(|at| texts[at].clone()).collect();
        for (outcome, text) in self.oracle.try_in_order(&fresh)?.into_iter().zip(fresh) {
            self.tried.extend(outcome.map(|outcome| (self.hasher.hash_one(&text), outcome)));
            if outcome == Some(Outcome::Passes) && text.len() < self.best.len() {
                self.near_misses.push(text);
                self.near_misses.drain(..self.near_misses.len().saturating_sub(MAX_NEAR_MISSES));
            }
        }
        Ok(hashes.iter().map(|hash| self.tried.get(hash).copied()).collect())
    }

    /// Looks for a shorter failing input by putting random values into shorter inputs that passed.
    /// Returns whether it found one.
    fn shake(&mut self, random: &mut ChaCha8Rng) -> Result<bool> {
        let mut seeds = self.near_misses.clone();
        seeds.retain(|text| text.len() < self.best.len());
        for _ in 0..SHAKES.div_ceil(self.oracle.batch_size()) {
            let draw =
                |_| Some(values::redraw(&Page::new(seeds.choose(random)?), &self.best, random));
            let texts: Vec<String> = (0..self.oracle.batch_size())
                .filter_map(draw)
                .filter(|text| text.len() < self.best.len())
                .collect();
            if let Some(at) =
                self.outcomes(&texts)?.iter().position(|&outcome| outcome == Some(Outcome::Fails))
            {
                self.best.clone_from(&texts[at]);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
