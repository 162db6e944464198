//! `fewest lights chase`.

use anyhow::Result;

use super::game::{Game, Size};
use crate::{
    draw,
    output::{self, Out, Status},
};

/// Print the table to memorise for solving boards of a size by hand
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fewest lights chase 5", allow_negative_numbers = true)]
pub struct Args {
    /// Rows and columns, as in 5x7, or one number for a square
    size: Size,
    #[command(flatten)]
    game: Game,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let table = self.game.setup().chase_table(self.size.rows, self.size.columns)?;
        if self.json {
            output::json(out, &table)?;
        } else {
            draw::players::chase(out, &table, self.size.columns, self.game.states())?;
        }
        Ok(Status::Answered)
    }
}
