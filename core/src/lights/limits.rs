//! Limits on the size of puzzles. Each check comes before the allocation that it guards.

use crate::{
    Setting,
    error::{Error, Result, refuse},
    message::{Message, say},
};

/// The most cells of a plain board: one with two states, the cross rule, and no holes, locked cells
/// or wrapping. The limit is lower on 32-bit platforms, which cannot index as many cells.
const MAX_PLAIN_CELLS: u64 = if usize::BITS < 64 { 1 << 28 } else { 1 << 32 };
pub(super) const MAX_OTHER_CELLS: usize = 10_000_000;
/// The most connections in a puzzle. A connection is a pair of a button and a light that it
/// reaches.
const MAX_CONNECTIONS: u64 = 1 << 26;
const MAX_WIRED: usize = 16_384;
const MAX_UNKNOWNS_FOR_TWO_STATES: usize = 20_000;
const MAX_UNKNOWNS_FOR_MORE_STATES: usize = 5_000;

const MAX_COUNTERS: usize = 2_500;
/// The number of states that marks a puzzle of counters. Counters go up to four billion, and are
/// stored as lights with this many states, though they never wrap.
pub(super) const COUNTER_STATES: u32 = 4_000_000_001;

/// The most kernel entries (generators times their length) that the search holds. If the kernel is
/// larger, only some of its generators are searched.
pub(super) const MAX_KERNEL_ENTRIES: usize = 1 << 28;

/// The number of cells of a board of this size.
pub(super) fn cells(rows: usize, columns: usize) -> Result<usize> {
    match (rows as u64).checked_mul(columns as u64) {
        Some(0) => refuse!(say::board_has_no_cells(rows, columns)),
        Some(cells @ ..=MAX_PLAIN_CELLS) => Ok(cells as usize),
        _ => refuse!(Limit: say::board_too_large(rows, columns, MAX_PLAIN_CELLS.ilog2())),
    }
}

pub(super) fn check_other_board(cells: usize, reach: usize) -> Result<()> {
    if cells > MAX_OTHER_CELLS {
        refuse!(Limit: say::other_board_too_large(cells, MAX_OTHER_CELLS));
    }
    check_connections(cells as u64 * reach as u64)
}

pub(super) fn check_connections(connections: u64) -> Result<()> {
    if connections > MAX_CONNECTIONS {
        refuse!(Limit: say::too_many_connections(connections, MAX_CONNECTIONS));
    }
    Ok(())
}

pub(super) fn check_wired(count: usize, things: Message) -> Result<()> {
    match count {
        0 => refuse!(say::wiring_is_empty(things)),
        1..=MAX_WIRED => Ok(()),
        _ => refuse!(Limit: say::wiring_too_large(count, things, MAX_WIRED)),
    }
}

pub(super) fn check_unknowns(unknowns: usize, states: u32) -> Result<()> {
    let limit =
        if states == 2 { MAX_UNKNOWNS_FOR_TWO_STATES } else { MAX_UNKNOWNS_FOR_MORE_STATES };
    if unknowns > limit {
        refuse!(Limit: say::too_many_unknowns(unknowns, states, limit));
    }
    Ok(())
}

pub(super) fn check_counters(count: usize) -> Result<()> {
    if count > MAX_COUNTERS {
        refuse!(Limit: say::too_many_counters(count, MAX_COUNTERS));
    }
    Ok(())
}

pub(super) fn check_states(states: u32) -> Result<()> {
    if !(2..=256).contains(&states) && states != COUNTER_STATES {
        let cause = say::number_of_states(states);
        return Err(Error::past_limit(cause, say::change_their_number(), &[Setting::States]));
    }
    Ok(())
}

/// Fails if this many bytes cannot be allocated. It makes a trial allocation and frees it, because
/// an ordinary allocation aborts the program if it is refused.
pub(super) fn check_memory(bytes: u64) -> Result<()> {
    const TRIFLE: u64 = 1 << 20;
    let is_granted = |bytes| {
        let mut probe = Vec::<u8>::new();
        let is_granted = probe.try_reserve_exact(bytes).is_ok();
        std::hint::black_box(probe);
        is_granted
    };
    if bytes > TRIFLE && !usize::try_from(bytes).is_ok_and(is_granted) {
        refuse!(Limit: say::out_of_memory(bytes >> 20));
    }
    Ok(())
}
