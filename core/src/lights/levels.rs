//! Choosing the best *level*, which is the state that all lights end in under a uniform target.
//!
//! The levels are searched in rounds. Each round raises the *patience*, which is the work that the
//! search of one level may take, so a hard level cannot starve an easy one. Each search looks only
//! for plans that beat the best so far.

use super::{Board, Puzzle, method::Method};
use crate::{
    search::{Aim, Best, Effort},
    sorting::Sorting,
};

const WORK_PER_CELL: f64 = 40.0;
const FIRST_PATIENCE: f64 = 1e6;
const PATIENCE_GROWTH: f64 = 8.0;
/// The rounds end at this patience. No real search does so much work, so a level can be undecided
/// by then only because its kernel is too large to hold in memory.
const LAST_PATIENCE: f64 = 1e16;

pub(super) struct Lightest {
    pub level: u32,
    /// The best plan found. Its lower bound holds for all levels, not only for `level`.
    pub best: Best<Board>,
    pub solvable_levels: u32,
}

struct Level {
    level: u32,
    bound: i64,
}

/// The plan with the fewest presses over all the levels that the target allows. Ties go to the
/// lowest level. `None` if no level has a plan.
pub(super) fn lightest(
    puzzle: &Puzzle,
    method: &dyn Method,
    effort: &Effort<'_>,
) -> Option<Lightest> {
    if puzzle.levels().len() == 1 {
        let level = puzzle.levels().start;
        let best = method.lightest_plan(&puzzle.change(level), Aim::PROOF, effort)?;
        return Some(Lightest { level, best, solvable_levels: 1 });
    }
    let mut levels: Vec<Level> = puzzle.levels().map(|level| Level { level, bound: 0 }).collect();
    let (board, states) = (&puzzle.board, puzzle.states);
    let mut counts = vec![0; states as usize];
    match board.plain_bits() {
        Some(_) => counts[..2].copy_from_slice(&[board.cells() as u64 - board.sum(), board.sum()]),
        None => (0..board.rows())
            .flat_map(|row| board.row(row))
            .flatten()
            .for_each(|state| counts[state as usize] += 1),
    }
    // Start with the level to which the lights have the fewest steps to go in total.
    levels.order_by_key(|own| {
        (0..)
            .zip(&counts)
            .map(|(state, count)| count * u64::from((own.level + states - state) % states))
            .sum::<u64>()
    });
    let mut lightest: Option<Lightest> = None;
    let ceiling = |lightest: &Option<Lightest>, level: u32| {
        lightest.as_ref().map_or(i64::MAX, |own| own.best.weight + i64::from(level < own.level))
    };
    let mut patience = FIRST_PATIENCE;
    loop {
        let open =
            levels.iter().filter(|level| level.bound < ceiling(&lightest, level.level)).count();
        if open == 0
            || patience > FIRST_PATIENCE && (effort.is_stopped() || patience > LAST_PATIENCE)
        {
            break;
        }
        patience = if open == 1 { f64::INFINITY } else { patience };
        levels.retain_mut(|Level { level, bound }| {
            let aim = Aim { known_bound: *bound, ceiling: ceiling(&lightest, *level), patience };
            let is_stopped = || states > 2 && !effort.proceed(WORK_PER_CELL * board.cells() as f64);
            if aim.known_bound >= aim.ceiling && patience > FIRST_PATIENCE
                || lightest.is_some() && is_stopped()
            {
                return true;
            }
            let Some(best) = method.lightest_plan(&puzzle.change(*level), aim, effort) else {
                return false;
            };
            *bound = best.lower_bound.max(*bound);
            if best.weight < aim.ceiling {
                lightest = Some(Lightest { level: *level, best, solvable_levels: 0 });
            }
            true
        });
        patience *= PATIENCE_GROWTH;
    }
    let Lightest { level, best, .. } = lightest?;
    let lower_bound = levels.iter().map(|level| level.bound).fold(best.weight, i64::min);
    // The levels that have a plan are evenly spaced. The gap is the least amount that a plan can
    // add to every light, so the levels can be counted even if the search was stopped.
    let can_all_gain = |amount: &u32| {
        let no_search = Aim { ceiling: 0, ..Aim::PROOF };
        method.lightest_plan(&board.refilled(|_| *amount), no_search, effort).is_some()
    };
    let solvable_levels = if states > 2 && effort.is_stopped() {
        (1..states)
            .filter(|amount| states % amount == 0)
            .find(can_all_gain)
            .map_or(1, |gap| states / gap)
    } else {
        levels.len() as u32
    };
    Some(Lightest { level, best: Best { lower_bound, ..best }, solvable_levels })
}
