//! Faults of a clock's colon. The colon is not a segment of any digit, and only frames that are
//! written as characters, such as `12:34`, say whether it is lit.

use serde::Serialize;

use crate::{
    display::{Frame, frame::POINT},
    message::{Message, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Colon {
    Dark,
    Lit,
    /// The decimal point of the digit at this index lights the colon.
    #[serde(serialize_with = "as_point", untagged)]
    Point(usize),
}

fn as_point<S: serde::Serializer>(_: &usize, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str("point")
}

impl Colon {
    fn is_lit(fault: Option<Self>, sent: &Frame) -> bool {
        match fault {
            None => sent.has_colon == Some(true),
            Some(Self::Dark) => false,
            Some(Self::Lit) => true,
            Some(Self::Point(place)) => {
                sent.has_colon == Some(true) || sent.points.get(place) == Some(&true)
            }
        }
    }

    /// The first colon fault that explains what was seen of the colon in every test. `Ok(None)` if
    /// the colon works, and `Err` if no known fault explains it.
    pub fn find(tests: &[(Frame, Frame)]) -> Result<Option<Self>, ()> {
        let told = || {
            tests.iter().filter(|(sent, seen)| {
                seen.has_colon == Some(true) || sent.has_colon.and(seen.has_colon).is_some()
            })
        };
        let points = (0..tests[0].0.points.len()).map(Self::Point);
        let faults = [Self::Dark].into_iter().chain(points).chain([Self::Lit]).map(Some);
        let fits = |&fault: &Option<Self>| {
            told().all(|(sent, seen)| seen.has_colon == Some(Self::is_lit(fault, sent)))
        };
        [None].into_iter().chain(faults).find(fits).ok_or(())
    }

    /// If a point's wire goes to the colon, marks that point as unknown in `seen`, so that it is
    /// not reported as a dead segment.
    pub fn excuse(self, seen: &mut Frame) {
        if let Self::Point(place) = self {
            seen.unsure.resize(seen.unsure.len().max(place + 1), 0);
            seen.unsure[place] |= POINT;
        }
    }

    pub fn cause(self) -> Message {
        match self {
            Self::Dark => say::colon_dark(),
            Self::Lit => say::colon_lit(),
            Self::Point(place) => say::point_lights_colon(place + 1),
        }
    }
}
