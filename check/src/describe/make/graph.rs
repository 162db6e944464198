//! Making the edges of a graph.

use std::collections::HashSet;

use rand::{RngExt, seq::SliceRandom};

use super::{FAILURES_FOR_AN_ITEM, Maker};
use crate::describe::{
    MOST_VALUES,
    plan::{Pick, Plan},
    syntax::{Graph, List, Value},
};

impl Maker<'_> {
    /// Makes `length` edges. The vertices are put in a random order, and each edge of an acyclic
    /// graph points forwards in that order. In a connected graph, each vertex but the first gets an
    /// edge from an earlier vertex before any other edges are added.
    pub(super) fn edges(
        &mut self,
        list: &List,
        graph: Graph,
        length: usize,
        plan: Plan,
    ) -> Option<Vec<Value>> {
        let mut vertices: Vec<i64> = list.vertices(&self.scope)?.take(MOST_VALUES).collect();
        self.draws_left = self.draws_left.checked_sub(vertices.len())?;
        // In a tree, the first vertex is not shuffled, as it is often the root.
        if plan.order.is_none() {
            vertices.get_mut(usize::from(graph.is_tree)..)?.shuffle(self.random);
        }
        let spanning = if graph.is_tree || graph.is_connected { vertices.len() } else { 0 };
        if vertices.is_empty() || spanning > length + 1 {
            return None;
        }
        let (mut items, mut seen) = (vec![], HashSet::new());
        while items.len() < length {
            self.has_hope().then_some(())?;
            let next = items.len() + 1;
            let mut places = match plan.values.pick {
                _ if next >= spanning => {
                    [0, 0].map(|_| self.random.random_range(0..vertices.len()))
                }
                // The next two arms give a path and a star.
                _ if plan.order.is_some() => [next - 1, next],
                Pick::Lowest => [0, next],
                _ => [self.random.random_range(0..next), next],
            };
            if graph.is_acyclic {
                places.sort_unstable();
            } else if !graph.is_directed && self.random.random() {
                places.reverse();
            }
            let [from, to] = places.map(|place| vertices[place]);
            // Try both directions, as the ranges of the two ends may allow only one of them.
            let item = [[from, to], [to, from]].into_iter().find_map(|edge| {
                let is_allowed = !(from == to && (graph.is_simple || graph.is_acyclic)
                    || seen.contains(&graph.key(edge)));
                self.tried(|maker| {
                    maker.forced = vec![edge[1], edge[0]];
                    let item = is_allowed.then(|| maker.part(&list.element, plan))??;
                    seen.extend(
                        (graph.is_simple || list.demands.is_distinct).then(|| graph.key(edge)),
                    );
                    Some(item)
                })
            });
            self.failures_left += if item.is_some() { 2 * FAILURES_FOR_AN_ITEM } else { 0 };
            items.extend(item);
        }
        items.shuffle(self.random);
        Some(items)
    }
}
