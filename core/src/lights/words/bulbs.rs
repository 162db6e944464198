//! Problem 14939 with a word for each row. The first row's presses force all the others.

use super::elimination::Elimination;

const MAX_SIDE: usize = 16;

/// The fewest presses, or `None` if the text is not plain rows of `O` and `#`, or no plan exists.
pub fn fewest(text: &[u8]) -> Option<u32> {
    let (mut rows, mut height, mut width) = ([0; MAX_SIDE], 0, 0);
    for line in text.trim_ascii_end().split(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let is_even = (1..=MAX_SIDE).contains(&line.len()) && (height == 0 || line.len() == width);
        let row = rows.get_mut(height).filter(|_| is_even)?;
        let mut is_plain = true;
        for &bulb in line {
            is_plain &= (bulb == b'O') | (bulb == b'#');
            *row = *row << 1 | u64::from(bulb == b'O');
        }
        is_plain.then_some(())?;
        (height, width) = (height + 1, line.len());
    }
    let (rows, dark) = (&rows[..height], &[0; MAX_SIDE][..height]);
    let across = |pressed: u64| (pressed ^ pressed << 1 ^ pressed >> 1) & ((1 << width) - 1);
    // The presses of each row, between an empty row and what stays lit in the last.
    let chase = |first: u64, rows: &[u64]| {
        let mut plan = [0; MAX_SIDE + 2];
        plan[1] = first;
        for (at, lit) in rows.iter().enumerate() {
            plan[at + 2] = lit ^ plan[at] ^ across(plan[at + 1]);
        }
        plan
    };
    let mut elimination = Elimination::default();
    elimination.restart((0..width).map(|column| (column, chase(1 << column, dark)[height + 1])));
    let presses = |plan: &[u64]| plan[1..=height].iter().map(|row| row.count_ones()).sum::<u32>();
    let plans = elimination.plans(chase(0, rows)[height + 1]).map(|first| chase(first, rows));
    let mut plan = plans.min_by_key(|plan| presses(plan))?;
    plan[height + 1] = 0;
    let flipped = plan.windows(3).map(|near| near[0] ^ across(near[1]) ^ near[2]);
    flipped.zip(rows).all(|(flipped, &lit)| flipped == lit).then(|| presses(&plan))
}
