//! The solutions that have two given words, from two classes.
//!
//! A *word* is the part of a solution in one class of cells. The two given classes are called
//! *near*, and the other two *far*. The *whole message* has a bit for each kernel generator that is
//! added.

use crate::search::linear::{Basis, ByteMap, parities, sum_of};

/// Every pair of the four classes, each with the two remaining classes.
pub const PAIRS: [([usize; 2], [usize; 2]); 6] = [
    ([0, 3], [1, 2]),
    ([1, 2], [0, 3]),
    ([0, 1], [2, 3]),
    ([0, 2], [1, 3]),
    ([1, 3], [0, 2]),
    ([2, 3], [0, 1]),
];

pub struct Link {
    pub near: [usize; 2],
    pub far: [usize; 2],
    /// For each of the two `near` classes, a map from its message to its contribution to the whole
    /// message. The two contributions are XORed.
    shares: [ByteMap; 2],
    /// A basis of the changes to the whole message that affect neither of the `near` classes.
    unseen: Vec<u128>,
}

impl Link {
    pub fn new(dimension: usize, bases: &[Basis; 4], near: [usize; 2], far: [usize; 2]) -> Self {
        let mut joined = Basis::default();
        // For each bit of the two classes' messages, a mask of its bit in the joined basis, or 0 if
        // earlier bits already determine it.
        let bits: [Vec<u128>; 2] = near.map(|class| {
            let join = |&key: &u128| u128::from(joined.insert(key)) << (joined.keys().len() - 1);
            bases[class].keys().iter().map(join).collect()
        });
        let seen = joined.keys().len();
        let units = joined.express_units(dimension);
        let shares = bits.map(|bits| {
            ByteMap::new(bits.len(), |message| parities(&units, sum_of(&bits, message)))
        });
        let unseen = (seen..dimension).map(|bit| parities(&units, 1 << bit)).collect();
        Self { near, far, shares, unseen }
    }

    /// A whole message that gives the first near class the message `first`. It also gives the
    /// second near class the message `second`, if any whole message does both.
    #[inline]
    pub fn join(&self, [first, second]: [u64; 2]) -> u128 {
        self.shares[0].apply(first.into()) ^ self.shares[1].apply(second.into())
    }

    /// All whole messages whose solutions agree with that of `message` on both near classes.
    pub fn alike(&self, message: u128) -> impl Iterator<Item = u128> {
        (0..1 << self.unseen.len()).map(move |picks| message ^ sum_of(&self.unseen, picks))
    }
}
