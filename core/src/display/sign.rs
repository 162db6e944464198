//! Recovering a display that may show a minus sign. There are up to three layouts: the digits fill
//! the display, or follow a minus sign, or follow a dark place that is kept for the sign. Each
//! layout is recovered separately, and the results are merged.

use std::ops::RangeInclusive;

use super::{
    Display, Frame, Reading, Readings, explanations::Explanations, lead::Lead, verdict::Evidence,
};
use crate::{
    Note, Setting,
    error::{Error, Result},
    message::say,
};

struct Layout {
    /// The faulty segments of each place before the digits.
    lead_faults: Vec<u8>,
    digits: Box<dyn Explanations>,
}

fn count(faults: &[u8]) -> usize {
    faults.iter().map(|bits| bits.count_ones() as usize).sum()
}

struct Signed(Vec<Layout>);

type ExplainDigits = fn(&Display, &[Frame], Lead) -> Result<Box<dyn Explanations>>;

pub(super) fn explain(
    display: &Display,
    frames: &[Frame],
    explain_digits: ExplainDigits,
) -> Result<Box<dyn Explanations>> {
    if display.clock {
        return Err(Error::in_settings(
            say::clock_has_no_sign(),
            say::keep_one(),
            &[Setting::Clock, Setting::Signed],
        ));
    }
    let seen = &frames[0].glyphs;
    let faults = |lead: Lead| -> Option<Vec<u8>> {
        let at = |(place, driven)| {
            let is_still = frames.iter().all(|frame| frame.glyphs[place] == seen[place]);
            frames[0]
                .cost(display.kind, place, driven)
                .filter(|_| is_still)
                .map(|cost| if cost == 0 { 0 } else { driven.difference(seen[place]).0 })
        };
        lead.glyphs().enumerate().map(at).collect()
    };
    // The sign is either in the first place that is lit or, if its segment is dead, in the place
    // just before. At least one digit must follow it.
    let dark = seen.iter().take_while(|glyph| glyph.0 == 0).count();
    let signs = [dark + 1, dark].into_iter().filter(|len| (1..seen.len()).contains(len));
    let signs = signs.map(|len| Lead { len, is_negative: true });
    let sign = signs.min_by_key(|&lead| faults(lead).map_or(usize::MAX, |faults| count(&faults)));
    let no_sign =
        (!display.blank_zeros && seen.len() > 1).then_some(Lead { len: 1, is_negative: false });

    let (mut layouts, mut refusal) = (vec![], None);
    for lead in [sign, no_sign, Some(Lead::default())].into_iter().flatten() {
        let Some(lead_faults) = faults(lead) else { continue };
        match explain_digits(&display.after(lead), frames, lead) {
            Ok(digits) => layouts.push(Layout { lead_faults, digits }),
            Err(error) => refusal = Some(error),
        }
    }
    // An error in one layout is ignored if another layout works, because the lowest valid reading
    // may just be too long to fit after a sign. An exceeded limit is always reported.
    match refusal.filter(|error| layouts.is_empty() || error.kind() == crate::ErrorKind::Limit) {
        Some(error) => Err(error),
        None => Ok(Box::new(Signed(layouts))),
    }
}

impl Explanations for Signed {
    fn fewest_faults(&self) -> Option<usize> {
        self.0
            .iter()
            .filter_map(|layout| Some(layout.digits.fewest_faults()? + count(&layout.lead_faults)))
            .min()
    }

    fn within(&self, faults: &RangeInclusive<usize>, list: usize) -> (Readings, Vec<Evidence>) {
        let (mut all, mut evidence) = (Readings::default(), vec![]);
        for Layout { lead_faults, digits } in &self.0 {
            let spent = count(lead_faults);
            let Some(most) = faults.end().checked_sub(spent) else { continue };
            let (readings, in_digits) =
                digits.within(&(faults.start().saturating_sub(spent)..=most), list);
            if !readings.by_faults().is_empty() {
                let in_lead = lead_faults.iter().map(|&faulty| Evidence::of(faulty));
                evidence.resize(lead_faults.len() + in_digits.len(), Evidence::default());
                evidence
                    .iter_mut()
                    .zip(in_lead.chain(in_digits))
                    .for_each(|(all, own)| all.merge(own));
                all = all.merged(readings, spent, list);
            }
        }
        (all, evidence)
    }

    fn cheapest(&self) -> Option<Reading> {
        let cheapest = |layout: &Layout| {
            layout.digits.cheapest().map(|reading| Reading {
                faults: reading.faults + count(&layout.lead_faults),
                ..reading
            })
        };
        self.0.iter().filter_map(cheapest).min_by_key(Reading::faults)
    }

    fn misfit(&self) -> Note {
        let likeliest = self.0.iter().find(|layout| count(&layout.lead_faults) == 0);
        likeliest.unwrap_or(&self.0[0]).digits.misfit()
    }
}
