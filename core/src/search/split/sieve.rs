//! A quick test of whether the XOR of two *probes* (32-bit hashes) is in a given set. It may give
//! false positives, but never false negatives.
//!
//! One probe is tested against many others, its *partners*. A *mesh* is a Bloom filter, and a
//! *region* is a range of its slots that is meant to fit the cache.

/// 2^64 over the golden ratio: the high half of a multiple depends on every bit of the factor.
const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;
/// How many slots of the Bloom filter make one region, a piece small enough to stay in the cache.
const SLOTS_A_REGION: usize = if cfg!(test) { 1 } else { 1 << 13 };
/// The number of regions is limited so that each gets about this many probes to test. For fewer, a
/// separate pass over a region does not pay.
const PARTNERS_A_REGION: usize = if cfg!(test) { 4 } else { 256 };
/// How many probes are tested together with vector instructions.
const RUN: usize = 32;

/// A Bloom filter with at least one 32-bit slot for each stored probe. A probe's low bits pick the
/// slot, and its high bits pick two bits in the slot. About one in 128 other probes passes by
/// chance.
struct Mesh(Vec<u32>);

impl Mesh {
    fn of(probes: impl ExactSizeIterator<Item = u32>) -> Self {
        let len = probes.len().next_power_of_two();
        let mut slots = vec![0; len];
        probes.for_each(|probe| slots[probe as usize & (len - 1)] |= Self::marks(probe));
        Self(slots)
    }

    #[inline(always)]
    fn marks(probe: u32) -> u32 {
        1 << (probe >> 27) | 1 << (probe >> 22 & 31)
    }

    fn admits(&self, probe: u32) -> bool {
        Self::passes(self.0[probe as usize & (self.0.len() - 1)], probe)
    }

    #[inline(always)]
    fn passes(slot: u32, probe: u32) -> bool {
        Self::marks(probe) & !slot == 0
    }
}

pub struct Sieve {
    first: Mesh,
    /// A second filter, built from the scrambled probes, which rejects most false positives of the
    /// first.
    second: Mesh,
}

impl Sieve {
    pub fn new(wanted: &[u32]) -> Self {
        let wanted = wanted.iter().copied();
        Self { first: Mesh::of(wanted.clone()), second: Mesh::of(wanted.map(scramble)) }
    }
}

fn scramble(probe: u32) -> u32 {
    (u64::from(probe).wrapping_mul(SCRAMBLER) >> 32) as u32
}

/// The probes to test against a sieve. They are grouped so that a sieve which is larger than the
/// cache can be read one region at a time.
pub struct Partners<'a> {
    sieve: &'a Sieve,
    region_bits: u32,
    /// The probes, grouped by those of their bits that select a region of the filter.
    groups: Vec<Group>,
    slots: Vec<u32>,
}

/// The probes of one region, and their indices in the original list. The last of each is repeated
/// to pad the length to a multiple of `RUN`.
#[derive(Clone, Default)]
struct Group {
    probes: Vec<u32>,
    indices: Vec<u32>,
}

impl<'a> Partners<'a> {
    pub fn new(sieve: &'a Sieve, probes: impl ExactSizeIterator<Item = u32>) -> Self {
        let slots = sieve.first.0.len();
        let regions =
            (slots / SLOTS_A_REGION).min(probes.len() / PARTNERS_A_REGION).next_power_of_two();
        let region_bits = (slots / regions).ilog2();
        let mut groups = vec![Group::default(); regions];
        for (index, probe) in (0..).zip(probes) {
            let group = &mut groups[(probe >> region_bits) as usize & (regions - 1)];
            group.probes.push(probe);
            group.indices.push(index);
        }
        for entries in groups.iter_mut().flat_map(|group| [&mut group.probes, &mut group.indices]) {
            let last = entries.last().copied().unwrap_or(0);
            entries.resize(entries.len().next_multiple_of(RUN), last);
        }
        let longest = groups.iter().map(|group| group.probes.len()).max().unwrap_or(0);
        Self { sieve, region_bits, groups, slots: vec![0; longest] }
    }

    pub fn regions(&self) -> usize {
        self.groups.len()
    }

    /// Calls `visit` with the index of each probe whose XOR with `own` falls in this region of the
    /// filter and passes the sieve.
    #[inline(always)]
    pub fn each_passing(&mut self, own: u32, region: usize, mut visit: impl FnMut(usize)) {
        let Sieve { first, second } = self.sieve;
        let group =
            &self.groups[region ^ (own >> self.region_bits) as usize & (self.regions() - 1)];
        // In this form the lookups need no bounds checks.
        let mask = (first.0.len() - 1) as u32;
        let mesh = &first.0[..=mask as usize];
        // This loop does only lookups, so that the processor can overlap many memory reads. The
        // tests follow in a separate loop, which can use vector instructions.
        for (slot, partner) in self.slots.iter_mut().zip(&group.probes) {
            *slot = mesh[((own ^ partner) & mask) as usize];
        }
        let runs = self.slots.as_chunks::<RUN>().0.iter().zip(group.probes.as_chunks::<RUN>().0);
        for (run, (slots, partners)) in runs.enumerate() {
            let mut passing = 0_u32;
            for lane in 0..RUN {
                passing |= u32::from(Mesh::passes(slots[lane], own ^ partners[lane])) << lane;
            }
            while passing != 0 {
                let lane = passing.trailing_zeros() as usize;
                if second.admits(scramble(own ^ partners[lane])) {
                    visit(group.indices[run * RUN + lane] as usize);
                }
                passing &= passing - 1;
            }
        }
    }
}
