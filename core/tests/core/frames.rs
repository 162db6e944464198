//! Frames as people have them: points, signs, scrambled wires, and innocent explanations.

use fewest_core::Setting;
use fewest_core::display::{Display, Faults, Font, Frame, FrameFormat, Glyph, Recovery};
use proptest::{collection::vec, prelude::*};

fn order(letters: &str) -> FrameFormat {
    FrameFormat::new().bit_order(letters).unwrap()
}

fn recover(display: &Display, frames: &[&str]) -> Recovery {
    let frames: Vec<Frame> =
        frames.iter().map(|text| FrameFormat::new().parse(text).unwrap()).collect();
    display.recover(&frames).unwrap()
}

fn as_option(setting: Setting, value: Option<&str>) -> Option<String> {
    let name = setting.to_string().replace("bit_order", "bits").replace('_', "-");
    Some(format!("--{name} {}", value.unwrap_or_default()).trim_end().into())
}

fn glyphs(text: &str) -> Vec<u8> {
    FrameFormat::new().parse(&format!("text:{text}")).unwrap().bytes().collect()
}

#[test]
fn one_frame_in_every_notation() {
    let plain = FrameFormat::new;
    for (format, text) in [
        (plain(), "5.1"),
        (plain(), "text:S.I"),
        (plain(), "5. bc"),
        (plain(), "{0xED, 0x06}"),
        (plain(), "B11101101 0b0000110"),
        (plain().decimal(true), "237, 6"),
        (plain(), "    _\n   |_   |\n    _|. |"),
        (plain(), " _\r\n|_   |\r\n _|. |\r\n\r\n"),
        (plain(), " _\n|_     |\n _|.   |\n"),
        (order("dcegbfa"), "6b:80:24"),
        (order("abcdefgp"), "b7 60"),
        (order("abcdefgp"), "{1, 0, 1, 1, 0, 1, 1, 1}, {0,1,1,0,0,0,0}"),
        (order("abcdefg").active_low(true), "00100100 cf"),
        (order("abcdefg").mixed(true), "acdfgp bc"),
    ] {
        let frames = format.parse_lines(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            frames.iter().map(Frame::to_string).collect::<Vec<_>>(),
            ["acdfgp bc"],
            "{text}"
        );
    }
    for (text, words) in [
        ("91 79", "`decimal`"),
        ("Err", "text:"),
        ("text:W", "cannot show"),
        ("6d", "`bit_order`"),
        ("|\n|_|_\n", "line up"),
    ] {
        assert!(plain().parse_lines(text).unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn a_sign_and_a_point_are_kept() {
    let misread = Display::new().misread("-5.2").unwrap();
    assert_eq!(
        misread.listed().iter().map(|one| (one.text(), one.full_text())).collect::<Vec<_>>(),
        [("62", "-6.2"), ("92", "-9.2")]
    );
    let signed = Display::new().signed(true);
    for (display, frame, text, faults) in [
        (signed.clone(), "-5.2", "-5.2", 0),
        (signed.clone(), "off 5.2", "5.2", 0),
        (signed.clone(), "ag 5.2", "-5.2", 1),
        (signed.clone().max(999.into()), "off -.5", "-.5", 0),
        (Display::new().blank_zeros(true), "off 0.5", "00.5", 0),
    ] {
        let recovery = recover(&display, &[frame]);
        assert_eq!(
            (recovery.readings().text(), recovery.readings().listed()[0].faults()),
            (Some(text), faults)
        );
    }
    assert_eq!(
        recover(&signed.step(1), &["-1.1", "-1.0", "-0.9"]).frames(),
        ["-1.1", "-1.0", "-0.9"]
    );
}

#[test]
fn innocent_explanations_are_suggested() {
    for (frame, options, text) in [
        ("off off bcfg abdeg", "--blank-zeros", "0042"),
        ("0xfc 0x60 0xda", "--bits abcdefgp", "012"),
        ("0x92 0xf9 0xa4", "--active-low", "512"),
        ("bc bcfg cdefg", "--font 7447", "146"),
        ("off g 5.2", "--signed", "-5.2"),
        ("0x00 0x60 0x3e 0xda", "--bits abcdefgp --blank-zeros --font 7447", "0162"),
        ("0x79 0x50 0x50", "", "Err"),
        ("text:OFF", "", "OFF"),
    ] {
        let recovery = recover(&Display::new(), &[frame]);
        let first = &recovery.suggestions()[0];
        assert_eq!(
            (&*first.worded(as_option).join(" "), first.text(), first.faults()),
            (options, text, 0)
        );
    }
    let decimal = Display::new().recover(&[order("gfedcba").parse("91 79 63").unwrap()]).unwrap();
    assert_eq!(decimal.suggestions()[0].text(), "230");
    assert!(recover(&Display::new(), &["acfg bc"]).suggestions().is_empty());
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_slip_in_one_frame_of_a_clock_is_named(start in 0..1440_usize, frame in 0..5_usize, digit in 0..4_usize, segment in 0..7) {
        let time = |frame: usize| (start + frame) % 1440;
        let mut frames: Vec<Vec<u8>> = (0..5).map(|frame| glyphs(&format!("{:02}{:02}", time(frame) / 60, time(frame) % 60))).collect();
        frames[frame][digit] ^= 1_u8 << segment;
        let frames: Vec<Frame> = frames.into_iter().map(|bytes| Frame::from_bytes(bytes).unwrap()).collect();
        let recovery = Display::new().clock(true).step(1).recover(&frames).unwrap();
        let place = format!("digit {} of frame {}", digit + 1, frame + 1);
        prop_assert!(recovery.reason().is_none_or(|reason| crate::english(reason).contains(&place)), "{:?}", recovery.reason());
    }

    #[test]
    fn many_frames_agree_with_a_scan(start in 0..1000_usize, step in 1..1000_usize, len in 30..80_usize, dead in vec(prop_oneof![Just(0x7f_u8), 0..128_u8], 3)) {
        let shown = |start: usize| (0..len).map(move |frame| glyphs(&format!("{:03}", (start + frame * step) % 1000)));
        let broken = |bytes: Vec<u8>| bytes.iter().zip(&dead).map(|(byte, dead)| byte & !dead).collect::<Vec<_>>();
        let seen: Vec<Vec<u8>> = shown(start).map(broken).collect();
        let mut by_faults = [0_u64; 22];
        for start in 0..1000 {
            let (mut wrong, mut changing) = ([0_u8; 3], [0; 3]);
            for (driven, frame) in shown(start).zip(&seen) {
                (0..3).for_each(|at| (wrong[at], changing[at]) = (wrong[at] | driven[at] ^ frame[at], changing[at] | frame[at] ^ seen[0][at]));
            }
            by_faults[wrong.iter().map(|bits| bits.count_ones() as usize).sum::<usize>()] += u64::from((0..3).all(|at| wrong[at] & changing[at] == 0));
        }
        let frames: Vec<Frame> = seen.into_iter().map(|bytes| Frame::from_bytes(bytes).unwrap()).collect();
        let recovery = Display::new().step(step as i64).faults(Faults::Any).recover(&frames).unwrap();
        let counted = recovery.readings().by_faults().iter().map(|count| count.to_u64().unwrap());
        prop_assert!(counted.chain(std::iter::repeat(0)).take(22).eq(by_faults));
    }

    /// Two digits can be rewired into two others if they overlap alike.
    #[test]
    fn scrambled_readings_agree_with_overlaps(seen in vec(0..128_u8, 2), most in 0..2_u32) {
        let overlaps = |a: u8, b: u8| [a & b, a & !b, !a & b, !a & !b & 0x7f].map(u8::count_ones);
        let fixes = (0..14).map(|bit| 1_u16 << bit).filter(|_| most > 0).chain([0]);
        let shapes: Vec<_> = fixes.map(|fix| overlaps(seen[0] ^ (fix & 0x7f) as u8, seen[1] ^ (fix >> 7) as u8)).collect();
        let font = Font::default().glyphs().map(Glyph::bits);
        let expected = (0..100).filter(|number| shapes.contains(&overlaps(font[number / 10], font[number % 10]))).count();
        let display = Display::new().scrambled(true).faults(Faults::AtMost(most as usize));
        let recovery = display.recover(&[Frame::from_bytes(seen).unwrap()]).unwrap();
        prop_assert_eq!(recovery.readings().count().to_u64(), Some(expected as u64));
    }
}

#[test]
fn bounds_are_in_the_readings_own_units_and_digits_may_be_unread() {
    let between =
        |min: &str, max: &str| Display::new().min(min.parse().unwrap()).max(max.parse().unwrap());
    for (display, frames, text, count) in [
        (between("15", "30"), &["21.5"][..], "21.5", 1),
        (between("15", "100"), &["21,5"], "21.5", 1),
        (between("21.41", "21.59"), &["2?.?"], "21.5", 1),
        (between("400", "429.9"), &["4N7.5"], "407.5", 3),
        (Display::new(), &["1?", "?7"], "17", 1),
        (Display::new().blank_zeros(true), &["_7"], "07", 1),
        (Display::new().signed(true), &["-?"], "-0", 10),
    ] {
        let readings = recover(&display, frames).readings().clone();
        assert_eq!(
            (readings.text(), readings.by_faults()),
            (Some(text), &[count.into()][..]),
            "{frames:?}"
        );
    }
    assert_eq!(between("3", "3.6").misread("3.5").unwrap().largest(), Some("36"));
    assert_eq!(FrameFormat::new().parse("2,5").unwrap(), FrameFormat::new().parse("25").unwrap());
    assert!(FrameFormat::new().parse("91,79").is_err());
}
