//! `fewest remote`.

use std::path::Path;

use anyhow::{Context, Result};
use fewest_core::{
    Natural,
    remote::{Answer, Channels, Keys, Remote},
};

use super::Configure;
use crate::{
    draw::{BAD, STRONG, counted, paint},
    input,
    output::{self, Out, Status},
};

const EXAMPLES: &str = "\
Examples:
  fewest remote 5457 --from 100 --broken 6,7,8
  fewest remote 98 --from 2 --min 1 --max 99 --wrap --broken 8,9
  fewest remote 11 --channels 2,4,7-13 --broken 1,down --confirm";

/// Find the fewest keys that reach a channel on a broken remote
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// The channel to reach; - reads it from standard input
    target: String,
    /// The current channel; without it, a channel must be typed first
    #[arg(long, value_name = "CHANNEL")]
    from: Option<Natural>,
    /// Broken keys: digits, up (+) and down (-), as in 6,7,8 or 6-8,up
    #[arg(long, value_name = "KEYS", allow_hyphen_values = true)]
    broken: Option<Keys>,
    /// The lowest channel [default: 0]
    #[arg(long, value_name = "CHANNEL")]
    min: Option<Natural>,
    /// The highest channel [default: none]
    #[arg(long, value_name = "CHANNEL")]
    max: Option<Natural>,
    /// Only these channels exist, as in 2,4,7-13; up and down step through them in ascending order
    #[arg(long, value_name = "LIST")]
    channels: Option<String>,
    /// Up from the last channel goes to the first, and down the other way
    #[arg(long)]
    wrap: bool,
    /// Typing ends with one more press, OK
    #[arg(long)]
    confirm: bool,
    /// Exactly this many digits must be typed, with leading zeros
    #[arg(long, value_name = "N")]
    width: Option<usize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        let target = self.target().context("TARGET")?;
        let channels =
            self.channels.as_deref().map(str::parse).transpose().context("--channels")?;
        if self.channels.is_some_and(|list| !Channels::is_written_in_order(&list)) {
            output::note(
                "note: up and down step through --channels in ascending order, not as listed",
            );
        }
        let answer = Remote::new()
            .given(self.from, Remote::current)
            .given(self.broken, Remote::broken)
            .given(self.min, Remote::min)
            .given(self.max, Remote::max)
            .given(channels, Remote::channels)
            .given(self.width, Remote::width)
            .wrap(self.wrap)
            .confirm(self.confirm)
            .route(&target)?;
        match &answer {
            Answer::Reachable(route) if !self.json => {
                writeln!(
                    out,
                    "{}: {route}",
                    paint(STRONG, counted(route.presses(), "press", "presses"))
                )?;
            }
            Answer::Unreachable(reason) if !self.json => writeln!(
                out,
                "{} {}.",
                paint(BAD, "Unreachable:"),
                crate::wording::english(reason)
            )?,
            _ => output::json(out, &answer)?,
        }
        Ok(Status::answered_if(matches!(answer, Answer::Reachable(_))))
    }

    /// The target channel, from the argument or from standard input. Standard input is allowed
    /// because a channel may have far more digits than the system permits in an argument.
    fn target(&self) -> Result<Natural> {
        let path = Path::new(&self.target);
        if !input::is_stdin(path) {
            return Ok(self.target.parse()?);
        }
        Ok(encoding_rs::UTF_8.decode(&input::read(path, input::MAX_NUMBER_BYTES)?).0.parse()?)
    }
}
