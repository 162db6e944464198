//! The lightest solution when a button can be pressed more than once.

use super::{
    Aim, Best, Effort, Geometry,
    components::components,
    coset::Coset,
    lines::Lines,
    overflows::Overflows,
    schedule::{Guesser, Prover, minimise},
    transform,
};
use crate::algebra::{Residues, Vector};

/// The vector of `start + span(kernel)` with the least sum.
pub(crate) fn lightest_residues(
    start: Residues,
    kernel: Vec<Residues>,
    geometry: Option<Geometry>,
    aim: Aim,
    effort: &Effort<'_>,
) -> Best<Residues> {
    let parts = components(kernel);
    let weight = start.support().map(|position| i64::from(start.entry(position))).sum();
    let movable = parts.iter().flat_map(|part| &part.positions);
    let fixed = weight - movable.map(|&position| i64::from(start.entry(position))).sum::<i64>();
    let mut whole = Best { vector: start, weight, lower_bound: fixed };

    for part in parts.iter().take_while(|_| !effort.is_stopped()) {
        let (positions, modulus) = (&part.positions, whole.vector.modulus());
        let restrict = |vector: &Residues| {
            Residues::from_fn(positions.len(), modulus, |place| vector.entry(positions[place]))
        };
        let coset =
            Coset::plain(restrict(&whole.vector), part.generators.iter().map(restrict).collect());
        let mut scans = Vec::from_iter(transform::prover(&coset, effort));
        scans.extend(Overflows::new(&coset).map(|overflows| Prover {
            work: overflows.work(),
            run: Box::new(move |best| overflows.search(best, effort)),
        }));
        let cheapest = scans.iter().map(|prover| prover.work).fold(f64::INFINITY, f64::min);
        let lines = Lines::find(
            &coset,
            positions,
            Geometry::guesses(geometry, whole.vector.len()),
            cheapest,
        );
        let mut provers = scans;
        provers.extend(lines.as_ref().map(|lines| Prover {
            work: lines.work(),
            run: Box::new(|best| lines.search(best, effort)),
        }));
        let guesser = lines.as_ref().map(|lines| -> Guesser<'_, Residues> {
            Box::new(|best, budget| lines.guess(best, budget, effort))
        });
        let word = minimise(&coset, provers, guesser, &mut whole, aim, effort);
        for (place, &position) in positions.iter().enumerate() {
            whole.vector.set_entry(position, word.entry(place));
        }
    }
    whole.raise_bound(aim.known_bound);
    whole
}
