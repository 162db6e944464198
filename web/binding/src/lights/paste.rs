//! Reading pasted text. Only the fields of the paste form affect how it is read, and the settings
//! of the current board do not.

use fewest_core::{
    Setting,
    lights::{Board, Entry, Puzzle, Setup, Target},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Aim, Layout, Lights, check_size, rows_of};
use crate::{
    Result,
    field::{given, whole},
    wording::{label, translate, worded},
};

const MAX_BYTES: usize = 2_000_000;

/// The paste form. Its strings hold the fields as the user typed them.
#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Paste {
    text: String,
    rule: String,
    wrap: bool,
    states: String,
    lit: String,
    symbols: String,
    size: String,
    /// Which puzzle to take if the text holds several, counted from 0.
    pub(super) level: usize,
    format: String,
    counters: bool,
}

#[derive(Serialize, Tsify)]
pub struct Pasted {
    /// The names of the puzzles, if the text holds several. A puzzle with no name has an empty
    /// string.
    names: Vec<String>,
    notes: Vec<String>,
    puzzle: Option<Lights>,
    /// Why the chosen puzzle could not be read. The other puzzles in the text may still be
    /// readable.
    fault: Option<String>,
}

fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.trim().parse().ok().zip(columns.trim().parse().ok())
}

impl Paste {
    /// Validates a stored form. Its fields may hold any text, so a form that deserialises is valid.
    pub fn checked(self) -> Result<Self> {
        Ok(self)
    }

    pub(super) fn setup(&self) -> Result<Setup> {
        let mut setup = given(Setup::new().wrap(self.wrap), "Rules", &self.rule, Setup::rule)?;
        setup = whole(setup, "States", &self.states, Setup::states)?;
        setup = given(setup, "Written as", &self.format, Setup::format)?;
        if self.counters {
            setup = setup.counters();
        }
        if !self.lit.trim().is_empty() {
            setup = setup.lit_symbols(self.lit.trim());
        }
        if !self.symbols.trim().is_empty() {
            setup = setup.symbols(self.symbols.trim());
        }
        if !self.size.trim().is_empty() {
            let (rows, columns) = size(&self.size)
                .ok_or_else(|| translate("Size: expected rows and columns, such as 5x5"))?;
            setup = setup.size(rows, columns);
        }
        Ok(setup)
    }

    pub(super) fn text(&self) -> Result<&str> {
        if self.text.len() > MAX_BYTES {
            return Err(translate(
                "this is too long for the page; the command line takes larger puzzles",
            )
            .into());
        }
        Ok(self.text.trim_start_matches('\u{feff}'))
    }

    pub fn read(self) -> Result<Pasted> {
        let setup = self.setup()?;
        let (mut reader, text) = (setup.reader(), self.text()?);
        let (names, puzzle) = match reader.puzzle_in_text(text) {
            Err(error) if error.fix().is_some_and(|fix| fix.settings() == [Setting::Each]) => {
                let pack = reader.each_in_text(text)?;
                let name = |entry: &Entry| entry.name.clone().unwrap_or_default();
                let chosen = pack.get(self.level).unwrap_or(&pack[0]);
                (pack.iter().map(name).collect(), chosen.puzzle.clone())
            }
            single => (vec![], single),
        };
        let lights = puzzle.map_err(Into::into).and_then(|puzzle| self.lights(&puzzle));
        Ok(Pasted {
            names,
            notes: reader.notes().iter().map(|note| worded(&note.worded(label))).collect(),
            fault: lights.as_ref().err().map(|error| crate::wording::cause(&**error)),
            puzzle: lights.ok(),
        })
    }

    fn lights(&self, puzzle: &Puzzle) -> Result<Lights> {
        let (board, buttons) = (puzzle.board(), puzzle.rule().is_none().then(|| puzzle.buttons()));
        check_size(board.rows(), board.columns(), buttons)?;
        let gains = |button| {
            let mut gains = vec![0; board.rows() * board.columns()];
            puzzle.gains_of(button).into_iter().for_each(|(light, gain)| gains[light] = gain);
            gains
        };
        // Simon Tatham's game Flip draws the state 1 as dark. Its boards are inverted here, so that
        // the page shows what the player sees in Flip.
        let seen = |cell: Option<u32>| cell.map(|state| state ^ u32::from(puzzle.is_inverted()));
        let table = |goal: &Board| {
            rows_of(goal).map(|row| row.map(Option::unwrap_or_default).collect()).collect()
        };
        let (target, goal) = match puzzle.target() {
            Target::Board(goal) => (Aim::Own, table(goal)),
            Target::Uniform => (Aim::Uniform, vec![]),
            Target::Off if !puzzle.is_inverted() => (Aim::Off, vec![]),
            _ => (Aim::On, vec![]),
        };
        Ok(Lights {
            layout: match buttons {
                None => Layout::Grid,
                Some(_) if puzzle.is_grid() => Layout::WiredGrid,
                Some(_) => Layout::Wiring,
            },
            rows: board.rows(),
            columns: board.columns(),
            states: puzzle.states(),
            cells: rows_of(board).map(|row| row.map(seen).collect()).collect(),
            target,
            goal,
            rule: puzzle.rule().cloned().unwrap_or_default().to_string(),
            wrap: self.wrap,
            locked: vec![],
            buttons: buttons.unwrap_or(0),
            gains: (0..buttons.unwrap_or(0)).map(gains).collect(),
            light_names: puzzle.names().lights.clone(),
            button_names: puzzle.names().buttons.clone(),
        })
    }
}
