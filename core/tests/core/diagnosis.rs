//! Diagnoses of simulated displays.

use std::collections::BTreeSet;

use fewest_core::display::{Diagnosis, Display, Frame, FrameFormat};
use proptest::{collection::vec, prelude::*};

#[derive(Clone, Debug)]
struct Bench {
    order: Vec<usize>,
    /// The segment that each wire lights.
    wires: Vec<usize>,
    is_inverted: bool,
    /// A place, or none for all, a segment, and whether it is stuck on.
    faults: Vec<(Option<usize>, usize, bool)>,
}

impl Bench {
    fn show(&self, sent: &[u8]) -> Vec<u8> {
        let place = |(place, &digit): (usize, &usize)| {
            let mut lit = [false; 8];
            for (wire, &segment) in self.wires.iter().enumerate() {
                lit[segment] = (sent[digit] >> wire & 1 == 1) != self.is_inverted;
            }
            for &(_, segment, is_stuck) in
                self.faults.iter().filter(|fault| fault.0.is_none_or(|at| at == place))
            {
                lit[segment] = is_stuck;
            }
            (0..8).map(|segment| u8::from(lit[segment]) << segment).sum()
        };
        self.order.iter().enumerate().map(place).collect()
    }

    fn diagnose(&self, sent: &[Vec<u8>]) -> Diagnosis {
        let tests: Vec<_> =
            sent.iter().map(|sent| (frame(sent), frame(&self.show(sent)))).collect();
        Display::new().diagnose(&tests, &FrameFormat::new()).unwrap()
    }
}

fn frame(bytes: &[u8]) -> Frame {
    Frame::from_bytes(bytes.iter().copied()).unwrap()
}

fn benches(most_digits: usize) -> impl Strategy<Value = Bench> {
    let order = |len: usize| {
        prop_oneof![Just((0..len).collect::<Vec<_>>()), Just((0..len).collect()).prop_shuffle()]
    };
    (1..=most_digits, 7..=8_usize).prop_flat_map(move |(digits, wires)| {
        let faults = prop_oneof![
            Just(vec![]),
            vec((proptest::option::weighted(0.7, 0..digits), 0..7_usize, any::<bool>()), 1..5)
        ];
        (order(digits), order(wires), any::<bool>(), faults).prop_map(
            |(order, wires, is_inverted, faults)| Bench { order, wires, is_inverted, faults },
        )
    })
}

/// A text as people send it, with a point if the display has one.
fn text(bench: &Bench, digits: &[usize]) -> Vec<u8> {
    let glyphs = fewest_core::display::Font::default().glyphs();
    let mut text: Vec<u8> =
        digits[..bench.order.len()].iter().map(|&digit| glyphs[digit].bits()).collect();
    text[0] |= u8::from(bench.wires.len() == 8) << 7;
    text
}

fn all_orders(len: usize) -> Vec<Vec<usize>> {
    let insert = |orders: Vec<Vec<usize>>, new: usize| {
        orders
            .iter()
            .flat_map(|order| {
                (0..=new).map(move |at| [&order[..at], &[new], &order[at..]].concat())
            })
            .collect()
    };
    (0..len).fold(vec![vec![]], insert)
}

proptest! {
    #![proptest_config(crate::seeded(250))]

    #[test]
    fn five_more_tests_pin_a_display_down(bench in prop_oneof![4 => benches(8), 2 => benches(2), 1 => benches(16)], first in vec(0..10_usize, 16), fresh in vec(0..10_usize, 16)) {
        let mut sent = vec![text(&bench, &first)];
        let diagnosis = loop {
            let diagnosis = bench.diagnose(&sent);
            prop_assert!(sent.iter().all(|sent| diagnosis.simplest().unwrap().show(&frame(sent)) == frame(&bench.show(sent))));
            let Some(next) = diagnosis.next() else { break diagnosis };
            sent.push(next.bytes().collect());
            prop_assert!(sent.len() <= 6);
        };
        let (best, fresh) = (diagnosis.simplest().unwrap(), text(&bench, &fresh));
        prop_assert_eq!(best.show(&frame(&fresh)), frame(&bench.show(&fresh)));
        if bench.faults.is_empty() {
            prop_assert_eq!((best.digit_order(), best.is_inverted()), (&bench.order[..], bench.is_inverted));
            let shown = diagnosis.table().unwrap().map(|byte| bench.show(&[byte; 16])[0]);
            prop_assert_eq!(shown, fewest_core::display::Font::default().glyphs().map(fewest_core::display::Glyph::bits));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    /// A wiring fits if it gives every segment that changes, and behaves by where those come from.
    #[test]
    fn what_fits_agrees_with_a_walk_over_all_wirings(bench in benches(3), sent in vec(vec(0..128_u8, 3), 3..6), slip in proptest::option::weighted(0.3, 0..7)) {
        prop_assume!(bench.wires.len() == 7);
        let digits = bench.order.len();
        let mut seen: Vec<Vec<u8>> = sent.iter().map(|sent| bench.show(sent)).collect();
        seen[0][0] ^= slip.map_or(0, |segment| 1_u8 << segment);
        let cells = (0..digits).flat_map(|place| (0..7).map(move |segment| (place, segment)));
        let changing: Vec<_> = cells.filter(|&(place, segment)| seen.iter().any(|shown| (shown[place] ^ seen[0][place]) >> segment & 1 == 1)).collect();
        let mut behaviours = BTreeSet::new();
        for sources in all_orders(7) {
            for (order, inversion) in all_orders(digits).iter().flat_map(|order| [(order, 0), (order, 1)]) {
                let gives = |&(place, segment): &(usize, usize)| sent.iter().zip(&seen).all(|(sent, seen)| (sent[order[place]] >> sources[segment] & 1) ^ inversion == seen[place] >> segment & 1);
                if changing.iter().all(gives) {
                    behaviours.insert(changing.iter().map(|&(place, segment)| (order[place], sources[segment], inversion)).collect::<Vec<_>>());
                }
            }
        }
        let tests: Vec<_> = sent.iter().zip(&seen).map(|(sent, seen)| (frame(&sent[..digits]), frame(seen))).collect();
        let diagnosis = Display::new().diagnose(&tests, &FrameFormat::new()).unwrap();
        prop_assert_eq!(diagnosis.simplest().is_some(), !behaviours.is_empty());
        prop_assert!(behaviours.len() <= 1 || diagnosis.next().is_some());
        prop_assert!(behaviours.len() > 1 || diagnosis.untested_segments() > 0 || diagnosis.next().is_none());
    }
}

#[test]
fn causes_are_said_as_one_would_mend_them() {
    for (sent, seen, cause) in [
        ("1234", "4321", "the digits are in reverse order"),
        ("123456", "321654", "each group of 3 digits is in reverse order"),
        ("1234", "1324", "digits 2 and 3 are exchanged"),
        ("20", "abdef abcdeg", "wires f and g are exchanged"),
        ("147", "ac acfg abc", "wires a and b are exchanged"),
        ("888", "808", "segment g of digit 2 is dead"),
        ("14", "7 abcfg", "segment a of every digit is stuck on"),
    ] {
        let format = FrameFormat::new();
        let diagnosis = Display::new()
            .diagnose(&[(format.parse(sent).unwrap(), format.parse(seen).unwrap())], &format);
        assert_eq!(diagnosis.unwrap().simplest().unwrap().causes(), [cause]);
    }
}
