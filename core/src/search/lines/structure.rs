//! Finding each line's *moves*: the ways in which the kernel can change one row or one column. The
//! lines of one direction are a *family*.

use std::collections::HashMap;

use crate::{
    algebra::{Echelon, LinearMap, Residues, Vector},
    search::{Allowance, coset::Coset},
};

const MAX_MOVES: usize = 4096;
const MAX_REMAINDERS: usize = 256;
const MAX_SHARED: usize = 1 << 16;

/// A row or a column, and the group of vectors that change it alone.
pub struct Line {
    pub places: Vec<usize>,
    /// All the vectors of the group, each with one entry for each of `places`. The first is zero.
    pub moves: Vec<Residues>,
    generators: Vec<Residues>,
}

/// Every vector of a span, if there are at most `most`.
fn span(generators: Vec<Residues>, zero: Residues, most: usize) -> Option<Vec<Residues>> {
    let order: Vec<usize> = (0..zero.len()).collect();
    let mut all = vec![zero];
    for row in Echelon::new(generators, &order).into_reduced_rows() {
        let known = all.len();
        for factor in 1..row.order() {
            (all.len() + known <= most).then_some(())?;
            all.extend_from_within(..known);
            all[known * factor as usize..]
                .iter_mut()
                .for_each(|vector| vector.add_multiple(&row.vector, factor));
        }
    }
    Some(all)
}

/// Generators of those combinations of `vectors` that are zero outside the places in `inside`.
fn within(vectors: &[&Residues], inside: &[usize], len: usize) -> Vec<Residues> {
    let mut is_inside = vec![false; len];
    inside.iter().for_each(|&place| is_inside[place] = true);
    let order: Vec<usize> = (0..is_inside.len())
        .filter(|&place| !is_inside[place])
        .chain(inside.iter().copied())
        .collect();
    let rows = Echelon::new(vectors.iter().copied().cloned(), &order).into_reduced_rows();
    rows.into_iter().filter(|row| is_inside[row.lead]).map(|row| row.vector).collect()
}

impl Line {
    /// Finds the moves of all rows, or of all columns. A move is a kernel vector that changes only
    /// its line. If `is_tied`, the vector may change the next line too, and the move is its part on
    /// this line.
    pub fn family(
        coset: &Coset<Residues>,
        lines: &[Vec<usize>],
        is_tied: bool,
        allowance: &mut Allowance<'_>,
    ) -> Option<Vec<Self>> {
        let leads: Vec<usize> = coset
            .generators
            .iter()
            .map(|generator| generator.support().next())
            .collect::<Option<_>>()?;
        let line = |(index, places): (usize, &Vec<usize>)| {
            let partner =
                lines[(index + 1) % lines.len()].iter().filter(|_| is_tied && lines.len() > 1);
            let inside: Vec<usize> = places.iter().chain(partner).copied().collect();
            // No other generator can cancel a pivot of 1. So a generator with such a pivot outside
            // `inside` cannot be part of a vector that is zero there.
            let is_useful =
                |(own, lead): &(&Residues, &usize)| own.entry(**lead) != 1 || inside.contains(lead);
            let useful: Vec<&Residues> =
                coset.generators.iter().zip(&leads).filter(is_useful).map(|own| own.0).collect();
            let generators: Vec<Residues> = within(&useful, &inside, coset.offset.len())
                .iter()
                .map(|vector| vector.restricted(places))
                .collect();
            let moves = span(
                generators.clone(),
                Residues::zero(places.len(), coset.offset.modulus()),
                MAX_MOVES,
            );
            let elimination = coset.offset.len() * (4 + useful.len() + useful.len().pow(2) / 32);
            allowance
                .spend((elimination + 60 * moves.as_ref().map_or(MAX_MOVES, Vec::len)) as f64)?;
            Some(Self { places: places.clone(), moves: moves?, generators })
        };
        lines.iter().enumerate().map(line).collect()
    }

    pub fn add_to(&self, word: &mut Residues, change: &Residues) {
        for (at, &place) in self.places.iter().enumerate() {
            word.set_entry(place, (word.entry(place) + change.entry(at)) % word.modulus());
        }
    }

    pub fn spread(&self, change: &Residues, len: usize) -> Residues {
        let mut word = Residues::zero(len, change.modulus());
        self.add_to(&mut word, change);
        word
    }

    pub fn index_of(&self, word: &Residues) -> usize {
        let change = word.restricted(&self.places);
        self.moves.iter().position(|own| *own == change).expect("moves form a group")
    }
}

pub fn generators(lines: &[Line], len: usize) -> Vec<Residues> {
    lines
        .iter()
        .flat_map(|line| line.generators.iter().map(move |change| line.spread(change, len)))
        .collect()
}

/// The vectors that can be made both from the moves of `one` and from the moves of `other`. If
/// there are too many, only the zero vector is returned.
pub fn shared(one: &[Line], other: &[Line], zero: &Residues) -> Vec<Residues> {
    let own = generators(one, zero.len());
    let both = [own.clone(), generators(other, zero.len())].concat();
    let own_part = |relation: Residues| {
        let mut sum = zero.clone();
        own.iter()
            .enumerate()
            .for_each(|(index, vector)| sum.add_multiple(vector, relation.entry(index)));
        sum
    };
    let relations =
        LinearMap::new(&both, zero.len(), zero.modulus()).kernel().map(own_part).collect();
    span(relations, zero.clone(), MAX_SHARED).unwrap_or_else(|| vec![zero.clone()])
}

/// A quotient group: all the remainders that sums of some vectors leave modulo the span of others.
pub struct Remainders {
    modulo: Vec<crate::algebra::Row<Residues>>,
    /// The distinct remainders. The first is zero.
    pub all: Vec<Residues>,
    places: HashMap<Residues, usize>,
    /// For each remainder in `all`, a sum of the given vectors that leaves that remainder.
    pub sources: Vec<Residues>,
}

impl Remainders {
    pub fn new(
        vectors: &[Residues],
        modulo: Vec<Residues>,
        zero: &Residues,
        allowance: &mut Allowance<'_>,
    ) -> Option<Self> {
        let order: Vec<usize> = (0..zero.len()).collect();
        allowance.spend((modulo.len() * zero.len() * (16 + modulo.len()) / 16) as f64)?;
        let modulo = Echelon::new(modulo, &order).into_reduced_rows();
        let (all, places) = (vec![zero.clone()], [(zero.clone(), 0)].into());
        let mut remainders = Self { modulo, sources: all.clone(), all, places };
        for vector in vectors {
            let mut next = 0;
            // A vector whose remainder is known gives no new ones, as the known remainders form a group.
            while next < remainders.all.len() && (next > 0 || remainders.index_of(vector).is_none())
            {
                allowance.spend(3.0 * remainders.lookup_work())?;
                let mut sum = remainders.sources[next].clone();
                sum.add_multiple(vector, 1);
                if remainders.index_of(&sum).is_none() {
                    (remainders.all.len() < MAX_REMAINDERS).then_some(())?;
                    remainders.places.insert(remainders.reduced(&sum), remainders.all.len());
                    remainders.all.push(remainders.reduced(&sum));
                    remainders.sources.push(sum);
                }
                next += 1;
            }
        }
        Some(remainders)
    }

    fn reduced(&self, vector: &Residues) -> Residues {
        let mut rest = vector.clone();
        self.modulo.iter().for_each(|row| row.reduce(&mut rest));
        rest
    }

    pub fn index_of(&self, vector: &Residues) -> Option<usize> {
        self.places.get(&self.reduced(vector)).copied()
    }

    pub fn lookup_work(&self) -> f64 {
        (100 + self.all[0].len() + self.modulo.len() * (10 + self.all[0].len() / 32)) as f64
    }
}
