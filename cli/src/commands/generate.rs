//! `fewest lights generate`.

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use anyhow::Result;
use serde_json::json;

use super::game::{Game, Size};
use crate::{
    monitor::{TimeLimit, Watch},
    output::{self, Out, Status},
};

const EXAMPLES: &str = "\
Examples:
  fewest lights generate 5x5 --presses 12 --seed 1
  fewest lights generate 61 | fewest lights solve";

/// Print a solvable board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Rows and columns, as in 5x7, or one number for a square
    size: Size,
    /// The board needs exactly this many presses; without it, all solvable boards are equally likely
    #[arg(long, value_name = "N")]
    presses: Option<u64>,
    /// The same seed gives the same board [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    game: Game,
    /// Print one JSON object, with the board and its seed
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let Size { rows, columns } = self.size;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let board = self.game.setup().generate(rows, columns, self.presses, seed)?;
        match &board {
            _ if self.json => {
                let cells = board.as_ref().map(|board| {
                    (0..rows).map(|row| board.row(row).collect()).collect::<Vec<Vec<_>>>()
                });
                output::json(out, &json!({ "board": cells, "seed": seed.to_string() }))?;
            }
            Some(board) => self.game.print(out, board)?,
            None => {}
        }
        if board.is_none() {
            let watch = Watch::new(TimeLimit::Fixed(Duration::from_secs(2)));
            let hardest = self.game.setup().hardest(rows, columns, seed, &watch)?;
            let (found, most) = (hardest.presses(), hardest.upper_bound());
            output::note(match self.presses > Some(most) {
                true if hardest.is_proven() => {
                    format!("The most that a {rows}×{columns} board needs is {most} presses.")
                }
                true => format!(
                    "No {rows}×{columns} board needs more than {most} presses, and the hardest that was found needs {found}."
                ),
                false => format!(
                    "Found no {rows}×{columns} board that provably needs so many presses. Try a lower --presses, or `fewest lights hardest`."
                ),
            });
        }
        Ok(Status::answered_if(board.is_some()))
    }
}
