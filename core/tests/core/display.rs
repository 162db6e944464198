use fewest_core::display::{Display, Faults, FrameFormat, Kind};
use proptest::{collection::vec, prelude::*};
use serde_json::{Value, json};

const STANDARD: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

#[derive(Clone, Debug)]
struct Model {
    digits: usize,
    /// `None` is a clock.
    range: Option<(u64, u64)>,
    font: [u8; 10],
    blank_zeros: bool,
    kind: Kind,
    faults: Option<Faults>,
}

fn letters(glyph: u8) -> String {
    let lit: String = ('a'..='g')
        .enumerate()
        .filter(|(bit, _)| glyph >> bit & 1 == 1)
        .map(|(_, letter)| letter)
        .collect();
    if lit.is_empty() { "off".into() } else { lit }
}

impl Model {
    fn display(&self) -> Display {
        let font = self.font.map(letters).join(",").parse().unwrap();
        let display =
            Display::new().font(font).blank_zeros(self.blank_zeros).kind(self.kind).list(7);
        let display = self.faults.into_iter().fold(display, Display::faults);
        match self.range {
            Some((min, max)) => display.min(min.into()).max(max.into()),
            None => display.clock(true),
        }
    }

    fn valid(&self) -> Vec<String> {
        match self.range {
            Some((min, max)) => {
                (min..=max).map(|n| format!("{n:0width$}", width = self.digits)).collect()
            }
            None => {
                (0..1440).map(|minute| format!("{:02}:{:02}", minute / 60, minute % 60)).collect()
            }
        }
    }

    fn glyphs(&self, reading: &str) -> Vec<u8> {
        let digits = reading.replace(':', "");
        let zeros = digits.len() - digits.trim_start_matches('0').len();
        let dark = if self.blank_zeros {
            zeros.min(if self.range.is_some() { self.digits - 1 } else { 1 })
        } else {
            0
        };
        digits
            .bytes()
            .enumerate()
            .map(|(at, digit)| if at < dark { 0 } else { self.font[usize::from(digit - b'0')] })
            .collect()
    }

    /// For each segment, the conditions that give what is seen in all frames.
    fn conditions(&self, driven: &[&Vec<u8>], seen: &[Vec<u8>]) -> Vec<Vec<&'static str>> {
        let segment = |index: usize| {
            let bit = |glyphs: &[u8]| glyphs[index / 7] >> (index % 7) & 1 == 1;
            let options = [
                ("working", driven.iter().zip(seen).all(|(driven, seen)| bit(driven) == bit(seen))),
                ("dead", self.kind != Kind::Stuck && seen.iter().all(|seen| !bit(seen))),
                ("stuck", self.kind != Kind::Dead && seen.iter().all(|seen| bit(seen))),
            ];
            options.into_iter().filter(|option| option.1).map(|option| option.0).collect()
        };
        (0..7 * self.digits).map(segment).collect()
    }
}

fn needed(conditions: &[Vec<&str>]) -> Option<usize> {
    conditions
        .iter()
        .map(|options| options.first().map(|&first| usize::from(first != "working")))
        .sum()
}

fn limits(faults: Faults) -> std::ops::RangeInclusive<usize> {
    match faults {
        Faults::AtMost(most) => 0..=most,
        Faults::Exactly(count) => count..=count,
        _ => 0..=usize::MAX,
    }
}

fn summarise(mut counted: Vec<(usize, &String)>) -> Value {
    counted.sort();
    let by_faults = (0..counted.last().map_or(0, |last| last.0 + 1))
        .map(|n| counted.iter().filter(|c| c.0 == n).count().to_string());
    json!({
        "count": counted.len().to_string(),
        "by_faults": by_faults.collect::<Vec<_>>(),
        "smallest": counted.iter().map(|c| c.1).min(),
        "largest": counted.iter().map(|c| c.1).max(),
        "text": counted.first().map(|c| c.1),
        "readings": counted.iter().take(7).map(|c| json!({ "reading": c.1, "faults": c.0 })).collect::<Vec<_>>(),
    })
}

fn models() -> impl Strategy<Value = Model> {
    let short = (1..=3_u32, 0..1000_u64, 0..1000_u64).prop_map(|(digits, a, b)| {
        let (a, b) = (a % 10_u64.pow(digits), b % 10_u64.pow(digits));
        (digits as usize, Some((a.min(b), a.max(b))))
    });
    // These carry through many digits at once.
    let long = (
        proptest::sample::select(vec![10_000_000, 100_000_000, 2_300_000_000, 777]),
        0..40_u64,
        0..40_u64,
    )
        .prop_map(|(carry, below, above)| (10, Some((carry - below, carry + above))));
    let font = prop_oneof![3 => Just(STANDARD), 1 => any::<[u8; 10]>().prop_map(|font| font.map(|glyph| glyph & 0x4f))];
    let faults = prop_oneof![
        Just(None),
        Just(Some(Faults::Any)),
        (0..8_usize).prop_map(|n| Some(Faults::AtMost(n))),
        (0..8_usize).prop_map(|n| Some(Faults::Exactly(n))),
    ];
    let kind = proptest::sample::select(vec![Kind::Any, Kind::Dead, Kind::Stuck]);
    (prop_oneof![5 => short, 3 => long, 1 => Just((4, None))], font, any::<bool>(), kind, faults)
        .prop_map(|((digits, range), font, blank_zeros, kind, faults)| Model {
            digits,
            range,
            font,
            blank_zeros,
            kind,
            faults,
        })
}

proptest! {
    #![proptest_config(crate::seeded(800))]

    #[test]
    fn misreadings_agree_with_a_scan(model in models(), pick in 0..2000_usize) {
        let valid = model.valid();
        let reading = &valid[pick % valid.len()];
        let (driven, allowed) = (model.glyphs(reading), limits(model.faults.unwrap_or(Faults::AtMost(1))));
        let cost = |other: &String| needed(&model.conditions(&[&driven], &[model.glyphs(other)])).filter(|n| allowed.contains(n));
        let counted = valid.iter().filter(|&other| other != reading).filter_map(|other| Some((cost(other)?, other)));
        let expected = summarise(counted.collect());
        prop_assert_eq!(&json!(model.display().count_misreadings(reading).unwrap()), &expected["count"]);
        prop_assert_eq!(json!(model.display().misread(reading).unwrap()), expected);
    }

    #[test]
    fn recoveries_agree_with_a_scan(
        model in models(),
        (pick, frames) in (0..2000_usize, 1..5_usize),
        step in prop_oneof![Just(0), -2..=2_i64, -70..70_i64],
        broken in vec((0..70_usize, any::<bool>()), 0..5),
        glitch in proptest::option::weighted(0.1, 0..70_usize),
    ) {
        let valid = model.valid();
        let glyphs: Vec<_> = valid.iter().map(|reading| model.glyphs(reading)).collect();
        let driven = |first: usize| -> Vec<_> {
            (0..frames as i64).map(|frame| &glyphs[(first as i64 + frame * step).rem_euclid(valid.len() as i64) as usize]).collect()
        };
        let mut seen: Vec<Vec<u8>> = driven(pick).into_iter().cloned().collect();
        for (frame, &(segment, is_stuck)) in (0..frames).flat_map(|frame| broken.iter().map(move |fault| (frame, fault))) {
            let (glyph, bit) = (&mut seen[frame][segment / 7 % model.digits], 1 << (segment % 7));
            *glyph = if is_stuck { *glyph | bit } else { *glyph & !bit };
        }
        glitch.into_iter().for_each(|segment| seen[0][segment / 7 % model.digits] ^= 1 << (segment % 7));

        let conditions: Vec<_> = (0..valid.len()).map(|first| model.conditions(&driven(first), &seen)).collect();
        let fewest = conditions.iter().filter_map(|conditions| needed(conditions)).min().unwrap_or(0);
        let allowed = limits(model.faults.unwrap_or(Faults::AtMost(fewest)));
        let counted: Vec<_> = (0..valid.len()).filter_map(|i| Some((needed(&conditions[i]).filter(|n| allowed.contains(n))?, i))).collect();
        let verdict = |segment: usize| {
            let within = |&(needed, i): &(usize, usize)| conditions[i][segment].iter().take(if needed < *allowed.end() { 3 } else { 1 });
            let possible: std::collections::BTreeSet<_> = counted.iter().flat_map(within).collect();
            if possible.len() == 1 { **possible.first().unwrap() } else { "unknown" }
        };
        let digit = |at: usize| ('a'..='g').enumerate().map(|(s, letter)| (letter.to_string(), verdict(7 * at + s))).collect::<Value>();
        let mut expected = summarise(counted.iter().map(|&(needed, i)| (needed, &valid[i])).collect());
        expected["segments"] = if counted.is_empty() { Value::Null } else { (0..model.digits).map(digit).collect() };

        let write = |frame: &Vec<u8>| FrameFormat::new().parse(&frame.iter().map(|&g| letters(g) + " ").collect::<String>()).unwrap();
        let recovery = model.display().step(step).recover(&seen.iter().map(write).collect::<Vec<_>>()).unwrap();
        let mut found = json!(recovery);
        prop_assert_eq!(found.as_object_mut().unwrap().remove("reason").is_some(), counted.is_empty());
        let mut take = |field: &str| found.as_object_mut().unwrap().remove(field).unwrap();
        prop_assert_eq!(take("frames").get(0).cloned().unwrap_or_default(), expected["text"].clone());
        prop_assert_eq!(take("assumes_fewest_faults"), model.faults.is_none() && !counted.is_empty());
        let fewest = counted.iter().map(|c| c.0 as u64).min().unwrap_or(u64::MAX);
        prop_assert!(recovery.suggestions().iter().all(|other| (other.faults() as u64) < fewest));
        prop_assert_eq!(found, expected);
    }
}

#[test]
fn any_number_of_faults_reaches_every_other_long_reading() {
    let readings = Display::new().faults(Faults::Any).misread(&"1234567890".repeat(12)).unwrap();
    assert_eq!(readings.count().to_string(), "9".repeat(120));
}

#[test]
fn frames_read_alike_in_every_notation() {
    let five_one = FrameFormat::new().parse("acdfg bc").unwrap();
    let order = |order: &str| FrameFormat::new().bit_order(order).unwrap();
    for (format, text) in [
        (FrameFormat::new(), "GFDCA,cb"),
        (FrameFormat::new(), "0x6D:0x6"),
        (FrameFormat::new(), "1101101 0b0000110"),
        (FrameFormat::new().active_low(true), "0x92 0xf9"),
        (order("abcdefg"), "5b 0x30"),
        (order("dcegbfa"), "6b:24"),
    ] {
        assert_eq!(format.parse(text).as_ref(), Ok(&five_one), "{text}");
    }
    for text in ["", "6d", "abh", "aab", "0x100", "0b110110"] {
        assert!(FrameFormat::new().parse(text).is_err(), "{text}");
    }
}

#[test]
fn a_misfit_names_its_digit() {
    let reason = |display: Display, frames: &[&str]| {
        let frames: Vec<_> =
            frames.iter().map(|frame| FrameFormat::new().parse(frame).unwrap()).collect();
        display.recover(&frames).unwrap().reason().map(crate::english).unwrap()
    };
    assert!(reason(Display::new().kind(Kind::Stuck), &["bc a bc"]).starts_with("digit 2 shows a,"));
    assert!(reason(Display::new(), &["bc bc", "bc abc"]).starts_with("digit 2 changes"));
    assert!(
        reason(Display::new().step(1), &["bc bc", "bc abcdefg"])
            .ends_with("digit 2 of frame 1 showed abc and not bc")
    );
    assert!(
        reason(Display::new().faults(Faults::AtMost(0)), &["bc bc acfg"])
            .contains("is 1 (digit 3)")
    );
}
