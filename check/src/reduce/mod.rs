//! Making a failing input smaller without knowing its format.
//!
//! Edits come in families, each built on one guess about the format: "this 5 counts the words of
//! that line". A validator stands behind the [`Oracle`], so a wrong guess only costs time, and a
//! family whose first edits are all invalid is set aside.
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

/// How many invalid edits in a row set a family aside, at first and in the last lap.
const HASTY: usize = 3;
const PATIENT: usize = 24;
/// Shaking ends after this many tries without a gain.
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

    /// It may leave out those after one that fails. An error ends the reduction.
    fn try_in_order(&self, texts: &[String]) -> Result<Vec<Option<Outcome>>>;
}

/// Edits that rest on one guess, from bold to timid.
struct Edits<'a> {
    /// It stays the same as the input shrinks. A family with none is never set aside.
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

/// Halves, quarters and so on of `len` places, the last first. The finest are left out of a long list.
fn chunks(len: usize) -> Vec<Range<usize>> {
    const MAX_CHUNKS: usize = 600;
    let sizes = std::iter::successors(Some(len.div_ceil(2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    // Where chunks are short, those that straddle two are tried too.
    let of_size = |size: usize| {
        (0..len)
            .step_by(if len <= 8 { 1 } else { size })
            .rev()
            .map(move |start| start..len.min(start + size))
    };
    let all = sizes.flat_map(|size| of_size(size).filter(move |chunk| 2 * chunk.len() > size));
    all.take(MAX_CHUNKS).collect()
}

/// Bytes, and then the sum of the bytes, which falls with digits and letters.
pub fn size(text: &str) -> (usize, u64) {
    (text.len(), text.bytes().map(u64::from).sum())
}

/// `starts` all fail, and the smallest is first.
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
    /// The last valid inputs that passed.
    near_misses: Vec<String>,
}

/// Where a lap stands.
#[derive(Clone, Copy, Default)]
struct Cursor {
    family: usize,
    edit: usize,
}

impl<O: Oracle> Reducer<'_, O> {
    /// Edits until none helps. Each tier is used only when those before it are spent.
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

    /// Takes the next edit that fails. Bolder ones are put off until the next lap.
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
                // An edit that the validator refused may be valid once the input is smaller.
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

    /// Whether any of a few of the boldest and the most timid edits is valid.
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

    /// No text is tried twice.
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

    /// Looks for a failure among shorter valid inputs with their values drawn afresh.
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
