//! Saying why no reading fits.

use std::ops::RangeInclusive;

use super::{Frame, Glyph, Kind, verdict::Evidence};
use crate::{
    Fix, Note, Setting,
    message::{Message, joined, say},
    sorting::Sorting,
};

fn under(kind: Kind, cause: Message) -> Note {
    match kind {
        Kind::Any => Note::new(say::with_any_faults(cause)),
        _ => Note::new(say::with_one_kind(cause, kind)).with_fix(Fix::set(
            say::allow_both_kinds(),
            Setting::Kind,
            Kind::Any,
        )),
    }
}

/// Says why no reading of a still display fits, when no number of faults explains the digit at
/// `place`.
pub(super) fn at_digit(kind: Kind, frames: &[Frame], place: usize) -> Note {
    let (digit, shown) = (place + 1, frames.iter().map(|frame| frame.glyphs[place]));
    let usual = shown
        .clone()
        .take(3)
        .rev()
        .max_by_key(|&glyph| shown.clone().filter(|&other| other == glyph).count())
        .unwrap_or_default();
    match (1..).zip(shown).find(|&(_, glyph)| glyph != usual) {
        Some((number, odd)) => {
            let cause = say::digit_changes(digit, usual, odd, number);
            Note::new(cause).with_fix(Fix::new(say::give_the_step(), &[Setting::Step]))
        }
        None => under(kind, say::digit_fits_no_reading(digit, usual)),
    }
}

/// A first reading of a display that counts, which fits the frames at every place except `place`.
pub(super) struct NearMiss {
    pub place: usize,
    /// The number of faults that the other places need.
    pub faults: usize,
    /// The glyph that `place` should show in each frame.
    pub driven: Vec<Glyph>,
}

impl NearMiss {
    /// Each way to make this place fit too by changing its glyph in a single frame.
    fn repairs(&self, kind: Kind, frames: &[Frame]) -> Vec<Repair> {
        let seen = |frame: usize| frames[frame].glyphs[self.place].0;
        let wrong = |frame: usize| seen(frame) ^ self.driven[frame].0;
        let tally = |bits: &dyn Fn(usize) -> u8| -> [usize; 7] {
            std::array::from_fn(|segment| {
                (0..frames.len()).filter(|&frame| bits(frame) >> segment & 1 == 1).count()
            })
        };
        let (times_lit, times_wrong) = (tally(&seen), tally(&wrong));
        let repair = |frame: usize| {
            let (mut glyph, mut faults) = (self.driven[frame], self.faults);
            for segment in 0..7 {
                let others =
                    |times: [usize; 7], own: u8| times[segment] - usize::from(own >> segment & 1);
                match others(times_lit, seen(frame)) {
                    _ if others(times_wrong, wrong(frame)) == 0 => continue,
                    0 if kind != Kind::Stuck => glyph.0 &= !(1 << segment),
                    lit if lit == frames.len() - 1 && kind != Kind::Dead => glyph.0 |= 1 << segment,
                    _ => return None,
                }
                faults += 1;
            }
            let cost = faults + (glyph.0 ^ seen(frame)).count_ones() as usize;
            Some(Repair { cost, place: self.place, frame, glyph })
        };
        (0..frames.len()).filter_map(repair).collect()
    }
}

struct Repair {
    /// The number of segments that the repair changes, plus the number of faults that the display
    /// then needs.
    cost: usize,
    place: usize,
    frame: usize,
    glyph: Glyph,
}

/// Says why no reading of a display that counts fits. If possible, it names the smallest change to
/// one digit of one frame that would make a reading fit.
pub(super) fn in_step(kind: Kind, step: i64, frames: &[Frame], near_misses: &[NearMiss]) -> Note {
    let mut changes: Vec<Repair> =
        near_misses.iter().flat_map(|miss| miss.repairs(kind, frames)).collect();
    let follow = say::any_counting_reading(step);
    let Some(least) = changes.iter().map(|change| change.cost).min() else {
        return match near_misses.iter().min_by_key(|miss| miss.faults) {
            Some(miss) => under(kind, say::digit_does_not_follow(miss.place + 1, follow)),
            None => under(kind, say::digits_do_not_follow(follow)),
        };
    };
    changes.retain(|change| change.cost == least);
    changes.order_by_key(|change| (change.place, std::cmp::Reverse(change.frame)));
    changes.dedup_by_key(|change| (change.place, change.frame));
    let change = |&Repair { place, frame, glyph, .. }: &Repair| {
        say::frame_showed(place + 1, frame + 1, glyph, frames[frame].glyphs[place])
    };
    let note = Note::new(say::would_fit_if(joined(changes.iter().take(3).map(change), say::or_if)));
    note.with_fix(
        (kind != Kind::Any).then(|| Fix::set(say::or_allow_both_kinds(), Setting::Kind, Kind::Any)),
    )
}

/// Says why there is no answer when some readings fit, but none with an allowed number of faults.
/// `nearest` has the faulty segments of each digit in the readings that need the fewest faults.
pub(super) fn in_count(
    fewest: usize,
    allowed: &RangeInclusive<usize>,
    nearest: &[Evidence],
) -> Note {
    const NAMED: usize = 8;
    if fewest < *allowed.start() {
        return Note::new(say::not_exactly_so_many(fewest));
    }
    let faulty = (1..).zip(nearest).filter(|(_, digit)| digit.sometimes_faulty != 0);
    let mut digits: Vec<Message> =
        faulty.map(|(digit, _)| say::digit_number(digit)).take(NAMED + 1).collect();
    if let Some(unnamed) = digits.get_mut(NAMED) {
        *unnamed = say::others();
    }
    Note::new(say::needs_more_faults(fewest, joined(digits, say::list), allowed.end()))
        .with_fix(Fix::set(say::allow_more_faults(), Setting::Faults, fewest))
}
