//! Following the tests on displays whose signal is changed on its way, in known and unknown ways.

use fewest_core::display::{Diagnosis, Display, Font, Frame, FrameFormat};
use proptest::{collection::vec, prelude::*};
use serde_json::{Value, json};

type Show = Box<dyn Fn(&[u8]) -> Vec<u8>>;

fn glyph(digit: usize) -> u8 {
    Font::default().glyphs()[digit].bits()
}

fn frame(bytes: &[u8]) -> Frame {
    Frame::from_bytes(bytes.iter().copied()).unwrap()
}

fn each(change: impl Fn(&[u8], usize) -> u8 + 'static) -> Show {
    Box::new(move |sent| (0..sent.len()).map(|at| change(sent, at)).collect())
}

fn short(byte: u8, wires: u8, needs_all: bool) -> u8 {
    let is_lit = if needs_all { byte & wires == wires } else { byte & wires != 0 };
    if is_lit { byte | wires } else { byte & !wires }
}

fn follow(display: &Display, show: &Show, digits: &[usize]) -> Diagnosis {
    let first: Vec<u8> = digits.iter().copied().map(glyph).collect();
    let mut tests = vec![(frame(&first), frame(&show(&first)))];
    loop {
        let diagnosis = display.diagnose(&tests, &FrameFormat::new()).unwrap();
        assert!(!diagnosis.is_settled() || diagnosis.next().is_none());
        let Some(next) = diagnosis.next_bytes() else { return diagnosis };
        assert!(tests.len() < 24, "the tests do not end");
        let seen = &show(&next[..first.len()]);
        tests.push((frame(next), frame(seen)));
    }
}

/// Two different numbers below `len`, the lower first.
fn two(len: usize, [one, other]: [usize; 2]) -> [usize; 2] {
    let (one, other) = (one % len, (one + 1 + other % (len - 1)) % len);
    [one.min(other), one.max(other)]
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn a_known_cause_is_where_the_tests_end(kind in 0..5, first in vec(0..10_usize, 3..9), picks in [0..99_usize, 0..99], flag in any::<bool>()) {
        let (len, [low, high]) = (first.len(), two(7, picks));
        let (show, field, value): (Show, _, Value) = match kind {
            0 | 1 => {
                let turn = move |byte: u8| if kind == 1 { (byte << 1 | byte >> 6) & 0x7f } else { byte };
                let name: String = [low, high].map(|wire| char::from(b'a' + wire as u8)).iter().collect();
                (each(move |sent, at| turn(short(sent[at], 1 << low | 1 << high, flag))), "shorted", json!([name]))
            }
            2 => {
                let pair = two(len, picks);
                (each(move |sent, at| if pair.contains(&at) { sent[pair[0]] | sent[pair[1]] } else { sent[at] }), "joined", json!([pair.map(|at| at + 1)]))
            }
            3 => (each(move |sent, at| sent[at] | sent[(at + if flag { len - 1 } else { 1 }) % len]), "ghosting", json!(if flag { "left" } else { "right" })),
            _ => {
                let (digit, right) = (first[0], glyph(first[0]));
                let cause = format!("for {digit}, and should have 0x{right:02X}");
                let show = each(move |sent, at| if sent[at] == right { right ^ 1 << low } else { sent[at] });
                let diagnosis = follow(&Display::new(), &show, &first);
                prop_assert!(diagnosis.is_settled() && crate::causes(diagnosis.simplest().unwrap()).concat().contains(&cause), "{:?}", json!(diagnosis));
                return Ok(());
            }
        };
        let answer = json!(follow(&Display::new(), &show, &first));
        prop_assert_eq!([&answer[field], &answer["settled"], &answer["stuck"]], [&value, &json!(true), &json!([])], "{}", answer);
    }

    #[test]
    fn a_decoders_inputs_are_found(order in Just(vec![0, 1, 2, 3]).prop_shuffle(), stuck in proptest::option::of((0..4_usize, 4..6_usize)), first in vec(0..10_usize, 1..5), is_cmos in any::<bool>()) {
        let mut inputs = if stuck.is_some() { vec![0, 1, 2, 3] } else { order };
        stuck.into_iter().for_each(|(at, level)| inputs[at] = level);
        let name: String = inputs.iter().map(|&input| char::from(b"ABCD01"[input])).collect();
        let show = each(move |sent, at| {
            let levels = (0..10).position(|digit| glyph(digit) == sent[at]).unwrap() + 32;
            let value: usize = (0..4).map(|bit| (levels >> inputs[bit] & 1) << bit).sum();
            let outputs = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7c, 0x07, 0x7f, 0x67, 0x58, 0x4c, 0x62, 0x69, 0x78, 0];
            if is_cmos && value > 9 { 0 } else { outputs[value] }
        });
        let answer = json!(follow(&Display::new().bcd(true), &show, &first));
        // With D stuck high, a CMOS decoder shows too little to tell its other inputs.
        prop_assume!(!(is_cmos && name == "ABC1"));
        prop_assert_eq!([&answer["bcd"], &answer["settled"]], [&json!(name), &json!(true)], "{}", answer);
    }

    #[test]
    fn an_unknown_fault_is_never_settled_on_a_wrong_prediction(kind in 0..6, first in vec(0..10_usize, 3..7), picks in [0..99_usize, 0..99], flag in any::<bool>(), fresh in vec(vec(0..128_u8, 6), 30)) {
        let (len, [low, high], [left, right]) = (first.len(), two(7, picks), two(first.len(), picks));
        let show = each(move |sent, at| match kind {
            0 if at == left => short(sent[at], 1 << low | 1 << high, flag),
            1 if at == left => sent[at] | sent[right] & 1 << low,
            2 if at == right => sent[at] | sent[left],
            3 => short(short(sent[at], 0x03, flag), 0x30, flag),
            4 if sent.iter().map(|byte| byte.count_ones()).sum::<u32>() > 6 * len as u32 => 0,
            5 => sent[at] ^ (sent[at] >> low & 1) << high,
            _ => sent[at],
        });
        let diagnosis = follow(&Display::new(), &show, &first);
        match diagnosis.simplest().filter(|_| diagnosis.is_settled()) {
            Some(best) => prop_assert!(fresh.iter().all(|sent| best.show(&frame(&sent[..len])) == frame(&show(&sent[..len]))), "{:?}", best.causes()),
            None => prop_assert!(diagnosis.reason().is_some_and(|reason| crate::english(reason).contains("unknown kind")) && !diagnosis.conflict().is_empty()),
        }
    }
}

fn diagnosed(sent: &str, seen: &str) -> Result<Value, String> {
    let format = FrameFormat::new().mixed(true);
    let test = (format.parse(sent).unwrap(), format.parse(seen).unwrap());
    Display::new()
        .diagnose(&[test], &format)
        .map(|diagnosis| json!(diagnosis))
        .map_err(|error| error.to_string())
}

#[test]
fn a_colon_is_dark_or_lit_or_follows_a_point() {
    for (sent, seen, colon) in [
        ("10:25", "1025", json!("dark")),
        ("1025", "10:25", json!("lit")),
        ("37.85", "37:85", json!("point")),
        ("10:25", "10:25", json!(null)),
        ("10:25", "bc abcdef abdeg acdfg", json!(null)),
    ] {
        let answer = diagnosed(sent, seen).unwrap();
        assert_eq!([&answer["colon"], &answer["dead"]], [&colon, &json!([])], "{sent} {seen}");
    }
}

#[test]
fn a_frame_that_tells_nothing_or_two_things_is_refused() {
    for (sent, seen) in [("FACE", "CEFA"), ("6", "b"), ("1234", "bEAd"), ("66", "b b")] {
        assert!(diagnosed(sent, seen).unwrap_err().contains("`segments:"), "{sent} {seen}");
    }
    assert!(diagnosed("12", "??").unwrap_err().contains("tells nothing"));
    for (sent, seen) in
        [("1", "segments:b"), ("6", "text:b"), ("abe", "b"), ("1", "BC"), ("71", "ab b")]
    {
        assert!(diagnosed(sent, seen).is_ok(), "{sent} {seen}");
    }
    assert_eq!(diagnosed("8.", "D, E, F, G, DP"), diagnosed("8.", "defgp"));
}

#[test]
fn a_display_that_stays_lit_is_told_so() {
    let diagnosis = follow(&Display::new(), &each(|_, _| 0x7f), &[1, 2, 3, 4]);
    assert!(crate::causes(diagnosis.simplest().unwrap())[0].starts_with("everything stays lit"));
}
