//! A quick test of whether a pair gives one of a few far words.

use crate::search::walsh::Word;

/// With this much room, about one message in 32 passes by chance.
const BITS_A_WORD: usize = 32;
const MAX_BITS: usize = 1 << 24;

/// For each far class, a set of the low bits of the wanted messages. The lengths are powers of two.
pub struct Sieve([Vec<u32>; 2]);

impl Sieve {
    /// Without words to want, every pair passes.
    pub fn new(wanted: Option<[&[Word]; 2]>) -> Self {
        let set_of = |words: &[Word]| {
            let len = (words.len() * BITS_A_WORD).clamp(32, MAX_BITS).next_power_of_two() / 32;
            let mut set = vec![0; len];
            for word in words {
                set[(word.message / 32) as usize % len] |= 1 << (word.message % 32);
            }
            set
        };
        Self(wanted.map_or([vec![u32::MAX], vec![u32::MAX]], |wanted| wanted.map(set_of)))
    }

    /// Visits the index of each partner that passes, with the low bits of its far messages.
    #[inline]
    pub fn each_passing(
        &self,
        own: [u32; 2],
        partners: &[[u32; 2]],
        mut visit: impl FnMut(usize, [u32; 2]),
    ) {
        let [first, second] = self.0.each_ref().map(Vec::as_slice);
        // This never holds, but spares the loop its bounds checks.
        if first.is_empty() || second.is_empty() {
            return;
        }
        let bit = |set: &[u32], message: u32| {
            set[(message / 32) as usize & (set.len() - 1)].wrapping_shr(message)
        };
        let far = |partner: &[u32; 2]| [own[0] ^ partner[0], own[1] ^ partner[1]];
        // Passing partners are noted in a register, so that no lookup waits for another.
        for (run, partners) in partners.chunks(64).enumerate() {
            let mut passing =
                partners.iter().rev().map(far).fold(0_u64, |passing, [one, other]| {
                    2 * passing + u64::from((bit(first, one) | bit(second, other)) & 1)
                });
            while passing != 0 {
                let index = passing.trailing_zeros() as usize;
                visit(run * 64 + index, far(&partners[index]));
                passing &= passing - 1;
            }
        }
    }
}
