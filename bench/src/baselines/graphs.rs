//! The all-on puzzle on small graphs, as one would write it for a single job.

/// The fewest presses of all the graph6 lines together.
pub fn total(text: &str) -> u64 {
    text.lines().map(|line| u64::from(fewest(line.as_bytes()))).sum()
}

fn fewest(line: &[u8]) -> u32 {
    let order = usize::from(line[0] - 63);
    // Bit `order` of an equation is its right side.
    let mut rows: [u32; 16] = std::array::from_fn(|vertex| 1 << vertex | 1 << order);
    let mut at = 0;
    for one in 1..order {
        for other in 0..one {
            let edge = u32::from((line[1 + at / 6] - 63) >> (5 - at % 6) & 1);
            rows[one] |= edge << other;
            rows[other] |= edge << one;
            at += 1;
        }
    }
    let (mut pivots, mut free, mut rank) = ([0; 16], [0; 16], 0);
    for column in 0..order {
        let Some(found) = (rank..order).find(|&row| rows[row] >> column & 1 == 1) else {
            free[column - rank] = column;
            continue;
        };
        rows.swap(rank, found);
        let pivot = rows[rank];
        rows[..order].iter_mut().for_each(|row| *row ^= pivot * (*row >> column & 1));
        (rows[rank], pivots[rank]) = (pivot, column);
        rank += 1;
    }
    let plan_of =
        |column: usize| (0..rank).map(|row| (rows[row] >> column & 1) << pivots[row]).sum();
    let mut kernel = [0_u32; 16];
    (0..order - rank).for_each(|at| kernel[at] = plan_of(free[at]) | 1 << free[at]);
    let mut plan: u32 = plan_of(order);
    (1..1_u32 << (order - rank)).fold(plan.count_ones(), |fewest, step| {
        plan ^= kernel[step.trailing_zeros() as usize];
        fewest.min(plan.count_ones())
    })
}
