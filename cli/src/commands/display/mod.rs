//! `fewest display`.

mod frames;

use anyhow::{Result, bail, ensure};
use fewest_core::display::{Bound, Display, Faults, Font, Kind, Recovery, Suggestion};
use serde_json::json;

use self::frames::Notation;
use super::Configure;
use crate::{
    draw,
    output::{self, Out, Status},
    wording,
};

const MISREAD_EXAMPLES: &str = "\
Examples:
  fewest display misread 35 --min 1 --max 48 --faults 5
  fewest display misread 08:59 --clock --kind dead --faults 2";

const RECOVER_EXAMPLES: &str = "\
Segments: a top, b upper right, c lower right, d bottom, e lower left, f upper left, g middle, p point.

Examples:
  fewest display recover 'acfg bc' --kind dead
  fewest display recover 723 --kind stuck --max 199
  fewest display recover 6b:80:24 --bits dcegbfa
  fewest display recover 'bc abcf' 'bc bc' 'bc abg' --step 1";

const DIAGNOSE_EXAMPLES: &str = "\
Segments: a top, b upper right, c lower right, d bottom, e lower left, f upper left, g middle, p point.

Examples:
  fewest display diagnose --sent 123456 --seen 321654
  fewest display diagnose --sent 20 --seen 'abdef abcdeg' --sent 88 --seen 88";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find why a display shows something other than what was sent
    #[command(after_help = DIAGNOSE_EXAMPLES, args_override_self = true)]
    Diagnose(Diagnose),
    /// Count and draw the other readings that faults can turn a reading into
    #[command(after_help = MISREAD_EXAMPLES, allow_negative_numbers = true)]
    Misread {
        /// The true reading: digits with any sign and point, or HH:MM with --clock
        reading: String,
        /// Print only how many there are, which is far quicker with --faults any
        #[arg(long, conflicts_with = "list")]
        count: bool,
        #[command(flatten)]
        model: Model,
    },
    /// Find the true readings of a faulty display, and its broken segments
    #[command(after_help = RECOVER_EXAMPLES, allow_negative_numbers = true, args_override_self = true)]
    Recover(Recover),
    /// Draw a font, the flips between its digits, and the pairs that one fault confuses
    #[command(after_help = "Examples:\n  fewest display font\n  fewest display font 7447 --json")]
    Font {
        /// standard, 7447, hooked, plain-6, plain-9, or ten glyphs separated by commas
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
    /// The lowest valid reading, in the reading's own units [default: 0]
    #[arg(long, value_name = "A")]
    min: Option<Bound>,
    /// The highest valid reading [default: all nines]
    #[arg(long, value_name = "B")]
    max: Option<Bound>,
    /// The most faulty segments, or any [default: 1 for misread, the fewest needed for recover]
    #[arg(long, value_name = "P")]
    faults: Option<Faults>,
    /// Only readings that need exactly P faults
    #[arg(long)]
    exactly: bool,
    /// Which faults occur: any, dead (always dark) or stuck (always lit)
    #[arg(long, default_value = "any")]
    kind: Kind,
    /// standard, 7447, hooked, plain-6, plain-9, or ten glyphs separated by commas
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
    /// What the display shows at one moment: a number as you see it, or for each digit its segments'
    /// letters, off, a byte (0x6d, 0b01101101) or seven bits. - reads lines or drawn digits from standard input
    #[arg(value_name = "FRAME", required = true)]
    frames: Vec<String>,
    #[command(flatten)]
    notation: Notation,
    /// A minus sign may lead the reading
    #[arg(long)]
    signed: bool,
    /// The seven wires are in an unknown order, the same for all digits
    #[arg(long)]
    scrambled: bool,
    /// What the true reading gains from frame to frame
    #[arg(long, value_name = "S", default_value_t = 0)]
    step: i64,
    #[command(flatten)]
    model: Model,
}

#[derive(clap::Args)]
pub struct Diagnose {
    /// What was sent, written as a frame of `recover`; repeat it for more tests
    #[arg(long, value_name = "FRAME", required = true, allow_hyphen_values = true)]
    sent: Vec<String>,
    /// What the display showed then; _ is a dark digit
    #[arg(long, value_name = "FRAME", required = true, allow_hyphen_values = true)]
    seen: Vec<String>,
    #[command(flatten)]
    notation: Notation,
    /// The digits go through a decoder, such as the 7447 or the CD4511
    #[arg(long)]
    bcd: bool,
    /// The font of characters and of the table: standard, 7447, hooked, plain-6, plain-9, or ten glyphs
    #[arg(long, default_value = "standard")]
    font: Font,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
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
            Self::Diagnose(diagnose) => return diagnose.run(out),
            Self::Recover(recover) => return recover.run(out),
            Self::Misread { reading, count: true, model } => {
                let count = model.display(Some(Faults::AtMost(1)))?.count_misreadings(&reading)?;
                if model.json {
                    output::json(out, &json!({ "count": count }))?;
                } else {
                    writeln!(out, "{count}")?;
                }
            }
            Self::Misread { reading, count: false, model } => {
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

#[derive(serde::Serialize)]
struct WithSuggestions<'a> {
    #[serde(flatten)]
    recovery: &'a Recovery,
    suggestions: Vec<serde_json::Value>,
}

impl Recover {
    fn run(self, out: &mut Out) -> Result<Status> {
        let frames = frames::read(&self.frames, &self.notation.format(self.model.font)?, "frame")?;
        let display =
            self.model.display(None)?.step(self.step).signed(self.signed).scrambled(self.scrambled);
        let recovery = display.recover(&frames)?;
        if self.model.json {
            let spelt = |own: &Suggestion| {
                let options = own.worded(wording::option).join(" ");
                json!({ "options": options, "text": own.text(), "faults": own.faults() })
            };
            let suggestions = recovery.suggestions().iter().map(spelt).collect();
            output::json(out, &WithSuggestions { recovery: &recovery, suggestions })?;
            draw::display::suggestions(&recovery).iter().for_each(output::note);
        } else {
            draw::display::recovery(out, &frames[0], &recovery, self.scrambled)?;
        }
        if recovery.segments().is_none() && frames.len() > 1 && frames[0].glyphs().len() == 1 {
            output::note("If these are the digits of one frame, put them in one quoted argument.");
        }
        Ok(Status::answered_if(recovery.segments().is_some()))
    }
}

impl Diagnose {
    fn run(self, out: &mut Out) -> Result<Status> {
        let format = self.notation.format(self.font)?.mixed(true);
        let is_piped = |texts: &[String]| texts.iter().any(|text| text == "-");
        ensure!(
            !is_piped(&self.sent) || !is_piped(&self.seen),
            "standard input can be read only once"
        );
        let (sent, seen) = (
            frames::read(&self.sent, &format, "--sent")?,
            frames::read(&self.seen, &format.clone().decimal(false), "--seen")?,
        );
        ensure!(
            sent.len() == seen.len(),
            "each --sent needs its --seen, but {} frames were sent and {} seen",
            sent.len(),
            seen.len()
        );
        let tests: Vec<_> = sent.into_iter().zip(seen).collect();
        let diagnosis = Display::new().font(self.font).bcd(self.bcd).diagnose(&tests, &format)?;
        if self.json {
            output::json(out, &diagnosis)?;
        } else {
            draw::diagnosis::draw(out, &tests, &diagnosis)?;
        }
        Ok(Status::answered_if(diagnosis.simplest().is_some()))
    }
}
