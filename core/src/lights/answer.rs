//! What solving a puzzle gives, and its JSON form.

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::Board;
use crate::{Locale, Message, Natural};

/// The outcome of solving a puzzle. It serializes to the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The search finished: no plan has fewer presses.
    Fewest(Solution),
    /// The plan works, but one with fewer presses has not been ruled out.
    BestSoFar(Solution),
    /// No plan reaches the target.
    Unsolvable(Certificate),
}

impl Answer {
    /// The plan and its figures, proven or not.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Fewest(solution) | Self::BestSoFar(solution) => Some(solution),
            Self::Unsolvable(_) => None,
        }
    }

    /// A view that serializes to the same JSON as the answer, but leaves out the plan.
    pub fn summary(&self) -> impl Serialize + '_ {
        Json { answer: self, with_plan: false }
    }
}

impl From<Solution> for Answer {
    fn from(solution: Solution) -> Self {
        if solution.lower_bound == solution.presses {
            Self::Fewest(solution)
        } else {
            Self::BestSoFar(solution)
        }
    }
}

/// A plan that has been replayed against its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) plan: Board,
    pub(super) presses: u64,
    pub(super) lower_bound: u64,
    pub(super) solutions: Option<Natural>,
    pub(super) solvable_levels: u32,
    pub(super) nullity: Option<usize>,
    pub(super) level: Option<u32>,
    pub(super) is_grid: bool,
}

impl Solution {
    /// How often to press each button. The order of the presses does not matter.
    pub fn plan(&self) -> &Board {
        &self.plan
    }

    /// The total number of presses in the plan.
    pub fn presses(&self) -> u64 {
        self.presses
    }

    /// No plan has fewer presses than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// How many plans leave the lights as this plan does, counting only those that press each
    /// button fewer times than there are states. `None` for counters.
    pub fn solutions(&self) -> Option<&Natural> {
        self.solutions.as_ref()
    }

    /// Like `solutions`, but summed over all the levels at which a uniform target can be reached.
    pub fn solutions_at_any_level(&self) -> Option<Natural> {
        Some(Natural(&self.solutions()?.0 * self.solvable_levels))
    }

    /// The dimension of the kernel, which is the space of plans that change no light. `None` unless
    /// the number of states is prime.
    pub fn nullity(&self) -> Option<usize> {
        self.nullity
    }

    /// The state that all lights end in. `None` unless the target is uniform.
    pub fn level(&self) -> Option<u32> {
        self.level
    }
}

/// Why a puzzle is unsolvable: a weighted sum of the lights, modulo the number of states, that no
/// press changes and that differs between the board and the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    pub(super) weights: Option<Board>,
    /// The number of rows and columns of the puzzle's board.
    pub(super) size: (usize, usize),
    pub(super) explanation: Message,
    pub(super) nullity: Option<usize>,
    pub(super) is_grid: bool,
}

impl Certificate {
    /// The weight of each light. For a uniform target the weights also add up to 0, modulo the
    /// number of states. `None` for counters, where a finished search is the proof.
    pub fn weights(&self) -> Option<&Board> {
        self.weights.as_ref()
    }

    /// An English sentence that says why the puzzle is unsolvable. It calls the lights whose weight
    /// is not 0 *marked*.
    pub fn explanation(&self) -> String {
        self.explanation.text(Locale::English)
    }

    /// The [explanation](Self::explanation) as a message, which can be worded in any supported
    /// language.
    pub fn message(&self) -> &Message {
        &self.explanation
    }

    /// As [`Solution::nullity`].
    pub fn nullity(&self) -> Option<usize> {
        self.nullity
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json { answer: self, with_plan: true }.serialize(serializer)
    }
}

struct Json<'a> {
    answer: &'a Answer,
    with_plan: bool,
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("solvable", &self.answer.solution().is_some())?;
        let ((rows, columns), is_grid) = match self.answer {
            Answer::Fewest(solution) | Answer::BestSoFar(solution) => {
                ((solution.plan.rows(), solution.plan.columns()), solution.is_grid)
            }
            Answer::Unsolvable(certificate) => (certificate.size, certificate.is_grid),
        };
        if is_grid {
            map.serialize_entry("rows", &rows)?;
            map.serialize_entry("columns", &columns)?;
        }
        match self.answer {
            Answer::Fewest(solution) | Answer::BestSoFar(solution) => {
                map.serialize_entry("presses", &solution.presses)?;
                map.serialize_entry("proven", &matches!(self.answer, Answer::Fewest(_)))?;
                map.serialize_entry("lower_bound", &solution.lower_bound)?;
                map.serialize_entry("nullity", &solution.nullity)?;
                map.serialize_entry("solutions", &solution.solutions)?;
                if let Some(level) = solution.level {
                    map.serialize_entry("level", &level)?;
                }
                if self.with_plan {
                    map.serialize_entry("plan", &Cells::of(&solution.plan, is_grid))?;
                }
            }
            Answer::Unsolvable(certificate) => {
                map.serialize_entry("nullity", &certificate.nullity)?;
                let weights = certificate.weights().map(|weights| Cells::of(weights, is_grid));
                map.serialize_entry("certificate", &weights)?;
            }
        }
        map.end()
    }
}

/// Serializes a board, or one of its rows, cell by cell, so that a large board is never copied.
pub(super) enum Cells<'a> {
    Rows(&'a Board),
    Row(&'a Board, usize),
}

impl<'a> Cells<'a> {
    pub(super) fn of(board: &'a Board, is_grid: bool) -> Self {
        if is_grid { Self::Rows(board) } else { Self::Row(board, 0) }
    }
}

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Rows(board) => {
                serializer.collect_seq((0..board.rows()).map(|row| Self::Row(board, row)))
            }
            Self::Row(board, row) => serializer.collect_seq(board.row(row)),
        }
    }
}
