//! `fewest display`.

use anyhow::{Context, Result, bail};
use fewest_core::{
    Natural,
    display::{Display, Faults, Font, Frame, FrameFormat, Kind, Recovery},
};

use super::Configure;
use crate::{
    draw,
    output::{self, Out, Status},
};

const MISREAD_EXAMPLES: &str = "\
Examples:
  fewest display misread 35 --min 1 --max 48 --faults 5
  fewest display misread 08:59 --clock --kind dead --faults 2";

const RECOVER_EXAMPLES: &str = "\
Segments: a top, b upper right, c lower right, d bottom, e lower left, f upper left, g middle.

Examples:
  fewest display recover 'acfg bc' --kind dead
  fewest display recover '5b 30' --bits abcdefg --faults 1
  fewest display recover 'bc abcf' 'bc bc' 'bc abg' --step 1";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count and draw the other readings that faults can turn a reading into
    #[command(after_help = MISREAD_EXAMPLES, allow_negative_numbers = true)]
    Misread {
        /// The true reading: digits, or HH:MM with --clock
        reading: String,
        #[command(flatten)]
        model: Model,
    },
    /// Find the true readings of a faulty display, and its broken segments
    #[command(after_help = RECOVER_EXAMPLES, allow_negative_numbers = true)]
    Recover(Recover),
    /// Draw a font, the flips between its digits, and the pairs that one fault confuses
    #[command(after_help = "Examples:\n  fewest display font\n  fewest display font 7447 --json")]
    Font {
        /// standard, 7447, hooked, or ten glyphs separated by commas
        #[arg(default_value = "standard")]
        font: Font,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub struct Model {
    /// The number of digits [default: as many as the input or --max has]
    #[arg(long, value_name = "K")]
    digits: Option<usize>,
    /// The lowest valid reading [default: 0]
    #[arg(long, value_name = "A")]
    min: Option<Natural>,
    /// The highest valid reading [default: all nines]
    #[arg(long, value_name = "B")]
    max: Option<Natural>,
    /// The most faulty segments, or any [default: 1 for misread, the fewest needed for recover]
    #[arg(long, value_name = "P")]
    faults: Option<Faults>,
    /// Only readings that need exactly P faults
    #[arg(long)]
    exactly: bool,
    /// Which faults occur: any, dead (always dark) or stuck (always lit)
    #[arg(long, default_value = "any")]
    kind: Kind,
    /// standard, 7447, hooked, or ten glyphs separated by commas
    #[arg(long, default_value = "standard")]
    font: Font,
    /// Leading zeros are dark
    #[arg(long)]
    blank_zeros: bool,
    /// The valid readings are 00:00 to 23:59
    #[arg(long)]
    clock: bool,
    /// How many readings to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    list: usize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Recover {
    /// What the display shows at one moment. Separate its digits with spaces, commas or colons; each
    /// is segment letters, off, a hex byte (0x6d) or seven bits
    #[arg(value_name = "FRAME", required = true)]
    frames: Vec<String>,
    /// The segments' bits, most significant first: abcdefg for a MAX7219, dcegbfa for ssocr
    /// [default: gfedcba]
    #[arg(long, value_name = "ORDER")]
    bits: Option<String>,
    /// A 0 bit is lit
    #[arg(long)]
    active_low: bool,
    /// What the true reading gains from frame to frame
    #[arg(long, value_name = "S", default_value_t = 0)]
    step: i64,
    #[command(flatten)]
    model: Model,
}

impl Model {
    fn display(&self, default_faults: Option<Faults>) -> Result<Display> {
        let faults = match (self.faults.or(default_faults), self.exactly) {
            (Some(Faults::AtMost(count)), true) => Some(Faults::Exactly(count)),
            (Some(_), true) => bail!("--exactly needs a number for --faults, not `any`"),
            (faults, _) => faults,
        };
        Ok(Display::new()
            .given(self.digits, Display::digits)
            .given(self.min.clone(), Display::min)
            .given(self.max.clone(), Display::max)
            .given(faults, Display::faults)
            .kind(self.kind)
            .font(self.font)
            .blank_zeros(self.blank_zeros)
            .clock(self.clock)
            .list(self.list))
    }
}

impl Command {
    pub fn run(self, out: &mut Out) -> Result<Status> {
        match self {
            Self::Recover(recover) => return recover.run(out),
            Self::Misread { reading, model } => {
                let display = model.display(Some(Faults::AtMost(1)))?;
                let readings = display.misread(&reading)?;
                if model.json {
                    output::json(out, &readings)?;
                } else {
                    draw::display::misreadings(out, &display.show(&reading)?, &readings)?;
                }
            }
            Self::Font { font, json: true } => output::json(out, &font)?,
            Self::Font { font, json: false } => draw::display::font(out, &font)?,
        }
        Ok(Status::Answered)
    }
}

impl Recover {
    fn run(self, out: &mut Out) -> Result<Status> {
        let mut format = FrameFormat::new().active_low(self.active_low);
        if let Some(order) = &self.bits {
            format = format.bit_order(order)?;
        }
        let display = self.model.display(None)?.step(self.step);
        let frames = self.parse(&format)?;
        let recovery = display.recover(&frames)?;
        let suggestions = self.better_formats(&format, display, &recovery);
        if self.model.json {
            output::json(out, &recovery)?;
            suggestions.iter().for_each(output::note);
        } else {
            draw::display::recovery(out, &frames[0], &recovery)?;
            suggestions.iter().try_for_each(|suggestion| writeln!(out, "{suggestion}"))?;
        }
        if recovery.segments().is_none() && frames.len() > 1 && frames[0].glyphs().len() == 1 {
            output::note("If these are the digits of one frame, put them in one quoted argument.");
        }
        Ok(Status::answered_if(recovery.segments().is_some()))
    }

    fn parse(&self, format: &FrameFormat) -> Result<Vec<Frame>> {
        let parse = |(number, text): (usize, &String)| {
            format.parse(text).with_context(|| format!("frame {number}"))
        };
        (1..).zip(&self.frames).map(parse).collect()
    }

    /// Other bit orders and polarities that fit where this one does not, or fit with no faults.
    fn better_formats(
        &self,
        format: &FrameFormat,
        display: Display,
        recovery: &Recovery,
    ) -> Vec<String> {
        let fewest_faults = |recovery: &Recovery| {
            recovery.readings().by_faults().iter().position(|count| *count > 0.into())
        };
        let display = match fewest_faults(recovery) {
            Some(0) => return vec![],
            Some(_) => display.faults(Faults::AtMost(0)).list(1),
            None => display.list(1),
        };
        let fitting = format
            .alternatives(self.frames.iter().map(String::as_str))
            .into_iter()
            .filter_map(|(options, format)| {
                let recovery = display.recover(&self.parse(&format).ok()?).ok()?;
                let best = recovery.readings().listed().first()?;
                let (reading, faults) =
                    (draw::shortened(best.text()), draw::counted(best.faults(), "fault", "faults"));
                Some((
                    best.faults(),
                    format!("With {options}, the frames read {reading} with {faults}."),
                ))
            });
        let mut fitting: Vec<_> = fitting.collect();
        fitting.sort_by_key(|(faults, _)| *faults);
        let fewest = fitting.first().map(|(faults, _)| *faults);
        fitting
            .into_iter()
            .filter(|(faults, _)| Some(*faults) == fewest)
            .map(|(_, sentence)| sentence)
            .collect()
    }
}
