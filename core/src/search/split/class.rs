//! One class of cells, with its shortlist and the tables that are needed to pair its words.
//!
//! A *word* is the part of a solution in this class. A *probe* is a 32-bit linear hash of a word,
//! chosen so that the probes of three words of the same solution XOR to zero.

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
    /// Maps a word's message to its four 32-bit hashes, packed into a `u128`. There is one hash for
    /// each class that can be left out.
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
        // A message can be shorter or longer than the 32 bits of a probe, so each bit of the probe
        // is the parity of a random subset of the message's bits.
        let mixers: [u128; 32] = seeded(0).random();
        // Any three classes are a diagonal pair and a third class, whose message is a linear
        // function of the pair's messages. The third class hashes its own message, and each class
        // of the pair hashes its contribution to that message, so the three hashes cancel.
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

    /// A 32-bit linear hash of a word of this class. In any solution, the hashes of the words of
    /// the three classes other than `left_out` XOR to zero.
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
