//! Recovering the possible true readings of a faulty display from the segments that are lit.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{
    Display, Frame, Reading, Readings, Suggestion, Verdict, dial::Dial, explain::explain,
    explanations::Explanations, font::SEGMENTS, lead::Lead, misfit, suggest, verdict::Observed,
};
use crate::{
    Note, Setting,
    error::{Error, refuse},
    message::{Message, say},
};

const MAX_FRAMES: usize = 2_000;

/// What a faulty display really says. It serializes to the command line's JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Recovery {
    #[serde(flatten)]
    readings: Readings,
    #[serde(serialize_with = "by_letter")]
    segments: Option<Vec<[Verdict; 7]>>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    reason: Option<Note>,
    /// Not serialised, because each front end has its own names for the settings that are
    /// suggested.
    #[serde(skip)]
    suggestions: Vec<Suggestion>,
    frames: Vec<String>,
    assumes_fewest_faults: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    wires: Option<BTreeMap<char, char>>,
}

impl Recovery {
    /// The possible true readings of the first frame.
    pub fn readings(&self) -> &Readings {
        &self.readings
    }

    /// For each digit, the verdicts on segments `a` to `g`. `None` if no reading fits.
    pub fn segments(&self) -> Option<&[[Verdict; 7]]> {
        self.segments.as_deref()
    }

    /// If no reading fits, a clause that says why.
    pub fn reason(&self) -> Option<&Message> {
        self.reason.as_ref().map(Note::message)
    }

    /// The [`reason`](Self::reason), with the setting that may make a reading fit.
    pub fn misfit(&self) -> Option<&Note> {
        self.reason.as_ref()
    }

    /// Other settings under which the frames need fewer faults, the cheapest first.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// The true reading of each frame, assuming that the first of the possible readings is right.
    pub fn frames(&self) -> &[String] {
        &self.frames
    }

    /// Whether only the readings with the fewest faults were counted, because no number of faults
    /// was set.
    pub fn assumes_fewest_faults(&self) -> bool {
        self.assumes_fewest_faults
    }

    /// The segment that each scrambled wire lights, if only one order fits best.
    pub fn wires(&self) -> Option<&BTreeMap<char, char>> {
        self.wires.as_ref()
    }
}

fn as_text<S: Serializer>(note: &Option<Note>, serializer: S) -> Result<S::Ok, S::Error> {
    note.as_ref().map(Note::message).serialize(serializer)
}

fn by_letter<S: Serializer>(
    digits: &Option<Vec<[Verdict; 7]>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let named = |verdicts: &[Verdict; 7]| ('a'..='g').zip(*verdicts).collect::<BTreeMap<_, _>>();
    digits.as_ref().map(|digits| digits.iter().map(named).collect::<Vec<_>>()).serialize(serializer)
}

impl Display {
    /// The true readings that explain the frames, which all share the same faults. Points are kept
    /// where they are seen, and are never faults.
    ///
    /// A still display takes O(digits × faults) additions of big numbers. With a
    /// [`step`](Self::step), each of up to ten million readings is tried as the first.
    pub fn recover(&self, frames: &[Frame]) -> Result<Recovery, Error> {
        if !(1..=MAX_FRAMES).contains(&frames.len()) {
            refuse!(Limit: say::number_of_frames(MAX_FRAMES, frames.len()));
        }
        let digits = self.digits.unwrap_or(frames[0].glyphs.len());
        if let Some((number, frame)) =
            (1..).zip(frames).find(|(_, frame)| frame.glyphs.len() != digits)
        {
            let is_bits =
                digits.min(frame.glyphs.len()) == 1 && digits.max(frame.glyphs.len()) == 7;
            let advice = if is_bits { say::seven_bits_are_a_digit() } else { say::write_off() };
            refuse!(say::frame_length_differs(number, frame.glyphs.len(), digits, advice));
        }
        self.check_list(digits)?;
        let frames = &self.with_unread_filled(frames)?;
        let explanations = explain(self, frames)?;
        let (recovery, fewest) =
            (self.conclude(&*explanations, frames)?, explanations.fewest_faults());
        drop(explanations);
        let too_many = self.faults.map_or(usize::MAX, |faults| faults.range(digits).end() + 1);
        let suggestions = suggest::suggestions(self, frames, fewest.unwrap_or(too_many));
        Ok(Recovery { suggestions, ..recovery })
    }

    /// A copy of the frames in which each digit that could not be read is filled in from a frame
    /// where it could. On a display that counts, an unread digit is an error.
    fn with_unread_filled(&self, frames: &[Frame]) -> Result<Vec<Frame>, Error> {
        let mut filled = frames.to_vec();
        for place in 0..frames[0].glyphs.len() {
            let read = frames.iter().find(|frame| !frame.is_unread(place));
            for frame in filled.iter_mut().filter(|frame| frame.is_unread(place)) {
                if self.step != 0 {
                    let cause = say::counting_needs_every_digit();
                    return Err(Error::in_settings(cause, say::give_one_frame(), &[Setting::Step]));
                }
                if let Some(read) = read {
                    (frame.glyphs[place], frame.unsure[place]) = (read.glyphs[place], 0);
                }
            }
        }
        Ok(filled)
    }

    fn conclude(
        &self,
        explanations: &dyn Explanations,
        frames: &[Frame],
    ) -> Result<Recovery, Error> {
        let no_fit = |reason| Ok(Recovery { reason: Some(reason), ..Recovery::default() });
        let Some(fewest) = explanations.fewest_faults() else {
            return no_fit(explanations.misfit());
        };
        let observed = Observed::of(frames, self.kind);
        let faults = self.faults.map_or(0..=fewest, |faults| faults.range(observed.len()));
        let (readings, evidence) = explanations.within(&faults, self.list.max(1));
        let Some(first) = readings.first() else {
            let (_, nearest) = explanations.within(&(0..=fewest), 0);
            return no_fit(misfit::in_count(fewest, &faults, &nearest));
        };
        let fault_to_spare = fewest.max(*faults.start()) < *faults.end();
        let verdicts = evidence.iter().zip(observed).enumerate().map(|(place, (digit, seen))| {
            if frames[0].is_unread(place) {
                [Verdict::Unknown; 7]
            } else {
                digit.verdicts(seen, fault_to_spare)
            }
        });
        let named = |wires: [u8; 7]| {
            SEGMENTS.into_iter().zip(wires.map(|segment| SEGMENTS[usize::from(segment)])).collect()
        };
        Ok(Recovery {
            frames: self.follow(first, frames)?,
            segments: Some(verdicts.collect()),
            assumes_fewest_faults: self.faults.is_none(),
            wires: explanations.wires().map(named),
            readings: readings.listing(self.list),
            ..Recovery::default()
        })
    }

    /// The true reading of each frame as text, given the reading of the first frame.
    fn follow(&self, first: &Reading, frames: &[Frame]) -> Result<Vec<String>, Error> {
        let mut digits: Vec<u8> =
            first.text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        let places = first.glyphs().len();
        let lead =
            Lead { len: places - digits.len(), is_negative: first.full_text.starts_with('-') };
        let display = self.after(lead);
        let dial = Dial::showing(&display, &frames[0], lead)?;
        let text = |frame: &Frame| {
            let text = dial.full_text(&digits, frame);
            if display.step != 0 {
                digits = dial.advanced(&digits, display.step);
            }
            text
        };
        Ok(frames.iter().map(text).collect())
    }
}
