//! Splitting a kernel into parts that share no position, and so can be minimised one at a time.

use crate::{
    algebra::{Echelon, Vector},
    sorting::Sorting,
};

pub(super) struct Component<V> {
    pub generators: Vec<V>,
    /// Where any generator is not zero, ascending.
    pub positions: Vec<usize>,
}

/// Splits the kernel into independent parts, and lists those with the fewest generators first. In
/// reduced echelon form, generators of different parts never share a position, so it is enough to
/// group the generators that do share one.
pub(super) fn components<V: Vector>(kernel: Vec<V>) -> Vec<Component<V>> {
    let places: Vec<usize> = (0..kernel.first().map_or(0, V::len)).collect();
    let rows = Echelon::new(kernel, &places).into_reduced_rows();

    let mut leaders: Vec<usize> = (0..rows.len()).collect();
    let mut last_user: Vec<Option<u32>> = vec![None; places.len()];
    for (index, row) in rows.iter().enumerate() {
        let mut overlaps = vec![false; index];
        row.vector.support().for_each(|position| {
            if let Some(earlier) = last_user[position].replace(index as u32) {
                overlaps[earlier as usize] = true;
            }
        });
        for earlier in (0..index).filter(|&earlier| overlaps[earlier]) {
            let leader = leader_of(&mut leaders, earlier);
            leaders[leader] = index;
        }
    }

    let mut parts: Vec<_> =
        rows.iter().map(|_| Component { generators: vec![], positions: vec![] }).collect();
    for (index, row) in rows.into_iter().enumerate() {
        parts[leader_of(&mut leaders, index)].generators.push(row.vector);
    }
    for (position, user) in last_user.into_iter().enumerate() {
        if let Some(user) = user {
            parts[leader_of(&mut leaders, user as usize)].positions.push(position);
        }
    }
    parts.retain(|part| !part.generators.is_empty());
    parts.order_by_key(|part| part.generators.len());
    parts
}

fn leader_of(leaders: &mut [usize], mut member: usize) -> usize {
    while leaders[member] != member {
        leaders[member] = leaders[leaders[member]];
        member = leaders[member];
    }
    member
}
