use fewest_core::judge::Problem;
use proptest::prelude::*;

fn answer(problem: Problem, input: &str) -> String {
    problem.answer(input.as_bytes()).unwrap()
}

#[test]
fn official_samples() {
    assert_eq!(answer(Problem::Remote, "500000\n8\n0 2 3 4 6 7 8 9\n"), "11117");
    assert_eq!(answer(Problem::Remote, "14124\n0\n"), "5");
    assert_eq!(answer(Problem::Display, "48 2 5 35\n"), "30");
    assert_eq!(answer(Problem::Lights, &"OOOOOOOOOO\n".repeat(10)), "44");
    assert_eq!(answer(Problem::Lights, &"##########\n".repeat(10)), "0");
    assert_eq!(answer(Problem::Lights, "O##\nO##\n"), "-1");
}

#[test]
fn bad_input_is_placed() {
    for (problem, input, place, words) in [
        (Problem::Remote, "5\n3\n1 2\n", (3, 4), "the input ends"),
        (Problem::Remote, "5\r\n2\r\n1 1", (3, 3), "not listed before"),
        (Problem::Remote, "5\n0\n7", (3, 1), "end of the input"),
        (Problem::Remote, "-5 0", (1, 1), "whole number"),
        (Problem::Display, "9 1 2 10", (1, 7), "from 1 to N"),
        (Problem::Display, "100 2 2 5", (1, 5), "enough to show N"),
        (Problem::Lights, "O#\n0#", (2, 1), "`0`"),
    ] {
        let error = problem.answer(input.as_bytes()).unwrap_err();
        assert_eq!(error.line_and_column(), Some(place), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn channels_agree_with_a_scan(target in prop_oneof![0..300_u32, 0..=500_000_u32], broken in 0..1024_u32) {
        let keys = |channel: u32| {
            let mut digits = std::iter::successors(Some(channel), |rest| (*rest > 9).then_some(rest / 10));
            digits.try_fold(0, |keys, rest| (broken >> (rest % 10) & 1 == 0).then_some(keys + 1))
        };
        let typed = (0..=1_000_000).filter_map(|channel| Some(keys(channel)? + target.abs_diff(channel)));
        let fewest = typed.fold(target.abs_diff(100), u32::min);
        let digits: Vec<_> = (0..10).filter(|digit| broken >> digit & 1 == 1).map(|digit| digit.to_string()).collect();
        prop_assert_eq!(answer(Problem::Remote, &format!("{target}\n{}\n{}", digits.len(), digits.join(" "))), fewest.to_string());
    }

    #[test]
    fn floors_agree_with_a_scan(digits in 1..=5_u32, top in 0..100_000_u32, floor in 0..100_000_u32, flips in 1..=20_u32) {
        const SEGMENTS: [u32; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
        let top = top % (10_u32.pow(digits) - 1) + 1;
        let floor = floor % top + 1;
        let glyph = |floor: u32, place: u32| SEGMENTS[(floor / 10_u32.pow(place) % 10) as usize];
        let cost = |other: u32| (0..digits).map(|place| (glyph(floor, place) ^ glyph(other, place)).count_ones()).sum::<u32>();
        let count = (1..=top).filter(|&other| (1..=flips).contains(&cost(other))).count();
        prop_assert_eq!(answer(Problem::Display, &format!("{top} {digits} {flips} {floor}")), count.to_string());
    }
}
