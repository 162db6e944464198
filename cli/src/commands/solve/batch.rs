//! Solving a pack's quick puzzles in parallel, each on one thread. A puzzle that needs a long
//! search is left for the caller, which solves it later with all cores.

use std::num::NonZeroUsize;

use fewest_core::lights::{Answer, Entry, Progress, Solver, Totals};

use super::results::{Label, Style};

/// Puzzles with more buttons than this skip the quick attempt. If that attempt fails, the Gaussian
/// elimination is done again, which takes too long for a large puzzle.
const MAX_QUICK_BUTTONS: usize = 1024;
const PUZZLES_PER_THREAD: usize = 32;

/// The results of a run of consecutive puzzles.
#[derive(Default)]
pub struct Batch<'a> {
    pub printed: Vec<u8>,
    pub totals: Totals,
    /// The puzzles that have no result yet, each with the offset in `printed` where its result
    /// belongs.
    pub left: Vec<(usize, Label<'a>, &'a Entry)>,
}

/// Splits the entries among the threads, and solves the quick puzzles. `first` is the label of the
/// first entry, from which the others are numbered.
pub fn solve<'a>(
    entries: &'a [Entry],
    first: Label<'a>,
    style: Style,
    threads: NonZeroUsize,
) -> Vec<Batch<'a>> {
    let len = entries.len().div_ceil(threads.get()).max(PUZZLES_PER_THREAD);
    let batch = |start: usize| {
        let (mut batch, mut solver) = (Batch::default(), Solver::default());
        for (at, entry) in entries.iter().enumerate().skip(start).take(len) {
            let index = first.index.map(|first| first + at as u64);
            let label = Label { index, name: entry.name.as_deref(), ..first };
            let puzzle =
                entry.puzzle.as_ref().ok().filter(|own| own.buttons() <= MAX_QUICK_BUTTONS);
            let briefly = |puzzle| solver.solve(puzzle, NonZeroUsize::MIN, &|_: &Progress| false);
            match puzzle.zip(puzzle.map(briefly)) {
                Some((puzzle, Ok(answer @ (Answer::Fewest(_) | Answer::Unsolvable(_)))))
                    if answer.solution().is_some() || !style.wants_closest =>
                {
                    batch.totals.count(&answer);
                    style
                        .print(&mut batch.printed, label, puzzle, &answer, None)
                        .expect("it is memory");
                }
                _ => batch.left.push((batch.printed.len(), label, entry)),
            }
        }
        batch
    };
    fewest_core::threads::map((0..entries.len()).step_by(len).collect(), batch)
}
