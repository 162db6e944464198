//! Judge inputs, and the values of options. Each line of the input is one value.
#![no_main]

use fewest_core::{
    display::{Display, FrameFormat},
    judge::Problem,
    lights::{Board, Setup},
    remote::Remote,
};

/// Sets an option if the text parses as one.
fn given<B, T: std::str::FromStr>(builder: B, text: &str, set: impl FnOnce(B, T) -> B) -> B {
    match text.parse() {
        Ok(value) => set(builder, value),
        Err(_) => builder,
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for problem in [Problem::Remote, Problem::Lights] {
        let _ = problem.answer(text.as_bytes());
    }
    // Four-digit lengths are valid, but too slow to fuzz.
    if text.len() < 12 {
        let _ = Problem::Display.answer(text.as_bytes());
    }
    let mut lines = text.lines();
    let [a, b, c, d] = [(); 4].map(|()| lines.next().unwrap_or_default());
    let flag = |bit: usize| text.len() >> bit & 1 == 1;

    let _ = given(Setup::new().wrap(flag(0)), a, Setup::rule)
        .puzzle(Board::all_on(3, 2).unwrap())
        .map(|p| p.solve().unwrap());

    let remote = given(given(Remote::new().wrap(flag(0)), b, Remote::broken), c, Remote::channels);
    let _ = a.parse().map(|target| given(remote, d, Remote::current).route(&target));

    let display = Display::new().clock(flag(0)).blank_zeros(flag(1));
    let display =
        given(given(given(display, b, Display::font), c, Display::faults), d, Display::max);
    let _ = display.misread(a);
    let format = FrameFormat::new().bit_order(b).unwrap_or_default().active_low(flag(2));
    let format = format.decimal(flag(4)).mixed(flag(5));
    let each = || text.lines().filter_map(|line| format.parse(line).ok()).collect();
    let frames = format.parse_lines(text).unwrap_or_else(|_| each());
    let tests: Vec<_> =
        frames.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect();
    let _ = display.diagnose(&tests, &format);
    let is_short = frames.first().is_some_and(|frame| frame.glyphs().len() <= 4);
    let display = display.signed(flag(6)).scrambled(is_short && flag(7) && !flag(3));
    let _ = display.step(if is_short && flag(3) { -7 } else { 0 }).recover(&frames);
});
