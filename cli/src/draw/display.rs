//! Drawing readings, verdicts and fonts.

use std::io::Result;

use fewest_core::display::{Font, Frame, Reading, Readings, Recovery, Verdict};

use super::{
    BAD, FAINT, STRONG, counted, paint,
    segments::{self, Panel},
    shortened,
};
use crate::{output::Out, wording};

/// Longer lists are given as text.
const MAX_DRAWN_READINGS: usize = 30;
const MAX_COUNTS_SHOWN: usize = 12;

pub fn misreadings(out: &mut Out, original: &Reading, readings: &Readings) -> Result<()> {
    let count = counted(readings.count(), "other reading", "other readings");
    writeln!(
        out,
        "{} can turn into {}{}.",
        shortened(original.text()),
        paint(STRONG, count),
        span(readings)
    )?;
    counts_by_faults(out, readings)?;
    if !is_drawable(readings) {
        return list(out, readings);
    }
    let misread =
        |reading: &Reading| Panel::comparing(caption(reading), original.glyphs(), reading.glyphs());
    let mut panels = vec![Panel::plain(format!("{} (true)", original.text()), original.glyphs())];
    panels.extend(readings.listed().iter().map(misread));
    segments::draw(out, &panels)?;
    writeln!(out, "\n{}", paint(FAINT, "## lit by a fault   .. darkened by a fault"))?;
    unlisted(out, readings)
}

pub fn recovery(out: &mut Out, first: &Frame, recovery: &Recovery) -> Result<()> {
    let readings = recovery.readings();
    let Some(verdicts) = recovery.segments() else {
        return writeln!(
            out,
            "{} {}.",
            paint(BAD, "No reading fits:"),
            recovery.misfit().map(|note| note.worded(wording::option)).unwrap_or_default()
        );
    };
    match (readings.count().to_u64(), readings.smallest()) {
        (Some(1), Some(only)) => {
            let faults = counted(readings.by_faults().len() - 1, "fault", "faults");
            writeln!(
                out,
                "The true reading is {}, with {faults}.",
                paint(STRONG, shortened(only))
            )?;
        }
        _ => {
            writeln!(
                out,
                "{} are possible{}.",
                paint(STRONG, format!("{} readings", readings.count())),
                span(readings)
            )?;
            counts_by_faults(out, readings)?;
        }
    }
    for (verdict, label) in [(Verdict::Dead, "Dead"), (Verdict::Stuck, "Stuck")] {
        let places = (1..).zip(verdicts).filter_map(|(digit, segments)| {
            let letters: String = ('a'..='g')
                .zip(segments)
                .filter(|&(_, &v)| v == verdict)
                .map(|(letter, _)| letter)
                .collect();
            (!letters.is_empty()).then(|| format!("{letters} of digit {digit}"))
        });
        let places: Vec<String> = places.collect();
        if !places.is_empty() {
            writeln!(out, "{label}: {}.", places.join(", "))?;
        }
    }
    if verdicts.len() <= segments::MAX_DIGITS {
        segments::draw(
            out,
            &[
                Panel::plain("seen".into(), first.glyphs()),
                Panel::verdicts("segments".into(), verdicts),
            ],
        )?;
    }
    if is_drawable(readings) {
        let explained = |reading: &Reading| {
            Panel::comparing(caption(reading), reading.glyphs(), first.glyphs())
        };
        segments::draw(out, &readings.listed().iter().map(explained).collect::<Vec<_>>())?;
    }
    if verdicts.len() <= segments::MAX_DIGITS {
        writeln!(out, "\n{}", paint(FAINT, "-- working   .. dead   ## stuck   ?? unknown"))?;
    }
    if is_drawable(readings) { unlisted(out, readings) } else { list(out, readings) }
}

pub fn font(out: &mut Out, font: &Font) -> Result<()> {
    let glyphs = font.glyphs();
    writeln!(out, "{}", glyphs.map(|glyph| glyph.to_string()).join(" "))?;
    let panels: Vec<_> =
        (0..10).map(|digit| Panel::plain(digit.to_string(), &glyphs[digit..=digit])).collect();
    segments::draw(out, &panels)?;

    let row = |numbers: [u32; 10]| numbers.map(|number| format!("{number:3}")).concat();
    writeln!(
        out,
        "\nFlips between digits:\n   {}",
        paint(STRONG, row(std::array::from_fn(|digit| digit as u32)))
    )?;
    for (digit, flips) in font.flips().into_iter().enumerate() {
        writeln!(out, "  {}{}", paint(STRONG, digit), row(flips))?;
    }
    let pairs: Vec<_> = font
        .confusions()
        .iter()
        .map(|(low, high, segment)| format!("{low}/{high} ({segment})"))
        .collect();
    writeln!(
        out,
        "\nOne fault confuses: {}.",
        if pairs.is_empty() { "no pair".into() } else { pairs.join(", ") }
    )
}

fn span(readings: &Readings) -> String {
    match (readings.smallest(), readings.largest()) {
        (Some(low), Some(high)) if low != high => {
            format!(", from {} to {}", shortened(low), shortened(high))
        }
        _ => String::new(),
    }
}

fn counts_by_faults(out: &mut Out, readings: &Readings) -> Result<()> {
    let occurring = readings.by_faults().iter().enumerate().filter(|(_, count)| **count > 0.into());
    let mut counts: Vec<String> = occurring
        .take(MAX_COUNTS_SHOWN + 1)
        .map(|(faults, count)| {
            format!("{} with {}", shortened(&count.to_string()), counted(faults, "fault", "faults"))
        })
        .collect();
    if let Some(rest) = counts.get_mut(MAX_COUNTS_SHOWN) {
        *rest = "and so on (--json has them all)".into();
    }
    if counts.is_empty() { Ok(()) } else { writeln!(out, "{}.", counts.join(", ")) }
}

fn caption(reading: &Reading) -> String {
    format!("{} ({})", reading.text(), counted(reading.faults(), "fault", "faults"))
}

fn is_drawable(readings: &Readings) -> bool {
    let listed = readings.listed();
    listed.len() <= MAX_DRAWN_READINGS
        && listed.first().is_some_and(|first| first.glyphs().len() <= segments::MAX_DIGITS)
}

fn list(out: &mut Out, readings: &Readings) -> Result<()> {
    readings.listed().iter().try_for_each(|reading| writeln!(out, "  {}", caption(reading)))?;
    unlisted(out, readings)
}

fn unlisted(out: &mut Out, readings: &Readings) -> Result<()> {
    let listed = readings.listed().len() as u64;
    if listed > 0 && *readings.count() > listed.into() {
        writeln!(out, "These are the first {listed}; --list N gives more.")?;
    }
    Ok(())
}
