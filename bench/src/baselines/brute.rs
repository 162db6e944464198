//! The solutions that learners write for the three problems.

/// `[N, K, P, X]`.
pub fn floors([top, digits, flips, floor]: [u32; 4]) -> u64 {
    const GLYPHS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    let table = GLYPHS.map(|from| GLYPHS.map(|to| (from ^ to).count_ones()));
    let cost = |other: u32| {
        let places = (0..digits).scan((floor, other), |rest, _| {
            let (from, to) = std::mem::replace(rest, (rest.0 / 10, rest.1 / 10));
            Some(table[from as usize % 10][to as usize % 10])
        });
        places.sum::<u32>()
    };
    (1..=top).filter(|&other| (1..=flips).contains(&cost(other))).count() as u64
}

/// Bit `d` of `broken` is digit `d`.
pub fn channel(target: u32, broken: u32) -> u64 {
    let keys = |channel: u32| {
        let mut digits =
            std::iter::successors(Some(channel), |rest| (*rest > 9).then_some(rest / 10));
        digits.try_fold(0, |keys, rest| (broken >> (rest % 10) & 1 == 0).then_some(keys + 1))
    };
    let typed =
        (0..=1_000_000).filter_map(|channel| Some(keys(channel)? + target.abs_diff(channel)));
    typed.fold(target.abs_diff(100), u32::min).into()
}

/// Each row is ten bits.
pub fn bulbs(rows: [u32; 10]) -> u64 {
    let attempt = |first: u32| {
        let (mut above, mut here, mut presses) = (0, first, 0);
        for lit in rows {
            presses += here.count_ones();
            (above, here) = (here, (lit ^ above ^ here ^ here << 1 ^ here >> 1) & 0x3ff);
        }
        (here == 0).then_some(presses)
    };
    (0..1024).filter_map(attempt).min().unwrap_or(0).into()
}
