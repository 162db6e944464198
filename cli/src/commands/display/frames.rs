//! Frames from arguments and from standard input.

use anyhow::{Context, Result, ensure};
use fewest_core::display::{Font, Frame, FrameFormat};

use crate::input;

/// Enough for 2,000 frames of 2,000 digits.
const MAX_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Notation {
    /// The segments' bits, most significant first: abcdefg for a MAX7219, dcegbfa for ssocr, or
    /// with the point, as in abcdefgp [default: gfedcba]
    #[arg(long, value_name = "ORDER")]
    bits: Option<String>,
    /// A 0 bit is lit
    #[arg(long)]
    active_low: bool,
    /// A 1 bit is lit, as by default; it undoes --active-low
    #[arg(long, overrides_with = "active_low")]
    active_high: bool,
    /// Bytes with no prefix are decimal, as in 91
    #[arg(long)]
    decimal: bool,
}

impl Notation {
    pub fn format(&self, font: Font) -> Result<FrameFormat> {
        let format =
            FrameFormat::new().active_low(self.active_low).decimal(self.decimal).font(font);
        Ok(self.bits.iter().try_fold(format, |format, order| format.bit_order(order))?)
    }
}

/// Parses each argument as a frame, and reads frames from standard input for a `-`. `name` is what
/// errors call the arguments.
pub fn read(texts: &[String], format: &FrameFormat, name: &str) -> Result<Vec<Frame>> {
    let mut frames = vec![];
    for (number, text) in (1..).zip(texts) {
        if text != "-" {
            frames.push(format.parse(text).with_context(|| format!("{name} {number}"))?);
            continue;
        }
        let bytes = input::read(text.as_ref(), MAX_BYTES)?;
        let read =
            format.parse_lines(&encoding_rs::UTF_8.decode(&bytes).0).context("standard input")?;
        ensure!(!read.is_empty(), "standard input has no frame; write one on each line");
        frames.extend(read);
    }
    Ok(frames)
}
