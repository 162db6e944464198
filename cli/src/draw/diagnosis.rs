//! Saying and drawing why a display shows the wrong thing.

use std::io::Result;

use fewest_core::display::{Diagnosis, Frame, Miswiring};

use super::{
    BAD, FAINT, GOOD, STRONG, counted, paint,
    segments::{self, Panel, Stroke},
};
use crate::output::Out;

fn sentence(clause: &str) -> String {
    format!("{}{}.", clause[..1].to_uppercase(), &clause[1..])
}

pub fn draw(out: &mut Out, tests: &[(Frame, Frame)], diagnosis: &Diagnosis) -> Result<()> {
    let Some(best) = diagnosis.simplest() else {
        return writeln!(
            out,
            "{} {}.",
            paint(BAD, "Nothing fits:"),
            diagnosis.reason().unwrap_or_default()
        );
    };
    let causes = best.causes();
    if causes.is_empty() {
        writeln!(out, "{}", paint(GOOD, "The display shows what was sent."))?;
    }
    causes.iter().try_for_each(|cause| writeln!(out, "{}", paint(STRONG, sentence(cause))))?;
    let (sent, seen) = &tests[0];
    segments::draw(out, &[Panel::plain("sent".into(), sent), Panel::plain("seen".into(), seen)])?;
    if !causes.is_empty() {
        segments::draw(out, &[wiring(best)])?;
        writeln!(out, "\n{}", paint(FAINT, "aa the wire that lights it   .. dead   ## stuck"))?;
    }
    tables(out, best, diagnosis)?;
    doubt(out, diagnosis)
}

/// Each segment with the name of its wire, and under each place the number of its digit.
fn wiring(best: &Miswiring) -> Panel {
    let wires = best.wires();
    let place = |(dead, stuck): (&u8, &u8)| {
        std::array::from_fn(|segment| {
            let wire = wires.iter().find(|&(_, &lit)| lit == char::from(b"abcdefgp"[segment]));
            match (dead >> segment & 1, stuck >> segment & 1, wire) {
                (1, ..) => Stroke::Dead,
                (_, 1, _) => Stroke::Stuck,
                (.., Some((&wire, _))) => Stroke::Named(wire),
                _ => Stroke::Dark,
            }
        })
    };
    let numbers: String =
        best.digit_order().iter().map(|digit| format!(" {:<4}", digit + 1)).collect();
    Panel::new(numbers + "(sent digit)", best.dead().iter().zip(best.stuck()).map(place).collect())
}

fn tables(out: &mut Out, best: &Miswiring, diagnosis: &Diagnosis) -> Result<()> {
    let bytes: Vec<String> =
        diagnosis.table().into_iter().flatten().map(|byte| format!("0x{byte:02X}")).collect();
    writeln!(out, "\n// The bytes that show 0 to 9 on this display.")?;
    writeln!(out, "const uint8_t DIGITS[10] = {{{}}};", bytes.join(", "))?;
    let order = best.digit_order();
    if !order.is_sorted() {
        let places: Vec<String> = order.iter().map(usize::to_string).collect();
        writeln!(out, "// Send the digit for place i, from the left, at index PLACES[i].")?;
        writeln!(out, "const uint8_t PLACES[{}] = {{{}}};", order.len(), places.join(", "))?;
    }
    if best.dead().iter().chain(best.stuck()).any(|&faulty| faulty != 0) {
        writeln!(out, "// No table mends a dead or stuck segment.")?;
    }
    Ok(())
}

fn doubt(out: &mut Out, diagnosis: &Diagnosis) -> Result<()> {
    let Some(next) = diagnosis.next() else {
        writeln!(
            out,
            "\nNo other digit order, wire order or polarity fits these tests and behaves differently."
        )?;
        return match diagnosis.untested_segments() {
            0 => Ok(()),
            count => writeln!(
                out,
                "A fault could hide in {} that the tests never changed.",
                counted(count, "segment", "segments")
            ),
        };
    };
    writeln!(out, "\nThis is the simplest of several explanations that fit.")?;
    for rival in diagnosis.rivals() {
        writeln!(out, "  Nearly as simple: {}.", rival.causes().join("; "))?;
    }
    writeln!(out, "To tell them apart, light these segments, and add the test with what you see:")?;
    writeln!(out, "  --sent \"{next}\" --seen ...")?;
    segments::draw(out, &[Panel::plain("send next".into(), next)])
}
