//! One class, scanned and ready for pairing.

use rand::RngExt;

use super::{link::Link, scale::Scale, shortlist::Shortlist};
use crate::{
    search::{
        linear::{Basis, ByteMap, parities},
        walsh::{Landscape, Word},
    },
    seeded,
};

pub struct Class<'a> {
    pub landscape: &'a Landscape,
    pub list: Shortlist,
    scale: Scale,
    from_whole: ByteMap,
    /// The four probes of a message, side by side.
    probes: ByteMap,
}

impl<'a> Class<'a> {
    pub fn new(
        class: usize,
        landscape: &'a Landscape,
        list: Shortlist,
        bases: &[Basis; 4],
        diagonals: [&Link; 2],
    ) -> Self {
        // Messages can be shorter or longer than a probe, so each bit is a random parity of them.
        let mixers: [u128; 32] = seeded(0).random();
        // Three classes are a diagonal and one more, whose message the diagonal's words fix.
        let probe = |message: u128, diagonal: &Link, third: usize| {
            let own = diagonal.near.map(|near| if near == class { message as u64 } else { 0 });
            let fixed = parities(bases[third].keys(), diagonal.join(own));
            parities(&mixers, if third == class { message } else { fixed }) << (32 * (3 - third))
        };
        let probes = ByteMap::new(landscape.dimension, |message| {
            let of = |diagonal: &Link| diagonal.far.map(|third| probe(message, diagonal, third));
            diagonals.into_iter().flat_map(of).sum()
        });
        let dimension = bases[class].keys().len() + bases[3 - class].keys().len();
        let from_whole = ByteMap::new(dimension, |whole| parities(bases[class].keys(), whole));
        Self { landscape, list, scale: Scale::new(landscape), from_whole, probes }
    }

    /// In any solution, the probes of the three classes other than `left_out` add up to zero.
    #[inline]
    pub fn probe(&self, word: Word, left_out: usize) -> u32 {
        (self.probes.apply(word.message.into()) >> (32 * left_out)) as u32
    }

    pub fn message_in(&self, whole: u128) -> u64 {
        self.from_whole.apply(whole) as u64
    }

    pub fn weight_in(&self, whole: u128) -> i64 {
        self.scale.weigh(self.message_in(whole))
    }
}
