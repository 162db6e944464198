//! Other settings under which the frames need fewer faults.
//!
//! Each way to read the frames' bits is combined with each variant of the display (font, leading
//! zeros and sign). Every combination gets a quick lower bound on its faults, and those with the
//! lowest bounds are recovered in full.

use super::{Display, Font, Frame, explain::explain, frame::characters};
use crate::{Setting, Spelling, sorting::Sorting};

const MAX_SUGGESTIONS: usize = 5;
const MAX_WORKED_OUT: usize = 40;
/// The limit on the total work spent on suggestions for a display that counts, in the units of
/// [`Display::counting_work`].
const MAX_WORK: u64 = 1_500_000_000;

/// One setting of a [`Suggestion`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    setting: Setting,
    value: Option<String>,
}

impl Change {
    pub(super) fn to(setting: Setting, value: impl std::fmt::Display) -> Self {
        Self { setting, value: Some(value.to_string()) }
    }

    pub(super) fn switch(setting: Setting, is_on: bool) -> Self {
        Self { setting, value: (!is_on).then(|| "false".into()) }
    }

    /// What to set.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// The value to set. For an on/off setting, it is `None` to turn the setting on, and `false` to
    /// turn it off.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

/// Another way to understand the frames that needs fewer faults, such as a different font.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    changes: Vec<Change>,
    text: String,
    faults: usize,
}

impl Suggestion {
    /// The changes of settings that this suggestion needs. There are none if the suggestion is that
    /// the frame spells a word.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The changes as text, with each setting under the name that the front end gives it.
    pub fn worded(&self, spell: Spelling) -> Vec<String> {
        self.changes.iter().filter_map(|change| spell(change.setting, change.value())).collect()
    }

    /// What the first frame reads under this suggestion.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number of faults that the frames need under this suggestion.
    pub fn faults(&self) -> usize {
        self.faults
    }
}

/// The display as it is, followed by its variants: every combination of a common font, dark leading
/// zeros and a sign. Each comes with the changes of settings that give it.
fn displays(own: &Display) -> Vec<(Vec<Change>, Display)> {
    let mut displays = vec![];
    for font in [own.font].into_iter().chain(Font::common().filter(|&font| font != own.font)) {
        for (blank_zeros, signed) in [(false, false), (true, false), (false, true), (true, true)] {
            if blank_zeros && own.blank_zeros || signed && (own.signed || own.clock) {
                continue;
            }
            let changes = [
                blank_zeros.then(|| Change::switch(Setting::BlankZeros, true)),
                signed.then(|| Change::switch(Setting::Signed, true)),
                (font != own.font).then(|| Change::to(Setting::Font, font)),
            ];
            let display = own
                .clone()
                .font(font)
                .blank_zeros(blank_zeros || own.blank_zeros)
                .signed(signed || own.signed);
            displays.push((changes.into_iter().flatten().collect(), display));
        }
    }
    displays
}

/// The frames as they were parsed, followed by the result of parsing their text in each other
/// common format for bits. Each comes with the changes of settings that give it.
fn rereadings(frames: &[Frame]) -> Vec<(Vec<Change>, Vec<Frame>)> {
    let sources: Option<Vec<_>> = frames
        .iter()
        .map(|frame| frame.source.as_deref().filter(|(format, text)| format.is_bits(text)))
        .collect();
    let variants = sources.iter().flat_map(|sources| {
        sources[0].0.variants().into_iter().map(move |variant| (sources, variant))
    });
    let others = variants.filter_map(|(sources, (changes, format))| {
        let frames: Vec<Frame> =
            sources.iter().map(|(_, text)| format.parse(text).ok()).collect::<Option<_>>()?;
        frames
            .iter()
            .all(|frame| frame.glyphs.len() == frames[0].glyphs.len())
            .then_some((changes, frames))
    });
    [(vec![], frames.to_vec())].into_iter().chain(others).collect()
}

/// The suggestions that need fewer than `faults` faults, those with the fewest first.
pub(super) fn suggestions(display: &Display, frames: &[Frame], faults: usize) -> Vec<Suggestion> {
    if faults == 0 || display.scrambled {
        return vec![];
    }
    let (rereadings, displays) = (rereadings(frames), displays(display));
    let mut candidates = vec![];
    for (in_format, frames) in &rereadings {
        for (in_display, display) in &displays {
            let changes = [&in_format[..], in_display].concat();
            let bound = display
                .least_faults(&frames[0])
                .filter(|&bound| bound < faults && !changes.is_empty());
            candidates.extend(bound.map(|bound| (bound, changes, display, frames)));
        }
    }
    candidates.order_by_key(|(bound, changes, ..)| (*bound, changes.len()));

    let is_still = frames.iter().all(|frame| frame.glyphs == frames[0].glyphs);
    let word = characters::word(&frames[0], &display.font)
        .filter(|_| is_still && !(0..frames[0].glyphs.len()).any(|at| frames[0].is_unread(at)));
    let mut found: Vec<Suggestion> = vec![];
    let work = display.counting_work(frames);
    let mut allowance = MAX_WORKED_OUT.min((MAX_WORK / work.max(1)) as usize);
    // A suggestion is left out if another one needs only some of its changes and no more faults.
    let adds_nothing = |found: &[Suggestion], changes: &[Change], faults: usize| {
        found.iter().any(|other| {
            other.faults <= faults
                && other.changes.len() < changes.len()
                && other.changes.iter().all(|change| changes.contains(change))
        })
    };
    for (bound, changes, display, frames) in candidates {
        let is_outdone =
            found.iter().filter(|other| other.faults <= bound).count() >= MAX_SUGGESTIONS;
        if allowance == 0 || is_outdone || adds_nothing(&found, &changes, bound) {
            continue;
        }
        allowance -= 1;
        let first = explain(display, frames).ok().and_then(|explanations| explanations.cheapest());
        let cheaper = first.filter(|first| first.faults < faults);
        found.extend(cheaper.map(|first| Suggestion {
            changes,
            text: first.full_text,
            faults: first.faults,
        }));
    }
    let all = found.clone();
    found.retain(|suggestion| !adds_nothing(&all, &suggestion.changes, suggestion.faults));
    found.extend(word.map(|text| Suggestion { changes: vec![], text, faults: 0 }));
    // A word of one or two letters is weak evidence, so it comes after a single change, such as
    // another font, that also needs no faults.
    found.order_by_key(|suggestion| {
        (
            suggestion.faults,
            suggestion.changes.len().max(1),
            suggestion.changes.is_empty() == (suggestion.text.len() < 3),
        )
    });
    found.truncate(MAX_SUGGESTIONS);
    found
}
