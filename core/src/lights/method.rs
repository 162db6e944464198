//! The trait that each solving method implements for the solver.

use dashu_int::UBig;

use super::Board;
use crate::search::{Aim, Best, Effort};

/// A way to solve the equations of one set of buttons. A *change* is what each light must gain.
pub(super) trait Method {
    /// The plan with the fewest presses that makes the change, or `None` if no plan does.
    fn lightest_plan(&self, change: &Board, aim: Aim, effort: &Effort<'_>) -> Option<Best<Board>>;

    /// Proves that no plan makes the change. Returns a weight for each light, such that the
    /// weighted sum is 0 for the effect of every press, but not for the change. With `level_free`,
    /// which is for a uniform target, the weights themselves must also add up to 0.
    fn certificate(&self, change: &Board, level_free: bool) -> Option<Board>;

    fn kernel(&self) -> KernelSize;
}

/// A lower bound on the presses that make a change. The lights must gain at least `change.sum()` in
/// total, and one press adds at most `reach` to that total.
pub(super) fn counting_bound(change: &Board, reach: u64) -> i64 {
    change.sum().div_ceil(reach.max(1)) as i64
}

/// The size of the kernel, which is the set of plans that change no light.
pub(super) struct KernelSize {
    pub generators: usize,
    pub plans: UBig,
}
