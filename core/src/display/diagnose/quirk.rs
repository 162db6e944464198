//! Quirks: causes that change the signal on its way to the segments, whereas a wrong connection
//! only takes the signal to the wrong segment or place.
//!
//! Each quirk defines what arrives at the display for a sent frame, and how it is described to the
//! user. To add a quirk, add a variant of `Quirk`.

use crate::display::{
    Font, Frame, FrameFormat,
    font::{SEGMENTS, letters},
    frame::POINT,
};
use crate::message::{Message, listed, say};

/// What the 7447 and similar decoders show for the values 10 to 15. CMOS decoders show nothing for
/// those values.
const PAST_NINE: [u8; 6] = [0x58, 0x4c, 0x62, 0x69, 0x78, 0];
const INPUTS: [char; 6] = ['A', 'B', 'C', 'D', '0', '1'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// The segment wires in the mask `wires` touch. They all light when any of them is sent lit or,
    /// with `needs_all`, only when all of them are.
    Shorted { wires: u8, needs_all: bool },
    /// The lines of these two digits touch, so each shows the segments of both.
    Touching([usize; 2]),
    /// Each digit also shows what was sent to its left or right neighbour. The first and the last
    /// digit count as neighbours.
    Ghosting { is_left: bool },
    /// The sending program's table of digits has the byte `wrong` for `digit`, where it should have
    /// `right`.
    WrongEntry { digit: usize, right: u8, wrong: u8 },
    /// The digits go through a BCD decoder. `inputs` says what its inputs A to D receive, as
    /// indices into [`INPUTS`]: one of the four bits, or a constant 0 or 1.
    Decoder { inputs: [usize; 4], font: Font, is_dark_past_nine: bool },
}

pub fn digit_of(byte: u8, font: &Font) -> Option<usize> {
    font.glyphs().iter().position(|glyph| glyph.0 == byte & !POINT)
}

/// The frame written as a number, with `_` for a dark digit. `None` if some byte is neither a digit
/// nor dark.
pub fn as_number(bytes: &[u8], font: &Font) -> Option<String> {
    let symbol = |&byte: &u8| match byte {
        0 => Some("_".to_owned()),
        _ => Some(format!("{}{}", digit_of(byte, font)?, if byte & POINT == 0 { "" } else { "." })),
    };
    bytes.iter().map(symbol).collect()
}

impl Quirk {
    /// The quirks that any display with this many wires and digits may have: two or three shorted
    /// wires, two digits whose lines touch, and ghosting.
    pub fn of_any(wires: usize, digits: usize) -> Vec<Self> {
        let groups =
            (0..=u8::MAX >> (8 - wires)).filter(|group| matches!(group.count_ones(), 2 | 3));
        let shorted = groups
            .flat_map(|wires| [false, true].map(|needs_all| Self::Shorted { wires, needs_all }));
        let pairs =
            (0..digits).flat_map(|other| (0..other).map(move |one| Self::Touching([one, other])));
        let ghosts = [true, false].map(|is_left| Self::Ghosting { is_left });
        shorted.chain(pairs).chain(ghosts.into_iter().filter(|_| digits > 2)).collect()
    }

    /// The `WrongEntry` quirks that the tests suggest: one for each way in which a sent digit was
    /// seen as a different glyph.
    pub fn of_the_table(tests: &[(Frame, Frame)], font: &Font) -> Vec<Self> {
        let places = tests.iter().flat_map(|(sent, seen)| sent.bytes().zip(seen.bytes()));
        let entry = |(sent, seen): (u8, u8)| {
            let (digit, right, wrong) = (digit_of(sent, font)?, sent & !POINT, seen & !POINT);
            (right != wrong).then_some(Self::WrongEntry { digit, right, wrong })
        };
        let mut entries = vec![];
        places
            .filter_map(entry)
            .for_each(|new| entries.extend((!entries.contains(&new)).then_some(new)));
        entries
    }

    /// Every way in which a decoder's inputs can be permuted or stuck at 0 or 1, the correct wiring
    /// included. Each comes twice: for decoders that are dark past 9, and for those that are not.
    pub fn of_decoders(font: Font) -> Vec<Self> {
        let all = (0..6_usize.pow(4)).map(|code| [1, 6, 36, 216].map(|worth| code / worth % 6));
        let is_wiring = |inputs: &[usize; 4]| {
            (0..4).all(|at| inputs[at] > 3 || !inputs[..at].contains(&inputs[at]))
        };
        let makes = [false, true].map(|is_dark_past_nine| {
            move |inputs| Self::Decoder { inputs, font, is_dark_past_nine }
        });
        all.filter(is_wiring).flat_map(|inputs| makes.map(|make| make(inputs))).collect()
    }

    /// The quirk's price, on the scale of `price.rs`. Most cost a little more than one faulty
    /// segment. A decoder costs only as much as its wrong inputs.
    pub fn price(self) -> u32 {
        match self {
            Self::Shorted { wires, .. } => 2 + 4 * wires.count_ones(),
            Self::Decoder { inputs, .. } => {
                let price = |(at, &input): (usize, &usize)| {
                    if input > 3 { 3 } else { 2 * u32::from(input != at) }
                };
                inputs.iter().enumerate().map(price).sum()
            }
            Self::WrongEntry { right, wrong, .. } => 8 + 2 * (right ^ wrong).count_ones(),
            _ => 10,
        }
    }

    /// The byte that reaches digit `at` when the bytes `sent` are sent.
    pub fn arriving(self, sent: &[u8], at: usize) -> u8 {
        let byte = |at: usize| sent.get(at).copied().unwrap_or(0);
        let own = byte(at);
        match self {
            Self::Shorted { wires, needs_all } => {
                let is_lit = if needs_all { own & wires == wires } else { own & wires != 0 };
                if is_lit { own | wires } else { own & !wires }
            }
            Self::Touching([one, other]) if at == one || at == other => byte(one) | byte(other),
            Self::Ghosting { is_left } => {
                own | byte((at + if is_left { sent.len() - 1 } else { 1 }) % sent.len())
            }
            Self::WrongEntry { right, wrong, .. } if own & !POINT == right => own & POINT | wrong,
            Self::Decoder { inputs, font, is_dark_past_nine } => {
                // A program darkens a digit by sending 15.
                let levels = digit_of(own, &font).unwrap_or(15) | 1 << 5;
                let value: usize = (0..4).map(|at| (levels >> inputs[at] & 1) << at).sum();
                let past_nine = || if is_dark_past_nine { 0 } else { PAST_NINE[value - 10] };
                own & POINT | font.glyphs().get(value).map_or_else(past_nine, |glyph| glyph.0)
            }
            Self::Touching(_) | Self::WrongEntry { .. } => own,
        }
    }

    /// Frames that could disprove this quirk, because they light only the wires or digits that it
    /// involves.
    pub fn challenges(self, digits: usize, all: u8) -> Vec<Vec<u8>> {
        let only =
            |lit: usize, byte: u8| (0..digits).map(|at| if at == lit { byte } else { 0 }).collect();
        match self {
            Self::Shorted { wires, .. } => (0..8)
                .map(|wire| wires & 1 << wire)
                .filter(|&wire| wire != 0)
                .map(|wire| vec![wire; digits])
                .collect(),
            Self::Touching(pair) => pair.map(|digit| only(digit, all)).into(),
            Self::Ghosting { .. } => vec![only(0, all)],
            Self::WrongEntry { right, .. } => vec![vec![right; digits], only(0, right)],
            Self::Decoder { .. } => vec![],
        }
    }

    /// For a decoder, what its inputs A to D receive, as in `BACD` or `A0CD`.
    pub fn decoder_inputs(self) -> Option<String> {
        let Self::Decoder { inputs, .. } = self else { return None };
        Some(inputs.iter().map(|&input| INPUTS[input]).collect())
    }

    /// Describes the quirk for the person who has to repair the display. Bytes are written in
    /// `format`, as the sending program has them.
    pub fn causes(self, format: &FrameFormat) -> Vec<Message> {
        vec![match self {
            Self::Shorted { wires, needs_all } => {
                let names =
                    listed((0..8).filter(|wire| wires >> wire & 1 == 1).map(|wire| SEGMENTS[wire]));
                let when = if needs_all { say::when_all_are() } else { say::when_any_is() };
                say::wires_touch(names, when)
            }
            Self::Touching([one, other]) => say::digit_lines_touch(one + 1, other + 1),
            Self::Ghosting { is_left } => {
                say::ghosting(if is_left { say::before() } else { say::after() })
            }
            Self::WrongEntry { digit, right, wrong } => say::wrong_table_entry(
                format!("{:02X}", format.encode(wrong)),
                letters(wrong),
                digit,
                format!("{:02X}", format.encode(right)),
                letters(right),
            ),
            Self::Decoder { inputs, .. } => {
                let cause = |(at, &input): (usize, &usize)| {
                    let (own, got) = (INPUTS[at], INPUTS[input]);
                    match input {
                        4 => Some(say::decoder_input_low(own)),
                        5 => Some(say::decoder_input_high(own)),
                        _ if inputs[input] != at => Some(say::decoder_input_misled(own, got)),
                        _ => (at < input).then(|| say::decoder_inputs_exchanged(own, got)),
                    }
                };
                return inputs.iter().enumerate().filter_map(cause).collect();
            }
        }]
    }
}
