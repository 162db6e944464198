//! A validated puzzle: lights, buttons and a target.

use std::{borrow::Cow, fmt, str::FromStr};

use super::{Board, Names, Rule, limits, wiring::Wiring};
use crate::{
    Setting,
    algebra::Bits,
    error::{Error, Result, quote, refuse},
    message::{Message, say},
};

/// The state that the lights must reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// All 0.
    #[default]
    Off,
    /// All 1.
    On,
    /// All in this state.
    Level(u32),
    /// All equal, at whichever level takes the fewest presses.
    Uniform,
    /// The lights must match this board, which must have the puzzle's size and holes.
    Board(Board),
}

impl FromStr for Target {
    type Err = Error;

    /// Reads `off`, `on` or `uniform`.
    fn from_str(word: &str) -> Result<Self> {
        match word.trim().to_lowercase().as_str() {
            "off" => Ok(Self::Off),
            "on" => Ok(Self::On),
            "uniform" => Ok(Self::Uniform),
            _ => refuse!(say::not_a_target(quote(word))),
        }
    }
}

impl fmt::Display for Target {
    /// Writes `off`, `on`, `uniform`, the number of the level, or the target board.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Off => f.pad("off"),
            Self::On => f.pad("on"),
            Self::Level(level) => level.fmt(f),
            Self::Uniform => f.pad("uniform"),
            Self::Board(board) => board.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Buttons {
    /// Each cell is a button, and one rule says which lights every button reaches.
    Ruled { rule: Rule, wrap: bool },
    /// Each cell is a button, with its own list of the lights that it reaches.
    OnCells(Wiring),
    /// The buttons are a list that is separate from the lights, and not cells of a grid.
    Listed(Wiring),
}

/// A Lights Out puzzle of any kind, made by a [`Setup`](super::Setup).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) board: Board,
    pub(super) states: u32,
    pub(super) buttons: Buttons,
    pub(super) target: Target,
    /// The cells that cannot be pressed, ascending.
    pub(super) locked: Vec<usize>,
    pub(super) is_inverted: bool,
    pub(super) names: Option<Box<Names>>,
}

impl Puzzle {
    pub(super) fn validated(self) -> Result<Self> {
        limits::check_states(self.states)?;
        self.check_values(&self.board, say::the_board())?;
        if self.levels().start >= self.states {
            refuse!(Settings: say::target_too_high(self.target, self.states));
        }
        if self.is_counting() {
            limits::check_counters(self.board.cells().max(self.buttons()))?;
            if self.target == Target::Uniform {
                let cause = say::counters_not_uniform();
                return Err(Error::in_settings(cause, say::give_the_number(), &[Setting::Target]));
            }
        }
        if let Target::Board(target) = &self.target {
            let size = |board: &Board| format!("{}×{}", board.rows(), board.columns());
            if (target.rows(), target.columns()) != (self.board.rows(), self.board.columns()) {
                refuse!(Settings: say::target_size_differs(size(target), size(&self.board)));
            }
            if target.holes() != self.board.holes() {
                refuse!(Settings: say::target_holes_differ());
            }
            self.check_values(target, say::the_target())?;
        }
        if let Buttons::Ruled { rule, wrap } = &self.buttons
            && !self.is_plain()
        {
            if *wrap && rule.is_hex() && self.board.rows() % 2 == 1 {
                let cause = say::odd_staggered_rows();
                return Err(Error::in_settings(cause, say::add_a_row(), &[Setting::Wrap]));
            }
            let reach = rule.reach(self.board.rows(), self.board.columns());
            limits::check_other_board(self.board.cells(), reach)?;
        }
        Ok(self)
    }

    fn check_values(&self, board: &Board, name: Message) -> Result<()> {
        let (largest, states) = (board.max(), self.states);
        if largest >= states {
            let cause = say::state_too_high(name, largest, states);
            return Err(Error::in_settings(cause, say::give_more_states(), &[Setting::States]));
        }
        Ok(())
    }

    pub(super) fn named(self, names: Names) -> Self {
        Self { names: (names != Names::default()).then(|| names.into()), ..self }
    }

    /// The names that the puzzle's input gives to its lights, buttons and states.
    pub fn names(&self) -> &Names {
        static NONE: Names =
            Names { lights: vec![], buttons: vec![], symbols: vec![], lit_and_dark: None };
        self.names.as_deref().unwrap_or(&NONE)
    }

    /// The lights as they start.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many states a light cycles through.
    pub fn states(&self) -> u32 {
        self.states
    }

    /// Whether the lights are [counters](super::Setup::counters).
    pub fn is_counting(&self) -> bool {
        self.states == limits::COUNTER_STATES
    }

    /// What the lights must reach.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The rule that says which lights a press reaches. `None` if each button lists its own lights.
    pub fn rule(&self) -> Option<&Rule> {
        if let Buttons::Ruled { rule, .. } = &self.buttons { Some(rule) } else { None }
    }

    /// Whether each cell is a button. If not, lights and buttons are two separate lists.
    pub fn is_grid(&self) -> bool {
        !matches!(self.buttons, Buttons::Listed(_))
    }

    /// The number of buttons. On a grid it is the number of cells, holes included.
    pub fn buttons(&self) -> usize {
        match &self.buttons {
            Buttons::Listed(wiring) => wiring.buttons(),
            _ => self.board.cells(),
        }
    }

    /// Whether a button exists, and is neither a hole nor locked. Buttons count from 0, row by row.
    pub fn can_press(&self, button: usize) -> bool {
        button < self.buttons()
            && !(self.is_grid() && self.board.is_hole(button))
            && self.locked.binary_search(&button).is_err()
    }

    /// Whether the game draws state 1 dark and state 0 lit, as Simon Tatham's Flip does.
    pub fn is_inverted(&self) -> bool {
        self.is_inverted
    }

    /// The lights that a button reaches, ascending. Both count from 0, row by row.
    /// A button that [cannot be pressed](Self::can_press) reaches none.
    pub fn lights_of(&self, button: usize) -> Vec<usize> {
        let mut lights = vec![];
        self.each_light(button, |light| lights.push(light));
        lights.sort_unstable();
        lights.dedup();
        lights
    }

    /// The [lights of a button](Self::lights_of), each with what a press adds to it.
    pub fn gains_of(&self, button: usize) -> Vec<(usize, u32)> {
        match &self.buttons {
            Buttons::Listed(wiring) if self.can_press(button) => wiring.gains_of(button).collect(),
            _ => self.lights_of(button).into_iter().map(|light| (light, 1)).collect(),
        }
    }

    pub(super) fn each_light(&self, button: usize, mut visit: impl FnMut(usize)) {
        match &self.buttons {
            _ if !self.can_press(button) => {}
            Buttons::Ruled { rule, wrap } => {
                rule.each_cell((self.board.rows(), self.board.columns()), *wrap, button, |cell| {
                    if !self.board.is_hole(cell) {
                        visit(cell);
                    }
                });
            }
            Buttons::OnCells(wiring) | Buttons::Listed(wiring) => {
                wiring.lights_of(button).for_each(visit)
            }
        }
    }

    /// Whether the puzzle has two states, the cross rule, no holes, no locked cells and no
    /// wrapping.
    pub(super) fn is_plain(&self) -> bool {
        let plain_buttons = Buttons::Ruled { rule: Rule::default(), wrap: false };
        self.states == 2
            && self.board.holes().is_none()
            && self.locked.is_empty()
            && self.buttons == plain_buttons
    }

    pub(super) fn wiring(&self) -> Cow<'_, Wiring> {
        if let Buttons::OnCells(wiring) | Buttons::Listed(wiring) = &self.buttons
            && self.locked.is_empty()
        {
            return Cow::Borrowed(wiring);
        }
        let (mut wiring, mut lights) = (Wiring::new(), vec![]);
        for button in 0..self.buttons() {
            self.each_light(button, |light| lights.push(light as u32));
            wiring.push(&mut lights);
        }
        Cow::Owned(wiring)
    }

    /// Builds a plan in which each button is pressed `presses(button)` times.
    pub(super) fn plan(&self, presses: impl FnMut(usize) -> u32) -> Board {
        if self.is_grid() {
            return self.board.refilled(presses);
        }
        Board::from_values(1, self.buttons(), (0..self.buttons()).map(presses).collect())
    }

    /// The levels that the lights may end at. A target board counts as level 0.
    pub(super) fn levels(&self) -> std::ops::Range<u32> {
        match self.target {
            Target::Off | Target::Board(_) => 0..1,
            Target::On => 1..2,
            Target::Level(level) => level..level.saturating_add(1),
            Target::Uniform => 0..self.states,
        }
    }

    /// What must be added to each light to bring it to the target at this level.
    pub(super) fn change(&self, level: u32) -> Cow<'_, Board> {
        let (board, states) = (&self.board, self.states);
        let target = if let Target::Board(target) = &self.target { Some(target) } else { None };
        if let (2, Some(lit)) = (states, board.plain_bits()) {
            let mut change = match target.and_then(Board::plain_bits) {
                Some(wanted) => wanted.clone(),
                None if level == 0 => return Cow::Borrowed(board),
                None => Bits::filled(board.cells()),
            };
            change.xor(lit);
            return Cow::Owned(Board::from_bits(board.rows(), board.columns(), change));
        }
        let wanted = |cell: usize| target.map_or(level, |target| target.value(cell));
        Cow::Owned(board.refilled(|cell| (wanted(cell) + states - board.value(cell)) % states))
    }
}
