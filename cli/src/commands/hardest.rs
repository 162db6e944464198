//! `fewest lights hardest`.

use anyhow::Result;

use super::game::{Game, Size};
use crate::{
    draw, interrupt,
    monitor::{TimeLimit, Watch},
    output::{self, Out, Status},
};

const EXAMPLES: &str = "\
Examples:
  fewest lights hardest 5
  fewest lights hardest 19 --time-limit 10";

/// Find the solvable board of a size that needs the most presses
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Rows and columns, as in 5x7, or one number for a square
    size: Size,
    #[command(flatten)]
    game: Game,
    /// It chooses among boards that are equally hard
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Seconds until the hardest board so far is given, or none; auto is 60
    #[arg(long, value_name = "S", default_value = "auto")]
    time_limit: TimeLimit,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        interrupt::install()?;
        let (Size { rows, columns }, watch) = (self.size, Watch::new(self.time_limit));
        let hardest = self.game.setup().hardest(rows, columns, self.seed, &watch)?;
        drop(watch);
        if self.json {
            output::json(out, &hardest)?;
        } else {
            draw::players::hardest(out, &hardest)?;
            self.game.print(out, hardest.board())?;
        }
        Ok(if hardest.is_proven() { Status::Answered } else { Status::NotProven })
    }
}
