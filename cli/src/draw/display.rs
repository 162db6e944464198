//! Drawing readings, verdicts and fonts.

use std::io::Result;

use fewest_core::display::{Font, Frame, Reading, Readings, Recovery, Suggestion, Verdict};

use super::{
    BAD, FAINT, NOTABLE, STRONG, counted, paint,
    segments::{self, Panel},
    shortened,
};
use crate::{output::Out, wording};

/// The most readings to draw as digits. A longer list is given as text.
const MAX_DRAWN_READINGS: usize = 30;
const MAX_COUNTS_SHOWN: usize = 12;
const MAX_FRAMES_SHOWN: usize = 24;
const MAX_SUGGESTIONS: usize = 3;

pub fn misreadings(out: &mut Out, original: &Reading, readings: &Readings) -> Result<()> {
    let count = counted(readings.count(), "other reading", "other readings");
    writeln!(
        out,
        "{} can turn into {}{}.",
        shortened(original.full_text()),
        paint(STRONG, count),
        span(readings)
    )?;
    counts_by_faults(out, readings)?;
    if !is_drawable(readings) {
        return list(out, readings);
    }
    let misread =
        |reading: &Reading| Panel::comparing(caption(reading), original.frame(), reading.frame());
    let mut panels =
        vec![Panel::plain(format!("{} (true)", original.full_text()), original.frame())];
    panels.extend(readings.listed().iter().map(misread));
    segments::draw(out, &panels)?;
    writeln!(out, "\n{}", paint(FAINT, "## lit by a fault   .. darkened by a fault"))?;
    unlisted(out, readings)
}

/// A sentence for each suggested change of options under which the frames need fewer faults. Only
/// the suggestions with the fewest faults are given.
pub fn suggestions(recovery: &Recovery) -> Vec<String> {
    let all = recovery.suggestions();
    let sentence = |suggestion: &Suggestion| {
        let (text, faults) =
            (shortened(suggestion.text()), counted(suggestion.faults(), "fault", "faults"));
        match suggestion.worded(wording::option).join(" ") {
            options if options.is_empty() => {
                format!("As letters, the frames read {text} with {faults}.")
            }
            options => format!("With {options}, the frames read {text} with {faults}."),
        }
    };
    all.iter()
        .filter(|suggestion| suggestion.faults() == all[0].faults())
        .take(MAX_SUGGESTIONS)
        .map(sentence)
        .collect()
}

pub fn recovery(
    out: &mut Out,
    first: &Frame,
    recovery: &Recovery,
    is_scrambled: bool,
) -> Result<()> {
    let suggestions = suggestions(recovery);
    suggestions.iter().try_for_each(|sentence| writeln!(out, "{}", paint(NOTABLE, sentence)))?;
    if !suggestions.is_empty() {
        writeln!(out, "\nAs the frames were given:")?;
    }
    let readings = recovery.readings();
    let Some(verdicts) = recovery.segments() else {
        return writeln!(
            out,
            "{} {}.",
            paint(BAD, "No reading fits:"),
            recovery
                .misfit()
                .map(|note| wording::english(&note.worded(wording::option)))
                .unwrap_or_default()
        );
    };
    conclusion(out, recovery, verdicts)?;
    if verdicts.len() > segments::MAX_DIGITS {
        return list(out, readings);
    }
    segments::draw(
        out,
        &[Panel::plain("seen".into(), first), Panel::verdicts("segments".into(), verdicts)],
    )?;
    if is_drawable(readings) {
        let explained = |reading: &Reading| {
            Panel::comparing(
                caption(reading),
                reading.frame(),
                if is_scrambled { reading.frame() } else { first },
            )
        };
        segments::draw(out, &readings.listed().iter().map(explained).collect::<Vec<_>>())?;
    }
    writeln!(out, "\n{}", paint(FAINT, "-- working   .. dead   ## stuck   ?? unknown"))?;
    if is_drawable(readings) { unlisted(out, readings) } else { list(out, readings) }
}

fn conclusion(out: &mut Out, recovery: &Recovery, verdicts: &[[Verdict; 7]]) -> Result<()> {
    let readings = recovery.readings();
    match (readings.count().to_u64(), readings.text()) {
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
    if let Some(wires) = recovery.wires() {
        let links: Vec<String> =
            wires.iter().map(|(wire, segment)| format!("{wire}→{segment}")).collect();
        writeln!(out, "Each wire lights this segment: {}.", links.join(" "))?;
    }
    if let frames @ [first, _, ..] = recovery.frames() {
        let mut texts: Vec<String> =
            frames.iter().take(MAX_FRAMES_SHOWN).map(|text| shortened(text)).collect();
        texts.extend((frames.len() > MAX_FRAMES_SHOWN).then(|| "and so on".into()));
        let is_open = *readings.count() > 1.into();
        let opening = if is_open {
            format!("If it starts at {}, the", shortened(first))
        } else {
            "The".into()
        };
        writeln!(out, "{opening} frames read {}.", texts.join(", "))?;
    }
    if recovery.assumes_fewest_faults() {
        writeln!(out, "This assumes the fewest faults; --faults N allows more.")?;
    }
    Ok(())
}

pub fn font(out: &mut Out, font: &Font) -> Result<()> {
    let glyphs = font.glyphs();
    writeln!(out, "{}", glyphs.map(|glyph| glyph.to_string()).join(" "))?;
    let frames = glyphs.into_iter().flat_map(|glyph| Frame::new([glyph]));
    let panels: Vec<_> = (0..)
        .zip(frames)
        .map(|(digit, frame): (u8, _)| Panel::plain(digit.to_string(), &frame))
        .collect();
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
    // The smallest and largest readings are bare digits, so they get a decimal point where the
    // first reading has one. No range is given if a reading is negative, as the order of the digits
    // is then not the order of the values.
    let first = readings.text().unwrap_or_default();
    let marked = |digits: &str| {
        let mut text = digits.to_owned();
        let decimals = first.rsplit_once('.').map(|(_, decimals)| decimals.len());
        decimals
            .and_then(|decimals| text.len().checked_sub(decimals))
            .into_iter()
            .for_each(|at| text.insert(at, '.'));
        shortened(&text)
    };
    let is_plain = first.matches('.').count() <= 1
        && readings.listed().iter().all(|one| !one.full_text().starts_with('-'));
    match (readings.smallest(), readings.largest()) {
        (Some(low), Some(high)) if low != high && is_plain => {
            format!(", from {} to {}", marked(low), marked(high))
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
    format!("{} ({})", reading.full_text(), counted(reading.faults(), "fault", "faults"))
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
