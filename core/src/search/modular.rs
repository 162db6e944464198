//! The lightest solution when a button can be pressed more than once.

use super::{Best, Effort, components::components, coset::Coset, schedule::minimise};
use crate::algebra::{Residues, Vector};

/// The vector of `start + span(kernel)` with the least sum. `known_bound` is a bound on that sum.
pub(crate) fn lightest_residues(
    start: Residues,
    kernel: Vec<Residues>,
    known_bound: i64,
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
            Residues::from_fn(positions.len(), modulus, |column| vector.entry(positions[column]))
        };
        let coset = Coset {
            offset: restrict(&whole.vector),
            generators: part.generators.iter().map(restrict).collect(),
            scales: vec![1; positions.len().div_ceil(64)],
            columns: (0..positions.len()).collect(),
            stride: 1,
        };
        let word = minimise(&coset, vec![], None, (&mut whole, known_bound), effort);
        for (column, &position) in positions.iter().enumerate() {
            whole.vector.set_entry(position, word.entry(column));
        }
    }
    whole.raise_bound(known_bound);
    whole
}
