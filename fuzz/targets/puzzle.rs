//! Grids, PBM, Flip game IDs and wirings: whatever is read must be solved and read back.
#![no_main]

use std::num::NonZeroUsize;

use fewest_core::lights::{Progress, Setup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let two = Setup::new();
    for setup in
        [two.clone().states(6), two.clone().states(256), two.clone().lit_symbols("#é"), two]
    {
        let Ok(puzzle) = setup.read(bytes) else { continue };
        puzzle
            .solve_with(NonZeroUsize::MIN, &|_: &Progress| false)
            .expect("the answer passes its replay");
        let board = puzzle.board();
        let printed = format!("{}x{}\n{board:#}", board.rows(), board.columns());
        let again = Setup::new().states(puzzle.states()).read_board(printed.as_bytes());
        assert_eq!(again.as_ref(), Ok(board));
    }
});
