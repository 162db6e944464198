//! Solving many small graphs straight from their graph6 lines, and adding up the results.
//!
//! Whether a step of an elimination is needed is unpredictable, so the elimination uses masks in
//! place of branches, and runs on several graphs side by side, one in each SIMD lane.

use std::num::NonZeroUsize;

use crate::{
    algebra::simd::vectorized,
    lights::{Format, Setup, Totals, read::graph6::Triangle},
    threads,
};

/// Less text than this is not worth starting a thread for.
const BYTES_PER_THREAD: usize = 8 << 10;
const LANES: usize = 16;
const MAX_ORDER: usize = 32;
/// The largest nullity for which every solution is tried. Above it, the general search is faster.
const MAX_WALKED_NULLITY: usize = 16;

/// One bit mask of vertices for each of the graphs that are solved side by side.
type Sets = [u32; LANES];

impl Totals {
    /// The totals for whole lines of graph6, found much faster than by reading each line as a
    /// puzzle. `None` unless the format is the only setting, and every line is a small graph in
    /// strict graph6.
    pub fn of_graphs(lines: &str, setup: &Setup, threads: NonZeroUsize) -> Option<Self> {
        (setup.format == Some(Format::Graph6) && *setup == Setup::new().format(Format::Graph6))
            .then_some(())?;
        let share = lines.len().div_ceil(threads.get()).max(BYTES_PER_THREAD);
        let (mut rest, mut parts) = (lines.as_bytes(), vec![]);
        while !rest.is_empty() {
            let end = rest.get(share..).and_then(|after| memchr::memchr(b'\n', after));
            parts.push(rest.split_off(..end.map_or(rest.len(), |end| share + end))?);
        }
        let mut sum = Self::default();
        for totals in threads::map(parts, |part| vectorized!(on_one_thread(part))) {
            sum += &totals?;
        }
        (sum.puzzles > 0).then_some(sum)
    }
}

#[inline(always)]
fn on_one_thread(mut text: &[u8]) -> Option<Totals> {
    let (mut presses, mut by_nullity) = (0, [0; MAX_ORDER + 1]);
    while !text.is_empty() {
        // `buttons[vertex][graph]` is the bit mask of the vertex and its lower-numbered neighbours,
        // or 0 if the graph has no such vertex.
        let (mut buttons, mut all) = ([[0; LANES]; MAX_ORDER], [0; LANES]);
        let (mut graphs, mut largest) = (0, 0);
        while let Some((first, rest)) = text.split_first().filter(|_| graphs < LANES) {
            if matches!(first, b'\n' | b'\r') {
                text = rest;
                continue;
            }
            let (order, mut triangle) = Triangle::start(text)?;
            for (vertex, lights) in
                buttons.get_mut(..order).filter(|_| order > 0)?.iter_mut().enumerate()
            {
                lights[graphs] = triangle.take(vertex)? as u32 | 1 << vertex;
            }
            (text, all[graphs]) = (triangle.finish()?, u32::MAX >> (32 - order));
            (graphs, largest) = (graphs + 1, largest.max(order));
        }
        let (plans, nullities) = lightest_plans(&mut buttons[..largest], &all)?;
        for (plan, nullity) in plans.into_iter().zip(nullities).take(graphs) {
            presses += u64::from(plan.count_ones());
            by_nullity[nullity] += 1;
        }
    }
    Some(Totals::of_proven(presses, &by_nullity))
}

#[inline(always)]
fn mask(is_set: bool) -> u32 {
    u32::from(is_set).wrapping_neg()
}

/// For each graph, the shortest plan that flips `all` its vertices, and the nullity. `None` if a
/// nullity is too large, or if a plan fails when it is checked by pressing its buttons.
///
/// The loops over lanes are `for` loops, because `for_each` is not always inlined, and code that is
/// not inlined is compiled without the wider SIMD instructions.
#[inline(always)]
fn lightest_plans(buttons: &mut [Sets], all: &Sets) -> Option<(Sets, [usize; LANES])> {
    let order = buttons.len();
    for vertex in 1..order {
        let earlier = buttons[vertex];
        for (other, lights) in buttons[..vertex].iter_mut().enumerate() {
            for at in 0..LANES {
                lights[at] |= (earlier[at] >> other & 1) << vertex;
            }
        }
    }
    // Each row of the elimination is a plan, the lights that it flips, and a pivot: one of those
    // lights that no later row flips. The last row starts as the target, so it ends as a plan for
    // the target.
    let [mut plans, mut flips, mut pivots] = [[[0; LANES]; MAX_ORDER + 1]; 3];
    // The rows that flip nothing. Their plans span the kernel.
    let mut idle: Sets = [0; LANES];
    for row in 0..=order {
        let button = if row < order { 1 << row } else { 0 };
        let (mut lights, mut plan) =
            (*buttons.get(row).unwrap_or(all), all.map(|all| all & button));
        for earlier in 0..row {
            for at in 0..LANES {
                let needed = mask(lights[at] & pivots[earlier][at] != 0);
                lights[at] ^= flips[earlier][at] & needed;
                plan[at] ^= plans[earlier][at] & needed;
            }
        }
        (plans[row], flips[row], pivots[row]) =
            (plan, lights, lights.map(|own| own & own.wrapping_neg()));
        for at in 0..LANES {
            idle[at] |= all[at] & button & mask(lights[at] == 0);
        }
    }
    let (mut lightest, nullities) = (plans[order], idle.map(|rows| rows.count_ones() as usize));
    for at in 0..LANES {
        (nullities[at] <= MAX_WALKED_NULLITY).then_some(())?;
        let mut plan = lightest[at];
        for step in 1_u32..1 << nullities[at] {
            let rows = (0..step.trailing_zeros()).fold(idle[at], |rows, _| rows & (rows - 1));
            plan ^= plans[rows.trailing_zeros() as usize][at];
            lightest[at] =
                if plan.count_ones() < lightest[at].count_ones() { plan } else { lightest[at] };
        }
    }
    let mut left = *all;
    for (button, lights) in buttons.iter().enumerate() {
        for at in 0..LANES {
            left[at] ^= lights[at] & mask(lightest[at] >> button & 1 == 1);
        }
    }
    (left == [0; LANES]).then_some((lightest, nullities))
}
