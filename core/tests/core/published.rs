//! Agreement with published sequences and test data.

use fewest_core::{
    display::{Display, Faults, Font, FrameFormat, Kind, Verdict},
    lights::{Answer, Board, Progress, Setup},
};

fn all_on(side: usize, setup: &Setup, proceed: bool) -> Answer {
    let puzzle = setup.puzzle(Board::all_on(side, side).unwrap()).unwrap();
    puzzle.solve_with(std::num::NonZeroUsize::MIN, &|_: &Progress| proceed).unwrap()
}

fn fewest_presses(side: usize) -> String {
    let Answer::Fewest(solution) = all_on(side, &Setup::new(), true) else {
        panic!("{side} is not proven")
    };
    solution.presses().to_string()
}

fn nullity(side: usize, wrap: bool) -> String {
    all_on(side, &Setup::new().wrap(wrap), false).solution().unwrap().nullity().unwrap().to_string()
}

#[test]
fn terms_of_oeis_a075464_and_a159257() {
    assert_eq!(
        [5, 9, 19, 30, 39, 47].map(fewest_presses),
        ["15", "25", "141", "376", "561", "971"]
    );
    assert_eq!(
        [4, 5, 39, 61, 79, 159].map(|side| nullity(side, false)),
        ["4", "2", "32", "40", "64", "128"]
    );
}

/// Checks each row of a two-column table in the folder `FEWEST_TABLES`, after two lines of heading.
fn check_table(name: &str, compute: impl Fn(&str) -> String) {
    let folder = std::env::var("FEWEST_TABLES").expect("FEWEST_TABLES names the folder of tables");
    let table = std::fs::read_to_string(std::path::Path::new(&folder).join(name)).unwrap();
    let rows: Vec<_> = table.lines().skip(2).map(|row| row.split_once('\t').unwrap()).collect();
    rows.iter()
        .for_each(|(input, expected)| assert_eq!(compute(input), *expected, "{name}: {input}"));
    assert!(!rows.is_empty());
    println!("{name}: {} rows agree", rows.len());
}

#[test]
#[ignore = "needs the tables in FEWEST_TABLES"]
fn whole_lights_tables() {
    check_table("all-on-fewest.tsv", |side| fewest_presses(side.parse().unwrap()));
    check_table("nullity.tsv", |side| nullity(side.parse().unwrap(), false));
    check_table("torus-nullity.tsv", |side| nullity(side.parse().unwrap(), true));
}

/// Google Kick Start 2014, Seven-segment Display: the next frame of a countdown, if it is certain.
#[test]
#[ignore = "needs the tables in FEWEST_TABLES"]
fn whole_countdown_table() {
    let format = FrameFormat::new().bit_order("abcdefg").unwrap();
    let display = Display::new().kind(Kind::Dead).faults(Faults::Any).step(-1);
    check_table("countdown.tsv", |frames| {
        let frames: Vec<_> = frames.split(' ').map(|frame| format.parse(frame).unwrap()).collect();
        let recovery = display.recover(&frames).unwrap();
        let Some([verdicts]) = recovery.segments() else { return "ERROR!".into() };
        let mut next_frames = vec![];
        for reading in recovery.readings().listed() {
            let first: usize = reading.text().parse().unwrap();
            let drives = |frame: usize, segment: usize| {
                Font::default().glyphs()[(first + 9 * frame) % 10].bits() >> segment & 1 == 1
            };
            let next = |segment: usize| match verdicts[segment] {
                _ if !drives(frames.len(), segment) => '0',
                Verdict::Working => '1',
                Verdict::Dead => '0',
                // It never lit, so it is dead in any reading that drove it.
                _ if (0..frames.len()).any(|frame| drives(frame, segment)) => '0',
                _ => '?',
            };
            next_frames.push((0..7).map(next).collect::<String>());
        }
        next_frames.dedup();
        match next_frames.as_slice() {
            [only] if !only.contains('?') => only.clone(),
            _ => "ERROR!".into(),
        }
    });
}
