//! Recovering a display whose seven wires are in an unknown order. Each of the 5,040 orders is
//! undone in turn, starting with those that have the lowest bound on their faults. Many orders may
//! give the same reading, so the readings are listed in full in order to count each only once.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{
    Display, Frame, Glyph, Reading, Readings, explanations::Explanations, verdict::Evidence,
};
use crate::{
    Note, Setting,
    error::{Error, Result},
    message::{Message, say},
    sorting::Sorting,
};

const MAX_DIGITS: usize = 100;
/// Two limits on the work over all orders: the total digits of the readings that are listed, and
/// the comparisons that are made for a display that counts.
const MAX_LISTED_DIGITS: usize = 4_000_000;
const MAX_TRIED: u64 = 1_000_000_000;

/// For each wire, the segment that it lights.
type Wires = [u8; 7];

fn all_wires() -> Vec<Wires> {
    (1..7).fold(vec![[0, 1, 2, 3, 4, 5, 6]], |orders, last| {
        let swapped = |mut wires: Wires, other: usize| {
            wires.swap(last, other);
            wires
        };
        orders
            .into_iter()
            .flat_map(|wires| (0..=last).rev().map(move |other| swapped(wires, other)))
            .collect()
    })
}

fn driven(wires: Wires, seen: Glyph) -> Glyph {
    Glyph((0..7).fold(0, |bits, wire| bits | (seen.0 >> wires[wire] & 1) << wire))
}

struct Fit {
    reading: Reading,
    /// Up to two of the orders of wires that give this reading with its fewest faults.
    orders: Vec<Wires>,
    evidence: Vec<Evidence>,
}

struct Scrambled {
    fewest: Option<usize>,
    fits: Vec<Fit>,
}

type ExplainPlain = fn(&Display, &[Frame]) -> Result<Box<dyn Explanations>>;

pub(super) fn explain(
    display: &Display,
    frames: &[Frame],
    explain_plain: ExplainPlain,
) -> Result<Box<dyn Explanations>> {
    let digits = frames[0].glyphs.len();
    let too_much = |cause: Message| {
        let settings = [Setting::Faults, Setting::Max, Setting::Scrambled];
        Error::past_limit(say::with_scrambled_wires(cause), say::allow_fewer(), &settings)
    };
    if digits > MAX_DIGITS {
        return Err(Error::past_limit(
            say::scrambled_limit(MAX_DIGITS),
            say::give_fewer_digits(),
            &[Setting::Scrambled],
        ));
    }
    let plain = Display { scrambled: false, ..display.clone() };
    let unscramble = |wires: Wires, frame: &Frame| Frame {
        glyphs: frame.glyphs.iter().map(|&seen| driven(wires, seen)).collect(),
        ..frame.clone()
    };
    // Two orders that unscramble the frames to the same glyphs give the same readings, so such
    // orders are grouped and each group is tried once.
    let mut alike = BTreeMap::<_, Vec<Wires>>::new();
    let mut shapes: Vec<u8> =
        frames.iter().flat_map(|frame| &frame.glyphs).map(|glyph| glyph.0).collect();
    shapes.order_by(Ord::cmp);
    shapes.dedup();
    for wires in all_wires() {
        let shown: Vec<u8> = shapes.iter().map(|&shape| driven(wires, Glyph(shape)).0).collect();
        alike
            .entry((plain.least_faults(&unscramble(wires, &frames[0])), shown))
            .or_default()
            .push(wires);
    }

    let allowed = display.faults.map(|faults| *faults.range(digits).end());
    let (mut fewest, mut found) = (None::<usize>, BTreeMap::<String, Fit>::new());
    let (mut room, mut tried) = (MAX_LISTED_DIGITS / digits, 0);
    for ((bound, _), orders) in alike {
        if bound.is_none_or(|bound| {
            fewest.is_some_and(|fewest| bound > allowed.unwrap_or(0).max(fewest))
        }) {
            continue;
        }
        tried += plain.counting_work(frames);
        if tried > MAX_TRIED {
            return Err(too_much(say::counting_readings_past_limit()));
        }
        let wires = orders[0];
        let explanations = explain_plain(
            &plain,
            &frames.iter().map(|frame| unscramble(wires, frame)).collect::<Vec<_>>(),
        )?;
        let Some(own) = explanations.fewest_faults() else { continue };
        let least = *fewest.insert(fewest.map_or(own, |fewest| fewest.min(own)));
        let faults = 0..=allowed.unwrap_or(0).max(least);
        let count = explanations
            .within(&faults, 0)
            .0
            .count()
            .to_u64()
            .and_then(|count| usize::try_from(count).ok());
        room = count
            .and_then(|count| room.checked_sub(count))
            .ok_or_else(|| too_much(say::too_many_to_count()))?;
        for reading in explanations.within(&faults, count.unwrap_or(0)).0.listed() {
            let fit = found.entry(reading.full_text.clone()).or_insert_with(|| Fit {
                reading: reading.clone(),
                orders: vec![],
                evidence: vec![],
            });
            if reading.faults < fit.reading.faults {
                *fit = Fit { reading: reading.clone(), orders: vec![], evidence: vec![] };
            }
            if reading.faults == fit.reading.faults {
                fit.add(&orders, frames, display.step != 0);
            }
        }
    }
    Ok(Box::new(Scrambled { fewest, fits: found.into_values().collect() }))
}

impl Fit {
    /// Records that these orders of wires give the reading, and which segments are then faulty.
    /// Faults are recorded by the segment that is seen, and not by its wire. A display that counts
    /// may reveal a fault in any frame, so if it needs faults, every segment that could be faulty
    /// is marked.
    fn add(&mut self, orders: &[Wires], frames: &[Frame], is_counter: bool) {
        self.evidence.resize(frames[0].glyphs.len(), Evidence::default());
        for wires in orders {
            let lit = |glyph: Glyph| {
                (0..7).fold(0, |bits, wire| bits | (glyph.0 >> wire & 1) << wires[wire])
            };
            for ((evidence, &glyph), seen) in
                self.evidence.iter_mut().zip(self.reading.glyphs()).zip(&frames[0].glyphs)
            {
                evidence.add(lit(glyph) ^ seen.0);
            }
        }
        if is_counter && self.reading.faults > 0 {
            let observed = super::verdict::Observed::of(frames, super::Kind::Any);
            self.evidence
                .iter_mut()
                .zip(observed)
                .for_each(|(evidence, digit)| evidence.sometimes_faulty |= digit.may_be_faulty);
        }
        // Two orders are enough to show that the order is ambiguous.
        self.orders.extend(orders.iter().take(2));
        self.orders.truncate(2);
    }
}

impl Explanations for Scrambled {
    fn fewest_faults(&self) -> Option<usize> {
        self.fewest
    }

    fn within(&self, faults: &RangeInclusive<usize>, list: usize) -> (Readings, Vec<Evidence>) {
        let fits = self.fits.iter().filter(|fit| faults.contains(&fit.reading.faults));
        let mut evidence = vec![];
        for fit in fits.clone() {
            evidence.resize(fit.evidence.len(), Evidence::default());
            evidence.iter_mut().zip(&fit.evidence).for_each(|(all, &own)| all.merge(own));
        }
        (Readings::of(fits.map(|fit| fit.reading.clone()).collect(), list), evidence)
    }

    fn misfit(&self) -> Note {
        Note::new(say::no_order_of_wires())
    }

    fn wires(&self) -> Option<Wires> {
        let mut orders = self
            .fits
            .iter()
            .filter(|fit| Some(fit.reading.faults) == self.fewest)
            .flat_map(|fit| &fit.orders);
        orders.next().copied().filter(|_| orders.next().is_none())
    }
}
