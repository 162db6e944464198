//! The fewest presses under `square` and `row-column`: walk the rows' choices, and settle each
//! column alone. Lights and plans have one word for each column, with a bit for each row.

use fearless_simd::{Level, dispatch};

/// A 3×3 square is three cells down and then three across, so each direction is chased alone.
fn square_plan(lights: &[u64], rows: usize) -> Vec<u64> {
    let mut plan = vec![0; lights.len() + 2];
    for (column, lit) in lights.iter().enumerate() {
        let chased = (0..rows - 1).fold(0_u64, |presses, row| {
            presses | ((lit ^ presses ^ presses << 1) >> row & 1) << (row + 1)
        });
        plan[column + 2] = chased ^ plan[column + 1] ^ plan[column];
    }
    plan[1..=lights.len()].to_vec()
}

/// Both sides must be 2 modulo 3. Any line may then be flipped in all but every third cell.
pub fn square(lights: &[u64], rows: usize) -> u64 {
    let plan = &square_plan(lights, rows);
    let is_flipped = |index: &usize| index % 3 != 2;
    let settled = |presses: usize, cells: usize| presses.min(cells - presses);
    let (tied_rows, free_rows): (Vec<_>, Vec<_>) = (0..rows).partition(is_flipped);
    let (tied, free): (Vec<_>, Vec<_>) = (0..plan.len()).partition(is_flipped);
    let pressed = |row: usize, column: usize| (plan[column] >> row & 1) as usize;
    let in_row = |row, columns: &[usize]| columns.iter().map(|&column| pressed(row, column)).sum();
    let packed =
        |&column: &usize| tied_rows.iter().fold(0, |bits, &row| 2 * bits + pressed(row, column));

    let lone_rows =
        free_rows.iter().map(|&row| in_row(row, &free) + settled(in_row(row, &tied), tied.len()));
    let lone_columns =
        free.iter().map(|column| settled(packed(column).count_ones() as usize, tied_rows.len()));
    let columns: Vec<usize> = tied.iter().map(packed).collect();
    let mut fewest = usize::MAX;
    // Flipping all rows and all columns changes nothing, so one row stays.
    dispatch!(Level::new(), _simd => for flips in 0..1 << (tied_rows.len() - 1) {
        let presses = |column: &usize| settled((column ^ flips).count_ones() as usize, tied_rows.len());
        fewest = fewest.min(columns.iter().map(presses).sum());
    });
    (fewest + lone_rows.chain(lone_columns).sum::<usize>()) as u64
}

/// Both sides must be odd. Any even number of rows, and of columns, may then be flipped.
pub fn row_column(lights: &[u64], rows: usize) -> u64 {
    // All lines of a solvable board have one parity, so pressing its lit cells darkens it.
    let plan = lights;
    let (mut fewest, cells) = (u32::MAX, rows as u32);
    dispatch!(Level::new(), _simd => for choice in 0..1_u64 << (rows - 1) {
        let flips = choice << 1 | u64::from(choice.count_ones() % 2);
        let (mut presses, mut flipped, mut cheapest_undoing) = (0, 0, cells);
        for column in plan {
            let kept = (column ^ flips).count_ones();
            presses += kept.min(cells - kept);
            flipped += u32::from(2 * kept > cells);
            cheapest_undoing = cheapest_undoing.min(cells.abs_diff(2 * kept));
        }
        fewest = fewest.min(presses + flipped % 2 * cheapest_undoing);
    });
    fewest.into()
}
