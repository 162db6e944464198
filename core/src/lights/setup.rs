//! The settings that turn a board into a puzzle.

use super::{Board, Format, Puzzle, Rule, Target, limits, puzzle::Buttons, wiring::Wiring};
use crate::{
    Setting,
    error::{Error, Result, refuse},
    message::{Message, say},
};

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub(super) states: Option<u32>,
    pub(super) wrap: bool,
    pub(super) rule: Option<Rule>,
    pub(super) target: Option<Target>,
    pub(super) locked: Vec<(usize, usize)>,
    pub(super) lit_symbols: Option<String>,
    pub(super) symbols: Option<String>,
    pub(super) size: Option<(usize, usize)>,
    pub(super) format: Option<Format>,
}

impl Setup {
    /// A setup in which nothing is set.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many states a light cycles through: 2 to 256, prime or not.
    pub fn states(self, states: u32) -> Self {
        Self { states: Some(states), ..self }
    }

    /// Makes the lights counters, in place of a number of states. Counters count up and never wrap,
    /// and must end exactly at the target.
    ///
    /// ```
    /// let machine = b"[..] (0) (0,1) (1) {500,300}";
    /// let answer = fewest_core::lights::Setup::new().counters().read(machine)?.solve()?;
    /// assert_eq!(answer.solution().map(|solution| solution.presses()), Some(500));
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn counters(self) -> Self {
        self.states(limits::COUNTER_STATES)
    }

    pub(super) fn is_counting(&self) -> bool {
        self.states == Some(limits::COUNTER_STATES)
    }

    /// Whether the board wraps round, so that opposite edges are neighbours.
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

    /// The symbols that mean lit in a grid. All other cells but `_` are then dark.
    pub fn lit_symbols(self, symbols: &str) -> Self {
        Self { lit_symbols: Some(symbols.to_owned()), ..self }
    }

    /// The symbol for each state, from 0 up: single characters such as `YRG` or `1234`, or words
    /// separated by commas. This also sets the number of states.
    pub fn symbols(self, symbols: &str) -> Self {
        Self { symbols: Some(symbols.to_owned()), ..self }
    }

    /// The size of the boards that are read. With a size, a single line of cells is folded into
    /// rows, a pack is cut into boards of that size, and a spreadsheet's blank cells are read as
    /// dark.
    pub fn size(self, rows: usize, columns: usize) -> Self {
        Self { size: Some((rows, columns)), ..self }
    }

    /// The format to read. By default it is detected from the content.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Locks a cell, so that it is still a light but cannot be pressed. Rows and columns count
    /// from 0. On a hex board, column 0 is the first light of the row.
    pub fn locked(mut self, row: usize, column: usize) -> Self {
        self.locked.push((row, column));
        self
    }

    /// The puzzle that starts from this board.
    pub fn puzzle(&self, board: Board) -> Result<Puzzle> {
        let rule = self.rule.clone().unwrap_or_default();
        self.assemble(board, Buttons::Ruled { rule, wrap: self.wrap })
    }

    /// The puzzle whose buttons each add 1 to the lights that they list, counted from 0.
    /// The rule and wrapping must not be set.
    ///
    /// ```
    /// let puzzle = fewest_core::lights::Setup::new().wiring(&[1, 1, 0], &[vec![0, 1, 2], vec![2]])?;
    /// assert_eq!(puzzle.solve()?.solution().map(|solution| solution.presses()), Some(2));
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn wiring(&self, lights: &[u32], buttons: &[Vec<usize>]) -> Result<Puzzle> {
        limits::check_connections(buttons.iter().map(|lights| lights.len() as u64).sum())?;
        let mut sorted = vec![];
        self.listed(lights, buttons, |wiring, reached| {
            if let Some(light) = reached.iter().find(|&&light| light >= lights.len()) {
                refuse!(say::light_out_of_range(light, lights.len()));
            }
            sorted.extend(reached.iter().map(|&light| light as u32));
            wiring.push(&mut sorted);
            Ok(())
        })
    }

    /// The puzzle whose buttons are the `rows` of a matrix. A row says what one press adds to each
    /// light, modulo the number of states. The rule and wrapping must not be set.
    pub fn matrix(&self, lights: &[u32], rows: &[Vec<i64>]) -> Result<Puzzle> {
        let states = self.states.unwrap_or(2);
        limits::check_states(states)?;
        self.listed(lights, rows, |wiring, gains| {
            if gains.len() != lights.len() {
                refuse!(say::gains_and_lights_differ(gains.len(), lights.len()));
            }
            if self.is_counting() && gains.iter().any(|gain| !(0..states.into()).contains(gain)) {
                refuse!(say::gain_too_large(states - 1));
            }
            wiring.push_gains(gains.iter().map(|gain| gain.rem_euclid(states.into()) as u32));
            limits::check_connections(wiring.connections())
        })
    }

    fn listed<B>(
        &self,
        lights: &[u32],
        buttons: &[B],
        mut add: impl FnMut(&mut Wiring, &B) -> Result<()>,
    ) -> Result<Puzzle> {
        let mut wiring = Wiring::new();
        for (number, button) in (1..).zip(buttons) {
            add(&mut wiring, button).map_err(|error| error.in_part(say::button_number(number)))?;
        }
        self.wired(Board::from_values(1, lights.len(), lights.to_vec()), wiring)
    }

    pub(super) fn wired(&self, lights: Board, wiring: Wiring) -> Result<Puzzle> {
        limits::check_wired(lights.cells(), say::lights())?;
        limits::check_wired(wiring.buttons(), say::buttons())?;
        limits::check_connections(wiring.connections())?;
        self.refuse(
            &[Setting::Rule, Setting::Wrap, Setting::Locked],
            say::wiring_lists_its_buttons(),
        )?;
        self.assemble(lights, Buttons::Listed(wiring))
    }

    pub(super) fn assemble(&self, board: Board, buttons: Buttons) -> Result<Puzzle> {
        self.assemble_with(board, buttons, self.states.unwrap_or(2))
    }

    pub(super) fn assemble_with(
        &self,
        board: Board,
        buttons: Buttons,
        states: u32,
    ) -> Result<Puzzle> {
        let mut locked = self
            .locked
            .iter()
            .map(|&place| self.locked_cell(&board, place))
            .collect::<Result<Vec<_>>>()?;
        locked.sort_unstable();
        locked.dedup();
        let target = self.target.clone().unwrap_or_default();
        Puzzle { board, states, buttons, target, locked, is_inverted: false, names: None }
            .validated()
    }

    fn locked_cell(&self, board: &Board, (row, column): (usize, usize)) -> Result<usize> {
        let indent =
            if self.is_hex() { board.row(row).take_while(Option::is_none).count() } else { 0 };
        if board.get(row, column.saturating_add(indent)).is_none() {
            let (row, column) = (row.saturating_add(1), column.saturating_add(1));
            let cause = say::no_light_to_lock(board.rows(), board.columns(), row, column);
            return Err(Error::in_settings(cause, say::lock_another_cell(), &[Setting::Locked]));
        }
        Ok(row * board.columns() + indent + column)
    }

    pub(super) fn is_hex(&self) -> bool {
        self.rule.as_ref().is_some_and(Rule::is_hex)
    }

    pub(super) fn has(&self, setting: Setting) -> bool {
        match setting {
            Setting::Rule => self.rule.is_some(),
            Setting::Wrap => self.wrap,
            Setting::Locked => !self.locked.is_empty(),
            Setting::Target => self.target.is_some(),
            Setting::LitSymbols => self.lit_symbols.is_some(),
            Setting::Symbols => self.symbols.is_some(),
            Setting::Size => self.size.is_some(),
            _ => false,
        }
    }

    pub(super) fn require_states(&self, states: u32, cause: Message) -> Result<()> {
        if self.is_counting() {
            let cause = say::counters_have_no_states(states);
            return Err(Error::in_settings(cause, say::leave_one_out(), &[Setting::Counters]));
        }
        if self.states.is_some_and(|own| own != states) {
            return Err(Error::in_settings(cause, say::leave_states_out(), &[Setting::States]));
        }
        Ok(())
    }

    pub(super) fn require_size(&self, rows: usize, columns: usize) -> Result<()> {
        if self.size.is_some_and(|size| size != (rows, columns)) {
            let cause = say::board_has_own_size(rows, columns);
            return Err(Error::in_settings(cause, say::leave_size_out(), &[Setting::Size]));
        }
        Ok(())
    }

    /// Fails if a setting that applies only to drawn boards (symbols or a size) is set, or if the
    /// number of states that is set differs from `own`, which is the file's number.
    pub(super) fn refuse_drawing(&self, cause: Message, own: Option<u32>) -> Result<()> {
        self.refuse(&[Setting::LitSymbols, Setting::Symbols, Setting::Size], cause.clone())?;
        own.map_or(Ok(()), |states| self.require_states(states, cause))
    }

    /// Fails if any of `settings` is set. `cause` says why the setting would have no effect.
    pub(super) fn refuse(&self, settings: &[Setting], cause: Message) -> Result<()> {
        match settings.iter().find(|&&setting| self.has(setting)) {
            Some(&setting) => Err(Error::in_settings(cause, say::leave_setting_out(), &[setting])),
            None => Ok(()),
        }
    }
}
