//! The solutions that have two given words, from two classes.

use crate::search::linear::{Basis, ByteMap, parities, sum_of};

/// Each two classes, and the two others.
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
    /// From each near class's message to its share of the whole message.
    shares: [ByteMap; 2],
    /// The whole messages that neither near class sees.
    unseen: Vec<u128>,
}

impl Link {
    pub fn new(dimension: usize, bases: &[Basis; 4], near: [usize; 2], far: [usize; 2]) -> Self {
        let mut joined = Basis::default();
        // Each bit of the two messages as a bit in the joined basis, or 0 if earlier ones decide it.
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

    /// A whole message with the first word. It has the second too, if any message has both.
    #[inline]
    pub fn join(&self, [first, second]: [u64; 2]) -> u128 {
        self.shares[0].apply(first.into()) ^ self.shares[1].apply(second.into())
    }

    /// All whole messages with the same near words as this one.
    pub fn alike(&self, message: u128) -> impl Iterator<Item = u128> {
        (0..1 << self.unseen.len()).map(move |picks| message ^ sum_of(&self.unseen, picks))
    }
}
