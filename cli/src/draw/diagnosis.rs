//! Saying and drawing why a display shows the wrong thing.

use std::io::Result;

use fewest_core::display::{Diagnosis, Frame, Miswiring};

use super::{
    BAD, FAINT, GOOD, NOTABLE, STRONG, paint,
    segments::{self, Panel, Stroke},
};
use crate::{output::Out, wording::english};

fn causes_of(miswiring: &Miswiring) -> Vec<String> {
    miswiring.causes().iter().map(english).collect()
}

fn sentence(clause: &str) -> String {
    format!("{}{}.", clause[..1].to_uppercase(), &clause[1..])
}

pub fn draw(out: &mut Out, tests: &[(Frame, Frame)], diagnosis: &Diagnosis) -> Result<()> {
    let Some(best) = diagnosis.simplest() else {
        writeln!(
            out,
            "{} {}.",
            paint(BAD, "Nothing fits:"),
            diagnosis.reason().map(english).unwrap_or_default()
        )?;
        return diagnosis.conflict().iter().try_for_each(|&test| {
            let ((sent, seen), number) = (&tests[test], test + 1);
            segments::draw(
                out,
                &[
                    Panel::plain(format!("sent {number}"), sent),
                    Panel::plain(format!("seen {number}"), seen),
                ],
            )
        });
    };
    let causes = causes_of(best);
    let Some(code) = diagnosis.code() else { return not_known_yet(out, &causes, diagnosis) };
    if causes.is_empty() {
        writeln!(out, "{}", paint(GOOD, "The display shows what was sent."))?;
        let [sent, seen] = [&tests[0].0, &tests[0].1].map(|frame| frame.glyphs().len());
        if seen < sent {
            writeln!(
                out,
                "That is only of the first {seen} of the {sent} digits. Write `_` for each that stayed dark."
            )?;
        }
    }
    causes.iter().try_for_each(|cause| writeln!(out, "{}", paint(STRONG, sentence(cause))))?;
    let (sent, seen) = &tests[0];
    segments::draw(out, &[Panel::plain("sent".into(), sent), Panel::plain("seen".into(), seen)])?;
    if !causes.is_empty() {
        segments::draw(out, &[wiring(best)])?;
        writeln!(out, "\n{}", paint(FAINT, "aa the wire that lights it   .. dead   ## stuck"))?;
    }
    writeln!(out, "\n{code}\n")?;
    match diagnosis.is_settled() {
        true => writeln!(
            out,
            "This is settled: it predicted the tests that were meant to disprove it."
        )?,
        false => writeln!(
            out,
            "This is the simplest explanation so far. It is not settled until it predicts more tests."
        )?,
    }
    if diagnosis.next().is_none() && best.digit_order().contains(&None) {
        writeln!(
            out,
            "A digit that stays dark has a loose common wire, is not scanned by the driver, or is dead."
        )?;
    }
    rivals(out, diagnosis)?;
    next_test(out, diagnosis)
}

fn not_known_yet(out: &mut Out, causes: &[String], diagnosis: &Diagnosis) -> Result<()> {
    if diagnosis.is_all_dark() {
        writeln!(out, "{}", paint(NOTABLE, sentence(&causes[0])))?;
        return next_test(out, diagnosis);
    }
    writeln!(
        out,
        "{} The tests so far do not single out one cause.",
        paint(NOTABLE, "Not known yet.")
    )?;
    next_test(out, diagnosis)?;
    // A long list of causes would only be a guess.
    if causes.len() > 3 {
        return Ok(());
    }
    writeln!(out, "\nThe simplest so far, which may well be wrong: {}.", causes.join("; "))?;
    rivals(out, diagnosis)
}

/// A picture of the wiring. Each segment shows the letter of the wire that lights it, and under
/// each position is the number of the sent digit that appears there.
fn wiring(best: &Miswiring) -> Panel {
    let wires = best.wires();
    let (order, rotated) = (best.digit_order(), best.rotated());
    let place = |place: usize| {
        let segments = if rotated.contains(&place) { b"defabcgp" } else { b"abcdefgp" };
        std::array::from_fn(|segment| {
            let wire = wires.iter().find(|&(_, &lit)| lit == char::from(segments[segment]));
            match (best.dead()[place] >> segment & 1, best.stuck()[place] >> segment & 1, wire) {
                (1, ..) => Stroke::Dead,
                (_, 1, _) => Stroke::Stuck,
                (.., Some((&wire, _))) if order[place].is_some() => Stroke::Named(wire),
                _ => Stroke::Dark,
            }
        })
    };
    let number = |digit: &Option<usize>| digit.map_or("-".into(), |at| (at + 1).to_string());
    let numbers: String = order.iter().map(|digit| format!(" {:<4}", number(digit))).collect();
    Panel::new(numbers + "(sent digit)", (0..order.len()).map(place).collect())
}

fn rivals(out: &mut Out, diagnosis: &Diagnosis) -> Result<()> {
    let mut causes = diagnosis.rivals().iter().map(|rival| causes_of(rival).join("; "));
    causes.try_for_each(|causes| writeln!(out, "  Also possible: {causes}."))
}

fn next_test(out: &mut Out, diagnosis: &Diagnosis) -> Result<()> {
    let Some((next, bytes)) = diagnosis.next().zip(diagnosis.next_bytes()) else { return Ok(()) };
    let bytes: Vec<String> = bytes.iter().map(|byte| format!("0x{byte:02X}")).collect();
    if let Some(digits) = diagnosis.next_digits() {
        writeln!(
            out,
            "Have your program show this number next, and add the test with what you see:"
        )?;
        writeln!(out, "  --sent {digits} --seen ...")?;
    } else {
        writeln!(out, "Light these segments next, and add the test with what you see:")?;
        writeln!(out, "  --sent \"{next}\" --seen ...\nAs bytes, send {{{}}}.", bytes.join(", "))?;
    }
    segments::draw(out, &[Panel::plain("send next".into(), next)])
}
