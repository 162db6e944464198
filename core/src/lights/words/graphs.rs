//! The totals of small graphs, straight from their graph6 lines.

use std::num::NonZeroUsize;

use super::elimination::{Elimination, replay};
use crate::{
    algebra::simd::vectorized,
    lights::{Format, Setup, Totals, read::graph6::Triangle},
};

/// Less text than this is not worth starting a thread for.
const BYTES_PER_THREAD: usize = 8 << 10;

impl Totals {
    /// Solves whole lines of graph6 far sooner than as puzzles. `None` unless the game is the
    /// classic one, and each line is a small graph that is written cleanly.
    pub fn of_graphs(lines: &str, setup: &Setup, threads: NonZeroUsize) -> Option<Self> {
        let is_classic = *setup == Setup::new().format(Format::Graph6);
        is_classic.then(|| totals(lines.as_bytes(), threads.get()))?.filter(|own| own.puzzles > 0)
    }
}

fn totals(text: &[u8], threads: usize) -> Option<Totals> {
    let threads = threads.min(text.len() / BYTES_PER_THREAD);
    if threads <= 1 {
        return vectorized!(on_one_thread(text));
    }
    let middle = text.len() / threads * (threads / 2);
    let (first, second) = text.split_at(middle + memchr::memchr(b'\n', &text[middle..])?);
    std::thread::scope(|scope| {
        let half = || totals(first, threads / 2);
        let helper = std::thread::Builder::new().spawn_scoped(scope, half);
        let mut sum = totals(second, threads.div_ceil(2))?;
        sum +=
            &helper.map_or_else(|_| half(), |helper| helper.join().expect("it does not panic"))?;
        Some(sum)
    })
}

#[inline(always)]
fn on_one_thread(mut text: &[u8]) -> Option<Totals> {
    let (mut elimination, mut buttons) = (Elimination::default(), [0; 64]);
    let (mut presses, mut by_nullity) = (0, [0; 64]);
    while let Some((&first, rest)) = text.split_first() {
        if matches!(first, b'\n' | b'\r') {
            text = rest;
            continue;
        }
        let (order, triangle) = Triangle::start(text)?;
        let buttons = buttons.get_mut(..order).filter(|_| (1..63).contains(&order))?;
        text = read_edges(triangle, buttons)?;
        elimination.restart(buttons.iter().copied().enumerate());
        let all = (1 << order) - 1;
        let plans = elimination.can_walk().then(|| elimination.plans(all))?;
        let mut lightest = u64::MAX;
        for plan in plans {
            lightest = if plan.count_ones() < lightest.count_ones() { plan } else { lightest };
        }
        (replay(buttons, lightest) == all).then_some(())?;
        presses += u64::from(lightest.count_ones());
        by_nullity[elimination.nullity] += 1;
    }
    Some(Totals::of_proven(presses, &by_nullity))
}

/// Gives each vertex itself and its neighbours, and returns the text from the end of the line on.
#[inline(always)]
fn read_edges<'a>(mut triangle: Triangle<'a>, buttons: &mut [u64]) -> Option<&'a [u8]> {
    for vertex in 0..buttons.len() {
        let earlier = triangle.take(vertex)?;
        buttons[vertex] = earlier | 1 << vertex;
        // Whole vectors are quicker than a loop whose length keeps changing.
        for (other, lights) in buttons.iter_mut().enumerate() {
            *lights |= (earlier >> other & 1) << vertex;
        }
    }
    triangle.finish()
}
