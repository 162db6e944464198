//! The additions that a transform makes, worked out once for all blocks.
//!
//! A place's *key* lists what each axis adds at that place. A table has a *run* of entries for each
//! key: one cost for each value that the dot product key · message can have.

use std::collections::HashMap;

use crate::{
    algebra::{Residues, Vector, gcd},
    sorting::Sorting,
};

/// One digit of a message: a vector that is added from 0 to `radix − 1` times. The radix is prime.
pub struct Axis {
    pub vector: Residues,
    pub radix: u32,
}

/// Where each key's costs are stored in a table. Two keys share a run of entries if one is the
/// other times an invertible factor.
struct Layout {
    modulus: u32,
    units: Vec<u32>,
    /// The index at which each run starts, by the lexicographically least key that uses the run.
    starts: HashMap<Vec<u8>, u32>,
    /// The least key of each run, in the order of the runs in the table.
    keys: Vec<Vec<u8>>,
    len: u32,
}

/// Where a key's costs are in a table: entry `start + i` holds the cost when key · message equals
/// `i · step` modulo the number of states.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: u32,
    pub len: u32,
    pub step: u32,
}

impl Layout {
    fn new(modulus: u32) -> Self {
        let units = (1..modulus).filter(|&unit| gcd(unit, modulus) == 1).collect();
        Self { modulus, units, starts: HashMap::new(), keys: vec![], len: 0 }
    }

    /// The gcd of the key's entries and the modulus. Key · message is always a multiple of it.
    fn spacing(&self, key: &[u8]) -> u32 {
        key.iter().fold(self.modulus, |divisor, &entry| gcd(divisor, entry.into()))
    }

    fn run_of(&mut self, key: &[u8]) -> Run {
        let (modulus, spacing) = (self.modulus, self.spacing(key));
        let times =
            |unit: u32| key.iter().map(move |&entry| (u32::from(entry) * unit % modulus) as u8);
        let unit = self.units.iter().copied().min_by(|&a, &b| times(a).cmp(times(b))).unwrap_or(1);
        let inverse =
            self.units.iter().copied().find(|other| other * unit % modulus == 1).unwrap_or(1);
        let len = modulus / spacing;
        let start = *self.starts.entry(times(unit).collect()).or_insert_with_key(|least| {
            self.keys.push(least.clone());
            self.len += len;
            self.len - len
        });
        Run { start, len, step: inverse * spacing % modulus }
    }
}

/// The additions that compute the next table from the current one, for each value of one digit.
pub struct Level {
    pub radix: u32,
    pub len: usize,
    /// The next table, cut into ranges. All entries of a range are sums of equally many entries of
    /// the current table.
    pub stretches: Vec<Stretch>,
    /// For each value of the digit, and then each entry of the next table, the indices of the
    /// current table's entries to add up.
    pub sources: Vec<u32>,
}

pub struct Stretch {
    pub entries: usize,
    pub sources_each: usize,
}

pub struct Program {
    /// Where each place's costs go in the first table.
    pub places: Vec<Run>,
    pub len: usize,
    pub levels: Vec<Level>,
}

impl Program {
    pub fn new(axes: &[Axis], places: usize, modulus: u32) -> Self {
        let mut layout = Layout::new(modulus);
        let key = |place: usize| {
            axes.iter().map(|axis| axis.vector.entry(place) as u8).collect::<Vec<_>>()
        };
        let places = (0..places).map(|place| layout.run_of(&key(place))).collect();
        let len = layout.len as usize;
        let levels = axes.iter().map(|axis| fix_first_digit(&mut layout, axis.radix)).collect();
        Self { places, len, levels }
    }
}

/// Replaces `layout` with the layout for the same keys without their first entries, and returns the
/// additions that lead from the old table to the new one.
fn fix_first_digit(layout: &mut Layout, radix: u32) -> Level {
    let modulus = layout.modulus;
    let mut trial = Layout::new(modulus);
    let mut parents = HashMap::<u32, Vec<&[u8]>>::new();
    layout
        .keys
        .iter()
        .for_each(|key| parents.entry(trial.run_of(&key[1..]).start).or_default().push(key));
    let mut families: Vec<Vec<&[u8]>> =
        trial.keys.iter().filter_map(|key| parents.remove(&trial.starts[key])).collect();
    families.order_by_key(Vec::len);

    struct Parent {
        start: u32,
        spacing: u32,
        first: u32,
        step: u32,
    }
    let mut next = Layout::new(modulus);
    let mut describe = |family: &Vec<&[u8]>| {
        let parent = |key: &&[u8]| Parent {
            start: layout.starts[*key],
            spacing: layout.spacing(key),
            first: key[0].into(),
            step: next.run_of(&key[1..]).step,
        };
        (family.iter().map(parent).collect::<Vec<_>>(), next.run_of(&family[0][1..]).len)
    };
    let families: Vec<(Vec<Parent>, u32)> = families.iter().map(&mut describe).collect();
    let mut sources = vec![];
    for digit in 0..radix {
        for (parents, len) in &families {
            for entry in 0..*len {
                sources.extend(parents.iter().map(|parent| {
                    parent.start
                        + (parent.first * digit + parent.step * entry) % modulus / parent.spacing
                }));
            }
        }
    }
    let stretch = |alike: &[(Vec<Parent>, u32)]| Stretch {
        entries: alike.iter().map(|(_, len)| *len as usize).sum(),
        sources_each: alike[0].0.len(),
    };
    let stretches = families.chunk_by(|a, b| a.0.len() == b.0.len()).map(stretch).collect();
    *layout = next;
    Level { radix, len: layout.len as usize, stretches, sources }
}
