//! The lightest solution when a button can be pressed more than once.

use std::cell::OnceCell;

use super::{
    Aim, Best, Effort, Geometry,
    components::components,
    coset::Coset,
    lines::Lines,
    overflows::Overflows,
    paths::Paths,
    sampling,
    schedule::{Guesser, Prover, minimise},
    transform,
};
use crate::algebra::{Residues, Vector};

/// A kernel, split into parts that can be minimised independently. It is prepared once, and can
/// then be used with any number of starting solutions.
pub(crate) struct Parts(Vec<Part>);

struct Part {
    positions: Vec<usize>,
    /// The part's kernel generators, cut down to one entry for each of `positions`.
    generators: Vec<Residues>,
    lines: OnceCell<Option<Lines>>,
}

impl Parts {
    pub fn new(kernel: Vec<Residues>) -> Self {
        let parts = components(kernel).into_iter().map(|part| Part {
            generators: part.generators.iter().map(|own| own.restricted(&part.positions)).collect(),
            positions: part.positions,
            lines: OnceCell::new(),
        });
        Self(parts.collect())
    }

    /// The vector of `start + span(kernel)` with the least sum.
    pub fn lightest(
        &self,
        start: Residues,
        geometry: Option<Geometry>,
        aim: Aim,
        effort: &Effort<'_>,
    ) -> Best<Residues> {
        let weight = start.support().map(|position| i64::from(start.entry(position))).sum();
        let movable = self.0.iter().flat_map(|part| &part.positions);
        let fixed = weight - movable.map(|&position| i64::from(start.entry(position))).sum::<i64>();
        let mut whole = Best { vector: start, weight, lower_bound: fixed };

        for Part { positions, generators, lines } in &self.0 {
            if !effort.proceed(2e3 + (4 * generators.len() * positions.len()) as f64) {
                break;
            }
            let coset = &Coset::plain(whole.vector.restricted(positions), generators.clone());
            let mut provers = scans(coset, effort);
            let lines = lines.get_or_init(|| {
                let cheapest =
                    provers.iter().map(|prover| prover.work).fold(f64::INFINITY, f64::min);
                let grids = Geometry::guesses(geometry, whole.vector.len());
                Lines::find(coset, positions, grids, cheapest, effort)
            });
            provers.extend(lines.as_ref().map(|lines| {
                Prover::new(lines.work(), move |best| lines.search(&coset.offset, best, effort))
            }));
            let guesser: Guesser<'_, Residues> = Box::new(|best, budget| {
                lines.iter().for_each(|lines| lines.guess(&coset.offset, best, budget, effort));
                sampling::guess(
                    coset,
                    best,
                    if lines.is_some() { budget / 4.0 } else { budget },
                    effort,
                );
            });
            let word = minimise(coset, provers, guesser, &mut whole, aim, effort);
            for (place, &position) in positions.iter().enumerate() {
                whole.vector.set_entry(position, word.entry(place));
            }
        }
        whole.raise_bound(aim.known_bound);
        whole
    }
}

fn scans<'a>(coset: &'a Coset<Residues>, effort: &'a Effort<'_>) -> Vec<Prover<'a, Residues>> {
    let scans = [
        transform::prover(coset, effort),
        Overflows::new(coset)
            .map(|scan| Prover::new(scan.work(), move |best| scan.search(best, effort))),
        Paths::new(coset)
            .map(|scan| Prover::new(scan.work(), move |best| scan.search(best, effort))),
    ];
    scans.into_iter().flatten().collect()
}
