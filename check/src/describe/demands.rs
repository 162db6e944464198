//! Checking the demands on a whole list, such as `distinct` or `tree`.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
};

use super::{
    formula::Formula,
    scope::Scope,
    syntax::{Demands, Graph, Kind, List, Order, Part, Spelling, Value},
};

impl Order {
    pub fn sort(self, items: &mut [Value]) {
        items.sort_unstable_by(|a, b| if self == Self::Ascending { a.cmp(b) } else { b.cmp(a) });
    }
}

/// The formulas for the lowest and the highest vertex number, if the part starts with two numbers
/// that can be the ends of an edge.
pub fn ends_of_an_edge(part: &Part) -> Option<[&Formula; 2]> {
    let Kind::Row(row) = &part.kind else { return None };
    let [from, to, ..] = &row.parts[..] else { return None };
    let (Kind::Atom(from, Spelling::Digits), Kind::Atom(to, Spelling::Digits)) =
        (&from.kind, &to.kind)
    else {
        return None;
    };
    Some([&from.low, &to.high]).filter(|_| !to.high.names().contains(&from.slot))
}

impl List {
    pub fn vertices(&self, scope: &Scope<'_>) -> Option<RangeInclusive<i64>> {
        let [lowest, highest] = ends_of_an_edge(&self.element)?;
        Some(scope.value(lowest)?..=scope.value(highest)?)
    }

    pub fn is_met_by(&self, items: &[Value], scope: &Scope<'_>) -> bool {
        let Demands { is_distinct, order, ref once, graph, .. } = self.demands;
        let is_in = |order| {
            items.is_sorted_by(|a, b| if order == Order::Ascending { a <= b } else { a >= b })
        };
        let is_graph = |graph: Graph| {
            self.vertices(scope).is_some_and(|vertices| graph.allows(items, vertices))
        };
        (!is_distinct || items.iter().collect::<HashSet<_>>().len() == items.len())
            && order.is_none_or(is_in)
            && once.iter().all(|&wanted| count(items, wanted) == 1)
            && graph.is_none_or(is_graph)
    }
}

fn count(items: &[Value], wanted: i64) -> usize {
    items
        .iter()
        .map(|item| usize::from(*item == Value::Atom(wanted)) + count(item.items(), wanted))
        .sum()
}

impl Graph {
    /// The key by which duplicate edges are found. An undirected edge and its reverse share a key.
    pub fn key(self, [from, to]: [i64; 2]) -> [i64; 2] {
        if self.is_directed || from < to { [from, to] } else { [to, from] }
    }

    fn allows(self, items: &[Value], vertices: RangeInclusive<i64>) -> bool {
        let ends = |item: &Value| match *item.items() {
            [Value::Atom(from), Value::Atom(to), ..] => Some([from, to]),
            _ => None,
        };
        let (edges, mut seen) = (items.iter().filter_map(ends).collect::<Vec<_>>(), HashSet::new());
        let others = i128::from(*vertices.end()) - i128::from(*vertices.start());
        (!self.is_simple
            || edges.iter().all(|&edge| edge[0] != edge[1] && seen.insert(self.key(edge))))
            && (!self.is_tree || edges.len() as i128 == others)
            && (!self.is_tree && !self.is_connected || reaches_all(&edges, vertices))
            && (!self.is_acyclic || has_no_cycle(&edges))
    }
}

fn targets(edges: impl Iterator<Item = [i64; 2]>) -> HashMap<i64, Vec<i64>> {
    let mut targets = HashMap::<_, Vec<_>>::new();
    edges.for_each(|[from, to]| targets.entry(from).or_default().push(to));
    targets
}

fn reaches_all(edges: &[[i64; 2]], mut vertices: RangeInclusive<i64>) -> bool {
    let mut targets = targets(edges.iter().flat_map(|&[from, to]| [[from, to], [to, from]]));
    let (mut open, mut reached) = (vec![*vertices.start()], HashSet::new());
    while let Some(vertex) = open.pop() {
        reached.insert(vertex);
        open.extend(targets.remove(&vertex).unwrap_or_default());
    }
    vertices.all(|vertex| reached.contains(&vertex))
}

/// Whether a directed graph is acyclic. Vertices with no incoming edge are removed repeatedly
/// (Kahn's algorithm), and any edge that is left shows a cycle.
fn has_no_cycle(edges: &[[i64; 2]]) -> bool {
    let (mut targets, mut entering) =
        (targets(edges.iter().copied()), HashMap::<i64, usize>::new());
    edges.iter().for_each(|&[_, to]| *entering.entry(to).or_default() += 1);
    let mut free: Vec<i64> =
        targets.keys().copied().filter(|vertex| !entering.contains_key(vertex)).collect();
    while let Some(vertex) = free.pop() {
        for to in targets.remove(&vertex).unwrap_or_default() {
            let left = entering.entry(to).and_modify(|count| *count -= 1).or_default();
            free.extend((*left == 0).then_some(to));
        }
    }
    targets.is_empty()
}
