//! The lightest solution of a two-state puzzle.

use super::{
    Aim, Best, Effort, Geometry,
    components::{Component, components},
    coset::Coset,
    lines::Lines,
    merged::{Merged, merge, to_coset, word_of},
    schedule::{Guesser, Prover, minimise},
    split::Split,
    subspace::Subspaces,
    symmetry::{self, Symmetry},
    syndrome,
    walsh::{Bundle, Landscape},
};
use crate::algebra::{Bits, Residues, Vector};

/// The plan that the search starts from: its weight, and how flips would change that weight.
#[derive(Clone, Copy)]
pub(crate) struct Start<'a> {
    pub weight: i64,
    /// What flipping each position adds to the weight.
    pub gains: &'a [i64],
}

/// The vector of `span(kernel)` whose flips give the starting plan the least weight.
pub(crate) fn lightest_flips(
    kernel: Vec<Bits>,
    Start { weight, gains }: Start<'_>,
    geometry: Option<Geometry>,
    aim: Aim,
    effort: &Effort<'_>,
) -> Best<Bits> {
    let parts = components(kernel);
    let merged: Vec<_> = parts.iter().map(|part| merge(part, gains, geometry)).collect();
    let savings: i64 =
        merged.iter().flat_map(|(bundles, _)| bundles).map(|bundle| bundle.gain.min(0)).sum();
    let mut whole =
        Best { vector: Bits::zeros(gains.len()), weight, lower_bound: weight + savings };

    for (part, (bundles, bundle_of)) in
        parts.iter().zip(&merged).take_while(|_| !effort.is_stopped())
    {
        let dimension = part.generators.len();
        let coset = to_coset(bundles, dimension);
        let symmetries =
            geometry.map_or(vec![], |geometry| symmetry::find(part, bundles, bundle_of, geometry));
        let provers = provers(&coset, bundles, &symmetries, effort);
        let cheapest = provers.iter().map(|prover| prover.work).fold(f64::INFINITY, f64::min);
        let grids = || Geometry::guesses(geometry, gains.len());
        let lines = as_residues(part, gains, cheapest).and_then(|plain| {
            Some((Lines::find(&plain, &part.positions, grids(), cheapest, effort)?, plain))
        });
        let along =
            lines.as_ref().map(|(lines, plain)| AlongLines { lines, plain, part, coset: &coset });
        let provers = provers.into_iter().chain(along.map(|along| along.prover(effort))).collect();
        let mut subspaces = Subspaces::new(&coset, bundles, &symmetries);
        let guesser: Guesser<'_, Bits> = Box::new(|best, budget| match along {
            Some(along) => {
                along.run(best, |best| along.lines.guess(&along.plain.offset, best, budget, effort))
            }
            None => subspaces.guess(best, budget, effort),
        });
        let word = minimise(&coset, provers, guesser, &mut whole, aim, effort);
        for (index, generator) in part.generators.iter().enumerate() {
            whole.vector.add_multiple(generator, word.entry(index));
        }
    }
    whole.raise_bound(aim.known_bound);
    whole
}

/// The component as a coset with one byte for each position, which the search along rows and
/// columns needs. `None` unless every gain is ±1 and looking for such lines is cheap enough.
fn as_residues(part: &Component<Bits>, gains: &[i64], to_beat: f64) -> Option<Coset<Residues>> {
    let positions = &part.positions;
    let bytes = |bit: &dyn Fn(usize) -> bool| {
        Residues::from_fn(positions.len(), 2, |place| bit(positions[place]).into())
    };
    let is_plain = positions.iter().all(|&position| gains[position].abs() == 1);
    (is_plain && Lines::is_worth_a_look(part.generators.len(), positions.len(), to_beat)).then(
        || {
            let generators =
                part.generators.iter().map(|generator| bytes(&|position| generator.get(position)));
            Coset::plain(bytes(&|position| gains[position] < 0), generators.collect())
        },
    )
}

/// An adapter that runs the search along rows and columns, which works on the byte vectors of
/// `plain`, on behalf of the bit-packed `coset`. A solution's weight in `coset` is lower by a
/// constant.
#[derive(Clone, Copy)]
struct AlongLines<'a> {
    lines: &'a Lines,
    plain: &'a Coset<Residues>,
    part: &'a Component<Bits>,
    coset: &'a Coset<Bits>,
}

impl<'a> AlongLines<'a> {
    fn prover(self, effort: &'a Effort<'_>) -> Prover<'a, Bits> {
        let run = move |best: &mut Best<Bits>| {
            self.run(best, |best| self.lines.search(&self.plain.offset, best, effort))
        };
        Prover::new(self.lines.work(), run)
    }

    fn run(self, best: &mut Best<Bits>, search: impl FnOnce(&mut Best<Residues>)) {
        let start = self.plain.start();
        let paid = start.weight - self.coset.weight(&self.coset.offset);
        let mut plain = Best {
            vector: start.vector.clone(),
            weight: best.weight + paid,
            lower_bound: best.lower_bound + paid,
        };
        search(&mut plain);
        best.offer(plain.weight - paid, || {
            // No other generator touches a generator's first position, so a change at that position
            // shows that the generator was added.
            let mut word = self.coset.offset.clone();
            for (own, bundled) in self.part.generators.iter().zip(&self.coset.generators) {
                let first = own
                    .support()
                    .next()
                    .and_then(|position| self.part.positions.binary_search(&position).ok())
                    .unwrap_or(0);
                word.add_multiple(bundled, plain.vector.entry(first) ^ start.vector.entry(first));
            }
            word
        });
        best.raise_bound(plain.lower_bound - paid);
    }
}

fn provers<'a>(
    coset: &'a Coset<Bits>,
    merged: &'a [Merged],
    symmetries: &'a [Symmetry],
    effort: &'a Effort<'_>,
) -> Vec<Prover<'a, Bits>> {
    let dimension = coset.generators.len();
    let mut provers = vec![];
    if dimension <= Landscape::MAX_DIMENSION {
        let bundles = merged.iter().map(|c| Bundle { key: c.key.word_at(0), gain: c.gain });
        let landscape = Landscape::new(dimension, bundles);
        let work = landscape.scan_work();
        let run = move |best: &mut Best<Bits>| {
            if let Some(lightest) = landscape.lightest(best.weight - 1, effort) {
                best.offer(lightest.weight, || word_of(coset, lightest.message.into()));
            }
            if !effort.is_stopped() {
                best.raise_bound(i64::MAX);
            }
        };
        provers.push(Prover::new(work, run));
    }
    if let Some(split) = Split::new(coset, merged, symmetries) {
        let work = split.work();
        provers.push(Prover::new(work, move |best| split.search(best, effort)));
    }
    if let Some(work) = syndrome::work(coset) {
        provers.push(Prover::new(work, |best| syndrome::search(coset, best, effort)));
    }
    provers
}
