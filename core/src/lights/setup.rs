//! The settings that turn a board into a puzzle.

use super::{Board, Puzzle, Rule, Target, puzzle::Buttons};
use crate::error::Error;

/// The rules of play. Whatever is not set comes from the file, or else is the classic game's: two
/// states, the cross rule, no wrapping, and all lights off at the end.
///
/// ```
/// use fewest_core::lights::{Setup, Target};
///
/// let puzzle = Setup::new().states(4).target(Target::Uniform).read(b"013\n120\n201")?;
/// assert_eq!(puzzle.solve()?.solution().map(|solution| solution.presses()), Some(8));
/// # Ok::<(), fewest_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub(super) states: Option<u32>,
    pub(super) wrap: bool,
    pub(super) rule: Option<Rule>,
    pub(super) target: Option<Target>,
    pub(super) lit_symbols: Option<String>,
}

impl Setup {
    /// Nothing set.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many states a light turns through: 2 to 256, prime or not.
    pub fn states(self, states: u32) -> Self {
        Self { states: Some(states), ..self }
    }

    /// Whether opposite edges meet.
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Which lights a press reaches.
    pub fn rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    /// What the lights must reach. It overrides a file's own target.
    pub fn target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The symbols that mean lit in a grid. All others but `_` are then dark.
    pub fn lit_symbols(self, symbols: &str) -> Self {
        Self { lit_symbols: Some(symbols.to_owned()), ..self }
    }

    /// The puzzle that starts from this board.
    pub fn puzzle(&self, board: Board) -> Result<Puzzle, Error> {
        let buttons =
            Buttons::Ruled { rule: self.rule.clone().unwrap_or_default(), wrap: self.wrap };
        let target = self.target.clone().unwrap_or_default();
        Puzzle { board, states: self.states.unwrap_or(2), buttons, target }.validated()
    }
}
