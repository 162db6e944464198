//! Diagnoses of simulated displays.

use std::{collections::BTreeSet, io::Write, process::Command};

use fewest_core::display::{Diagnosis, Display, Font, Frame, FrameFormat, Glyph, Miswiring};
use proptest::{
    collection::vec, prelude::*, sample::Index, strategy::ValueTree, test_runner::TestRunner,
};

#[derive(Clone, Debug)]
struct Bench {
    /// How many digits are sent.
    digits: usize,
    order: Vec<Option<usize>>,
    rotated: Vec<bool>,
    /// The segment that each wire lights.
    wires: Vec<usize>,
    is_inverted: bool,
    is_transposed: bool,
    /// A place, or none for all, a segment, and whether it is stuck on.
    faults: Vec<(Option<usize>, usize, bool)>,
}

impl Bench {
    fn show(&self, sent: &[u8]) -> Vec<u8> {
        let bit =
            |digit: usize, wire: usize| sent.get(digit).is_some_and(|own| own >> wire & 1 == 1);
        let place = |(place, digit): (usize, &Option<usize>)| {
            let Some(digit) = *digit else { return 0 };
            let mut lit = [false; 8];
            for (wire, &segment) in self.wires.iter().enumerate() {
                let is_driven =
                    if self.is_transposed { bit(wire, digit) } else { bit(digit, wire) };
                lit[segment] = is_driven != self.is_inverted;
            }
            if self.rotated[place] {
                lit[..6].rotate_left(3);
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

    /// Sends each test that is asked for, and returns how many there were in all.
    fn follow(&self, first: &[usize]) -> (Diagnosis, usize) {
        let mut sent = vec![text(self, first)];
        loop {
            let diagnosis = self.diagnose(&sent);
            let shown = |sent| diagnosis.simplest().unwrap().show(&frame(sent));
            assert!(sent.iter().all(|sent| shown(sent) == frame(&self.show(sent))));
            match diagnosis.next_bytes() {
                Some(next) if sent.len() < 30 => sent.push(next.to_vec()),
                _ => return (diagnosis, sent.len()),
            }
        }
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
            move |(order, wires, is_inverted, faults)| Bench {
                digits,
                order: order.into_iter().map(Some).collect(),
                rotated: vec![false; digits],
                wires,
                is_inverted,
                is_transposed: false,
                faults,
            },
        )
    })
}

/// With causes that concern whole digits, alone or mixed with the others.
fn benches_of_whole_digits() -> impl Strategy<Value = Bench> {
    let causes = vec((0..7_usize, any::<Index>(), any::<Index>()), 1..3);
    (benches(8), any::<bool>(), causes).prop_map(|(mut bench, is_alone, causes)| {
        if is_alone {
            (bench.is_inverted, bench.faults) = (false, vec![]);
            bench.order.sort();
            bench.wires.sort();
        }
        for (cause, one, other) in causes {
            let [one, other] = [one, other].map(|own| own.index(bench.order.len()));
            match cause {
                0 => bench.rotated[one] = true,
                1 => bench.rotated.fill(true),
                2 if one > 0 => bench.order[one] = None,
                3 if one > 0 => bench.order[one] = bench.order[other],
                4 if one > 0 => {
                    bench.order.insert(one, None);
                    bench.order.pop();
                }
                5 => bench.order.truncate(one + 1),
                6 if bench.digits > 1 => bench.is_transposed = true,
                _ => {}
            }
        }
        bench
    })
}

/// A text as people send it, with a point if the display has one.
fn text(bench: &Bench, digits: &[usize]) -> Vec<u8> {
    let glyphs = Font::default().glyphs();
    let mut text: Vec<u8> =
        digits[..bench.digits].iter().map(|&digit| glyphs[digit].bits()).collect();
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
    fn a_few_more_tests_pin_a_display_down(bench in prop_oneof![4 => benches(8), 2 => benches(2), 1 => benches(16)], first in vec(0..10_usize, 16), fresh in vec(0..10_usize, 16)) {
        let (diagnosis, tests) = bench.follow(&first);
        let is_only_miswired = bench.faults.is_empty() && !diagnosis.simplest().unwrap().causes().is_empty();
        prop_assert!(diagnosis.is_settled() && tests <= if is_only_miswired { 8 } else { 16 }, "{tests} tests");
        let (best, fresh) = (diagnosis.simplest().unwrap(), text(&bench, &fresh));
        prop_assert_eq!(best.show(&frame(&fresh)), frame(&bench.show(&fresh)));
        if bench.faults.is_empty() {
            prop_assert_eq!((best.digit_order(), best.is_inverted()), (&bench.order[..], bench.is_inverted));
            let table: Vec<u8> = serde_json::from_value(serde_json::json!(diagnosis)["table"].take()).unwrap();
            let shown = table.iter().map(|&byte| bench.show(&[byte; 16])[0]);
            prop_assert!(shown.eq(Font::default().glyphs().map(Glyph::bits)));
        }
    }

    #[test]
    fn whole_digits_are_pinned_down_too(bench in benches_of_whole_digits(), first in vec(0..10_usize, 16), fresh in vec(0..10_usize, 16)) {
        let ((diagnosis, tests), fresh) = (bench.follow(&first), text(&bench, &fresh));
        prop_assert!(tests <= 16 && diagnosis.is_settled(), "{tests} tests");
        prop_assert_eq!(diagnosis.simplest().unwrap().show(&frame(&fresh)), frame(&bench.show(&fresh)));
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
        let is_changing = |place: usize, segment: usize| seen.iter().any(|shown| (shown[place] ^ seen[0][place]) >> segment & 1 == 1);
        let mut behaviours = BTreeSet::new();
        for (sources, inversion) in all_orders(7).iter().flat_map(|sources| [(sources, 0), (sources, 1)]) {
            // Places may be joined, so each chooses its digit and its way up alone.
            let choices = |place: usize| {
                let feeds = |(digit, turn): (usize, usize)| {
                    let wire = |segment: usize| sources[if segment < 6 { (segment + turn) % 6 } else { 6 }];
                    let feeds: Vec<_> = (0..7).filter(|&segment| is_changing(place, segment)).map(|segment| (segment, digit, wire(segment), inversion)).collect();
                    let gives = |&(segment, _, wire, _): &(usize, _, usize, _)| sent.iter().zip(&seen).all(|(sent, seen)| (sent[digit] >> wire & 1) ^ inversion == seen[place] >> segment & 1);
                    feeds.iter().all(gives).then_some(feeds)
                };
                (0..digits).flat_map(|digit| [(digit, 0), (digit, 3)]).filter_map(feeds).collect::<BTreeSet<_>>()
            };
            let choices: Vec<_> = (0..digits).map(choices).collect();
            if choices.iter().all(|own| !own.is_empty()) {
                behaviours.insert(choices.iter().map(|own| own.first().cloned()).collect::<Vec<_>>());
                behaviours.insert(choices.iter().map(|own| own.last().cloned()).collect());
            }
        }
        let tests: Vec<_> = sent.iter().zip(&seen).map(|(sent, seen)| (frame(&sent[..digits]), frame(seen))).collect();
        let diagnosis = Display::new().diagnose(&tests, &FrameFormat::new()).unwrap();
        prop_assume!(!diagnosis.simplest().into_iter().chain(diagnosis.rivals()).any(Miswiring::is_transposed));
        let is_a_wiring = |own: &Miswiring| !["touch", "ghosting", "table"].iter().any(|word| crate::causes(own).concat().contains(word));
        prop_assert!(behaviours.is_empty() || diagnosis.simplest().is_some());
        prop_assert!(!behaviours.is_empty() || !diagnosis.simplest().is_some_and(is_a_wiring));
        prop_assert!(behaviours.len() <= 1 || diagnosis.next().is_some());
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
        ("1347", "def cefg adefg ef", "the display is upside down"),
        ("1234", "1 2 adefg 4", "digit 3 is upside down"),
        ("1234", "1__4", "digits 2 and 3 are dark: no sent digit shows there"),
        ("1234", "1134", "digits 1 and 2 are joined, and show the same"),
        ("12345", "1245", "sent digit 3 is skipped, as by the HT16K33's slot for the colon"),
        (
            "1234",
            "124_",
            "sent digit 3 goes to the colon, as on a four-digit HT16K33 board: its digits are at positions 1, 2, 4 and 5 of its memory",
        ),
        ("12345", "345", "the digits are shifted 2 to the left"),
    ] {
        let format = FrameFormat::new();
        let diagnosis = Display::new()
            .diagnose(&[(format.parse(sent).unwrap(), format.parse(seen).unwrap())], &format);
        assert_eq!(crate::causes(diagnosis.unwrap().simplest().unwrap()), [cause]);
    }
}

fn diagnosed(tests: &[(&str, &str)]) -> Diagnosis {
    let format = FrameFormat::new().mixed(true);
    let frames =
        |(sent, seen): &(&str, &str)| (format.parse(sent).unwrap(), format.parse(seen).unwrap());
    Display::new().diagnose(&tests.iter().map(frames).collect::<Vec<_>>(), &format).unwrap()
}

#[test]
fn thin_evidence_gives_a_next_test_and_no_code() {
    for (sent, seen) in [("1234", "____"), ("1234", "ad bef c afg"), ("1", "a")] {
        let diagnosis = diagnosed(&[(sent, seen)]);
        assert!(
            diagnosis.code().is_none() && !diagnosis.is_settled() && diagnosis.next().is_some(),
            "{seen}"
        );
    }
    assert!(diagnosed(&[("123456", "321654")]).code().is_some());
}

#[test]
fn the_test_that_disagrees_is_named() {
    let mut tests = vec![("0123", "0123"), ("4567", "4567"), ("8901", "8901"), ("2345", "2345")];
    tests.extend(tests.clone().repeat(2));
    tests[9].1 = "4587";
    assert!(
        diagnosed(&tests).reason().map(crate::english).unwrap().starts_with("test 10 disagrees")
    );
}

#[test]
fn a_seen_digit_may_have_any_common_form() {
    let diagnosis = diagnosed(&[("4", "9"), ("1", "7"), ("cdefg", "6"), ("5", "5")]);
    assert_eq!(crate::causes(diagnosis.simplest().unwrap()), ["segment a is stuck on"]);
}

#[test]
fn the_printed_code_corrects_the_display() {
    if Command::new("cc").arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI needs a C compiler");
        let _ = writeln!(std::io::stderr(), "SKIPPED: a test that needs `cc`");
        return;
    }
    let (mut runner, wanted) = (TestRunner::new(crate::seeded(1)), [3, 7, 4, 9, 1, 6, 2, 5]);
    let mut draw = || benches_of_whole_digits().new_tree(&mut runner).unwrap().current();
    let is_curable = |bench: &Bench| {
        let lit: Vec<_> = bench.order.iter().flatten().collect();
        bench.faults.is_empty() && BTreeSet::from_iter(&lit).len() == lit.len()
    };
    let benches: Vec<Bench> =
        std::iter::repeat_with(&mut draw).filter(is_curable).take(80).collect();
    let (mut source, mut calls) =
        ("#include <stdint.h>\n#include <stdio.h>\n".to_owned(), String::new());
    for (number, bench) in benches.iter().enumerate() {
        let code = bench.follow(&wanted).0.code().unwrap().to_owned();
        let fill = if code.contains("void encode") {
            "encode(digits, bytes);"
        } else {
            "for (int i = 0; i < 8; i++) bytes[i] = DIGITS[digits[i]];"
        };
        let call = format!("{{ uint8_t bytes[8] = {{0}}; {fill} fwrite(bytes, 1, 8, stdout); }}\n");
        let own = |text: String| {
            let names = ["DIGITS", "ROTATED", "PLACES", "encode", "transpose"];
            names.iter().fold(text, |text, name| text.replace(name, &format!("{name}{number}")))
        };
        source += &own(code + "\n");
        calls += &own(call);
    }
    let digits = format!("{wanted:?}").replace(['[', ']'], "");
    source +=
        &format!("int main(void) {{ const uint8_t digits[8] = {{{digits}}};\n{calls} return 0; }}");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("all.c"), source).unwrap();
    let built = Command::new("cc")
        .args(["-Wall", "-Werror", "all.c", "-o", "all"])
        .current_dir(&folder)
        .status();
    assert!(built.unwrap().success());
    let sent = Command::new(folder.path().join("all")).output().unwrap().stdout;
    assert_eq!(sent.len(), 8 * benches.len());
    for (bench, sent) in benches.iter().zip(sent.chunks(8)) {
        for (place, shown) in bench.show(sent).into_iter().enumerate() {
            let glyph = Font::default().glyphs()[wanted[place]].bits();
            assert_eq!(shown, bench.order[place].map_or(0, |_| glyph), "{bench:?}");
        }
    }
}
