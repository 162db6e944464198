//! What the solver needs from a way of solving.

use dashu_int::UBig;

use super::Board;
use crate::search::{Aim, Best, Effort};

/// A way to solve the equations of one set of buttons. A *change* is what each light must gain.
pub(super) trait Method {
    /// The plan with the fewest presses that makes the change, or `None` if no plan does.
    fn lightest_plan(&self, change: &Board, aim: Aim, effort: &Effort<'_>) -> Option<Best<Board>>;

    /// Weights that every press leaves at 0 and the change does not. With `level_free`, adding 1
    /// to every light must leave them at 0 too.
    fn certificate(&self, change: &Board, level_free: bool) -> Option<Board>;

    fn kernel(&self) -> KernelSize;
}

/// No press adds more than `reach` in all, and each light must gain at least its change.
pub(super) fn counting_bound(change: &Board, reach: u64) -> i64 {
    change.sum().div_ceil(reach.max(1)) as i64
}

/// The plans that change nothing.
pub(super) struct KernelSize {
    pub generators: usize,
    pub plans: UBig,
}
