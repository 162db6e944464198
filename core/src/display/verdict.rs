//! What all the explanations of some frames agree on, segment by segment.

use serde::Serialize;

use super::{Frame, Kind};

/// What is known about one segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It works in every explanation.
    Working,
    /// It is always dark in every explanation.
    Dead,
    /// It is always lit in every explanation.
    Stuck,
    /// The explanations disagree.
    Unknown,
}

/// How the segments of one digit behaved over all frames.
#[derive(Clone, Copy)]
pub(super) struct Observed {
    /// The segments that are lit in the first frame.
    lit: u8,
    /// The segments that could be faulty: they never change, and an allowed kind of fault explains
    /// their state (dark for dead, lit for stuck).
    pub may_be_faulty: u8,
}

impl Observed {
    pub fn of(frames: &[Frame], kind: Kind) -> Vec<Self> {
        let digit = |position: usize| {
            let lit = frames[0].glyphs[position].0;
            let changed =
                frames.iter().fold(0, |changed, frame| changed | frame.glyphs[position].0 ^ lit);
            Self { lit, may_be_faulty: kind.may_be_faulty(lit.into(), 0x7f) as u8 & !changed }
        };
        (0..frames[0].glyphs.len()).map(digit).collect()
    }
}

/// For one digit, the segments that work in some explanation so far, and the segments that are
/// faulty in some explanation so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Evidence {
    sometimes_working: u8,
    pub sometimes_faulty: u8,
}

impl Evidence {
    /// The evidence of a single explanation, in which exactly the segments in `faulty` are faulty.
    pub fn of(faulty: u8) -> Self {
        Self { sometimes_working: !faulty, sometimes_faulty: faulty }
    }

    pub fn merge(&mut self, other: Self) {
        self.sometimes_faulty |= other.sometimes_faulty;
        self.sometimes_working |= other.sometimes_working;
    }

    /// Adds the explanation in which exactly these segments are faulty.
    pub fn add(&mut self, faulty: u8) {
        self.merge(Self::of(faulty));
    }

    /// The verdict on each segment. `fault_to_spare` says that some reading needs fewer faults than
    /// are allowed. The spare fault could then be hidden in any segment of
    /// `observed.may_be_faulty`, so none of those is known to work.
    pub fn verdicts(self, observed: Observed, fault_to_spare: bool) -> [Verdict; 7] {
        let faulty =
            self.sometimes_faulty | if fault_to_spare { observed.may_be_faulty } else { 0 };
        std::array::from_fn(|segment| {
            match [faulty, self.sometimes_working, observed.lit]
                .map(|bits| bits >> segment & 1 == 1)
            {
                [false, _, _] => Verdict::Working,
                [true, true, _] => Verdict::Unknown,
                [true, false, true] => Verdict::Stuck,
                [true, false, false] => Verdict::Dead,
            }
        })
    }
}
